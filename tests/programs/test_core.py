"""The core needs no files and no threads."""

import re
import subprocess

import pytest

from harness import BUILD, KOROL, MATE_IN_ONE, SANITIZED

CORE = BUILD / "tests/core-alone"
OF_A_SYSTEM = re.compile(
    r"\b(?:f?open(?:at)?|[fl]?stat|opendir|fork|pthread_create)(?:64)?@|std::thread::|std::basic_(?:[io]?fstream|filebuf)"
    r"|std::filesystem::(?!__cxx11::(?:path|filesystem_error))"
)


def system_calls(program):
    listed = subprocess.run(["nm", "--undefined-only", "--demangle", program], capture_output=True, check=True)
    return set(OF_A_SYSTEM.findall(listed.stdout.decode()))


@pytest.mark.skipif(SANITIZED, reason="a sanitizer brings such calls of its own")
def test_it_refers_to_nothing_that_opens_a_file_or_starts_a_thread():
    assert system_calls(CORE) == set()
    assert system_calls(KOROL[-1]) >= {"fopen@", "std::thread::", "std::filesystem::"}


def test_it_answers_searches_and_solves_all_the_same():
    commands = [f"position fen {MATE_IN_ONE}", "setoption name Threads value 4", "go depth 3", "save a.kpos"]
    commands += ["setoption name SyzygyPath value .", "position fen 8/3k4/8/8/3KP3/8/8/8 w", "outcome"]
    said = subprocess.run([CORE, *commands], capture_output=True, check=True).stdout.decode()
    assert "bestmove e1e8" in said and "win 16" in said
    assert said.count("no file can be opened from here") == 2
