"""What korol.html keeps on the device, and how it goes on where the browser lets it down."""

import json
from pathlib import Path

import pytest
from pupil import LATE_STORAGE, until
from visitor import visiting

from harness import IN_CHECK, ROOT, closings

OLD_PROFILE = ROOT / "tests/fixtures/profile-1.json"
REFUSALS = {
    "blocked": "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })",
    "full": """const set = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {
          if (text.length > 150) throw new DOMException();
          set.call(this, key, text);
        }""",
}
# The script runs first in each worker that starts from now on.
IN_WORKER = """
const engine = document.getElementById("engine"), parts = JSON.parse(engine.textContent);
window.own ??= parts.script;
engine.textContent = JSON.stringify({ ...parts, script: arguments[0] + own });"""
LITTLE_MEMORY = """
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + 65536 * pages > 64 << 20) throw new RangeError();
  return grow.call(this, pages);
};"""
TRAP = """
const post = postMessage;
postMessage = (data) => {
  if (data.lines?.includes('"command":"flip"')) throw new WebAssembly.RuntimeError();
  post(data);
};"""


@pytest.fixture
def you(chromium):
    with visiting(chromium, "file", 390) as visitor:
        yield visitor


def restart_with(you, script):
    you.script(IN_WORKER, script)
    you.script("document.querySelector('iframe').remove(); document.getElementById('reconnect').click()")


def miss_one(you):
    you.study("The king's step")
    you.press("None", "Check my answer")


def test_progress_and_a_game_are_there_next_time_and_are_counted_once(you):
    miss_one(you)
    you.reload()
    assert you.marked("missed")
    you.go("play")
    you.press("Start the game")
    you.play("h2h4")
    you.reload()
    assert you.on("h4") == "white-pawn" and "Your move" in you.text("#speech")
    you.go("learn")
    you.press("Repeat what you missed: 1")
    fen = you.fen()
    you.reload()
    assert you.fen() == fen and sum(topic["asked"] for topic in you.progress()["topics"]) == 1


def test_progress_is_not_read_before_the_browser_has_it_ready(you):
    miss_one(you)
    you.reload_after(LATE_STORAGE)
    assert you.marked("missed") and you.progress()["due"] == 1


def test_an_ending_that_is_played_out_goes_on_after_a_reload(you):
    you.study("Mate with a rook")
    you.press("Begin")
    while not you.control("Next"):
        fen = you.fen()
        you.reload()
        assert you.fen() == fen
        you.play(closings(f"position fen {fen}\noutcome")[1]["result"]["line"][0])
    assert sum(topic["right"] for topic in you.progress()["topics"]) == 1


@pytest.mark.parametrize("edition", ["file", "served"])
def test_progress_goes_out_and_in_as_the_file_of_a_profile(chromium, edition):
    with visiting(chromium, edition, 390) as you:
        you.save_files_here()
        miss_one(you)
        you.press("‹ All topics", "Save progress")
        [saved] = until(lambda: list(Path().glob("korol-progress.json")))
        own = you.progress()
        assert closings("progress", "--profile", saved)[0]["result"] == own

        Path("cut.json").write_bytes(OLD_PROFILE.read_bytes()[:-9])
        for file, choice, words in (("cut.json", "Replace", "as it was"), (OLD_PROFILE, "Cancel", "")):
            you.choose_file(file, "#progressChooser")
            you.press(choice)
            you.reads("#alerts", words)
            assert you.progress() == own

        you.choose_file(OLD_PROFILE, "#progressChooser")
        you.reads("dialog", "Replace your progress")
        you.inspect("replace")
        you.press("Replace")
        you.reads("#alerts", OLD_PROFILE.name)
        you.go("play")
        assert json.loads(OLD_PROFILE.read_text())["game"] and you.control("Resign")
        Path("old.json").write_bytes(OLD_PROFILE.read_bytes())
        assert you.progress() == closings("progress", "--profile", "old.json")[0]["result"] != own


@pytest.mark.parametrize("refusal", REFUSALS)
def test_without_storage_the_board_says_so_and_goes_on(you, refusal):
    you.save_files_here()
    you.reload_after(REFUSALS[refusal])
    miss_one(you)
    you.reads("#notice", "refuses to store")
    you.inspect("not-stored")
    you.press("Close", "‹ All topics", "Save progress")
    [saved] = until(lambda: list(Path().glob("korol-progress.json")))
    assert closings("progress", "--profile", saved)[0]["result"]["due"] == 1


@pytest.mark.parametrize(("text", "words"), [("{", "set aside"), ('{"korol_profile": 2}', "a later version")])
def test_a_profile_that_cannot_be_read_is_not_lost(you, text, words):
    you.script("localStorage['korol-profile'] = JSON.stringify(arguments[0])", text)
    you.reload()
    assert words in you.text("#alerts")
    miss_one(you)
    assert json.dumps(text) in you.script("return Object.values(localStorage)")


def test_short_of_memory_it_says_so_and_goes_on(you):
    restart_with(you, LITTLE_MEMORY)
    you.paste("8/p2k4/8/8/3K4/8/7P/8 w")
    you.press("Who wins?")
    you.reads("#below", "not enough memory")
    you.paste(IN_CHECK)
    you.tap("e1")
    you.shows("refused", "e2 f1 g1")


def test_an_engine_that_has_failed_starts_again_with_all_that_it_had(you):
    restart_with(you, TRAP)
    miss_one(you)
    you.paste(IN_CHECK)
    until(lambda: "4r1k1" in (you.script("return localStorage['korol-position']") or ""))
    you.click(you.control("Flip the board"), waits=False)
    you.reads("#ended", "Your progress is kept")
    you.inspect("failed")
    you.press("Start it again")
    assert you.fen() == IN_CHECK and you.progress()["due"] == 1


def test_an_old_browser_is_named_as_the_cause(you):
    restart_with(you, "WebAssembly.compile = async () => { throw new WebAssembly.CompileError() };")
    you.reads("#ended", "2023 or later")


def test_five_men_are_not_offered(you):
    you.paste("1K1k4/1P6/8/8/8/8/r7/2R5 w")
    you.tap("c1")
    assert you.marked("move") and not you.control("Who wins?")
    you.go("learn")
    assert "Lucena" not in you.text("#below")


def test_it_opens_in_the_browsers_language(you):
    you.reload_after("Object.defineProperty(navigator, 'languages', { value: ['pl', 'uk-UA', 'en'] })")
    you.tap("g1")
    you.reads("#speech", "Білий кінь на g1")
