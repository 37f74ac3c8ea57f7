"""A program in a pseudo-terminal of 80 by 24."""

import fcntl
import os
import pty
import re
import select
import struct
import termios

from harness import KOROL, PATIENCE


class Terminal:
    def __init__(self, command=KOROL, **environment):
        self.pid, self.fd = pty.fork()
        if self.pid == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
            kept = {name: os.environ[name] for name in ("PATH", "XDG_DATA_HOME")}
            os.execvpe(command[0], command, {**kept, "TERM": "xterm", "LANG": "C.UTF-8", **environment})

    def until(self, text):
        seen = b""
        while text.encode() not in seen:
            assert select.select([self.fd], [], [], PATIENCE)[0], seen
            seen += os.read(self.fd, 1)
        # What stays in view: a line of progress is wiped out again.
        self.shown = re.sub(r"[^\n]*\r +\r|\r", "", seen.decode())
        return seen.decode().replace("\r", "")

    def prompt(self, text="korol> "):
        screen = self.until(text)
        # Keys typed before the line editor has taken the terminal over would be cooked by the terminal.
        for _ in range(100):
            if not termios.tcgetattr(self.fd)[3] & termios.ICANON:
                break
            select.select([], [], [], 0.005)
        return screen

    def press(self, keys):
        os.write(self.fd, keys.encode())

    def enter(self, line):
        self.press(line + "\r")
        self.until("\n")
        return self.prompt()

    def status(self):
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
