"""Writing never loses anything."""

import fcntl
import json
import os
import resource
import shutil
import signal
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from harness import IN_CHECK, MATE_IN_ONE, START, TOOL, tool


def with_room_for(size):
    """Past this size a write fails, just as on a full disk."""
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


def heed_all_signals():
    """A test that runs in the background inherits ignored ones."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def visible_and_temporary(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_file_is_replaced_only_with_force():
    Path("a.fen").write_text("precious")
    Path("a.fen").chmod(0o600)
    Path("link.fen").symlink_to("a.fen")
    assert "--force" in tool("convert", "-", "-o", "a.fen", stdin=START, status=2).stderr
    assert Path("a.fen").read_text() == "precious"
    tool("convert", "-", "-o", "link.fen", "--force", stdin=START)
    assert Path("a.fen").read_text() == START + "\n" and Path("a.fen").stat().st_mode & 0o777 == 0o600


KPOS = "korol-positions 1\n[position]\n" + "........\n" * 8 + "turn: white\n"
FORFEITS = '[White "Ann"]\n[Black "Bob"]\n1-0\n\n[White "Bob"]\n[Black "Ann"]\n1-0\n'
MARKS = f"FEN,pupil,mark\n{START},Ann,no\n{START},Bob,yes\n{START},Ann,yes\n"
PUZZLE = f"PuzzleId,FEN,Moves\nx,{START},e2e4 e7e5\n"


@pytest.mark.parametrize(
    "name, text, call, status, lost",
    [
        ("a.fen", f"{START}\ntypo\n", "convert", 1, "refused record on line 2"),
        ("a.pgn", "1. e4 e5 *\n", "convert --select final", 2, "the game on line 1"),
        ("a.pgn", "1. e4 e5 *\n", "convert --select all", 2, "the game on line 1"),
        ("a.pgn", f'[FEN "{START}"]\n{{mine}} *\n', "convert --select final", 2, "the game on line 1"),
        ("a.pgn", "{mine} 1-0\n\n1. e4 *\n", "convert --select game", 2, "text on line 1"),
        ("a.pgn", FORFEITS, "convert --select game --unique", 2, "on line 5"),
        ("a.fen", "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq", "convert", 2, "the right to castle"),
        ("a.jsonl", json.dumps({"lastFen": START}), "convert", 2, "text on line 1"),
        ("a.csv", MARKS, "find --limit 2", 2, "the record on line 4"),
        ("a.fen", f"{START}\n{START[:-1]}2\n", "convert --unique", 2, "the position on line 2"),
        ("a.fen", f"{START}\n{START}\n", "find --limit 1", 2, "the record on line 2"),
        ("a.jsonl", json.dumps({"PuzzleId": "x", "FEN": START, "Moves": "e2e4 e7e5"}), "convert", 2, "text on line 1"),
        ("a.kpos", KPOS + "# mine\n", "convert", 2, "text on line 12"),
        ("a.fen", f"# mine\n{START}\n", "convert", 2, "text on line 1"),
        ("a.csv", f"My title\nFEN\n{START}\n", "convert", 2, "text on line 1"),
        ("a.pgn", f'[FEN "{START}"]\nWhite wins.\n*\n', "convert", 2, "text on line"),
        ("a.fen", f"12. {START}\n", "convert", 2, "text on line 1"),
        ("a.jsonl", f'{{"easy": ["{START}"]}}', "convert", 2, "text on line 1"),
        ("a.csv", PUZZLE, "convert", 2, "text on line 2"),
        ("a.fen", f"{START} bm e4;\n", "convert", 2, 'field "bm"'),
        ("a.epd", f"{START} bm e4;\n{START} bm d4;\n", "convert --unique", 2, 'field "bm" on line 2'),
        ("a.pgn", "1. e4 e5 *\n", "book", 2, "it is an input"),
        *(("a.fen", START, command, 2, "it is an input") for command in ("summary", "kingmoves", "validate --to pgn")),
        ("a.svg", START, "draw", 2, "it is an input"),
    ],
)
@pytest.mark.parametrize("way", ["name", "link", "stdin"])
def test_an_input_is_replaced_only_by_all_of_it(tmp_path, name, text, call, status, lost, way):
    Path(name).write_text(text)
    os.link(name, "link")
    with open(name) as file:
        operand = {"name": name, "link": "link", "stdin": "-"}[way]
        done = subprocess.run([*TOOL, *call.split(), operand, "-o", name, "--force"], stdin=file, capture_output=True)
    assert (done.returncode, Path(name).read_text()) == (status, text) and lost in done.stderr.decode()
    assert visible_and_temporary(tmp_path) == [name, "link"]


def test_an_input_is_replaced_if_nothing_is_lost():
    Path("a.epd").write_text(f"{START} bm e4;\n{START} bm e4;\n")
    Path("b.pgn").write_text("1. d4 {a comment} *")
    tool("convert", "a.epd", "b.pgn", "-o", "a.epd", "--force", "--unique", "--source")
    assert len(tool("load", "a.epd").lines) == 2


def test_a_folders_own_output_is_made_again_unless_it_alone_has_something():
    Path("a.fen").write_text(START)
    for _ in range(2):
        tool("convert", ".", "-o", "all.kpos", "--force")
    tool("save", "all.kpos", "--fen", IN_CHECK)
    assert "the position on line" in tool("convert", ".", "-o", "all.kpos", "--force", status=2).stderr
    assert tool("load", "all.kpos").lines == [START, IN_CHECK]


def test_what_a_folder_holds_besides_is_named():
    Path("more").mkdir()
    for name in ("a.fen", "b.doc.gz", "c.txt"):
        Path(name).write_text(START)
    done = tool("convert", ".")
    assert done.lines == [START] and all(name in done.stderr for name in ("b.doc.gz", "c.txt", "more"))


def test_the_output_is_never_read_as_input():
    Path("a.fen").write_text(START + "\n")
    with open("a.fen", "a") as same, open("b.fen", "w") as other:
        assert subprocess.run([*TOOL, "convert", "a.fen"], stdout=same).returncode == 2
        assert subprocess.run([*TOOL, "convert", "."], stdout=other).returncode == 0
    assert Path("a.fen").read_text() == Path("b.fen").read_text() == START + "\n"


def test_a_device_or_a_pipe_is_written_to():
    assert tool("convert", "-", "-o", "/dev/stdout", stdin=START).lines == [START]
    assert tool("convert", "-", "-o", "/dev/stderr", "--force", stdin=START).stderr == START + "\n"
    assert not tool("convert", "-", "-o", "/dev/null", stdin=START).stdout
    with open("log", "w") as log:
        subprocess.run([*TOOL, "convert", "-", "-o", "/dev/stdout"], input=START.encode(), stdout=log, check=True)
    assert Path("log").read_text() == START + "\n"


def test_a_full_disk_loses_nothing(tmp_path):
    tool("convert", "-", "-o", "a.kpos", stdin=f"{START}\n" * 50)
    before = Path("a.kpos").read_bytes()
    tool("save", "a.kpos", "--fen", START, status=2, **with_room_for(len(before) + 10))
    tool("convert", "-", "-o", "a.kpos", "--force", stdin=f"{START}\n" * 500, status=2, **with_room_for(5000))
    assert Path("a.kpos").read_bytes() == before and visible_and_temporary(tmp_path) == ["a.kpos"]


def test_a_full_standard_output_is_an_error():
    with open("/dev/full", "w") as full:
        done = subprocess.run([*TOOL, "random", "--seed", "1"], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 2 and b"No space left" in done.stderr


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_end_in_mid_write_loses_nothing_and_only_a_kill_leaves_litter(tmp_path, ending):
    Path("a.fen").write_text("precious")
    command = [*TOOL, "convert", "-", "-o", "a.fen", "--force"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0, preexec_fn=heed_all_signals) as process:
        while not any(path.stat().st_size for path in tmp_path.glob(".*.tmp")):
            process.stdin.write(f"{START}\n".encode() * 2000)
            time.sleep(0.01)
        process.send_signal(ending)
        assert process.wait() == -ending
    assert Path("a.fen").read_text() == "precious"
    assert ending == signal.SIGKILL or visible_and_temporary(tmp_path) == ["a.fen"]


WRITES = [["save", "a.kpos", "--fen", IN_CHECK], ["convert", "-", "-o", "a.kpos", "--force"]]


@pytest.mark.parametrize("call", WRITES)
def test_links_are_kept(tmp_path, call):
    Path("a.kpos").symlink_to("real.kpos")
    tool(*call, stdin=f"{START}\n" * 3)
    assert Path("a.kpos").is_symlink() and tool("load", "real.kpos").lines
    os.link("real.kpos", "twin.kpos")
    tool(*call, stdin=IN_CHECK)
    assert Path("twin.kpos").samefile("a.kpos") and set(tool("load", "twin.kpos").lines) == {IN_CHECK}
    assert visible_and_temporary(tmp_path) == ["a.kpos", "real.kpos", "twin.kpos"]


@pytest.mark.skipif(os.geteuid() != 0, reason="acts as other users")
@pytest.mark.parametrize("call", WRITES)
def test_users_who_share_a_folder_keep_the_owner_and_mode(call):
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o777)
        command, file = [shutil.copy(TOOL[-1], folder), *call], Path(folder, "a.kpos")
        for user in (1001, 1002, 0):
            subprocess.run(command, input=START.encode(), cwd=folder, user=user, group=1000, check=True)
            if user == 1001:
                file.chmod(0o660)
            assert (file.stat().st_uid, file.stat().st_gid, file.stat().st_mode & 0o777) == (1001, 1000, 0o660)


def test_forty_saves_at_once_all_arrive():
    savers = [subprocess.Popen([*TOOL, "save", "a.kpos", "--fen", f"{START[:-1]}{n}"]) for n in range(1, 41)]
    assert [saver.wait() for saver in savers] == [0] * 40
    assert sorted(int(line.split()[-1]) for line in tool("load", "a.kpos").lines) == list(range(1, 41))


@pytest.mark.parametrize("has_other_name", [False, True])
def test_no_save_is_lost_while_the_file_is_rewritten(has_other_name):
    tool("save", "a.kpos", "--fen", START)
    if has_other_name:
        os.link("a.kpos", "twin.kpos")
    with ThreadPoolExecutor(4) as pool:
        saves = [pool.submit(tool, "save", "a.kpos", "--fen", f"{START[:-1]}{n}") for n in range(2, 101)]
        while not saves[-1].done():
            tool("convert", "a.kpos", "-o", "a.kpos", "--force")
    assert all(save.result().stderr == "" for save in saves)
    assert sorted(int(line.split()[-1]) for line in tool("load", "a.kpos").lines) == list(range(1, 101))


@pytest.mark.parametrize("call", WRITES)
def test_a_writer_waits_for_its_turn_and_then_writes_to_the_file_that_has_the_name(call):
    tool("save", "a.kpos", "--fen", START)
    tool("save", "new.kpos", "--fen", MATE_IN_ONE)
    with open("a.kpos") as old:
        fcntl.flock(old, fcntl.LOCK_EX)
        writer = subprocess.Popen([*TOOL, *call], stdin=subprocess.PIPE)
        with pytest.raises(subprocess.TimeoutExpired):
            writer.communicate(IN_CHECK.encode(), timeout=0.5)
        os.rename("new.kpos", "a.kpos")
    assert writer.wait() == 0
    assert tool("load", "a.kpos").lines == [MATE_IN_ONE] * (call[0] == "save") + [IN_CHECK]


@pytest.mark.parametrize(
    "content",
    [b"1. e4 e5 *\n", b"my diary\n", b"\0\1\2", b"korol-positions 2\n", b"korol-positions 1\n[position]\n8 x\n"],
)
def test_save_leaves_a_file_that_it_cannot_read(content):
    Path("a.kpos").write_bytes(content)
    assert "left alone" in tool("save", "a.kpos", "--fen", START, status=2).stderr
    assert Path("a.kpos").read_bytes() == content


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_save_keeps_comments_and_line_ends(encoding):
    Path("a.kpos").write_bytes("korol-positions 1\r\n# моё".encode(encoding))
    tool("save", "a.kpos", "--fen", IN_CHECK)
    assert Path("a.kpos").read_bytes().startswith("korol-positions 1\r\n# моё\r\n\r\n[position]\r\n".encode())
    assert tool("load", "a.kpos").lines == [IN_CHECK]


def test_a_closed_pipe_ends_the_run_quietly():
    command = [*TOOL, "random", "--quick", "--seed", "1", "--count", "1000000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
