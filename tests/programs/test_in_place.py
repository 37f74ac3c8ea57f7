"""A random file, rewritten in place with random options, keeps every record or is left alone."""

import csv
import io
import json
import random
from collections import Counter
from pathlib import Path

import pytest

from harness import IN_CHECK, START, tool

# So few that records often agree in all but one thing.
FENS = [START, START.replace("0 1", "0 9"), IN_CHECK, IN_CHECK.replace("0 1", "7 1")]
FIELDS = {"White": ["Ann", "Bob"], "Black": ["Ann", "Bob"], "mark": ["yes", "no"]}
GAMES = ["", "", "e2e4", "e2e4 e7e5", "d2d4"]
OPTIONS = {
    "convert": ["--unique", "--source", "--add men", "--select game", "--select all", "--select final", "--to jsonl"],
    "find": ["--unique", "--limit 2", "--sample 3 --seed 1", "--field mark=yes", "--select game", "--status normal"],
    "analyse --depth 1": ["--source", "--to pgn"],
}


def random_record(rng):
    record = {"fen": rng.choice(FENS)} | {
        key: rng.choice(values) for key, values in FIELDS.items() if rng.random() < 0.8
    }
    moves = rng.choice(GAMES) if record["fen"] == START else ""
    return record | ({"moves": moves} if moves else {})


def others(record):
    return [(key, value) for key, value in record.items() if key != "fen"]


def as_csv(records):
    text = io.StringIO()
    table = csv.DictWriter(text, ["fen", *FIELDS, "moves"])
    table.writeheader()
    table.writerows(records)
    return text.getvalue()


def as_epd(record):
    return record["fen"] + "".join(f' {key} "{value}";' for key, value in others(record)) + "\n"


def as_pgn(record):
    tags = "".join(f'[{key} "{value}"]\n' for key, value in others(record) if key != "moves")
    return f'{tags}[FEN "{record["fen"]}"]\n\n{record.get("moves", "")} *\n\n'


WRITERS = {
    "csv": as_csv,
    "jsonl": lambda records: "".join(json.dumps(record) + "\n" for record in records),
    "epd": lambda records: "".join(map(as_epd, records)),
    "pgn": lambda records: "".join(map(as_pgn, records)),
}


def each_has_its_own(old, new):
    """Tries every way of giving each old record a new one that holds it."""
    return not old or any(
        old[0].items() <= heir.items() and each_has_its_own(old[1:], new[:at] + new[at + 1 :])
        for at, heir in enumerate(new)
    )


@pytest.mark.parametrize("form", WRITERS)
def test_every_record_survives_or_the_file_is_untouched(form):
    rng, path, statuses = random.Random(form), Path(f"a.{form}"), Counter()
    for _ in range(100):
        records = [random_record(rng) for _ in range(rng.randint(1, 3))]
        records += [rng.choice(records) | {"mark": rng.choice(FIELDS["mark"])} for _ in range(rng.randint(0, 2))]
        before = WRITERS[form](records).encode()
        path.write_bytes(before)
        command = rng.choice(["convert", "find", *OPTIONS])
        options = {option.split()[0]: option for option in rng.sample(OPTIONS[command], rng.randint(0, 2))}
        call = " ".join([command, *options.values()])

        status = tool(*call.split(), path, "-o", path, "--force", status=None).returncode
        statuses[status] += 1
        if status != 0:
            assert path.read_bytes() == before, call
            continue
        after = [json.loads(line) for line in tool("convert", path, "--select", "game", "--to", "jsonl").lines]
        if "--unique" in options:
            records = [record for at, record in enumerate(records) if record not in records[:at]]
        assert each_has_its_own(records, after), (call, before, path.read_text())
    assert set(statuses) == {0, 2} and min(statuses.values()) >= 10
