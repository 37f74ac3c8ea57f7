#!/usr/bin/env python3
"""Plays two UCI engines against each other through fastchess, and reports the Elo difference with its error."""

import argparse
import math
import re
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass

FINISHED = re.compile(r"Finished game (\d+) \((\S+) vs \S+\): (1-0|0-1|1/2-1/2) \{(.*)\}")
FORFEIT = re.compile(r"time|illegal|disconnect|stall")
WHITE_POINTS = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


@dataclass(frozen=True)
class Game:
    number: int
    points: float
    ending: str


def elo(share: float) -> float:
    if not 0 < share < 1:
        return math.copysign(math.inf, share - 0.5)
    return 400 * math.log10(share / (1 - share))


def summarise(games: list[Game]) -> str:
    """Both games of an opening are one sample, since they are not independent."""
    pairs: dict[int, list[float]] = defaultdict(list)
    for game in games:
        pairs[(game.number - 1) // 2].append(game.points)
    shares = [sum(points) / len(points) for points in pairs.values()]
    mean = sum(shares) / len(shares)
    margin = 1.96 * math.sqrt(sum((share - mean) ** 2 for share in shares)) / len(shares)
    counts = Counter(game.points for game in games)
    return (
        f"+{counts[1.0]} ={counts[0.5]} -{counts[0.0]}, {mean:.1%} +/- {margin:.1%}, "
        f"Elo {elo(mean):+.0f} (95%: {elo(mean - margin):+.0f} to {elo(mean + margin):+.0f})"
    )


def engine_arguments(name: str, description: str) -> list[str]:
    program, *options = description.split(",")
    return ["-engine", f"cmd={shutil.which(program) or program}", f"name={name}", *(f"option.{o}" for o in options)]


def play(arguments: argparse.Namespace) -> list[Game]:
    command = [
        "fastchess",
        *engine_arguments("first", arguments.first),
        *engine_arguments("second", arguments.second),
        *("-each", f"tc={arguments.tc}", "option.Hash=16"),
        *("-openings", f"file={arguments.openings}", "format=epd"),
        *("-rounds", str((arguments.games + 1) // 2), "-repeat", "-concurrency", str(arguments.concurrency)),
        *("-autosaveinterval", "0", "-config", "outname=/dev/null"),
    ]
    games = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout or []:
            if found := FINISHED.match(line):
                number, white, result, ending = found.groups()
                points = WHITE_POINTS[result] if white == "first" else 1 - WHITE_POINTS[result]
                games.append(Game(int(number), points, ending))
                print(f"{len(games)} games: {summarise(games)}", file=sys.stderr)
            elif not line.startswith("Started") and "rror" in line:
                print(line, end="", file=sys.stderr)
    return games


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", help='a program, then its options after commas: "korol,Skill Level=5"')
    parser.add_argument("second")
    parser.add_argument("--openings", required=True, help="an EPD file; each opening is played with both colours")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--tc", default="4+0.04", help="seconds a game, plus seconds a move")
    parser.add_argument("--concurrency", type=int, default=1)
    arguments = parser.parse_args()
    if not shutil.which("fastchess"):
        parser.error("fastchess is not on PATH")

    games = play(arguments)
    if len(games) < arguments.games:
        print(f"only {len(games)} of {arguments.games} games were finished", file=sys.stderr)
        return 1
    forfeits = Counter(game.points == 0 for game in games if FORFEIT.search(game.ending))
    print(f"{summarise(games)}; forfeits: first {forfeits[True]}, second {forfeits[False]}")
    return 1 if forfeits[True] else 0


if __name__ == "__main__":
    sys.exit(main())
