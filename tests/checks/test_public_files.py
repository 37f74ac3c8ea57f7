"""The public suites and sample files."""

import csv
import io
import json
import re
import subprocess
from collections import Counter

import chess
import chess.pgn
import pytest
from public_data import DATA, lines_of

from harness import KOROL, Engine, best_moves, tool, transcript

TIERS = [
    tier
    for tier in ("baseline", "avx2", "avx512")
    if not subprocess.run([*KOROL, "--cpu", tier], input=b"", capture_output=True).returncode
]


def tricky_suite():
    text = "\n".join(line for line in lines_of("perft/tricky.perft") if line.startswith(("epd", "perft")))
    return re.sub(r"\nperft (\d+)", r" ;D\1", text).replace("epd ", "")


@pytest.mark.parametrize("tier", TIERS)
@pytest.mark.parametrize("suite, count", [("standard", 128), ("chess960", 960), ("double-checks", 184), ("tricky", 19)])
def test_perft_suites(tier, suite, count):
    text = tricky_suite() if suite == "tricky" else (DATA / f"perft/{suite}.epd").read_text()
    done = tool("perft", "-", "--chess960", "--depth", 5, "--cpu", tier, stdin=text, timeout=600)
    assert len(done.lines) == count


@pytest.mark.parametrize("tier", TIERS)
def test_a_suite_shares_one_perft_table(tier):
    text = "\n".join([*lines_of("perft/standard.epd"), tricky_suite()])
    done = tool("perft", "-", "--chess960", "--depth", 5, "--hash", 8, "--cpu", tier, stdin=text, timeout=600)
    assert len(done.lines) == 128 + 19


def test_bench_is_one_count_on_every_tier():
    assert len({transcript("bench\n", "--cpu", tier)[-1].split()[0] for tier in TIERS}) == 1


@pytest.mark.parametrize(
    "row", list(csv.DictReader(lines_of("inputs/expected.tsv"), delimiter="\t")), ids=lambda row: row["file"]
)
def test_files_as_people_save_them(row):
    refused = row["positions"] == "refused"
    done = tool("convert", DATA / "inputs" / row["file"], "--to", "fen", *row["arguments"].split(), status=int(refused))
    assert done.lines == ([] if refused else row["positions"].split(" | "))
    if "warns" in row["note"] or "no warning" in row["note"]:
        assert ("warning" in done.stderr) == ("warns" in row["note"])
    if refused:
        assert "rank 6 has 7 squares" in done.stderr or '"Sf3"' in done.stderr


@pytest.mark.parametrize(
    "row",
    list(csv.DictReader(lines_of("reported/expected.tsv"), delimiter="\t", quoting=csv.QUOTE_NONE)),
    ids=lambda row: row["file"],
)
def test_files_that_have_tripped_other_programs(row):
    # Through the standard input too, where the file's name can neither help nor pass for the message.
    path = DATA / "reported" / row["file"]
    for operand in (path, "-"):
        done = tool("convert", operand, "--to", "jsonl", stdin=path.read_bytes(), status=int(row["status"]))
        records = [json.loads(line) for line in done.lines]
        assert " | ".join(record["fen"] for record in records) == row["positions"]
        assert row["says"] in done.stderr and ("warning" not in row["note"] or "warning" in done.stderr)
        if row["field"]:
            key, value = row["field"].split("=", 1)
            assert str(records[0][key]) == value


@pytest.mark.parametrize("case", json.loads((DATA / "exports/cases.json").read_text()), ids=lambda case: case["name"])
def test_exports_as_people_download_them(case):
    command, name, *options = case["args"]
    path = DATA / "exports" / name
    for operand in (path, "-"):
        done = tool(command, operand, *options, stdin=path.read_bytes(), status=case["status"])
        output = " ".join(done.stdout.split())
        assert [text for text in case["expect"] if text not in output] == []
        assert [text for text in case["forbid"] if text in output] == []
        assert case["stderr"] is None or case["stderr"] in done.stderr


@pytest.mark.parametrize("path", sorted((DATA / "pgn").iterdir()), ids=lambda path: path.name)
def test_games_give_the_positions_of_python_chess(path):
    with path.open(encoding="utf-8-sig") as file:
        games = list(iter(lambda: chess.pgn.read_game(file), None))
    if (variant := games[0].headers.get("Variant")) in ("Antichess", "Crazyhouse"):
        done = tool("convert", path, status=1)
        assert variant in done.stderr and not done.lines
        return
    expected = [node.board() for game in games for node in (game, *game.mainline())]
    found = tool("convert", path, "--select", "all").lines
    assert [chess.Board(fen, chess960=True).shredder_fen() for fen in found] == [
        board.shredder_fen() for board in expected
    ]


@pytest.mark.parametrize("path", sorted((DATA / "epd").iterdir()), ids=lambda path: path.name)
def test_suites_go_through_kpos_whole(path):
    tool("convert", path, "-o", "suite.kpos")
    back = tool("convert", "suite.kpos", "--to", "epd").lines
    for before, after in zip(path.read_text().splitlines(), back, strict=True):
        assert chess.Board(" ".join(before.split()[:4])).epd() == " ".join(after.split()[:4])
        assert before.replace('"', "").split()[4:] == after.replace('"', "").split()[4:]
        chess.Board.from_epd(after)


def test_python_chess_reads_the_epd_and_pgn_of_real_games():
    games = DATA / "games/lichess.pgn"
    records = [json.loads(line) for line in tool("convert", games, "--to", "jsonl").lines]
    written = io.StringIO(tool("convert", games, "--select", "final", "--to", "pgn").stdout)
    for record, line in zip(records, tool("convert", games, "--to", "epd").lines, strict=True):
        board, operations = chess.Board.from_epd(line)
        game = chess.pgn.read_game(written)
        assert board.fen() == game.board().fen() == record.pop("fen")
        assert all(game.headers[key] == value for key, value in record.items())
        assert all(operations[key] == value or operations[key] == float(value) for key, value in record.items())


def test_puzzles_start_after_their_first_move():
    path = DATA / "puzzles/lichess-puzzles-sample.csv"
    tool("convert", path, "-o", "puzzles.kpos")
    found = map(json.loads, tool("convert", "puzzles.kpos", "--to", "jsonl").lines)
    for row, record in zip(csv.DictReader(path.read_text().splitlines()), found, strict=True):
        board = chess.Board(row.pop("FEN"))
        first, solution = row.pop("Moves").split(" ", 1)
        board.push_uci(first)
        assert record == {
            "fen": board.fen(),
            "Solution": solution,
            **{key: value for key, value in row.items() if value},
        }


@pytest.mark.parametrize(
    "name, share",
    [
        *(("reachable-games.fen", 0.995), ("reachable-uniform.fen", 0.98), ("reachable-composed.fen", 0.5)),
        *(("impossible-uniform.fen", 0.99), ("impossible-composed.fen", 0.75), ("odd-checks.tsv", 1)),
    ],
)
def test_verdicts(name, share):
    fens = [line.split("\t")[0] for line in lines_of(f"reachability/{name}")]
    verdicts = Counter(line.split()[0] for line in tool("validate", "-", stdin="\n".join(fens)).lines)
    right, wrong = ("impossible", "reachable") if name.startswith("impossible") else ("reachable", "impossible")
    assert verdicts[wrong] == 0 and verdicts[right] >= share * len(fens)


def test_no_position_of_a_known_proof_game_is_refuted():
    games = "".join(f"1. {line.split(chr(9))[1]} *\n" for line in lines_of("reachability/proof-games.tsv"))
    verdicts = tool("validate", "-", "--from", "pgn", "--select", "all", "--effort", 0, stdin=games, timeout=600).lines
    assert len(verdicts) > 20000 and set(verdicts) == {"undecided"}


def test_go_mate_finds_every_short_mate():
    problems = [
        (line.split(" bm ")[0], int(found[1]))
        for line in lines_of("epd/mates2000.epd")
        if (found := re.search(r"bm #([123]);", line))
    ]
    assert problems
    with Engine() as engine:
        for fen, moves in problems:
            engine.send(f"position fen {fen}", f"go mate {moves}")
            line = engine.until("bestmove")[-2].split(" pv ")[1].split()
            board = chess.Board(fen)
            for move in line:
                board.push_uci(move)
            assert board.is_checkmate() and len(line) <= 2 * moves - 1, fen


def test_polyglot_keys(tmp_path):
    for row in csv.DictReader(lines_of("polyglot/test-keys.tsv"), delimiter="\t"):
        move = next(iter(chess.Board(row["fen"]).legal_moves))
        tool("book", "-", "-o", "key.bin", "--force", stdin=f'[FEN "{row["fen"]}"] {move} *')
        assert (tmp_path / "key.bin").read_bytes()[:8].hex() == row["key"]


def test_a_public_book_is_read():
    options = f"setoption name OwnBook value true\nsetoption name BookFile value {DATA}/polyglot/lasker-trap.bin\n"
    assert best_moves(transcript(options + "position startpos moves d2d4 d7d5 c2c4\ngo depth 9\n")) == ["e7e5"]
