"""The folder for a static host."""

import os

import pytest
from editions import Host
from pupil import until
from visitor import Visitor

KEPT = "navigator.serviceWorker.ready.then(() => arguments[0]())"


@pytest.fixture
def host():
    with Host() as running:
        yield running


@pytest.fixture
def you(chromium, host):
    visitor = Visitor(chromium, host.address)
    chromium.execute_async_script(KEPT)
    return visitor


def come_back(you, place=""):
    you.driver.execute_cdp_cmd("Network.clearBrowserCache", {})
    you.driver.get("about:blank")
    you.visit(you.url + place)


def test_it_can_be_installed(you):
    assert you.driver.execute_cdp_cmd("Page.getInstallabilityErrors", {}) == {"installabilityErrors": []}
    assert you.driver.execute_cdp_cmd("Page.getAppManifest", {})["errors"] == []
    you.assert_it_kept_quiet()


def test_the_host_learns_nothing_of_a_link(you, host):
    you.press("Share")
    link = until(lambda: you.script("return document.querySelector('dialog [readonly]')?.value"))
    come_back(you, link.removeprefix(you.url))
    files = ("", "index.html", "offline.js", "manifest.json", "icon.png")
    assert set(host.asked) <= {f"/club/{name}" for name in files}


def test_it_works_offline_after_one_visit(you, host):
    host.server_close()
    for place in ("#play", "index.html?from=chat#play"):
        come_back(you, place)
        assert you.control("Start the game")


def test_an_update_is_taken_and_kept_with_the_progress_and_an_error_is_not(you, host):
    you.study("The king's step")
    you.press("None", "Check my answer")
    page = host.folder / "index.html"
    page.write_text(page.read_text().replace("The course", "The new course"))
    os.utime(page, (0, page.stat().st_mtime + 2))
    for mishap in (lambda: None, page.unlink, host.server_close):
        mishap()
        come_back(you, "#learn")
        assert "The new course" in you.text("#above") and you.control("Repeat what you missed: 1")
