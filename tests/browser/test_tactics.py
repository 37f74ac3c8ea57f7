"""Exercises of several moves on the page, and the result that it ends with."""

from pathlib import Path

from pupil import Page
from selenium.webdriver.common.keys import Keys

from harness import tool

FORK = "r3k3/ppp2ppp/8/3N4/8/8/PPP2PPP/4K3 w"


def lesson(chromium, **screen):
    Path("own.csv").write_text(f"FEN,solution,topic\n{FORK},Nxc7+ Kd7 Nxa8,fork\n6k1/5ppp/8/8/8/8/8/K3R3 w,Re8#,\n")
    tool("lesson", "own.csv", "--interactive", "--title", "Week [1]; <b>_x_", "-o", "page.html")
    return Page(chromium, **screen)


def play(page, move):
    """By the keyboard, which no guard against a double tap holds up."""
    page.give([move])
    page.find("#check").send_keys(Keys.ENTER)


def test_a_line_is_played_and_a_wrong_move_is_refuted_and_taken_back(chromium):
    page = lesson(chromium, width=320, height=568)
    play(page, "d5f6")
    assert "gxf6 takes it" in page.find("#message").text and len(page.texts("#arrows path")) == 2
    assert page.is_in_sight("#frame .square") and page.is_in_sight("#actions button:not([hidden])")
    page.look("refuted")
    play(page, "d5c7")
    assert "Black replies Kd7." in page.find("#message").text
    assert "king" in page.find("[data-square=d7]").get_attribute("aria-label")
    page.look("second-step")
    play(page, "c7a8")
    assert "not at the first try" in page.find("#headline").text and "fork" in page.find("#answer").text
    page.look("solved")
    page.assert_it_kept_quiet()


def test_the_result_counts_first_tries_and_the_coach_can_read_it(chromium):
    page = lesson(chromium)
    play(page, "a2a3")
    page.find("#giveUp").send_keys(Keys.ENTER)
    assert "Answer: 1. Nxc7+ Kd7 2. Nxa8." in page.find("#answer").text
    page.find("#next").send_keys(Keys.ENTER)
    play(page, "e1e8")
    page.find("#next").send_keys(Keys.ENTER)
    page.find("#retry").send_keys(Keys.ENTER)
    for move in ("d5c7", "c7a8"):
        play(page, move)
    page.find("#next").send_keys(Keys.ENTER)

    page.press("Copy my result")
    assert "name first" in page.find("#sent").text
    page.find("#pupil").send_keys(" Олена  O'Neil; ]")
    page.reload()
    page.press("Copy my result")
    assert page.find("#score").text == "2 of 2 right" and "Copied" in page.find("#sent").text
    page.look("result")
    page.find("#pupil").send_keys(Keys.CONTROL, "a")
    chromium.execute_script(
        "addEventListener('paste', (event) => (window.pasted = event.clipboardData.getData('text')))"
    )
    page.find("#pupil").send_keys(Keys.CONTROL, "v")
    assert tool("results", "-", stdin=chromium.execute_script("return pasted")).lines[1:] == [
        f'"Олена O\'Neil, )","Week (1), <b _x_",{score}' for score in ("fork,0,1", "puzzles,1,1")
    ]
    page.assert_it_kept_quiet()
