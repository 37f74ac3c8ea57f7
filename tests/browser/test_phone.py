"""The interactive page on a small phone, under a hasty finger, in two tabs and in a preview."""

import csv

import pytest
from pupil import HOSTILE, LATE_STORAGE, ONE_OF_EACH_QUESTION, Page, page_of

from harness import IN_CHECK, MATE_IN_ONE, tool

SMALL = {"width": 320, "height": 568}
CASTLING = ("3r2k1/8/8/8/8/8/8/R3K2R w KQ", "castling", "", "")
KING = (IN_CHECK, "protected", "", "")
EVASIONS = (IN_CHECK, "out-of-check", "", "")
# Chromium is like this now and then, when it is busy.


def answer_none(page):
    page.press("None")
    page.check()


def test_without_scripts_it_shows_the_boards_and_hides_each_answer(chromium):
    page = page_of(chromium, (*KING[:3], HOSTILE), (MATE_IN_ONE, "mate-in-one", "", ""), **SMALL)
    chromium.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    try:
        chromium.refresh()
        shown = page.find("body").text
        assert shown.startswith(HOSTILE) and "Answer:" not in shown and "Check my answer" not in shown
        assert shown.index("The king takes an enemy piece") < shown.index("Where may White's king go?")
        assert page.box("article > svg")["width"] > 260 and len(page.texts("article > svg")) == 2
        page.look("plain")
        page.find("#plain summary").click()
        shown = page.find("article").text
        assert "Answer: d1, d2 and f2." in shown and shown.endswith(HOSTILE) and "Re8" not in page.find("body").text
        page.look("plain-uncovered")
    finally:
        chromium.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": False})


@pytest.mark.parametrize("screen", [SMALL, {"width": 1280}], ids=str)
def test_the_second_half_of_a_double_tap_does_nothing(chromium, screen):
    page = page_of(chromium, KING, CASTLING, **screen)
    page.tap("d1")
    page.double_click("#check")
    assert page.find("#verdict").is_displayed()
    page.double_click("#next")
    assert page.find("#place").text == "Exercise 2 of 2" and not page.texts("[aria-pressed=true]")
    assert page.find("#message").text == ""
    answer_none(page)
    page.double_click("#next")
    page.double_click("#restart")
    assert page.is_in_sight("#asking button")
    page.look("asking")
    page.reload()
    assert page.find("#score").text == "0 of 2 right"


def test_starting_again_can_be_declined(chromium):
    page = page_of(chromium, CASTLING)
    answer_none(page)
    for label in ("Next", "Start again", "No, keep them"):
        page.press(label)
    assert page.find("#score").text == "0 of 1 right" and page.is_in_sight("#restart")


@pytest.mark.parametrize("language", ["en", "uk"])
@pytest.mark.parametrize("screen", [SMALL, {"width": 375, "height": 667}, {"width": 568, "height": 320}], ids=str)
def test_every_choice_is_in_sight_and_the_rule_comes_first(chromium, language, screen):
    call = ["lesson", "--topic", ONE_OF_EACH_QUESTION, "--count", 14, "--seed", 1]
    rows = list(csv.DictReader(tool(*call).lines))
    tool(*call, "--lang", language, "--interactive", "-o", "page.html")
    page = Page(chromium, **screen)
    for place, row in enumerate(rows):
        page.look(f"{language}-{row['topic']}-{place % 2}")
        assert page.is_in_sight("#dock button:not([hidden]), #frame")
        if place % 2 == 0:
            assert page.box("#introduction")["bottom"] <= page.box("#prompt")["top"]
            assert page.is_in_sight("#introduction")
        else:
            assert not page.find("#introduction").is_displayed()
            assert page.is_in_sight("#prompt")
        # Any answer will do.
        chromium.execute_script("check.disabled = false; check.click(); next.click()")


def test_progress_in_two_tabs_is_merged(chromium):
    page = page_of(chromium, KING, CASTLING, EVASIONS)
    older = chromium.current_window_handle
    chromium.switch_to.new_window("tab")
    page.visit(page.url)
    page.tap("d1", "d2", "f2")
    assert page.check() == "Right!"
    page.press("Next")
    answer_none(page)
    chromium.close()
    chromium.switch_to.window(older)
    answer_none(page)
    page.press("Next")
    assert page.find("#place").text == "Exercise 3 of 3"
    assert [len(page.texts(f"#track .{mark}")) for mark in ("right", "wrong")] == [1, 1]


def test_progress_is_not_read_before_the_browser_has_it_ready(chromium):
    answer_none(page := page_of(chromium, CASTLING, KING))
    page.reload_after(LATE_STORAGE)
    assert page.find("#place").text == "Exercise 2 of 2"


def test_lessons_with_other_titles_have_their_own_progress(chromium):
    answer_none(page := page_of(chromium, KING, CASTLING, title="Monday"))
    for title, place in (("Friday", 1), ("Monday", 2)):
        tool("lesson", "lesson.csv", "--interactive", "--title", title, "-o", "page.html", "--force")
        page.visit(page.url)
        assert page.find("#place").text == f"Exercise {place} of 2"


def test_a_tap_that_cannot_answer_says_what_to_do(chromium):
    page = page_of(chromium, EVASIONS, **SMALL)
    page.tap("d1")
    assert "First tap the piece" in page.find("#message").text and page.is_in_sight("#message, #frame")
    page.look("advice")
    page.tap("e1")
    assert page.find("#message").text == ""
    page.drag("d2", "f3", "mouse")
    assert "not about that piece" in page.find("#message").text
    page = page_of(chromium, (IN_CHECK, "mate-or-stalemate", "", ""))
    page.tap("e1")
    assert "these buttons" in page.find("#message").text


def test_the_king_and_its_square_castle(chromium):
    page = page_of(chromium, CASTLING)
    page.tap("e1", "g1")
    assert page.texts("#options [aria-pressed=true]") == ["Kingside"] and page.check() == "Right!"


@pytest.mark.parametrize("by", ["finger", "mouse"])
@pytest.mark.parametrize("row, targets", [(EVASIONS, "d1 d2 f2"), (KING, "d1 d2 f2"), (CASTLING, "g1")])
def test_a_man_may_be_dragged(chromium, by, row, targets):
    page = page_of(chromium, row)
    for target in targets.split():
        page.drag("e1", target, by)
    assert page.check() == "Right!"


def test_after_a_wrong_answer_the_marks_stay_in_view_and_equal_reasons_share_a_line(chromium):
    page = page_of(chromium, KING, **SMALL)
    far = [f"{file}{rank}" for file in "abc" for rank in "456"]
    page.tap("f1", *far)
    page.check()
    assert (
        page.texts("#reasons .wrong")[1].startswith(f"{', '.join(far)}: no, ") and len(page.texts("#reasons li")) == 4
    )
    assert page.is_in_sight("#frame, #headline")
    page.look("grouped")
    page.find("#more summary").send_keys(" ")
    chromium.execute_script("scrollTo(0, 9999)")
    assert page.is_in_sight("#frame, #explanation > :last-child")


def test_moves_with_equal_reasons_share_a_line(chromium):
    page = page_of(chromium, EVASIONS)
    page.tap("h1", "h2", "h1", "h3", "h1", "a8", "h1", "b8")
    page.check()
    assert [line.split(": ")[0] for line in page.texts("#reasons li")] == [
        "h1-h2, h1-h3 are illegal",
        "h1-a8, h1-b8 are illegal",
        "(Missed) e1-d1, e1-d2, e1-f2",
    ]
