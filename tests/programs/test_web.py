"""`korol web` as a server: whom it answers, its limits, and how it starts."""

import os
import re
import socket
import subprocess
import time
from pathlib import Path, PureWindowsPath
from urllib.parse import urljoin

import pytest

from harness import IN_CHECK, KOROL, PATIENCE, RUNNER, WINDOWS, closings
from served import Closed, Served, Socket, request, upgrade
from terminal import Terminal

on_posix = pytest.mark.skipif(WINDOWS, reason="it needs xdg-open or a pseudo-terminal")


@pytest.fixture
def board():
    with Served() as served:
        yield served


def refusal(*arguments):
    done = subprocess.run([*KOROL, *arguments], capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stdout) == (2, "")
    return done.stderr


def test_the_page_is_one_file_that_may_fetch_nothing(board):
    status, headers, body = request(board.address)
    page = body.read().decode()
    assert (status, headers["Content-Type"]) == (200, "text/html; charset=utf-8")
    assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("no-referrer", "no-store")
    assert headers["Content-Security-Policy"] == "frame-ancestors 'none'"
    assert "default-src 'none'" in page and "connect-src 'self'" in page
    assert re.findall(r'\bsrc=|href="[^#d]', page) == [] and board.address.split("/")[3] not in page


def test_it_listens_on_the_loopback_address_alone(board):
    # Linux answers at all of 127.0.0.0/8 for a server that listens on every address.
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", board.port))


def test_each_start_has_a_new_secret_of_128_bits(board):
    with Served() as other:
        secrets = [re.fullmatch(r"http://127.0.0.1:\d+/([0-9a-f]{32})/", each.address)[1] for each in (board, other)]
    assert secrets[0] != secrets[1]


@pytest.mark.parametrize("knock", [request, upgrade])
def test_only_its_own_address_host_and_origin_are_answered(board, knock):
    secret, port = board.address.split("/")[3], board.port
    almost = secret[:-1] + ("1" if secret[-1] == "0" else "0")
    for strange in (
        *({"target": path} for path in ("/", f"/{almost}/", f"/{secret[:-1]}", f"/{secret}/../profile.json")),
        *({"Host": host} for host in (None, "127.0.0.1", f"127.0.0.1:{port + 1}", f"localhost.example:{port}")),
        {"Host": f"board.example:{port}", "Origin": f"http://board.example:{port}"},
        *({"Origin": it} for it in ("null", "", f"http://127.0.0.1:{port + 1}", f"https://127.0.0.1:{port}")),
    ):
        status, _, body = knock(board.address, **strange)
        assert (status, secret in body.read().decode()) == (403, False), strange
    assert knock(board.address, Host=f"localhost:{port}", Origin=f"http://localhost:{port}")[0] in (200, 101)


def test_commands_need_an_origin_and_a_stranger_ends_no_tab(board):
    tab = Socket(board.address)
    assert upgrade(board.address, Origin=None)[0] == 403
    assert tab.ask("fen")["ok"]


def test_requests_have_limits(board):
    assert request(board.address, "POST")[0] == 405
    assert request(board.address, Content_Length=10**9)[0] == 413
    assert request(board.address, Content_Length=1)[0] == 413
    assert request(board.address, Cookie="a" * 30_000)[0] == 200
    assert request(board.address, Cookie="a" * 32_800)[0] == 431
    assert request(board.address, "NOT HTTP")[0] == 400

    tab = Socket(board.address)
    assert tab.ask("fen" + " " * (2**20 - 3))["ok"]
    tab.send("", claimed=2**20 + 1)
    with pytest.raises(Closed, match="1009"):
        tab.receive()
    assert Socket(board.address).ask("fen")["ok"]


def test_silent_connections_are_counted_and_hold_up_no_tab(board):
    tab = Socket(board.address)
    silent = [socket.create_connection(("127.0.0.1", board.port), PATIENCE) for _ in range(65)]
    assert silent[-1].recv(1) == b"" and tab.ask("fen")["ok"]
    for each in silent:
        with each:
            assert each.recv(1) == b"", "it is closed after ten seconds"


def test_the_page_can_name_no_path(board):
    Path("secret.fen").write_text(IN_CHECK)
    before = set(os.listdir())
    tab = Socket(board.address)
    tab.open("secret.fen", "8/8/8/8/8/8/8/K6k w")
    for command in (
        "load secret.fen",
        "quiz from secret.fen",
        "save new.kpos",
        "setoption name Ending Cache value new-folder",
    ):
        assert tab.ask(command)["error"]["message"] == "No file can be opened from here.", command
    for option in ("BookFile value secret.fen", "SyzygyPath value ."):
        assert "o file can be opened from here" in tab.ask(f"setoption name {option}")["notes"][0]
    assert tab.ask("web secret.fen")["error"]["cause"] == "not-now"
    assert tab.ask("open secret.fen")["error"]["cause"] == "file"
    tab.do("pick")
    assert tab.scene()["fen"].startswith("8/8/8/8/8/8/8/K6k") and set(os.listdir()) == before


def test_a_new_tab_takes_over_and_gets_no_answer_of_the_old_one(board):
    first = Socket(board.address)
    first.do(f"position fen {IN_CHECK}")
    first.send("go infinite")
    assert "event" in first.receive()
    second = Socket(board.address)
    reply = second.ask("fen")
    assert (reply["id"], reply["result"]["fen"], second.events) == (1, IN_CHECK, [])
    with pytest.raises(Closed, match="4000"):
        first.ask("clear")
    assert second.scene()["fen"] == IN_CHECK


def test_a_port_in_use_is_an_error_only_if_it_was_asked_for(board):
    assert f"port {board.port} is in use" in refusal("web", "--no-open", "--port", str(board.port))
    with Served(port=None) as one, Served(port=None) as other:
        assert one.port != other.port


def test_bad_arguments_are_refused_before_anything_is_served():
    Path("empty.pgn").write_text("")
    assert "--port" in refusal("web", "--port", "65536")
    assert "missing.pgn" in refusal("web", "missing.pgn", "--no-open")
    assert "no position and no game" in refusal("web", "empty.pgn", "--no-open")
    assert "too many" in refusal("bench", "empty.pgn")
    assert closings("web")[0]["error"]["cause"] == "not-now"


@pytest.mark.parametrize(("text", "screen"), [("1. e4 e5 *", "review"), (IN_CHECK, "position")])
def test_a_file_opens_on_the_screen_that_suits_it(text, screen):
    Path("given.txt").write_text(text)
    with Served("given.txt") as served:
        scene = Socket(served.address).scene()
    assert (scene["screen"], scene["file"]) == (screen, {"name": "given.txt", "count": 1, "picked": 0})


def with_browser():
    """One that stays, as a real one does."""
    Path("xdg-open").write_text('#!/bin/sh\necho "$1" >opening; mv opening opened; exec sleep 5\n')
    Path("xdg-open").chmod(0o755)
    return f"{Path.cwd()}:{os.environ['PATH']}"


def opened():
    for _ in range(100 * PATIENCE):
        if Path("opened").exists():
            return Path("opened").read_text().strip()
        time.sleep(0.01)


@on_posix
@pytest.mark.parametrize("has_browser", [True, False])
def test_it_opens_the_browser_if_there_is_one_and_leaves_it_no_port(has_browser):
    environment = {**os.environ, "PATH": with_browser() if has_browser else "/nowhere"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*KOROL, "web", "--port", "0"], env=environment, **pipes) as process:
        address = process.stdout.readline().strip()
        if has_browser:
            assert address.split("/")[3] not in opened(), "other users can read a command line"
            status, headers, _ = request(opened())
            assert (status, urljoin(opened(), headers["Location"])) == (303, address)
            assert request(opened())[0] == 403
        Socket(address).send("quit")
        assert process.communicate(timeout=PATIENCE)[1] == "" and process.returncode == 0
    with Served(port=int(re.search(r":(\d+)/", address)[1])):
        pass


@on_posix
def test_the_console_opens_its_position_and_goes_on():
    console = Terminal([*KOROL, "--port", "0"], PATH=with_browser())
    assert "\n  web " in console.prompt()
    console.enter(f"position fen {IN_CHECK} moves e1d2")
    console.enter("ply 0")
    address = re.search(r"http\S+", console.enter("web"))[0]
    tab = Socket(address)
    tab.do("pick")
    assert opened() and tab.scene()["fen"] == IN_CHECK and len(tab.scene()["game"]["moves"]) == 1

    Path("game.pgn").write_text("1. d4 *")
    assert address in console.enter("web game.pgn") and "missing.pgn" in console.enter("web missing.pgn")
    with pytest.raises(Closed, match="4000"):
        tab.receive()
    assert Socket(address).scene()["screen"] == "review" and IN_CHECK in console.enter("fen")
    console.press("quit\r")
    assert console.status() == 0


@pytest.mark.skipif(not WINDOWS, reason="only Windows opens a terminal for a double click")
@pytest.mark.parametrize("shell", [[], ["cmd", "/c"]], ids=["double click", "from a shell"])
def test_a_double_click_opens_the_board_beside_the_console(shell):
    wine = {name: value for name, value in os.environ.items() if name.startswith("WINE")}
    console = Terminal([*RUNNER, *shell, str(PureWindowsPath(KOROL[-1]))], PATH=with_browser(), **wine)
    # Wine puts control sequences between the letters of the prompt.
    screen = console.prompt(">")
    assert ("http://127.0.0.1:" in screen) == (not shell)
    if not shell:
        assert Socket(urljoin(opened(), request(opened())[1]["Location"])).scene()["screen"] == "position"
    console.press("quit\r")
    assert console.status() == 0
