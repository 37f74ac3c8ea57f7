#!/usr/bin/env python3
"""Has Korol win endings on a clock against a defender with Syzygy tables, each within the distance that it gives."""

import argparse
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import chess
import chess.engine


def won_positions(material: str, arguments: argparse.Namespace) -> list[tuple[str, int]]:
    """Each FEN with its distance to mate. Those that the fifty-move rule would draw are left out."""
    tool = arguments.korol.with_name("korol-tool")
    five = ["--ending-men", "5", "--ending-cache", arguments.cache] if arguments.cache else []
    query = ["--material", material, "--turn", "white", "--mate", arguments.mate, "--count", str(arguments.games)]
    fens = subprocess.check_output([tool, "random", *query, "--seed", "1", *five], text=True)
    outcomes = subprocess.check_output([tool, "outcome", "-", "--json", *five], input=fens, text=True)
    judged = zip(fens.splitlines(), map(json.loads, outcomes.splitlines()), strict=True)
    return [(fen, it["mate"]) for fen, it in judged if not it["fifty_move_rule"]]


def moves_to_win(fen: str, arguments: argparse.Namespace) -> int | None:
    """Each game gets a fresh Korol, which has solved nothing yet."""
    seconds, increment = map(float, arguments.tc.split("+"))
    clocks = dict.fromkeys(chess.COLORS, seconds)
    board = chess.Board(fen)
    start = chess.engine.SimpleEngine.popen_uci
    with start(str(arguments.korol)) as korol, start(arguments.defender) as defender:
        defender.configure({"SyzygyPath": arguments.syzygy})
        if arguments.cache:
            korol.configure({"Ending Cache": arguments.cache, "Ending Men": 5})
        while not board.is_game_over() and not board.is_fifty_moves() and not board.is_repetition():
            limit = chess.engine.Limit(
                white_clock=clocks[chess.WHITE],
                black_clock=clocks[chess.BLACK],
                white_inc=increment,
                black_inc=increment,
            )
            before = time.perf_counter()
            move = (korol if board.turn == chess.WHITE else defender).play(board, limit).move
            clocks[board.turn] -= time.perf_counter() - before
            if move is None or clocks[chess.WHITE] < 0:
                return None
            # A defender whose flag falls plays on, since only a mate counts.
            clocks[board.turn] = max(clocks[board.turn], 0) + increment
            board.push(move)
    return (len(board.move_stack) + 1) // 2 if board.is_checkmate() and board.turn == chess.BLACK else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("korol", type=Path, help="the program, with korol-tool beside it")
    parser.add_argument("defender")
    parser.add_argument("--syzygy", required=True, help="the defender's tables")
    parser.add_argument("--endings", nargs="+", default=["KQvKR", "KBNvK", "KPvKP"])
    parser.add_argument("--cache", help="Korol's cache, for endings of five pieces")
    parser.add_argument("--mate", default="1-127", help="the distances to start from")
    parser.add_argument("--games", type=int, default=30, help="of each ending")
    parser.add_argument("--tc", default="10+0.1", help="seconds a game, plus seconds a move")
    parser.add_argument("--concurrency", type=int, default=1)
    arguments = parser.parse_args()

    failures = 0
    for material in arguments.endings:
        positions = won_positions(material, arguments)
        with ThreadPoolExecutor(arguments.concurrency) as pool:
            lengths = list(pool.map(lambda position: moves_to_win(position[0], arguments), positions))
        played = zip(positions, lengths, strict=True)
        late = [f"{fen}: {moves} for {most}" for (fen, most), moves in played if moves is None or moves > most]
        distances = [most for _, most in positions]
        print(
            f"{material}: {len(positions) - len(late)} of {len(positions)} mated within distances of "
            f"{min(distances)} to {max(distances)}",
            *late,
            sep="\n",
            flush=True,
        )
        failures += len(late)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
