"""korol-tool's commands."""

import json
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest

from harness import IN_CHECK, MATE_IN_ONE, START, best_moves, results, tool, transcript

MIXED = f"{START}\nnonsense\n8/8/8/8/8/8/8/K7 w - - 0 1\n{IN_CHECK}\n"


def test_save_load_and_convert_with_cyrillic_names():
    tool("save", "урок.kpos", "--fen", IN_CHECK, "--title", "Шах", "--note", "a\nb")
    tool("save", "урок.kpos", "--fen", "-", stdin=START + "\r\n")
    assert tool("load", "урок.kpos").lines == [IN_CHECK, START]
    assert tool("load", "урок.kpos", "--index", 2, "--uci", "--then", "go").lines == [f"position fen {START}", "go"]
    assert "holds 2" in tool("load", "урок.kpos", "--index", 3, status=2).stderr
    tool("convert", "урок.kpos", "-o", "вывод.jsonl")
    assert json.loads(Path("вывод.jsonl").read_text().split("\n")[0]) == {
        "fen": IN_CHECK,
        "title": "Шах",
        "note": "a\nb",
    }
    assert "title: Шах" in tool("show", "урок.kpos").lines


def test_a_bad_record_is_reported_and_the_rest_go_on():
    done = tool("convert", "-", stdin=MIXED, status=1)
    assert len(done.lines) == 3
    assert (
        done.stderr.startswith('stdin:2: "nonsense"')
        and "stdin:3: warning: the position is not playable" in done.stderr
    )


@pytest.mark.parametrize("text", [MIXED, "4k3/8/8/8/8/8/8/4K3\n"])
def test_strict_writes_no_file(tmp_path, text):
    tool("convert", "-", "--strict", "-o", "out.fen", stdin=text, status=1)
    assert not list(tmp_path.iterdir())


def test_folders_unique_and_source():
    Path("set").mkdir()
    Path("set/b.fen").write_text(f"{START[:-3]}5 9\n{IN_CHECK}\n")
    Path("set/a.pgn").write_text('[Event "x"]\n*\n')
    Path("set/notes.doc").write_text("not chess")
    rows = [json.loads(line) for line in tool("convert", "set", "--unique", "--source", "--to", "jsonl").lines]
    assert [(row["fen"], row["source"][4:]) for row in rows] == [(START, "a.pgn:1"), (IN_CHECK, "b.fen:2")]


def test_an_idle_en_passant_square_is_kept_on_request():
    assert " b KQkq - " in tool("convert", "-", stdin="1. e4").stdout
    assert " b KQkq e3 " in tool("convert", "-", "--keep-en-passant", stdin="1. e4").stdout


def test_dropped_fields_get_one_warning():
    warning = tool("convert", "-", stdin=f'{START} id "a"; bm e4;\n' * 3).stderr
    assert warning == "korol-tool: warning: the output format cannot hold everything: dropped id and bm\n"


def test_only_the_first_few_messages_of_a_kind_are_shown():
    text = f"{START}\n" + "nonsense\n" * 500 + "8/8/8/8/8/8/8 w\n"
    *first, count, last = tool("convert", "-", stdin=text, status=1).stderr.splitlines()
    assert len(first) == 11 and "7 ranks" in first[-1] and "489 more" in count and last.startswith("stdin:501:")
    assert tool("convert", "-", "--all-messages", stdin=text, status=1).stderr.count("\n") == 501


def test_a_csv_for_excel_has_a_byte_order_mark():
    marked = tool("convert", "-", "--to", "csv", "--bom", stdin=f'{START} id "Шах";').stdout
    assert marked == f"\ufeffFEN,id\n{START},Шах\n" and tool("load", "-", stdin=marked).lines == [START]


def test_a_file_is_sorted_out_in_place():
    """Windows renames over no file that is open."""
    Path("a.fen").write_text(f"{START}\n" * 2)
    tool("convert", "a.fen", "-o", "a.fen", "--force", "--unique")
    assert Path("a.fen").read_text() == f"{START}\n"
    assert "left alone" in tool("summary", "./a.fen", "-o", "a.fen", "--force", status=2).stderr


def test_other_encodings_matter_only_when_the_text_is_written():
    game = '[White "Учень"]\n1. d4 *'.encode("cp1251")
    assert len(tool("convert", "-", stdin=game).lines) == 1
    assert "--encoding" in tool("convert", "-", "--to", "kpos", stdin=game, status=1).stderr
    assert "White: Учень" in tool("convert", "-", "--to", "kpos", "--encoding", "cp1251", stdin=game).lines
    assert "White: Учень" in tool("convert", "-", "--to", "kpos", stdin=game.decode("cp1251").encode("utf-16")).lines


@pytest.mark.parametrize(
    "options, words",
    [
        ("kingmoves --side black --json", "kingmoves black json"),
        ("attacks --of e1", "attacks from e1"),
        ("attacks --on e2", "attacks to e2"),
        ("moves --of e1", "moves e1"),
        ("summary", "summary"),
        ("validate --proof --effort 50", "validate proof effort 50"),
    ],
)
def test_a_bulk_line_is_the_engines_result(options, words):
    lines = tool(*options.split(), "-", stdin=f"{START}\nnonsense\n{IN_CHECK}\n", status=1).lines
    expected = results(f"{words}\nposition fen {IN_CHECK}\n{words}\n")
    assert [lines[0], lines[2]] == [line.split(" ", 1)[1] for line in expected] and lines[1].startswith("ERROR ")


def test_threads_and_chunks_never_change_the_output():
    whole = tool("random", "--seed", 3, "--count", 40, "--proof", "--threads", 1).stdout
    assert whole == "".join(
        tool("random", "--seed", 3, "--start", at, "--count", 20, "--proof", "--threads", 3).stdout for at in (0, 20)
    )
    assert results("random seed 3\n") == ["random seed 3 fen " + whole.split("\t")[0]]
    fens = tool("random", "--seed", 3, "--count", 4000, "--quick").stdout
    assert (
        tool("moves", "-", "--threads", 1, stdin=fens).stdout == tool("moves", "-", "--threads", 5, stdin=fens).stdout
    )


def test_an_archive_that_the_build_cannot_open_gets_the_command_that_does():
    assert "7z e -so FILE | korol-tool" in tool("load", "-", stdin=b"7z\xbc\xaf", status=1).stderr


def test_a_fresh_seed_is_told():
    done = tool("random")
    assert tool("random", "--seed", done.stderr.split()[-1]).stdout == done.stdout


def test_a_proof_is_written_as_a_game():
    game = tool("validate", "-", "--proof", "--to", "pgn", stdin=IN_CHECK).stdout
    assert "1. " in game and tool("convert", "-", stdin=game).stdout.split()[:4] == IN_CHECK.split()[:4]


def test_a_diagram_escapes_its_title():
    title = "<script>\"&'\x01"
    svg = tool("draw", "-", "--overlay", "kingmoves", "--title", title, stdin=IN_CHECK).stdout
    picture = ElementTree.fromstring(svg)
    assert picture[0].text == "<script>\"&'\\x01"
    assert (svg.count('"#mark-2"'), svg.count('"#mark-3"'), svg.count('"#mark-4"')) == (2, 1, 3)


def test_a_sheet_has_six_diagrams_a_page_and_then_the_answers():
    tool("draw", "-", "-o", "sheet.html", stdin=f'{IN_CHECK} id "<b>x";\n' * 7)
    questions, answers = Path("sheet.html").read_text().split("<h1>Answers")
    assert questions.count('class="page"') == 2 and questions.count("<figure>") == 7 and "#mark" not in questions
    assert answers.count("Kd1, Kf2 and Kxd2") == 7 and "<b>x" not in questions + answers


def test_the_engine_plays_from_a_book_that_the_tool_made():
    tool("book", "-", "-o", "mine.bin", stdin="1. a3 h6 2. b3 *")
    options = "setoption name OwnBook value true\nsetoption name BookFile value mine.bin\n"
    assert best_moves(transcript(options + "position startpos moves a2a3\ngo depth 9\n")) == ["h7h6"]


def test_a_count_past_64_bits_is_an_error():
    kings = "k7/8/8/8/8/8/8/K7 w"
    assert "25 plies is past the limit" in tool("perft", "--fen", kings, "--depth", 26, "--hash", 16, status=1).stdout
    (error,) = results(f"setoption name Perft Hash value 16\nposition fen {kings}\ngo perft 25\n")
    assert error.startswith("ERROR go: the count of 25 plies")


def test_perft_counts_and_checks():
    assert "D1 is given as 21" in tool("perft", "--fen", f"{START};D1 21", "--stats", "--depth", 1, status=1).stdout
    assert tool("perft", "-", "--depth", 2, stdin=START).lines == [f"{START} ;D1 20 ;D2 400"]
    assert "D2 is given as 401, but the count is 400" in tool("perft", "-", stdin=f"{START} ;D2 401", status=1).stdout


@pytest.mark.parametrize(
    "call",
    [
        *(
            "",
            "conver",
            "convert",
            "convert absent.fen",
            "convert - --to doc",
            "convert - -o x.doc",
            "convert - --nope",
        ),
        *("convert - --encoding nope", "convert - --select some", "kingmoves - --side red", "kingmoves - --threads 0"),
        *("random --count -1", "random --men 2 --status mate --seed 1", "save a.kpos", "draw - -o a.png", "book -"),
    ],
)
def test_a_wrong_call_has_status_2_and_one_message(call):
    done = tool(*call.split(), stdin=MATE_IN_ONE, status=2)
    assert done.stderr.startswith("korol-tool: ") and done.stderr.count("\n") == 1 and not done.stdout
