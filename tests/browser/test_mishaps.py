"""A reload, Back, a second tab, a double tap, long work and a Korol that has stopped."""

from pathlib import Path

import pytest
from pupil import until
from selenium.webdriver import Keys
from visitor import Visitor, visiting

from harness import IN_CHECK
from served import Served

LONG_GAME = "1. " + "Nf3 Nf6 Ng1 Ng8 " * 400


@pytest.fixture
def served():
    with Served() as running:
        yield running


@pytest.fixture(params=["served", "file"])
def you(request, chromium):
    with visiting(chromium, request.param, 1280) as visitor:
        yield visitor


def test_a_reload_and_back_keep_every_screen(you):
    you.paste(IN_CHECK)
    you.study("The king's step")
    you.tap("a1", "h8")
    chosen = you.marked("square[aria-pressed=true]")
    you.reload()
    assert you.marked("square[aria-pressed=true]") == chosen != []
    you.press("Check my answer")
    verdict = you.text("#speech")
    you.reload()
    assert you.text("#speech") == verdict
    you.driver.back()
    you.reads("#above", "The course")
    you.driver.back()
    you.reads("#speech", "in check from the rook on e8")
    you.driver.back()
    you.driver.forward()
    you.reads("#speech", "in check from the rook on e8")
    you.settle()
    assert you.fen() == IN_CHECK


def test_a_reload_does_not_give_the_answer_of_a_retry_away(you):
    you.go("review")
    you.paste("1. f3 e5 2. g4 Qh4# 0-1")
    you.press("Practise them all")
    prompt = you.text("#heading")
    you.reload()
    assert you.text("#heading") == prompt != "" and you.arrows("good") == 0


def test_a_game_that_is_too_large_to_keep_leaves_no_older_one_to_come_back(you):
    you.paste(IN_CHECK)
    until(lambda: "4r1k1" in (you.script("return localStorage['korol-position']") or ""))
    you.paste(f"1. e4 {{{'long ' * 60_000}}} *")
    until(lambda: you.script("return localStorage['korol-position']") == "null")
    assert "e4" in you.text("#moves")


def test_a_second_tab_takes_over_and_the_first_says_so(you):
    you.paste(IN_CHECK)
    first = you.driver.current_window_handle
    you.driver.switch_to.new_window("tab")
    second = you.driver.current_window_handle
    you.visit(you.url)
    you.play("e1d2")
    you.driver.switch_to.window(first)
    you.reads("#ended", "another tab")
    you.inspect("other-tab")
    you.press("Use it here")
    assert you.on("d2") == "white-king"
    you.driver.switch_to.window(second)
    you.reads("#ended", "another tab")
    you.driver.close()
    you.driver.switch_to.window(first)


def test_a_double_click_checks_an_answer_and_goes_no_further(you):
    you.study("The king's step")
    you.press("None")
    you.double_click("#above .main")
    you.settle()
    assert you.text("#speech").startswith("Not quite")


def test_all_is_there_again_after_korol_has_stopped(chromium, served):
    you = Visitor(chromium, served.address, 1280)
    you.press("Set up", "Clear", "White's rook")
    you.tap("c4")
    you.go("play")
    you.press("Start the game")
    you.play("h2h4")
    you.go("review")
    Path("games.pgn").write_text('[White "Someone"]\n\n1. e4 e5 {A comment} 2. Nf3 *\n\n[White "Other"]\n\n1. d4 *')
    you.choose_file("games.pgn")
    you.reads("#below", "accuracy")
    you.press("One move back")
    until(lambda: "ply 2" in you.script("return localStorage['korol-review']"))
    served.kill()
    you.reads("#ended", "Korol has stopped")
    you.inspect("stopped")

    with Served(port=served.port) as again:
        you.visit(again.address)
        assert you.on("c4") == "white-rook" and "as you left it" in you.text("#alerts")
        you.go("play")
        assert you.on("h4") == "white-pawn" and "Your move" in you.text("#speech")
        you.go("review")
        you.reads("#speech", "A comment")
        assert "Someone" in you.text("#near")
        you.settle()
        you.keys(Keys.ARROW_DOWN)
        you.reads("#near", "Other")


def test_long_work_shows_its_progress_and_can_be_stopped(you):
    you.go("review")
    Path("long.pgn").write_text(LONG_GAME)
    you.choose_file("long.pgn")
    you.reads("#work", "Reviewing the game")
    you.click(you.control("Help and settings"), waits=False)
    assert "How it works" in you.text("dialog")
    you.click(you.control("Close"), waits=False)
    you.inspect("working")
    you.press("Stop")
    assert you.control("Review this game") and not you.find("#work").is_displayed()


def test_a_file_that_korol_was_started_with_is_on_the_board(chromium):
    Path("given.pgn").write_text("1. f3 e5 2. g4 Qh4# 0-1")
    with Served("given.pgn") as served:
        Visitor(chromium, served.address, 1280).reads("#moves", "g4??")


def test_a_file_that_is_too_large_is_refused_at_once(you):
    with open("huge.pgn", "wb") as file:
        file.truncate(2**30)
    you.choose_file("huge.pgn")
    you.reads("#alerts", "up to 32 MiB")
