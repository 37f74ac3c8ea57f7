"""The tactics topics against Stockfish, and lichess's puzzles as a coach's own."""

import csv
import json
import os
import re
from collections import Counter
from pathlib import Path

import chess
import chess.engine
import pytest
from public_data import DATA

from harness import results, tool

TOPICS = ["free-piece", "stop-the-mate", "back-rank", "fork", "pin", "skewer", "discovered-attack", "mate-in-two"]
PUZZLES = DATA / "puzzles/lichess-puzzles-sample.csv"
SEED = os.environ.get("KOROL_SEED", "1")


@pytest.fixture(scope="module")
def stockfish():
    """The best move, or the given one, with its score. Each search starts afresh."""
    with chess.engine.SimpleEngine.popen_uci("stockfish") as engine:
        engine.configure({"Hash": 2})

        def search(board, move=None, nodes=50_000):
            info = engine.analyse(board, chess.engine.Limit(nodes=nodes), root_moves=move and [move], game=object())
            return info["pv"][0], info["score"].relative

        yield search


def lesson_of(topic, count):
    """Each row of its table, with the same exercise of its page. That has Korol's verdict on every move."""
    tool("lesson", "--topic", topic, "--count", count, "--seed", SEED, "-o", "lesson.csv", timeout=1200)
    assert tool("lesson", "lesson.csv", "--interactive", "-o", "page.html", timeout=1200).stderr == ""
    page = json.loads(re.search(r'application/json">(.*?)</script>', Path("page.html").read_text())[1])
    return list(zip(csv.DictReader(Path("lesson.csv").read_text().splitlines()), page["exercises"], strict=True))


def steps_of(row, step):
    """Each step's board, and its legal moves with their choices."""
    board = chess.Board(row["FEN"])
    for ply, san in enumerate(row["solution"].split()):
        if ply % 2 == 0:
            choices = {chess.Move.from_uci(choice["word"]): choice for choice in step["choices"]}
            yield board.copy(), {move: choices[move] for move in board.legal_moves}
            step = choices[board.parse_san(san)].get("then")
        board.push_san(san)
    assert step is None


def throws_away(topic, best, score):
    """A mate must stay a mate, and a parry must not lose. A gain must keep half its worth, or a piece's."""
    if topic in ("back-rank", "mate-in-two"):
        return not (score.is_mate() and score.mate() > 0)
    best, score = (each.score(mate_score=2000) for each in (best, score))
    return score < best - 200 if topic == "stop-the-mate" else score < min(best / 2, best - 100, 300)


@pytest.mark.parametrize("topic", TOPICS)
def test_two_hundred_puzzles(topic, stockfish):
    lesson = lesson_of(topic, 200)
    assert len({row["FEN"] for row, _ in lesson}) == 200
    counts, thrown, refused = Counter(), [], []
    for row, exercise in lesson:
        is_accepted = True
        for board, choices in steps_of(row, exercise):
            best, worth = stockfish(board)
            if not choices[best]["right"]:
                best, worth = stockfish(board, nodes=1_000_000)
            is_accepted &= choices[best]["right"]
            refused += [] if choices[best]["right"] else [(board.fen(), best.uci())]
            for move in (move for move, choice in choices.items() if choice["right"] and move != best):
                counts["other right moves"] += 1
                if throws_away(topic, worth, stockfish(board, move)[1]):
                    deep = [stockfish(board, each, nodes=1_000_000)[1] for each in (None, move)]
                    thrown += [(board.fen(), move.uci(), *map(str, deep))] if throws_away(topic, *deep) else []
        counts["accepted"] += is_accepted
    print(topic, dict(counts), "thrown:", thrown, "refused:", refused)
    assert counts["accepted"] >= 196 and not thrown


@pytest.mark.parametrize("topic", TOPICS)
def test_what_is_said_of_wrong_moves(topic, stockfish):
    counts, doubtful = Counter(), []
    for row, exercise in lesson_of(topic, 12):
        for board, choices in steps_of(row, exercise):
            best = stockfish(board)[1].score(mate_score=10_000)
            for move, choice in choices.items():
                if choice["right"] or "refutation" not in choice:
                    continue
                after = board.copy()
                after.push(move)
                after.push_uci(choice["refutation"]["word"])
                counts["refutations"] += 1
                if "cannot mate next move" in choice["reason"]:
                    assert not any(mates_with(after, each) for each in after.legal_moves), choice
                elif not after.is_game_over() and "mate" not in row["topic"] and topic != "back-rank":
                    left = stockfish(after, nodes=5000)[1].score(mate_score=10_000)
                    doubtful += [(board.fen(), choice["reason"])] if left > best - 50 else []
    print(topic, dict(counts), len(doubtful), doubtful[:5])
    assert counts["refutations"] > 200 and len(doubtful) <= counts["refutations"] / 50


def mates_with(board, move):
    board = board.copy(stack=False)
    board.push(move)
    return board.is_checkmate()


def test_lichess_s_puzzles_are_solved_and_hardly_ever_doubted():
    with PUZZLES.open() as file:
        puzzles = list(csv.DictReader(file))[:300]
    done = tool("lesson", PUZZLES, "--count", len(puzzles), timeout=1200)
    print(done.stderr)
    assert len(done.lines) == len(puzzles) + 1 and done.stderr.count("refutes") <= 3

    commands, expected = [f'quiz from "{PUZZLES}"'], []
    for puzzle in puzzles[:60]:
        moves = puzzle["Moves"].split()
        commands += [*(f"answer {move}" for move in moves[1::2]), "next"]
        expected += [*(f"answer more {reply}" for reply in moves[2::2]), "answer right"]
    assert [line for line in results("\n".join(commands)) if line.startswith("answer")] == expected


def test_puzzles_from_real_games_and_from_lichess_show_their_motif():
    for source, count in ((DATA / "games", 48), (PUZZLES, 24)):
        rows = list(
            csv.DictReader(tool("lesson", source, "--topic", ",".join(TOPICS), "--count", count, "--seed", 1).lines)
        )
        assert len({row["topic"] for row in rows}) >= 7
        for row in (row for row in rows if row["topic"] in ("fork", "pin", "skewer", "discovered-attack")):
            [motifs] = results(f"position fen {row['FEN']}\nmotifs {row['solution']}\n")
            assert row["topic"] in motifs.split(), row
