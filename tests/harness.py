"""Runs the real programs.

KOROL_BUILD names the build folder, and KOROL_RUNNER an emulator to start them with.
"""

import json
import os
import queue
import re
import shlex
import subprocess
import threading
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("KOROL_BUILD", ROOT / "build")).resolve()
RUNNER = shlex.split(os.environ.get("KOROL_RUNNER", ""))
SANITIZED = bool(os.environ.get("KOROL_SANITIZE"))
WINDOWS = (BUILD / "bin/korol.exe").exists()
KOROL = [*RUNNER, str(BUILD / "bin/korol") + ".exe" * WINDOWS]
TOOL = [*RUNNER, str(BUILD / "bin/korol-tool") + ".exe" * WINDOWS]
PATIENCE = 120

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
IN_CHECK = "4r1k1/8/8/8/8/8/3n4/4K2R w K - 0 1"
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/K3R3 w - - 0 1"


def as_bytes(text):
    return text.encode() if isinstance(text, str) else text


def transcript(commands, *flags, timeout=PATIENCE):
    """All that the engine says after its banner. Every run also checks the rules that hold for all output."""
    done = subprocess.run([*KOROL, *flags], input=as_bytes(commands), capture_output=True, timeout=timeout)
    assert (done.returncode, done.stderr) == (0, b""), (done.returncode, done.stderr)
    asks_for_language = "--lang" in flags or b"Language" in as_bytes(commands)
    banner, *lines, rest = done.stdout.decode("utf-8" if asks_for_language else "ascii").split("\n")
    assert banner.startswith("Korol ") and rest == ""
    assert all(line == line.strip() and line.isprintable() for line in lines)
    return lines


def results(commands, **options):
    """The closing line of each reply, without its prefix."""
    lines = [line.removeprefix("info string ") for line in transcript(commands, **options)]
    return [line for line in lines if not line.startswith(("note ", "| "))]


def json_lines(commands, *flags):
    """All that `korol --json` prints. Every run also checks that each command is closed once, after its events."""
    done = subprocess.run([*KOROL, "--json", *flags], input=as_bytes(commands), capture_output=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, b""), (done.returncode, done.stderr)
    objects = [json.loads(line) for line in done.stdout.decode().split("\n")[:-1]]
    assert all(("ok" in each) != ("event" in each) for each in objects)
    asked = [line for line in as_bytes(commands).splitlines() if line.strip()]
    assert sorted(each["id"] for each in objects if "ok" in each) == list(range(1, len(asked) + 1))
    assert all("ok" in last for last in {each["id"]: each for each in objects}.values())
    return objects


def closings(commands, *flags):
    return sorted((each for each in json_lines(commands, *flags) if "ok" in each), key=lambda each: each["id"])


def command_names():
    """All that `help` lists, the protocol's words included."""
    *rows, others, _ = closings("help")[0]["sentences"]
    return [row.split()[0] for row in rows] + re.findall(r"\w+", others)[1:]


def runnable_tiers():
    return [
        tier
        for tier in ("avx512", "avx2", "baseline")
        if subprocess.run([*KOROL, "--cpu", tier], input=b"", capture_output=True).returncode == 0
    ]


def best_moves(lines):
    return [line.split()[1] for line in lines if line.startswith("bestmove")]


def tool(*arguments, stdin="", status=0, **options):
    options.setdefault("timeout", PATIENCE)
    done = subprocess.run([*TOOL, *map(str, arguments)], input=as_bytes(stdin), capture_output=True, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    done.lines = done.stdout.splitlines()
    assert status is None or done.returncode == status, done.stderr
    return done


class Engine:
    """A live engine, as a GUI holds one."""

    def __init__(self):
        self.process = subprocess.Popen(KOROL, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.lines = queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()
        self.until("Korol ")

    def _listen(self):
        for line in open(self.process.stdout.fileno(), closefd=False):  # noqa: SIM115
            self.lines.put(line.rstrip("\n"))

    def send(self, *commands):
        data = memoryview("".join(f"{command}\n" for command in commands).encode())
        while data:
            data = data[self.process.stdin.write(data) :]

    def until(self, start):
        lines = [self.lines.get(timeout=PATIENCE)]
        while not lines[-1].startswith(start):
            lines.append(self.lines.get(timeout=PATIENCE))
        return lines

    def ping(self):
        self.send("isready")
        return self.until("readyok")

    def memory_in_kib(self, field="VmRSS"):
        return int(Path(f"/proc/{self.process.pid}/status").read_text().split(f"{field}:")[1].split()[0])

    def __enter__(self):
        return self

    def __exit__(self, *error):
        try:
            self.send("quit")
            assert self.process.wait(PATIENCE) == 0
        finally:
            self.process.kill()
