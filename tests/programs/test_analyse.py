"""korol-tool analyse, with Korol's own search and with other engines."""

import json
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path, PureWindowsPath

import pytest

from harness import IN_CHECK, KOROL, MATE_IN_ONE, PATIENCE, START, TOOL, WINDOWS, tool

SUITE = f"""{MATE_IN_ONE} bm Re8#; id "mate";
{MATE_IN_ONE} am Re8+;
{MATE_IN_ONE} bm Ka2 e1e8;
{MATE_IN_ONE} bm #1;
{IN_CHECK}
"""
native_only = pytest.mark.skipif(WINDOWS, reason="the other engine is a program of this system")


def analysed(*options, stdin=""):
    return [json.loads(line) for line in tool("analyse", *options, "--to", "jsonl", stdin=stdin).lines]


@pytest.mark.parametrize("engine", [[], ["--engine", f'"{KOROL[-1]}"']])
def test_a_suite_is_scored(engine):
    done = tool("analyse", "-", "--depth", 4, *engine, stdin=SUITE)
    assert done.lines[0].startswith('6k1/5ppp/8/8/8/8/8/K3R3 w - - bm Re8#; id "mate"; pm Re8#; pv Re8#; dm 1; acd ')
    verdicts = [line.partition("solved ")[2] for line in done.lines]
    assert verdicts == ['"yes";', '"no";', '"yes";', '"yes";', ""]
    assert " ce " in done.lines[4] and " acd 4; acn " in done.lines[4] and done.stderr == "solved 3 of 4\n"


@pytest.mark.parametrize("limit", [["--depth", 5], ["--nodes", 2000]])
def test_each_position_is_searched_afresh_whatever_the_threads(limit):
    fens = tool("random", "--count", 8, "--seed", 3, "--men", "12-24", "--quick").stdout * 2
    lines = tool("analyse", "-", *limit, "--threads", 1, "--hash", 1, stdin=fens).lines
    assert lines[:8] == lines[8:]
    assert tool("analyse", "-", *limit, "--threads", 3, "--hash", 1, stdin=fens).lines == lines


def test_being_mated_is_a_score_as_the_standard_has_it():
    fens = "7k/8/6K1/8/8/8/8/R7 b\nR6k/8/6K1/8/8/8/8/8 b\n7k/5Q2/6K1/8/8/8/8/8 b\n"
    rows = analysed("-", "--movetime", 5000, "--depth", 3, stdin=fens)
    assert [(row.get("pv"), row["ce"]) for row in rows] == [("Kg8 Ra8#", -32765), (None, -32767), (None, 0)]


def test_a_suite_may_ask_for_a_direct_mate():
    rows = analysed("-", "--depth", 2, stdin=f"{MATE_IN_ONE} dm 2;\n{START} dm 2;")
    assert [row["solved"] for row in rows] == ["yes", "no"]


@pytest.mark.parametrize("task", ["dm 2;", "dm 3;", "bm Ra6; dm 2;"])
def test_a_task_survives_any_number_of_runs(task):
    suite = f"kbK5/pp6/1P6/8/8/8/8/R7 w - - {task}"
    for limit, solved in (("--nodes=1", "no"), ("--nodes=1", "no"), ("--depth=12", "yes"), ("--nodes=1", "no")):
        suite = tool("analyse", "-", limit, stdin=suite).stdout
        assert f" {task} " in suite and f'solved "{solved}"' in suite
        assert ("ce 32764" in suite) == (solved == "yes" and task != "dm 2;")


def test_only_the_king_is_searched_on_request():
    assert analysed("--fen", MATE_IN_ONE, "--depth", 3, "--king-only")[0]["pm"].startswith("K")
    stuck = tool("analyse", "--fen", START, "--depth", 3, "--king-only")
    assert "the king has no move" in stuck.stderr and "pm" not in stuck.stdout


def test_an_earlier_analysis_is_replaced_as_a_whole():
    (row,) = analysed("--fen", f"{MATE_IN_ONE} pm Ka2; ce 5; acn 1; c0 kept;", "--depth", 2)
    assert set(row) == {"fen", "pm", "pv", "dm", "acd", "acn", "c0"}


def test_bad_input_is_named():
    assert "needs --depth N" in tool("analyse", "--fen", START, status=2).stderr
    done = tool("analyse", "-", "--depth", 1, stdin=f"8/8/8/8/8/8/8/K7 w\n{START} bm Ke2;", status=1)
    assert "stdin:1: " in done.stderr and 'stdin:2: warning: in bm: "Ke2" is illegal' in done.stderr
    assert done.stderr.endswith("solved 0 of 1\n") and len(done.lines) == 1


def scripted(answer):
    """An engine that notes what it is told, and runs a line of Python on `go`."""
    Path("engine.py").write_text(f"""
import sys, time
for line in sys.stdin:
    print(line, end="", file=open("told.txt", "a"))
    if line == "uci\\n": print("option name Move Overhead type spin\\nuciok")
    if line == "isready\\n": print("readyok")
    if line.startswith("go"): {answer}
""")
    return ["--depth", 2, "--threads", 1, "--engine", shlex.join([sys.executable, "-u", "engine.py"])]


@native_only
def test_another_engines_best_line_is_read():
    lines = [
        "info depth 2 multipv 1 score cp 31 nodes 50 pv e2e4 e7e5 e1e3",
        "info depth 2 multipv 2 score cp 9 pv a2a3",
        "info depth 3 currmove d2d4 nodes 70",
        "info string depth 9 score mate 1",
        "bestmove e2e4 ponder e7e5",
    ]
    (row,) = analysed("--fen", START, *scripted(f"print({chr(10).join(lines)!r})"), "--option", "move overhead=5")
    assert row == {"fen": START, "pm": "e4", "pv": "e4 e5", "ce": 31, "acd": 2, "acn": 70}
    told = ["uci", "setoption name move overhead value 5", "ucinewgame", "isready", f"position fen {START}"]
    assert Path("told.txt").read_text().splitlines() == [*told, "go depth 2"]


@native_only
@pytest.mark.parametrize("best, solved", [("e1e2", "no"), ("e1e8", "yes")])
def test_a_mate_is_judged_by_the_move_that_is_played(best, solved):
    engine = scripted(f"print('info depth 2 score mate 1 pv e1e7\\nbestmove {best}')")
    (row,) = analysed("--fen", f"{MATE_IN_ONE} bm #1;", *engine)
    assert (row["solved"], "dm" in row) == (solved, solved == "yes")


@native_only
@pytest.mark.parametrize(
    "answer, cause",
    [
        ("sys.exit(3)", "crashed (exit status 3) on go depth 2"),
        ("time.sleep(60)", "hung: no answer within 1 s"),
        ("print('bestmove e1e8')", "best move cannot be played"),
    ],
)
def test_an_engines_failure_costs_that_position(answer, cause):
    engine = scripted(f"{answer} if open('told.txt').read().count('go') == 1 else print('bestmove e2e4')")
    patience = 1 if "sleep" in answer else 60
    done = tool("analyse", "-", *engine, "--timeout", patience, stdin=f"{START} bm e4;\n" * 2, status=1)
    assert cause in done.stderr and done.stderr.endswith("solved 1 of 2\n")
    assert done.lines[0].endswith(' - bm e4; solved "no";')


@native_only
def test_an_engine_that_cannot_do_the_job_is_a_wrong_call():
    assert 'no option "Hash"' in tool("analyse", "--fen", START, *scripted("pass"), "--hash", 8, status=2).stderr
    assert "on uci" in tool("analyse", "--fen", START, "--depth", 1, "--engine", "true", status=2).stderr


def test_an_argument_with_spaces_reaches_another_program_as_one_word():
    # The tool itself stands in for that program, and names the file that it cannot open.
    engine = f'"{TOOL[-1]}" load --index'
    done = tool("perft", "--fen", START, "--depth", 1, "--dialect", "total", "--engine", engine, status=1)
    assert f'"{START}"' in done.stderr


def test_what_an_engine_has_started_ends_with_it(tmp_path):
    inner = shutil.copy(KOROL[-1], tmp_path / "inner.exe")
    wrapper = f"cmd /c {PureWindowsPath(inner)}" if WINDOWS else f"sh -c '{inner}; true'"
    options = ["--depth", 100, "--timeout", 3, "--threads", 1, "--engine", wrapper]
    assert "hung" in tool("analyse", "--fen", START, *options, status=1).stderr
    deadline = time.monotonic() + PATIENCE / 4
    while subprocess.run(["pgrep", "-f", f"{tmp_path.name}.inner.exe"], capture_output=True).returncode == 0:
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.mark.parametrize("engine", [[], pytest.param(["--engine", shlex.join(KOROL)], marks=native_only)])
def test_every_key_of_a_problem_is_a_record(engine):
    cooked = "7k/8/6K1/8/8/8/8/RR6 w - - dm 1;"
    done = tool("analyse", "-", "--mate", 1, "--multipv", 4, "--to", "jsonl", *engine, stdin=cooked)
    lines = [json.loads(line) for line in done.lines]
    assert [line["multipv"] for line in lines] == [1, 2, 3, 4] and len({line["pm"] for line in lines}) == 4
    assert sorted(line["pm"] for line in lines if line["solved"] == "yes") == ["Ra8#", "Rb8#"]
    assert done.stderr == "solved 1 of 1\n"
    few = tool("analyse", "--fen", "7k/8/8/8/8/8/P7/K7 b", "--depth", 2, "--multipv", 9, *engine)
    assert len(few.lines) == 3
