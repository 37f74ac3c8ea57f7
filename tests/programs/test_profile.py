"""What is remembered from one run to the next."""

import datetime
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from harness import IN_CHECK, ROOT, START, closings

PROFILE = Path("p.json")
ASK = "quiz attacked-squares from check.fen"
MISS, HIT = f"{ASK}\nanswer d1\n", f"{ASK}\nanswer d1 d2 f2\n"


@pytest.fixture(autouse=True)
def files(in_an_empty_folder):
    Path("check.fen").write_text(IN_CHECK)


def run(commands):
    return closings(commands, "--profile", str(PROFILE))


def last(commands):
    reply = run(commands)[-1]
    return reply["result"] if reply["ok"] else reply["error"]


def kept():
    return json.loads(PROFILE.read_text(encoding="utf-8"))


def score(topic="attacked-squares"):
    return next((each["right"], each["asked"]) for each in last("progress")["topics"] if each["topic"] == topic)


def test_a_pipe_keeps_nothing_and_a_look_leaves_no_trace():
    assert closings(f"{MISS}progress")[-1]["result"]["due"] == 1
    assert last("progress")["due"] == 0
    assert os.listdir() == ["check.fen"] and not os.listdir(os.environ["XDG_DATA_HOME"])


def test_the_course_goes_on_where_it_was_left():
    run("learn attacked-squares")
    assert last("learn")["topic"] == "attacked-squares"
    run(3 * HIT)
    assert last("progress")["passed"] == 1 and last("learn")["topic"] == "protected"


def test_what_was_missed_comes_back_at_growing_intervals_and_then_no_more():
    run(MISS)
    for days in (1, 3, 7, 21, 60):
        began = datetime.date.today()
        assert last("repeat")["fen"] == IN_CHECK and last("repeat\nanswer d1 d2 f2\nrepeat")["cause"] == "not-found"
        profile = kept()
        due = datetime.date.fromisoformat(profile["repeats"][0]["due"])
        assert due - datetime.timedelta(days) in (began, datetime.date.today())
        profile["repeats"][0]["due"] = "2020-02-29"
        PROFILE.write_text(json.dumps(profile))
    run("repeat\nanswer d1 d2 f2")
    assert kept()["repeats"] == [] and score() == (0, 1)


def test_a_new_miss_starts_afresh_and_is_kept_once():
    run(f"{MISS}repeat\nanswer d1 d2 f2\n{MISS}{MISS}")
    assert [repeat["successes"] for repeat in kept()["repeats"]] == [0] and last("progress")["due"] == 1


@pytest.mark.parametrize("topic, move", [("attacks", "a1 h8"), ("fork", "b5"), ("rook-mate", "Rb7")])
def test_an_exercise_comes_back_as_it_was_set(topic, move):
    rows = {
        "attacks": f"{IN_CHECK},attacks,attacks:d2,",
        "fork": "8/1ppk1p2/p2p2p1/P2P4/1P3P2/2K1BB1r/5P2/8 w,fork,,Win it",
        "rook-mate": "k7/8/2K5/8/8/8/8/1R6 w,rook-mate,,",
    }
    Path("one.csv").write_text(f"FEN,topic,question,prompt\n{rows[topic]}\n")
    asked, wrong = run(f"quiz from one.csv explain\nanswer {move}")
    again = run("repeat explain")[0]
    assert not wrong["result"]["right"] and again["result"] == asked["result"]
    assert again["sentences"][-2:] == asked["sentences"][-2:]


def test_a_move_that_a_hint_has_named_passes_nothing_and_comes_back():
    Path("one.csv").write_text("FEN,solution\n6k1/5ppp/8/8/8/8/8/K3R3 w,Re8#\n")
    assert last("quiz from one.csv\nhint\nhint\nanswer Re8\nprogress")["due"] == 0
    assert last("quiz from one.csv\nhint\nhint\nhint\nanswer Re8\nprogress")["due"] == 1
    assert kept()["topics"]["puzzles"] == {"right": 1, "asked": 2}


def test_the_rating_and_an_unfinished_game_are_there_again():
    fen = last("play black elo 900\nmove e6")["fen"]
    run(f"{HIT}reset\nplay")
    assert last("fen")["fen"] == last(f"{ASK}\nplay")["fen"] == fen and kept()["rating"] == 900
    assert len(last("move d6\ngame")["moves"]) == 5 and last("reset\nplay")["fen"] == START


def test_a_chess960_game_and_one_with_a_null_move_are_kept():
    start = "1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R2K1R1 w GBgb - 0 1"
    fen = last(f"setoption name UCI_Chess960 value true\nposition fen {start}\nplay\nmove O-O-O")["fen"]
    assert last("fen")["fen"] == fen
    Path("null.pgn").write_text("1. e4 -- 2. d4 e6 *\n")
    fen = last("load null.pgn\nplay\nmove a3")["fen"]
    assert last("fen")["fen"] == fen


@pytest.mark.parametrize("then", ["", "review\nreview black\nreview"])
def test_the_mistakes_of_a_lost_game_come_back_once(then):
    run(f"position startpos moves f3 e5\nplay white elo 2850\nmove g4\n{then}")
    assert kept()["game"] is None
    asked, right = run("repeat\nanswer Nc3")
    assert asked["result"]["ask"] == "better" and right["result"]["right"]
    assert [repeat["fields"]["played"] for repeat in kept()["repeats"]].count("g4") == 1 and not kept()["unreviewed"]


def test_programs_that_share_a_profile_add_up():
    with ThreadPoolExecutor(4) as pool:
        replies = [reply for each in pool.map(run, [10 * HIT, 10 * MISS] * 2) for reply in each]
    assert score() == (20, 40) and not any("profile" in note for reply in replies for note in reply["notes"])


def spoiled(key, value):
    return json.dumps(json.loads((ROOT / "tests/fixtures/profile-1.json").read_text(encoding="utf-8")) | {key: value})


@pytest.mark.parametrize(
    "text",
    [
        *("{", "[]", "\0\0\0", '{"korol_profile": 1}', "[" * 100_000),
        *(spoiled("rating", 5), spoiled("topics", {"fork": {"right": -1, "asked": 1}}), spoiled("repeats", [{}])),
        spoiled("game", {"fen": START, "moves": "e5", "side": "white", "seed": "1"}),
    ],
    ids=range(9),
)
def test_a_damaged_profile_is_set_aside_and_never_overwritten(text):
    for number in (1, 2):
        PROFILE.write_text(text)
        assert f"p.json.damaged-{number}" in run(MISS)[0]["notes"][0]
    assert [Path(f"p.json.damaged-{number}").read_text() for number in (1, 2)] == [text, text] and score() == (0, 1)


def test_a_later_release_s_profile_and_a_folder_are_left_alone():
    PROFILE.write_text(newer := '{"korol_profile": 2}')
    first, *_, progress = run(f"{MISS}progress")
    assert "later version" in first["notes"][0] and progress["result"]["due"] == 1 and PROFILE.read_text() == newer
    PROFILE.unlink()
    PROFILE.mkdir()
    assert "not being kept" in run(MISS)[0]["notes"][0] and PROFILE.is_dir()


def test_a_profile_of_version_1_opens_whole():
    shutil.copy(ROOT / "tests/fixtures/profile-1.json", PROFILE)
    before = kept()
    assert run(f"play elo {before['rating']}")[0]["notes"] == [] and kept() == before
    asked = run("repeat" + "\nnext" * (len(before["repeats"]) - 1))
    assert [each["result"]["fen"] for each in asked] == [repeat["fen"] for repeat in before["repeats"]]
    assert {each["result"]["ask"] for each in asked} == {"kingmoves", "line", "play", "better"}
