"""Sheets, printed by Chromium. KOROL_SCREENS names a folder for the PDFs."""

import base64
import os
import re
from pathlib import Path

import pytest
from selenium.webdriver.common.by import By

from harness import tool

INCHES = {"A4": (8.27, 11.69), "Letter": (8.5, 11)}
OVERFLOWING = (
    "return [...document.querySelectorAll('figure, .page')].filter((e) => e.scrollHeight > e.clientHeight + 1)"
)


@pytest.mark.parametrize("per_page", [2, 4, 6, 12])
def test_each_page_holds_its_diagrams_on_both_papers(chromium, per_page):
    # Castling has the longest introduction and the longest captions.
    head, *rows = tool("lesson", "--topic", "castling", "--seed", 1).lines
    named = [f"{head},White,Black,Event,ply", *(f"{row},Pupil,Coach,The club's autumn blitz,9" for row in rows)]
    tool("lesson", "-", "--per-page", per_page, "-o", "sheet.html", "--key", "key.html", stdin="\n".join(named))
    chromium.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    chromium.get(Path("sheet.html").resolve().as_uri())
    assert chromium.execute_script(OVERFLOWING) == []
    for paper, (width, height) in INCHES.items():
        printed = chromium.execute_cdp_cmd("Page.printToPDF", {"paperWidth": width, "paperHeight": height})
        pdf = base64.b64decode(printed["data"])
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 12 // per_page, paper
        if folder := os.environ.get("KOROL_SCREENS"):
            Path(folder, f"{per_page}-{paper}.pdf").write_bytes(pdf)


@pytest.mark.parametrize("name", ["sheet", "key"])
def test_a_sheet_and_its_key_read_on_a_phone(chromium, name):
    tool("lesson", "--topic", "protected", "--seed", 1, "--per-page", 12, "-o", "sheet.html", "--key", "key.html")
    screen = {"width": 320, "height": 568, "deviceScaleFactor": 1, "mobile": True}
    chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
    chromium.get(Path(f"{name}.html").resolve().as_uri())
    assert chromium.execute_script("return document.documentElement.scrollWidth") == 320
    parts = chromium.find_elements(By.CSS_SELECTOR, "h1, figure svg, figcaption, .answer svg, .answer div")
    assert len(parts) > 24 and min(part.size["width"] for part in parts) > 280
    assert min(float(part.value_of_css_property("font-size")[:-2]) for part in parts) >= 14
    if folder := os.environ.get("KOROL_SCREENS"):
        chromium.save_screenshot(f"{folder}/320-{name}.png")
