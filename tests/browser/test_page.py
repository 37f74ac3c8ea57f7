"""The interactive page, solved in Chromium as a pupil would. KOROL_SCREENS names a folder for pictures of it."""

import csv
import json
import os
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from harness import IN_CHECK, tool

ONE_OF_EACH_QUESTION = "protected,attacks,out-of-check,mate-or-stalemate,castling,mate-in-one,king-and-pawn"
HOSTILE = "</script><img src=x onerror=alert(1)> <!-- & \"%0\" 'Конь'"


class Page:
    def __init__(self, driver, width=390):
        self.driver, self.width = driver, width
        self.url = Path("page.html").resolve().as_uri()
        screen = {"width": width, "height": 760, "deviceScaleFactor": 1, "mobile": width < 500}
        driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        driver.get_log("performance")
        driver.get(self.url)
        driver.execute_script("localStorage.clear()")
        driver.refresh()

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return [found.text for found in self.driver.find_elements(By.CSS_SELECTOR, selector)]

    def tap(self, *squares):
        for square in squares:
            self.find(f"[data-square={square}]").click()

    def press(self, label):
        self.driver.find_element(By.XPATH, f"//button[text()='{label}']").click()

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def give(self, words):
        for word in words:
            if word[1].isdigit():
                self.tap(*(word[at : at + 2] for at in range(0, min(len(word), 4), 2)))
            else:
                self.press(word.capitalize())

    def check(self):
        self.press("Check my answer")
        return self.find("#headline").text

    def is_uncovered(self, selector):
        """By the buttons, which stay at the foot of the screen."""
        edge = "return document.querySelector(arguments[0]).getBoundingClientRect()[arguments[1]]"
        return self.driver.execute_script(edge, selector, "bottom") <= self.driver.execute_script(
            edge, "#actions", "top"
        )

    def look(self, name):
        assert self.driver.execute_script("return document.documentElement.scrollWidth") <= self.width
        if folder := os.environ.get("KOROL_SCREENS"):
            self.driver.save_screenshot(f"{folder}/{self.width}-{name}.png")

    def assert_it_kept_quiet(self):
        assert self.driver.get_log("browser") == []
        events = [json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance")]
        requests = [event["params"] for event in events if event["method"] == "Network.requestWillBeSent"]
        assert {request["request"]["url"] for request in requests} - {"data:,"} == {self.url}


def page_of(driver, *rows):
    with open("lesson.csv", "w", newline="") as file:
        csv.writer(file).writerows([("FEN", "topic", "title", "note"), *rows])
    tool("lesson", "lesson.csv", "--interactive", "--title", HOSTILE, "-o", "page.html")
    return Page(driver)


def right_words(row):
    return row["answer"].split()[: 1 if row["question"] == "mate" else None]


def wrong_words(row, page):
    right = row["answer"].split()
    if row["question"] == "status":
        return ["check" if right == ["mate"] else "mate"]
    if row["question"] == "castling":
        return ["kingside" if right == ["none"] else "none"]
    empty = [label for label in page.driver.execute_script(LABELS) if len(label) == 2]
    if row["question"] in ("evasions", "mate", "best"):
        return [next(move for square in empty if (move := right[0][:2] + square) not in right)]
    return [*right[1:], next(square for square in empty if square not in right)]


LABELS = "return [...document.querySelectorAll('#board button')].map((square) => square.ariaLabel)"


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
        assert page.find("#message").text.endswith((".", "?")) and page.is_uncovered("#message")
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
    chromium.refresh()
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


def test_the_choices_fit_a_small_phone(chromium):
    page = page_of(chromium, ("3r2k1/8/8/8/8/8/8/R3K2R w KQ", "castling", "From last Tuesday's game", ""))
    screen = {"width": 375, "height": 667, "deviceScaleFactor": 1, "mobile": True}
    chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
    assert page.is_uncovered("#options")


def test_damaged_progress_starts_afresh(chromium):
    page = page_of(chromium, (IN_CHECK, "castling", "", ""))
    page.press("None")
    page.check()
    chromium.execute_script("""localStorage[localStorage.key(0)] = '{"waiting": [5], "right": [], "wrong": []}'""")
    chromium.refresh()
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
