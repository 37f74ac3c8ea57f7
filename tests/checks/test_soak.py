"""A million mixed commands: every one is answered, and memory stays flat."""

import random
from collections import Counter

from harness import IN_CHECK, Engine

# Each with the starts of the lines that close its replies.
COMMANDS = {
    "reset": "reset", "kingmoves": "kingmoves", "kingmoves json": "kingmoves", "attacks to e4": "attacks",
    "moves": "moves", "summary": "summary", "evasions": "evasions", "eval": "eval",
    "fen": "fen", "undo": "undo", "move e4": "move", "move Kd7": "move",
    "put Qd4": "put", "remove e1": "remove", "turn black": "turn", "random quick": "random", "frobnicate": "frobnicate",
    "position fen 8/8 w": "position", "setoption name Hash value x": "setoption", "isready": "readyok",
    "game": "game", "ply start": "ply", "ply +1": "ply", "resign": "resign",
    "motifs e4": "motifs", "reset\nretry": "reset retry",
    "position fen 4k3/8/8/3n4/8/8/8/3RK3 b\nthreats": "threats",
    "mirror": "mirror", "flip": "flip", "score": "score", "topics": "topics", "answer d1": "answer",
    "position fen 4k3/8/8/8/8/8/4P3/4K3 w\noutcome": "outcome",
    f"position fen {IN_CHECK}\nkingmoves explain": "kingmoves",
}  # fmt: skip


def closing_word(line):
    words = line.removeprefix("info string ").removeprefix("ERROR ").split()
    return None if words[0] in ("|", "note", "info", "go:") else words[0].rstrip(":")


def test_soak():
    rng = random.Random(1)
    memory = []
    with Engine() as engine:
        # Solved endings are kept, and random positions would go on adding to them.
        engine.send("setoption name Hash value 1", "setoption name Solve Endings value false")
        for _ in range(20):
            sent = rng.choices(list(COMMANDS), k=49900) + ["go nodes 500", "go infinite\nstop"] * 50
            rng.shuffle(sent)
            engine.send(*sent, "wait", "about")
            answered = Counter(map(closing_word, engine.until("info string about ok")[:-1]))
            del answered[None]
            assert answered == Counter(word for command in sent for word in COMMANDS.get(command, "bestmove").split())
            memory.append(engine.memory_in_kib())
    print("KiB after each 50,000 commands:", memory)
    assert max(memory[10:]) < max(memory[:10]) + 4096
