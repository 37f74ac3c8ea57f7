"""Five men against published mates, cursed wins, their own moves, and Syzygy tables.

It solves one ending with a pawn, and with it four without. If KOROL_ENDINGS names a cache that `solve all` has filled,
it checks every ending instead. KOROL_SYZYGY names a folder of Syzygy tables with five men.
"""

import json
import os
import random
from pathlib import Path

import chess
import chess.syzygy
import pytest
from public_data import lines_of
from test_outcomes import COUNT, RESULTS, scattered

from harness import tool

HOURS = 4 * 3600


@pytest.fixture(scope="module")
def solved(tmp_path_factory):
    """The options that use the cache, and each ending's longest mate with its position."""
    cache = ["--ending-cache", os.environ.get("KOROL_ENDINGS") or tmp_path_factory.mktemp("endings")]
    endings = ["all"] if "KOROL_ENDINGS" in os.environ else ["KRBvKR", "KQRvKR", "KRRvKR", "KRNvKR", "KRPvKR"]
    rows = [line.split(" ", 2) for line in tool("solve", *endings, *cache, timeout=HOURS).lines]
    return [*cache, "--ending-men", 5], {name: (int(moves), fen) for name, moves, fen in rows}


def ask(solved, boards, command="outcome", *flags):
    return tool(command, "-", *solved[0], *flags, stdin="".join(f"{it.fen()}\n" for it in boards), timeout=HOURS).lines


def is_solved(solved, board):
    return not {chess.syzygy.calc_key(board), chess.syzygy.calc_key(board, mirror=True)}.isdisjoint(solved[1])


def test_every_ply_of_the_longest_mates_has_its_distance(solved):
    boards, expected = [], []
    for fen, line in (row.split("\t") for row in lines_of("five-men/longest-mates.tsv")):
        board, moves = chess.Board(fen), line.split()
        if not is_solved(solved, board):
            continue
        for left, move in zip(range(len(moves), -1, -1), [*moves, "0000"], strict=True):
            boards.append(board.copy(stack=False))
            expected.append(f"win {(left + 1) // 2}" if left % 2 else f"loss {left // 2}")
            board.push_uci(move)
    print(f"{len(boards)} positions")
    assert len(boards) > 200 and ask(solved, boards) == expected


def test_each_longest_mate_that_solve_prints_has_its_distance(solved):
    mates = [(moves, fen) for moves, fen in solved[1].values() if moves]
    assert ask(solved, [chess.Board(fen) for _, fen in mates]) == [f"win {moves}" for moves, _ in mates]
    assert (solved[1]["KRBvKR"][0], solved[1]["KRPvKR"][0]) == (65, 74)


def test_every_cursed_win_and_blessed_loss_has_its_verdict(solved):
    rows = [(chess.Board(row.split(" bm ")[0]), "#-1" in row) for row in lines_of("five-men/cursed.epd")]
    rows = [(board, loses) for board, loses in rows if is_solved(solved, board)]
    print(f"{len(rows)} rows")
    answers = map(json.loads, ask(solved, [board for board, _ in rows], "outcome", "--json"))
    assert rows and [(it["outcome"], it["fifty_move_rule"]) for it in answers] == [
        ("loss" if loses else "win", True) for _, loses in rows
    ]


def merit(outcome):
    result, _, moves = outcome.replace(":", " ").partition(" ")
    return {"win": 1, "draw": 0, "loss": -1}[result] * (1000 - int(moves or 0))


def with_rights(board, rng):
    """Half of those with a rook get a king and a rook at home, on the same squares each time."""
    rooks = list(board.pieces(chess.ROOK, chess.WHITE))
    moved = board.copy(stack=False)
    if not rooks or rng.random() < 0.5:
        return board
    for origin, home in ((board.king(chess.WHITE), chess.E1), (rooks[0], chess.H1)):
        moved.set_piece_at(home, moved.remove_piece_at(origin))
    moved.castling_rights = chess.BB_H1
    return moved if moved.is_valid() and len(moved.piece_map()) == 5 else board


def test_sampled_distances_are_the_best_of_their_moves(solved):
    rng = random.Random(3)
    for ending in solved[1]:
        boards = [scattered(ending, rng) for _ in range(5 * COUNT)]
        boards += [with_rights(board, rng) for board in boards[:10] if len(ending) == 6]
        boards = [board for board in boards if not board.is_game_over()]
        judged = ask(solved, boards, "moves", "--outcome") if boards else []
        for board, own, line in zip(boards, ask(solved, boards), judged, strict=True):
            moves = dict(word.split("=") for word in line.split())
            assert set(moves) == {move.uci() for move in board.legal_moves}, board.fen()
            assert merit(own) == max(map(merit, moves.values())), board.fen()


@pytest.mark.skipif("KOROL_SYZYGY" not in os.environ, reason="the public data has no tables with five men")
def test_outcomes_and_the_fifty_move_rule_agree_with_syzygy(solved):
    rng = random.Random(4)
    folder = Path(os.environ["KOROL_SYZYGY"])
    endings = [name for name in solved[1] if len(name) == 6 and (folder / f"{name}.rtbw").exists()]
    assert endings
    with chess.syzygy.open_tablebase(folder) as tables:
        for ending in endings:
            boards = [scattered(ending, rng) for _ in range(10_000)]
            found, cursed = [tables.probe_wdl(board) for board in boards], 0
            slow = []
            for board, wdl, line in zip(boards, found, ask(solved, boards), strict=True):
                assert line.split()[0] == RESULTS[2 * ((wdl > 0) - (wdl < 0))], board.fen()
                if abs(wdl) == 1 or (wdl and int(line.split()[1]) > 50):
                    slow.append((board, abs(wdl) == 1))
            for (board, is_cursed), line in zip(
                slow, ask(solved, [it for it, _ in slow], "outcome", "--json"), strict=True
            ):
                assert json.loads(line)["fifty_move_rule"] == is_cursed, board.fen()
                cursed += is_cursed
            print(f"{ending}: {len(boards)} agree; of {len(slow)} slow mates, {cursed} are cursed")
