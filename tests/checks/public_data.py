"""Where the public test data is: the folder that KOROL_DATA names. The manual lists what it holds."""

import os
from pathlib import Path

DATA = Path(os.environ["KOROL_DATA"]).resolve()


def lines_of(name):
    return (DATA / name).read_text().splitlines()
