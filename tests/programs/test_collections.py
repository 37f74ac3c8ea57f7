"""Searching a collection of games: positions, patterns, sequences, comparisons, players and counts."""

import csv
import json
import re
from pathlib import Path

import pytest

from harness import MATE_IN_ONE, START, results, tool

GAMES = """[White "Anna"]
[Black "Boris"]
[Date "2016.07.03"]
[WhiteElo "2532"]
[ECO "C00"]

1. e4 e6 2. d4 Nf6 3. Bd3 Be7 4. Nf3 O-O 5. e5 Nd5 6. Bxh7+ Kxh7 7. Ng5+ Kg8 1-0

[White "Boris"]
[Black "Anna"]
[Date "1997.??.??"]
[WhiteElo "900"]
[ECO "A40"]

1. d4 e6 2. e4 d5 3. exd5 exd5 4. c4 dxc4 5. Bxc4 Bd6 6. Nf3 Ne7 7. O-O Bxh2+ 1/2-1/2

[White "Clara"]
[Black "Anna"]
[Date "????.??.??"]
[WhiteElo "?"]
[ECO "C00"]

1. e4 e6 2. e5 d5 3. exd6 Qh4 4. dxc7 Bc5 5. cxb8=N Qxf2# 0-1
"""
FRENCH = "rnbqkbnr/pppp1ppp/4p3/8/3PP3/8/PPP2PPP/RNBQKBNR"


def places(*query, stdin=GAMES):
    found = map(json.loads, tool("find", "-", *query, "--to", "jsonl", stdin=stdin).lines)
    return " ".join(f"{row['White'][0]}{row['ply']}" for row in found)


@pytest.mark.parametrize(
    "query, expected",
    [
        (["--line", "1. e4 e6 2. d4"], "A3 B3"),
        (["--line", "1.d4 e7e6 2.e4 *"], "A3 B3"),
        (["--line", "1. e4 d5 2. e5 e6"], ""),
        (["--position", FRENCH], "A3 B3"),
        (["--position", f"{FRENCH} w"], ""),
        (["--position", f"{FRENCH} b KQkq d3 7 40"], "A3 B3"),
        (["--position", f"https://lichess.org/analysis/{FRENCH}_b_KQkq_-_0_2"], "A3 B3"),
        (["--position", f"{FRENCH} b Kkq"], ""),
        (["--position", "rnbqkbnr/ppp2ppp/4p3/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq"], "C4"),
        (["--position", "rnbqkbnr/ppp2ppp/8/3pp3/8/4P3/PPPP1PPP/RNBQKBNR w", "--either-side"], "A3 B3"),
        (["--pattern", "P:d4 !P:c,e !p:d"], "B8 B9 B10 B11 B12 B13 B14"),
        (["--pattern", "p:d5 !p:c,e !P:d", "--either-side", "--per-game", "1"], "B8"),
        (["--pattern", "NB:a-h7-8 !k:e8"], "A11"),
        (["--pattern", "Nq:b8, H4 N:8"], "C9 C10"),
        (["--moves", "Bxh7+ Kxh7 Ng5+"], "A10"),
        (["--moves", "6. Bh7 * 7. Ng5"], "A10"),
        (["--moves", "Bh7", "--either-side"], "A10 B13"),
        (["--moves", "Bxh2+ *"], ""),
        (["--moves", "Bxd3"], ""),
        (["--moves", "Bd3+"], ""),
        (["--moves", "Bh7#"], ""),
        (["--moves", "Qf2+"], "C9"),
        (["--moves", "*#"], "C9"),
        (["--moves", "O-O"], "A7 B12"),
        (["--moves", "e1g1"], "B12"),
        (["--moves", "Kg1"], ""),
        (["--moves", "d5"], "B3 C3"),
        (["--moves", "exd6"], "C4"),
        (["--moves", "cxb8=Q"], ""),
        (["--moves", "cb8"], "C8"),
        (["--moves", "d4 e6", "--select", "start"], "B0"),
        (["--material", "KQRRB*NNNP*vKQ*R*B*N*P*"], "C9 C10"),
        (["--material", "KQRRBBNNP*vKQRRBNNP*", "--either-side"], "A12 A13 A14"),
        (["--player", "clara", "--where", "ply>=9"], "C9 C10"),
        (["--where", "status=mate"], "C10"),
    ],
)
def test_the_positions_that_are_found(query, expected):
    assert places(*query) == expected


def test_a_query_has_the_letters_of_its_games():
    assert places("--line", "Sf3", "--moves", "Sf6", "--letters", "de", stdin='[White "A"]\n\n1. Sf3 Sf6 *') == "A1"


@pytest.mark.parametrize(
    "comparisons, expected",
    [
        ("WhiteElo>=2400", "A"),
        ("whiteelo < 2400", "B"),
        ("WhiteElo!=900", "A"),
        ("WhiteElo=900.0", "B"),
        ("WhiteElo>800;WhiteElo<=900", "B"),
        ("ECO>=b20;ECO<C99", "AC"),
        ("White=anna", "A"),
        ("White=ann", ""),
        ("White!=Anna", "BC"),
        ("Result=1/2-1/2", "B"),
        ("Date<2000", "B"),
        ("Date!=1997", "A"),
        ("Date<=2016", "AB"),
        ("Date>2016", ""),
        ("Date>=1997.05", "A"),
        ("Date=1997.05.11", ""),
        *((f"Date={day}", "A") for day in ("2016-07", "2016.7.3", "2016/07/03", "20160703", "03.07.2016", "07/2016")),
        *((f"Date={day}", "A") for day in ("3 July 2016", "Jul 3rd, 2016", "july 2016", "2016.07.??")),
        ("Date<7/13/2016;Date>30/6/2016", "A"),
    ],
)
def test_comparisons(comparisons, expected):
    options = [word for each in comparisons.split(";") for word in ("--where", each)]
    assert places("--select", "start", *options).replace("0", "").replace(" ", "") == expected


@pytest.mark.parametrize(
    "comparison, kept, dropped",
    [
        ("clk<0:10", "0:00:09.5", "0:03:00"),
        ("clk=00:00:10", "0:00:10", "0:10:00"),
        ("UTCTime>=12:00", "12:00:00", "9:59:59"),
        ("TimeControl>=600", "1200+0", "60+900"),
        ("TimeControl=600+0", "600+0", "600+5"),
        ("eval>=3", "#4", "#-1"),
        ("eval>#3", "#2", "#4"),
        ("Round=1.1", "1.1", "1.10"),
        ("Round>1.9", "1.10", "1.2"),
    ],
)
def test_times_mates_and_rounds_are_numbers(comparison, kept, dropped):
    key = re.match(r"\w+", comparison)[0]
    found = tool(
        "find", "-", "--where", comparison, "--to", "csv", stdin=f"FEN,{key}\n{START},{dropped}\n{START},{kept}"
    )
    assert found.lines[1:] == [f"{START},{kept}"]


def test_unique_games_differ_in_their_moves():
    games = "1. e4 e5 2. Nf3 *\n\n1. e4 e5 *\n\n1. e4 c5 *\n\n1. e4 e5 *\n"
    for query in ([], ["--line", "e4"]):
        assert "found 3 games" in tool("find", "-", "--select", "game", "--unique", *query, stdin=games).stderr


def test_a_name_in_a_code_page_points_to_the_encoding():
    game = '[White "Müller"]\n\n1. e4 *'.encode("latin1")
    assert "--encoding" in tool("find", "-", "--player", "Müller", stdin=game).stderr
    assert len(tool("find", "-", "--player", "MÜLLER", "--encoding", "latin1", stdin=game).lines) == 2


def test_a_table_is_compared_as_people_write_it():
    cells = ["2016-07-03T23:59:00Z", "3.7.2016", "3 Jul 2016 12:00", "3/7/2016", "2016-07-04", ""]
    table = "FEN,Played on\n" + "".join(f"{START},{cell}\n" for cell in cells)
    found = tool("find", "-", "--where", "Played on<=2016.07.03", "--to", "csv", stdin=table)
    assert [row["Played on"] for row in csv.DictReader(found.lines)] == cells[:3]


@pytest.mark.parametrize(
    "query, words",
    [
        (["--pattern", "P:d4 !P:c,i"], 'term 2 of the pattern, "!P:c,i": "i" is no square'),
        (["--pattern", "P:a1-h8"], '"a1-h8" is no square'),
        (["--pattern", "Pd4"], "needs pieces, a colon and squares"),
        (["--pattern", "X:d4"], '"X" is no piece'),
        (["--pattern", " "], '"P:d4 !P:c,e !p:d"'),
        (["--pattern", "P:d4 " * 129], "128 terms"),
        (["--pattern", "P:d4 !P:d"], "cannot be met"),
        (["--pattern", "Q:d4", "--material", "KRP*vKR"], "cannot be met"),
        (["--line", "e4", "--turn", "white"], "cannot be met"),
        (["--moves", "Bxh7+ Kxh9"], 'move 2 of the list, "Kxh9"'),
        (["--moves", ""], "no move is given"),
        (["--line", "1. e4 c5 2. Ke3"], "move 3 of the list"),
        (["--position", "8/8/8"], "in the position to find"),
        (["--position", START, "--line", "e4"], "give one of them"),
        (["--material", "KR**vK"], "the * at character 4"),
        (["--material", "KRP*vKR", "--men", "3"], "cannot be met"),
        (["--where", "WhiteElo"], 'in quotes, as in "WhiteElo>=2400"'),
        (["--where", "WhiteElo=>2400"], '"=>" at character 9'),
        (["--where", ">2400"], "no field stands before"),
        (["--where", "WhiteElo=?"], "a missing value matches nothing"),
        (["--where", "Date>2016.02.30"], "is no date"),
        (["--where", "Date>3/7/2016"], "could be either of two"),
        *((["--field", text], "use --where") for text in ("Elo>=2400", "Elo<9", "Elo!=9", "Elo=>9")),
        (["--count-by", "ECO,"], "lacks a field's name"),
        (["--count-by", "ECO", "--to", "pgn"], "only csv"),
    ],
)
def test_a_bad_query_is_refused_before_any_input_is_read(query, words):
    done = tool("find", "-", *query, stdin="1. e5 *", status=2)
    assert words in done.stderr and done.stderr.count("\n") == 1 and not done.stdout


@pytest.mark.parametrize(
    "query, words",
    [
        (["--player", "Ana"], 'the nearest names are "Anna"'),
        (["--where", "Elo>2400"], 'no record has the field "Elo"'),
        (["--where", "WhiteElo>24OO"], 'no value of the field "WhiteElo" can be compared'),
        (["--position", f"{FRENCH} b - - 0 1"], "lacks a castling right"),
        (["--moves", "e4", "--from", "fen"], "holds no game"),
    ],
)
def test_a_likely_slip_gets_a_warning(query, words):
    done = tool("find", "-", *query, stdin=START if "fen" in query else GAMES)
    assert words in done.stderr and not done.stdout


@pytest.mark.parametrize(
    "query, table",
    [
        ("--count-by ECO", "ECO,count,white,draw,black C00,2,1,0,1 A40,1,0,1,0"),
        ("--count-by WhiteElo,Black --player Clara", "WhiteElo,Black,count,white,draw,black ,Anna,1,0,0,1"),
        ("--count-by played --line e2e4", "played,count,white,draw,black e6,2,1,0,1"),
        ("--count-by ECO --status check", "ECO,count,white,draw,black C00,2,2,0,0 A40,1,0,1,0"),
        ("--count-by ply --status check --select game", "ply,count,white,draw,black 11,1,1,0,0 14,1,0,1,0"),
        ("--count-by ECO --limit 1", "ECO,count,white,draw,black C00,1,1,0,0"),
        ("--count-by ECO --men 2", "ECO,count,white,draw,black"),
    ],
)
def test_counts(query, table):
    assert tool("find", "-", *query.split(), stdin=GAMES).lines == table.split()


def test_positions_are_counted_without_results_and_by_their_own_fields_first():
    table = f'FEN,status\n{START},"=a,b"\n{MATE_IN_ONE},"=a,b"\n'
    assert tool("find", "-", "--count-by", "status", stdin=table).lines == ["status,count", '"\'=a,b",2']
    assert tool("find", "-", "--count-by", "status", "--add", "status", stdin=table).lines[1] == "normal,2"
    Path("table.csv").write_text(table)
    tool("find", "table.csv", "--count-by", "status", "-o", "table.csv", "--force", status=2)
    assert Path("table.csv").read_text() == table


def test_threads_change_no_count_and_no_match():
    for query in (["--count-by", "ECO,played"], ["--pattern", "N:f3"], ["--line", "e4 e6 d4", "--select", "game"]):
        one, two = (tool("find", "-", *query, "--threads", count, stdin=f"{GAMES}\n" * 700) for count in (1, 2))
        assert (one.stdout, one.stderr) == (two.stdout, two.stderr) and one.stdout


def test_only_a_game_that_cannot_reach_the_position_is_left_unchecked():
    moves = "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Nf3 Be7 5. Bf4 O-O 6. e3 c5 7. Ke3 *\n"
    game = moves + "\n" + GAMES
    assert places("--line", "e4", stdin=game) == "A1 C1"
    for query in (["--line", "e4", "--strict"], ["--line", "d4"], ["--pattern", "P:e4"]):
        assert "Ke3" in tool("find", "-", *query, stdin=game, status=1).stderr


def test_the_game_after_one_that_was_left_is_read_whole():
    left = "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Nf3 Be7 5. Bf4 O-O"
    assert places("--line", "e4", stdin=f"{left}\n{GAMES.removeprefix('[')}") == "A1 C1"


def test_a_game_in_a_table_is_still_held_against_its_final_position():
    moves = "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Nf3 Be7 5. Bf4 O-O 6. e3 c5 7. dxc5 Bxc5 8. Qc2 Nc6 9. a3 Qa5 10. Rd1"
    table = f"FEN,PGN\n{tool('convert', '-', stdin=moves).lines[0]},{moves}\n"
    assert tool("find", "-", "--line", "e4", stdin=table).stderr == "korol-tool: found 0 positions\n"


def test_whole_games_are_chosen_by_their_tags_or_their_result():
    def whites(*query):
        written = tool("find", "-", "--select", "game", *query, stdin=GAMES).stdout
        return [line[8] for line in written.splitlines() if line.startswith("[White ")], "Bxh7+" in written

    assert whites("--where", "Result=1-0") == (["A"], True)
    assert whites("--player", "Clara", "--player", "Boris", "--where", "ECO=C00") == (["A", "C"], True)


def test_random_positions_have_their_pattern_their_material_and_their_fields():
    def drawn(*query):
        return list(csv.DictReader(tool("random", "--count", 40, "--seed", 1, *query).lines))

    for style in ([], ["--natural"], ["--status", "check"]):
        fens = [row["FEN"] for row in drawn("--pattern", "P:d4 !P:c,e !p:d", "--to", "csv", *style)]
        assert tool("find", "-", "--pattern", "P:d4 !P:c,e !p:d", stdin="\n".join(fens)).lines == fens
    rows = drawn("--material", "KRP*vKRP", "--add", "material,king,attacks")
    assert {row["material"].replace("P", "") for row in rows} == {"KRvKR"}
    assert len({row["material"] for row in rows}) > 4 and all(row["material"].endswith("vKRP") for row in rows)
    answers = results("".join(f"position fen {row['FEN']}\nattacks\n" for row in rows))
    assert [f"attacks {row['attacks']}" for row in rows] == answers
    assert results('random seed 1 pattern "K:a1 k:h8" material KvK')[0].split()[4] == "7k/8/8/8/8/8/8/K7"
    tool("random", "--add", "king", "--to", "fen", status=2)


def test_the_king_is_that_of_the_side_to_move():
    fens = [START, START.replace(" w ", " b "), "8/8/8/8/8/8/8/k7 w"]
    found = tool("convert", "-", "--add", "king", stdin="\n".join(fens))
    assert [row["king"] for row in csv.DictReader(found.lines)] == ["e1", "e8", ""]


def test_a_lesson_chooses_by_games_too():
    def sources(*query):
        written = tool("lesson", "-", "--topic", "out-of-check", "--seed", 1, *query, stdin=GAMES).lines
        return sorted({row["White"] for row in csv.DictReader(written)})

    assert sources() == ["Anna", "Boris"]
    assert sources("--where", "WhiteElo<1000") == sources("--pattern", "b:h2") == ["Boris"]
    assert sources("--moves", "Kxh7") == sources("--player", "anna", "--where", "Date>2000") == ["Anna"]
    assert "name one" in tool("lesson", "--topic", "fork", "--line", "e4", status=2).stderr

    mistakes = f"FEN,solution,White,Black\n{MATE_IN_ONE},Re8#,Anna,Boris\n"
    assert len(tool("lesson", "-", "--player", "Anna", stdin=mistakes).lines) == 2
    assert not tool("lesson", "-", "--player", "Boris", stdin=mistakes, status=1).stdout
