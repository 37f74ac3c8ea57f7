"""Reviews and motifs against lichess's own labels, and every claim against python-chess and Stockfish."""

import csv
import json
import re
from collections import Counter
from itertools import islice

import chess
import chess.engine
import chess.pgn
import pytest
from public_data import DATA, lines_of

from harness import closings, tool

POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
LABELS = {
    "hangingPiece": "hanging-piece", "fork": "fork", "pin": "pin", "skewer": "skewer", "doubleCheck": "double-check",
    "discoveredAttack": "discovered-attack", "trappedPiece": "trapped-piece", "capturingDefender": "remove-defender",
    "backRankMate": "back-rank-mate", "smotheredMate": "smothered-mate",
}  # fmt: skip
JUDGED = [json.loads(line) for line in lines_of("review/judged.jsonl")]


def lead(board, side):
    return sum(n * (len(board.pieces(role, side)) - len(board.pieces(role, not side))) for role, n in POINTS.items())


def after(board, moves):
    board = board.copy(stack=False)
    for move in moves.split():
        board.push_san(move)
    return board


@pytest.fixture(scope="module")
def stockfish():
    with chess.engine.SimpleEngine.popen_uci("stockfish") as engine:
        limit = chess.engine.Limit(nodes=100_000)
        yield lambda board: engine.analyse(board, limit, game=object())["score"].relative.score(mate_score=10_000)


@pytest.fixture(scope="module")
def marked():
    games = "".join(f'[Event "?"]\n\n{game["moves"]} *\n\n' for game in JUDGED)
    done = tool("review", "-", "--to", "jsonl", stdin=games, timeout=3000)
    return {(record["game"], record["ply"]): record for record in map(json.loads, done.lines)}


def share(title, truths):
    truths = list(truths)
    print(f"{title}: {sum(truths)} of {len(truths)}, {sum(truths) / len(truths):.1%}")
    return sum(truths) / len(truths)


def test_the_blunders_are_lichess_s(marked, stockfish):
    theirs = {
        (n, ply): grade for n, game in enumerate(JUDGED, 1) for ply, grade in enumerate(game["judgments"]) if grade
    }
    ours = {place: record for place, record in marked.items() if record["grade"] == "blunder"}
    assert share("its blunders marked", (place in marked for place in theirs if theirs[place] == "blunder")) >= 0.92
    assert share("ours that it marks", (place in theirs for place in ours)) >= 0.93
    assert share("ours with a kind", (record["kind"] != "other" for record in ours.values())) >= 0.60

    def is_confirmed(record):
        board = chess.Board(record["fen"])
        return stockfish(board) + stockfish(after(board, record["played"])) >= 50

    assert share("confirmed", (is_confirmed(record) for record in ours.values() if record["kind"] != "other")) >= 0.97


def test_every_claim_is_in_its_line(marked):
    for record in marked.values():
        board = chess.Board(record["fen"])
        best, worse = after(board, record["line"]), after(board, f"{record['played']} {record['refutation']}")
        match record["kind"]:
            case "allows-mate":
                assert worse.is_checkmate() and worse.turn == board.turn, record
            case "misses-mate":
                assert best.is_checkmate() and best.turn != board.turn, record
            case "loses-material":
                assert lead(worse, board.turn) < lead(board, board.turn), record
            case "misses-material":
                assert lead(best, board.turn) > lead(board, board.turn), record
            case "other":
                assert record["motifs"] == "none" and not re.search("wins|loses|takes", record["reason"].split(".")[0])
        # Each piece that is named stands on its square at some time in one of the lines.
        lines = [record["line"].split(), [record["played"], *record["refutation"].split()]]
        for first, *moves in re.findall(r"after (\S+), if (\S+), then (\S+)", record["reason"]):
            lines.append(
                [first, *moves]
                if first == lines[0][0] and first not in lines[1][1:2]
                else [record["played"], first, *moves]
            )
        boards = [after(board, " ".join(line[:plies])) for line in lines for plies in range(len(line) + 1)]
        for role, square in re.findall(r"(pawn|knight|bishop|rook|queen|king) on ([a-h]\d)", record["reason"]):
            assert chess.PIECE_NAMES.index(role) in [each.piece_type_at(chess.parse_square(square)) for each in boards]


def test_the_motifs_are_those_of_the_puzzles():
    puzzles = list(csv.DictReader(lines_of("review/themed.csv")))
    commands = [
        "position fen {} moves {}\nmotifs {}\n".format(puzzle["FEN"], *puzzle["Moves"].split(" ", 1))
        for puzzle in puzzles
    ]
    labelled, found, both = Counter(), Counter(), Counter()
    for puzzle, answer in zip(puzzles, closings("".join(commands))[1::2], strict=True):
        theirs = {LABELS[theme] for theme in puzzle["Themes"].split() if theme in LABELS}
        ours = {each["motif"] for each in answer["result"]["motifs"]}
        labelled.update(theirs), found.update(ours), both.update(theirs & ours)
        moves = puzzle["Moves"].split()
        for each in answer["result"]["motifs"]:
            board = after(chess.Board(puzzle["FEN"]), " ".join(moves[: each["ply"] + 2]))
            by, targets = (chess.SquareSet(map(chess.parse_square, each[key])) for key in ("by", "targets"))
            assert each["move"] == moves[each["ply"] + 1] and by.issubset(board.occupied_co[not board.turn])
            if each["motif"] in ("fork", "discovered-attack", "double-check", "trapped-piece", "mate"):
                assert all(targets.issubset(board.attacks(man)) for man in by), puzzle
            if each["motif"] in ("pin", "skewer"):
                assert any(near in chess.SquareSet.between(by.copy().pop(), far) for near in targets for far in targets)
    recall = {motif: both[motif] / labelled[motif] for motif in LABELS.values()}
    precision = {motif: both[motif] / found[motif] for motif in LABELS.values()}
    print(*(f"{motif}: {recall[motif]:.1%}, {precision[motif]:.1%}" for motif in recall), sep="\n")
    print(f"means: {sum(recall.values()) / 10:.1%}, {sum(precision.values()) / 10:.1%}")
    assert sum(recall.values()) >= 9.3 and sum(precision.values()) >= 8.5
    assert min(*recall.values(), *precision.values()) >= 0.7


def test_the_threats_of_real_games_are_all_there_and_hold():
    fens = tool("find", DATA / "games/lichess.pgn", "--status", "normal", "--sample", 1500, "--seed", 1, "--to", "fen")
    answers = map(json.loads, tool("threats", "-", "--json", stdin=fens.stdout).lines)
    is_listed, holds = [], []
    with chess.engine.SimpleEngine.popen_uci("stockfish") as engine:
        for fen, answer in zip(fens.lines, answers, strict=True):
            board = after(chess.Board(fen), "--")
            assert answer["mate"] == sorted(str(m) for m in board.legal_moves if after(board, str(m)).is_checkmate())
            best = engine.analyse(board, chess.engine.Limit(nodes=5000))["pv"]
            takes_piece = board.piece_type_at(best[0].to_square) not in (None, chess.PAWN, chess.KING)
            end = after(board, " ".join(map(str, best[:4])))
            if takes_piece and len(best) >= 4 and lead(end, board.turn) >= lead(board, board.turn) + 3:
                is_listed.append(bool(answer["mate"] or answer["material"]))
            for move in answer["material"][:1]:
                line = engine.analyse(after(board, move), chess.engine.Limit(nodes=5000))
                moves = [move, *map(str, line.get("pv", []))]
                ends = [after(board, " ".join(moves[:plies])) for plies in range(2, 9, 2)]
                holds.append(
                    line["score"].is_mate() or max(lead(e, board.turn) for e in ends) > lead(board, board.turn)
                )
    assert share("a piece to be won is a threat", is_listed) >= 0.97
    assert share("a threat wins in Stockfish's line", holds) >= 0.9


def test_python_chess_reads_the_annotated_games(tmp_path):
    with (DATA / "games/lichess.pgn").open() as file:
        originals = list(islice(iter(lambda: chess.pgn.read_game(file), None), 20))
    tool("review", "-", "--nodes", 3000, "-o", "out.pgn", stdin="\n\n".join(map(str, originals)))
    with (tmp_path / "out.pgn").open() as file:
        for original in originals:
            game = chess.pgn.read_game(file)
            assert game.errors == [] and dict(game.headers).items() >= dict(original.headers).items()
            for old, new in zip(original.mainline(), game.mainline(), strict=True):
                assert old.move == new.move and new.clock() == old.clock() and new.eval() is not None
                is_marked = bool(re.search("Inaccuracy|Mistake|Blunder", new.comment))
                assert is_marked <= bool(new.nags & {2, 4, 6}) and is_marked <= (len(new.parent.variations) > 1)
