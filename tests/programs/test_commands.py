"""The engine's own commands, over a pipe."""

import json
import subprocess

import pytest

from harness import IN_CHECK, KOROL, START, best_moves, results, transcript


def ask(fen, command):
    return results(f"position fen {fen}\n{command}\n")[0]


def ask_json(fen, command):
    return json.loads(ask(fen, command + " json").split(" ", 1)[1])


@pytest.mark.parametrize(
    "command, result",
    [
        ("KINGMOVES Black", "kingmoves none"),
        ("attacks from G1", "attacks from g1 e2 f3 h3"),
        ("attacks g1", "attacks from g1 e2 f3 h3"),
        ("attacks to f3", "attacks to f3 white e2 g1 g2 black none"),
        ("moves g8", "moves g8f6 g8h6"),
        ("d", f"board fen {START}"),
        ("validate proof", "validate reachable proof none"),
        ("legend", "legend ok"),
        ("about", "about ok"),
        (
            "summary",
            "summary turn white status normal "
            + " ".join(f"{side} KQRRBBNNPPPPPPPP points 39 controls 22" for side in ("white", "black")),
        ),
    ],
)
def test_results_in_the_start_position(command, result):
    assert results(command + "\n") == [result]


def test_no_later_flag_makes_a_shortened_one_ambiguous():
    assert transcript("", "--a", "--c=baseline") == []
    for flag, start in (("--v", b"Korol "), ("--h", b"Usage: ")):
        assert subprocess.run([*KOROL, flag], capture_output=True, check=True).stdout.startswith(start)


def test_kingmoves_json():
    answer = ask_json(IN_CHECK, "kingmoves")
    assert (answer["status"], answer["checkers"], answer["moves"]) == ("check", ["e8"], ["e1d1", "e1d2", "e1f2"])
    assert answer["squares"][3] == {"to": "f1", "legal": False, "reasons": [{"why": "attacked", "by": ["d2"]}]}
    assert answer["castling"][0]["reasons"] == [
        {"why": "in-check", "by": ["e8"]},
        {"why": "path-attacked", "square": "f1", "by": ["d2"]},
    ]


def test_castling_past_an_attacked_rook_is_explained():
    text = "\n".join(transcript("position fen rr2k3/8/8/8/8/8/8/R3K3 w Q\nkingmoves explain\n"))
    assert "Castling queenside: yes, although the rook on a1 and b1 are attacked" in text


def test_attacks_json_has_pins_batteries_and_en_passant():
    answer = ask_json("4r1k1/4r3/8/3pP3/8/8/8/4K3 w - d6", "attacks")
    pawn = next(man for man in answer["men"] if man["square"] == "e5")
    assert (pawn["pinned_by"], pawn["moves"], pawn["attacks"], pawn["undefended"]) == (
        ["e7"],
        ["e5e6"],
        ["d6", "f6"],
        True,
    )
    assert next(s for s in answer["squares"] if s["square"] == "e5")["black"] == {
        "direct": ["e7"],
        "behind": ["e8"],
        "pinned": [],
    }
    assert answer["en_passant"] is None
    assert ask_json("6k1/8/8/3pP3/8/8/8/4K3 w - d6", "attacks")["en_passant"] == {
        "square": "d6",
        "victim": "d5",
        "by": ["e5"],
    }


def test_the_waiting_side_never_takes_the_king():
    assert "e8e1" not in ask(IN_CHECK, "moves e8") and "e8e2" in ask(IN_CHECK, "moves black")


@pytest.mark.parametrize("position", ["fen 8/8 w", "startpos moves e2e5", "startpos e2e4", "", "fen"])
def test_no_answer_is_about_a_stale_position(position):
    lines = results(f"position fen {IN_CHECK}\nposition {position}\nkingmoves\nput Qa1\ngo depth 1\nundo\n")
    assert [line.split(":")[0] for line in lines[:4]] == ["ERROR position", "ERROR kingmoves", "ERROR put", "ERROR go"]
    assert lines[4:] == ["bestmove 0000", f"undo fen {IN_CHECK}"]


@pytest.mark.parametrize(
    "fen, cause", [("8/8/8/8/8/8/8/K7 w", "Black has no king"), ("k7/8/8/8/8/8/8/R6K w", "Black is in check")]
)
def test_a_diagram_is_shown_but_not_played(fen, cause):
    summary, attacks, kingmoves, go, best = results(f"position fen {fen}\nsummary\nattacks\nkingmoves\ngo\n")
    assert "status unplayable" in summary and attacks.startswith("attacks white")
    assert cause in kingmoves and cause in go and best == "bestmove 0000"


def test_a_full_board_is_searched():
    crowded = "knqqqqqq/nnqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/QQQQQQNN/QQQQQQNK w"
    assert best_moves(transcript(f"position fen {crowded}\ngo nodes 5000\n")) not in ([], ["0000"])


def test_setting_up_by_hand():
    commands = [
        "clear",
        "put Ke1 Rh1 ke8 pe7",
        "castling K",
        "drag e7 e4",
        "put Kd1",
        "undo",
        "turn black",
        "remove e4",
        "move Kd7",
    ]
    assert [line.split(" fen ")[1] for line in results("\n".join(commands))][2:] == [
        "4k3/4p3/8/8/8/8/8/4K2R w K - 0 1",
        "4k3/8/8/8/4p3/8/8/4K2R w K - 0 1",
        "4k3/8/8/8/4p3/8/8/3K3R w - - 0 1",
        "4k3/8/8/8/4p3/8/8/4K2R w K - 0 1",
        "4k3/8/8/8/4p3/8/8/4K2R b K - 0 1",
        "4k3/8/8/8/8/8/8/4K2R b K - 0 1",
        "8/3k4/8/8/8/8/8/4K2R w K - 1 2",
    ]


@pytest.mark.parametrize(
    "command, cause",
    [
        ("put Qa1 Zb2", '"Zb2"'),
        ("put Pa4", "9 pawns"),
        ("put Qa4", "17 pieces"),
        ("remove a2 e4", "no piece on e4"),
        ("drag e4 e5", "no piece on e4"),
        ("turn red", "not a side"),
        ("castling X", "castling rights"),
        ("undo", "nothing to take back"),
        ("attacks from e4", "no piece on e4"),
        ("kingmoves explian", "did you mean explain?"),
        ("kingmovs", "did you mean kingmoves?"),
        ("load -", "not a file"),
        ("load .", "not a regular file"),
        ("load absent.fen", "absent.fen"),
        ("random men 2 status mate", "takes more pieces"),
        ("random men 33", "2 to 32"),
        ("random proof quick", "only one"),
        ("random material KNvK status mate", "lacks the pieces"),
        ("random material KQQPPPPPPPPvK", "no game can have"),
        ("random status stalemate kingmoves 1", "legal move"),
        ("random with castling status check", "no check"),
        ("random seed 18446744073709551616", "whole number"),
    ],
)
def test_a_refused_command_names_the_cause_and_changes_nothing(command, cause):
    error, fen = results(f"{command}\nfen\n")
    assert error.startswith(f"ERROR {command.split()[0]}: ") and cause in error and fen == f"fen {START}"


def test_undo_is_deep_but_bounded():
    lines = results("move Nf3\nmove Nf6\nmove Ng1\nmove Ng8\n" * 150 + "undo\n" * 600)
    assert sum(line.startswith("undo fen") for line in lines) == 500 and lines[-1].startswith("ERROR undo")


def test_a_seed_gives_one_position_with_or_without_its_proof():
    plain, fen, proved = results("random seed 5 men 12\nfen\nrandom men 12 seed 5 proof\n")
    assert plain == f"random seed 5 {fen}" and proved.startswith(plain + " proof ")
    replayed = results(f"position startpos moves {proved.split(' proof ')[1]}\nfen\n")[0]
    assert replayed.split()[:5] == fen.split()[:5]


@pytest.mark.parametrize("status", ["normal", "check", "doublecheck", "mate", "stalemate"])
def test_random_meets_the_status(status):
    assert f"turn black status {status} " in results(f"random seed 1 turn black status {status}\nsummary\n")[1]


def test_random_meets_material_and_king_moves():
    _, summary, moves = results("random seed 1 material KRPvKR kingmoves 2\nsummary\nkingmoves\n")
    assert "white KRP " in summary and "black KR " in summary and len(moves.split()) == 3


def test_save_and_load(tmp_path):
    name = '"my урок.kpos"'
    lines = results(
        f"save {name}\nposition fen {IN_CHECK}\nsave {name} title Шах  one\nload {name}\nload {name} 2\nload {name} 3\n"
    )
    assert lines[2:4] == [f"load fen {START}", f"load fen {IN_CHECK}"] and "holds 2 positions" in lines[4]
    assert "title: Шах  one\n" in (tmp_path / "my урок.kpos").read_text()
