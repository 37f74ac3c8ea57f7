"""A class's homework, and the results that come back."""

import re
import textwrap
import zipfile
from pathlib import Path

import pytest

from harness import WINDOWS, tool

HEADER = "pupil,lesson,topic,right,asked"
LOST = '[White "{}"]\n[Black "D\'Arcy"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n'


def result(*fields):
    body, checksum = "; ".join(fields), 0x811C9DC5
    for byte in re.sub("[*_~`'-]", "", body).encode():
        checksum = (checksum ^ byte) * 0x01000193 % 2**32
    return f"[Korol: {body}; {checksum % 2**24:06x}]"


ANNA = result("Анна Коваль", "Forks and pins, week 1", "discovered-attack 10/12", "pin 0/6")
HER_ROWS = [f'Анна Коваль,"Forks and pins, week 1",{score}' for score in ("discovered-attack,10,12", "pin,0,6")]


def table_of(chat, status=0):
    return tool("results", "-", stdin=chat, status=status)


@pytest.mark.parametrize("width", [9, 13, 20, 31, 72])
@pytest.mark.parametrize("prefix", ["", "> ", "  >> "])
def test_a_result_is_read_however_it_is_wrapped(width, prefix):
    message = f"[12:01] Anna [she]: here it is {ANNA} bye"
    for lines in (textwrap.wrap(message, width), [message[at : at + width] for at in range(0, len(message), width)]):
        assert table_of("".join(f"{prefix}{line}\r\n" for line in lines)).lines == [HEADER, *HER_ROWS]


def test_a_chat_as_messengers_export_it():
    Path("utf16.txt").write_text(ANNA.replace(" ", "\u00a0"), encoding="utf-16")
    assert tool("results", "utf16.txt").lines[1:] == HER_ROWS
    assert "--encoding" in table_of(ANNA.encode("cp1251"), status=1).stderr
    assert tool("results", "-", "--encoding", "cp1251", stdin=ANNA.encode("cp1251")).lines[1:] == HER_ROWS
    if not WINDOWS:
        with zipfile.ZipFile("chat.zip", "w") as archive:
            archive.writestr("photo.jpg", "[Korol: no")
            archive.writestr("_chat.txt", ANNA)
        assert tool("results", "chat.zip").lines[1:] == HER_ROWS


def test_a_missed_bracket_and_a_curled_apostrophe_do_no_harm():
    sent = result("O'Neil", "Pins", "pin 1/6")
    done = table_of(f"Korol: is fun [really]\n{sent[1:].replace(chr(39), chr(0x2019))}\n")
    assert done.lines[1:] == ["O\u2019Neil,Pins,pin,1,6"]
    assert "stdin:1: " in table_of(sent[1:-1], status=1).stderr
    assert "a.xlsx" in tool("results", "-", "-o", "a.xlsx", stdin=sent, status=2).stderr


def test_a_repeat_counts_once_and_a_second_try_is_kept_with_a_warning():
    first, second = (result("Bo", "Pins", score) for score in ("pin 1/6", "pin 6/6"))
    done = table_of(f"{ANNA}\n{first}\n> {first}\n{second}\n")
    assert done.lines[1:] == ["Bo,Pins,pin,1,6", "Bo,Pins,pin,6,6", *HER_ROWS] and "stdin:4: warning" in done.stderr


@pytest.mark.parametrize(
    "spoiled, cause",
    [(ANNA[:40], "cut off"), (ANNA.replace("0/6", "5/6"), "no longer as"), (ANNA.replace("0/6", "7/6"), "damaged")],
    ids=range(3),
)
def test_a_spoiled_result_is_named_by_its_line_and_the_rest_are_read(spoiled, cause):
    done = table_of(f"hello\n{spoiled}\n{ANNA}\n", status=1)
    assert done.lines[1:] == HER_ROWS and done.stderr.startswith("stdin:2: ") and cause in done.stderr


def test_a_name_is_no_formula_and_no_result_writes_nothing():
    assert table_of(result("=1+1", "@a", "pin 1/1")).lines[1] == "'=1+1,'@a,pin,1,1"
    assert (
        "no result" in tool("results", "-", "-o", "a.csv", stdin="hi\n", status=1).stderr and not Path("a.csv").exists()
    )


def test_the_largest_class_gets_its_sheets_and_keys():
    header, *rows = tool("lesson", "--topic", "attacked-squares", "--count", 100, "--seed", 1).lines
    lines = [f"White,Black,{header}", *(f"Pupil {n},Pupil {n},{row}" for n, row in enumerate(rows))]
    Path("all.csv").write_text("\n".join(lines))
    tool("lesson", "all.csv", "--per-player", "--count", 1, "-o", "s.html", "--key", "k.html")
    assert len(list(Path().glob("*.html"))) == 200 and not list(Path().glob(".korol-*"))


def test_each_player_gets_files_of_their_own_in_this_folder():
    names = ["Ann Lee", "ann lee", "Ann, Lee", "../../Bo"]
    Path("club.pgn").write_text("".join(LOST.format(name) for name in names))
    players = [word for name in [*names, "Nobody", "D\u2019Arcy"] for word in ("--player", name)]
    said = tool("review", "club.pgn", *players, "--nodes", 3000, "-o", "all.csv", status=1).stderr
    assert 'player "Nobody"' in said and 'no mistake of "D\u2019Arcy"' in said
    tool("lesson", "all.csv", "--per-player", "--count", 1, "-o", "s.html", "--key", "k.html")
    assert sorted(path.stem for path in Path().glob("*.html")) == [
        f"{kind}-{name}" for kind in "ks" for name in ("ann-lee", "ann-lee-2", "bo")
    ]
    sheet = Path("s-bo.html").read_text()
    assert sheet.count("<figure>") == 1 and "played g4" in sheet and "Ann" not in sheet
    assert "already" in tool("lesson", "all.csv", "--per-player", "--interactive", "-o", "s.html", status=2).stderr
