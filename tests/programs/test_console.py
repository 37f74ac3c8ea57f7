"""The console, through a pseudo-terminal."""

import json
import os
import re

import pytest

from harness import IN_CHECK, KOROL, ROOT, TOOL, results
from terminal import Terminal


def fits_the_screen(screen):
    lines = re.sub(r"\x1b\[[0-9;]*m", "", screen).split("\n")
    return len(lines) <= 24 and max(map(len, lines)) < 80


@pytest.fixture
def console():
    terminal = Terminal()
    terminal.menu = terminal.prompt()
    yield terminal
    os.close(terminal.fd)


def test_a_newcomer_sets_up_errs_saves_and_comes_back(console):
    assert fits_the_screen(console.menu)
    assert all(word in console.menu for word in ("authors", "random", "put", "load", "reset", "kingmoves", "quit"))
    assert "White has no king" in console.enter("clear")
    console.enter("put Ke1 Ra1 ke8 nd2")
    assert "not playable" in console.enter("put Qe4")
    console.enter("undo")
    screen = console.enter("kingmoves")
    assert "f1: no, the knight on d2 attacks it." in screen and "Kxd2" in screen and "[♔]" in screen
    assert "info string" not in screen and fits_the_screen(screen)
    assert "Saved as position 1" in console.enter("save lesson.kpos title Конь")
    console.press("quit\r")
    assert console.status() == 0

    again = Terminal()
    again.prompt()
    screen = again.enter("load lesson.kpos")
    assert "4k3/8/8/8/8/8/3n4/R3K3 w" in screen and "Конь" in screen
    again.press("\x04")
    assert again.status() == 0


def test_help_and_legend_fit_the_screen(console):
    for command in ("help", "help random", "help go", "legend", "about", "summary"):
        assert fits_the_screen(console.enter(command)), command


@pytest.mark.parametrize(
    ("flags", "locale", "word"),
    [
        ([], {"LC_MESSAGES": "uk_UA.UTF-8"}, "Куди"),
        ([], {"LANG": "uk_UA.UTF-8"}, "Куди"),
        ([], {"LANG": "uk_UA.UTF-8", "LC_ALL": "C.UTF-8"}, "Where"),
        ([], {"LANG": "is_IS.UTF-8"}, "Where"),
        (["--lang", "uk"], {}, "Куди"),
        (["--lang", "en"], {"LANG": "uk_UA.UTF-8"}, "Where"),
    ],
)
def test_the_console_follows_the_locale(flags, locale, word):
    terminal = Terminal([*KOROL, *flags], **locale)
    assert word in terminal.prompt()
    terminal.press("uci\r")
    terminal.until("uciok")
    terminal.press("move e5\r")
    assert ("неможливий" if flags == ["--lang", "uk"] else "illegal") in terminal.until(" e2 ")
    os.close(terminal.fd)


def test_a_ukrainian_learns_and_plays():
    terminal = Terminal([*KOROL, "--lang", "uk"])
    assert fits_the_screen(terminal.prompt())
    for command in ("help", "help random", "help put", "help go", "legend", "about", "summary", "learn"):
        assert fits_the_screen(terminal.enter(command)), command
    terminal.enter("clear")
    terminal.enter("put Крe1 Тa1 крe8 кd2")
    screen = terminal.enter("kingmoves")
    assert "f1: ні, кінь на d2 атакує це поле." in screen and "Крxd2" in screen and fits_the_screen(screen)
    assert "3K4/R7" in terminal.enter("Крхd2")
    assert "Тa" in terminal.enter("moves a1")
    terminal.enter("quiz mate-or-stalemate seed 1 status stalemate")
    assert "Правильно!" in terminal.enter("пат")
    terminal.enter("reset")
    terminal.enter("play")
    assert "Korol зіграв" in terminal.enter("Кf3")
    os.close(terminal.fd)


def test_completion_history_and_typos(console):
    assert "The king cannot move" in console.enter("kingm\t")
    assert "The king cannot move" in console.enter("\x1b[A")
    assert "did you mean attacks?" in console.enter("atacks")


@pytest.mark.parametrize("keys", ["load m\t\t", 'load "my l\t\t', "load ~/m\t\t"])
def test_completion_quotes_a_name_with_blanks(tmp_path, keys):
    (tmp_path / "my lessons").mkdir()
    (tmp_path / "my lessons/перший урок.fen").write_text(IN_CHECK)
    terminal = Terminal(HOME=str(tmp_path))
    terminal.prompt()
    assert IN_CHECK in terminal.enter(keys)


def test_ctrl_c_stops_a_search_but_not_the_console(console):
    console.press("go\r")
    assert "Ctrl-C" in console.until("depth  3")
    console.press("\x03")
    assert "Best move: " in console.prompt()
    assert "White to move" in console.enter("board")


@pytest.mark.parametrize(
    "flags, environment, coloured", [([], {"NO_COLOR": "1"}, False), (["--ascii"], {}, True), ([], {"LANG": "C"}, True)]
)
def test_plain_forms(flags, environment, coloured):
    terminal = Terminal([*KOROL, *flags], **environment)
    terminal.prompt()
    screen = terminal.enter("attacks from g1")
    assert screen.isascii() and "[N]" in screen and "+P+" in screen and ("\x1b[38" in screen) == coloured


def test_uci_turns_the_console_into_an_engine(console):
    console.press("uci\r")
    assert "type console" in console.until("uciok")
    console.press("kingmoves\r")
    assert console.until("info string kingmoves none").isascii()
    console.press("console\r")
    console.prompt()
    assert "White to move" in console.enter("board") and " uci," not in console.enter("help")
    assert "Skill Level" in console.enter("help setoption")


@pytest.mark.parametrize("command", [["show"], ["convert", "--to", "csv"]])
def test_a_title_cannot_command_the_terminal(tmp_path, command):
    (tmp_path / "a.epd").write_text('4k3/8/8/8/8/8/8/4K3 w - - id "\x1b]0;x\x07 end";\n')
    assert r"\x1b]0;x\x07" in Terminal([*TOOL, *command, "a.epd"]).until(" end")


def test_a_long_job_shows_a_progress_bar():
    terminal = Terminal([*TOOL, "random", "--seed", "1", "--count", "1000000", "-o", "many.fen"])
    assert re.search(r"\[[#.]{40}\] +\d+%", terminal.until("positions"))
    terminal.press("\x03")
    assert terminal.status() != 0


def test_an_ending_shows_its_progress_and_then_its_verdicts(console):
    console.enter("position fen 8/3k4/8/8/3KP3/8/8/8 w")
    screen = console.enter("kingmoves outcome")
    assert "Solving KPvK" in screen and "#.#" in screen and "Kd5 wins" in screen
    assert fits_the_screen(screen[screen.index("8 \x1b") :])


def test_five_men_are_solved_when_the_offer_is_taken_up(tmp_path):
    terminal = Terminal(HOME=str(tmp_path))
    terminal.prompt()
    terminal.enter("position fen 8/8/8/3k4/8/8/8/KQQQ4 b")
    offer = " ".join(terminal.enter("outcome").split())
    assert re.search(r"unknown.*Type solve .* about \d+ second", offer) and not list(tmp_path.glob(".cache/*/endings"))
    assert "Black loses" in terminal.enter("solve") and "loses in" in terminal.enter("kingmoves outcome")
    terminal.enter("setoption name Ending Men value 4")
    assert "solved before" in " ".join(terminal.enter("outcome").split())
    terminal.press("quit\r")
    assert terminal.status() == 0


def test_a_beginner_passes_three_topics(console):
    screen = console.enter("learn")
    for topic in range(1, 4):
        assert f"Topic {topic} of 27" in screen
        for _ in range(3):
            assert fits_the_screen(screen)
            fen = console.enter("fen").split("\n")[0]
            man = re.search(r"on (\w\d) attack\?", screen)
            [line] = results(f"position fen {fen}\n" + (f"attacks from {man[1]}" if man else "kingmoves"))
            screen = console.enter(" ".join(line.split()[3 if man else 1 :]))
            assert "Right!" in screen
            screen = console.enter("")
    assert "Topic 4 of 27" in screen and "9 of 9" in console.enter("score")


def test_a_beginner_mates_with_a_rook_and_goes_on_the_next_day(console):
    method = console.enter("learn rook-mate")
    assert "box" in method and ":" in method.split("\n")[0] and fits_the_screen(method[method.index("8 \x1b") :])
    screen = console.enter("")
    assert "and give mate" in screen
    while "You mated in" not in screen:
        move = [console.enter("hint") for _ in range(3)][-1].split()[1].rstrip(".")
        assert fits_the_screen(screen := console.enter(move))
    console.enter("reset")
    console.enter("play")
    console.enter("e4")
    console.press("quit\r")
    assert console.status() == 0

    again = Terminal()
    menu = again.prompt()
    assert fits_the_screen(menu) and menu.index("1 exercise that you missed") < menu.index("Mate with a rook")
    assert "unfinished game, at move 2" in menu and "and give mate" in again.enter("repeat")
    assert "Korol played 2." in again.enter("play") + again.enter("a3")


@pytest.mark.parametrize("language", ["en", "uk"])
def test_every_topic_s_first_screen_fits(language):
    terminal = Terminal([*KOROL, "--lang", language])
    terminal.prompt()
    for command in ("topics", "progress", *(f"learn {number}" for number in range(1, 28))):
        terminal.enter(command)
        assert fits_the_screen(terminal.shown), (command, terminal.shown)
    os.close(terminal.fd)


def test_five_men_are_asked_for_and_passed_over(tmp_path):
    profile = json.loads((ROOT / "tests/fixtures/profile-1.json").read_text(encoding="utf-8"))
    (tmp_path / "p.json").write_text(
        json.dumps(profile | {"place": "queen-v-pawn", "topics": {"queen-v-pawn": {"right": 3, "asked": 3}}})
    )
    console = Terminal([*KOROL, "--profile", "p.json"], HOME=str(tmp_path))
    console.prompt()
    assert re.search(r"Lucena.*about \d+ .*Write yes", " ".join(console.enter("learn").split()))
    assert "yes or no" in console.enter("perhaps")
    screen = console.enter("no")
    assert "lucena is passed over" in screen and "philidor is passed over" in screen and "Topic 1 of" in screen
    assert "Write yes" in console.enter("learn philidor") and "Topic" not in console.enter("no")
    assert not (tmp_path / ".cache").exists()


def test_a_ukrainian_keyboard_is_enough(tmp_path):
    (tmp_path / "a.csv").write_text("FEN,topic\n8/8/8/8/8/1k6/8/6K1 w,king-steps\n")
    terminal = Terminal([*KOROL, "--lang", "uk"])
    assert "вчитися" in terminal.prompt() and fits_the_screen(words := terminal.enter("допомога")) and "здаюсь" in words
    assert "Вилка" in terminal.enter("вчитися вилка") and "Ідея" in terminal.enter("Підказка")
    terminal.enter("quiz from a.csv")
    assert "Правильно!" in terminal.enter("ф1 ф2 г2 х1 х2")
    terminal.enter("скинути")
    assert "Рівень Korol: 800" in terminal.enter("грати білими рівень 800")
    for typed, move in (("Кф3", "g1f3"), ("б2б4", "b2b4"), ("х4", "h2h4"), ("ц4", "c2c4"), ("д4", "d2d4")):
        assert "Korol зіграв" in terminal.enter(typed) and f'["{move}"' in terminal.enter("game json")
        terminal.enter("назад")
    terminal.enter("е4")
    assert "розбір" in terminal.enter("здаюсь")
    terminal.press("вихід\r")
    assert terminal.status() == 0


def test_no_screen_of_a_question_gives_its_answer(console, tmp_path):
    (tmp_path / "a.csv").write_text(f"FEN,topic\nR5k1/5ppp/8/8/8/8/8/K7 b,mate-or-stalemate\n{IN_CHECK},out-of-check\n")
    for command in ("quiz from a.csv", "board", "flip", "hint", "", "save a.kpos"):
        assert "checkmated" not in console.enter(command), command
    assert "Right!" in console.enter("mate")
    console.enter("next")
    assert "alone would be a pawn's move" in console.enter("d1 d2 f2") and "hint, next" in console.enter("skip")
    assert "cannot reach a1" in console.enter("Ka1")
    assert "Score: 2 of 2" in console.enter("Kd1 kd2 e1f2.")


def test_a_game_takes_bare_moves_and_gives_them_back(console):
    assert "h  g  f" in console.enter("play black")
    assert "cannot reach e6" in console.enter("Ke6")
    assert "Korol played 2." in console.enter("e6") and "hint again" in console.enter("hint")
    assert all("with a capital" in console.enter(move) for move in ("bc5", "bb4"))
    assert "last move was 1." in console.enter("undo") and "a  b  c" in console.enter("flip")


def test_a_lost_game_is_reviewed_and_tried_again(console, tmp_path):
    console.enter("position startpos moves f3 e5")
    console.enter("play white elo 2850")
    assert "Write review" in console.enter("g4")
    screen = console.enter("review")
    assert "2. g4?? (ply 2): g4 allows mate: Qh4#." in screen and "Black:" not in screen
    assert "White played g4" in console.enter("retry") and "g4 allows mate" in console.enter("g4")
    console.enter("save lost.pgn")
    assert "2. g4 Qh4# 0-1" in (tmp_path / "lost.pgn").read_text()


@pytest.mark.parametrize(
    "fen, moves, words",
    [
        ("6k1/5ppp/8/8/8/8/8/K3R3 w", "Re8", "checkmate, and White wins"),
        ("7k/8/8/6Q1/8/8/8/K7 w", "Qg6", "draw by stalemate"),
        ("7k/8/8/8/8/8/1r6/K7 w", "Kxb2", "insufficient material"),
        ("7k/8/8/8/8/8/8/KR6 w - - 99 80", "Rb2", "fifty-move rule"),
        ("1kb5/1p1p4/pP1P4/P7/8/8/8/K7 w", "Ka2 Ka1 Ka2 Ka1", "draw by repetition"),
    ],
)
def test_a_game_announces_its_end(console, fen, moves, words):
    console.enter(f"position fen {fen}")
    console.enter("play")
    screens = [console.enter(move) for move in moves.split()]
    assert words in screens[-1] and "the game is over" in console.enter("Ka2")


@pytest.mark.parametrize("language", ["en", "uk"])
def test_attacks_fits_the_screen_and_keeps_its_counts_apart(language):
    terminal = Terminal([*KOROL, "--lang", language], NO_COLOR="1")
    terminal.prompt()
    crowded = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq"
    terminal.enter(f"position fen {crowded}")
    for command in ("attacks white", "attacks black", "attacks f3", "attacks to d5", "attacks"):
        assert fits_the_screen(screen := terminal.enter(command)), command
    assert "4  1  p  2  .  P2 2  2  .         4  1  p1 2  .  P1 .  1  1\n" in screen
    assert language == "uk" or "Black is attacked on a6 d7 e6 f6 f7 g6 h3, and has no defender for a6." in screen
