"""The manual's examples run, and it leaves nothing out.

In a `console` block, each `$` line is run and must print what follows it. `...` stands for any lines if it is a line of
its own, and otherwise for a part of its line. It never stands for an error or a warning. The exit status must be 0,
unless the next example is `echo $?`. A block whose fence names a file, as in ```` ```python harness.py ````, is saved
under that name first.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from harness import BUILD, PATIENCE, ROOT, command_names, results, tool, transcript

MANUAL = {path.stem: path for path in sorted((ROOT / "book/manual").glob("*.md"))}
PAGES = [ROOT / "README.md", ROOT / "engine/README.md", *(path for name, path in MANUAL.items() if name != "changelog")]
ALL_DOCS = [ROOT / "README.md", *ROOT.glob("[!.]*/README.md"), *MANUAL.values()]
OF_UCI = ["stop", "setoption", "uci", "isready", "ucinewgame", "ponderhit"]
SAVED = "move e3\nsave lesson.kpos\nmove e6\nsave lesson.kpos\n"
# What the example of a command needs before it.
PREPARATIONS = {
    **dict.fromkeys(("load", "undo"), SAVED),
    **dict.fromkeys(("next", "answer", "hint"), "quiz protected\n"),
    "repeat": "quiz protected seed 1\nanswer a1 h8\n",
    "resign": "play\n",
    "solve": "position fen 8/8/8/3k4/8/8/8/KR6 w\n",
    **dict.fromkeys(("review", "retry"), "position startpos moves f3 e5 g4\n"),
    "previous": SAVED + "load lesson.kpos 2\n",
}


def run_example(command, expected, status):
    environment = {**os.environ, "PATH": f"{BUILD / 'bin'}:{Path(sys.executable).parent}:{os.environ['PATH']}"}
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        env=environment,
        timeout=PATIENCE,
    )
    pattern = "".join(
        r"(?:.*\n)*?" if line == "...\n" else ".*".join(map(re.escape, line.split("...")))
        for line in expected.splitlines(keepends=True)
    )
    assert expected != "...\n", f"{command} may print anything"
    assert re.fullmatch(pattern, done.stdout) and done.returncode == status, f"{command}\n{done.stdout}"
    assert re.findall("ERROR|warning:", done.stdout) == re.findall("ERROR|warning:", expected), done.stdout
    for name in map(Path, re.findall(r"(?:-o|--key) (\S+)", command)):
        written = list(Path().glob(f"{name.stem}-*{name.suffix}")) if "--per-player" in command else [name]
        assert written and all(path.stat().st_size for path in written)


def run_block(body):
    steps = re.findall(
        r"^\$ (?!echo \$\?)(.*)\n((?:(?!\$ ).*\n)*)(?:\$ echo \$\?\n(\d+))?", body.replace("\\\n", ""), re.M
    )
    for command, expected, status in steps:
        run_example(command, expected, int(status or 0))
    return len(steps)


def run_page(page, with_python_chess=False):
    """Runs the examples that need python-chess, or all others, and returns how many there were."""
    examples = 0
    for kind, name, body in re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE):
        if name:
            Path(name).write_text(body)
        needs_it = any("import chess" in Path(script).read_text() for script in re.findall(r"python3 (\S+)", body))
        examples += run_block(body) if kind == "console" and needs_it == with_python_chess else 0
    return examples


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_the_examples_of_a_page(page):
    assert run_page(page) > 0


@pytest.mark.parametrize("page", ALL_DOCS, ids=lambda page: str(page.relative_to(ROOT)))
def test_the_links_of_a_page_lead_somewhere(page):
    for name, anchor in re.findall(r'(?:\]\(|src=")([^)#"]*)#?([^)"]*)', page.read_text()):
        target = page.parent / name if name else page
        assert target.exists(), name
        headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], (
            anchor
        )


def test_the_readme_links_every_page():
    assert [name for name in MANUAL if f"(book/manual/{name}.md)" not in (ROOT / "README.md").read_text()] == []


def test_every_cause_and_mark_is_documented():
    source = "".join(
        (ROOT / "protocol" / name).read_text() for name in ("frontends/json_frontend.cpp", "boards/figure.hpp")
    )
    names = re.findall(r"(?:cause|mark)_names\{(.*?)\}", source, re.S)
    causes, marks = (re.findall(r'"(.*?)"', each) for each in names)
    assert [name for name in causes + marks[1:] if f"`{name}`" not in MANUAL["scripting"].read_text()] == []


@pytest.mark.parametrize(
    "body",
    [
        "$ echo a; false\na\n",
        "$ echo a\na\n$ echo $?\n1\n",
        "$ echo a\n...\n",
        "$ printf 'a\\nb\\n'\na...\n",
        "$ printf 'ERROR\\nb\\n'\n...\nb\n",
        "$ touch a; true -o a\n",
    ],
)
def test_an_example_that_is_wrong_fails(body):
    with pytest.raises(AssertionError):
        run_block(body)


def test_the_picture_is_what_the_tool_draws():
    drawn = tool("draw", "-", "--overlay", "kingmoves", stdin="4r1k1/8/8/8/8/8/3n4/4K2R w K - 0 1")
    assert drawn.stdout == (ROOT / "book/manual/example.svg").read_text()


def test_every_engine_command_has_a_working_example_and_is_documented():
    manual = MANUAL["commands"].read_text() + MANUAL["positions"].read_text() + MANUAL["finding"].read_text()
    man_page = (ROOT / "tools/packaging/korol.6").read_text().split()
    for name in command_names():
        usage, *_, example, _ = (line.removeprefix("info string | ") for line in transcript(f"help {name}\n"))
        missing = [word for word in (f"`{name}", *re.findall(r"[a-z]+", usage)) if word not in manual]
        assert not missing, f"book/manual/commands.md lacks something of {name}"
        # Over a pipe, a word that GUIs look for stands in quotes.
        lines = results(PREPARATIONS.get(name, "") + example.removeprefix("Example: ").replace('"score"', "score"))
        assert any(line.startswith("ERROR") for line in lines) == (name in ("console", "web")), lines
    assert [name for name in command_names() if name not in man_page] == OF_UCI
    for option in re.findall(r"option name (.+) type", "\n".join(transcript("uci\n"))):
        assert f"`{option}`" in MANUAL["guis"].read_text()


def test_every_tool_command_has_a_working_example_and_is_documented():
    manual = "".join(page.read_text() for name, page in MANUAL.items() if name != "changelog")
    Path("games.pgn").write_text("1. e4 e5 *\n")
    Path("chat.txt").write_text(MANUAL["homework"].read_text())
    for row in tool("--help").stdout.split("Commands:\n")[1].split("\n\n")[0].splitlines():
        # Shell completion reads the same rows, by the same two blanks.
        name = row.split("  ")[1]
        text = tool(name, "--help").stdout
        assert f"`{name}" in MANUAL["tool"].read_text() and name in (ROOT / "tools/packaging/korol-tool.6").read_text()
        assert [flag for flag in re.findall(r"--[a-z0-9-]+", text) if flag not in manual] == []
        declared = re.findall(r"^  (?:-\w \[ )?(--[\w-]+)", text, re.MULTILINE)
        assert len(declared) == len(set(declared)) > 1, f"an argument of {name} has the name of an option of the tool"
        example = text.split("Example:\n")[1]
        subprocess.run(example, shell=True, check=True, env={"PATH": str(BUILD / "bin")}, capture_output=True)
