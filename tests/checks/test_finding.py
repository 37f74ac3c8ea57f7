"""Positions, patterns, sequences, comparisons and counts on real games, against python-chess."""

import csv
import functools
import io
import json
import operator
import random
import re
from collections import Counter, defaultdict
from dataclasses import dataclass

import chess
import chess.pgn
import pytest
from public_data import DATA

from harness import tool

OTHER_VARIANTS = ("antichess-programfox.pgn", "saturs-jannlee-zh-lichess.pgn")
FILES = [
    path for path in [DATA / "games/lichess.pgn", *sorted(DATA.glob("pgn/*.pgn"))] if path.name not in OTHER_VARIANTS
]
MEN = "PNBRQKpnbrqk"
AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -"


@dataclass
class Place:
    number: int
    tags: chess.pgn.Headers
    ply: int
    board: chess.Board
    men: dict
    rest: list

    @property
    def key(self):
        return self.board.board_fen(), self.ply


@functools.cache
def games():
    streams = (io.StringIO(path.read_text("utf-8-sig")) for path in FILES)
    return [game for stream in streams for game in iter(functools.partial(chess.pgn.read_game, stream), None)]


@functools.cache
def places():
    found = []
    for number, game in enumerate(games()):
        board, boards, line = game.board(), [], []
        for move in game.mainline_moves():
            boards.append(board.copy(stack=False))
            line.append(board.san_and_push(move))
        for ply, each in enumerate([*boards, board]):
            men = {man: each.pieces_mask(MEN.index(man.upper()) + 1, man.isupper()) for man in MEN}
            found.append(Place(number, game.headers, ply, each, men, line[ply:]))
    return found


@functools.cache
def keys():
    return [place.key for place in places()]


def check(query, fits):
    """Returns the number of matches."""
    done = tool("find", *FILES, *query, "--to", "jsonl", status=None)
    theirs = [key for key, place in zip(keys(), places(), strict=True) if fits(place)]
    assert done.returncode == 0 or "cannot be met" in done.stderr, done.stderr
    assert [(row["fen"].split()[0], row["ply"]) for row in map(json.loads, done.lines)] == theirs, query
    return len(theirs)


def some_squares(rng):
    """As text, and as the squares that it means."""

    def lines(names):
        first, last = sorted(rng.choices(range(8), k=2))
        return rng.choice([(names[first], {first}), (f"{names[first]}-{names[last]}", set(range(first, last + 1)))])

    everything = ("", set(range(8)))
    files, ranks = rng.choice([(0, 1), (1, 0), (1, 1), (1, 1)])
    (file_text, files), (rank_text, ranks) = (
        lines("abcdefgh") if files else everything,
        lines("12345678") if ranks else everything,
    )
    return file_text + rank_text, chess.SquareSet(chess.square(file, rank) for file in files for rank in ranks).mask


def holds(terms, place):
    return all(any(place.men[man] & squares for man in men) != is_denied for is_denied, men, squares in terms)


def test_random_patterns():
    rng, matched = random.Random(1), 0
    for _ in range(500):
        words, terms = [], []
        for _ in range(rng.randint(2, 6)):
            texts, masks = zip(*(some_squares(rng) for _ in range(rng.randint(1, 3))), strict=True)
            is_denied, men = rng.random() < 0.35, "".join(rng.sample(MEN, rng.choice([1, 1, 2, 3])))
            words.append(f"{'!' * is_denied}{men}:{','.join(texts)}")
            terms.append((is_denied, men, functools.reduce(operator.or_, masks)))
        swapped = [(is_denied, men.swapcase(), chess.flip_vertical(squares)) for is_denied, men, squares in terms]
        either = rng.random() < 0.3
        sides = [terms, swapped][: 1 + either]
        query = ["--pattern", " ".join(words), *["--either-side"] * either]
        matched += check(query, lambda place, sides=sides: any(holds(each, place) for each in sides)) > 0
    assert matched > 300


def test_positions_and_lines():
    rng = random.Random(2)
    epds = {id(place): place.board.epd(shredder=True) for place in places()}
    early = [place for place in places() if 0 < place.ply < 12 and not place.board.chess960]
    for wanted in rng.sample(places(), 40) + rng.sample(early, 40):
        epd, board = epds[id(wanted)], wanted.board
        assert check(["--position", board.fen(shredder=True)], lambda place, epd=epd: epds[id(place)] == epd)
        assert check(["--position", board.board_fen()], lambda place, men=wanted.men: place.men == men)
        both = {epd, board.mirror().epd(shredder=True)}
        check(["--position", epd, "--either-side"], lambda place, both=both: epds[id(place)] in both)
        game = games()[wanted.number]
        if wanted in early and game.board() == chess.Board():
            line = chess.Board().variation_san(list(game.mainline_moves())[: wanted.ply])
            assert check(["--line", line], lambda place, epd=epd: epds[id(place)] == epd)


def as_regex(move):
    """What a SAN says must hold. A sign or an origin that it leaves out may be there."""
    if move == "*":
        return re.compile(".*")
    parts = re.fullmatch(r"(O-O-O|O-O)?([NBRQK]?)([a-h]?)(x?)([a-h][1-8])?(=.)?([+#]?)", move)
    castling, piece, file, takes, to, promotion, sign = parts.groups("")
    origin = "[a-h]?[1-8]?" if piece else file
    return re.compile(
        f"{castling}{piece}{origin}{takes or 'x?'}{to}{promotion}{ {'': '[+#]?', '+': '[+#]'}.get(sign, '#') }"
    )


def test_sequences():
    rng = random.Random(3)
    starts = [place for place in places() if place.rest and "--" not in place.rest]
    rare = [place for place in starts if re.search("[=#O]", place.rest[0])]
    for start in rng.sample(starts, 120) + rng.sample(rare, 40):
        moves = [
            re.sub(r"^([NBRQ])[a-h]?[1-8]?(x?[a-h][1-8])", r"\1\2", move) for move in start.rest[: rng.randint(1, 3)]
        ]
        moves[1:] = [rng.choice([move, move, "*"]) for move in moves[1:]]
        moves = [re.sub("[x+#]", "", move) if rng.random() < 0.4 else move for move in moves]
        either = rng.random() < 0.3
        sides = [moves, [move.translate(str.maketrans("12345678", "87654321")) for move in moves]][: 1 + either]
        sides = [[as_regex(move) for move in side] for side in sides]

        def fits(place, sides=sides):
            return len(place.rest) >= len(sides[0]) and any(all(map(re.fullmatch, side, place.rest)) for side in sides)

        assert check(["--moves", " ".join(moves), *["--either-side"] * either], fits)


@pytest.mark.parametrize("material", ["KRP*vKRP*", "KP*vKP*", "KQP*vKR*P*", "KBPPP*vKN*P*", "KQ*R*B*N*P*vK"])
def test_open_material(material):
    def armies(place):
        return ["".join(man.upper() * place.men[man].bit_count() for man in men) for men in ("KQRBNP", "kqrbnp")]

    assert check(["--material", material], lambda place: re.fullmatch(material, "v".join(armies(place))))

    def either(place):
        return any(re.fullmatch(material, "v".join(armies(place)[::step])) for step in (1, -1))

    assert check(["--material", material, "--either-side"], either)


SIGNS = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


@pytest.mark.parametrize("sign", SIGNS)
@pytest.mark.parametrize(
    "key, wanted, read",
    [
        ("WhiteElo", "1765", int),
        ("BlackRatingDiff", "-6", int),
        ("ECO", "C00", str),
        ("Date", "2019", lambda date: int(date[:4])),
        ("Date", "2017-12-04", lambda date: date.replace(".", "-")),
    ],
)
def test_comparisons(key, sign, wanted, read):
    def fits(place):
        value = place.tags.get(key, "?")
        return place.ply == 0 and not value.startswith("?") and SIGNS[sign](read(value), read(wanted))

    assert check(["--where", f"{key}{sign}{wanted}", "--select", "start"], fits)


@pytest.mark.parametrize("name", ["garry kasparov", "PLAYER7", "Liren, Ding"])
def test_players(name):
    assert check(
        ["--player", name], lambda place: name.lower() in map(str.lower, map(place.tags.get, ("White", "Black")))
    )


@pytest.mark.parametrize(
    "query, value_of",
    [
        ("--count-by ECO", lambda place: None if place.ply else place.tags.get("ECO", "").strip("?")),
        ("--count-by king", lambda place: chess.square_name(place.board.king(place.board.turn))),
        (
            "--count-by played --line e4",
            lambda place: "".join(place.rest[:1]) if place.board.epd() == AFTER_E4 else None,
        ),
    ],
)
def test_counts(query, value_of):
    theirs = defaultdict(Counter)
    for place in places():
        if (value := value_of(place)) is not None:
            theirs[value].update(["count", place.tags["Result"]])
    rows = [[value, *(counts[key] for key in ("count", "1-0", "1/2-1/2", "0-1"))] for value, counts in theirs.items()]
    rows.sort(key=lambda row: (-row[1], row[0]))
    assert list(csv.reader(tool("find", *FILES, *query.split()).lines))[1:] == [list(map(str, row)) for row in rows]


def test_the_attacks_that_are_added():
    def attacked(board, color):
        names = (chess.square_name(square) for square in chess.SQUARES if board.is_attacked_by(color, square))
        return " ".join(sorted(names))

    rows = list(csv.DictReader(tool("convert", *FILES, "--add", "attacks").lines))
    boards = [game.end().board() for game in games()]
    assert [row["attacks"] for row in rows] == [
        f"white {attacked(it, True)} black {attacked(it, False)}" for it in boards
    ]


def test_the_best_lines_hold_every_key():
    def mates(board, moves):
        def is_lost():
            replies = list(board.legal_moves)
            return board.is_checkmate() or (moves > 1 and replies and all(after(reply, has_key) for reply in replies))

        def has_key():
            return any(mates(board, moves - 1))

        def after(move, look):
            board.push(move)
            seen = look()
            board.pop()
            return seen

        return (move for move in list(board.legal_moves) if after(move, is_lost))

    boards = [place.board for place in places() if len(place.rest) == 3 and place.rest[-1].endswith("#")][:40]
    fens = "\n".join(board.fen() for board in boards)
    lines = map(json.loads, tool("analyse", "-", "--mate", 2, "--multipv", 99, "--to", "jsonl", stdin=fens).lines)
    ours = {(line["fen"], line["pm"]) for line in lines if line.get("dm", 3) <= 2}
    assert ours == {(board.fen(), board.san(key)) for board in boards for key in mates(board, 2)} and len(ours) > 30
