"""korol-tool perft --engine, against an engine with planted faults."""

import shlex

import pytest

from harness import BUILD, KOROL, START, tool


def debug(fault, fen, status=1, seconds=60):
    engine = f"{shlex.quote(str(BUILD / 'tests/faulty-engine'))} {fault}"
    return tool("perft", "-", "--depth", 3, "--timeout", seconds, "--engine", engine, stdin=fen, status=status).lines


@pytest.mark.parametrize(
    "fault, root, finding, position",
    [
        ("en-passant", "7k/3p4/8/K3P2r/8/8/8/8 b - - 0 1", "extra move e5d6", "7k/8/8/K2pP2r/8/8/8/8 w - - 0 2"),
        ("castling", "k7/p7/8/8/8/8/6p1/4K2R b K - 0 1", "extra move e1g1", None),
        ("promotion", "7k/8/P7/8/8/8/8/K7 w - - 0 1", "missing move a7a8b", None),
    ],
)
def test_a_planted_fault_is_named(fault, root, finding, position):
    first, where, how = debug(fault, root)
    assert first.startswith(f"ERROR {finding}") and how.startswith(f"  to repeat: position fen {root} moves ")
    fen = where.removeprefix("  position: ")
    assert position in (None, fen)
    assert (finding.split()[-1] in tool("moves", "-", stdin=fen).stdout) == finding.startswith("missing")


def test_an_en_passant_square_is_sent_even_if_the_capture_is_illegal():
    fen = "8/8/8/K2pP2r/8/8/8/4k3 w - d6 0 2"
    first, _, how = debug("en-passant", fen)
    assert first.startswith("ERROR extra move e5d6") and how.endswith(fen)


def test_a_wrong_total_and_an_unknown_format_are_named_as_such():
    assert "its total is 21 at depth 1" in debug("total", START)[0]
    assert ' = 1" is in an unknown format' in debug("format", START)[0]


def test_a_crash_and_a_hang_are_reported_for_each_position():
    assert sum("crashed (signal 6) on go perft 2" in line for line in debug("crash", f"{START}\n{START}")) == 2
    assert "hung: no answer within 1 s" in debug("hang", START, seconds=1)[0]


def test_a_sound_engine_passes():
    assert debug("none", START, status=0) == [f"ok {START}"]
    chess960 = "4k3/8/8/8/8/8/8/1R1K2R1 w GB - 0 1"
    assert tool("perft", "-", "--engine", shlex.join(KOROL), stdin=chess960).lines == [f"ok {chess960}"]


def test_no_shell_is_involved(tmp_path):
    assert "cannot start" in tool("perft", "-", "--engine", "absent; touch made", stdin=START, status=2).stderr
    assert not (tmp_path / "made").exists()
