"""The input that two builds are compared on."""

import random
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from compatibility.running import Job

HERE = Path(__file__).parent
FORMATS = ["kpos", "fen", "epd", "pgn", "csv", "jsonl"]
ANALYSES = ["kingmoves", "attacks", "moves", "evasions", "outcome", "summary", "validate"]
SQUARES = [file + rank for rank in "87654321" for file in "abcdefgh"]
SOURCES = [
    "reachability/reachable-games.fen",
    "reachability/*possible-*.fen",
    "reachability/reachable-[cu]*.fen",
    "epd/mates2000.epd",
    "perft/standard.epd",
    "perft/chess960.epd",
    "perft/double-checks.epd",
    "perft/tricky.perft",
]
FEN = re.compile(r"(?:\w+/){7}\w+ [wb] \S+ (?:-|[a-h][36])")


def men_of(fen: str) -> dict[str, str]:
    board = re.sub(r"\d", lambda gap: "." * int(gap[0]), fen.split()[0].replace("/", ""))
    return {square: man for square, man in zip(SQUARES, board, strict=True) if man != "."}


def scattered(rng: random.Random) -> str:
    """Any placement. Many are not playable."""
    men = [*rng.choice(["Kk"] * 8 + ["", "K", "KKk"]), *rng.choices("QRBNPPPqrbnppp", k=rng.randrange(14))]
    board = "".join(rng.sample(men + ["."] * (64 - len(men)), 64))
    ranks = "/".join(board[start : start + 8] for start in range(0, 64, 8))
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), ranks) + f" {rng.choice('wb')} - -"


def positions(data: Path, count: int, rng: random.Random) -> list[str]:
    pools = [FEN.findall("".join(path.read_text() for path in sorted(data.glob(glob)))) for glob in SOURCES]
    for pool in pools:
        rng.shuffle(pool)
    pools.append([scattered(rng) for _ in range(count)])
    # One from each in turn, so that the small sets of odd positions are all there.
    return [pool[turn] for turn in range(count) for pool in pools if turn < len(pool)][:count]


def questions(fen: str, rng: random.Random) -> Iterator[str]:
    man, square = rng.choice(list(men_of(fen)) or SQUARES), rng.choice(SQUARES)
    side = rng.choice(["white", "black"])
    yield f"position fen {fen}"
    for command in (
        *("kingmoves", f"kingmoves {side}", "moves", f"moves {man}", f"moves {side}", "summary", "fen"),
        *("attacks", f"attacks {side}", f"attacks from {man}", f"attacks to {square}", "validate effort 0"),
        *("evasions", "outcome", "kingmoves outcome"),
    ):
        yield from (f"{command} {form}" for form in ("", "explain", "json"))
    yield "board"


def changes(fen: str, rng: random.Random) -> Iterator[str]:
    men = list(men_of(fen)) or SQUARES
    moves = ["O-O", "O-O-O", *(rng.choice(men) + rng.choice(SQUARES) for _ in range(8))]
    moves += [rng.choice(["", "K", "Q", "R", "B", "N", "Nx", "Rx"]) + rng.choice(SQUARES) for _ in range(8)]
    for change in (
        *(f"move {move}" for move in moves),
        f"put {rng.choice('KQRBNPkqrbnp')}{rng.choice(SQUARES)}",
        f"remove {rng.choice(men)}",
        f"drag {rng.choice(men)} {rng.choice(SQUARES)}",
        f"turn {rng.choice(['white', 'black'])}",
        "castling KQkq",
    ):
        yield from (f"position fen {fen}", change)
    yield from ("undo", "go perft 2", "wait")


def free_answers(fen: str, rng: random.Random) -> Iterator[str]:
    yield f"position fen {fen}"
    yield from (f"validate effort 3 proof {form}" for form in ("", "explain", "json"))
    yield from ("go depth 4", "wait", f"random seed {rng.randrange(10**6)} proof")


def engine_jobs(fens: list[str], rng: random.Random) -> Iterator[Job]:
    for script in (questions, changes, free_answers):
        # Small parts spread over the cores, and keep the transcripts small.
        for first in range(0, len(fens), 100):
            lines = [line for fen in fens[first : first + 100] for line in script(fen, rng)]
            lines.insert(0, f"setoption name UCI_Chess960 value {first % 400 == 300}")
            name = f"{script.__name__} from position {first}"
            yield Job(name, "korol", stdin="\n".join(lines), promised=script is not free_answers)
        typed = [line for fen in fens[:27] for line in script(fen, rng)]
        yield Job(f"{script.__name__} at the console", "console", stdin="\n".join(typed), promised=False)


def bulk_jobs(fens: list[str]) -> Iterator[Job]:
    text = "\n".join(fens)
    for command in ANALYSES:
        for form in ([], ["--explain"], ["--json"]):
            arguments = [command, "-", *form, *(["--effort", "0"] if command == "validate" else [])]
            yield Job(shlex.join(arguments), "korol-tool", arguments, text)
    for call in ("load - --uci --then kingmoves", "perft - --depth 2"):
        yield Job(call, "korol-tool", call.split(), text)
    for call in ("show -", "draw - -o a.html", "draw - -o a.html --overlay attacks", "validate - --effort 3 --to pgn"):
        yield Job(call, "korol-tool", call.split(), text, promised=False)


def conversion_jobs(data: Path) -> Iterator[Job]:
    for path in sorted(path for path in data.rglob("*") if path.is_file()):
        options = [["--to", name] for name in FORMATS]
        if path.suffix == ".pgn":
            options += [["--select", "all", "--to", "epd"], ["--select", "start"], ["--select", "final", "--to", "pgn"]]
            options += [["--select", "game"], ["--select", "game", "--to", "csv"]]
            yield Job(f"book {path.relative_to(data)}", "korol-tool", ["book", str(path), "-o", "book.bin"])
        for option in options:
            name = shlex.join(["convert", str(path.relative_to(data)), *option])
            yield Job(name, "korol-tool", ["convert", str(path), *option])


def written_jobs(data: Path) -> Iterator[Job]:
    """The cases in the two text files beside this one, which say how they are laid out."""
    files = {path.name: path.read_bytes() for path in (HERE / "files").iterdir()}
    for case in (HERE / "engine.txt").read_text().replace("$DATA", str(data)).split("\n\n")[1:]:
        title, commands = case.split("\n", 1)
        yield Job(title[2:], "korol", stdin=commands, files=files, promised=title.startswith("#"))
        if "uci" not in commands.split("\n"):
            yield Job(f"{title[2:]}, at the console", "console", stdin=commands, files=files, promised=False)
    for line in (HERE / "calls.txt").read_text().split("\n\n", 1)[1].splitlines():
        program, *arguments = shlex.split(line.removeprefix("~ "))
        name, promised = line.removeprefix("~ "), not line.startswith("~")
        yield Job(name, "korol" if program == "korol" else "korol-tool", arguments, files=files, promised=promised)


def all_jobs(data: Path, count: int) -> list[Job]:
    rng = random.Random(1)
    fens = positions(data, count, rng)
    return [*engine_jobs(fens, rng), *bulk_jobs(fens), *conversion_jobs(data), *written_jobs(data)]
