"""The parts of the benchmark that read files of positions and games."""

import functools
import os
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

from harness import TOOL
from measuring import has_peer, paired, real, repeated, run

PYTHON_CHESS = """
import sys, chess
for line in open(sys.argv[1]):
    board = chess.Board(line)
    print(*sorted(move.uci() for move in board.generate_legal_moves(board.kings)) or ["none"])
"""
PYTHON_CHESS_FIND = """
import sys, chess, chess.pgn
def look(board):
    checkers = board.checkers_mask()
    if checkers and not checkers & checkers - 1:
        if any(not board.is_capture(move) for move in board.generate_legal_moves(~board.kings)):
            print(board.fen())
class Finder(chess.pgn.BaseVisitor):
    visit_board = staticmethod(look)
    begin_variation = result = lambda self: chess.pgn.SKIP
with open(sys.argv[2]) as games:
    while sys.argv[1] == "a visitor" and chess.pgn.read_game(games, Visitor=Finder):
        pass
    while game := chess.pgn.read_game(games):
        look(board := game.board())
        for move in game.mainline_moves():
            board.push(move)
            look(board)
"""


def memory_at_ten_times(job: list[str], name: str, times: int) -> str:
    small, large = (run([*TOOL, *job, repeated(name, copies)]).megabytes for copies in (times, 10 * times))
    return f"{small:.0f} MB, and {large:.0f} MB at ten times the input"


def bulk(runs: int) -> None:
    run([*TOOL, "convert", real("games/lichess.pgn"), "--select", "all"], output="played.fen")
    Path("every-third.fen").write_text("".join(Path("played.fen").read_text().splitlines(keepends=True)[::3]))
    for fens in (real("reachability/reachable-games.fen"), "every-third.fen"):
        time_fens(runs, fens)


def time_fens(runs: int, fens: str) -> None:
    few = repeated(fens, 2)

    def ratio(job: list[str], times: int) -> float:
        theirs = run([sys.executable, "-c", PYTHON_CHESS, few]).cpu
        return theirs * times / 2 / run([*TOOL, *job, "--threads", "1", repeated(fens, times)]).cpu

    for job, times in ((["kingmoves"], 200), (["kingmoves", "--json"], 50), (["attacks", "--json"], 10)):
        if has_peer("python-chess"):
            median = paired(runs, functools.partial(ratio, job, times))
            print(f"{fens}, {' '.join(job)}: {median:.3g} x python-chess's list of king moves")
        print(f"{fens}, {' '.join(job)}: {memory_at_ten_times(job, fens, times // 5)}")


def tournament_games() -> str:
    names = ("anastasian-lewis", "chessbase-empty-line", "kasparov-deep-blue-1997", "molinari-bordais-1979")
    games = [Path(real(f"pgn/{name}.pgn")).read_text() for name in (*names, "nepomniachtchi-liren-game1")]
    Path("tournament.pgn").write_text("".join(f"{game.strip()}\n\n" for game in games))
    return "tournament.pgn"


def as_tournament(name: str) -> str:
    """Without comments, and in short lines. A processor can learn ten games by heart, but not these hundreds."""
    moves = re.sub(r" \{[^}]*\}| \d+\.\.\.|[?!]+(?= )", "", Path(name).read_text())
    lines = (
        line if line.startswith("[") else textwrap.fill(line, 79, break_on_hyphens=False) for line in moves.split("\n")
    )
    Path("stripped.pgn").write_text("\n".join(lines))
    return "stripped.pgn"


def time_games(runs: int, title: str, source: str) -> None:
    copies = round(15e6 / os.path.getsize(source))
    few, many = repeated(source, copies), repeated(source, 10 * copies)
    line = "1. d4 d5 2. c4 e6 3. Nc3 Nf6"
    Path("line.txt").write_text(f"{line}\n")
    fen = "rnbqkb1r/ppp2ppp/4pn2/3p4/2PP4/2N5/PP2PPPP/R1BQKBNR w KQkq - 2 4"
    jobs = {
        "final positions": ["convert"],
        "find --position": ["find", "--position", fen],
        "find --position --select game": ["find", "--position", fen, "--select", "game"],
        "find --pattern": ["find", "--pattern", "P:d4 !P:c,e !p:d"],
    }

    def seconds(job: str) -> float:
        return run([*TOOL, *jobs[job], "--threads", "1", many]).cpu

    def against_peer(job: str) -> float:
        options = ["-w", "200", "-F"] if job == "final positions" else ["-x", "line.txt"]
        return paired(runs, lambda: 10 * run(["pgn-extract", "--quiet", *options, few]).cpu / seconds(job))

    speed = paired(runs, lambda: os.path.getsize(many) / 1e6 / seconds("final positions"))
    print(f"{title}, final positions: {speed:.0f} MB a second")
    for job in list(jobs)[:3] if has_peer("pgn-extract") else ():
        print(f"{title}, {job}: {against_peer(job):.1f} x pgn-extract")
    cost = paired(runs, lambda: seconds("find --pattern") / seconds("final positions"))
    print(f"{title}, find --pattern: {cost:.2f} x the time of final positions")
    for job, words in {**jobs, "find --count-by": ["find", "--count-by", "Result"]}.items():
        print(f"{title}, {job}: {memory_at_ten_times(words, source, copies)}")


def pgn(runs: int) -> None:
    lichess = real("games/lichess.pgn")
    time_games(runs, "tournament games", tournament_games())
    time_games(runs, "lichess games without comments", as_tournament(lichess))
    time_games(runs, "lichess games", lichess)


def pgn_threads(runs: int) -> None:
    source = real("games/lichess.pgn")

    def gain(job: list[str], games: str) -> float:
        one, two = (run([*TOOL, *job, "--threads", count, games]).wall for count in "12")
        return one / two

    def ceiling(games: str) -> float:
        """Two cores are often two halves of one."""
        job = shlex.join([*TOOL, "convert", "--threads", "1", games])
        return 2 * run(["sh", "-c", job]).wall / run(["sh", "-c", f"{job} & {job}; wait"]).wall

    print(f"two processes at once: {paired(runs, functools.partial(ceiling, repeated(source, 200))):.2f} x one")
    for words, times in (
        ("convert", 200),
        ("convert --select all", 40),
        ("convert --select game", 30),
        ("find --status check --with block", 100),
        ("kingmoves", 200),
        ("kingmoves --select all", 80),
    ):
        median = paired(runs, functools.partial(gain, words.split(), repeated(source, times)))
        print(f"{words}, two threads: {median:.2f} x one; {memory_at_ten_times(words.split(), source, 10)}")


def find(runs: int) -> None:
    shutil.copy(real("games/lichess.pgn"), "games.pgn")
    query = [*TOOL, "find", "--status", "check", "--with", "block", "--threads", "1"]
    few, many = repeated("games.pgn", 5), repeated("games.pgn", 100)
    run([*query, few], output="ours.fen")

    def ratio(style: str) -> float:
        theirs = run([sys.executable, "-c", PYTHON_CHESS_FIND, style, few], output="theirs.fen")
        assert Path("ours.fen").read_text() == Path("theirs.fen").read_text()
        return 20 * theirs.cpu / run([*query, many]).cpu

    # A visitor builds no tree, which makes it the quickest way through python-chess.
    for style in ("the usual loop", "a visitor") if has_peer("python-chess") else ():
        print(f"find: {paired(runs, functools.partial(ratio, style)):.0f} x python-chess with {style}")
    # A frame for each copy: in one frame, the repeats would compress to nothing.
    subprocess.run(["zstd", "-q", "games.pgn"], check=True)
    for megabytes in (30, 300):
        copies = round(megabytes * 1e6 / os.path.getsize("games.pgn.zst"))
        done = run([*query, repeated("games.pgn.zst", copies)])
        speed = copies * os.path.getsize("games.pgn") / 1e6 / done.cpu
        print(f"find, {megabytes} MB of zst: {speed:.0f} MB of games a second, in {done.megabytes:.1f} MB")
