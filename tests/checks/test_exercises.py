"""Natural positions and exercises, against python-chess and Syzygy tables."""

import csv
import io
from collections import Counter

import chess
import chess.pgn
import chess.syzygy
import pytest
from public_data import DATA

from harness import results, tool

# Those of one move.
TOPICS = [*results("topics\n")[0].split()[1:11], "king-and-pawn", "opposition"]
TABLES = chess.syzygy.open_tablebase(str(DATA / "syzygy"))


def after(board, move):
    board = board.copy(stack=False)
    board.push(move)
    return board


def answer_to(question, board):
    moves = list(board.legal_moves)
    match question.split(":"):
        case ["kingmoves"]:
            return [chess.square_name(move.to_square) for move in moves if move.from_square == board.king(board.turn)]
        case ["attacks", square]:
            return map(chess.square_name, board.attacks(chess.parse_square(square)))
        case ["evasions"]:
            assert board.is_check() and moves
            return map(str, moves)
        case ["status"]:
            return [[["stalemate", "normal"], ["mate", "check"]][board.is_check()][bool(moves)]]
        case ["castling"]:
            return [
                "kingside" if board.is_kingside_castling(move) else "queenside"
                for move in moves
                if board.is_castling(move)
            ]
        case ["mate"]:
            mates = [str(move) for move in moves if after(board, move).is_checkmate()]
            assert mates
            return mates
        case ["best"]:
            [best] = [move for move in moves if -TABLES.probe_wdl(after(board, move)) == TABLES.probe_wdl(board)]
            assert len(moves) > 1 and len(board.piece_map()) == 3 and board.pawns
            return [str(best)]


def reasons_against_steps(board):
    """Under the names of the topics that teach them."""
    king, enemy = board.king(board.turn), not board.turn
    lifted = board.copy(stack=False)
    lifted.remove_piece_at(king)
    for square in board.attacks(king) & ~chess.SquareSet(board.occupied_co[board.turn]):
        direct = board.attackers(enemy, square)
        if direct - chess.SquareSet(board.kings):
            yield "protected" if board.piece_at(square) else "attacked-squares"
        if direct & board.kings:
            yield "kings-apart"
        if lifted.attackers(enemy, square) - direct:
            yield "through-king"


def checked_rows(*call):
    rows = list(csv.DictReader(tool("lesson", *call, "--seed", 1).lines))
    for row in rows:
        board = chess.Board(row["FEN"])
        assert board.is_valid() and row["answer"] == (" ".join(sorted(answer_to(row["question"], board))) or "none"), (
            row
        )
        assert row["topic"] not in TOPICS[2:6] or row["topic"] in reasons_against_steps(board), row
    return rows


@pytest.mark.parametrize("topic", TOPICS)
def test_two_hundred_exercises(topic):
    rows = checked_rows("--topic", topic, "--count", 200)
    assert len({row["FEN"] for row in rows}) == 200
    if topic == "opposition":
        for row in rows:
            board = after(chess.Board(row["FEN"]), chess.Move.from_uci(row["answer"]))
            assert len(chess.SquareSet.between(board.king(chess.WHITE), board.king(chess.BLACK))) % 2 == 1, row
    if topic in ("mate-or-stalemate", "castling"):
        answers = Counter(row["answer"] for row in rows)
        assert len(answers) == 4 and min(answers.values()) >= 35, answers


def test_exercises_from_real_games():
    rows = checked_rows(DATA / "games", "--topic", ",".join(TOPICS), "--count", 240)
    assert {row["topic"] for row in rows} >= set(TOPICS[:-2]) and all(row["White"] and row["ply"] for row in rows)


def test_python_chess_reads_a_study():
    call = ["--topic", ",".join(TOPICS), "--count", 33]
    study = io.StringIO(tool("lesson", *call, "--seed", 1, "--to", "pgn").stdout)
    for row in checked_rows(*call):
        game = chess.pgn.read_game(study)
        assert not game.errors and game.board().fen() == row["FEN"] and len(game.headers["ChapterName"]) <= 80
        answer = game.next() or game
        assert "Answer:" in answer.comment and answer.arrows()
        assert game.end().turn() == game.turn() or not any(game.end().board().legal_moves)
        assert "Answer:" not in game.comment or not any(game.board().legal_moves)
        if row["question"] in ("evasions", "mate", "best"):
            assert sorted(str(node.move) for node in game.variations) == row["answer"].split()


def test_natural_checks_look_like_those_of_real_games():
    counts = Counter()
    for line in tool("random", "--natural", "--status", "check", "--proof", "--count", 1000, "--seed", 1).lines:
        fen, proof = line.split("\t")
        board = chess.Board()
        for move in proof.split():
            board.push_uci(move)
        assert board.epd() == chess.Board(fen).epd() and board.is_check()

        sides = [board, board.mirror()]
        lead = sum(
            [0, 1, 3, 3, 5, 9, 0][man.piece_type] * (1 if man.color else -1) for man in board.piece_map().values()
        )
        counts["promoting"] += any(side.pieces_mask(chess.PAWN, chess.WHITE) & chess.BB_RANK_7 for side in sides)
        counts["far king"] += any(chess.square_rank(side.king(chess.WHITE)) >= 4 for side in sides)
        counts["lopsided"] += abs(lead) > 5
        counts["blockable"] += any(not board.is_capture(move) for move in board.generate_legal_moves(~board.kings))
    print(counts)
    assert counts["promoting"] <= 150 and counts["far king"] <= 300 and counts["lopsided"] <= 350
    assert counts["blockable"] >= 280
