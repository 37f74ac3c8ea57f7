import os
import shutil
import subprocess
import warnings
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from selenium import webdriver
from selenium.webdriver.chrome.service import Service as ChromiumService
from selenium.webdriver.firefox.service import Service as FirefoxService

from harness import ROOT

FLAGS = """--headless=new --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --disable-dev-shm-usage"""


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in FLAGS.split():
        options.add_argument(flag)
    # Its sandbox does not start for root.
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    return webdriver.Chrome(service=ChromiumService(shutil.which("chromedriver")), options=options)


def start_firefox():
    """It saves files in the present folder."""
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(Path.cwd()))
    driver = FirefoxService(str(ROOT / "build-gecko/bin/geckodriver"), log_path=os.devnull)
    return webdriver.Firefox(service=driver, options=options)


@contextmanager
def start_webkit():
    """It cannot do without a display."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    display = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(display, stdout=subprocess.PIPE, text=True) as server:
        try:
            # Selenium warns of its own way of starting this browser.
            with (
                warnings.catch_warnings(action="ignore", category=DeprecationWarning),
                mock.patch.dict(os.environ, DISPLAY=f":{server.stdout.readline().strip()}"),
                webdriver.WebKitGTK(executable_path="WebKitWebDriver", options=options) as driver,
            ):
                yield driver
        finally:
            server.terminate()
