"""The interactive page, solved in Chromium."""

import csv

import pytest
from pupil import HOSTILE, ONE_OF_EACH_QUESTION, Page, page_of, right_words, wrong_words
from selenium.webdriver import Keys

from harness import IN_CHECK, tool


@pytest.mark.parametrize("width", [390, 1280])
def test_every_question_is_solved_wrongly_and_then_rightly(chromium, width):
    call = ["lesson", "--topic", ONE_OF_EACH_QUESTION, "--count", 7, "--seed", width]
    rows = list(csv.DictReader(tool(*call).lines))
    tool(*call, "--interactive", "-o", "page.html")
    page = Page(chromium, width)

    for row in rows:
        before = page.find("main").get_attribute("textContent")
        assert "Answer:" not in before and not page.texts("main :is(.right, .wrong, .missed)")
        page.press("Hint")
        assert page.find("#message").text.endswith((".", "?")) and page.is_in_sight("#message")
        page.give(wrong_words(row, page))
        page.look(f"{row['topic']}-asked")
        assert page.check() == "Not quite."
        assert page.texts("#reasons li") and all(reason.endswith(".") for reason in page.texts("#reasons li"))
        page.look(f"{row['topic']}-wrong")
        page.press("Next")
    assert page.find("#score").text == "0 of 7 right"
    page.look("end")

    page.press("Try the missed ones again")
    for row in rows:
        page.give(right_words(row))
        assert page.check() == "Right!", row
        page.look(f"{row['topic']}-right")
        page.press("Next")
    assert page.find("#score").text == "7 of 7 right" and not page.find("#retry").is_displayed()
    page.assert_it_kept_quiet()


def test_each_mistake_is_marked_and_explained_and_only_that_exercise_comes_again(chromium):
    page = page_of(chromium, (IN_CHECK, "protected", "", ""), (IN_CHECK, "castling", "", ""))
    page.tap("d1", "d2", "f1", "a8", "a8")
    assert page.check() == "Not quite."
    marks = {square: page.find(f"[data-square={square}]").get_attribute("aria-label") for square in ("d1", "f1", "f2")}
    assert marks == {"d1": "d1, a right answer", "f1": "f1, a wrong answer", "f2": "f2, an answer that was missed"}
    assert "f1: no, the knight on d2 attacks it." in page.find("#reasons .wrong").text

    # A reload neither forgets the answer nor allows a second try at it.
    page.reload()
    assert page.find("#place").text == "Exercise 2 of 2"
    page.press("None")
    assert page.check() == "Right!"
    page.press("Next")
    assert page.find("#score").text == "1 of 2 right"
    page.press("Try the missed ones again")
    page.tap("d1", "d2", "f2")
    page.check()
    page.press("Next")
    assert page.find("#score").text == "2 of 2 right"
    page.press("Start again")
    page.press("Yes, start again")
    assert page.find("#place").text == "Exercise 1 of 2"


def test_the_keyboard_is_enough(chromium):
    page = page_of(chromium, (IN_CHECK, "protected", "", ""))
    page.keys(Keys.TAB)
    assert chromium.switch_to.active_element.accessible_name == "White's king on e1"
    page.keys(Keys.DOWN, Keys.LEFT, Keys.SPACE, Keys.UP, Keys.ENTER, Keys.RIGHT, Keys.RIGHT, Keys.SPACE)
    page.keys(Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER)
    assert chromium.switch_to.active_element.text.startswith("Right!")
    page.keys(Keys.TAB, Keys.TAB, Keys.ENTER)
    assert chromium.switch_to.active_element.text == "1 of 1 right"


@pytest.mark.parametrize("piece, verdict", [("knight", "Right!"), ("queen", "Not quite.")])
def test_a_promotion_asks_for_its_piece(chromium, piece, verdict):
    page = page_of(chromium, ("6nb/5Ppk/6pp/8/8/8/8/K7 w - - 0 1", "mate-in-one", "", ""))
    page.tap("f7", "f8")
    assert len(page.texts("#options button")) == 4 and "#" not in page.find("#options").text
    page.press(f"f7-f8, {piece}")
    assert page.check() == verdict


def test_titles_and_notes_stay_text(chromium):
    page = page_of(chromium, (IN_CHECK, "castling", HOSTILE, HOSTILE))
    assert chromium.title == page.find("h1").text == HOSTILE and HOSTILE in page.find("#facts").text
    assert page.find("#note").get_attribute("textContent") == ""
    page.press("None")
    page.check()
    assert page.find("#note").text == HOSTILE and not page.texts("img")
    page.assert_it_kept_quiet()


def test_damaged_progress_starts_afresh(chromium):
    page = page_of(chromium, (IN_CHECK, "castling", "", ""))
    page.press("None")
    page.check()
    chromium.execute_script("""localStorage[localStorage.key(0)] = '{"waiting": [5], "right": [], "wrong": []}'""")
    page.reload()
    assert page.find("#place").text == "Exercise 1 of 1"


def test_a_ukrainian_page_fits_a_phone(chromium):
    call = ["lesson", "--topic", ONE_OF_EACH_QUESTION, "--count", 7, "--seed", 1]
    rows = list(csv.DictReader(tool(*call).lines))
    tool(*call, "--lang", "uk", "--interactive", "-o", "page.html")
    page = Page(chromium, 320)
    labels = {"check": "шах", "mate": "мат", "stalemate": "пат", "normal": "звичайна позиція", "none": "немає"}
    labels |= {"kingside": "коротка рокіровка", "queenside": "довга рокіровка"}
    for row in rows:
        page.give(labels.get(word, word) for word in right_words(row))
        page.press("Перевірити")
        assert page.find("#headline").text == "Правильно!"
        page.look(f"uk-{row['topic']}")
        page.press("Далі")
    assert "Правильно: 7 з 7" in page.find("body").text
    page.assert_it_kept_quiet()
