#!/usr/bin/env python3
"""Prints Korol's speed as ratios to the peers on PATH, each the median of paired runs in CPU time.

Run it on an idle machine, with a Python that has python-chess if that peer is wanted.
"""

import argparse
import itertools
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmark_files import bulk, find, pgn, pgn_threads
from harness import KOROL, ROOT, START, TOOL, Engine, results, runnable_tiers
from measuring import Run, has_peer, paired, real, repeated, run

PERFT_POSITIONS = {
    "start": (START, 7),
    "Najdorf": ("rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6", 6),
    "Nimzo-Indian": ("rnbq1rk1/pp3ppp/4pn2/2pp4/1bPP4/2NBPN2/PP3PPP/R1BQK2R w KQ - 0 7", 6),
    # mindchess drops these rights, which spares it a little work.
    "Chess960": ("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 7),
    "Kiwipete": ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 6),
    "quiet middlegame": ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 6),
    "promotions": ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 6),
    "open kings": ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 6),
    "rook ending": ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 8),
    "queen ending": ("6k1/5pp1/4q2p/8/3Q4/6P1/5P1P/6K1 w - - 0 1", 7),
    "knight against bishop": ("8/p4k2/1p2b1p1/3p3p/3P1N1P/1P4P1/P4K2/8 w - - 0 1", 8),
    "pawn ending": ("8/pp3k2/2p3p1/3p3p/3P3P/2P3P1/PP3K2/8 w - - 0 1", 9),
}


def perft_commands(fen: str, depth: int, threads: int = 1) -> str:
    return f"setoption name Threads value {threads}\nposition fen {fen}\ngo perft {depth}\n"


def perft(runs: int) -> None:
    # Stockfish goes one ply less deep, or it would take minutes. Speeds are compared, in leaves a second.
    def speed(command: list[str], commands: str, marker: str) -> float:
        seconds = run(command, commands, "perft.txt").cpu
        return int(Path("perft.txt").read_text().split(marker)[1].split()[0]) / seconds

    def korol(tier: str, fen: str, depth: int) -> float:
        return speed([*KOROL, "--cpu", tier], perft_commands(fen, depth), "searched:")

    def stockfish(fen: str, depth: int) -> float:
        commands = "setoption name UCI_Chess960 value true\n" + perft_commands(fen, depth - 1)
        return speed(["stockfish"], commands, "searched:")

    peers: dict[str, Callable[[str, int], float]] = {
        "mindchess": lambda fen, depth: speed(["mindchess", "perft", fen, str(depth)], "", "):"),
        "stockfish": stockfish,
    }
    peers = {name: peer for name, peer in peers.items() if has_peer(name)}
    tiers = runnable_tiers()
    samples: defaultdict[tuple[str, str], defaultdict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for (position, job), _ in itertools.product(PERFT_POSITIONS.items(), range(runs)):
        theirs = {"billion leaves a second": 1e9, **{f"x {name}": peer(*job) for name, peer in peers.items()}}
        for tier in tiers:
            ours = korol(tier, *job)
            for unit, measure in theirs.items():
                samples[tier, unit][position].append(ours / measure)
    for (tier, unit), by_position in samples.items():
        medians = {position: statistics.median(values) for position, values in by_position.items()}
        worst = min(medians, key=medians.__getitem__)
        print(f"perft, {tier}: {statistics.geometric_mean(medians.values()):.3g} {unit}; least in {worst}")
        print("   ", *(f"{median:.2f}" for median in medians.values()))


def search(runs: int) -> None:
    """Against another build, on PATH as korol-old. They take turns at each position, so that both see the same load."""
    if not has_peer("korol-old"):
        return
    run([*TOOL, "convert", real("games/lichess.pgn"), "--select", "all", "--to", "fen"], output="all.fen")
    fens = Path("all.fen").read_text().splitlines()[50::700]

    def speed(program: list[str], fen: str) -> float:
        run(program, f"setoption name Solve Endings value false\nposition fen {fen}\ngo nodes 500000\n", "search.txt")
        return int(Path("search.txt").read_text().split(" nps ")[-1].split()[0])

    def ratio(tier: str, fen: str) -> float:
        return speed([*KOROL, "--cpu", tier], fen) / speed(["korol-old", "--cpu", tier], fen)

    for tier in runnable_tiers():
        mean = statistics.geometric_mean(paired(runs, partial(ratio, tier, fen)) for fen in fens)
        print(f"search, {tier}: {mean:.2f} x the nodes a second of korol-old, on {len(fens)} positions")


def threads(runs: int) -> None:
    def perft_wall(count: int) -> float:
        return run(KOROL, perft_commands(*PERFT_POSITIONS["Kiwipete"], count)).wall

    def nodes(count: int) -> int:
        run(KOROL, f"setoption name Threads value {count}\ngo movetime 2000\n", "search.txt")
        return int(Path("search.txt").read_text().split(" nodes ")[-1].split()[0])

    print(f"perft, two threads: {paired(runs, lambda: perft_wall(1) / perft_wall(2)):.2f} x one, in wall time")
    print(f"search, two threads: {paired(runs, lambda: nodes(2) / nodes(1)):.2f} x the nodes of one")
    searched = run(KOROL, "setoption name Hash value 64\nsetoption name Threads value 2\ngo movetime 3000\n")
    print(f"search, two threads: {searched.megabytes - 64:.0f} MB beyond Hash")


def startup(runs: int) -> None:
    times = []
    for _ in range(5 * runs):
        start = time.perf_counter()
        with Engine() as engine:
            engine.send("uci")
            engine.until("uciok")
            times.append(time.perf_counter() - start)
            memory = engine.memory_in_kib() / 1024
    print(f"start-up: uciok after {1000 * statistics.median(times):.1f} ms, idle in {memory:.0f} MB")


def ending_fen(men: dict[int, str]) -> str:
    """Adds both kings, out of reach of the men that the benchmark uses."""
    free = [square for square in (24, 31, 32, 39) if square not in men]
    board = [{**men, free[0]: "K", free[-1]: "k"}.get(square, "1") for square in range(64)]
    ranks = "/".join("".join(board[first : first + 8]) for first in range(56, -1, -8))
    return re.sub("1+", lambda ones: str(len(ones[0])), ranks)


def endings(runs: int) -> None:
    def first_answer(men: str) -> float:
        # With the pawns at home and side by side, the most has to be solved.
        fen = ending_fen(dict(zip((11, 52 if men[-1].islower() else 12), men, strict=False)))
        seconds = [run(KOROL, f"position fen {fen}\noutcome\n", "outcome.txt").wall for _ in range(runs)]
        assert re.search("outcome (win|draw|loss)", Path("outcome.txt").read_text()), fen
        return statistics.median(seconds)

    pairs = ["".join(pair) for pair in itertools.combinations_with_replacement("QRBN", 2)]
    groups = {
        "three men": list("QRP"),
        "four men without pawns": pairs + [pair.capitalize() for pair in pairs],
        "four men with one pawn": [piece + pawn for piece in "QRBN" for pawn in "Pp"],
        "KPPvK": ["PP"],
        "KPvKP": ["Pp"],
    }
    for name, group in groups.items():
        seconds, men = max((first_answer(men), men) for men in group)
        print(f"endings, {name}: the slowest first answer ({men}) takes {seconds:.3f} s")

    # Each pawn on each square, back ranks too. Some of these are unplayable, and others take their place.
    fens = {
        f"{ending_fen(dict(zip(squares, men, strict=True)))} {turn}\n"
        for men in itertools.chain(*groups.values())
        for squares in itertools.product(*(range(64) if man in "Pp" else (3, 11, 52) for man in men))
        for turn in "wb"
    }
    everything = run(KOROL, "".join(f"position fen {fen}outcome\n" for fen in sorted(fens)))
    print(f"endings, all tables: {everything.cpu:.1f} s, {everything.megabytes:.0f} MB")


def five_men(runs: int) -> None:
    """In wall time, since that includes writing the cache. Syzygy's generators are the peers, if they are on PATH
    and RTBPATH names the tables that they need."""

    def solve(ending: str, *options: str) -> Run:
        shutil.rmtree("endings", ignore_errors=True)
        return run([*TOOL, "solve", ending, "--ending-cache", "endings", *options])

    def generate(ending: str) -> float:
        return run(["rtbgenp" if "P" in ending else "rtbgen", "-t", "1", "-g", ending]).wall

    has_peer = bool(shutil.which("rtbgen")) and "RTBPATH" in os.environ
    promotions = ["KQRvKR", "KRRvKR", "KRBvKR", "KRNvKR"]
    for ending in ("KRBvKR", "KQRvKR", "KBBvKN", "KRPvKR"):
        needed = [ending, *promotions] if "P" in ending else [ending]
        seconds = defaultdict(list)
        for _ in range(runs):
            if has_peer:
                seconds["peer"].append(sum(generate(each) for each in needed))
            for tier in runnable_tiers():
                seconds[tier].append(solve(ending, "--threads", "1", "--cpu", tier).wall)
            seconds["two threads"].append(solve(ending, "--threads", "2").wall)
        medians = {name: statistics.median(times) for name, times in seconds.items()}
        for name, median in medians.items():
            base = medians[runnable_tiers()[0]] if name == "two threads" else medians.get("peer", median)
            print(f"{ending}, {name}: {median:.2f} s, {base / median:.2f} times as fast", flush=True)

    five = "setoption name Ending Cache value endings\nsetoption name Ending Men value 5\n"
    for name, script in {
        "a win": f"{five}position fen 1K1k4/1P6/8/8/8/8/r7/2R5 w",
        "a loss": f"{five}position fen 1K1k4/1P6/8/8/8/8/r7/2R5 b",
        "three men, solved": "position fen 8/8/8/3k4/8/8/8/KR6 w",
    }.items():
        times = [run(KOROL, f"{script}\noutcome\n").wall for _ in range(20 * runs)]
        print(f"a first answer, {name}: {1000 * statistics.median(times):.1f} ms")


def perft_hash(runs: int) -> None:
    def seconds(megabytes: int) -> float:
        done = run([*TOOL, "perft", "--fen", START, "--depth", "8", "--hash", str(megabytes)], output="perft.txt")
        assert Path("perft.txt").read_text().endswith(";D8 84998978956\n")
        return done.wall

    print(f"perft to depth 8 with --hash 256: {paired(runs, lambda: seconds(0) / seconds(256)):.1f} x without")


def random(runs: int) -> None:
    for name, count, flags in (
        ("proved", 3000, []),
        ("quick", 100000, ["--quick"]),
        ("natural checks", 1000, ["--natural", "--status", "check"]),
    ):
        done = [
            run([*TOOL, "random", "--threads", "1", "--seed", str(seed), "--count", str(count), *flags])
            for seed in range(runs)
        ]
        print(
            f"random, {name}: {count / statistics.median(it.cpu for it in done):.0f} a second, "
            f"in {done[0].megabytes:.0f} MB"
        )


def lessons(runs: int) -> None:
    """A page has the verdict on every move. An ending has no page, so it is a table, with five men solved first."""

    def seconds(topic: str, *form: str) -> list[float]:
        return [run([*TOOL, "lesson", "--topic", topic, *form, "--seed", str(seed)]).wall for seed in range(3 * runs)]

    page = ["--interactive", "-o", "page.html", "--force"]
    five = ["--ending-men", "5", "--ending-cache", "endings"]
    run([*TOOL, "solve", "KRPvKR", *five[2:]])
    for topic in results("topics\n")[0].split()[1:]:
        is_played_out = subprocess.run([*TOOL, "lesson", "--topic", topic, *page], capture_output=True).returncode != 0
        times = seconds(topic, *(five if is_played_out else page))
        ratio = statistics.mean(times) / statistics.mean(seconds("mate-in-one", *page))
        print(f"twelve exercises of {topic}: {ratio:.1f} x mate-in-one; the slowest seed takes {max(times):.2f} s")


def review(runs: int) -> None:
    games = ["[Event " + game for game in Path(real("games/lichess.pgn")).read_text().split("[Event ")[1:]]
    for count in (10, 100):
        Path(f"{count}.pgn").write_text("".join(games[:count]))
    job = [*TOOL, "review", "--threads", "1"]
    run([*TOOL, "convert", "10.pgn", "--select", "all", "--to", "fen"], output="10.fen")
    fens = Path("10.fen").read_text().splitlines()
    # A second `go` waits for the first, and `ucinewgame` for the last. The hash table is kept, as in a review.
    searches = "".join(f"position fen {fen}\ngo nodes 50000\n" for fen in fens) + "ucinewgame\n"
    if has_peer("stockfish"):
        ratio = paired(runs, lambda: run([*job, "10.pgn"]).cpu / run(["stockfish"], searches).cpu)
        print(f"review: {ratio:.2f} x the time of Stockfish at 50,000 nodes a position")
    # Among other games there may be an ending to solve, which takes memory for as long as that game does.
    for title, name, count in (("10", "10.pgn", 10), ("10 x 10", repeated("10.pgn", 10), 100), ("100", "100.pgn", 100)):
        done = run([*job, name, "--to", "html"])
        print(f"review of {title} games: {done.cpu / count:.1f} s a game, in {done.megabytes:.0f} MB")


def in_browser(script: str, *arguments: str) -> None:
    # Selenium is Debian's, and so is the Python that sees it.
    subprocess.run(["/usr/bin/python3", ROOT / "tests/browser" / script, *arguments], check=True)


def tap(runs: int) -> None:
    run([*TOOL, "convert", real("games/lichess.pgn"), "--select", "all", "--to", "fen"], output="all.fen")
    fens = Path("all.fen").read_text().splitlines(keepends=True)
    Path("some.fen").write_text("".join(fens[:: len(fens) // (33 * runs)][: 33 * runs]))
    in_browser("time_taps.py", "some.fen")


def one_file(runs: int) -> None:
    games = re.split(r"(?=\[Event )", Path(real("games/lichess.pgn")).read_text())
    Path("longest.pgn").write_text(max(games, key=lambda game: len(re.findall(r"\d\. ", game))))
    in_browser("time_file.py", str(runs), "longest.pgn")


def main() -> None:
    of_engine = (perft, perft_hash, search, threads, startup, endings, five_men, random, lessons, review)
    parts = {part.__name__: part for part in (*of_engine, bulk, pgn, pgn_threads, find, tap, one_file)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)} (default: all)")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"there is no part {unknown.pop()}")
    if "KOROL_DATA" in os.environ:
        os.environ["KOROL_DATA"] = os.path.abspath(os.environ["KOROL_DATA"])
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in arguments.parts or parts:
            parts[name](arguments.runs)


if __name__ == "__main__":
    main()
