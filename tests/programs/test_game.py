"""The engine holds a whole game: it can be listed, stepped through, played on, given up and saved."""

import json
from pathlib import Path

import pytest

from harness import MATE_IN_ONE, START, results, tool, transcript

ANNOTATED = """[Event "Club"]
[White "A"]
[Black "B"]
[Result "0-1"]
[Termination "Normal"]

{ Before. } 1. e4 { Best by test. [%clk 0:05:00] } e5 (1... c5 2. Nf3) 2. Ke2?! (2. Nf3) Nf6 { Then. } 0-1
"""
AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"


def moves_after(commands):
    return results(f"{commands}\ngame\n")[-1].split(" moves ")[1]


def saved_after(commands):
    Path("in.pgn").write_text(ANNOTATED)
    assert not [line for line in results(f"{commands}\nsave out.pgn\n") if "ERROR" in line]
    return " ".join(Path("out.pgn").read_text().split())


def test_position_and_move_keep_the_moves_and_an_edit_forgets_them():
    assert results("game\n") == [f"game fen {START} moves none"]
    assert (
        results("position startpos moves e2e4 e7e5\nmove Nf3\ngame\n")[-1] == f"game fen {START} moves e2e4 e7e5 g1f3"
    )
    assert moves_after("move e4\nturn white") == "none"
    assert moves_after("move e4\nturn white\nundo") == "e2e4"


@pytest.mark.parametrize("steps", ["1", "start\nply +1", "-2", "0\nply END\nply -2"])
def test_ply_steps_and_keeps_the_later_moves(steps):
    *_, stepped, game = results(f"position startpos moves e2e4 e7e5 g1f3\nply {steps}\ngame\n")
    assert stepped == f"ply fen {AFTER_E4}" and game.endswith("moves e2e4 e7e5 g1f3")


@pytest.mark.parametrize("place", ["3", "+2", "-2", "x", "+-1", "-", "1.5", "9" * 30])
def test_a_place_that_is_not_in_the_game_is_refused(place):
    *_, refusal, fen = results(f"position startpos moves e2e4 e7e5\nply 1\nply {place}\nfen\n")
    assert refusal.startswith("ERROR ply: ") and fen == f"fen {AFTER_E4}"


def test_only_a_different_move_replaces_the_later_ones():
    back = "position startpos moves e2e4 e7e5 g1f3\nply 1"
    assert moves_after(f"{back}\nmove e5") == "e2e4 e7e5 g1f3"
    assert moves_after(f"{back}\nmove c5") == "e2e4 c7c5"
    assert moves_after(f"{back}\nmove c5\nundo") == "e2e4 e7e5 g1f3"


def test_a_repetition_counts_only_the_moves_before_the_place():
    shuffled = "position startpos moves " + "g1f3 g8f6 f3g1 f6g8 " * 2
    assert "repetition" in results(f"{shuffled}\nplay\n")[-1]
    assert "ERROR" not in results(f"{shuffled}\nply 4\nplay\n")[-1]


@pytest.mark.parametrize("steps", ["", "ply 1", "ply 1\nmove e5", "ply 1\nmove c5\nundo"])
def test_a_loaded_game_is_saved_whole(steps):
    assert saved_after(f"load in.pgn\n{steps}") == " ".join(tool("convert", "in.pgn", "--to", "pgn").stdout.split())


def test_a_game_that_is_played_on_keeps_what_was_said_before_and_loses_its_result():
    text = saved_after("load in.pgn\nply 2\nmove Bc4")
    assert text.endswith("{ Before. } 1. e4 { Best by test. [%clk 0:05:00] } 1... e5 ( 1... c5 2. Nf3 ) 2. Bc4 *")
    assert '[White "A"]' in text and "0-1" not in text and "Termination" not in text


def test_a_game_against_korol_from_a_loaded_one_is_not_put_down_to_its_players():
    text = saved_after("load in.pgn\nply 2\nplay\nmove Bc4")
    assert '[White "?"] [Black "Korol"]' in text and "Best by test." in text and " 2. Bc4 " in text


def test_a_game_of_no_play_is_saved_with_its_result_and_title():
    results(f"position fen {MATE_IN_ONE} moves e1e8\nply start\nsave a.pgn title Back rank\nclear\nsave a.pgn\n")
    first, second = (json.loads(line) for line in tool("convert", "a.pgn", "--select", "game", "--to", "jsonl").lines)
    assert first == {"fen": MATE_IN_ONE, "Event": "Back rank", "Result": "1-0", "moves": "e1e8"}
    assert second["fen"].startswith("8/8/8/8/8/8/8/8")


def test_any_game_of_a_large_file_comes_with_its_own_comments():
    games = [f'[Round "{number}"]\n\n1. e4 {{ Game {number}. {"x" * 200} }} e5 *\n\n' for number in range(1, 1001)]
    games[4] = games[4].replace("e5", "e4")
    Path("many.pgn").write_text("".join(games))
    for number in (1, 6, 280, 281, 282, 700, 1000):
        results(f"load many.pgn {number}\nsave {number}.pgn\n")
        assert f"Game {number}. " in Path(f"{number}.pgn").read_text()
    assert "many.pgn" in results("load many.pgn 5\n")[-1] and "1000" in results("load many.pgn 1001\n")[-1]


@pytest.mark.parametrize(
    "row, moves, ply",
    [
        (f"FEN,moves\n{AFTER_E4},e4", ["e2e4"], 1),
        (f"FEN,moves\n{START},e4", ["e2e4"], 0),
        ("name,pgn\nx,1. e4 e5", ["e2e4", "e7e5"], 2),
        (f"FEN,moves\n{MATE_IN_ONE},e4", [], 0),
    ],
)
def test_a_game_in_a_table_is_loaded_at_its_fen(row, moves, ply):
    Path("a.csv").write_text(row)
    game = json.loads(results("load a.csv\ngame json\n")[-1].removeprefix("game "))
    assert (game["moves"], game["ply"]) == (moves, ply)


def test_a_step_shows_the_move_and_its_comment():
    Path("in.pgn").write_text(ANNOTATED)
    said = transcript("load in.pgn\nply 1 explain\n")
    assert "loaded game 1 " in said[0] and said[0].endswith(" 0-1")
    assert "info string | After 1. e4: ply 1 of 4." in said and 'info string | Comment: "Best_by_test."' in said


def test_resigning_ends_the_game_until_it_is_taken_back_or_played_otherwise():
    lines = results("resign\nplay\nmove e4\nresign\nmove d4\nresign\nsave a.pgn\nundo\nmove Ke2\n")
    assert "no game against Korol" in lines[0] and lines[3] == "resign 0-1"
    assert all("White has resigned" in line for line in lines[4:6]) and lines[-1].startswith("move fen")
    assert Path("a.pgn").read_text().endswith(" 0-1\n\n")
    assert '"result":"1-0"' in results("play black\nresign\nply start\ngame json\n")[-1]
    assert '"result":"*"' in results("play\nmove e4\nresign\nply start\nmove d4\ngame json\n")[-1]


def test_korol_moves_on_when_a_step_has_left_it_the_turn():
    *_, game = results("play\nmove e4\nply 1\nplay elo 500\nresign\ngame json\n")
    assert '"ply":2,"result":"0-1"' in game
