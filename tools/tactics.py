#!/usr/bin/env python3
"""Counts the positions of an EPD suite in which an engine plays a best move. Needs python-chess."""

import argparse
from pathlib import Path

import chess
import chess.engine


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("suite", type=Path)
    parser.add_argument("--seconds", type=float, default=1.0)
    arguments = parser.parse_args()

    lines = arguments.suite.read_text().splitlines()
    missed = []
    with chess.engine.SimpleEngine.popen_uci(arguments.engine) as engine:
        for line in lines:
            board, operations = chess.Board.from_epd(line)
            best = operations["bm"]
            played = engine.play(board, chess.engine.Limit(time=arguments.seconds), game=line).move
            if not isinstance(best, list) or played not in best:
                missed.append(operations.get("id", line))
    print(f"solved {len(lines) - len(missed)} of {len(lines)}; missed:", *missed)


if __name__ == "__main__":
    main()
