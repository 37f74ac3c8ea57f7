"""The board comes in three ways: from `korol web`, as korol.html, and from a static host."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from harness import ROOT
from served import Served

FILE = ROOT / "build-web/korol.html"
SITE = ROOT / "build-web/site"


class Host(ThreadingHTTPServer):
    """Serves a copy of the site as /club/, and notes what it is asked for."""

    def __init__(self):
        self.folder = shutil.copytree(SITE, Path("host/club").resolve())
        self.asked = []
        super().__init__(("127.0.0.1", 0), partial(Noting, directory=self.folder.parent))
        self.address = f"http://127.0.0.1:{self.server_port}/club/"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def server_close(self):
        self.shutdown()
        super().server_close()


class Noting(SimpleHTTPRequestHandler):
    def log_message(self, *words):
        self.server.asked.append(self.path)


@contextmanager
def board(edition):
    """Gives its address."""
    if edition == "file":
        yield FILE.as_uri()
        return
    with {"served": Served, "site": Host}[edition]() as server:
        yield server.address
