#!/usr/bin/env python3
"""Counts how often UCI engines without five-man tables misjudge sampled endings, by Korol's own tables."""

import argparse
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import chess
import chess.engine

# In centipawns: a draw that is scored above the first, or a win below the second, is misjudged.
WINNING, LEVEL = 150, 50


def scattered(ending: str, rng: random.Random) -> chess.Board:
    """Every legal position is as likely as any other."""
    white, black = ending.split("v")
    while True:
        board = chess.Board(None)
        board.turn = rng.choice(chess.COLORS)
        men = white + black.lower()
        for man, square in zip(men, rng.sample(chess.SQUARES, len(men)), strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(man))
        if board.is_valid() and not board.is_game_over():
            return board


def results(boards: list[chess.Board], arguments: argparse.Namespace) -> list[str]:
    command = [arguments.tool, "outcome", "-", "--ending-men", "5", "--ending-cache", arguments.cache]
    lines = subprocess.check_output(command, input="".join(f"{board.fen()}\n" for board in boards), text=True)
    return [line.split()[0] for line in lines.splitlines()]


def scores(program: str, nodes: int, boards: list[chess.Board]) -> list[int]:
    """For the side to move. Each search is a new game, and so owes nothing to the one before."""
    with chess.engine.SimpleEngine.popen_uci(program) as engine:
        found = (engine.analyse(board, chess.engine.Limit(nodes=nodes), game=object()) for board in boards)
        return [info["score"].relative.score(mate_score=100_000) for info in found]


def report(judged: list[tuple[str, int]]) -> str:
    draws = [abs(score) > WINNING for result, score in judged if result == "draw"]
    wins = [(score if result == "win" else -score) < LEVEL for result, score in judged if result != "draw"]
    return (
        f"{sum(draws)} of {len(draws)} draws over {WINNING / 100:.2f}, "
        f"{sum(wins)} of {len(wins)} wins under {LEVEL / 100:.2f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engines", nargs="+")
    parser.add_argument("--tool", type=Path, default="build/bin/korol-tool")
    parser.add_argument("--cache", required=True, help="a folder for the tables; what it lacks is solved")
    parser.add_argument("--endings", nargs="+", default=["KRPvKR", "KQvKRP", "KBPvKB", "KPPvKP"])
    parser.add_argument("--positions", type=int, default=2000, help="of each ending")
    parser.add_argument("--nodes", type=int, default=500_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--concurrency", type=int, default=1)
    arguments = parser.parse_args()

    for ending in arguments.endings:
        rng = random.Random(arguments.seed)
        boards = [scattered(ending, rng) for _ in range(arguments.positions)]
        truths = results(boards, arguments)
        shares = [slice(first, None, arguments.concurrency) for first in range(arguments.concurrency)]
        for program in arguments.engines:
            with ThreadPoolExecutor(arguments.concurrency) as pool:
                found = pool.map(partial(scores, program, arguments.nodes), (boards[share] for share in shares))
            judged = [
                pair
                for share, part in zip(shares, found, strict=True)
                for pair in zip(truths[share], part, strict=True)
            ]
            print(f"{ending}, {program}: {report(judged)}", flush=True)


if __name__ == "__main__":
    main()
