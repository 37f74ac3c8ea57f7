"""The endings that are played out, against Syzygy tables, and with five men against Korol's own outcomes."""

import json
import random
import subprocess
from collections import Counter

import chess
import chess.syzygy
import pytest
from public_data import DATA

from harness import KOROL

TABLES = chess.syzygy.open_tablebase(str(DATA / "syzygy"))
DRAWS = ["hold-the-draw", "philidor"]
TOPICS = ["queen-mate", "rook-mate", "promote", "queen-v-pawn", "lucena", *DRAWS]


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    with subprocess.Popen([*KOROL, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as korol:

        def send(command):
            print(command, file=korol.stdin, flush=True)
            reply = next(reply for reply in map(json.loads, korol.stdout) if "ok" in reply)
            assert reply["ok"], (command, reply)
            return reply["result"] | {"said": " ".join(reply.get("sentences", []))}

        send(f"setoption name Ending Cache value {tmp_path_factory.mktemp('endings')}")
        send("setoption name Ending Men value 5")
        yield send


def outcomes(ask, board):
    """Each move's result for the mover, from -1 to 1, and its distance to mate."""
    listed = {}
    for each in ask("moves outcome")["outcomes"]:
        result = ["loss", "draw", "win"].index(each["outcome"]) - 1
        board.push_uci(each["move"])
        assert len(board.piece_map()) > 4 or TABLES.probe_wdl(board) == -2 * result, board.fen()
        listed[board.pop()] = result, each["mate"] or 0
    assert set(listed) == set(board.legal_moves)
    return listed


@pytest.mark.parametrize("topic", TOPICS)
def test_fifty_runs(topic, ask):
    rng, counts, starts = random.Random(1), Counter(), set()
    wanted = int(topic not in DRAWS)
    for run in range(50):
        # Each level comes in turn. Every other run tries all the slips first.
        board = chess.Board(ask(f"quiz {topic} seed {run}" if run % 3 == 0 else "next")["fen"])
        starts.add(board.fen())
        right_before, best, more = ask("score")["right"], None, True
        while more:
            listed = outcomes(ask, board)
            slips = [move for move, (result, _) in listed.items() if result < wanted] if run % 2 else []
            for move in slips:
                reply = ask(f"answer {move} explain")
                assert not reply["right"] and reply["fen"] == board.fen(en_passant="fen"), (board.fen(), move)
                assert ("only draws" in reply["said"] or "loses" in reply["said"]) and ": " in reply["said"], reply
            counts["slips"] += len(slips)

            quickest = min(moves for result, moves in listed.values() if result == wanted)
            assert best is None or not wanted or quickest == best - len(board.move_stack) // 2, "the defence was soft"
            best = best or quickest
            board.push(rng.choice([move for move, outcome in listed.items() if outcome == (wanted, quickest)]))
            reply = ask(f"answer {board.peek()} explain")
            assert reply["right"], (board.fen(), reply)
            if reply["reply"]:
                board.push_uci(reply["reply"])
            more = reply["more"]

        counts["moves"] += (len(board.move_stack) + 1) // 2
        if board.is_checkmate():
            assert f"You mated in {best}; the best was {best}." in reply["said"]
        elif wanted:
            promotion = board.peek()
            assert topic in ("promote", "lucena") and promotion.promotion
            assert all(move.to_square != promotion.to_square for move in board.legal_moves)
        else:
            assert "held" in reply["said"] and ask("outcome")["outcome"] == "draw"
        assert run % 2 or ask("score")["right"] == right_before + 1
    print(topic, dict(counts), len(starts), "starts")
    assert counts["slips"] >= 25 and len(starts) >= 40
