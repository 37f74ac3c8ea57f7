"""Links to a position, a game and a lesson."""

import base64
import json
import random
import zlib

import pytest
from pupil import HOSTILE, until
from visitor import visiting

from harness import IN_CHECK, ROOT, START, closings, tool

GAME = f'[White "{HOSTILE[:9]}"]\n\n1. e4 {{Кінь}} e5 (1... c5) 2. Nf3 Nc6 *'
SHOWN = "return document.querySelector('dialog[open] input[readonly]')?.value"
LINKS = json.loads((ROOT / "tests/fixtures/links-1.json").read_text())


@pytest.fixture(params=["served", "file", "site"])
def you(request, chromium):
    with visiting(chromium, request.param, 390) as visitor:
        yield visitor


@pytest.fixture
def pupil(chromium):
    with visiting(chromium, "file", 390) as visitor:
        yield visitor


def link_of(kind, content):
    return f"#{kind}={base64.urlsafe_b64encode(zlib.compress(json.dumps(content).encode())).decode().rstrip('=')}&v=1"


def content_of(link):
    return (
        json.loads(zlib.decompress(base64.urlsafe_b64decode(link.split("=")[1].removesuffix("&v") + "==")))
        if link
        else {}
    )


def shown_link(you):
    link = until(lambda: you.script(SHOWN))
    you.inspect("share")
    you.press("Close")
    return link


def follow(you, link):
    """As from another program."""
    you.driver.get("about:blank")
    you.visit(you.url + link[link.index("#") :])


def test_a_position_goes_with_its_title_and_its_view_and_with_no_private_address(you):
    you.paste(IN_CHECK)
    you.press("Flip the board", "Share")
    you.find("dialog input").send_keys(HOSTILE)
    until(lambda: HOSTILE in content_of(you.script(SHOWN)).get("text", ""))
    link = shown_link(you)
    assert link.split("#")[0] == (you.url if you.url.endswith("/club/") else "")

    you.paste(START)
    you.press("Flip the board")
    follow(you, link)
    for _ in ("opened", "reloaded"):
        assert you.fen() == IN_CHECK and you.text("#speech").startswith(HOSTILE)
        assert you.middle("[data-square=e1]")["y"] < you.middle("[data-square=e8]")["y"]
        assert you.driver.current_url.endswith("#position")
        you.reload()


def test_a_game_goes_whole_and_opens_at_its_move(you):
    you.go("review")
    you.paste(GAME)
    you.reads("#below", "accuracy")
    you.press("To the start", "One move on", "Share")
    link = shown_link(you)
    you.paste("1. d4 *")
    you.go("play")
    you.paste(f"Look at this: {link}\nSee you.")
    you.reads("#speech", "Кінь")
    assert HOSTILE[:9] in you.text("#near") and all(move in you.text("#moves") for move in ("c5", "Nc6"))


def test_a_link_from_a_side_line_opens_there(pupil):
    pupil.paste(GAME)
    pupil.press("To the start")
    pupil.play("d2d4", "d7d5")
    fen = pupil.fen()
    pupil.press("Share")
    link = shown_link(pupil)
    pupil.paste(START)
    follow(pupil, link)
    assert pupil.fen() == fen


def test_the_address_of_a_club_is_kept(pupil):
    pupil.press("Share")
    pupil.reads("dialog", "must paste it")
    pupil.find("dialog input[type=url]").send_keys("club.example/korol/#learn")
    pupil.reload()
    pupil.press("Share")
    assert shown_link(pupil).startswith("https://club.example/korol/#position=")


def test_a_lesson_is_that_of_the_tool_and_keeps_its_place_and_counts_once(you):
    you.go("learn")
    you.press("Make a lesson's link", "The king's step", "Out of check")
    for field, value in zip(you.driver.find_elements("css selector", "dialog input"), ("3", "7"), strict=True):
        field.clear()
        field.send_keys(value)
    you.inspect("lesson-maker")
    you.press("Make the link")
    you.reads("dialog", "--topic king-steps,out-of-check --count 3 --seed 7")
    follow(you, link := shown_link(you))

    fens = tool("lesson", "--topic", "1,out-of-check", "--count", 3, "--seed", 7, "--to", "fen").lines
    assert you.fen() == fens[0] and "1 / 3" in " ".join(you.text("#heading").split())
    squares = [move[2:] for move in closings(f"position fen {fens[0]}\nkingmoves")[1]["result"]["moves"]]
    you.tap(*squares)
    you.press("Check my answer", "Next")
    you.study("Castling")
    you.press("‹ All topics")
    you.inspect("homework")
    you.press("Go on with your homework")
    you.reload()
    assert you.fen() == fens[1]
    follow(you, link)
    assert you.fen() == fens[1]
    you.press("Skip")
    assert you.fen() == fens[2]
    you.play(*closings(f"position fen {fens[2]}\nmoves")[1]["result"]["moves"])
    you.press("Check my answer")
    follow(you, link)
    you.reads("#heading", "2 of 3 right at the first try")
    you.inspect("lesson-over")
    you.press("Done")
    you.reads("#above", "2 of 3 right at the first try")
    you.press("Do it again, for practice")
    you.tap(*squares)
    you.press("Check my answer")
    assert sum(topic["right"] for topic in you.progress()["topics"]) == 2


@pytest.mark.parametrize("kind", LINKS)
def test_the_links_of_version_1_open(pupil, kind):
    follow(pupil, LINKS[kind]["link"])
    is_declined = kind == "lesson" and "cannot give the exercises" in pupil.text("#alerts")
    assert pupil.fen() == (START if is_declined else LINKS[kind]["fen"])


def test_a_bad_link_says_what_is_wrong_and_changes_nothing(pupil):
    good = link_of("position", {"text": START})
    lesson = {"topics": ["castling"], "count": 2, "seed": 1, "fingerprint": 1}
    flipped = good[:30] + ("A" if good[30] != "A" else "B") + good[31:]
    damaged = [good[:-8], good[:25], flipped, "#game=", "#game=%", "#less", good.replace("position", "other")]
    damaged += [link_of("game", content) for content in (None, {"text": 1}, {"text": START, "ply": "0 explain"})]
    damaged += [link_of("lesson", lesson | {"topics": ["castling after hint"]})]
    causes = dict.fromkeys(damaged, "damaged or cut short") | {
        "#game=" + "A" * 100_000: "too long",
        link_of("game", {"text": "1. " + "Nf3 Nf6 Ng1 Ng8 " * 50_000}): "too long",
        good.replace("v=1", "v=2"): "a later version",
        link_of("position", {"text": "Hello"}): "korol",
        link_of("lesson", lesson): "cannot give the exercises",
        link_of("lesson", lesson | {"topics": ["zugzwang-2"]}): "cannot give the exercises",
        link_of("lesson", lesson | {"count": 10**9}): "30 at most",
    }
    pupil.paste(IN_CHECK)
    for link, cause in causes.items():
        follow(pupil, link)
        assert cause in pupil.text("#alerts .error"), link[:80]
        pupil.go("position")
        assert pupil.fen() == IN_CHECK
    follow(pupil, good.replace("=", "%3D").replace("&", "%26") + ").")
    assert pupil.fen() == START


def test_what_is_too_long_for_a_link_gets_none(pupil):
    pupil.paste(f"1. e4 {{{random.Random(1).randbytes(15_000).hex()}}} *")
    pupil.press("Share")
    pupil.reads("dialog", "too long for a link")
