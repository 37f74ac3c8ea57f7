"""What Korol tells the board's page."""

import json
import random
import re
import zlib
from pathlib import Path

import pytest

from harness import IN_CHECK, ROOT, START, closings, results, tool
from served import Served, Socket, request

FOOL = '[White "A"]\n[Black "B"]\n[WhiteElo "900"]\n[Result "0-1"]\n\n1. f3 e5 {Why not?} 2. g4 Qh4# 0-1\n'
TYPING = re.compile(r"\b([Ww]rite|[Tt]ype|Enter|ply|[Нн]апишіть|[Вв]ведіть|команда)\b")


@pytest.fixture
def tab():
    with Served() as served:
        yield Socket(served.address)


def marks(reply):
    return {each["square"]: each["kind"] for each in reply["board"]["marks"]}


def arrows(reply):
    return sorted(each["from"] + each["to"] for each in reply["board"]["arrows"])


def variations(tab):
    return [(each["ply"], each["text"]) for each in tab.scene()["game"]["variations"]]


def test_each_refused_square_of_the_king_has_a_line_from_the_piece_behind_it(tab):
    reply = tab.do(f"position fen {IN_CHECK}", "look e1")
    refused = dict.fromkeys(("e2", "f1", "g1"), "refused")
    assert marks(reply) == {"e1": "subject", "d1": "move", "f2": "move", "d2": "capture"} | refused
    assert arrows(reply) == ["d2f1", "e8e1", "e8e2"]
    assert reply["mentions"][reply["sentences"].index("f1: no, the knight on d2 attacks it.")] == ["f1", "d2"]

    reply = tab.do("position fen 4kr2/8/8/8/8/8/3PP3/4K2R w K", "look e1")
    assert arrows(reply) == ["f8f1", "f8f2"] and marks(reply)["g1"] == "refused"
    assert "d2, e2: no, its own pieces stand there, which it defends." in reply["sentences"]


def test_a_look_at_a_piece_or_at_an_empty_square(tab):
    reply = tab.do("position fen 4k3/8/8/3p4/1b6/2N5/PP6/4K3 w", "look c3")
    assert reply["sentences"] == [
        "White's knight on c3.",
        "Cannot move.",
        "Attacks the pawn on d5.",
        "Covers a4 b1 b5 d1 e2 e4.",
        "Defends a2.",
        "Is pinned by the bishop on b4.",
        "Black attacks c3 with the bishop on b4.",
        "White defends c3 with the pawn on b2.",
        "A knight leaps two squares one way and one square to the side.",
    ]
    assert arrows(reply) == ["b4e1"]
    assert arrows(tab.do("look e4")) == ["c3e4", "d5e4"]
    assert marks(tab.do("clear", "put Ka1", "look a1 outcome"))["b2"] == "attacked"


def test_outcomes_are_marked_only_where_they_are_known(tab):
    reply = tab.do("position fen 8/3k4/8/8/3KP3/8/8/8 w", "look d4 outcome")
    assert (marks(reply)["d5"], marks(reply)["e5"]) == ("wins", "draws")
    assert tab.do(f"position fen {IN_CHECK}", "look e1 outcome")["sentences"] == tab.do("look e1")["sentences"]


def test_the_scene_has_all_that_the_page_would_need_a_rule_for(tab):
    tab.do("position fen 1n2k3/P7/8/8/8/8/8/R3K2R w K")
    scene = tab.scene()
    assert [move["word"] for move in scene["moves"] if move["to"] == ["a8"]] == ["a7a8q", "a7a8r", "a7a8b", "a7a8n"]
    assert {"word": "e1g1", "from": "e1", "to": ["g1", "h1"], "lands": "g1"} in scene["moves"]
    assert [(right["isHeld"], right["changed"]) for right in scene["rights"]] == [(False, "KQ"), (True, "-")]
    white = scene["armies"]["white"]
    assert (white["points"], white["lead"], white["controls"]["d1"]) == (11, 8, 2)
    assert white["surplus"] == ["white-rook", "white-rook", "white-pawn"]
    tab.do("clear")
    assert tab.scene()["moves"] == [] and "game" not in tab.scene()


def test_each_screen_keeps_its_own_position_and_past(tab):
    tab.do(f"position fen {IN_CHECK}", "flip", "screen play", "play white", "move e4", "screen learn", "learn")
    question = tab.scene()["question"]
    tab.do("screen play")
    assert (tab.scene()["game"]["ply"], tab.scene()["sparring"]["takeBack"]) == (2, 0)
    tab.do("ply 1")
    assert tab.scene()["moves"] == [], "it is Korol's turn"
    tab.do("screen position")
    assert (tab.scene()["fen"], tab.scene()["view"]) == (IN_CHECK, "black")
    assert tab.do("undo")["result"]["fen"] == START and not tab.ask("undo")["ok"]
    tab.do("screen learn")
    assert tab.scene()["question"] == question


def test_a_game_that_is_carried_to_the_review_is_reviewed_once(tab):
    tab.do("position fen 4k3/6pp/3p2r1/8/8/8/PP6/K3Q3 b", "move Kd7", "screen play carry", "play white")
    tab.do("move Qe7+", "resign")
    assert len(json.loads(Path("profile.json").read_text())["unreviewed"]) == 1
    tab.do("screen review carry", "review white", "ply 0")
    reply = tab.do("scene")
    assert reply["sentences"][0] == "2. Qe7+?? Blunder" and reply["result"]["game"]["black"] == "Korol (400)"
    tab.do("screen learn")
    assert (tab.scene()["course"]["due"], tab.scene()["course"]["hasUnreviewed"]) == (1, False)


def test_a_mistake_hides_no_comment(tab):
    tab.open("fool.pgn", FOOL.replace("g4", "g4 {Oh}"))
    assert tab.do("pick", "review", "ply 2", "scene")["sentences"][-1] == 'Comment on 1... e5: "Why not?"'
    assert tab.do("ply 3", "scene")["sentences"][-1] == 'Comment on 2. g4: "Oh"'


def test_no_more_is_claimed_than_is_known(tab):
    assert tab.do("advise")["sentences"][0].startswith("Korol would play ")
    tab.open("lost.pgn", '[FEN "4kb1r/p2B1ppp/4qn2/4p1B1/4P3/1Q6/PPP2PPP/2KR4 b k - 0 15"]\n\n15... Nxd7 *')
    assert "Black's chances stayed at about 0%." in tab.do("pick", "review", "scene")["sentences"]


def test_stop_makes_korol_move_at_once_but_not_for_a_script(tab):
    tab.do("screen play", "play white elo 2850")
    # No repertoire answers this move, so Korol has to think.
    tab.send("move a3")
    reply = tab.ask("stop")
    assert reply["result"]["reply"] and reply["notes"] == ["It was stopped before it had finished."]
    scripted = closings("play white elo 2850\nmove a3\nisready\nquit")
    assert scripted[1]["result"]["reply"] and not scripted[1].get("notes")


def test_a_side_line_and_a_retry_both_lead_back_to_the_game(tab):
    tab.open("fool.pgn", FOOL)
    tab.do("pick", "review", "ply 1", "move d5", "move e4")
    assert tab.scene()["game"]["fork"] == 1 and "review" not in tab.scene()
    saved = tab.do("export pgn")["result"]["text"]
    assert "1. f3 e5 {Why not?} ( 1... d5 2. e4 ) 2. g4 Qh4# 0-1" in saved and '[Result "0-1"]' in saved
    tab.do("mainline")
    assert tab.scene()["game"]["variations"] == [{"ply": 1, "text": "Variation: 1... d5 2. e4"}]
    assert tab.do("export pgn")["result"]["text"] == saved
    assert (tab.scene()["game"]["ply"], tab.scene()["game"]["white"]) == (1, "A (900)")
    assert [mistake["ply"] for mistake in tab.scene()["review"]["mistakes"]] == [0, 2]
    assert tab.do("retry ply 0")["result"]["fen"] == START and tab.scene()["question"]["left"] == 1
    assert tab.do("scene")["board"]["arrows"] == [], "the better move is not given away"
    assert tab.ask("retry ply 1")["error"]["cause"] == "not-found"
    tab.do("mainline")
    assert "question" not in tab.scene()


@pytest.mark.parametrize(
    ("steps", "saved"),
    [
        (["move Nf3"], "e5 ( 1... c5 {Sharp} 2. c3 ) ( 1... e5 2. Nf3 )"),
        (
            ["ply 1", "move d5", "move d4", "ply 2", "move d3"],
            "e5 ( 1... c5 {Sharp} 2. c3 ) ( 1... d5 2. d4 ( 2. d3 ) )",
        ),
        (["ply 0", "move d4", "ply 0", "move e4"], "( 1. d4 ) 1... e5 ( 1... c5 {Sharp} 2. c3 )"),
        (["ply 1", "move c5"], "e5 ( 1... c5 {Sharp} 2. c3 )"),
        (["variation 1", "ply end", "move d5"], "e5 ( 1... c5 {Sharp} 2. c3 d5 )"),
        (["variation 1", "move Nf3"], "e5 ( 1... c5 {Sharp} 2. c3 ( 2. Nf3 ) )"),
        (["ply 1", "move e6", "variation 1"], "e5 ( 1... c5 {Sharp} 2. c3 ) ( 1... e6 )"),
    ],
)
def test_a_side_line_neither_changes_a_finished_game_nor_repeats_a_variation(tab, steps, saved):
    tab.open("game.pgn", "1. e4 e5 (1... c5 {Sharp} 2. c3) 1-0")
    assert f"1. e4 {saved} 1-0" in tab.do("pick", *steps, "export pgn")["result"]["text"]


def test_moves_that_were_only_tried_are_not_lost_to_another_try_or_to_another_screen(tab):
    def saved():
        return tab.do("export pgn")["result"]["text"].splitlines()[-2]

    tab.do("move e4", "move e5", "ply 1", "move c5")
    assert saved() == "1. e4 e5 ( 1... c5 ) *"
    tab.do("mainline", "screen review carry", "move e6", "screen position", "screen review carry")
    assert saved() == "1. e4 e5 ( 1... c5 ) ( 1... e6 ) *"


@pytest.mark.parametrize("seed", range(8))
def test_no_walk_through_a_game_loses_a_line(tab, seed):
    rng, tried = random.Random(seed), set()
    tab.open("game.pgn", f"1. a3 a6 (1... b6 2. b3) 2. b3 {rng.choice(['*', '1-0'])}")
    tab.do("pick", f"screen {rng.choice(['position', 'review'])} carry")
    for _ in range(60):
        scene = tab.scene()
        game = scene["game"]
        tried.add(tuple(move["word"] for move in game["moves"]))
        steps = [f"move {move['word']}" for move in scene["moves"][:3]] + [f"ply {rng.randint(0, game['ply'])}"] * 2
        steps += [f"variation {len(game['variations'])}"] * bool(game["variations"]) + ["mainline"] * ("fork" in game)
        tab.do(rng.choice(steps))
    saved = tab.do("export pgn")["result"]["text"]
    for line in tried:
        tab.do("ply 0", *(f"move {word}" for word in line))
        assert tab.do("export pgn")["result"]["text"] == saved, "it has that line already"


def test_a_variation_is_followed_with_its_comments_and_its_own_variations(tab):
    tab.open("game.pgn", "1. e4 e5 {Open} (1... c5 {Sharp} (1... e6) 2. Nf3 (2. c3 {Quiet}) d6) 2. Nf3 *")
    tab.do("pick")
    assert variations(tab) == [(1, "Variation: 1... c5 2. Nf3 d6"), (1, "Variation: 1... e6")]
    assert tab.ask("variation 3")["error"]["cause"] == "not-found"
    reply = tab.do("variation 1", "scene")
    game = reply["result"]["game"]
    assert [move["text"] for move in game["moves"]] == ["e4", "c5", "Nf3", "d6"]
    assert (game["ply"], game["fork"]) == (2, 1) and "Sharp" in reply["sentences"][1]
    assert variations(tab) == [(1, "Variation: 1... e6"), (2, "Variation: 2. c3")]
    assert "Quiet" in tab.do("variation 2", "scene")["sentences"][1]
    assert variations(tab) == [(2, "Variation: 2. Nf3 d6"), (1, "Variation: 1... e6")]
    assert tab.do("mainline")["notes"] == [], "nothing has been added"
    assert "Open" in tab.do("ply 2", "scene")["sentences"][1]


@pytest.mark.parametrize("form", ["kpos", "fen", "epd", "pgn", "csv", "jsonl"])
def test_what_is_saved_opens_again(tab, form):
    text = tab.do(f"position fen {IN_CHECK}", f'export {form} title Конь "<b>"')["result"]["text"]
    assert tool("convert", "-", "--from", form, "--to", "fen", stdin=text).lines == [IN_CHECK]
    tab.do("reset")
    tab.open(f"a name.{form}", text)
    tab.do("pick")
    assert tab.scene()["fen"] == IN_CHECK
    assert form == "fen" or tab.do("records")["result"]["titles"] == ['1. Конь "<b>"']


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("e4 e5", "e2e4 e7e5"),
        (f"{IN_CHECK}\r\n1. Kxd2 Rd8+", "e1d2 e8d8"),
        ("1... c5 2. Nf3", "d2d4 c7c5 g1f3"),
        (f"{IN_CHECK}\n1. Kf1", "the knight on d2 attacks it"),
        ("4k3/8 w", "rank"),
        ("e4 e5 Nf4", "Nf4"),
        (" ", "no position"),
    ],
)
def test_what_is_pasted(tab, text, outcome):
    tab.do("move d4", f"upload 0 {text.encode().hex()}")
    reply = tab.ask("paste")
    moves = " ".join(tab.do("game")["result"]["moves"])
    assert moves == outcome if reply["ok"] else outcome in reply["error"]["message"] and moves == "d2d4"


def test_a_game_is_saved_with_its_comments(tab):
    tab.open("fool.pgn", FOOL.encode("utf-16"))
    assert "1. f3 e5 {Why not?}" in tab.do("pick", "export pgn")["result"]["text"]


def test_a_bad_file_costs_only_itself(tab):
    reply = tab.open("games.pgn", f'[Event "x"]\n\n1. e5 *\n\n{FOOL}'.encode() + b'\n[White "M\xfcller"]\n\n1. d4 *')
    assert '"e5" is illegal' in reply["notes"][0]
    titles = tab.do("records")["result"]["titles"]
    assert titles[:2] == ["1. (cannot be read)", "2. A - B, 0-1"] and "ller" in titles[2]
    tab.do("pick 3")
    assert "ller" in tab.scene()["game"]["white"]
    tab.do("pick")
    scene = tab.scene()
    for contents, cause in ((b"", "no position"), (b"\x1f\x8b\x08" + bytes(20), "unpack it"), (bytes(99), "not text")):
        assert cause in tab.open("bad.pgn", contents)["error"]["message"]
    assert not any(tab.ask(command)["ok"] for command in ("upload 0 xyz", "upload 5 00", "pick 4", "export doc"))
    assert tab.scene() == scene and scene["file"]["picked"] == 2


def test_files_have_limits(tab):
    assert "first 5000" in tab.open("many.fen", f"{START}\n" * 5001)["notes"][0]
    part = "20" * 2**18
    for at in range(0, 32 << 20, 2**18):
        tab.do(f"upload {at} {part}")
    assert tab.ask(f"upload {32 << 20} 20")["error"]["cause"] == "too-large"


def test_long_work_tells_its_progress_and_can_be_stopped(tab):
    tab.do("position startpos moves " + "g1f3 g8f6 f3g1 f6g8 " * 400)
    tab.send("review")
    assert tab.receive()["sentence"].startswith("Reviewing the game")
    assert tab.ask("stop")["error"]["cause"] == "stopped"


@pytest.mark.parametrize("language", ["en", "uk"])
def test_nobody_is_told_to_write_a_command(language):
    lesson = ["hint", "hint", "hint", "answer none", "answer a1a2", "next"]
    commands = [
        *("screen learn", "repeat", "learn lucena", "answer no"),
        *(line for topic in (1, 7, 8, 9, 10, 13, 16, 21) for line in (f"learn {topic}", *lesson)),
        *("quiz king-steps", *lesson, "repeat", *lesson * 3),
        *("screen position", "position fen 4k3/8/8/8/8/8/8/R3K2R w -", "look e1", "move e1g1", "put Kd1"),
        *(f"position fen {IN_CHECK}", "outcome", "summary", "validate", "position fen 8/3k4/8/8/3KP3/8/8/8 w"),
        *("screen play carry", "hint", "ply 0", "look d4 outcome"),
    ]
    game = ["move d4e5", "hint", "ply 1", "ply 2", "resign", "move a1a2", "screen review carry", "retry", *lesson * 2]
    with Served(language=language) as served:
        tab = Socket(served.address)
        replies = [tab.ask(line) for command in commands for line in (command, "scene")]
        tab.do("play white")
        replies += [tab.ask(line) for command in game for line in (command, "scene")]
    # Of these the page shows only the scene, and it offers only answers of the right form.
    unseen = ("learn", "next", "quiz", "repeat", "retry", "ply", "move", "put", "position", "resign")
    said = [text for each in replies if each["command"] not in unseen for text in each.get("sentences", [])]
    said += [note for each in replies for note in each["notes"]]
    said += [
        each["error"]["message"] for each in replies if not each["ok"] and each["command"] not in ("answer", "hint")
    ]
    assert len(set(said)) > 80 and [text for text in set(said) if TYPING.search(text)] == []


def test_the_page_has_just_the_words_that_its_script_uses():
    with Served() as served:
        page = request(served.address)[2].read().decode()
    given = json.loads(re.search(r'<script id="given".*?>(.*?)</script>', page)[1])
    source = "".join(path.read_text() for path in (ROOT / "protocol/frontends/web").iterdir())
    words = {key for key in given["words"]["en"] if "-" not in key}
    assert set(re.findall(r'(?:\bsay\(|data-say=|data-label=)"(\w+)"', source)) <= words
    assert words - set(re.findall(r'"(\w+)"', source)) == set()


def test_only_json_lines_have_the_commands_of_the_page():
    assert closings("scene")[0]["ok"] and 'no command "open"' in results("open games.pgn")[0]


def some_answer(scene):
    """What a pupil might try: any one move, or a square."""
    question = scene["question"]
    if question["form"] == "moves":
        return scene["moves"][0]["word"] + " again" * (not question["wantsAll"])
    return question["words"][0]["word"] if question["form"] == "words" else "d4"


def test_a_bookmark_sets_every_exercise_again_and_counts_nothing_twice(tab):
    tab.do("screen learn")
    topics = [topic["name"] for topic in tab.scene()["course"]["topics"] if not topic["hasFiveMen"]]
    fingerprint = tab.do("compose fork,rook-mate seed 5 count 3")["result"]["fingerprint"]
    lesson = f"resume fork,rook-mate seed 5 count 3 fingerprint {fingerprint}"
    for start in [*(f"learn {topic}" for topic in topics), "quiz", lesson]:
        for step in (start, "hint", "answer", "next", "hint", "hint", "hint", "answer"):
            tab.do(f"answer {some_answer(tab.scene())}" if step == "answer" else step)
            before, profile = tab.do("scene"), Path("profile.json").read_text()
            tab.do("reset", before["result"]["question"]["bookmark"])
            assert tab.do("scene") | {"id": 0} == before | {"id": 0}, (start, step)
            assert Path("profile.json").read_text() == profile


def test_a_bookmark_of_another_version_gets_a_fresh_exercise(tab):
    tab.do("screen learn", "resume king-steps seed 1 fingerprint 1 after answer none")
    assert not tab.scene()["question"]["isAnswered"]


@pytest.mark.parametrize("meanwhile", [["learn castling"], ["answer none"]])
def test_a_bookmark_does_not_take_the_course_back(tab, meanwhile):
    tab.do("screen learn", "learn")
    bookmark = tab.scene()["question"]["bookmark"]
    tab.do(*meanwhile)
    profile = Path("profile.json").read_text()
    assert not tab.ask(bookmark)["ok"] and Path("profile.json").read_text() == profile


def test_progress_that_cannot_be_kept_says_so_when_it_is_opened():
    Path("profile.json").write_text('{"korol_profile": 2}')
    with Served() as served:
        reply = Socket(served.address).do(
            f"upload 0 {(ROOT / 'tests/fixtures/profile-1.json').read_bytes().hex()}", "openprogress"
        )
    assert "only until Korol stops" in reply["notes"][0] and Path("profile.json").read_text() == '{"korol_profile": 2}'


def test_a_lesson_keeps_the_fingerfingerprint_its_form(tab):
    rows = tool("lesson", "--topic", "attacks,castling", "--count", 3, "--seed", 9, "--to", "jsonl").lines
    lines = "".join("{fen} {question}\n".format(**json.loads(row)) for row in rows)
    assert tab.do("compose attacks,castling seed 9 count 3")["result"] == {"fingerprint": zlib.crc32(lines.encode())}


@pytest.mark.parametrize(
    ("words", "cause"),
    [("lucena count 1", "five pieces"), ("fork,pin count 1", "for each topic"), ("fork count 31", "30 at most")],
)
def test_a_lesson_that_no_link_can_hold_is_refused(tab, words, cause):
    assert cause in tab.ask(f"compose {words}")["error"]["message"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_progress_is_restored_whole_as_an_editor_has_saved_it(tab, encoding):
    text = (ROOT / "tests/fixtures/profile-1.json").read_text()
    tab.do("screen play", "play black", "screen learn", "learn", "answer none")
    tab.do("upload 0 " + text.replace("\n", "\r\n").encode(encoding).hex(), "openprogress")
    assert "question" not in tab.scene()
    tab.do("screen play")
    assert len(tab.scene()["game"]["moves"]) == len(json.loads(text)["game"]["moves"].split())
    assert (
        json.loads(tab.do("saveprogress")["result"]["text"])
        == json.loads(Path("profile.json").read_text())
        == json.loads(text)
    )


@pytest.mark.parametrize(
    ("text", "cause"), [("", "damaged"), (FOOL, "damaged"), ('{"korol_profile": 2}', "later version")]
)
def test_a_file_that_is_no_progress_changes_nothing(tab, text, cause):
    tab.do("screen learn", "learn", "answer none", f"upload 0 {text.encode().hex()}")
    profile = Path("profile.json").read_text()
    assert cause in tab.ask("openprogress")["error"]["message"] and Path("profile.json").read_text() == profile
