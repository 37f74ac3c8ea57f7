"""Other builds give the same answers, and installed programs work. KOROL_OTHER lists `folder[:runner]` by commas."""

import os
import shlex
import subprocess
from pathlib import Path

import pytest

from harness import BUILD, IN_CHECK, ROOT

JOBS = [
    ("korol", ["bench"]),
    ("korol-tool", ["random", "--seed", "9", "--count", "60", "--proof"]),
    ("korol-tool", ["random", "--seed", "9", "--count", "6", "--promoted", "--status", "mate", "--with", "pin"]),
]


def answers(folder, runner=""):
    for name, arguments in JOBS:
        program = next(path for path in (Path(folder) / "bin").iterdir() if path.stem == name)
        text = subprocess.run([*shlex.split(runner), program, *arguments], capture_output=True, check=True).stdout
        yield text.rsplit(b" nodes ", 1)[0]


@pytest.mark.parametrize("other", os.environ["KOROL_OTHER"].split(","))
def test_seeds_and_bench_agree(other):
    folder, _, runner = other.partition(":")
    assert list(answers(ROOT / folder, runner)) == list(answers(BUILD))


@pytest.mark.parametrize(
    "option, package",
    [("KOROL_SYZYGY", "libfathom-dev"), ("KOROL_LIBEDIT", "libedit-dev"), ("KOROL_ARCHIVE", "libarchive-dev")],
)
def test_a_missing_library_stops_cmake_unless_it_is_switched_off(option, package):
    # CMake takes a cached answer as it stands, so this one hides the library.
    configure = ["cmake", "-S", ROOT, "-B", "build", "-DBUILD_TESTING=OFF", f"-D{option}_LIBRARY=OFF"]
    refused = subprocess.run(configure, capture_output=True, text=True)
    assert refused.returncode != 0 and package in refused.stderr and f"-D{option}=OFF" in refused.stderr
    subprocess.run([*configure, f"-D{option}=OFF"], check=True, capture_output=True)


def test_the_debian_package_works_outside_the_checkout():
    subprocess.run(["cpack", "--config", BUILD / "CPackConfig.cmake", "-G", "DEB"], check=True, capture_output=True)
    package = next(Path().glob("*.deb"))
    assert "libboost-program-options" in subprocess.check_output(["dpkg-deb", "--field", package, "Depends"], text=True)
    subprocess.run(["dpkg-deb", "--extract", package, "root"], check=True)
    shipped = {path.name for path in Path("root").rglob("*")}
    assert {"korol.6", "korol-tool.6", "LICENSE", "libfmt.txt", "libboost.txt", "completions"} <= shipped
    assert (
        subprocess.check_output(["root/usr/bin/korol-tool", "kingmoves", "-"], input=IN_CHECK, text=True)
        == "e1d1 e1d2 e1f2\n"
    )
    assert "kingmoves none" in subprocess.check_output(["root/usr/bin/korol"], input="kingmoves", text=True)

    completion = 'source root/usr/share/bash-completion/completions/korol-tool; COMP_WORDS=(korol-tool convert --un); COMP_CWORD=2; _korol_complete root/usr/bin/korol-tool --un convert; echo "${COMPREPLY[@]}"'  # noqa: E501
    assert subprocess.check_output(["bash", "-c", completion], text=True) == "--unique\n"
