"""Exercises of several moves: tactics, endings that are played out, and a coach's own."""

import csv
import re
from pathlib import Path

import pytest

from harness import MATE_IN_ONE, closings, results, tool, transcript

FORK = "r3k3/ppp2ppp/8/3N4/8/8/PPP2PPP/4K3 w - - 0 1"
LADDER = "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1"
TACTICS = ["free-piece", "stop-the-mate", "back-rank", "fork", "pin", "skewer", "discovered-attack", "mate-in-two"]


def table(*rows, header="FEN,solution"):
    Path("own.csv").write_text("\n".join([header, *rows]) + "\n", encoding="utf-8")


def answers(*moves):
    return closings("\n".join(["quiz from own.csv", *(f"answer {move} explain" for move in moves)]))[1:]


def said(reply):
    return " ".join(reply["sentences"]) if reply["ok"] else reply["error"]["message"]


def ending(topic, fen, *moves):
    table(f"{fen},{topic}", header="FEN,topic")
    return answers(*moves)


def test_a_wrong_move_is_refuted_and_taken_back_and_the_exercise_counts_once():
    table(f"{FORK},Nxc7+ Kd7 Nxa8")
    moves = "answer Nf6+\nanswer Nxc7+\nanswer a3\nanswer Nxa8\nanswer Kd2\nscore\ngame\n"
    assert [line.split(":")[0] for line in results(f"quiz from own.csv\n{moves}")] == [
        f"quiz topic puzzles ask line fen {FORK}",
        "answer wrong missed d5c7 extra d5f6",
        "answer more e8d7",
        "answer wrong missed c7a8 extra a2a3",
        "answer right",
        "ERROR answer",
        "score 0 of 1",
        f"game fen {FORK} moves d5c7 e8d7 c7a8",
    ]
    wrong, fork, last = answers("Nf6+", "Nxc7+", "Nxa8")
    assert wrong["result"]["refutation"] == "g7f6" and "g7f6 takes it" in said(wrong) and "d5c7" not in said(wrong)
    assert "forks the king on e8 and the rook on a8" in said(fork) and "The idea: fork." in said(last)


def test_undo_takes_back_a_step_but_not_a_slip():
    table(f"{FORK},Nxc7+ Kd7 Nxa8")
    *_, right, score = results("quiz from own.csv\nanswer Nxc7+\nanswer a3\nundo\nanswer Nxc7+\nanswer Nxa8\nscore\n")
    assert (right, score) == ("answer right", "score 0 of 1")


@pytest.mark.parametrize("answer, cause", [("Nd7", "illegal"), ("Nxc7+ Nb6", "one move"), ("none", "one move")])
def test_what_is_no_legal_move_costs_nothing(answer, cause):
    table(f"{FORK},Nxc7+ Kd7 Nxa8")
    _, error, score = results(f"quiz from own.csv\nanswer {answer}\nscore\n")
    assert error.startswith("ERROR") and cause in error and score == "score 0 of 0"


def test_an_equal_mate_is_right_and_a_slower_one_is_not():
    table(f"{LADDER},Ra7 Kg8 Rb8#")
    slow, other = answers("Ra6", "Rb7")
    assert not slow["result"]["right"] and re.search("not in 2|cannot mate next move", said(slow))
    assert other["result"]["right"] and not other["result"]["more"]


def test_where_nothing_is_at_stake_only_the_coach_s_move_is_right():
    table(
        "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4,O-O,Castle.", header="FEN,solution,prompt"
    )
    other, own = answers("c3", "O-O")
    assert "asks for another move" in said(other) and own["result"]["right"]


def test_hints_go_from_the_idea_to_the_move():
    table(f"{FORK},Nxc7+ Kd7 Nxa8")
    idea, piece, move = map(said, closings("quiz from own.csv\nhint\nhint\nhint")[1:])
    assert "fork" in idea and "d5" not in idea and "knight on d5" in piece and "c7" not in piece and "Nxc7+" in move


@pytest.mark.parametrize(
    "solution",
    ["1.Nxc7+ Kd7 2.Nxa8", "d5c7 e8d7 c7a8", '"1. Nxc7+!, Kd7, 2. Nxa8 1-0"', "Кxc7+ Крd7 Кxa8", "Nc7 Kd7 Na8 Kc6"],
)
def test_a_solution_as_people_write_it(solution):
    table(f"{FORK},{solution}")
    done = tool("lesson", "own.csv")
    assert done.lines[1] == f"{FORK},puzzles,line,d5c7,Nxc7+ Kd7 Nxa8" and done.stderr == ""


def test_a_pgn_from_a_fen_and_a_lichess_puzzle_have_their_solution():
    Path("own.pgn").write_text(f'[FEN "{FORK}"]\n\n{{Win it}} 1. Nxc7+ Kd7 2. Nxa8 *\n')
    table("abc12,3rk3/ppp2ppp/8/3N4/8/8/PPP2PPP/4K3 b - - 0 1,d8a8 d5c7 e8d7 c7a8", header="PuzzleId,FEN,Moves")
    rows = list(csv.DictReader(tool("lesson", "own.pgn", "own.csv").lines))
    assert [row["solution"] for row in rows] == 2 * ["Nxc7+ Kd7 Nxa8"] and rows[0]["prompt"] == "Win it"
    assert ",fork,line," in tool("lesson", "own.csv", "--topic", "fork", "--count", 1, "--seed", 1).stdout
    tool("lesson", "own.csv", "--topic", "pin", "--seed", 1, status=1)


def test_a_prompt_stays_with_a_puzzle_that_is_picked_for_its_topic():
    table(f"{FORK},Nxc7+ Kd7 Nxa8,Win it", header="FEN,solution,Prompt")
    assert "Win it" in tool("lesson", "own.csv", "--topic", "fork", "--count", 1, "--seed", 1, "--to", "pgn").stdout


def test_an_illegal_solution_is_refused_and_a_refuted_one_gets_a_warning_and_no_claim():
    table(f"{FORK},Nxc7+ Kd7 Nxa7", f"{FORK},Nf6+ Kd8 Nxh7", f"{LADDER},Kf1 Kg8 Ra7 Kh8 Rb8#")
    done = tool("lesson", "own.csv", status=1)
    assert re.search(r"own.csv:2: .*solution.*Nxa7", done.stderr) and len(done.lines) == 3
    assert re.search(r"own.csv:3: .*refutes.*Nf6\+", done.stderr)
    assert re.search(r"own.csv:4: .*refutes.*no mate so soon", done.stderr)
    table(f"{LADDER},Kf1 Kg8 Ra7 Kh8 Rb8#")
    asked = "".join(transcript("quiz from own.csv explain\n"))
    assert "refutes" in asked and "mate in" not in asked


@pytest.mark.parametrize("form", ["csv", "pgn"])
def test_tactics_are_read_back_and_can_be_solved(form):
    call = ["--topic", ",".join(TACTICS), "--count", 8, "--seed", 1]
    tool("lesson", *call, "-o", f"lesson.{form}")
    done = tool("lesson", f"lesson.{form}")
    rows = list(csv.DictReader(done.lines))
    assert done.stderr == "" and [row["topic"] for row in rows] == TACTICS
    script = "".join("".join(f"answer {move}\n" for move in row["solution"].split()[::2]) + "next\n" for row in rows)
    assert results(f"quiz from lesson.{form}\n{script}score\n")[-1] == "score 8 of 8"


def test_a_sheet_keeps_the_line_for_its_key():
    table(f"{FORK},Nxc7+ Kd7 Nxa8")
    tool("lesson", "own.csv", "-o", "sheet.html", "--key", "key.html")
    assert "c7" not in re.sub("<.*?>", "", Path("sheet.html").read_text(), flags=re.S).split("}")[-1]
    assert "Answer: 1. Nxc7+ Kd7 2. Nxa8." in Path("key.html").read_text()


def test_a_mate_is_played_out_and_measured():
    stalemate, hung, slow, mate = ending("rook-mate", "k7/8/2K5/8/8/8/8/1R6 w", "Rb7", "Rb8+", "Kc7", "Ra1")
    assert "it is stalemate" in said(stalemate) and "takes the rook" in said(hung)
    assert slow["result"]["reply"] == "a8a7" and "You mated in 2; the best was 2." in said(mate)


def test_a_win_may_not_be_lost_to_the_clock_or_to_a_repetition():
    [late] = ending("rook-mate", "k7/8/2K5/8/8/8/8/1R6 w - - 96 80", "Rb2")
    assert "fifty moves" in said(late)
    *fine, third = ending("rook-mate", "k7/2K5/7R/8/8/8/8/8 w", "Rg6", "Rh6", "Rg6", "Rh6")
    assert all(each["result"]["more"] for each in fine) and "third time" in said(third)


def test_a_promotion_must_be_safe_and_a_slip_defines_its_term_once():
    *_, unsafe, _, safe = ending("promote", "3k4/8/3PK3/8/8/8/8/8 w", "d7", "d8=Q+", "Ke7", "d8=Q")
    assert "takes the queen" in said(unsafe) and "promoted safely in 3" in said(safe)
    first, second = ending("promote", "8/3k4/8/8/3KP3/8/8/8 w", "Ke5", "Ke5")
    assert "The opposition:" in said(first) and "The opposition:" not in said(second) and "opposition" in said(second)


def test_a_draw_is_held_to_its_end():
    slip, held = ending("hold-the-draw", "4k3/8/3KP3/8/8/8/8/8 b", "Kf8", "Kd8")
    assert "loses" in said(slip) and held["result"]["right"]
    [taken] = ending("hold-the-draw", "8/8/8/3k4/4P3/8/8/K7 b", "Kxe4")
    assert not taken["result"]["more"] and "You have held it" in said(taken)


def test_an_ending_opens_with_its_method_and_grows_harder():
    first, *later = closings("quiz rook-mate seed 1 explain\nnext explain\nnext explain")
    assert "box" in said(first) and first["example"]["fen"] != first["board"]["fen"] and "example" not in later[0]
    moves = [int(re.search(r"done in (\d+)", said(each))[1]) for each in (first, *later)]
    assert moves[0] < moves[1] < moves[2]


@pytest.mark.parametrize("flags", [[], ["--interactive"]])
def test_a_sheet_and_a_page_refuse_an_ending_and_say_where_to_play_it(flags):
    assert "learn rook-mate" in tool("lesson", "--topic", "fork,rook-mate", "-o", "a.html", *flags, status=2).stderr
    table(f"{MATE_IN_ONE},mate-in-one", "k7/8/2K5/8/8/8/8/1R6 w,rook-mate", header="FEN,topic")
    assert "own.csv:3: rook-mate is played out" in tool("lesson", "own.csv", "-o", "a.html", *flags, status=1).stderr


def test_nothing_of_five_men_is_solved_unasked():
    for line in results("quiz lucena\nlearn philidor\n"):
        assert line.startswith("ERROR") and "Ending Men" in line
    assert "Ending Men" in tool("lesson", "--topic", "lucena", status=2).stderr


def test_a_key_of_king_and_pawn_has_its_reason_defines_it_and_ends_at_the_promotion():
    table("6k1/8/5K2/6P1/8/8/8/8 w,king-and-pawn", "4k3/8/5K2/7P/8/8/8/8 b,king-and-pawn", header="FEN,topic")
    tool("lesson", "own.csv", "-o", "a.html")
    key = Path("a.html").read_text().replace("&#39;", "'")
    assert "Only Kg6 wins: White has the opposition." in key and "The opposition: " in key
    assert "Only Kf8 draws: Black's king makes it to f8" in key
    assert re.search(r"Best line: [^<]*g8=Q\+?</p>", key)


def test_a_board_is_drawn_unmarked_with_a_caption():
    tool("draw", "--fen", FORK, "--caption", "Find <it>", "-o", "a.svg")
    assert ">Find &#60;it&#62;</text>" in Path("a.svg").read_text() and 'href="#mark' not in Path("a.svg").read_text()
    table(f"{FORK},Own words", f"{LADDER},", header="FEN,caption")
    tool("draw", "own.csv", "--overlay", "none", "--caption", "For all", "-o", "a.html")
    sheet = Path("a.html").read_text()
    assert sheet.count("Own words") == sheet.count("For all") == 1 and 'href="#mark' not in sheet
    assert (
        "Answers" not in sheet
        and "no answers"
        in tool("draw", "own.csv", "--overlay", "none", "--key", "k.html", "-o", "b.html", status=2).stderr
    )


def test_an_answer_that_may_be_tried_again_gives_nothing_away_and_counts_once():
    Path("mate.fen").write_text("6k1/5ppp/8/8/8/8/8/K3R3 w")
    _, wrong, right, score = closings(
        "quiz mate-in-one from mate.fen\nanswer Re7 again explain\nanswer Re8 again explain\nscore"
    )
    assert not wrong["result"]["right"] and "e8" not in str([wrong["sentences"], wrong["board"]["marks"]])
    assert right["board"]["fen"].startswith("4R1k1/")
    assert right["result"]["right"] and score["result"] == {"right": 0, "asked": 1}
