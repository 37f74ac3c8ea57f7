"""The UCI options that make Korol an opponent: its rating, and its books."""

import re

import pytest

from harness import SANITIZED, WINDOWS, best_moves, results, transcript

AT_800 = "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 800\n"


def test_a_rating_limits_the_search_only_when_asked_and_survives_a_bad_value():
    def nodes(*settings):
        options = "".join(f"setoption name {setting}\n" for setting in settings)
        lines = transcript(f"{options}position startpos moves a2a3\ngo nodes 9000\n")
        return int(re.findall(r" nodes (\d+)", "\n".join(lines))[-1])

    limited, weak = "UCI_LimitStrength value true", "UCI_Elo value 400"
    assert nodes(weak) > 8000 and nodes("Skill Level value 0", limited, "UCI_Elo value 2850") > 2000
    assert nodes(limited, weak, "UCI_Elo value 2851") < 100
    assert "UCI_Elo must be a whole number from 400 to 2850" in results("setoption name UCI_Elo value 399\n")[0]


@pytest.mark.skipif(WINDOWS or SANITIZED, reason="reads the memory that the process itself holds")
def test_a_low_skill_leaves_a_large_hash_table_untouched(engine):
    engine.send(
        "setoption name Hash value 1024", "setoption name Skill Level value 3", "go depth 2", "go depth 2", "wait"
    )
    engine.ping()
    assert engine.memory_in_kib("VmHWM") < 100_000


def test_the_book_is_used_only_when_asked_for(tmp_path):
    assert "info string note book move" not in transcript("go depth 1\n")
    lines = transcript("setoption name OwnBook value true\ngo wtime 99999999\n")
    assert lines[0] == "info string note book move" and best_moves(lines)[0] in ("e2e4", "d2d4", "c2c4", "g1f3")


@pytest.mark.parametrize("own_book", ["false", "true"])
def test_a_limited_strength_opens_as_people_do(own_book):
    options = f"{AT_800}setoption name OwnBook value {own_book}\nposition startpos moves e2e4\n"
    assert 0.4 < best_moves(transcript(options + 300 * "go movetime 1000\n")).count("e7e5") / 300 < 0.8


@pytest.mark.parametrize("option", ["BookFile value KQvK.rtbw", "BookFile value absent", "SyzygyPath value ."])
def test_a_damaged_book_or_tablebase_gets_a_note(tmp_path, option):
    (tmp_path / "KQvK.rtbw").write_bytes(b"\x71\xe8\x23\x5d" + bytes(99))
    lines = transcript(f"setoption name OwnBook value true\nsetoption name {option}\ngo depth 2\n")
    assert lines[0].startswith("info string note ") and "playing on without" in lines[0]
    assert len(best_moves(lines)) == 1
