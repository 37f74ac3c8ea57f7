"""`korol web`, and a client that speaks to it as its page does."""

import json
import socket
import struct
import subprocess
from urllib.parse import urlsplit

from harness import KOROL, PATIENCE, as_bytes


class Served:
    def __init__(self, *arguments, port=0, language="en"):
        flags = ["--no-open", "--lang", language, "--profile", "profile.json"]
        flags += [] if port is None else ["--port", str(port)]
        self.process = subprocess.Popen([*KOROL, "web", *arguments, *flags], stdout=subprocess.PIPE)
        self.address = self.process.stdout.readline().decode().strip()
        assert self.address.startswith("http://127.0.0.1:"), self.address
        self.port = urlsplit(self.address).port

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        """A clean end lets the sanitizers have their say."""
        try:
            if self.process.poll() is None:
                Socket(self.address).send("quit")
                assert self.process.wait(PATIENCE) == 0
        finally:
            self.kill()


def request(address, method="GET", target=None, body=b"", **headers):
    """Returns the status, the headers, and the rest as a file. A header that is None is left out."""
    url = urlsplit(address)
    fields = {"Host": url.netloc} | {name.replace("_", "-"): value for name, value in headers.items()}
    lines = [f"{method} {url.path if target is None else target} HTTP/1.1"]
    lines += [f"{name}: {value}" for name, value in fields.items() if value is not None]
    with socket.create_connection((url.hostname, url.port), PATIENCE) as connection:
        stream = connection.makefile("rwb")
    stream.write("\r\n".join([*lines, "", ""]).encode() + body)
    stream.flush()
    status = int(stream.readline().split()[1])
    given = (line.decode().strip().split(": ", 1) for line in iter(stream.readline, b"\r\n"))
    return status, dict(given), stream


def upgrade(address, **changes):
    usual = {
        "Origin": f"http://{urlsplit(address).netloc}",
        "Upgrade": "websocket",
        "Connection": "Upgrade",
        "Sec_WebSocket_Key": "a29yb2wgdGVzdHMgYSBrZXk=",
        "Sec_WebSocket_Version": "13",
    }
    return request(address, **usual | changes)


class Closed(Exception):
    """With the code of the closing frame."""


class Socket:
    def __init__(self, address):
        status, _, self.stream = upgrade(address)
        assert status == 101
        self.events = []

    def send(self, command, claimed=None):
        data = as_bytes(command)
        size = claimed or len(data)
        short = struct.pack("!B", 128 | size) if size < 126 else b"\xfe" + struct.pack("!H", size % 65536)
        length = short if size < 65536 else b"\xff" + struct.pack("!Q", size)
        self.stream.write(b"\x81" + length + bytes(4) + data)
        self.stream.flush()

    def receive(self):
        text = b""
        while True:
            first, size = self.stream.read(2)
            if size >= 126:
                size = int.from_bytes(self.stream.read(2 if size == 126 else 8))
            data = self.stream.read(size)
            if first & 15 == 8:
                raise Closed(int.from_bytes(data[:2]))
            text += data
            if first & 128:
                return json.loads(text.decode())

    def ask(self, command):
        self.send(command)
        while "event" in (reply := self.receive()):
            self.events.append(reply)
        return reply

    def do(self, *commands):
        for command in commands:
            assert (reply := self.ask(command))["ok"], (command, reply)
        return reply

    def scene(self):
        return self.do("scene")["result"]

    def open(self, name, contents):
        self.do(f"upload 0 {as_bytes(contents).hex()}")
        return self.ask(f"open {name}")
