"""A real job on each screen of `korol web` and of korol.html, on a phone and on a desk, and in three browsers."""

import json
import re
from pathlib import Path

import pytest
from pupil import HOSTILE, until
from selenium.webdriver import ActionChains, Keys
from visitor import Visitor, visiting

from harness import IN_CHECK, START, closings, tool
from served import Served

FOOL = '[White "A"]\n[Black "B"]\n[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'
RECORD_LABELS = """
const square = document.activeElement;
window.labels = [];
new MutationObserver(() => labels.push(square.ariaLabel)).observe(square, { attributeFilter: ["aria-label"] });"""


WAYS = [(edition, browser) for edition in ("served", "file") for browser in (390, 1280, "firefox")] + [
    ("file", "webkit")
]


@pytest.fixture(params=WAYS, ids=lambda way: f"{way[0]}-{way[1]}")
def you(request, chromium):
    with visiting(chromium, *request.param) as visitor:
        yield visitor
        visitor.assert_it_kept_quiet()


def solution(you, command):
    """What Korol itself says of the position on the board."""
    return closings(f"position fen {you.fen()}\n{command}")[1]["result"]


def test_a_coach_sets_a_position_up_and_explains_it(you):
    you.inspect("position")
    you.press("Set up", "Clear")
    you.reads("#speech", "White has no king")
    for piece, square in (("White's king", "e1"), ("White's rook", "h1"), ("Black's king", "g8")):
        you.carry(f'#palette [aria-label="{piece}"]', f"[data-square={square}]")
    you.press("Black's knight")
    you.tap("d2", "a5", "b5", "b5")
    you.press("Black's rook")
    you.tap("e7")
    you.press("Move pieces")
    you.play("e7e8")
    you.carry("[data-square=a5]", "#top")
    assert you.control("White, kingside").get_attribute("aria-pressed") == "true"
    you.inspect("set-up")
    you.press("Done")
    assert you.fen() == IN_CHECK

    you.tap("e1")
    you.shows("refused", "e2 f1 g1")
    assert (you.marked("move"), you.marked("capture"), you.arrows("threat")) == (["d1", "f2"], ["d2"], 3)
    assert "f1: no, the knight on d2 attacks it." in you.text("#speech") and you.is_in_sight("#frame")
    you.inspect("king")
    you.tap("f1")
    you.reads("#alerts", "the king may not go to f1, since the knight on d2 attacks it")
    you.press("Black")
    assert {"e2", "f1", "b3"} <= set(you.marked("under-black")) and you.marked("under-white") == []
    you.inspect("shaded")
    you.carry("[data-square=e1]", "[data-square=d2]")
    assert you.on("d2") == "white-king"
    you.press("Undo", "Flip the board")
    assert you.on("d2") == "black-knight" and you.middle("[data-square=e1]")["y"] < you.middle("[data-square=e8]")["y"]


def test_an_ending_shows_what_each_square_is_worth(you):
    you.press("Paste")
    you.keys("8/3k4/8/8/3KP3/8/8/8 w")
    you.inspect("paste")
    you.press("Put it on the board", "Material, and can a game get here?", "Who wins?")
    you.reads("#below", "White wins, with mate in 16")
    you.reads("#below", "White is 1 point ahead")
    you.tap("d4")
    you.shows("wins", "d5")
    assert you.marked("draws") == ["c3", "c4", "c5", "d3", "e3", "e5"]
    you.inspect("ending")
    you.paste("4k3/8/8/8/8/8/8/P3K3 w")
    you.reads("#speech", "No game")


def test_a_position_is_saved_and_opened_and_its_title_stays_text(you):
    you.save_files_here()
    you.paste(IN_CHECK)
    you.press("Save")
    you.keys(HOSTILE)
    you.reads("dialog pre", HOSTILE)
    you.inspect("save")
    you.press("Save as a file", "Close")
    [saved] = until(lambda: list(Path().glob("*.kpos")))
    assert json.loads(tool("convert", saved, "--to", "jsonl").stdout) == {"fen": IN_CHECK, "title": HOSTILE}

    Path("<img src=x>.kpos").write_text(tool("convert", "-", saved, "--to", "kpos", stdin=START).stdout)
    you.choose_file("<img src=x>.kpos")
    you.press("1 / 2 · <img src=x>.kpos")
    until(lambda: you.control(f"2. {HOSTILE}"))
    you.inspect("records")
    you.press(f"2. {HOSTILE}")
    assert you.fen() == IN_CHECK and not you.script("return document.images.length")
    you.paste("4k3/8 w")
    you.reads("#alerts", "rank")
    assert you.fen() == IN_CHECK


def test_positions_are_gathered_into_a_lesson(you):
    for fen, title in ((IN_CHECK, "Check"), (START, "The start")):
        you.paste(fen)
        you.press("Save")
        you.keys(title)
        you.press("Add this position")
        you.reads("dialog", "Positions in your lesson: " + ("1" if fen == IN_CHECK else "2"))
        you.press("Close")
    you.press("Save", "Go through it")
    assert you.text("#speech").startswith("Check") and you.fen() == IN_CHECK
    you.press("The next in the file", "Save")
    assert you.find("dialog input").get_attribute("value") == "The start"


def test_pasted_moves_are_played_and_a_slip_stays_in_the_box(you):
    you.press("Paste")
    you.keys("e4 e5 Nf4")
    you.press("Put it on the board")
    assert "Nf4" in you.text("dialog .error") and you.fen() == START
    you.find("textarea").send_keys(Keys.BACKSPACE, "3")
    you.press("Put it on the board")
    you.paste("2... Nc6 3. Bb5")
    you.play("a7a6")
    you.script("document.activeElement.blur()")
    you.tap("b5")
    you.keys(Keys.ARROW_LEFT)
    you.reads("#speech", "After 3. Bb5")


def test_a_beginner_errs_passes_a_topic_and_repeats(you):
    you.go("learn")
    you.inspect("course")
    you.press("Start here: The king's step", "None", "Check my answer")
    you.reads("#speech", "Not quite")
    assert you.marked("missed")
    you.inspect("wrong")
    for _ in range(3):
        you.press("Next")
        you.tap(*(move[2:] for move in solution(you, "kingmoves")["moves"]))
        you.inspect("exercise")
        you.press("Check my answer")
    you.reads("#speech", "You have passed this topic")
    you.back()
    you.reads("#above", f"Topics passed: 1 of {25 if you.url.startswith('file') else 27}")
    you.press("Repeat what you missed: 1")
    you.tap(*(move[2:] for move in solution(you, "kingmoves")["moves"]))
    you.press("Check my answer", "Done")
    assert you.progress()["due"] == 0


def test_an_exercise_that_is_repeated_at_once_does_not_show_its_answer(you):
    you.study("The king's step")
    you.press("None", "Check my answer", "‹ All topics", "Repeat what you missed: 1")
    assert you.control("Check my answer") and (you.marked("missed"), you.text("#speech")) == ([], "")


def test_every_form_of_question_can_be_answered(you):
    you.study("Mate or stalemate")
    status = solution(you, "summary")["status"].removeprefix("double")
    you.click(you.find(f"#above .row button:nth-child({['check', 'mate', 'stalemate', 'normal'].index(status) + 1})"))
    you.press("Check my answer")
    assert you.find("#speech").get_attribute("class") == "right"

    you.study("Out of check")
    you.play(*solution(you, "moves")["moves"])
    you.inspect("moves")
    you.press("Check my answer")
    assert you.find("#speech").get_attribute("class") == "right"

    you.study("Mate with a queen")
    assert you.marked("zone")
    you.inspect("example")
    you.press("Begin")
    place = you.box("#frame")
    while not you.control("Next"):
        you.play(solution(you, "outcome")["line"][0])
        assert you.box("#frame") == pytest.approx(place, abs=1), "the board stays under the finger"
    assert solution(you, "summary")["status"] == "mate"


def test_a_game_with_a_hint_a_take_back_and_a_promotion_is_reviewed(you):
    you.go("play")
    you.inspect("new-game")
    you.find("input[type=range]").send_keys(Keys.ARROW_RIGHT)
    you.press("Start the game")
    assert "Korol (450)" in you.text("#far")
    you.play("f1c4")
    you.reads("#alerts", "the pawn on e2 blocks the way")
    you.tap("g1")
    assert you.marked("move") == ["f3", "h3"]
    you.tap("f3")
    you.reads("#speech", "Korol played")
    you.press("Hint", "Hint")
    assert len(you.marked("pointed")) == 1
    you.inspect("game")
    you.press("Take back")
    assert you.on("g1") == "white-knight" and "an earlier position" in you.text("#below")
    you.script("scrollTo(0, 1000)")
    you.carry("[data-square=a1]", "[data-square=a4]")
    you.reads("#alerts", "the pawn on a2 blocks the way")
    assert you.is_in_sight("#alerts p")

    you.paste("2k5/4P3/8/8/8/8/5PPP/6K1 w")
    you.press("Play from here")
    you.press("Start the game")
    you.play("e7e8")
    you.inspect("promotion")
    you.press("White's knight")
    assert you.on("e8") == "white-knight"
    you.press("Resign")
    you.press("Resign")
    you.reads("#speech", "White has resigned")
    you.press("Review this game")
    you.reads("#below", "White: accuracy")
    assert "Black: accuracy" not in you.text("#below") and "e8=N" in you.text("#moves")


def test_a_file_of_games_is_stepped_through_and_a_mistake_retried(you):
    Path("games.pgn").write_text(f'[White "{HOSTILE[:9]}"]\n\n1. d4 d5 *\n\n{FOOL}')
    you.go("review")
    you.inspect("no-game")
    you.choose_file("games.pgn")
    you.reads("#below", "found no mistake")
    assert HOSTILE[:9] in you.text("#near")
    you.press("The next in the file")
    you.reads("#moves", "g4??")
    you.keys(Keys.HOME, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT)
    you.reads("#speech", "g4 allows mate")
    assert [you.arrows(kind) for kind in ("bad", "good", "reply")] == [1, 1, 1]
    assert len(you.texts("#graph i")) == 2
    you.inspect("review")

    you.play("e2e4")
    you.press("Best move")
    assert you.arrows("good") == 1 and "A side line" in you.text("#moves")
    you.press("Back to the game", "Try it again")
    you.play("g2g4")
    assert "allows mate" in you.text("#speech") and you.arrows("good") == 0 and you.control("Show the answer")
    you.press("Hint", "Hint")
    [piece] = you.marked("pointed")
    you.press("Hint")
    you.play(piece + re.findall(r"[a-h][1-8]", you.text("#speech"))[-1])
    assert you.find("#speech").get_attribute("class") == "right"
    you.inspect("retry")
    you.back()
    you.reads("#moves", "g4??")


def test_a_variation_of_an_annotated_game_is_gone_through(you):
    you.paste("1. e4 e5 (1... c5 {Sharp} 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Be3 e5 7. Nb3 Be6) 2. Nf3 *")
    you.inspect("variation")
    you.click(you.find("#moves .variation"))
    assert you.on("c5") == "black-pawn" and "Sharp" in you.text("#speech")
    you.press("To the end")
    assert you.on("e6") == "black-bishop"
    you.press("Back to the game", "To the end")
    assert you.on("e5") == "black-pawn" and you.text("#alerts") == ""


def test_the_help_changes_the_language_and_the_colours(you):
    you.press("Help and settings")
    assert all(words in you.text("dialog") for words in ("refused to the king", "MIT licence", "arrow keys"))
    you.inspect("help")
    for colours, paper in (("Dark", "rgb(25, 23, 21)"), ("Light", "rgb(246, 243, 236)")):
        you.press(colours)
        assert you.script("return getComputedStyle(document.body).backgroundColor") == paper
    you.press("Українська", "Закрити")
    you.reload()
    you.tap("g1")
    you.reads("#speech", "Білий кінь на g1")
    for screen in ("position", "learn", "play", "review"):
        you.go(screen)
        you.inspect(f"uk-{screen}")
        assert re.findall(r"[A-Za-z]{4,}", you.text("body").replace("Korol", "")) == []


def test_the_keys_alone_make_a_move(you):
    you.keys(*[Keys.TAB] * 6, Keys.ARROW_RIGHT, Keys.ENTER)
    you.shows("move", "a3 c3")
    you.keys(Keys.ARROW_UP, Keys.ARROW_UP, Keys.ARROW_RIGHT)
    assert you.driver.switch_to.active_element.accessible_name == "c3, a legal move"
    you.script(RECORD_LABELS)
    you.keys(Keys.ENTER)
    you.settle()
    # The first is from before Korol has answered.
    assert you.script("return labels") == ["White's knight, c3, the last move", "White's knight on c3, the last move"]


def test_the_right_button_draws(you):
    you.skip_in_webkit("its driver never lets go of that button")
    drawing = ActionChains(you.driver, duration=0).move_to_element(you.find("[data-square=e7]"))
    drawing.w3c_actions.pointer_action.pointer_down(2).move_to(you.find("[data-square=e5]")).pointer_up(2)
    drawing.perform()
    assert you.arrows("drawn") == 1 and you.on("e7") == "black-pawn"


@pytest.mark.parametrize("size", [(320, 568), (667, 375), (820, 1180), (1920, 1080)])
def test_the_whole_board_is_in_sight_on_any_screen(chromium, size):
    with Served(language="uk") as served:
        you = Visitor(chromium, served.address, *size)
        for screen in ("position", "play", "review", "learn"):
            you.go(screen)
            if screen == "learn":
                you.click(you.find(".topic"))
            you.look(f"size-{screen}")
            assert you.is_in_sight("#top a")
            if screen in ("play", "review"):
                assert you.is_in_sight("#above .main")
            else:
                assert you.is_in_sight("#frame") and you.box("#frame")["width"] >= 0.7 * min(size)
