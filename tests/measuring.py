"""What the parts of the benchmark share."""

import importlib.util
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Run:
    cpu: float
    wall: float
    megabytes: float


def run(command: list[str], commands: str = "", output: str = os.devnull) -> Run:
    """GNU time measures the memory: a child of Python would start out with Python's."""
    with tempfile.NamedTemporaryFile("r") as report, open(output, "w") as sink:
        before, start = os.times(), time.perf_counter()
        timed = ["time", "-f", "%M", "-o", report.name, *command]
        subprocess.run(timed, input=commands, text=True, stdout=sink, stderr=subprocess.DEVNULL, check=True)
        wall, after = time.perf_counter() - start, os.times()
        cpu = after.children_user + after.children_system - before.children_user - before.children_system
        return Run(cpu, wall, int(report.read()) / 1024)


def paired(runs: int, ratio: Callable[[], float]) -> float:
    return statistics.median(ratio() for _ in range(runs))


def has_peer(name: str) -> bool:
    found = importlib.util.find_spec("chess") if name == "python-chess" else shutil.which(name)
    if not found:
        print(f"{name} is absent")
    return bool(found)


def repeated(name: str, times: int) -> str:
    copies = Path(f"{times}-{name}")
    if not copies.exists():
        with copies.open("wb") as file:
            file.writelines([Path(name).read_bytes()] * times)
    return copies.name


def real(name: str) -> str:
    """A file of the public data, copied here."""
    if "KOROL_DATA" not in os.environ:
        sys.exit("this part needs real games: set KOROL_DATA")
    return shutil.copyfile(Path(os.environ["KOROL_DATA"], name), Path(name).name)
