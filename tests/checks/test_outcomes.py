"""Outcomes against Syzygy tables, as python-chess reads them. KOROL_TEST_SCALE=N takes N times as many positions."""

import json
import os
import random

import chess
import chess.syzygy
from public_data import DATA

from harness import tool

TABLES = DATA / "syzygy"
ENDINGS = sorted(path.stem for path in TABLES.glob("*.rtbw"))
COUNT = 200 * int(os.environ.get("KOROL_TEST_SCALE", "1"))
RESULTS = {2: "win", 0: "draw", -2: "loss"}


def scattered(ending, rng):
    """With pawns on both sides it tries a double step, so that some can be taken en passant."""
    while True:
        board = chess.Board(None)
        board.turn = rng.choice(chess.COLORS)
        white, black = ending.split("v")
        men = white + black.lower()
        board.set_piece_map(
            dict(zip(rng.sample(chess.SQUARES, len(men)), map(chess.Piece.from_symbol, men), strict=True))
        )
        if not board.is_valid():
            continue
        for move in board.generate_legal_moves(board.pawns) if "P" in white and "P" in black else []:
            if abs(move.from_square - move.to_square) == 16:
                board.push(move)
                break
        return board.mirror() if rng.random() < 0.5 else board


def test_every_ending_agrees_with_syzygy():
    rng = random.Random(1)
    assert len(ENDINGS) == 35
    boards = [scattered(ending, rng) for ending in ENDINGS for _ in range(COUNT)]
    lines = tool("outcome", "-", stdin="".join(f"{board.fen()}\n" for board in boards)).lines
    with chess.syzygy.open_tablebase(TABLES) as tables:
        for board, line in zip(boards, lines, strict=True):
            assert line.split()[0] == RESULTS[tables.probe_wdl(board)], board.fen()


def test_every_refutation_punishes_its_mistake():
    rng = random.Random(2)
    boards = [scattered(ending, rng) for ending in ("KPvK", "KRvKP", "KQvKR") for _ in range(COUNT // 4)]
    lines = tool("moves", "-", "--outcome", "--json", stdin="".join(f"{board.fen()}\n" for board in boards)).lines
    refuted = 0
    with chess.syzygy.open_tablebase(TABLES) as tables:
        for board, line in zip(boards, lines, strict=True):
            for judged in json.loads(line)["outcomes"]:
                after = board.copy()
                after.push_uci(judged["move"])
                wdl = -tables.probe_wdl(after)
                assert judged["outcome"] == RESULTS[wdl]
                assert bool(judged["refutation"]) == (wdl < tables.probe_wdl(board) and not after.is_game_over())
                if judged["refutation"]:
                    after.push_uci(judged["refutation"])
                    assert tables.probe_wdl(after) == wdl
                    refuted += 1
    assert refuted > COUNT
