"""Real GUIs and other programs."""

import subprocess
from pathlib import Path

import chess.engine
import chess.pgn
from public_data import DATA, lines_of

from harness import IN_CHECK, KOROL, START, tool
from programs.test_manual import MANUAL, run_page


def test_xboard_plays_a_match():
    Path("start.fen").write_text(lines_of("openings/8moves_v3-2000.epd")[0] + "\n")
    options = "-fUCI -scp stockfish -sUCI -mg 2 -lpf start.fen -tc 0:04 -xponder"
    options += " -adjudicateDrawMoves 15 -sgf games.pgn -xexit -saveSettingsOnExit false -xanimate"
    subprocess.run(
        ["xvfb-run", "-a", "timeout", "90", "xboard", "-fcp", KOROL[0], *options.split(), "-soundProgram", ""],
        check=True,
    )
    with open("games.pgn") as file:
        games = list(iter(lambda: chess.pgn.read_game(file), None))
    assert len(games) == 2
    for game in games:
        assert not game.errors and len(list(game.mainline())) > 20 and "adjudication" in game.end().comment


def test_python_chess_plays_and_ponders():
    with chess.engine.SimpleEngine.popen_uci(KOROL) as engine:
        engine.configure({"Move Overhead": 0, "Threads": 2, "Hash": 8, "UCI_ShowWDL": True, "SyzygyPath": ""})
        board = chess.Board.from_chess960_pos(7)
        while not board.is_game_over() and board.ply() < 40:
            board.push(engine.play(board, chess.engine.Limit(white_clock=0.5, black_clock=0.5), ponder=True).move)
        assert len(engine.analyse(chess.Board(IN_CHECK), chess.engine.Limit(depth=5), multipv=9)) == 3


def test_the_manuals_recipe_for_python_chess():
    assert run_page(MANUAL["scripting"], with_python_chess=True) == 1


def test_the_debugger_finds_nothing_wrong_with_stockfish():
    fens = [*lines_of("perft/chess960.epd")[:20], *lines_of("perft/standard.epd")[:40]]
    assert len(tool("perft", "-", "--engine", "stockfish", "--depth", 3, stdin="\n".join(fens)).lines) == 60


def test_polyglot_reads_a_book_that_korol_made():
    tool("book", DATA / "pgn/kasparov-deep-blue-1997.pgn", "-o", "made.bin")
    subprocess.run(["polyglot", "dump-book", "-bin", "made.bin", "-color", "white", "-out", "lines.txt"], check=True)
    assert "Nf3" in Path("lines.txt").read_text()


def test_an_old_processor_runs_the_same_binary():
    commands = f"about\nposition fen {START}\ngo perft 4\ngo depth 6\nrandom seed 1\n"
    done = subprocess.run(
        ["qemu-x86_64", "-cpu", "core2duo", *KOROL], input=commands, capture_output=True, text=True, check=True
    )
    assert all(
        text in done.stdout for text in ("tier: baseline", "Nodes searched: 197281", "bestmove", "random seed 1")
    )
