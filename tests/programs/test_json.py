"""korol --json: one closing object for every command, which agrees with the plain answer."""

import json
from pathlib import Path

import pytest

from harness import IN_CHECK, MATE_IN_ONE, closings, command_names, json_lines, transcript

PAWN = "position fen 8/3k4/8/8/3KP3/8/8/8 w"
CHECK = f"position fen {IN_CHECK}"
QUIZ = "quiz attacked-squares from check.fen"
FORK = "quiz from fork.csv"
SIDES = ("white", "black")


def listed(words):
    return " ".join(words) or "none"


def outcome(result, separator):
    return result["outcome"] + ("" if result["mate"] is None else f"{separator}{result['mate']}")


def moves(result):
    return listed([f"{each['move']}={outcome(each, ':')}" for each in result.get("outcomes", [])] or result["moves"])


def attacks(result):
    if "from" in result:
        return f"from {result['from']} {listed(result['attacks'])}"
    sides = [f"{side} {listed(result[side])}" for side in SIDES if side in result]
    return " ".join([f"to {result['to']}", *sides] if "to" in result else sides)


def summary(result):
    armies = ("{} {material} points {points} controls {controls}".format(side, **result[side]) for side in SIDES)
    return f"turn {result['turn']} status {result['status']} {' '.join(armies)}"


def proof(result):
    return f" proof {listed(result['proof'])}" if "proof" in result else ""


def verdict(result):
    return result["verdict"] + (f" {result['code']} {listed(result['squares'])}" if "code" in result else proof(result))


def marking(result):
    if result.get("more"):
        return f"more {result['reply']}"
    return "right" if result["right"] else f"wrong missed {listed(result['missed'])} extra {listed(result['extra'])}"


def position(result):
    return f"fen {result['fen']}"


def question(result):
    return "topic {topic} ask {ask} fen {fen}".format(**result)


# For each command: how its plain result follows from its JSON, and scripts that end in it.
COMMANDS = {
    "kingmoves": (moves, [f"{CHECK}\nkingmoves", f"{PAWN}\nkingmoves outcome", "kingmoves black"]),
    "moves": (moves, ["moves", "moves g1", f"{PAWN}\nmoves outcome"]),
    "attacks": (attacks, ["attacks", "attacks black", "attacks from g1", "attacks to f3"]),
    "evasions": (
        lambda result: " ".join(f"{kind} {listed(result[kind])}" for kind in ("flee", "capture", "block")),
        [f"{CHECK}\nevasions"],
    ),
    "outcome": (lambda result: outcome(result, " "), ["outcome", f"{PAWN}\noutcome"]),
    "solve": (lambda result: outcome(result, " "), [f"{PAWN}\nsolve"]),
    "threats": (
        lambda result: f"mate {listed(result['mate'])} material {listed(result['material'])}",
        ["threats", f"position fen {MATE_IN_ONE.replace(' w ', ' b ')}\nthreats"],
    ),
    "motifs": (
        lambda result: listed(sorted({each["motif"] for each in result["motifs"]})),
        ["motifs e4 e5", f"position fen {MATE_IN_ONE}\nmotifs"],
    ),
    "review": (
        lambda result: "inaccuracies {inaccuracies} mistakes {mistakes} blunders {blunders}".format(**result),
        [f"{PAWN} moves e5\nreview"],
    ),
    "retry": (question, [f"{PAWN} moves e5\nretry"]),
    "summary": (summary, [f"{CHECK}\nsummary"]),
    "eval": (lambda result: f"cp {result['cp']}", [f"{CHECK}\neval"]),
    "validate": (verdict, ["move e4\nvalidate proof", "remove e1\nvalidate"]),
    "fen": (lambda result: result["fen"], ["fen"]),
    "random": (
        lambda result: f"seed {result['seed']} fen {result['fen']}{proof(result)}",
        ["random seed 7", "random seed 7 men 4 proof"],
    ),
    "game": (lambda result: f"fen {result['fen']} moves {listed(result['moves'])}", ["game", "move e4\ngame"]),
    "resign": (lambda result: result["result"], ["play\nresign"]),
    "topics": (lambda result: listed(result["topics"]), ["topics"]),
    "quiz": (question, ["quiz castling seed 3", QUIZ]),
    "next": (
        lambda result: (question if "ask" in result else position)(result),
        ["quiz seed 3\nnext", "load two.fen\nnext"],
    ),
    "answer": (marking, [f"{QUIZ}\nanswer d1 d2 f2", f"{QUIZ}\nanswer d1 f1", f"{FORK}\nanswer Nxc7+"]),
    "repeat": (question, [f"{QUIZ}\nanswer d1\nrepeat"]),
    "progress": (
        lambda result: f"passed {result['passed']} of {len(result['topics'])} due {result['due']}",
        [f"{QUIZ}\nanswer d1\nprogress"],
    ),
    "score": (lambda result: "{right} of {asked}".format(**result), [f"{QUIZ}\nanswer d1\nscore"]),
    "hint": (lambda result: "ok", [f"{QUIZ}\nhint", f"position fen {MATE_IN_ONE}\nplay\nhint"]),
    **{
        script.split("\n")[-1].split()[0]: (position, [script])
        for script in (
            *("board", "flip", "mirror", "reset", "clear", "put Qd1 ke5", "remove e2 d2", "drag e2 e5", "turn black"),
            *("castling K", "move Nf3", "move e4\nundo", "move e4\nply 0", "play white", "save new.kpos"),
            *("load two.fen 2", "load two.fen 2\nprevious"),
        )
    },
}
UCI_WORDS = "position go stop wait setoption bench help legend about quit uci console isready ucinewgame ponderhit"


def plain(script):
    """The notes, the other lines and the result of the script's last command."""
    Path("new.kpos").unlink(missing_ok=True)
    *before, last = script.split("\n")
    lines = [line.removeprefix("info string ") for line in transcript("\n".join([*before, "about", last]))]
    *shown, result = lines[lines.index("about ok") + 1 :]
    return [[line[len(mark) :] for line in shown if line.startswith(mark)] for mark in ("note ", "| ")] + [result]


def closing(script):
    Path("new.kpos").unlink(missing_ok=True)
    return closings(script)[-1]


@pytest.fixture(autouse=True)
def files():
    Path("check.fen").write_text("4r1k1/8/8/8/8/8/3n4/4K3 w\n")
    Path("fork.csv").write_text("FEN,solution\nr3k3/ppp2ppp/8/3N4/8/8/PPP2PPP/4K3 w,Nxc7+ Kd7 Nxa8\n")
    Path("two.fen").write_text(f"{IN_CHECK}\n{MATE_IN_ONE}\n")


def test_no_command_is_left_out():
    assert {*COMMANDS, "learn", "web", *UCI_WORDS.split()} == set(command_names())


@pytest.mark.parametrize("name, script", [(name, script) for name in COMMANDS for script in COMMANDS[name][1]])
def test_the_json_and_the_plain_answer_agree(name, script):
    answer = closing(script)
    notes, _, result = plain(script)
    assert (answer["command"], answer["ok"]) == (name, True)
    assert f"{name} {COMMANDS[name][0](answer['result'])}" == result
    assert len(answer["notes"]) == len(notes) and "board" not in answer
    assert json.loads(plain(f"{script} json")[-1].removeprefix(name)) == answer["result"]

    explained = closing(f"{script} explain")
    _, shown, _ = plain(f"{script} explain")
    assert explained["result"] == answer["result"] and explained["sentences"]
    # Over UCI, a board has nine lines, and the counts of attackers a heading too.
    board = 9 * ("board" in explained) + ("attackers" in "".join(shown[:1]))
    # A word that GUIs look for stands in quotes.
    assert [line.replace('"', "").split() for line in shown[board:]] == [
        sentence.replace('"', "").split() for sentence in explained["sentences"]
    ]


def test_learn_agrees_although_its_position_is_a_fresh_one():
    asked, fen = closings("learn castling\nfen")
    assert asked["result"] == {"topic": "castling", "ask": "castling", "fen": fen["result"]["fen"]}
    assert plain("learn castling")[-1].startswith("learn topic castling ask castling fen ")


def test_the_words_of_the_protocol_agree():
    script = f"uci\nposition fen {MATE_IN_ONE}\ngo depth 3\ngo perft 2\nbench\nwait\nhelp go\nlegend\nabout\n"
    lines = transcript(script)
    uci, set_up, go, perft, bench, _, *texts = (each["result"] | each for each in closings(script))
    assert f"id name {uci['name']} {uci['version']}" in lines and set_up["fen"] == MATE_IN_ONE
    assert uci["options"] == [line[12:].split(" type ")[0] for line in lines if line.startswith("option name ")]
    assert f"bestmove {go['bestmove']}" in lines and go["ponder"] is None
    assert [f"{move}: {count}" for move, count in perft["moves"].items()] == [
        line for line in lines if line[4:5] == ":"
    ]
    assert f"Nodes searched: {perft['nodes']}" in lines and any(
        line.startswith(f"{bench['nodes']} nodes") for line in lines
    )
    assert sum(len(text["sentences"]) for text in texts) == sum(line.startswith("info string | ") for line in lines)


def test_every_line_is_closed_whatever_it_says():
    script = "\n\n  \nstop\nponderhit\ndebug on\nxboard\nisready\nucinewgame\nsetoption name Hash value 1\nconsole\n"
    script += "go infinite\nwait\nfen\nstop\ngo perft 40\nstop\nbench\nstop\ngo ponder depth 1\nponderhit\nuci\nquit\n"
    answers = closings(script)
    assert [each["command"] for each in answers] == [line.split()[0] for line in script.split("\n") if line.strip()]
    assert [each["command"] for each in answers if not each["ok"]] == ["console", "wait"]
    assert json_lines("go infinite\nquit")[-1]["command"] == "quit"
    assert [each["ok"] for each in closings(b"\xff\x1b[2J\nput \xc0\n" + b"x" * 2**21 + b"\nfen")] == [False] * 3 + [
        True
    ]


def test_a_search_shows_its_lines_as_events_and_its_notes_at_the_end():
    script = f"setoption name MultiPV value 2\nposition fen {MATE_IN_ONE}\ngo depth 3 searchmoves e1e8 a1a2 a1a8"
    *_, info, best = json_lines(script)
    assert (info["id"], info["event"], [line["pv"][0] for line in info["lines"]]) == (3, "info", ["e1e8", "a1a2"])
    assert info["lines"][0]["mate"] == 1 and "cp" in info["lines"][1] and len(best["notes"]) == 1
    assert closing("position fen 7k/5Q2/6K1/8/8/8/8/8 b\ngo depth 1")["result"]["bestmove"] is None


def test_a_search_closes_with_its_score_and_says_if_it_was_stopped():
    found = closing(f"position fen {MATE_IN_ONE}\ngo depth 3")["result"]
    assert (found["bestmove"], found["mate"], found["stopped"]) == ("e1e8", 1, False)
    cut_short = closings("go depth 60\nstop")[0]["result"]
    assert cut_short["stopped"] and cut_short["depth"] < 60 and "cp" in cut_short


def test_a_typo_is_no_other_command_even_after_uci():
    assert [each["ok"] for each in closings("uci\nhlep quit\nfen")] == [True, False, True]


def test_a_move_in_a_game_has_the_reply():
    _, move, game = closings("play\nmove e4\ngame")
    assert game["result"]["moves"] == ["e2e4", move["result"]["reply"]]
    assert closing(f"position fen {MATE_IN_ONE}\nplay\nmove Re8")["result"]["reply"] is None
    assert "reply" not in closing("move e4")["result"]


def test_the_board_has_its_marks():
    board = closing(f"{CHECK}\nkingmoves explain")["board"]
    kinds = {mark["square"]: mark["kind"] for mark in board["marks"]}
    assert board["fen"] == IN_CHECK
    assert kinds == dict(e1="subject", d1="move", f2="move", d2="capture", e2="refused", f1="refused", g1="refused")
    assert {"square": "f3", "kind": "attacked", "white": 3, "black": 0} in closing("attacks explain")["board"]["marks"]


def test_only_the_words_for_people_are_in_the_language():
    english, ukrainian = (closings(f"{CHECK}\nkingmoves explain\nmove Ke2", "--lang", code) for code in ("en", "uk"))
    assert [english[1][key] == ukrainian[1][key] for key in ("result", "board", "sentences")] == [True, True, False]
    assert english[2]["error"]["cause"] == ukrainian[2]["error"]["cause"] and "тура" in ukrainian[2]["error"]["message"]


@pytest.mark.parametrize(
    "cause, scripts",
    {
        "unknown-command": ["frobnicate", "e4"],
        "bad-argument": ["kingmoves x", "ply x", "go depth", "setoption name Hash value x", "random men 40"],
        "bad-position": ["position fen 8/8 w", "position"],
        "illegal-move": ["move e5", "move ?", "position startpos moves e2e5"],
        "no-position": ["position fen 8/8 w\nkingmoves", "position fen 8/8 w\ngo depth 1"],
        "unplayable": ["clear\nkingmoves"],
        "game-over": ["play\nresign\nmove e4", f"position fen {MATE_IN_ONE} moves e1e8\nmove Kh8"],
        "not-now": ["undo", "answer d1", "resign", "next", "hint"],
        "not-found": ["load two.fen 3", "ply 1", "load two.fen\nprevious"],
        "file": ["load absent.pgn", "save two.fen", "save absent/a.kpos", "quiz from absent.pgn"],
        "stopped": ["random seed 1 men 32 status stalemate"],
        "too-large": ["x" * 2**21],
    }.items(),
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_error_has_its_cause(cause, scripts):
    for script in scripts:
        answer = closings(f"{script}\nstop")[-2] if cause == "stopped" else closing(script)
        assert (answer["ok"], answer["error"]["cause"]) == (False, cause), script[:80]
        assert answer["error"]["message"] and "result" not in answer
