"""Outcomes, as the two programs give them."""

import json
import re

import pytest

from harness import START, Engine, best_moves, results, tool, transcript

KEY_SQUARE = "8/3k4/8/8/3KP3/8/8/8 w - - 0 1"
PAWN_RACE = "8/1p6/8/8/8/k7/6P1/7K w - - 0 1"


def answers(fen, *commands):
    return results(f"position fen {fen}\n" + "\n".join(commands))


def sentences(fen, command):
    return "\n".join(transcript(f"position fen {fen}\n{command} explain\n"))


def test_result_lines():
    assert answers("7k/8/6K1/8/8/8/8/R7 w", "outcome", "moves a1 outcome", "move Ra8", "outcome", "moves outcome") == [
        "outcome win 1",
        "moves a1a2=win:2 a1a3=win:2 a1a4=win:2 a1a5=win:2 a1a6=win:2 a1a7=win:2 a1a8=win:1 a1b1=win:2 a1c1=win:2 "
        "a1d1=win:2 a1e1=win:2 a1f1=win:3 a1g1=win:3 a1h1=win:3",
        "move fen R6k/8/6K1/8/8/8/8/8 b - - 1 1",
        "outcome loss 0",
        "moves none",
    ]
    assert answers("7k/8/6K1/8/8/8/8/R7 b", "outcome", "kingmoves outcome") == [
        "outcome loss 1",
        "kingmoves h8g8=loss:1",
    ]


def test_beyond_the_tables_only_what_is_known_is_said():
    assert answers(START, "outcome", "moves g1 outcome") == ["outcome unknown", "moves g1f3=unknown g1h3=unknown"]
    (line,) = answers("7k/8/8/8/8/8/nn6/KN6 w", "kingmoves outcome")
    assert line == "kingmoves a1a2=draw a1b2=draw"


def test_the_waiting_side_is_judged_as_if_it_were_to_move():
    assert answers(KEY_SQUARE, "kingmoves black outcome") == answers(
        KEY_SQUARE.replace(" w ", " b "), "kingmoves outcome"
    )


def test_the_counters_change_the_explanation_but_not_the_outcome():
    fresh, late = "8/8/8/3k4/8/8/8/KR6 w - - 0 80", "8/8/8/3k4/8/8/8/KR6 w - - 90 80"
    assert answers(fresh, "outcome") == answers(late, "outcome")
    assert "fifty-move" in sentences(late, "outcome") and "fifty-move" not in sentences(fresh, "outcome")


def test_a_wrong_move_is_refuted_and_the_idea_is_named():
    text = sentences(KEY_SQUARE, "kingmoves outcome")
    assert re.search(r"d4d5 wins in \d+: White has the opposition\.", text)
    assert "d4e5 only draws: after d7e7, Black has the opposition." in text
    assert "Only d4d5 wins: White has the opposition." in sentences(KEY_SQUARE, "outcome")
    assert "#.#" in text and "=.=" in text and "Best line: d4d5" in text
    assert "d6e6 draws: it is stalemate." in sentences("4k3/4P3/3K4/8/8/8/8/8 w", "kingmoves outcome")


@pytest.mark.parametrize(
    ("fen", "command", "sentence"),
    [
        ("4K1Q1/8/8/8/8/k7/8/r7 w - - 58 100", "outcome", "e8d7 still wins in time."),
        ("4r3/4k3/8/8/8/2Q5/8/7K b - - 50 100", "outcome", "e7d6 holds out long enough."),
        ("8/8/8/4k3/8/8/8/R3K3 w - - 74 100", "outcome", "the fifty-move rule can draw the game first."),
        ("8/8/8/3pK3/2kP4/8/8/8 w", "outcome", "White is in zugzwang"),
        ("7k/8/6KP/8/8/8/4B3/8 w", "outcome", "h6h7, and that is stalemate."),
        ("8/8/8/8/8/6kp/8/4K2R w K", "moves outcome", "h1h2 only draws: g3h2 takes the rook."),
        ("8/k1P5/2K5/8/8/8/8/8 w", "moves outcome", "c7c8b only draws: too few pieces are left to mate."),
    ],
)
def test_an_explanation_gives_the_point(fen, command, sentence):
    assert sentence in sentences(fen, command)


def test_nothing_is_said_twice_or_against_itself():
    assert sentences("8/K1k5/P7/8/8/8/8/8 b", "outcome").count("shut in") == 1
    assert "is unknown" not in sentences("6k1/5ppp/8/8/8/8/8/K3R3 w", "moves e1 outcome")


def test_json():
    position, king = (
        json.loads(it.split(" ", 1)[1]) for it in answers(KEY_SQUARE, "outcome json", "kingmoves outcome json")
    )
    assert (position["outcome"], position["keeping"], position["fifty_move_rule"]) == ("win", ["d4d5"], False)
    assert len(position["line"]) == 2 * position["mate"] - 1
    assert [it["move"] for it in king["outcomes"]] == king["moves"]
    assert {"move": "d4e5", "outcome": "draw", "mate": None, "idea": "opposition", "refutation": "d7e7"} in king[
        "outcomes"
    ]


def test_an_exercise_has_exactly_one_answer():
    fens = tool("random", "--material", "KPvK", "--with", "only-king-move", "--seed", 1, "--count", 30).stdout
    lines = zip(
        tool("moves", "-", "--outcome", stdin=fens).lines,
        tool("kingmoves", "-", "--outcome", stdin=fens).lines,
        strict=True,
    )
    for every, king in lines:
        best = "=win" if "=win" in every else "=draw"
        assert every.count(best) == king.count(best) == 1 and every.count("=") > 1


@pytest.mark.parametrize(
    ("query", "expected"), [("outcome loss men 3", r"loss \d+"), ("mate 12-13 men 3", "win 1[23]")]
)
def test_random_meets_an_outcome(query, expected):
    lines = results("".join(f"random seed {seed} {query}\noutcome\n" for seed in range(10)))
    assert all(re.fullmatch(f"outcome {expected}", line) for line in lines[1::2]) and len(lines) == 20


def test_threads_do_not_change_the_answers():
    fens = tool("random", "--material", "KPvK", "--seed", 2, "--count", 200, "--quick").stdout
    one, four = (tool("moves", "-", "--outcome", "--threads", count, stdin=fens).lines for count in (1, 4))
    assert one == four and len(one) == 200


def test_a_picture_marks_the_outcomes_by_shape():
    picture = tool("draw", "-", "--overlay", "outcome", stdin=KEY_SQUARE).stdout
    assert picture.count('href="#mark-8"') == 1 and picture.count('href="#mark-9"') == 6


def test_king_moves_only_shows_each_verdict():
    options = "setoption name King Moves Only value true\nsetoption name UCI_ShowWDL value true\n"
    lines = [it for it in transcript(f"{options}position fen {KEY_SQUARE}\ngo depth 5\n") if " depth 5 " in it]
    assert " score mate " in lines[0] and " pv d4d5 " in lines[0]
    assert len(lines) == 7 and all(" score cp 0 wdl 0 1000 0 " in line for line in lines[1:])


def test_no_mate_is_said_only_of_the_moves_searched():
    lines = transcript("position fen 8/8/1KP5/3r4/8/8/8/k7 w\ngo mate 30 searchmoves b6b7\nwait\n")
    assert "info string note there is no forced mate in 30 among the moves searched" in lines


def test_a_short_mate_is_a_win_with_any_number_of_men():
    assert "=win:1" in results("random seed 1 mate 1 men 6 outcome win\nmoves outcome\n")[1]


def test_solving_can_be_switched_off():
    assert " mate " not in "".join(
        transcript(f"setoption name Solve Endings value false\nposition fen {KEY_SQUARE}\ngo depth 3\n")
    )


@pytest.mark.parametrize("limit", ["depth 7", "nodes 3000"])
def test_a_search_is_the_same_whatever_is_solved_already(limit):
    search = f"ucinewgame\nposition fen 8/8/2k5/7r/8/8/3n4/K3Q3 w\ngo {limit}\n"
    lines = [re.sub(r" (nps|time) \d+", "", line) for line in transcript(2 * search)]
    assert lines[: len(lines) // 2] == lines[len(lines) // 2 :] and " mate " in lines[-2]


def test_a_search_without_time_to_solve_moves_all_the_same():
    lines = transcript(f"position fen {PAWN_RACE}\ngo movetime 12\n")
    assert best_moves(lines) != ["0000"] and " mate " not in lines[-2]


def test_quit_waits_for_an_outcome():
    assert answers(PAWN_RACE, "outcome", "quit") == ["outcome draw"]


def test_a_search_that_is_solving_can_be_stopped():
    with Engine() as engine:
        engine.send(f"position fen {PAWN_RACE}", "go infinite", "stop")
        assert " mate " not in engine.until("bestmove")[-2]
