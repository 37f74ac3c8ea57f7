"""The report of a review. KOROL_SCREENS names a folder for its pictures."""

import os
from pathlib import Path

import pytest
from selenium.webdriver.common.by import By

from harness import tool

GAME = (
    '[White "{}"]\n[Black "<img src=x>"]\n\n1. e4 e5 2. Nf3 Qh4 3. Nc3 Qe7 4. Bc4 f6 5. Nd5 Qd6 6. d4 Qc6 7. Bb5 *\n\n'
)


@pytest.mark.parametrize("width, language", [(320, "uk"), (390, "en"), (1280, "en")])
def test_the_report_fits_and_its_graph_leads_to_each_mistake(chromium, width, language):
    games = GAME.format("W" * 80) + GAME.format("Pupil")
    tool("review", "-", "--nodes", 4000, "--lang", language, "-o", "report.html", stdin=games)
    screen = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": width < 600}
    chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
    chromium.get(Path("report.html").resolve().as_uri())
    assert chromium.execute_script("return document.documentElement.scrollWidth") <= width
    assert chromium.find_elements(By.TAG_NAME, "img") == []
    assert min(board.size["width"] for board in chromium.find_elements(By.CSS_SELECTOR, ".blunder > svg")) >= 260
    if folder := os.environ.get("KOROL_SCREENS"):
        chromium.save_screenshot(f"{folder}/{width}-report.png")

    chromium.find_element(By.CSS_SELECTOR, ".graph .blunder circle").click()
    card = chromium.find_element(By.CSS_SELECTOR, "article:target")
    assert (
        "h4??" in card.text
        and 0 <= chromium.execute_script("return arguments[0].getBoundingClientRect().top", card) < 800
    )
