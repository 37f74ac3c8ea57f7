"""For tests/benchmark.py: how long the board takes to answer a tap, on five pieces of each FEN in a file."""

import random
import statistics
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent))

from browsers import start_chromium
from pupil import until
from selenium.webdriver import Keys
from visitor import Visitor

from served import Served

FRAME = 1000 / 60
# From the lifted button to the end of the first frame that has the answer. A message that is posted as a frame begins
# arrives once that has been painted.
STOPWATCH = """
window.times = [];
addEventListener("pointerup", (event) => {
  const square = event.target.closest(".square");
  const watch = new MutationObserver(() => {
    if (!square.matches(".subject")) return;
    watch.disconnect();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => times.push(performance.now() - event.timeStamp);
    requestAnimationFrame(() => port2.postMessage(0));
  });
  watch.observe(square, { attributes: true });
}, { capture: true });"""
PIECES = "return [...document.querySelectorAll('#board [data-man]')].map((it) => it.dataset.square)"


def tap_times(you: Visitor, fens: list[str]) -> list[float]:
    you.script(STOPWATCH)
    chance, taps = random.Random(1), 0
    for fen in fens:
        you.paste(fen)
        pieces = you.script(PIECES)
        for square in chance.sample(pieces, min(5, len(pieces))):
            taps += 1
            you.tap(square)
            until(lambda: you.script("return times.length") == taps)  # noqa: B023
            you.keys(Keys.ESCAPE)
    return you.script("return times")


with start_chromium() as driver, Served() as served:
    for width in (390, 1280):
        times = tap_times(Visitor(driver, served.address, width), Path(sys.argv[1]).read_text().splitlines())
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(
            f"{len(times)} taps at {width} pixels: median {median:.1f} ms; "
            f"95th percentile {slow:.1f} ms, or {slow / FRAME:.2f} frames; slowest {max(times):.1f} ms"
        )
