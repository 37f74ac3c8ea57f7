"""Works the board as a person would."""

import json
import os
from contextlib import contextmanager
from pathlib import Path

import pytest
from browsers import start_firefox, start_webkit
from editions import board
from pupil import Page, until
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from harness import ROOT, closings

AXE = ROOT / "build-node/node_modules/axe-core/axe.min.js"
FIND_CONTROL = """
const within = document.querySelector("dialog[open]") ?? document;
return [...within.querySelectorAll("button:not(.square), a, summary")].find((it) =>
  it.checkVisibility() && [it.textContent, it.ariaLabel].some((label) => label === arguments[0]));"""
PASTE = """
const clipboardData = new DataTransfer();
clipboardData.setData("text", arguments[0]);
document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));"""
STAMP = """
const screen = document.querySelector("#screens [aria-current]").hash.slice(1);
return JSON.parse(localStorage["korol-settings"]).memos[screen].stamp;"""

COLLECT_ERRORS = """
onerror = onunhandledrejection = (cause) => void (sessionStorage.errors ??= String(cause.reason ?? cause));"""


class Visitor(Page):
    def __init__(self, driver, address, width=390, height=None, dark=False):
        self.driver, self.width, self.url = driver, width, address
        self.size_screen(height or (760 if width < 500 else 720))
        scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
        driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [scheme]})
        if address.startswith("file:"):
            # All files share one storage.
            Path("blank.html").touch()
            driver.get(Path("blank.html").resolve().as_uri())
            driver.execute_async_script("navigator.storage.persisted().then(() => arguments[0](localStorage.clear()))")
        driver.get("about:blank")
        driver.execute_cdp_cmd("Page.resetNavigationHistory", {})
        for log in ("performance", "browser"):
            driver.get_log(log)
        self.visit(address)

    def script(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def settle(self):
        until(lambda: self.script("return document.getElementById('page').ariaBusy === 'false'"))

    def back(self):
        self.driver.back()

    def text(self, selector):
        return self.script("return document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def reads(self, selector, words):
        try:
            until(lambda: words in self.text(selector))
        except AssertionError:
            raise AssertionError(f"{selector} reads {self.text(selector)!r}, not {words!r}") from None

    def control(self, label):
        return self.script(FIND_CONTROL, label)

    def click(self, target, waits=True):
        """Two clicks in one place are taken for a double tap, so this is a key's click."""
        self.script(
            "arguments[0].scrollIntoView({ block: 'nearest' }); arguments[0].focus(); arguments[0].click()", target
        )
        if waits:
            self.settle()

    def press(self, *labels):
        for label in labels:
            self.click(until(lambda: self.control(label)))  # noqa: B023

    def go(self, screen):
        self.click(self.find(f"#screens [href='#{screen}']"))
        until(lambda: self.find("#screens [aria-current]").get_attribute("href").endswith(screen))
        self.settle()

    def study(self, title):
        self.go("learn")
        self.click(until(lambda: self.driver.find_elements(By.XPATH, f'//button[span="{title}"]'))[0])

    def tap(self, *squares):
        for square in squares:
            super().tap(square)
            self.settle()

    def play(self, *moves):
        for move in moves:
            self.tap(move[:2], move[2:4])

    def carry(self, start, end):
        """By finger on a phone, and by mouse elsewhere. Each is a selector."""
        if self.width < 500:
            self.touch(self.middle(start), self.middle(end))
        else:
            ActionChains(self.driver, duration=0).drag_and_drop(self.find(start), self.find(end)).perform()
        self.settle()

    def paste(self, text):
        self.script(PASTE, text)
        self.settle()

    def skip_in_webkit(self, reason):
        if self.driver.name == "MiniBrowser":
            pytest.skip(reason)

    def save_files_here(self):
        self.driver.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": os.getcwd()})

    def choose_file(self, name, field="#chooser"):
        self.find(field).send_keys(str(Path(name).resolve()))

    def progress(self):
        """As the console sees it, in the profile of `korol web` or in the one that the browser stores."""
        if stored := self.script("return localStorage['korol-profile']"):
            Path("profile.json").write_text(json.loads(stored))
        return closings("progress", "--profile", "profile.json")[0]["result"]

    def marked(self, kind):
        return self.script(
            "return [...document.querySelectorAll(arguments[0])].map((it) => it.dataset.square).sort()",
            f"#board .{kind}",
        )

    def shows(self, kind, squares):
        until(lambda: self.marked(kind) == squares.split())

    def fen(self):
        return json.loads(self.script(STAMP))[0]

    def on(self, square):
        return self.find(f"[data-square={square}] use").get_attribute("href")[1:]

    def arrows(self, kind):
        return len(self.driver.find_elements(By.CSS_SELECTOR, f"#arrows .{kind}"))

    def inspect(self, name):
        """It fits the screen's width, and axe-core finds nothing serious."""
        until(lambda: self.script("return document.getAnimations().length === 0"))
        self.look(name)
        if not self.script("return 'axe' in window"):
            self.script(AXE.read_text())
        found = self.driver.execute_async_script("axe.run({ preload: false }).then(arguments[0])")["violations"]
        grave = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], node["html"], node["failureSummary"]) for each in grave for node in each["nodes"]] == []

    def assert_it_kept_quiet(self):
        assert self.driver.get_log("browser") == []
        events = [json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance")]
        asked = [each["params"]["request"] for each in events if each["method"] == "Network.requestWillBeSent"]
        asked += [each["params"] for each in events if each["method"] == "Network.webSocketCreated"]
        outside = {each["url"] for each in asked if not each["url"].startswith(("data:", "blob:"))}
        own = {self.url.replace("http", "ws"), f"{self.url}manifest.json", f"{self.url}icon.png"}
        assert self.url in outside and outside <= {self.url, *own}


class DeskVisitor(Visitor):
    """In Firefox or WebKit. They hand out no logs, so the page itself collects its errors."""

    def __init__(self, driver, address):
        self.driver, self.width, self.url = driver, 1200, address
        driver.set_window_size(self.width, 800)
        self.visit(address)

    def settle(self):
        self.script(COLLECT_ERRORS)
        super().settle()

    def back(self):
        """WebKit's own button passes over the places that a script's click has led to."""
        self.script("history.back()")

    def save_files_here(self):
        """Firefox was started so."""
        self.skip_in_webkit("its driver cannot answer the dialog that saves a file")

    def assert_it_kept_quiet(self):
        assert self.script("return sessionStorage.errors") is None


@contextmanager
def visiting(chromium, edition, browser):
    """The browser is Firefox, WebKit, or Chromium with a screen of that width."""
    with board(edition) as address:
        if isinstance(browser, int):
            yield Visitor(chromium, address, browser, dark=browser == 390)
            return
        with {"firefox": start_firefox, "webkit": start_webkit}[browser]() as driver:
            yield DeskVisitor(driver, address)
