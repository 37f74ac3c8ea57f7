"""Syzygy tables never make play worse, and never end the engine."""

import os
import random
import re
import shutil
from pathlib import Path

import chess
import chess.syzygy
import pytest
from public_data import DATA, lines_of

from harness import Engine, best_moves, results, tool, transcript

TABLES = DATA / "syzygy"
# Korol's own tables would answer first.
UNSOLVED = "setoption name Solve Endings value false"


def copy_of(pattern):
    for path in TABLES.glob(pattern):
        shutil.copyfile(path, path.name)
    return f"{UNSOLVED}\nsetoption name SyzygyPath value .\n"


def test_tablebase_probes():
    with Engine() as engine:
        engine.send(UNSOLVED, f"setoption name SyzygyPath value {DATA}/syzygy", "setoption name Threads value 2")
        for line in lines_of("syzygy/endgame.epd"):
            board, facts = chess.Board.from_epd(line)
            board.halfmove_clock = 6  # From here on the engine takes the shortest way, so its score tells the DTZ.
            engine.send(f"position fen {board.fen()}", "go depth 1")
            kind, score = re.search(r"score (cp|mate) (-?\d+)", engine.until("bestmove")[-2]).groups()
            if kind == "mate":
                assert facts["wdl"] == (2 if int(score) > 0 else -2), line
            else:
                expected = facts["wdl"] // 2 * (20000 - abs(facts["dtz"])) if abs(facts["wdl"]) == 2 else 0
                assert abs(int(score) - expected) <= 1, line
        engine.send("position fen 8/8/3k4/3r4/2R5/2P5/3K4/8 w - - 0 1", "go depth 14")
        assert " tbhits 0 " not in engine.until("bestmove")[-2]


def test_a_won_game_is_not_repeated_into_a_draw():
    board = chess.Board("8/8/8/8/5RK1/8/8/3k4 w")
    for move in ["f4f2", "d1e1", "f2f4", "e1d1"] * 2:
        board.push_uci(move)
    with Engine() as engine:
        engine.send(UNSOLVED, f"setoption name SyzygyPath value {TABLES}")
        while not board.is_game_over():
            moves = " ".join(move.uci() for move in board.move_stack)
            engine.send(f"position fen {board.root().fen()} moves {moves}", "go depth 6")
            board.push_uci(best_moves(engine.until("bestmove"))[0])
            assert not board.is_repetition(3) and not board.is_fifty_moves()
    assert board.is_checkmate()


def test_wdl_tables_alone_keep_every_outcome():
    fens = ["8/7k/8/2R5/1n6/8/4K3/8 b - -", *(" ".join(line.split()[:4]) for line in lines_of("syzygy/endgame.epd"))]
    lines = transcript(copy_of("*.rtbw") + "".join(f"position fen {fen}\ngo depth 4\n" for fen in fens))
    with chess.syzygy.open_tablebase(TABLES) as tables:
        for fen, move in zip(fens, best_moves(lines), strict=True):
            board = chess.Board(fen)
            outcome = tables.probe_wdl(board)
            if any(board.legal_moves):
                board.push_uci(move)
                assert -tables.probe_wdl(board) == outcome, fen


def test_lines_are_sorted_and_known_results_certain():
    options = f"{UNSOLVED}\nsetoption name SyzygyPath value {TABLES}\nsetoption name UCI_ShowWDL value true\n"
    lines = transcript(options + "setoption name MultiPV value 9\nposition fen 2k5/8/3KP3/8/8/8/8/8 w\ngo depth 8\n")
    scores = [int(line.split(" cp ")[1].split()[0]) for line in lines if line.startswith("info depth 8 ")]
    assert len(scores) == 6 and scores == sorted(scores, reverse=True)
    assert " wdl 0 1000 0 " in transcript(options + "position fen 8/7k/8/2R5/1n6/8/4K3/8 b\ngo depth 3\n")[-2]


def test_files_that_are_no_tables_are_ignored():
    Path("._KQvK.rtbw").write_bytes(b"\0\5\26\7")
    assert "up to 3 pieces" in transcript(copy_of("KQvK.*"))[0]


@pytest.mark.parametrize("name", ["KBvK.rtbw", "KQvK.rtbw", "KQvKR.rtbz"])
def test_one_wrong_byte_is_found(name):
    option, rng = copy_of(name), random.Random(1)
    for _ in range(10):
        damaged = bytearray((TABLES / name).read_bytes())
        damaged[rng.randrange(len(damaged))] ^= 1
        Path(name).write_bytes(damaged)
        assert "is damaged" in transcript(option)[0]


def test_a_table_that_is_damaged_after_the_check_costs_only_the_tables():
    with Engine() as engine:
        engine.send(copy_of("K?vK.*"), "position fen 8/8/8/8/5RK1/8/8/3k4 w", "go depth 1")
        engine.until("bestmove")
        Path("KRvK.rtbw").write_bytes(b"")
        engine.send("go depth 3")
        lines = engine.until("bestmove")
        assert any("has changed since it was checked" in line for line in lines) and best_moves(lines) != ["0000"]


# A table that is padded with zeros still works. The checksums are those of the format's own generator.
PADDED = {17: "6a3423c4575b5d2510a75f8f1ae43abc", 272: "885693f728b9f518152bf3849dc5deea"}
PROBES = "position fen 8/8/8/4k3/r7/8/5Q2/4K3 w\ngo depth 2\n"


def pad_a_table(mebibytes):
    option = copy_of("*.rtb?")
    with open("KQvKR.rtbw", "r+b") as file:
        file.truncate(file.seek(-16, os.SEEK_END))
        file.seek(mebibytes << 20)
        file.write(bytes.fromhex(PADDED[mebibytes]))
    return option


def damage_the_padded_table():
    before = os.stat("KQvKR.rtbw")
    with open("KQvKR.rtbw", "r+b") as file:
        file.seek(-100, os.SEEK_END)
        file.write(b"\1")
    os.utime("KQvKR.rtbw", ns=(before.st_atime_ns, before.st_mtime_ns))


def men_of(lines):
    return [int(men) for men in re.findall(r"up to (\d) pieces", "\n".join(lines))]


@pytest.mark.parametrize("mebibytes", PADDED)
def test_a_large_table_is_probed_only_if_it_has_passed(mebibytes):
    commands = pad_a_table(mebibytes) + "wait\n" + PROBES
    lines = transcript(commands)
    assert men_of(lines)[-1] == 4 and " tbhits 0 " not in lines[-2]
    tool("outcome", "--fen", "8/8/8/4k3/r7/8/5Q2/4K3 w", "--syzygy", ".")

    damage_the_padded_table()
    lines = transcript(commands.replace("depth 2", "depth 1"))
    assert (
        men_of(lines) == [3] and " tbhits 0 " in lines[-2] and any('KQvKR.rtbw" is damaged' in line for line in lines)
    )
    assert "is damaged" in tool("outcome", "--fen", "8/8/8/4k3/r7/8/5Q2/4K3 w", "--syzygy", ".", status=2).stderr


def test_tables_are_checked_in_the_background_and_only_once():
    option = pad_a_table(272)
    first = transcript(option + "wait\nisready\n")
    assert "checking the larger" in first[0] and men_of(first) == [3, 4]
    assert transcript(option) == ["info string note found Syzygy tables of up to 4 pieces"]


def test_a_cache_that_cannot_be_written_costs_only_time(monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", "/dev/null")
    assert men_of(transcript(pad_a_table(17))) == [4]


def test_many_threads_probe_tables_that_none_has_probed_before():
    options = f"{UNSOLVED}\nsetoption name Threads value 8\n"
    search = f"setoption name SyzygyPath value {TABLES}\nucinewgame\n"
    search += "position fen 8/1p6/3k4/3r4/2R5/2P5/3K4/8 w\ngo depth 11\n"
    assert len(best_moves(results(options + 40 * search))) == 40
