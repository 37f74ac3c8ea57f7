"""Ukrainian over a pipe and in the tool, and other countries' piece letters."""

import csv
import io
import json
import subprocess
from pathlib import Path

import pytest

from harness import IN_CHECK, KOROL, MATE_IN_ONE, results, tool, transcript

UKRAINIAN = "setoption name Language value uk\n"
ASK = f"position fen {IN_CHECK}\nkingmoves explain\n"
ITALIAN = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4"


def test_the_flag_and_the_option_choose_the_language():
    lines = transcript(ASK, "--lang", "uk")
    assert "info string | e2: ні, тура на e8 атакує це поле." in lines
    assert lines == transcript(UKRAINIAN + ASK)
    assert transcript("setoption name Language value EN\n" + ASK, "--lang", "uk") == transcript(ASK)
    assert "option name Language type combo default en var en var uk" in transcript("uci\n")


def test_a_pipe_does_not_follow_the_locale(monkeypatch):
    english = transcript(ASK), tool("kingmoves", "--fen", IN_CHECK, "--explain").stdout
    monkeypatch.setenv("LANGUAGE", "uk")
    monkeypatch.setenv("LC_MESSAGES", "uk_UA.UTF-8")
    assert (transcript(ASK), tool("kingmoves", "--fen", IN_CHECK, "--explain").stdout) == english


def test_an_unknown_language_is_refused_with_the_known_ones():
    done = subprocess.run([*KOROL, "--lang", "tlh"], capture_output=True, text=True)
    assert done.returncode == 2 and "en or uk" in done.stderr
    assert "en or uk" in tool("moves", "--fen", IN_CHECK, "--lang", "tlh", status=2).stderr
    assert "en або uk" in results(UKRAINIAN + "setoption name Language value tlh\n")[0]
    assert "de, fr" in tool("convert", "-", "--letters", "tlh", status=2).stderr


def test_results_and_json_are_the_same_in_every_language():
    commands = "position fen 4k3/8/8/8/8/P7/PP6/4K3 w\nvalidate json\n" + ASK + "attacks json\nsummary explain\n"
    assert results(UKRAINIAN + commands) == results(commands)
    bulk = f"{IN_CHECK}\n8/8/8/8/8/8/8/8 w\n"
    assert tool("--lang", "uk", "moves", "-", stdin=bulk, status=1).stdout == (
        tool("moves", "-", stdin=bulk, status=1).stdout
    )


def test_men_are_put_in_either_alphabet():
    for men in ("Крe1 Тh1 крg8 тe8 кd2", "Кре1 Rh1 kg8 те8 nd2", "Білі: Крe1, Тh1; чорні: Крg8, Тe8, Кd2"):
        assert results(f"{UKRAINIAN}clear\nput {men}\ncastling K\n")[-1] == f"castling fen {IN_CHECK}"
    assert results("clear\nput Kе1 с2 kа8\n")[-1] == "put fen k7/8/8/8/8/8/2P5/4K3 w - - 0 1"
    assert "Latin K or N" in results("put Кe4\n")[0]


@pytest.mark.parametrize(
    ("fen", "topic", "answer"),
    [
        ("7k/5Q2/6K1/8/8/8/8/8 b", "mate-or-stalemate", "Пат"),
        ("7k/6Q1/6K1/8/8/8/8/8 b", "mate-or-stalemate", "це мат!"),
        ("7k/6Q1/6K1/8/8/8/8/8 b", "mate-or-stalemate", "mate"),
        (IN_CHECK, "mate-or-stalemate", "шах"),
        (IN_CHECK, "attacked-squares", "d1, d2 і f2"),
        (IN_CHECK, "out-of-check", "Крd1 Кр:d2 Kf2"),
        (IN_CHECK, "castling", "жодної"),
        ("4k3/8/8/8/8/8/8/R3K2R w KQ", "castling", "коротка і довга"),
        (MATE_IN_ONE, "mate-in-one", "Те8х"),
    ],
)
def test_answers_are_given_in_ukrainian(fen, topic, answer):
    Path("one.csv").write_text(f"FEN,topic\n{fen},{topic}\n")
    assert results(f"{UKRAINIAN}quiz from one.csv\nanswer {answer}\n")[-1] == "answer right"


def test_a_lesson_speaks_the_language_but_its_table_and_its_moves_do_not():
    call = ["lesson", "--topic", "mate-in-one", "--count", 1, "--seed", 1, "--lang", "uk"]
    for options in (["-o", "sheet.html"], ["--interactive", "-o", "page.html"]):
        tool(*call, *options)
        page = Path(options[-1]).read_text("utf-8")
        assert '<html lang="uk">' in page and "Мат в один хід" in page
    tool(*call, "-o", "study.pgn")
    assert "поставити мат" in Path("study.pgn").read_text("utf-8")
    assert tool(*call).stdout == tool(*call[:-2]).stdout
    assert tool("lesson", "study.pgn").lines[1].startswith(tool(*call).lines[1])


@pytest.mark.parametrize(
    ("letters", "game"),
    [
        ("uk", "1. е4 е5 2. Кf3 Кс6 3. Сс4 Сс5"),
        ("de", "1. e4 e5 2. Sf3 Sc6 3. Lc4 Lc5"),
        ("cs", "1. e4 e5 2. Jf3 Jc6 3. Sc4 Sc5"),
    ],
)
def test_every_reader_of_games_takes_letters(letters, game):
    table = f"name,pgn\nItalian,{game}\n"
    for text in (game + " *", table, json.dumps({"moves": game})):
        assert tool("load", "-", "--letters", letters, stdin=text).lines == [ITALIAN]
        assert f"--letters {letters}" in tool("load", "-", stdin=text, status=1).stderr
    written = tool("convert", "-", "--letters", letters, "--select", "game", stdin=game + " *").stdout
    assert "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 *" in written
    assert "6 moves" in tool("book", "-", "--letters", letters, "-o", "book.bin", stdin=game + " 1/2-1/2").stderr


def test_a_suite_and_a_lesson_take_letters():
    assert (
        "solved 1 of 1" in tool("analyse", "-", "--depth", 2, "--letters", "de", stdin=f"{MATE_IN_ONE} bm Te8;").stderr
    )
    done = tool("lesson", "-", "--letters", "pl", stdin=f"FEN,question,answer\n{MATE_IN_ONE},mate,We8#\n")
    assert done.stderr == "" and next(csv.DictReader(io.StringIO(done.stdout)))["answer"] == "e1e8"


def test_an_old_russian_file_is_read_with_its_encoding():
    game = "1. е4 d5 2. е:d5 Ф:d5 3. Кс3 *".encode("cp1251")
    done = tool("load", "-", "--letters", "ru", "--encoding", "cp1251", stdin=game)
    assert done.lines == ["rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR b KQkq - 1 3"]
    assert "--encoding" in tool("load", "-", "--letters", "ru", stdin=game, status=1).stderr
