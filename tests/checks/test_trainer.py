"""korol-train: it learns, it can be stopped and resumed, and it names what is wrong with its input."""

import re
import subprocess
from pathlib import Path

import pytest

from harness import BUILD, PATIENCE, ROOT

TRAIN = str(BUILD / "bin/korol-train")
NETWORK = ROOT / "engine/eval/network.nnue"


def train(*arguments, status=0):
    done = subprocess.run([TRAIN, *map(str, arguments)], capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    train("play", folder, "--games", 200, "--nodes", 20)
    return folder


def test_play_makes_only_the_missing_games_and_a_seed_decides_them(games):
    first, last = sorted(contents(games))
    Path("again").mkdir()
    Path("again", first).write_bytes(contents(games)[first])
    Path("again", f"{last}.part").write_bytes(b"broken off")
    report = train("play", "again", "--games", 101, "--nodes", 20, "--threads", 1, "--network", NETWORK)
    assert f"{first} is there already" in report
    assert contents("again") == contents(games)

    for seed in (2, 3):
        train("play", "machines", "--games", 5, "--nodes", 20, "--seed", seed)
    assert len(set(contents("machines").values())) == 2


def test_a_fit_learns_and_its_network_plays():
    # Fewer games would only be learnt by heart.
    train("play", "many", "--games", 2500, "--nodes", 10)
    report = train("fit", "many", "-o", "new.nnue", "--epochs", 8, "--rate", 0.01)
    losses = re.findall(r"and ([\d.]+) on games held out", report)
    assert float(losses[-1]) < 0.75 * float(losses[0])
    assert "positions" in train("play", "next", "--games", 2, "--nodes", 20, "--network", "new.nnue")


def test_walks_through_the_tables_and_games_into_them_teach_the_network_of_endings():
    train("walk", "walks", "--starts", 4000)
    assert len(contents("walks")) == 35
    train("play", "endings", "--endings", "--games", 500, "--nodes", 20)
    report = train("fit", "walks", "endings", "--endings", "-o", "new.nnue", "--epochs", 8, "--rate", 0.01)
    losses = re.findall(r"and ([\d.]+) on games held out", report)
    assert float(losses[-1]) < 0.5 * float(losses[0])
    # Its file holds what was learnt, in spite of the rounding.
    again = train("fit", "walks", "endings", "--endings", "-o", "next.nnue", "--epochs", 1, "--network", "new.nnue")
    assert float(re.findall(r"and ([\d.]+) on games", again)[0]) == pytest.approx(float(losses[-1]), rel=0.05)
    # Most inputs are rare, and their weights come in steps of two or more.
    weights = [byte for byte in Path("new.nnue").read_bytes() if byte != 0]
    assert sum(weight % 2 for weight in weights) < len(weights) / 4
    assert "too few positions" in train("fit", "walks", "-o", "middle.nnue", status=2)


def test_a_fit_that_is_killed_goes_on_to_the_same_network(games):
    call = ["fit", games, "--epochs", 30, "--threads", 1, "-o"]
    with subprocess.Popen([TRAIN, *map(str, call), "resumed.nnue"], stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if line.startswith("epoch 3:"))
        process.kill()
    assert "other games or options" in train("fit", games, "-o", "resumed.nnue", status=2)
    for other in (["--network", NETWORK], ["--batch", 500]):
        assert "other games or options" in train(*call, "resumed.nnue", *other, status=2)
    assert "epoch 0:" not in train(*call, "resumed.nnue")
    train(*call, "straight.nnue")
    left = contents(".")
    assert left.pop("resumed.nnue") == left.pop("straight.nnue") and not left


def test_the_win_model_lies_inside_the_range_that_is_tried(games):
    midpoint, spread = map(int, re.fullmatch(r"midpoint (\d+) spread (\d+)\n", train("wdl", games)).groups())
    assert 10 < midpoint < 400 and 20 < spread <= 200


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("dance here", "dance is no job"),
        ("play", "needs a folder"),
        ("play new --nodes 0", "--nodes must be above 0"),
        ("play new --network huge.nnue", "huge.nnue is not a network"),
        (f"play new --endings --network {NETWORK}", "is not a network of endings"),
        ("walk new --ending-cache missing", "missing is no folder"),
        ("walk new --ending-cache short", "the cache lacks a table"),
        ("play new --epochs 3", "unrecognised option '--epochs'"),
        ("fit short", "needs --output"),
        ("fit short -o huge.nnue", "huge.nnue exists already"),
        ("fit short -o a.nnue --rate inf", "--rate must be at most 1"),
        ("fit missing -o a.nnue", "missing is no folder"),
        ("fit short -o a.nnue", "cut short"),
        ("wdl damaged", "a.samples is damaged"),
        ("wdl .", "no games in"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    Path("huge.nnue").write_bytes(b"\x7f" * NETWORK.stat().st_size)
    for folder, size in (("short", 31), ("damaged", 32)):
        Path(folder).mkdir()
        Path(folder, "a.samples").write_bytes(b"\xff" * size)
    assert cause in train(*arguments.split(), status=2)
