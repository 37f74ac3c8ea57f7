"""find, --add and --select game on real games, against python-chess."""

import functools
import io
import json
import re

import chess
import chess.pgn
import chess.syzygy
import pytest
from public_data import DATA

from harness import tool

OTHER_VARIANTS = ("antichess-programfox.pgn", "saturs-jannlee-zh-lichess.pgn")
FILES = [
    path for path in [DATA / "games/lichess.pgn", *sorted(DATA.glob("pgn/*.pgn"))] if path.name not in OTHER_VARIANTS
]
SYZYGY = chess.syzygy.open_tablebase(str(DATA / "syzygy"))


def games_in(text):
    stream = io.StringIO(text)
    return list(iter(lambda: chess.pgn.read_game(stream), None))


def tree(node):
    """Recursion is by variation, since a game may be longer than Python's stack."""
    line = [(node.starting_comment, node.move, node.nags, node.comment)]
    while node.variations:
        node, *others = node.variations
        line.append((node.starting_comment, node.move, node.nags, node.comment, [tree(other) for other in others]))
    return line


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_game_comes_out_as_it_went_in(path):
    theirs = games_in(path.read_text("utf-8-sig"))
    ours = games_in(tool("convert", path, "--select", "game").stdout)
    assert [tree(game) for game in ours] == [tree(game) for game in theirs]
    for before, after in zip(theirs, ours, strict=True):
        assert before.board() == after.board() and not after.errors
        assert {**before.headers, "FEN": 0, "SetUp": 0} == {**after.headers, "FEN": 0, "SetUp": 0}


def listed(board, moves):
    # Castling is the king taking its rook unless both stand where they do in standard chess.
    def name(move):
        is_standard = chess.square_file(move.from_square) == 4 and chess.square_file(move.to_square) in (0, 7)
        return board.uci(move, chess960=board.chess960 and not is_standard)

    return " ".join(sorted(map(name, moves))) or "none"


def material(board):
    counts = lambda color: (man * len(board.pieces("PNBRQK".index(man) + 1, color)) for man in "KQRBNP")  # noqa: E731
    return "v".join("".join(counts(color)) for color in chess.COLORS)


def outcome(board):
    if board.is_checkmate():
        return "loss"
    if board.is_stalemate() or board.is_insufficient_material():
        return "draw"
    return ["draw", "win", "loss"][SYZYGY.probe_wdl(board) // 2] if board.occupied.bit_count() <= 4 else "unknown"


def after(board, move, look):
    board.push(move)
    try:
        return look(board)
    finally:
        board.pop()


def mates_in(board, moves):
    def is_lost(board):
        if moves == 1:
            return board.is_checkmate()
        replies = list(board.legal_moves)
        return all(after(board, reply, lambda it: mates_in(it, moves - 1)) for reply in replies) and (
            replies or board.is_check()
        )

    return any(after(board, move, is_lost) for move in board.legal_moves)


def king_reasons(board):
    us, king = board.turn, board.king(board.turn)
    for square in chess.SquareSet(chess.BB_KING_ATTACKS[king]):
        if board.color_at(square) == us:
            yield "own-piece"
            continue
        direct = board.attackers(not us, square)
        if board.king(not us) in direct:
            yield "enemy-king"
        if direct - board.kings:
            yield "protected" if board.piece_at(square) else "attacked"
        if board.attackers(not us, square, board.occupied ^ chess.BB_SQUARES[king]) - direct:
            yield "attacked-through-king"
    rooks = chess.SquareSet(board.clean_castling_rights() & board.occupied_co[us])
    if len(rooks) < 2:
        yield "no-right"
    for rook in rooks:
        if board.is_check():
            yield "in-check"
        target = chess.square(6 if rook > king else 2, chess.square_rank(king))
        rook_target = target + (-1 if rook > king else 1)
        walk = chess.SquareSet.between(king, target) | chess.SquareSet([target])
        way = walk | chess.SquareSet.between(rook, rook_target) | chess.SquareSet([rook_target])
        if (way & board.occupied) - chess.SquareSet([king, rook]):
            yield "path-blocked"
        lifted = board.occupied ^ chess.BB_SQUARES[king] ^ chess.BB_SQUARES[rook]
        if any(
            board.attackers(not us, square, lifted) - (board.checkers() if square == king else 0) for square in walk
        ):
            yield "path-attacked"


def describe(board, ply, following):
    """The added fields, and the features of a query."""
    moves, king, checkers = list(board.legal_moves), board.king(board.turn), board.checkers()
    takes_checker = lambda move: move.to_square in checkers or board.is_en_passant(move) and board.pawns & int(checkers)  # noqa: E731
    ways = {"flee": [], "capture": [], "block": []}
    for move in moves if checkers else ():
        ways["capture" if takes_checker(move) else "flee" if move.from_square == king else "block"].append(move)
    fields = {
        "kingmoves": listed(board, [move for move in moves if move.from_square == king]),
        "evasions": " ".join(f"{way} {listed(board, ways[way])}" for way in ways) if checkers else "none",
        "outcome": outcome(board),
        "legal": listed(board, moves),
        "status": ["normal", "check", "doublecheck"][len(checkers)] if moves else "mate" if checkers else "stalemate",
        "checkers": " ".join(sorted(map(chess.square_name, checkers))) or "none",
        "material": material(board),
        "men": board.occupied.bit_count(),
        "ply": ply,
    }
    if following:
        fields["played"] = board.san(following.move)
        if following.comment.strip():
            fields["comment"] = following.comment.strip()
        if following.clock() is not None:
            fields["clk"] = following.clock()
        if (score := following.eval()) is not None:
            fields["eval"] = f"#{score.white().mate()}" if score.is_mate() else score.white().score()

    keeping = []
    if fields["outcome"] in ("win", "draw") and fields["men"] <= 4 or board.is_insufficient_material():
        keeping = [
            move for move in moves if after(board, move, outcome) == ("loss" if fields["outcome"] == "win" else "draw")
        ]
    is_only = len(keeping) == 1 and len(moves) > 1
    features = {
        "castling": board.has_castling_rights(board.turn) and any(map(board.is_castling, moves)),
        "en-passant": board.has_legal_en_passant(),
        "promotion": any(move.promotion for move in moves),
        "pin": any(board.is_pinned(board.turn, man) for man in chess.SquareSet(board.occupied_co[board.turn])),
        "only-move": is_only,
        "only-king-move": is_only and keeping[0].from_square == king,
        **ways,
    }
    has = {name for name, holds in features.items() if holds} | set(king_reasons(board))
    return {"board": board.copy(stack=False), "fen": plain_fen(board.fen()), "fields": fields, "has": has}


@functools.cache
def positions():
    found = []
    for game in (game for path in FILES for game in games_in(path.read_text("utf-8-sig"))):
        board, nodes = game.board(), list(game.mainline())
        for ply, following in enumerate([*nodes, None]):
            found.append(describe(board, ply, following))
            if following:
                board.push(following.move)
    return found


def plain_fen(fen):
    """Chess960 rights have several spellings."""
    return re.sub(r" [A-Za-z]{1,4} (-|[a-h][36]) ", r" ? \1 ", fen)


def test_every_added_field():
    names = "kingmoves,evasions,outcome,legal,status,checkers,material,men,ply,played,comment,eval,clk"
    lines = tool("find", *FILES, "--add", names, "--to", "jsonl").lines
    for line, position in zip(lines, positions(), strict=True):
        row = {key: value for key, value in json.loads(line).items() if key in names.split(",")}
        row["outcome"] = row["outcome"].split()[0]
        if "clk" in row:
            row["clk"] = functools.reduce(lambda total, part: 60 * total + float(part), row["clk"].split(":"), 0)
        if "eval" in row and not row["eval"].startswith("#"):
            row["eval"] = round(100 * float(row["eval"]))
        assert row == position["fields"], line


def test_no_position_of_a_game_is_called_impossible():
    lines = tool("find", FILES[0], "--sample", 200, "--seed", 1, "--add", "verdict", "--to", "jsonl").lines
    assert "reachable" in (verdicts := {json.loads(line)["verdict"] for line in lines}) and "impossible" not in verdicts


FEATURES = (
    "castling en-passant promotion pin flee capture block only-move only-king-move own-piece enemy-king no-right "
)
FEATURES += "attacked attacked-through-king protected in-check path-blocked path-attacked"


def field_is(key, *values):
    return lambda it: it["fields"][key] in values


QUERIES = {
    **{
        f"--status {word}": field_is("status", word) for word in ("normal", "check", "doublecheck", "mate", "stalemate")
    },
    **{f"--outcome {word}": field_is("outcome", word) for word in ("win", "draw", "loss")},
    **{f"--with {name}": lambda it, name=name: name in it["has"] for name in FEATURES.split()},
    **{f"--without {name}": lambda it, name=name: name not in it["has"] for name in FEATURES.split()},
    "--material KPvK": field_is("material", "KPvK"),
    "--material KPvK --either-side": field_is("material", "KPvK", "KvKP"),
    "--men 5-7": field_is("men", 5, 6, 7),
    "--turn black": lambda it: it["board"].turn == chess.BLACK,
    "--kingmoves 0": field_is("kingmoves", "none"),
    "--kingmoves 5-8": lambda it: len(it["fields"]["kingmoves"].split()) >= 5,
    "--mate 1": lambda it: mates_in(it["board"], 1),
    "--mate 2 --men 2-7": lambda it: (
        it["fields"]["men"] <= 7 and mates_in(it["board"], 2) and not mates_in(it["board"], 1)
    ),
}


@pytest.mark.parametrize("query", QUERIES)
def test_every_query_word(query):
    expected = [it["fen"] for it in positions() if QUERIES[query](it)]
    assert expected and list(map(plain_fen, tool("find", *FILES, *query.split()).lines)) == expected
