"""The quiz over a pipe, and korol-tool lesson."""

import csv
import json
import re
from pathlib import Path

import pytest

from harness import IN_CHECK, MATE_IN_ONE, ROOT, START, results, tool, transcript

FIXTURES = ROOT / "tests/fixtures"
TOPICS = (
    "king-steps attacks attacked-squares protected kings-apart through-king out-of-check mate-or-stalemate castling "
    "mate-in-one free-piece stop-the-mate queen-mate rook-mate back-rank fork pin skewer discovered-attack mate-in-two "
    "king-and-pawn opposition promote hold-the-draw queen-v-pawn lucena philidor"
)
GAME = """[Event "Club {night}"]
[Date "2020.01.02"]
[White "Pupil"]
[Black "Coach"]

1. e4 e5 2. f4 exf4 3. Bc4 Qh4+ 4. Kf1 Bc5 5. Nc3 Qf2# 0-1
"""


@pytest.fixture(autouse=True)
def files(in_an_empty_folder):
    Path("game.pgn").write_text(GAME)
    Path("one.csv").write_text(f"FEN,topic\n{IN_CHECK},attacked-squares\n{MATE_IN_ONE},mate-in-one\n")


def rows_of(*arguments, **options):
    return list(csv.DictReader(tool("lesson", *arguments, **options).lines))


def test_a_quiz_counts_first_answers_that_can_be_read():
    lines = results(
        "quiz from one.csv\nanswer z9\nscore\nhint\nanswer d1\nanswer d1 d2 f2\nnext\nanswer Re8\nscore\nnext\n"
    )
    assert [line.split(":")[0] for line in lines] == [
        f"quiz topic attacked-squares ask kingmoves fen {IN_CHECK}",
        "ERROR answer",
        "score 0 of 0",
        "hint ok",
        "answer wrong missed d2 f2 extra none",
        "answer right",
        f"next topic mate-in-one ask mate fen {MATE_IN_ONE}",
        "answer right",
        "score 1 of 2",
        "ERROR next",
    ]


def test_a_question_lapses_with_its_position_and_comes_back_still_answered():
    *_, lapsed, _, right, score = results(
        "quiz from one.csv\nanswer d1\nmirror\nanswer d1\nundo\nanswer d1 d2 f2\nscore\n"
    )
    assert "no question is open" in lapsed and (right, score) == ("answer right", "score 0 of 1")


def test_a_capture_by_its_files_is_an_answer():
    Path("check.csv").write_text("FEN,topic\n6k1/8/8/8/8/5n2/3PPP2/3QKB2 w,out-of-check\n")
    assert results("quiz out-of-check from check.csv\nanswer ef\n")[-1] == "answer right"


def test_the_json_forms():
    lines = results("topics json\nquiz from one.csv json\nanswer d1 e2 json\nscore json\n")
    assert [json.loads(line.split(" ", 1)[1]) for line in lines] == [
        {"topics": TOPICS.split()},
        {"topic": "attacked-squares", "ask": "kingmoves", "fen": IN_CHECK},
        {"right": False, "missed": ["d2", "f2"], "extra": ["e2"]},
        {"right": 0, "asked": 1},
    ]


def test_a_seed_gives_the_same_exercise_in_both_programs():
    [row] = rows_of("--topic", "through-king", "--seed", 5, "--count", 1, "--turn", "black", "--men", 9)
    asked, right = results(f"quiz through-king seed 5 turn black men 9\nanswer {row['answer']}\n")
    assert asked.endswith(row["FEN"]) and " b " in row["FEN"] and right == "answer right"


@pytest.mark.parametrize(
    "command, cause",
    [
        ("quiz protectd", "did you mean protected?"),
        ("quiz out-of-check status normal", "can meet the query"),
        ("quiz king-and-pawn men 9", "can meet the query"),
        ("quiz king-and-pawn from game.pgn", "found 0"),
        ("quiz mate 3", "no topic asks for so long a mate"),
        ("quiz from absent.pgn", "absent.pgn"),
        ("answer e4", "no question"),
        ("hint", "no question"),
        ("next", "nothing comes next"),
        ("previous", "no file"),
        ("e4", "write move e4"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(command, cause):
    error, fen = results(f"{command}\nfen\n")
    assert error.startswith("ERROR") and cause in error and fen == f"fen {START}"


@pytest.mark.parametrize(
    "query, topic",
    [
        ("mate 1-2", "mate-in-one"),
        ("mate 2", "mate-in-two"),
        ("motif fork", "fork"),
        ("material KRvK", "rook-mate"),
        ("material KPvK", "king-and-pawn"),
        ("with block", "out-of-check"),
        ("with castling", "castling"),
        ("status stalemate", "mate-or-stalemate"),
        ("mate 1 from game.pgn", "mate-in-one"),
    ],
)
def test_a_quiz_without_a_topic_takes_one_that_suits_its_query(query, topic):
    assert {line.split()[2] for line in results("".join(f"quiz seed {seed} {query}\n" for seed in range(4)))} == {topic}


@pytest.mark.parametrize("query", ["", "status normal", "material KRPvKR", "outcome win"])
def test_a_mixed_quiz_keeps_to_single_moves_for_a_newcomer(query):
    assert not {"line", "play"} & {line.split()[4] for line in results(f"quiz seed 1 {query}\n" + 8 * "next\n")}


def test_a_rook_ending_is_no_lesson_in_castling():
    lines = results("quiz seed 1 material KRvKN\n" + 20 * "next\n")
    assert all(" topic " in line and "castling" not in line for line in lines)


def test_a_file_is_browsed_past_a_bad_record():
    Path("three.fen").write_text(f"{IN_CHECK}\n8/8/8/8/8/8/8/9 w - - 0 1\n{MATE_IN_ONE}\n")
    lines = results("load three.fen\nprevious\nnext\nnext\nnext\nprevious\nprevious\n")
    assert [line.split(" ", 2)[2] if "ERROR" not in line else None for line in lines] == [
        *(IN_CHECK, None, None, MATE_IN_ONE, None, None, IN_CHECK)
    ]


def test_a_rating_out_of_range_leaves_the_game_and_its_rating():
    refusal = 'ERROR play: elo must be a whole number from 400 to 2850, not "{}"'
    lines = results("play elo 1200\nmove e4\nplay elo 399\nplay elo 2851\nplay elo abc\nplay\nsave game.pgn\n")
    assert lines[2:5] == [refusal.format(rating) for rating in (399, 2851, "abc")]
    assert '[BlackElo "1200"]' in Path("game.pgn").read_text() and "1. e4 " in Path("game.pgn").read_text()


def test_a_rating_outlasts_undo_and_its_game():
    lines = results("fen\nplay elo 800\nmove e4\nplay elo 1500\nundo\nfen\nreset\nplay\nmove d4\nsave game.pgn\n")
    assert lines[5] == lines[0]
    assert '[BlackElo "1500"]' in Path("game.pgn").read_text()


def test_a_game_is_added_to_its_file():
    lines = results(f"position fen {MATE_IN_ONE}\nplay\nmove Re8\nmove Kh8\nsave game.pgn\nreset\nsave game.epd\n")
    assert "the game is over" in lines[2] and "only to .kpos" in lines[-1]
    text = Path("game.pgn").read_text()
    assert text.startswith(GAME) and '[Black "Korol"]' in text and text.endswith("1. Re8# 1-0\n\n")


@pytest.mark.parametrize("end", ['[White "A"]', '[Event "A"]\n', '[White "A"]\n{unplayed}\n', f'[FEN "{IN_CHECK}"]\n'])
def test_a_saved_game_does_not_run_on_from_tags_without_moves(end):
    Path("a.pgn").write_text(f"{GAME}\n{end}")
    assert "ERROR" not in results(f"position fen {MATE_IN_ONE}\nplay\nmove Re8\nsave a.pgn\n")[-1]
    done = tool("convert", "a.pgn", "--select", "game", "--to", "csv")
    assert [row["moves"][:4] for row in csv.DictReader(done.lines)] == ["e2e4", "", "e1e8"] and ":1" not in done.stderr


@pytest.mark.parametrize("start, move", [(START, "e4"), (MATE_IN_ONE, "Re7")])
def test_a_position_that_is_saved_in_a_game_keeps_the_game(start, move):
    *_, saved, _, _, loaded = results(
        f"position fen {start}\nplay\nmove {move}\nsave mine\nsave a.pgn\nreset\nload mine\n"
    )
    assert saved.split(" ", 1)[1] == loaded.split(" ", 1)[1]
    assert tool("load", "mine", "--select", "all").lines == tool("load", "a.pgn", "--select", "all").lines


def test_exercises_from_games_name_their_source_and_say_if_they_are_too_few():
    done = tool("lesson", "game.pgn", "--topic", "out-of-check,mate-in-one", "--count", 4, "--seed", 1, "-o", "a.html")
    assert done.stderr.count("found 1 fitting position") == 2
    assert "Move 4 of Pupil - Coach, Club {night}, 2020." in Path("a.html").read_text()
    done = tool("lesson", "game.pgn", "--topic", "king-and-pawn", "--seed", 1, "-o", "b.html", status=1)
    assert "found 0" in done.stderr and not Path("b.html").exists()


def test_the_key_is_apart_and_the_sheet_gives_nothing_away():
    tool("lesson", "one.csv", "--per-page", 2, "--title", "<i>", "-o", "sheet.html", "--key", "key.html")
    sheet, key = Path("sheet.html").read_text(), Path("key.html").read_text()
    assert "Name:" in sheet and sheet.count("White to move") == 4 and "<i>" not in sheet
    assert not re.search(r"Answer|Re8|d1|#mark-[2-9]|rotate", sheet)
    assert "Answer: d1, d2 and f2." in key and "Answer: Re8#." in key


@pytest.mark.parametrize("form", ["csv", "epd", "kpos", "jsonl", "pgn"])
def test_a_lesson_is_read_back(form):
    call = ["--topic", "attacks,out-of-check", "--count", 3, "--seed", 1]
    tool("lesson", *call, "-o", f"lesson.{form}")
    done = tool("lesson", f"lesson.{form}")
    assert done.stderr == "" and [line.split(",")[:4] for line in done.lines] == [
        line.split(",") for line in tool("lesson", *call).lines
    ]


@pytest.mark.parametrize("name, columns", [("lesson-1.0.csv", None), ("study-1.0.pgn", 4)])
def test_a_released_lesson_opens_whole(name, columns):
    released = (FIXTURES / "lesson-1.0.csv").read_text().splitlines()
    done = tool("lesson", "-", stdin=(FIXTURES / name).read_bytes())
    assert [row[:columns] for row in csv.reader(done.lines)] == [row[:columns] for row in csv.reader(released)]
    assert done.stderr == ""


def test_an_exercise_keeps_its_position_beside_the_game_that_led_there():
    fen = "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2"
    (row,) = rows_of("-", stdin=f"FEN,topic,pgn\n{fen},mate-in-one,1. f3 e5 2. g4\n")
    assert (row["FEN"], row["answer"]) == (fen, "d8h4")


def test_a_coach_s_edits_are_heeded_and_a_stale_answer_is_not():
    Path("edited.csv").write_text(
        "FEN;Topic;Question;Answer;Note\n"
        f"{MATE_IN_ONE};mate-in-one;Can you finish him?;e1e7;Back rank\n"
        f"{IN_CHECK};;attacks:d2;;\n"
        f"{IN_CHECK};mate-in-one;;;\n"
        f"{IN_CHECK};mate-in-one;evasions;;\n"
    )
    done = tool("lesson", "edited.csv", "--to", "jsonl", status=1)
    first, second, third = map(json.loads, done.lines)
    assert third["topic"] == "out-of-check" and "mate-in-one does not ask evasions" in done.stderr
    assert (first["answer"], first["prompt"], first["Note"]) == ("e1e8", "Can you finish him?", "Back rank")
    assert (second["topic"], second["answer"]) == ("attacks", "b1 b3 c4 e4 f1 f3")
    assert (
        ":2: " in done.stderr
        and "does not fit" in done.stderr
        and "e1e8" not in done.stderr
        and ":4: the question mate has no" in done.stderr
    )


@pytest.mark.parametrize("field", ["title", "prompt", "note", "White", "topic"])
def test_text_in_a_code_page_is_never_shown_as_escapes(field):
    cells = {"FEN": MATE_IN_ONE, "topic": "mate-in-one", field: "Мат"}
    Path("excel.csv").write_bytes(f"{';'.join(cells)}\n{';'.join(cells.values())}\n".encode("cp1251"))
    for call in ("lesson --to pgn", "lesson --interactive -o a.html", "lesson -o a.html", "show"):
        done = tool(*call.split(), "excel.csv", status=1)
        assert "excel.csv:2: " in done.stderr and "--encoding" in done.stderr and "\\x" not in done.stdout + done.stderr
    said = "".join(transcript("quiz from excel.csv explain\nload excel.csv\n"))
    assert "--encoding" in said and "\\x" not in said
    assert field == "topic" or "Мат" in tool("lesson", "excel.csv", "--encoding", "cp1251", "--to", "pgn").stdout


def test_a_row_without_a_topic_is_refused_by_its_line_even_if_it_is_the_first():
    done = tool("lesson", "-", stdin=f"FEN,topic\n{IN_CHECK},\n{MATE_IN_ONE},mate-in-one\n", status=1)
    assert done.stderr.startswith("stdin:2: ") and len(done.lines) == 2


def test_a_caption_names_a_player_whose_opponent_is_unknown():
    game = GAME.replace("Coach", "?")
    assert "Pupil - ?, Club" in tool("lesson", "-", "--topic", "mate-in-one", "--to", "pgn", stdin=game).stdout
    assert "Pupil - ?" in tool("draw", "-", stdin=game).stdout


def test_a_study_keeps_its_answer_behind_a_move_and_its_comments_whole():
    text = tool("lesson", "game.pgn", "--topic", "mate-in-one", "--count", 1, "--seed", 1, "--to", "pgn").stdout
    before, after = text.split("\n\n")[1].split("Qf2#", 1)
    assert "Club (night)" in before and "Qf2" not in before and "[%cal Gh4f2]" in after


def test_a_study_ends_on_a_reply_and_says_how_to_import_it():
    done = tool("lesson", "-", "--to", "pgn", stdin=f"FEN,topic\n{IN_CHECK},protected\n")
    assert [fen.split()[1] for fen in tool("load", "-", "--select", "all", stdin=done.stdout).lines] == ["w", "b", "w"]
    assert '"Hide next moves"' in done.stderr


@pytest.mark.parametrize(
    "call, cause",
    [
        ("-o a.html", "needs --topic"),
        ("game.pgn -o a.html", "the topics are"),
        ("--topic mate -o a.html", "mate-in-one"),
        ("--topic castling -o a.pdf", "a browser prints"),
        ("--topic castling --count 1001 -o a.html", "from 1 to 1000"),
        ("--topic castling --per-page 5 -o a.html", "2, 4, 6 or 12"),
        ("--topic castling --key a.html -o a.html", "the same file"),
        ("--topic castling --key k.html -o a.csv", "only for a sheet"),
        ("--topic castling --interactive --key k.html -o a.html", "does not go with"),
        ("--topic castling --interactive -o a.pgn", "OUT.html"),
        ("--topic castling --status stalemate --material KQvK -o a.html", "can meet the query"),
        ("game.pgn --topic out-of-check --count 1 --seed 1 -o game.pgn --force", "was left alone"),
    ],
)
def test_a_wrong_call_writes_nothing(call, cause):
    assert cause in tool("lesson", *call.split(), status=2).stderr
    assert (
        sorted(path.name for path in Path().iterdir()) == ["game.pgn", "one.csv"]
        and Path("game.pgn").read_text() == GAME
    )
