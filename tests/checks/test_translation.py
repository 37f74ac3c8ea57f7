"""Real games in every set of piece letters, and all that a learner reads in Ukrainian."""

import html
import json
import random
import re
from pathlib import Path

import chess.pgn
import pytest
from public_data import DATA

from harness import KOROL, results, tool, transcript
from terminal import Terminal

GAMES = DATA / "games/lichess.pgn"
LETTERS = {
    "uk": "Кр Ф Т С К",
    "ru": "Кр Ф Л С К",
    "de": "K D T L S",
    "fr": "R D T F C",
    "es": "R D T A C",
    "it": "R D T A C",
    "nl": "K D T L P",
    "cs": "K D V S J",
    "pl": "K H W G S",
}
TOPICS = results("topics\n")[0].split()[1:]
PLAYED_OUT = ("queen-mate", "rook-mate", "promote", "hold-the-draw", "queen-v-pawn", "lucena", "philidor")
QUESTIONS = (
    "kingmoves",
    "attacks",
    "attacks black",
    "attacks to e4",
    "moves",
    "evasions",
    "summary",
    "eval",
    "game",
    "threats",
    "validate effort 0",
)
# What a learner has to type, and names.
LATIN_ON_PURPOSE = {
    *("hint", "next", "help", "legend", "board", "quiz", "learn", "play", "reset", "undo", "flip", "moves", "save"),
    *("game", "pgn", "seed", "effort", "elo", "castling", "KQ", "kq", "Enter", "Korol", "FEN", "Syzygy", "JavaScript"),
    *("ply", "resign", "review", "retry"),
}


def rewritten(code):
    spelling = str.maketrans(dict(zip("KQRBN", LETTERS[code].split(), strict=True)))
    if code in ("ru", "de"):
        spelling[ord("x")] = ":"
    if code == "ru":
        spelling.update(str.maketrans("ace", "асе"))
    tags_and_comments = r'(\[\w+ ".*"\]|\{[^}]*\})'
    parts = re.split(tags_and_comments, GAMES.read_text())
    return "".join(part if place % 2 else part.translate(spelling) for place, part in enumerate(parts))


@pytest.fixture(scope="module")
def final_positions():
    with GAMES.open() as file:
        return [board.fen() for board in iter(lambda: chess.pgn.read_game(file, Visitor=chess.pgn.BoardBuilder), None)]


@pytest.mark.parametrize("code", LETTERS)
def test_games_are_the_same_in_any_letters(code, final_positions):
    text = rewritten(code)
    done = tool("load", "-", "--letters", code, stdin=text)
    assert (done.lines, done.stderr) == (final_positions, "")
    whole = ("convert", "-", "--select", "game")
    assert tool(*whole, "--letters", code, stdin=text).stdout == tool(*whole, stdin=GAMES.read_bytes()).stdout

    refused = tool("load", "-", "--all-messages", stdin=text, status=1)
    assert set(refused.lines) <= set(final_positions)
    advice = re.findall(r"--letters (.*)", refused.stderr)
    assert len(advice) + len(refused.lines) == len(final_positions)
    assert all(code in re.findall(r"\w+", codes) for codes in advice)


def english_words(text):
    """Latin letters in a row, but for a FEN, echoed input, a board's marks, and a move, which a rank follows."""
    text = re.sub(r'(\w+/){7}\w+ [wb] \S+ \S+|"[^" ]*"|x[A-Za-z.]x', " ", text)
    return set(re.findall(r"(?<![A-Za-z])[A-Za-z]{2,}+(?!\d)", text)) - LATIN_ON_PURPOSE


def prose_and_results(commands, language):
    lines = [line.removeprefix("info string ") for line in transcript(commands, "--lang", language)]
    prose = [line.removeprefix("note ") for line in lines if line.startswith(("| ", "note "))]
    causes = [line.split(": ", 1)[1] for line in lines if line.startswith("ERROR")]
    closing = [line.split(":")[0] if line.startswith("ERROR") else line for line in lines]
    return "\n".join(prose + causes), [line for line in closing if not line.startswith(("| ", "note "))]


def assert_translated(commands):
    prose, closing = prose_and_results(commands, "uk")
    english_prose, english_closing = prose_and_results(commands, "en")
    assert closing == english_closing
    assert not (left := english_words(prose)), " ".join(sorted(left))
    assert len(english_words(english_prose)) > 20


def test_two_thousand_positions_are_explained_without_english():
    played = tool("find", GAMES, "--sample", 800, "--seed", 1, "--to", "fen").lines
    checks = tool("find", GAMES, "--status", "check", "--sample", 400, "--seed", 1, "--to", "fen").lines
    arbitrary = tool("random", "--quick", "--count", 500, "--seed", 1).lines
    endings = tool("random", "--quick", "--count", 300, "--seed", 1, "--material", "KPvK").lines
    commands = []
    for fen in [*played, *checks, *arbitrary, *endings]:
        questions = [*QUESTIONS, "outcome", "kingmoves outcome"] if fen in endings else QUESTIONS
        commands += [f"position fen {fen}", *(f"{ask} {form}" for ask in questions for form in ("explain", "json"))]
        commands += ["move e1g1", "move Nd4", "move e7e5", "move Kf7", "ply 0 explain", "ply 9", "resign explain"]
    assert_translated("\n".join(commands) + "\n")


def test_a_whole_game_is_played_without_english():
    console = Terminal([*KOROL, "--lang", "uk"])
    console.prompt()
    screens = [console.enter(line) for line in ("legend", "play white", "e5", "e4", "undo")]
    choice = random.Random(1).choice
    while "Напишіть «розбір»" not in screens[-1]:
        screens.append(console.enter("hint"))
        moves = json.loads(re.search(r"\{.*\}", console.enter("moves json"), re.DOTALL)[0])["moves"]
        screens.append(console.enter(choice(moves)))
    screens += [console.enter(line) for line in ("review", "retry", "hint", "hint", "hint", "motifs", "next")]
    assert english_words(re.sub(r"\x1b\[[0-9;]*m|korol>", "", "".join(screens))) == set()


def strings_in(value):
    if isinstance(value, str):
        return [value]
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return [text for part in parts for text in strings_in(part)]


def visible(markup):
    """With what a screen reader is given."""
    markup = re.sub(r"<(script|style).*?</\1>", "", markup, flags=re.DOTALL)
    labels = re.findall(r'aria-label="([^"]*)"', markup)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", markup), *labels]))


def test_a_review_is_written_without_english():
    games = re.sub(r"^\[.*\n", "", "[Event ".join(GAMES.read_text().split("[Event ")[:31]), flags=re.MULTILINE)
    report = visible(tool("review", "-", "--lang", "uk", "--nodes", 3000, "--to", "html", stdin=games).stdout)
    assert report.count("груба помилка") > 30 and english_words(report) == set()


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_is_taught_without_english(topic, monkeypatch, tmp_path_factory):
    if topic in ("lucena", "philidor"):
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "rook-endings"))
        tool("solve", "KRPvKR", timeout=1200)
    wrong = ("e4 d5", "Ke2 Nf3", "mate", "kingside", "none")
    rule, _ = prose_and_results(f"learn {topic} explain\n", "uk")
    assert len(rule) > 200 and english_words(rule) == set()
    commands = []
    for seed in range(8):
        commands += [f"quiz {topic} seed {seed} explain", "hint", *(f"answer {words} explain" for words in wrong)]
    assert_translated("\n".join(commands) + "\n")


@pytest.mark.parametrize("topic", [topic for topic in TOPICS if topic not in PLAYED_OUT])
def test_a_topic_is_handed_out_without_english(topic):
    tool("lesson", "--topic", topic, "--count", 20, "--seed", 1, "-o", "lesson.csv")
    for output in (["sheet.html"], ["page.html", "--interactive"], ["study.pgn"]):
        tool("lesson", "lesson.csv", "--lang", "uk", "-o", *output)
    page = Path("page.html").read_text()
    data = json.loads(re.search(r'type="application/json"[^>]*>(.*?)</script>', page, re.DOTALL)[1])
    sentences = [visible(text) for text in strings_in(data) if " " in text or text.istitle()]
    study = re.findall(r'\{([^}]*)\}|\[(?:Event|ChapterName|StudyName) "(.*)"', Path("study.pgn").read_text())
    comments = re.sub(r"\[%.*?\]", "", " ".join(map("".join, study)), flags=re.DOTALL)
    for text in (visible(Path("sheet.html").read_text()), visible(page) + " ".join(sentences), comments):
        assert len(text) > 1000 and english_words(text) == set()
