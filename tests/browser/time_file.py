"""For tests/benchmark.py: the speed, the start and the memory of korol.html. It takes a number of runs, and a PGN."""

import os
import re
import signal
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from unittest import mock

sys.path.append(str(Path(__file__).resolve().parent.parent))

from bare_worker import BareWorker
from browsers import start_chromium
from editions import FILE
from selenium.webdriver import Chrome
from visitor import Visitor

from harness import closings

RUNS = int(sys.argv[1])
# Until the frame with the pieces has been painted.
STOPWATCH = """
window.firstBoard = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector("#board [data-man]"))
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { subtree: true, attributeFilter: ["data-man"] }));"""
# Each call of the driver leaves garbage in the page, so a whole move is one call. It tells whether the game goes on.
MOVE = """
const [squares, done] = arguments, page = document.getElementById("page");
const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
(async () => {
  for (const square of squares) {
    document.querySelector(`[data-square=${square}]`).click();
    document.querySelector("dialog[open] .promotions button")?.click();
    do await pause(); while (page.ariaBusy === "true");
  }
  done(page.innerText.includes("Resign"));
})();"""


def fresh_chromium() -> Chrome:
    """Its processes are a group of their own."""
    with mock.patch("subprocess.Popen", partial(subprocess.Popen, process_group=0)):
        return start_chromium()


@contextmanager
def meanwhile(step: Callable[[], None]) -> Iterator[None]:
    done = threading.Event()

    def repeat() -> None:
        while not done.is_set():
            step()

    (thread := threading.Thread(target=repeat)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def search_share() -> float:
    with fresh_chromium() as driver:
        worker = BareWorker(driver)
        # The browser optimises the code while it first runs.
        worker.ask("bench")
        time.sleep(2)
        return worker.ask("bench")[0]["result"]["nps"] / closings("bench")[0]["result"]["nps"]


def first_board(slows_all: bool) -> float:
    """Chromium's own throttle slows only the page's thread, and not the worker."""
    with fresh_chromium() as driver:

        def run_for_a_quarter() -> None:
            for sign, seconds in ((signal.SIGSTOP, 0.015), (signal.SIGCONT, 0.005)):
                if slows_all:
                    os.killpg(driver.service.process.pid, sign)
                time.sleep(seconds)

        driver.get("about:blank")
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": STOPWATCH})
        driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": 1 if slows_all else 4})
        with meanwhile(run_for_a_quarter):
            driver.get(FILE.as_uri())
            return driver.execute_async_script("firstBoard.then(arguments[0])") / 1000


def megabytes_of_pages(driver: Chrome) -> float:
    """Of all renderers but that of the browser's own buttons, each with its share of what they have in common."""
    listed = ["pgrep", "--list-full", "--pgroup", str(driver.service.process.pid), "--full", "type=renderer"]
    found = [line.split()[0] for line in subprocess.check_output(listed, text=True).splitlines() if "webui" not in line]
    total = 0
    for process in found:
        with suppress(OSError):
            total += sum(map(int, re.findall(r"^Pss: +(\d+)", Path(f"/proc/{process}/smaps_rollup").read_text(), re.M)))
    return total * 1024 / 1e6


def play_and_review(you: Visitor) -> None:
    you.go("play")
    you.script("document.querySelector('input[type=range]').value = 1800")
    you.press("Start the game")
    while True:
        move = closings(f"position fen {you.fen()}\ngo nodes 20000")[1]["result"]["bestmove"]
        if not you.driver.execute_async_script(MOVE, [move[:2], move[2:4]]):
            break
    you.press("Review this game")
    you.reads("#below", "accuracy")
    you.choose_file(sys.argv[2])
    you.reads("#below", "Black: accuracy")


def most_memory() -> tuple[float, float]:
    with fresh_chromium() as driver:
        driver.get("about:blank")
        samples = [megabytes_of_pages(driver)]
        with meanwhile(lambda: (samples.append(megabytes_of_pages(driver)), time.sleep(0.1))):
            play_and_review(Visitor(driver, FILE.as_uri()))
        return max(samples), samples[0]


def median_of(measure: Callable[[], float]) -> float:
    return statistics.median(measure() for _ in range(RUNS))


print(f"korol.html searches at {median_of(search_share):.2f} x the native speed")
for slows_all, what in ((False, "Chromium's throttle at 4"), (True, "all of Chromium running a quarter of the time")):
    print(f"the first board, with {what}: {median_of(partial(first_board, slows_all)):.2f} s")
most, blank = max(most_memory() for _ in range(RUNS))
print(f"a game, its review and another's: {most:.0f} MB at the most, where a blank page takes {blank:.0f} MB")
