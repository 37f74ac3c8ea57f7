"""The comparison with a release objects to what breaks a program, and to nothing else."""

import pytest

from compatibility.promise import broken_promises
from compatibility.running import Job, Outcome

ENGINE = Job("engine", "korol")
HELP = Job("help", "korol-tool", ["--help"])
CONVERT = Job("convert", "korol-tool", ["convert", "-"])


def printed(stdout):
    return Outcome(0, stdout, "", {})


@pytest.mark.parametrize(
    "job, old, new",
    [
        (ENGINE, "info string kingmoves e1d1", "info string kingmoves e1d2"),
        (ENGINE, "info string kingmoves e1d1\nreadyok", "info string kingmoves e1d1"),
        (ENGINE, "info string ERROR move bad", "info string ERROR put bad"),
        (ENGINE, 'info string moves {"side":"white"}', 'info string moves {"turn":"white"}'),
        (ENGINE, 'info string moves {"a":[{"b":1}]}', 'info string moves {"a":[{"b":2}]}'),
        (ENGINE, 'info string outcome {"idea":"key-square"}', 'info string outcome {"idea":"opposition"}'),
        (ENGINE, 'info string outcome {"mate":null}', 'info string outcome {"mate":3}'),
        (ENGINE, "option name Hash type spin\nuciok", "uciok"),
        (ENGINE, "info string topics attacks castling", "info string topics attacks fork"),
        (ENGINE, "bestmove 0000", "bestmove e2e4"),
        (HELP, "  --force  replace", "  --replace  replace"),
        (CONVERT, "  a b c", "  a b"),
    ],
)
def test_a_break_is_found(job, old, new):
    assert broken_promises(job, printed(old), printed(new))


@pytest.mark.parametrize(
    "job, old, new",
    [
        (ENGINE, "info string | d1: yes.\ninfo string kingmoves e1d1", "info string kingmoves e1d1"),
        (ENGINE, "info string ERROR move bad", "info string ERROR move worse"),
        (ENGINE, 'info string moves {"side":"white"}', 'info string moves {"count":1,"side":"white"}'),
        (ENGINE, 'info string outcome {"idea":null}', 'info string outcome {"idea":"opposition"}'),
        (ENGINE, "uciok", "option name Hash type spin\nuciok"),
        (ENGINE, "info string topics attacks castling", "info string topics attacks fork castling"),
        (ENGINE, "bestmove d2d4", "bestmove e2e4"),
        (HELP, "  --force  replace", "  --force  overwrite\n  --quiet  say less"),
    ],
)
def test_an_addition_or_a_rewording_is_no_break(job, old, new):
    assert broken_promises(job, printed(old), printed(new)) == []


@pytest.mark.parametrize("new", [Outcome(1, "", "", {"a.kpos": "x"}), Outcome(0, "", "", {"a.kpos": "y"}), printed("")])
def test_a_changed_status_or_file_is_a_break(new):
    assert broken_promises(CONVERT, Outcome(0, "", "", {"a.kpos": "x"}), new)
