"""Works the interactive page as a pupil would. KOROL_SCREENS names a folder for pictures of it."""

import csv
import json
import os
import time
from pathlib import Path

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from harness import PATIENCE, tool

ONE_OF_EACH_QUESTION = "protected,attacks,out-of-check,mate-or-stalemate,castling,mate-in-one,king-and-pawn"
HOSTILE = "</script><img src=x onerror=alert(1)> <!-- & \"%0\" 'Конь'"


IN_SIGHT = """
const all = [...document.querySelectorAll(arguments[0])];
return all.length > 0 && all.every((it) => {
  const { left, right, top, bottom } = it.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => it.contains(document.elementFromPoint((left + right) / 2, y)));
});"""
# Whoever asks too early gets one that keeps nothing. Even this script must not touch the real one before its time.
LATE_STORAGE = """
let storage;
const real = Object.getOwnPropertyDescriptor(window, "localStorage").get.bind(window);
Object.defineProperty(window, "localStorage", { get: () => (storage ??= sessionStorage) });
const ready = Promise.allSettled([navigator.storage?.persisted(), new Promise((done) => setTimeout(done, 50))]);
StorageManager.prototype.persisted = () => ready.then(() => (storage ??= real()));"""


def until(condition):
    deadline = time.monotonic() + PATIENCE / 2
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


class Page:
    def __init__(self, driver, width=390, height=760):
        self.driver, self.width = driver, width
        self.url = Path("page.html").resolve().as_uri()
        self.size_screen(height)
        driver.get_log("performance")
        self.visit(self.url)
        driver.execute_script("localStorage.clear()")
        self.reload()

    def visit(self, address):
        self.driver.get(address)
        self.settle()

    def reload(self):
        self.driver.refresh()
        self.settle()

    def reload_after(self, script):
        """It runs before the page's own."""
        added = self.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})
        try:
            self.reload()
        finally:
            self.driver.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", added)

    def settle(self):
        until(lambda: self.driver.find_elements(By.CSS_SELECTOR, "#exercise:not([hidden]), #end:not([hidden])"))

    def size_screen(self, height):
        screen = {"width": self.width, "height": height, "deviceScaleFactor": 1, "mobile": self.width < 500}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return [found.text for found in self.driver.find_elements(By.CSS_SELECTOR, selector)]

    def tap(self, *squares):
        for square in squares:
            self.find(f"[data-square={square}]").click()

    def press(self, label):
        self.driver.find_element(By.XPATH, f"//button[text()='{label}']").click()

    def box(self, selector):
        return self.driver.execute_script("return arguments[0].getBoundingClientRect().toJSON()", self.find(selector))

    def middle(self, selector):
        box = self.box(selector)
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch(self, *points):
        """One finger goes down on the first, and up from the last."""
        for at, point in enumerate(points):
            kind = "touchMove" if at else "touchStart"
            self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def double_click(self, selector):
        place = self.middle(selector) | {"button": "left"}
        for count in (1, 2):
            for kind in ("mousePressed", "mouseReleased"):
                self.driver.execute_cdp_cmd("Input.dispatchMouseEvent", place | {"type": kind, "clickCount": count})

    def drag(self, start, end, by):
        start, end = (f"[data-square={square}]" for square in (start, end))
        if by == "finger":
            self.touch(self.middle(start), self.middle(end))
        else:
            ActionChains(self.driver, duration=0).drag_and_drop(self.find(start), self.find(end)).perform()

    def is_in_sight(self, selector):
        """All of it is on the screen, and nothing lies over it."""
        return self.driver.execute_script(IN_SIGHT, selector)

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

    def look(self, name):
        assert self.driver.execute_script("return document.documentElement.scrollWidth") <= self.width
        if folder := os.environ.get("KOROL_SCREENS"):
            self.driver.save_screenshot(f"{folder}/{self.driver.name}-{self.width}-{name}.png")

    def assert_it_kept_quiet(self):
        assert self.driver.get_log("browser") == []
        events = [json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance")]
        requests = [event["params"] for event in events if event["method"] == "Network.requestWillBeSent"]
        assert {request["request"]["url"] for request in requests} - {"data:,"} == {self.url}


def page_of(driver, *rows, title=HOSTILE, **screen):
    with open("lesson.csv", "w", newline="") as file:
        csv.writer(file).writerows([("FEN", "topic", "title", "note"), *rows])
    tool("lesson", "lesson.csv", "--interactive", "--title", title, "-o", "page.html", "--force")
    return Page(driver, **screen)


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
