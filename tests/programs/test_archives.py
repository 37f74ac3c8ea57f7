"""Compressed input."""

import bz2
import gzip
import io
import lzma
import random
import subprocess
import tarfile
import zipfile
from pathlib import Path

import pytest

from harness import IN_CHECK, START, tool

GAME = '[White "A"]\n\n1. e4 e5 *\n'
AFTER_GAME = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(data, name="in/a.fen"):
    buffer, member = io.BytesIO(), tarfile.TarInfo(name)
    member.size = len(data)
    with tarfile.open(fileobj=buffer, mode="w:gz", format=tarfile.GNU_FORMAT) as archive:
        archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


PACKERS = {
    "gz": gzip.compress,
    "bz2": lambda data: bz2.compress(data, 1),
    "xz": lambda data: lzma.compress(data, preset=0),
    "zst": lambda data: subprocess.check_output(["zstd"], input=data),
    "lz4": lambda data: subprocess.check_output(["lz4", "-B4"], input=data),
    "zip": lambda data: zipped({"a.fen": data}),
    "tgz": tarred,
}
# Each is different and long, so that a cut falls in the middle of one, and a flipped bit in the data.
FENS = [f"{START[:-1]}{number}" for number in random.Random(1).sample(range(10**8, 10**9), 8000)]
TEXT = "\n".join(FENS).encode()


@pytest.mark.parametrize("kind", PACKERS)
def test_an_archive_is_read_by_name_in_a_folder_and_from_a_pipe(kind):
    packed = PACKERS[kind](TEXT)
    Path("in").mkdir()
    Path(f"in/a.fen.{kind}").write_bytes(packed)
    Path("misnamed.pgn").write_bytes(packed)
    done = tool("load", "in", "misnamed.pgn", "-", stdin=packed)
    assert (done.lines, done.stderr) == (3 * FENS, "")


@pytest.mark.parametrize("kind", ["gz", "bz2", "xz", "zst", "lz4"])
def test_joined_and_empty_archives(kind):
    pack = PACKERS[kind]
    assert tool("load", "-", stdin=pack(f"{START}\n".encode()) + pack(IN_CHECK.encode())).lines == [START, IN_CHECK]
    assert tool("load", "-", stdin=pack(TEXT) + b"?" + pack(TEXT)[1:], status=1).lines[0] == FENS[0]
    assert "there is no position in it" in tool("load", "-", stdin=pack(b"")).stderr
    assert tool("load", "-", stdin=pack(GAME.encode("utf-16"))).lines == [AFTER_GAME]


@pytest.mark.parametrize("kind", PACKERS)
def test_a_cut_archive_gives_the_records_before_the_cut_and_no_part_of_one(kind):
    packed = PACKERS[kind](TEXT)
    for size, fewest in ((12, 0), (len(packed) * 3 // 4, 3000), (len(packed) - 1, 5000)):
        done = tool("load", "-", "--fen", START, stdin=packed[:size], status=1)
        *read, next_input = done.lines
        assert read == FENS[: len(read)] and len(read) >= fewest and next_input == START
        assert "cut short" in done.stderr and len(done.stderr.splitlines()) == 1


@pytest.mark.parametrize("kind", PACKERS)
def test_a_flipped_bit_is_noticed(kind):
    packed = PACKERS[kind](TEXT)
    for at in (len(packed) // 3, len(packed) // 2, len(packed) * 7 // 8):
        damaged = packed[:at] + bytes([packed[at] ^ 4]) + packed[at + 1 :]
        assert "the archive is " in tool("load", "-", stdin=damaged, status=1).stderr


def test_joined_tars_are_all_read():
    assert tool("load", "-", stdin=tarred(START.encode()) + tarred(IN_CHECK.encode())).lines == [START, IN_CHECK]
    assert tool("load", "-", stdin=tarred(START.encode()) + gzip.compress(TEXT), status=1).lines == [START]


def test_the_names_in_a_tar_are_utf8_and_another_encoding_loses_no_file():
    Path("a.tgz").write_bytes(tarred(START.encode(), "тур 1.fen") + tarred(IN_CHECK.encode(), "caf\udce9.fen"))
    assert tool("load", "a.tgz").lines == [START, IN_CHECK]
    assert tool("convert", "a.tgz", "--source", "--to", "csv", status=None).lines[1] == f"{START},a.tgz/тур 1.fen:1"


@pytest.mark.parametrize(
    "more", [zipped({"a.fen": START}), zipped({"b.fen": TEXT, "c.fen": START}), GAME.encode()], ids=len
)
def test_what_follows_a_zip_is_not_passed_over_in_silence(more):
    done = tool("load", "-", stdin=zipped({"a.fen": START}) + more, status=1)
    assert done.lines == [START] and "more follows the first zip" in done.stderr


def test_a_zip_may_have_a_comment_and_the_records_of_zip64(monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP_FILECOUNT_LIMIT", 0)
    with zipfile.ZipFile("a.zip", "w") as archive:
        archive.writestr("a.fen", START)
        archive.comment = b"Round 1"
    assert b"PK\6\6" in Path("a.zip").read_bytes() and tool("load", "a.zip").lines == [START]


def test_what_cannot_be_unpacked_names_a_command_that_can():
    long_window = subprocess.check_output(["zstd", "--long=31"], input=TEXT)
    for packed in (
        long_window,
        lzma.compress(TEXT, lzma.FORMAT_ALONE),
        subprocess.check_output(["lz4", "-l"], input=TEXT),
    ):
        command = tool("load", "-", stdin=packed, status=1).stderr.split("as in: ")[1].split(" FILE")[0]
        assert subprocess.check_output(command.split(), input=packed) == TEXT


def test_what_was_read_of_a_cut_archive_is_written():
    tool("convert", "-", "-o", "part.fen", stdin=gzip.compress(TEXT)[:20000], status=1)
    assert Path("part.fen").read_text().startswith(FENS[0])


def test_a_zip_stands_for_its_position_files():
    files = {"тур 1/a.pgn": GAME, "b.txt": START, "README": "Hello", "c.jpg": START, "__MACOSX/._a.pgn": "\0" * 9}
    Path("a.zip").write_bytes(zipped({"folder/": "", **files, "bad.fen": "8/8/8/8/8/8/8/9 w"}))
    done = tool("convert", "a.zip", "--source", "--to", "csv", status=1)
    assert done.lines[1:] == [f"{AFTER_GAME},A,a.zip/тур 1/a.pgn:1", f"{START},,a.zip/b.txt:1"]
    assert "a.zip/bad.fen:1: " in done.stderr
    assert 'skipped 2 files, starting with "README"' in done.stderr


def test_a_zip_that_has_lost_a_file_or_has_none_fails():
    packed = zipped({"a.fen": START, "b.fen": START, "c.fen": START})
    second = packed.index(b"PK\3\4", 1)
    assert "1 of its files" in tool("load", "-", stdin=packed[:second] + b"?" + packed[second + 1 :], status=1).stderr
    for files in ({}, {"mimetype": "application/vnd", "content.xml": START}):
        assert "a spreadsheet must be saved as CSV" in tool("load", "-", stdin=zipped(files), status=1).stderr


def test_an_archive_is_never_replaced_by_its_contents():
    Path("a.fen.gz").write_bytes(gzip.compress(TEXT))
    call = ["convert", "a.fen.gz", "--to", "fen", "--force", "-o"]
    assert "the archive would be lost" in tool(*call, "a.fen.gz", status=2).stderr
    assert "is not compressed" in tool(*call, "b.fen.gz").stderr
    assert gzip.decompress(Path("a.fen.gz").read_bytes()) == TEXT
