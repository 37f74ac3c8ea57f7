"""Korol's answers, worked out again with python-chess."""

import json
import random

import chess
import pytest
from public_data import lines_of

from harness import tool

LESSONS = "own-piece attacked protected attacked-through-king enemy-king no-right path-blocked in-check path-attacked"
FEATURES = {
    "castling": lambda board: any(board.generate_castling_moves()),
    "en-passant": chess.Board.has_legal_en_passant,
    "promotion": lambda board: any(move.promotion for move in board.legal_moves),
    "pin": lambda board: any(
        board.is_pinned(board.turn, square) for square in chess.SquareSet(board.occupied_co[board.turn])
    ),
}


def names(squares):
    return sorted(chess.SQUARE_NAMES[square] for square in chess.SquareSet(squares))


def scattered(count):
    rng = random.Random(1)
    while count:
        board = chess.Board(None)
        board.turn = rng.choice(chess.COLORS)
        for square in rng.sample(chess.SQUARES, rng.randrange(40)):
            board.set_piece_at(square, chess.Piece.from_symbol(rng.choice("PPNBRQppnbrq")))
        for men, home in (("KRR", 0), ("krr", 56)):
            squares = (home + 4, home, home + 7) if rng.random() < 0.4 else (rng.randrange(64),)
            for man, square in zip(men, squares, strict=False):
                board.set_piece_at(square, chess.Piece.from_symbol(man))
        board.castling_rights = chess.BB_CORNERS
        if chess.popcount(board.kings) == 2 and not board.was_into_check():
            count -= 1
            yield board.fen()


def without(board, *squares):
    lifted = board.copy(stack=False)
    for square in squares:
        lifted.remove_piece_at(square)
    return lifted


def step_reasons(board, to):
    us, king = board.turn, board.king(board.turn)
    if board.color_at(to) == us:
        return [{"why": "own-piece", "by": names([to])}]
    direct = board.attackers_mask(not us, to)
    blamed = {
        "protected" if board.piece_at(to) else "attacked": direct & ~board.kings,
        "attacked-through-king": without(board, king).attackers_mask(not us, to) & ~direct,
        "enemy-king": direct & board.kings,
    }
    return [{"why": why, "by": names(men)} for why, men in blamed.items() if men]


def castling_reasons(board, kingside):
    us, king = board.turn, board.king(board.turn)
    if not (board.has_kingside_castling_rights(us) if kingside else board.has_queenside_castling_rights(us)):
        return [{"why": "no-right", "by": []}]
    rook, path = (king + 3, (king + 1, king + 2)) if kingside else (king - 4, (king - 2, king - 1))
    reasons = [
        {"why": "path-blocked", "square": name, "by": [name]}
        for name in names(chess.between(king, rook) & board.occupied)
    ]
    if board.is_check():
        reasons.append({"why": "in-check", "by": names(board.checkers())})
    for square in path:
        if men := without(board, king, rook).attackers(not us, square):
            reasons.append({"why": "path-attacked", "square": chess.SQUARE_NAMES[square], "by": names(men)})
    return reasons


def status_of(board):
    if not any(board.legal_moves):
        return "mate" if board.is_check() else "stalemate"
    return ("normal", "check", "doublecheck")[min(len(board.checkers()), 2)]


def attacked_by(board, side):
    return " ".join(names(square for square in chess.SQUARES if board.is_attacked_by(side, square)))


@pytest.mark.parametrize("source", ["games", "scattered"])
def test_kingmoves_and_attacks(source):
    fens = lines_of("reachability/reachable-games.fen") if source == "games" else list(scattered(10000))
    answers = (tool(*command, "-", stdin="\n".join(fens)).lines for command in (["kingmoves", "--json"], ["attacks"]))
    for fen, line, attacks in zip(fens, *answers, strict=True):
        board, answer = chess.Board(fen), json.loads(line)
        king = board.king(board.turn)
        assert answer["moves"] == sorted(move.uci() for move in board.generate_legal_moves(chess.BB_SQUARES[king])), fen
        assert (answer["status"], answer["checkers"]) == (status_of(board), names(board.checkers())), fen
        steps = {name: step_reasons(board, chess.parse_square(name)) for name in names(board.attacks(king))}
        assert answer["squares"] == [{"to": to, "legal": not why, "reasons": why} for to, why in steps.items()], fen
        assert [it["reasons"] for it in answer["castling"]] == [
            castling_reasons(board, wing) for wing in (True, False)
        ], fen
        assert attacks == f"white {attacked_by(board, chess.WHITE)} black {attacked_by(board, chess.BLACK)}", fen


def pawns_fit(pawns, homes, captures):
    if not pawns or captures < 0:
        return captures >= 0
    (advance, file), *rest = pawns
    near = sorted((abs(home - file), home) for home in homes if abs(home - file) <= advance)
    return any(pawns_fit(rest, homes - {home}, captures - steps) for steps, home in near)


def could_be_the_last_move(board, origin, target):
    """Tries every man that could have stood on `origin`, and everything that it could have taken."""
    mover, man = not board.turn, board.piece_at(target)
    for was in {man, chess.Piece(chess.PAWN, mover)}:
        for victim in (None, chess.KNIGHT, chess.PAWN):
            before = without(board, target)
            before.turn, before.ep_square = mover, None
            before.set_piece_at(origin, was)
            if (
                victim == chess.PAWN
                and was.piece_type == chess.PAWN
                and chess.square_rank(target) == (5 if mover else 2)
            ):
                before.set_piece_at(target ^ 8, chess.Piece(victim, board.turn))
                before.ep_square = target
            elif victim:
                before.set_piece_at(target, chess.Piece(victim, board.turn))
            yield before, chess.Move(origin, target, None if was == man else man.piece_type)


def check_can_be_given(board):
    mover = not board.turn
    for target in chess.SquareSet(board.occupied_co[mover]):
        for origin in chess.SquareSet(~board.occupied & chess.BB_ALL):
            if not (
                board.attacks_mask(target) & chess.BB_SQUARES[origin] or chess.square_distance(origin, target) <= 2
            ):
                continue
            for before, move in could_be_the_last_move(board, origin, target):
                if before.is_pseudo_legal(move) and not before.was_into_check():
                    before.push(move)
                    if before.board_fen() == board.board_fen():
                        return True
    castled = [(square, square + step) for square, step in ((6, -1), (2, 1), (62, -1), (58, 1))]
    return any(board.king(mover) == king and rook in board.checkers() for king, rook in castled)


def test_quick_positions_obey_the_six_rules():
    fens = tool("random", "--quick", "--count", 10000, "--seed", 2).lines
    assert fens == tool("random", "--quick", "--count", 10000, "--seed", 2).lines
    boards = [chess.Board(fen) for fen in fens]
    assert {chess.popcount(board.occupied) for board in boards} == set(range(4, 33))
    for board in boards:
        assert not board.was_into_check() and not board.pawns & chess.BB_BACKRANKS
        for side in chess.COLORS:
            assert len(board.pieces(chess.KING, side)) == 1
            assert all(
                len(board.pieces(role, side)) <= most for role, most in zip(range(1, 6), (8, 2, 2, 2, 1), strict=True)
            )
            assert all(
                len(board.pieces(chess.BISHOP, side) & shade) <= 1
                for shade in (chess.BB_DARK_SQUARES, chess.BB_LIGHT_SQUARES)
            )
            pawns = sorted(
                divmod((square if side else square ^ 56) - 8, 8) for square in board.pieces(chess.PAWN, side)
            )
            assert pawns_fit(pawns, frozenset(range(8)), 16 - chess.popcount(board.occupied_co[not side])), board.fen()
        assert not board.is_check() or check_can_be_given(board), board.fen()


def proved(*options):
    """The boards of `random`, each after replaying its proof."""
    for line in tool("random", "--proof", "--seed", 4, *options).lines:
        fen, proof = line.split("\t")
        board = chess.Board()
        for move in proof.split():
            board.push_uci(move)
        assert board.epd() + " 0 1" == fen
        yield board


def test_proofs_replay():
    sizes = [chess.popcount(board.occupied) for board in proved("--count", 3000)]
    assert len(sizes) == 3000 and all(60 < sizes.count(men) < 150 for men in range(4, 33))


@pytest.mark.parametrize("status", ["normal", "check", "doublecheck", "mate", "stalemate"])
def test_each_status(status):
    assert [status_of(board) for board in proved("--count", 100, "--status", status)] == [status] * 100


@pytest.mark.parametrize("feature", [*FEATURES, *LESSONS.split()])
def test_each_feature(feature):
    def has_lesson(board):
        steps = [step_reasons(board, to) for to in board.attacks(board.king(board.turn))]
        verdicts = [*steps, castling_reasons(board, True), castling_reasons(board, False)]
        return any(reason["why"] == feature for reasons in verdicts for reason in reasons)

    assert [FEATURES.get(feature, has_lesson)(board) for board in proved("--count", 100, "--with", feature)] == [
        True
    ] * 100
