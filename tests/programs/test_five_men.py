"""Five men and their cache, as the two programs give them. Two rooks against a knight is among the quickest."""

import json
import os
import re
import resource
import shutil
import subprocess
import time
from pathlib import Path, PureWindowsPath

import pytest

from harness import PATIENCE, RUNNER, TOOL, WINDOWS, Engine, best_moves, closings, json_lines, results, tool, transcript

FEN = "8/8/8/3k4/2n5/8/8/KRR5 w - - 0 1"
SIX_MEN = "8/8/8/3k4/2n5/8/r7/KRR5 w - - 0 1"
QUICKEST = "8/8/8/3k4/8/8/8/KQQQ4 b - - 0 1"
posix_only = pytest.mark.skipif(WINDOWS, reason="needs the system's limits and signals")


def with_five(cache):
    return f"setoption name Ending Cache value {cache}\nsetoption name Ending Men value 5\n"


def stamps(folder):
    return {path.name: (path.stat().st_size, path.stat().st_ino) for path in Path(folder).iterdir()}


@pytest.fixture(scope="module")
def solved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("solved")
    (line,) = tool("solve", "krrvkn", "--ending-cache", folder).lines
    return folder, line


@pytest.fixture
def cache(solved):
    shutil.copytree(solved[0], "cache")
    return "cache"


def outcomes(cache, *fens, **options):
    call = ["outcome", "-", "--ending-men", 5, "--ending-cache", cache]
    return tool(*call, stdin="".join(f"{fen}\n" for fen in fens), **options)


def test_solve_prints_the_longest_mate_and_a_position_that_has_it(solved, cache):
    name, moves, fen = solved[1].split(" ", 2)
    assert (name, moves) == ("KRRvKN", "40")
    before = stamps(cache)
    assert outcomes(cache, fen).lines == ["win 40"]
    assert tool("solve", "KRRvKN", "--ending-cache", cache).lines == [solved[1]]
    assert stamps(cache) == before
    none, black = tool("solve", "KNvK", "KvKR", "--ending-cache", cache).lines
    assert none == "KNvK 0 none" and re.fullmatch(r"KvKR 16 \S*r\S* b - - 0 1", black)


@pytest.mark.parametrize(
    "operands, cause",
    [
        ([], "an ending is missing"),
        (["KRvK", "rook"], "rook"),
        (["KRRvKRR"], "3 to 5 pieces"),
        (["KvK"], "3 to 5 pieces"),
        (["RRvK"], "one king a side"),
        (["KRvK", "--ending-cache-size", "0"], "--ending-cache-size"),
    ],
)
def test_solve_refuses_a_wrong_call_before_it_starts(operands, cause):
    done = tool("solve", *operands, "--ending-cache", "cache", status=2)
    assert cause in done.stderr and not done.stdout and not Path("cache").exists()


def test_nothing_is_solved_or_written_unless_it_is_asked_for():
    script = (
        f"setoption name Ending Cache value cache\nposition fen {FEN}\noutcome\ngo depth 4\nwait\nmove Rxc4\noutcome"
    )
    assert [line for line in results(script) if line.startswith("outcome")] == ["outcome unknown", "outcome loss 14"]
    assert tool("outcome", "--fen", FEN, "--ending-cache", "cache").lines == ["unknown"]
    assert best_moves(transcript(f"{with_five('cache')}position fen {QUICKEST}\ngo depth 1 searchmoves d5e6"))
    assert not list(Path().glob("cache/K???vK.*")) and not list(Path().glob("cache/K??vK?.*"))
    assert not os.listdir(os.environ["XDG_CACHE_HOME"])


def test_the_engine_solves_on_request_and_then_only_reads():
    script = f"position fen {QUICKEST}\nsolve\nkingmoves outcome\nposition fen {FEN}\noutcome\nposition startpos\nsolve"
    first, second, third, fourth = results("setoption name Ending Cache value cache\n" + script)
    assert first.startswith("solve loss ") and "=loss:" in second and "unknown" not in second
    assert third == "outcome unknown" and "up to 5 pieces, and there are 32" in fourth
    assert Path("cache/KQQQvK.kend").exists()


def test_the_cache_is_in_the_users_folder_by_default():
    if WINDOWS:
        # Wine sets the variable anew for the first program that it starts.
        Path("solve.bat").write_text(f'set LOCALAPPDATA=%CD%\n"{PureWindowsPath(TOOL[-1])}" solve KRvK\n')
        subprocess.run([*RUNNER, "cmd", "/c", "solve.bat"], check=True, capture_output=True)
    else:
        tool("solve", "KRvK")
    assert os.listdir(Path("." if WINDOWS else os.environ["XDG_CACHE_HOME"], "korol/endings")) == ["KRvK.kend"]


def test_all_that_takes_an_outcome_takes_five_men(cache):
    options = ["--ending-men", 5, "--ending-cache", cache]
    script = f"position fen {FEN}\noutcome\nkingmoves outcome explain\nmoves outcome"
    _, _, _, outcome, king, moves = closings(with_five(cache) + script)
    mate = outcome["result"]["mate"]
    assert len(outcome["result"]["line"]) == 2 * mate - 1 and not outcome["result"]["fifty_move_rule"]
    assert min(each["mate"] for each in moves["result"]["outcomes"] if each["outcome"] == "win") == mate
    assert any("wins in" in sentence for sentence in king["sentences"])

    query = ["--material", "KRRvKN", "--turn", "white", "--mate", "9"]
    fens = tool("random", *query, "--count", 3, "--seed", 1, *options).lines
    assert outcomes(cache, *fens).lines == ["win 9"] * 3
    assert tool("find", "-", *query, *options, stdin="\n".join([QUICKEST, *fens])).lines == fens
    assert "Ending Men" in tool("random", *query, status=2).stderr

    assert "127" in tool("find", "--fen", FEN, "--mate", 44, status=2).stderr
    assert not tool("find", "--fen", FEN, "--mate", 44, *options).lines

    game = '[FEN "8/8/8/3k4/2n5/8/8/KR4R1 w - - 0 1"]\n\n1. Rb6 Nxb6 *\n'
    (mistake,) = tool("review", "-", "--to", "jsonl", *options, stdin=game).lines
    assert json.loads(mistake)["kind"] == "loses-win"


def test_a_pawn_on_a_back_rank_has_no_table():
    lines = transcript(with_five("cache") + "position fen 8/8/8/3k4/2n5/8/8/KRP5 w\noutcome explain\nsolve")
    assert sum("no pawn may be on the first or the last rank" in line for line in lines) == 2


def last_scores(lines):
    found = [re.search(r"score (\w+ -?\d+).* pv (\w+)", line) for line in lines]
    return {match[2]: match[1] for match in found if match}


def test_the_search_plays_from_the_cache(cache):
    mate = int(outcomes(cache, FEN).lines[0].split()[1])
    lines = transcript(f"{with_five(cache)}position fen {FEN}\ngo depth 1")
    assert last_scores(lines)[best_moves(lines)[0]] == f"mate {mate}"

    lines = transcript(f"{with_five(cache)}setoption name King Moves Only value true\nposition fen {FEN}\ngo depth 1")
    (judged,) = results(f"{with_five(cache)}position fen {FEN}\nkingmoves outcome")
    assert last_scores(lines) == {move: f"mate {moves}" for move, moves in re.findall(r"(\w+)=win:(\d+)", judged)} != {}

    lines = transcript(f"{with_five(cache)}position fen {SIX_MEN}\ngo depth 2")
    assert last_scores(lines)["a1a2"].startswith("mate")


def test_the_search_claims_no_mate_that_the_fifty_move_rule_would_stop(solved, cache):
    board = " ".join(solved[1].split()[2:6])
    for clock, score, is_too_late in ((0, "mate 40", False), (60, r"cp 19\d\d\d", None), (99, "cp (0|19999)", None)):
        lines = transcript(f"{with_five(cache)}position fen {board} {clock} 90\ngo depth 2\nwait\noutcome json")
        assert re.fullmatch(score, last_scores(lines)[best_moves(lines)[0]]), clock
        assert is_too_late in (None, json.loads(lines[-1].split(" ", 3)[3])["fifty_move_rule"])


def test_the_search_weighs_a_move_whose_table_the_cache_has_lost():
    script = f"{with_five('cache')}position fen 3k4/6P1/8/2R1R3/1K6/8/8/8 w\n"
    (judged,) = results(script + "moves outcome")
    assert re.findall(r"(\w+)=win:[12]\b", judged) == ["g7g8q"]
    Path("cache/KQRRvK.kend").unlink()
    assert best_moves(transcript(script + "go depth 5")) == ["g7g8q"] and not Path("cache/KQRRvK.kend").exists()


def test_solving_shows_its_progress_and_can_be_stopped():
    slow = "position fen 8/1p6/8/8/8/k7/5PP1/7K w\noutcome\n"
    events = json_lines(with_five("cache") + slow + "stop\nposition fen 8/8/8/3k4/8/8/8/KR6 w\noutcome")
    assert any(each.get("event") == "solving" and 0 <= each["percent"] < 100 for each in events)
    assert [each["error"]["cause"] for each in events if "error" in each] == ["stopped"]
    assert events[-1]["result"]["outcome"] == "win"


def test_threads_and_processes_share_a_cache_and_write_the_same_bytes():
    call = [*TOOL, "solve", "KPvK", "KQQQvK", "--ending-cache", "both", "--threads", "3"]
    processes = [subprocess.Popen(call, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    alone = tool("solve", "KPvK", "KQQQvK", "--ending-cache", "alone", "--threads", 1).stdout
    assert [(each.communicate(timeout=PATIENCE)[0], each.returncode) for each in processes] == [(alone, 0)] * 2
    assert Path("both/KQQQvK.kend").read_bytes() == Path("alone/KQQQvK.kend").read_bytes()
    assert Path("both/KPvK.kend").stat().st_size == Path("alone/KPvK.kend").stat().st_size


def test_a_folder_that_cannot_be_written_costs_only_the_cache():
    Path("file").write_text("")
    lines = transcript(f"{with_five('file/cache')}position fen {QUICKEST}\noutcome\nmove Ke6\noutcome")
    assert sum("not being kept" in line for line in lines) == 1 and lines[-1].startswith("info string outcome win")
    done = tool("solve", "KQvK", "KRvK", "--ending-cache", "file/cache", status=1)
    assert [line.split()[1] for line in done.lines] == ["10", "16"] and done.stderr.count("not being kept") == 1


@posix_only
def test_a_full_disk_costs_only_the_cache(solved, cache):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20))

    done = outcomes("full", FEN, preexec_fn=fill_disk)
    assert done.lines == outcomes(cache, FEN).lines and "not being kept" in done.stderr
    assert Path("full/KRRvKN.kend").stat().st_size == 0


@posix_only
def test_a_kill_leaves_nothing_that_is_believed():
    right = tool("solve", "KRvKP", "--ending-cache", "whole").lines
    for written in (1, 200_000, 900_000):
        with subprocess.Popen([*TOOL, "solve", "KRvKP", "--ending-cache", "cache"], stdout=subprocess.PIPE) as process:
            while (
                process.poll() is None and sum(path.stat().st_size for path in Path().glob("cache/KRvKP.*")) < written
            ):
                time.sleep(0.001)
            process.kill()
    assert tool("solve", "KRvKP", "--ending-cache", "cache").lines == right


def test_a_cache_that_goes_bad_under_a_running_engine_is_solved_again(cache):
    other = "8/8/8/8/2n5/5k2/8/1RR1K3 w - - 0 1"
    (right,) = outcomes(cache, other).lines
    with Engine() as engine:
        engine.send(*with_five(cache).splitlines(), f"position fen {FEN}", "outcome")
        engine.until("info string outcome")
        table = Path(cache, "KRRvKN.kend")
        sound = table.read_bytes()
        table.write_bytes(sound[:30_000] + bytes(byte ^ 1 for byte in sound[30_000:]))
        engine.send(f"position fen {other}", "outcome")
        assert engine.until("info string outcome")[-1] == f"info string outcome {right}"
    assert table.read_bytes() == sound
