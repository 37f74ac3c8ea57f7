"""The engine in korol.html answers as the native one does."""

import gzip

import pytest
from bare_worker import BareWorker
from editions import FILE

from harness import closings, tool
from served import Served, Socket

QUESTIONS = ["kingmoves explain", "attacks explain", "moves explain", "evasions explain", "threats explain"]
QUESTIONS += ["summary explain", "validate explain", "eval", "look e4", "go nodes 500"]


@pytest.fixture
def worker(chromium):
    return BareWorker(chromium)


def assert_both_answer_alike(worker, commands):
    with Served() as served:
        tab = Socket(served.address)
        native = [tab.ask(command) for command in commands]
    for at in range(0, len(commands), 1000):
        part = slice(at, at + 1000)
        for command, theirs, ours in zip(commands[part], native[part], worker.ask(*commands[part]), strict=True):
            assert ours == theirs, command
    return native


def test_the_file_is_small():
    assert FILE.stat().st_size < 5_000_000 and len(gzip.compress(FILE.read_bytes())) < 2_000_000


def test_bench_has_the_same_count(worker):
    assert worker.ask("bench")[0]["result"]["nodes"] == closings("bench")[0]["result"]["nodes"] > 0


def test_two_thousand_positions_get_the_same_answers(worker):
    def drawn(count, *query):
        return tool("random", "--seed", 1, "--count", count, *query).lines

    large = drawn(1000, "--natural", "--men", "6-32") + drawn(700, "--men", "6-32")
    # By their material, so that each ending is solved once.
    small = sorted(drawn(300, "--men", "3-4"), key=lambda fen: sorted(filter(str.isalpha, fen.split()[0].lower())))
    commands = [line for fen in large for line in (f"position fen {fen}", *QUESTIONS)]
    commands += [line for fen in small for line in (f"position fen {fen}", "outcome explain", *QUESTIONS)]
    answers = assert_both_answer_alike(worker, commands)
    assert len({*large, *small}) == 2000 and sum(answer["ok"] for answer in answers) > 0.98 * len(commands)


def test_a_seed_gives_the_same_exercises_and_a_game_the_same_review(worker):
    [_, scene] = worker.ask("screen learn", "scene")
    topics = [topic["name"] for topic in scene["result"]["course"]["topics"]]
    game = "position startpos moves e2e4 e7e5 g1f3 d7d6 d2d4 c8g4 d4e5 g4f3 d1f3 d6e5 f1c4 g8f6 f3b3 d8e7 b1c3 c7c6"
    commands = [f"compose {topic} seed 1 count 6" for topic in topics] + [game, "review"]
    answers = assert_both_answer_alike(BareWorker(worker.driver), commands)
    assert len(topics) == 25 and all(answer["ok"] for answer in answers)
