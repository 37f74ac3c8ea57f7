"""Input past a stated limit is refused, within 512 MB of memory."""

import resource
import subprocess

import pytest

from harness import KOROL, SANITIZED, START, Engine, tool

MIB = 1 << 20
LINE = "x" * 99 + "\n"
RECORDS = {
    "line": ("fen", lambda: "8" * 40 * MIB + "\n", "16 MiB"),
    "operations": ("epd", lambda: START + " a;" * MIB + "\n", "10000 fields"),
    "comment": ("pgn", lambda: "1. e4 {" + LINE * 200_000 + "} *\n", "16 MiB"),
    "tags": ("pgn", lambda: '[A "b"]\n' * MIB + "*\n", "10000 fields"),
    "variations": ("pgn", lambda: "1. e4 " + "(" * MIB, "limit of 1000"),
    "cell": ("csv", lambda: 'FEN,a\n"' + LINE * 200_000, "16 MiB"),
    "cells": ("csv", lambda: "FEN,a\n" + START + ",a" * 7 * MIB, "cells"),
    "nesting": ("jsonl", lambda: '{"a":' + "[" * 8 * MIB, "limit of 1000"),
    "values": ("jsonl", lambda: '{"a":[' + "0," * 7 * MIB + "0]}", "too many values"),
    "block": ("kpos", lambda: "korol-positions 1\n[position]\n" + f"a: {'x' * 9999}\n" * 2000, "16 MiB"),
}


def cap_memory():
    # The sanitizers reserve terabytes of address space.
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (512 * MIB, 512 * MIB))


@pytest.mark.parametrize("name", RECORDS)
def test_an_oversized_record_is_refused(name):
    form, make, cause = RECORDS[name]
    done = tool("convert", "-", "--from", form, stdin=make(), status=1, preexec_fn=cap_memory)
    assert cause in done.stderr.split("\n")[0] and not done.stdout


@pytest.mark.skipif(SANITIZED, reason="needs the memory cap")
def test_the_engine_survives_options_that_the_memory_cannot_meet():
    commands = b"setoption name Hash value 4096\nsetoption name Threads value 256\ngo depth 3\n"
    done = subprocess.run(KOROL, input=commands, capture_output=True, preexec_fn=cap_memory)
    assert done.returncode == 0 and b"ERROR setoption: there is not enough memory" in done.stdout
    assert done.stdout.count(b"bestmove") == 1


@pytest.mark.skipif(SANITIZED, reason="needs the memory cap")
def test_the_engine_survives_an_ending_that_the_memory_cannot_hold():
    with Engine() as engine:
        engine.send("position fen 8/1p6/8/8/8/k7/6P1/7K w")
        engine.ping()
        cap = (engine.memory_in_kib("VmData") << 10) + 40 * MIB
        resource.prlimit(engine.process.pid, resource.RLIMIT_DATA, (cap, cap))
        engine.send("outcome", "go depth 3", "wait", "kingmoves")
        text = "\n".join(engine.until("info string kingmoves h1g1 h1h2"))
        engine.send("position fen 8/3k4/8/8/3KP3/8/8/8 w", "outcome")
        assert engine.until("info string") == ["info string outcome win 16"]
    assert "ERROR outcome: there is not enough memory to solve" in text
    assert "so it was searched" in text and "bestmove" in text


@pytest.mark.skipif(SANITIZED, reason="needs the memory cap")
def test_a_sample_of_positions_does_not_keep_their_games():
    shuffle = "".join(f"{move} {{ [%clk 0:03:00] {'x' * 500} }} " for move in ("Nf3", "Nf6", "Ng1", "Ng8"))
    games = f'[Event "Long"]\n\n{shuffle * 100}*\n\n' * 20
    call = ["find", "-", "--sample", 7000, "--seed", 1, "--add", "clk", "--threads", 1]
    assert tool(*call, stdin=games, preexec_fn=cap_memory).stdout.count("0:03:00") > 6900
