"""korol-tool perft --engine, against an engine with planted faults."""

import shlex

import pytest

from harness import BUILD, KOROL, START, tool

DIALECTS = ["uci", "perftree", "total"]
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"


def debug(fault, fen, status=1, seconds=60, dialect="uci", depth=3):
    engine = shlex.join([str(BUILD / "tests/faulty-engine"), fault, *[dialect] * (dialect != "uci")])
    options = ["--depth", depth, "--timeout", seconds, "--dialect", dialect, "--engine", engine]
    return tool("perft", "-", *options, stdin=fen, status=status).lines


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize(
    "fault, root, men",
    [
        ("en-passant", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", "KPRkp"),
        ("castling", KIWIPETE, "KNkr"),
        ("rights", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", "KRkn"),
        ("promotion", "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1", "Kkp"),
        ("pin", "r1bqkbnr/ppp2ppp/2np4/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 4", "BKkn"),
        ("total", START, "Kk"),
    ],
)
def test_a_planted_fault_is_shrunk_to_the_men_that_show_it(fault, root, men, dialect):
    fen = debug(fault, root, dialect=dialect)[-1].removeprefix("smallest ")
    assert "".join(sorted(filter(str.isalpha, fen.split()[0]))) == men
    assert debug(fault, fen, dialect=dialect, depth=2)[-1] == f"smallest {fen}"


@pytest.mark.parametrize(
    "fault, root, finding, position",
    [
        ("en-passant", "7k/3p4/8/K3P2r/8/8/8/8 b - - 0 1", "extra move e5d6", "7k/8/8/K2pP2r/8/8/8/8 w - - 0 2"),
        ("castling", "k7/p7/8/8/8/8/6p1/4K2R b K - 0 1", "extra move e1g1", None),
        ("promotion", "7k/8/P7/8/8/8/8/K7 w - - 0 1", "missing move a7a8b", None),
    ],
)
def test_a_planted_fault_is_named(fault, root, finding, position):
    first, where, how, *_ = debug(fault, root)
    assert first.startswith(f"ERROR {finding}") and how.startswith(f"  to repeat: position fen {root} moves ")
    fen = where.removeprefix("  position: ")
    assert position in (None, fen)
    assert (finding.split()[-1] in tool("moves", "-", stdin=fen).stdout) == finding.startswith("missing")


def test_an_en_passant_square_is_sent_even_if_the_capture_is_illegal():
    fen = "8/8/8/K2pP2r/8/8/8/4k3 w - d6 0 2"
    first, _, how, _, smallest = debug("en-passant", fen)
    assert first.startswith("ERROR extra move e5d6") and how.endswith(fen) and smallest == f"smallest {fen}"
    assert "it counts 7 moves, but there are 6: a5a4 " in debug("en-passant", fen, dialect="total")[0]


def test_a_wrong_total_and_an_unknown_format_are_named_as_such():
    assert "its total is 21 at depth 1" in debug("total", START)[0]
    assert ' = 1" is in an unknown format' in debug("format", START)[0]


def test_a_program_in_the_wrong_dialect_is_told_the_right_format():
    assert "ended without a total (exit status 0)" in ask("true", "total")
    assert "only a total, as for --dialect total" in ask("sh -c 'echo 20'", "perftree")
    assert "write the total on a line of its own" in ask("echo leaves:", "total")


def ask(engine, dialect):
    return tool("perft", "--fen", START, "--engine", engine, "--dialect", dialect, status=1).lines[0]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_crash_and_a_hang_are_reported_for_each_position(dialect):
    lines = debug("crash", "k7/p7/8/8/8/8/8/K7 w\n" * 2, dialect=dialect)
    crash = "crashed (signal 6)" + " on go perft 2" * (dialect == "uci")
    assert sum(crash in line for line in lines) == 2
    assert lines[-1] == "smallest k7/8/8/8/8/8/8/K7 w - - 0 1"
    assert "hung: no answer within 1 s" in debug("hang", START, seconds=1, dialect=dialect)[0]


def test_a_sound_engine_passes():
    for dialect in DIALECTS:
        assert debug("none", KIWIPETE, status=0, dialect=dialect, depth=2) == [f"ok {KIWIPETE}"]
    chess960 = "4k3/8/8/8/8/8/8/1R1K2R1 w GB - 0 1"
    assert tool("perft", "-", "--engine", shlex.join(KOROL), stdin=chess960).lines == [f"ok {chess960}"]


def test_no_shell_is_involved(tmp_path):
    assert "cannot start" in tool("perft", "-", "--engine", "absent; touch made", stdin=START, status=2).stderr
    assert not (tmp_path / "made").exists()
