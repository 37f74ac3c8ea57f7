"""korol-tool find, and what convert shares with it: --add, --fen and --select game."""

import csv
import json
from collections import Counter
from pathlib import Path

import pytest

from harness import IN_CHECK, MATE_IN_ONE, START, results, tool

GAMES = """[White "Олена"]
[Black "Bot"]

1. e4 { [%eval 0.3,20] [%clk 0:03:00] } f5 (1... e5 2. Bb5) 2. Qh5+ {early} g6 3. Qxg6+ hxg6 0-1

[White "Bot"]
[Black "Олена"]

1. f3 e5 2. g4 Qh4# 0-1
"""
AFTER_QH5 = "rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2"


def rows(*arguments, stdin=GAMES):
    return [json.loads(line) for line in tool(*arguments, "-", "--to", "jsonl", stdin=stdin).lines]


def places(*query, stdin=GAMES):
    return [f"{row['White'][0]}{row['ply']}" for row in rows("find", *query, stdin=stdin)]


@pytest.mark.parametrize(
    "query, expected",
    [
        ("", "О0 О1 О2 О3 О4 О5 О6 B0 B1 B2 B3 B4"),
        ("--status check", "О3 О5"),
        ("--status check --with block", "О3"),
        ("--with capture --without block", "О5"),
        ("--mate 1", "B3"),
        ("--select final --turn white --men 32", "B4"),
        ("--select start", "О0 B0"),
        ("--field black=ОЛЕ --kingmoves 1-8", "B2 B3"),
        ("--field White=bot --field played=Q", "B3"),
        ("--add status --field status=mate", "B4"),
        ("--limit 2", "О0 О1"),
        ("--limit 0", ""),
        ("--per-game 2", "О0 О1 B0 B1"),
        ("--per-game 2 --unique", "О0 О1 B1 B2"),
        ("--sample 9 --seed 1 --status check", "О3 О5"),
    ],
)
def test_the_matches_of_games(query, expected):
    assert places(*query.split()) == expected.split()


def test_a_match_has_its_games_fields_and_its_place_and_is_counted():
    done = tool("find", "-", "--with", "block", "--to", "jsonl", stdin=GAMES)
    expected = {"fen": AFTER_QH5, "White": "Олена", "Black": "Bot", "Result": "0-1", "ply": 3, "played": "g6"}
    assert (json.loads(done.stdout), done.stderr) == (expected, "korol-tool: found 1 position\n")
    again = tool("find", "-", "--with", "block", "--to", "pgn", stdin=GAMES).stdout
    assert rows("find", stdin=again)[0]["ply"] == "3"


def test_no_match_is_no_failure():
    done = tool("find", "--fen", START, "--status", "mate", "-o", "none.fen")
    assert "found 0 positions" in done.stderr and Path("none.fen").read_text() == ""
    assert 'no record has the field "Whit"' in tool("find", "-", "--field", "Whit=a", stdin=GAMES).stderr
    latin = '[White "Müller"] 1. e4 *'.encode("latin1")
    assert "--encoding" in tool("find", "-", "--field", "White=müller", stdin=latin).stderr
    assert "with over 4 pieces" in tool("find", "--fen", START, "--outcome", "win").stderr


def test_material_may_have_the_colours_swapped():
    ending = ["--fen", "8/8/8/4k3/4p3/8/8/4K3 w - - 0 1", "--material", "KPvK"]
    assert tool("find", *ending).lines == []
    assert len(tool("find", *ending, "--either-side", "--outcome", "draw").lines) == 1


def test_a_sample_is_even_repeatable_and_in_input_order():
    numbered = "".join(f"{START.removesuffix('1')}{number}\n" for number in range(1, 4001))
    drawn = tool("find", "-", "--sample", 800, "--add", "men", stdin=numbered)
    seed = drawn.stderr.split("seed ")[1].split()[0]
    again = tool("find", "-", "--sample", 800, "--add", "men", "--seed", seed, "--threads", 3, stdin=numbered)
    assert again.lines == drawn.lines and all(line.endswith(",32") for line in drawn.lines[1:])
    assert "found 4000 positions, and drew 800" in drawn.stderr
    numbers = [int(line.split()[-1]) for line in tool("find", "-", "--sample", 800, "--seed", 1, stdin=numbered).lines]
    assert numbers == sorted(set(numbers))
    assert all(160 < count < 240 for count in Counter((number - 1) // 1000 for number in numbers).values())


@pytest.mark.parametrize("options, count", [([], 10001), (["--per-game", 4096], 4096), (["--per-game", 5000], 5000)])
def test_a_game_of_any_length_is_gone_through(options, count):
    found = rows("find", *options, stdin='[Event "a"]\n' + "Nf3 Nf6 Ng1 Ng8\n" * 2500)
    assert [row["ply"] for row in found] == list(range(count))
    assert found[-1]["fen"].endswith(f" {count - 1} {(count + 1) // 2}")


def test_threads_change_neither_the_output_nor_the_messages():
    text = (GAMES + "\n1. e5 *\n\n") * 300
    call = ["find", "-", "--kingmoves", "1-8", "--add", "legal,clk", "--to", "csv", "--limit", 1500]
    one, many = (tool(*call, "--threads", threads, stdin=text, status=1) for threads in (1, 5))
    assert (one.stdout, one.stderr) == (many.stdout, many.stderr) and len(one.lines) == 1501


@pytest.mark.parametrize(
    "call",
    [
        "convert --source --to epd",
        "convert --select game",
        "convert --select all --to pgn --source",
        "find --turn white",
        "kingmoves",
        "moves --select all --of e1",
    ],
)
def test_a_file_that_threads_share_keeps_its_order_and_its_lines(call):
    long_game = " ".join(f"{2 * turn + 1}. Nf3 Nf6 {2 * turn + 2}. Ng1 Ng8" for turn in range(140))
    games = [f"1. e4 e5 2. {'Ke3' if number % 97 == 0 else 'Ke2'}" for number in range(4000)] + [long_game]
    text = "".join(f'[Event "{number}"]\r\n\r\n{moves} *\r\n\r\n' for number, moves in enumerate(games))
    one, many = (tool(*call.split(), "-", "--all-messages", "--threads", n, stdin=text, status=1) for n in (1, 3))
    assert (one.stdout, one.stderr) == (many.stdout, many.stderr) and "stdin:15911: " in many.stderr
    if call.startswith("moves"):
        assert len(many.lines) == 42 + 3958 * 4 + 561


def test_added_fields_are_what_the_commands_print():
    names = "kingmoves,evasions,outcome,verdict,legal,status,checkers,material,men,ply,played,comment,eval,clk"
    row, unplayable = rows("convert", "--add", names, stdin=f"{IN_CHECK}\n8/8/8/8/8/8/8/K7 w")
    for key, command in {"kingmoves": "kingmoves", "evasions": "evasions", "legal": "moves"}.items():
        assert [row.pop(key)] == tool(command, "--fen", IN_CHECK).lines
    facts = {"outcome": "unknown", "verdict": "reachable", "status": "check", "checkers": "e8", "material": "KRvKRN"}
    assert row == {"fen": IN_CHECK, "men": 5, **facts}
    assert list(unplayable.values())[1:] == ["impossible", "unplayable", "Kv", 1]


def test_a_table_of_moves_has_every_column_that_was_asked_for():
    call = ["convert", "-", "--select", "all", "--add", "ply,played", "--add", "eval,clk,comment", "--to", "csv"]
    table = list(csv.reader(tool(*call, stdin=GAMES).lines))
    assert table[0][:6] == ["FEN", "ply", "played", "eval", "clk", "comment"]
    assert table[1][1:6] == ["0", "e4", "0.3", "0:03:00", "[%eval 0.3,20] [%clk 0:03:00]"]
    assert (table[3][1:6], table[7][1:3]) == (["2", "Qh5+", "", "", "early"], ["6", ""])
    assert tool(*call, stdin="1. e4 *").lines[0] == "FEN,ply,played,eval,clk,comment"


def test_an_added_field_that_replaces_another_says_so():
    done = tool("convert", "--fen", f"{START} men 2;", "--add", "men", "--to", "epd")
    assert done.stdout.endswith("KQkq - men 32;\n") and "own values of men were replaced" in done.stderr


def test_a_fen_stands_for_a_file_in_its_place():
    Path("a.fen").write_text(IN_CHECK)
    lines = tool("load", "--fen", START, "a.fen", "--fen", "-", stdin=MATE_IN_ONE).lines
    assert lines == [START, IN_CHECK, MATE_IN_ONE]
    assert tool("kingmoves", "--fen", "8/8/8 w", status=1).stderr.startswith("--fen:1: ")


def test_whole_games_are_kept_and_marked():
    whole = tool("convert", "-", "--select", "game", stdin=GAMES)
    assert "f5 ( 1... e5 2. Bb5 ) 2. Qh5+ {early}" in " ".join(whole.lines) and whole.stderr == ""
    assert "[FEN" not in whole.stdout
    assert tool("convert", "-", "--select", "game", "--unique", stdin=GAMES + "\n" + GAMES).stdout == whole.stdout

    marked = tool("find", "-", "--select", "game", "--status", "check", stdin=GAMES)
    assert "2. Qh5+ {early} { match } 2... g6 3. Qxg6+ { match } 3... hxg6 0-1" in " ".join(marked.lines)
    assert "Qh4#" not in marked.stdout and "found 1 game" in marked.stderr
    again = tool("find", "-", "--select", "game", "--field", "played=hxg6", stdin=marked.stdout).stdout
    assert again.count("{ match }") == 1 and "[played" not in again


def test_games_that_are_found_by_their_fields_alone_get_no_marks():
    first = tool("convert", "-", "--select", "game", stdin=GAMES.split("\n\n[")[0]).stdout
    assert tool("find", "-", "--select", "game", "--field", "White=оле", stdin=GAMES).stdout == first
    assert "matches" not in rows("find", "--select", "game")[0]
    for games in (GAMES, tool("convert", "-", "--select", "game", "--to", "csv", stdin=GAMES).stdout):
        done = tool("find", "-", "--select", "game", "--field", "moves=e2e4", stdin=games)
        assert "1. e4" in done.stdout and done.stderr == "korol-tool: found 1 game\n"


def test_games_in_and_pgn_out_keeps_the_games():
    whole = tool("convert", "-", "--select", "game", stdin=GAMES).stdout
    assert tool("convert", "-", "-o", "a.pgn", stdin=GAMES).stderr == "" and Path("a.pgn").read_text("utf-8") == whole
    assert "1. e4 e5 *" in tool("convert", "-", "--to", "pgn", stdin="id,moves\na,e4 e5\n").stdout
    finals = tool("convert", "-", "--to", "pgn", "--select", "final", stdin=GAMES)
    assert finals.stdout.count("[FEN ") == 2 and "1. e4" not in finals.stdout and finals.stderr == ""
    assert f'[FEN "{START}"]' in tool("convert", "--fen", START, "--to", "pgn").stdout
    for call in ("find", "analyse --depth 1"):
        assert "not the games' moves" in tool(*call.split(), "-", "--to", "pgn", stdin=GAMES).stderr


def test_other_formats_hold_a_games_start_and_main_line():
    done = tool("find", "-", "--select", "game", "--status", "check", "--to", "jsonl", stdin=GAMES)
    row = json.loads(done.stdout)
    assert (row["fen"], row["moves"], row["matches"]) == (START, "e2e4 f7f5 d1h5 g7g6 h5g6 h7g6", "3 5")
    assert "dropped the games' comments, signs and variations" in done.stderr
    assert "3. Qxg6+ hxg6 0-1" in tool("convert", "-", "--select", "game", stdin=done.stdout).stdout


@pytest.mark.parametrize("form", ["csv", "jsonl", "epd", "kpos"])
def test_every_command_looks_into_a_table_of_games(form):
    Path("a.pgn").write_bytes(GAMES.encode())
    tool("convert", "a.pgn", "--select", "game", "-o", f"a.{form}")
    for call in ("find --status check", "load --select final", "moves --select all"):
        assert tool(*call.split(), f"a.{form}").stdout == tool(*call.split(), "a.pgn").stdout
    assert "d8h4" in tool("lesson", f"a.{form}", "--topic", "mate-in-one").stdout
    assert "ask mate" in results(f"quiz mate-in-one from a.{form}\n")[0]
    assert "10 moves" in tool("book", f"a.{form}", "-o", "a.bin").stderr
    assert tool("load", f"a.{form}").lines == [START, START]


@pytest.mark.parametrize("call", ["find", "convert --select all"])
def test_the_positions_of_a_table_s_game_stay_positions(call):
    table = tool(*call.split(), "-", "--to", "csv", stdin="id,moves\na,e4 e5\n").stdout
    done = tool("find", "-", "--to", "csv", stdin=table)
    assert (done.stdout, done.stderr) == (table, "korol-tool: found 3 positions\n")


def test_games_are_replaced_in_place_only_by_all_of_them():
    Path("a.pgn").write_bytes(GAMES.encode())
    in_place = ["a.pgn", "--select", "game", "-o", "a.pgn", "--force"]
    assert "the game on line 1, as it stands" in tool("find", *in_place, "--field", "White=bot", status=2).stderr
    assert "the game on line 1, as it stands" in tool("convert", *in_place, "--to", "csv", status=2).stderr
    tool("convert", *in_place)
    assert Path("a.pgn").read_bytes().count(b'[Event "?"]') == 2


@pytest.mark.parametrize(
    "call, cause",
    [
        ("find --status mate --with block", "cannot be met"),
        ("find --add kingmove", "did you mean"),
        ("convert --add elo", "it knows kingmoves, evasions"),
        ("find --field White", "an equals sign"),
        ("find --fen 4k3/8/8/8/8/8/8/4K3", "--position gives one to search for"),
        ("find --seed 1", "--seed needs --sample"),
        ("kingmoves --select game", "only for convert and find"),
        ("load --fen=", "fen"),
    ],
)
def test_a_wrong_call_is_refused_before_any_input_is_read(call, cause):
    done = tool(*call.split(), "-", stdin="no position", status=2)
    assert cause in done.stderr and len(done.stderr.splitlines()) == 1
