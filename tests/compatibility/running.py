"""Runs one job with one build, in a folder of its own."""

import contextlib
import os
import re
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from harness import PATIENCE
from terminal import Terminal

# What differs between two runs of one build: speeds, fresh seeds, and the status lines that a terminal wipes.
STATUS = re.compile(r"Solving K\w+: mates in \d+ +")
UNREPEATABLE = re.compile(r"\b(?:nps|time) \d+|\d+ nps$|(?<=korol-tool: seed )\d+", re.MULTILINE)


@dataclass(frozen=True)
class Job:
    name: str
    program: Literal["korol", "korol-tool", "console"]
    arguments: list[str] = field(default_factory=list)
    stdin: str = ""
    files: dict[str, bytes] = field(default_factory=dict)
    # False where the output is free to change: text for people, the positions of a seed, a search's choice.
    promised: bool = True


@dataclass(frozen=True)
class Outcome:
    status: int
    stdout: str
    stderr: str
    # Those that the job made or changed.
    files: dict[str, str]

    def lines(self) -> list[str]:
        parts = {"status": str(self.status), "stdout": self.stdout, "stderr": self.stderr, **self.files}
        return [line for name, text in parts.items() for line in (f"== {name}", *text.split("\n"))]


def type_at_console(program: Path, commands: str) -> tuple[int, bytes, bytes]:
    terminal = Terminal([str(program)])
    screens = [terminal.prompt(), *map(terminal.enter, commands.splitlines())]
    terminal.press("quit\r")
    status = terminal.status()
    os.close(terminal.fd)
    return status, "".join(screens).encode(), b""


def start(job: Job, build: Path) -> tuple[int, bytes, bytes]:
    if job.program == "console":
        return type_at_console(build / "bin/korol", job.stdin)
    command = [str(build / "bin" / job.program), *job.arguments]
    done = subprocess.run(command, input=job.stdin.encode(), capture_output=True, timeout=5 * PATIENCE)
    return done.returncode, done.stdout, done.stderr


def run(job: Job, build: Path) -> Outcome:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):

        def text(data: bytes) -> str:
            return UNREPEATABLE.sub("_", STATUS.sub("", data.decode(errors="backslashreplace").replace(folder, ".")))

        for name, content in job.files.items():
            Path(name).write_bytes(content)
        status, stdout, stderr = start(job, build)
        files = {path.name: path.read_bytes() for path in sorted(Path().glob("[!.]*"))}
        written = {name: text(content) for name, content in files.items() if content != job.files.get(name)}
        return Outcome(status, text(stdout), text(stderr), written)
