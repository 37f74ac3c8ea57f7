"""Reviews, in the tool and in the engine, and the exercises that come of them."""

import csv
import html
import json
import re
import shlex
import sys
from pathlib import Path

import pytest

from harness import KOROL, MATE_IN_ONE, WINDOWS, Engine, closings, json_lines, results, tool, transcript

SCHOLAR = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
GIFT = "1. e4 e5 2. Nf3 Qh4 3. Nc3 Qe7 *"
GAMES = f"""[White "Pupil"]
[Black "Coach"]

{GIFT}

[White "Coach"]
[Black "PUPIL"]

{SCHOLAR}
"""
QUICK = ("--nodes", 4000)
IN_ENGINE = "position startpos moves e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#\n"
FORK = "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1"


def records(*options, stdin=GAMES, **more):
    done = tool("review", "-", *QUICK, "--to", "jsonl", *options, stdin=stdin, **more)
    return [json.loads(line) for line in done.lines]


def blunders(*options, **more):
    return [each for each in records(*options, **more) if each["grade"] == "blunder"]


def one_line(text):
    return " ".join(text.split())


def test_a_record_has_the_position_the_grade_and_the_lines():
    given, missed, mated = blunders()
    assert (given["game"], given["ply"], given["played"], given["kind"]) == (1, 3, "Qh4", "loses-material")
    assert (given["refutation"], given["motifs"]) == ("Nxh4", "hanging-piece")
    assert (missed["kind"], missed["line"]) == ("misses-material", "Nxh4")
    assert missed["reason"] == "White had Nxh4, which takes the unprotected queen on h4."
    assert mated["fen"] == "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"
    assert (mated["game"], mated["kind"], mated["motifs"], mated["Black"]) == (2, "allows-mate", "mate", "PUPIL")
    assert mated["reason"] == f"Nf6 allows mate: Qxf7#. {mated['line']} was better."


def test_a_game_without_mistakes_gives_a_table_with_its_header():
    assert tool("review", "-", *QUICK, "--to", "csv", stdin="1. e4 e5 *").lines == [
        "FEN,game,ply,played,grade,kind,motifs,reason,line,refutation"
    ]


def test_the_pgn_keeps_what_the_game_had_and_a_second_review_replaces_the_first():
    game = '[Event "a"]\n\n{Start} 1. e4 {[%clk 0:03:00]} e5 {[%eval 9.99]} 2. Bc4 (2. f4 {mine}) Nc6 '
    game += "3. Qh5 Nf6! {oops} (3... Nd4) 4. Qxf7#"
    first = tool("review", "-", *QUICK, stdin=game).stdout
    text = one_line(first)
    assert re.search(
        r"\{Start\} 1\. e4 \{\[%clk 0:03:00\]\} \{ \[%eval 0\.\d\d\] \} 1\.\.\. e5 \{\[%eval 9.99\]\} 2\.", text
    )
    assert "( 2. f4 {mine} )" in text and "4. Qxf7# { [%eval #0] }" in text
    assert re.search(
        r"Nf6! \$4 \{oops\} \{ \[%eval #1\] \} \{ Blunder\. Nf6 allows .*? \} \( 3\.\.\. Nd4 \) \( 3\.\.\. ", text
    )
    for options in ([], ["--lang", "uk", "--nodes", 2000]):
        assert (
            tool("review", "-", *(options or QUICK), stdin=first).stdout
            == tool("review", "-", *(options or QUICK), stdin=game).stdout
        )


@pytest.mark.parametrize("form", ["pgn", "html", "csv"])
def test_threads_change_nothing(form):
    many = GAMES + '\n[FEN "8/3k4/8/8/3KP3/8/8/8 w - - 0 1"]\n\n1. e5 Ke6 *\n\n' + GAMES
    outputs = {tool("review", "-", "--nodes", 1000, "--to", form, "--threads", n, stdin=many).stdout for n in (1, 3)}
    assert len(outputs) == 1 and "e5 only draws" in one_line(*outputs)


def test_a_player_is_a_whole_name_in_any_case_and_with_either_colour():
    mine = blunders("--player", "pupil")
    assert [(each["game"], each["played"]) for each in mine] == [(1, "Nc3"), (2, "Nf6")]
    assert mine[0]["reason"].startswith("You had Nxh4")
    refused = tool("review", "-", "--player", "Pupi", "-o", "out.pgn", stdin=GAMES, status=2)
    assert re.search(r'no game has a player "Pupi"; the nearest names are "PUPIL", "Pupil" and', refused.stderr)
    assert not Path("out.pgn").exists()


def test_a_game_that_cannot_be_reviewed_is_named_and_the_rest_go_on():
    long = " ".join(["Nf3 Nf6 Ng1 Ng8"] * 501)
    games = (
        f'[Event "a"]\n\n1. e4 Ke4 *\n\n[Event "b"]\n\n1. {long} *\n\n[Event "c"]\n\n*\n\n[Event "d"]\n\n{SCHOLAR}\n'
    )
    done = tool("review", "-", *QUICK, "--to", "jsonl", stdin=games, status=1)
    assert {json.loads(line)["game"] for line in done.lines} == {4}
    assert "Ke4" in done.stderr and "game 2 is left out: the game has 2004 plies" in done.stderr
    assert "needs a game with its moves" in tool("review", "-", stdin=MATE_IN_ONE, status=1).stderr


def test_a_null_move_is_not_judged():
    assert "Qxf7#" in [each["refutation"] for each in records(stdin="1. e4 e5 2. Bc4 -- 3. Qh5 Nf6 4. Qxf7#")]


def test_another_engine_gives_the_same_reasons():
    assert [each["kind"] for each in blunders("--engine", f'"{KOROL[-1]}"')] == [each["kind"] for each in blunders()]


@pytest.mark.skipif(WINDOWS, reason="the other engine is a program of this system")
@pytest.mark.parametrize("fault, cause", [("sys.exit(3)", "go nodes"), ("print('bestmove', 'g8h6')", "no score")])
def test_an_engine_that_fails_costs_one_game(fault, cause):
    Path("engine.py").write_text(f"""
import subprocess, sys
korol = subprocess.Popen({KOROL!r}, stdin=subprocess.PIPE, text=True, bufsize=1)
for line in sys.stdin:
    if line.startswith("position"):
        position = line
    if line.startswith("go") and position.rstrip().endswith("b1c3"):
        {fault}
        sys.stdout.flush()
    else:
        korol.stdin.write(line)
""")
    engine = shlex.join([sys.executable, "engine.py"])
    done = tool("review", "-", *QUICK, "--to", "jsonl", "--threads", 1, "--engine", engine, stdin=GAMES, status=1)
    assert {json.loads(line)["game"] for line in done.lines} == {2}
    assert re.search(f":1: game 1 is left out: .*{cause}", done.stderr)


def test_names_and_comments_stay_text_in_the_report():
    name = "<script>alert('&')</script>"
    games = GAMES.replace("Coach", name).replace("[White", f'[Event "<b>{name}"]\n[White').replace("e5", "e5 {<i>}")
    tool("review", "-", *QUICK, "-o", "report.html", stdin=games)
    page = Path("report.html").read_text(encoding="utf-8")
    assert "<script" not in page and "<i>" not in page and name in html.unescape(page)
    anchors = set(re.findall(r'<(?:article|section class="game") id="(.*?)"', page))
    assert set(re.findall(r'<a href="#(.*?)"', page)) == anchors > {"game-1", "game-2", "game-2-5"}
    totals = one_line(re.sub("<.*?>", " ", page.split("<nav>")[0].split("<h3>Pupil</h3>")[1]))
    assert "2 games Blunder 2" in totals and "Allowed a mate 1" in totals and "Hanging piece 1" in totals


@pytest.mark.parametrize("name", ["m.csv", "m.jsonl", "m.epd", "m.kpos"])
def test_the_mistakes_are_exercises(name):
    tool("review", "-", *QUICK, "-o", name, stdin="1. e4 e5 2. Nf3 Qh4 3. Nc3 *")
    lines = transcript(f"quiz from {name}\nanswer Qh4\nanswer Nc6\nnext\nhint\nanswer d4\nanswer Nxh4\nscore\n")
    text = "\n".join(lines)
    assert "quiz topic mistakes ask better fen rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/" in text
    assert (
        "d8h4 puts the queen on an attacked square, and f3h4 takes it." in text and "The idea: hanging piece." in text
    )
    verdicts = [line.removeprefix("info string answer ") for line in lines if " answer " in line[:20]]
    assert verdicts[1:] == ["right", "wrong missed f3h4 extra d2d4", "right"] and lines[-1].endswith("0 of 2")


def test_homework_comes_in_every_form_and_reads_back():
    table = tool("review", "-", *QUICK, "--player", "pupil", "--to", "csv", stdin=GAMES.split("\n\n[")[0]).stdout
    for output in (["sheet.html"], ["page.html", "--interactive"], ["study.pgn"], ["table.csv"]):
        tool("lesson", "-", "-o", *output, stdin=table)
    for name in ("sheet.html", "page.html", "study.pgn"):
        assert "In the game, White played Nc3. Find a better move." in one_line(Path(name).read_text(encoding="utf-8"))
    for name in ("study.pgn", "table.csv"):
        again = tool("lesson", name)
        assert [(row["topic"], row["answer"]) for row in csv.DictReader(again.lines)] == [("mistakes", "f3h4")]
        assert again.stderr == ""


@pytest.mark.parametrize(
    "cells, cause",
    [
        ("h3,Ke3,", "in the field line, move 1"),
        ("h3,h3,", "starts with the move that was played"),
        (",Nc7+,", "field played"),
        ("h3,Ne7,", "Ne7, which is a blunder itself"),
    ],
)
def test_a_damaged_mistake_is_refused_with_its_cause(cells, cause):
    table = f"FEN,grade,played,line,refutation\n{FORK},blunder,{cells}\n"
    assert cause in tool("lesson", "-", stdin=table, status=1).stderr


def test_an_edited_record_cannot_make_a_false_reason():
    Path("m.csv").write_text(f"FEN,grade,kind,played,line,refutation\n{FORK},blunder,allows-mate,h3,Nc7+,Kd7\n")
    assert "info string | There is a better move than h2h3." in transcript("quiz from m.csv\nanswer h3\n")


def test_the_engine_reviews_its_game_and_keeps_it_through_a_retry():
    lines = results(IN_ENGINE + "ply 2\nreview black\nretry\nanswer Nf6\nanswer g6\ngame\nnext\n")
    assert re.fullmatch(r"review inaccuracies \d mistakes 0 blunders 1", lines[1])
    assert (
        lines[2]
        == "retry topic mistakes ask better fen r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"
    )
    assert lines[3].endswith("extra g8f6") and lines[4] == "answer right" and lines[5].endswith("g8f6 h5f7")
    stepped = closings(IN_ENGINE + "review\nply 5 explain\nmove a6\nply 5 explain\n")
    assert stepped[1]["result"]["moves"][-1]["ply"] == 5
    assert "Nf6?? Nf6 allows mate: Qxf7#." in " ".join(stepped[2]["sentences"])
    assert "allows" not in " ".join(stepped[4]["sentences"])


def test_a_retry_only_pauses_a_game_against_korol():
    answers = closings("position startpos moves e4 e5 Qh5 Nc6 Qxf7 Kxf7\nplay white\nretry\nply end\nmove d4\n")
    assert answers[-1]["result"]["reply"] is not None


def test_a_retry_of_one_side_keeps_the_review_of_both():
    before, _, _, after = results(IN_ENGINE + "review\nretry black\nretry\nreview\n")
    assert before == after


def test_a_review_needs_moves_and_a_retry_needs_mistakes():
    answers = closings("review\nretry\nmove e4\nretry\n")
    assert [each["error"]["cause"] for each in answers if not each["ok"]] == ["not-now", "not-now", "not-found"]


def test_a_review_outlasts_quit_and_can_be_stopped():
    assert results(IN_ENGINE + "review\nquit\n")[-1].endswith("blunders 1")
    with Engine() as engine:
        engine.send("position startpos moves " + "g1f3 g8f6 f3g1 f6g8 " * 400, "review", "stop")
        assert "stopped" in engine.until("info string ERROR review")[-1]


def test_a_long_review_shows_its_progress():
    *events, _ = json_lines("position startpos moves a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6\nreview\n")[1:]
    shares = [each["percent"] for each in events]
    assert {each["event"] for each in events} == {"reviewing"} and shares == sorted(shares) and shares[-1] <= 100


def test_hints_come_in_steps_and_each_warns_of_the_threat():
    def hints(fen):
        return [" ".join(each["sentences"]) for each in closings(f"position fen {fen}\nplay\n" + "hint\n" * 4)[2:]]

    idea, piece, move, again = hints(FORK)
    assert "fork" in idea and "d5" not in idea and "the knight on d5" in piece and "c7" not in piece
    assert move == again and move.startswith("The best move is Nc7+, which forks")
    for hint in hints("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"):
        assert hint.startswith("White threatens mate: Qxf7#.")
    assert hints(FORK.replace(" w ", " b "))[0].startswith("White threatens Nc7+, which forks")
    assert "Kd5" in hints("8/3k4/8/8/3KP3/8/8/8 w")[2]


@pytest.mark.parametrize("move, notes", [("e5", 1), ("Kd5", 0)])
def test_a_move_that_throws_an_ending_away_gets_a_word_at_once(move, notes):
    answer = closings(f"position fen 8/3k4/8/8/3KP3/8/8/8 w\nplay\nmove {move}\n")[-1]
    assert [note.startswith("e5 only draws") for note in answer["notes"]] == [True] * notes


def test_motifs_and_threats_have_marked_boards():
    motifs, threats = closings(f"position fen {FORK}\nmotifs explain\nturn black\nthreats explain\n")[1::2]
    assert motifs["result"]["motifs"] == [
        {"motif": "fork", "move": "d5c7", "ply": 0, "by": ["c7"], "targets": ["a8", "e8"]}
    ]
    assert {mark["square"]: mark["kind"] for mark in motifs["board"]["marks"]} == {
        "c7": "actor",
        "a8": "target",
        "e8": "target",
    }
    assert {mark["square"]: mark["kind"] for mark in threats["board"]["marks"]} == {"d5": "actor", "a8": "target"}
    assert results(f"position fen {FORK}\nmotifs 1.Nc7+ Kd7 2. Nxa8\nmotifs h3\n") == ["motifs fork", "motifs none"]
    assert "move 2 of the list" in results(f"position fen {FORK}\nmotifs Nc7+ Nc7\n")[0]


def test_the_query_wants_one_clearly_best_move_with_the_motif():
    two_forks = "r3k3/7p/8/1N1N4/8/8/7P/4K3 w - - 0 1"
    positions = f"{FORK}\n{two_forks}\n{MATE_IN_ONE}\n"
    assert tool("find", "-", "--motif", "fork", "--to", "fen", stdin=positions).lines == [FORK]
    assert tool("find", "-", "--motif", "pin,mate", "--to", "fen", stdin=positions).lines == [MATE_IN_ONE]
    assert "is no motif" in tool("find", "-", "--motif", "spoon", stdin=positions, status=2).stderr
    drawn = tool("random", "--motif", "fork", "--count", 2, "--seed", 1).stdout
    assert tool("find", "-", "--motif", "fork", "--to", "fen", stdin=drawn).stdout == drawn
