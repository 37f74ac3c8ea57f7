"""What a program written against a release relies on: result lines, JSON keys, flags, files and exit statuses."""

import itertools
import json
import re

from compatibility.running import Job, Outcome

FOR_PEOPLE = re.compile(r"(info string )?(note |\| )|Korol |id |info depth |  ")
CAUSE = re.compile(r"^(info string ERROR \S+|ERROR|bestmove(?! 0000)) .*")
# A release may add to these lists, anywhere.
OFFERS = re.compile(r"^option name .*|(?<= )--[a-z][a-z0-9-]+", re.MULTILINE)
TOPICS = re.compile(r"info string topics (.*)")
# JSON members that hold a sentence, or a game that another prover may find differently.
FREE_KEYS = {"reason", "plies", "proof"}


def result_lines(text: str) -> list[str]:
    lines = (line for line in text.split("\n") if not FOR_PEOPLE.match(line) and not line.startswith("option "))
    return [CAUSE.sub(r"\1", line).split(" proof ")[0] for line in lines]


def is_member_kept(key: str, old: object, new: object) -> bool:
    # A result that had no name for its reason may gain one.
    return key in FREE_KEYS or (key == "idea" and old is None) or is_kept(old, new)


def is_kept(old: object, new: object) -> bool:
    """Whether the new JSON says all that the old one did. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in new and is_member_kept(key, value, new[key]) for key, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(is_kept, old, new))
    return old == new


def is_line_kept(old: str, new: str) -> bool:
    if (before := TOPICS.match(old)) and (after := TOPICS.match(new)):
        return set(re.findall(r"[a-z-]+", before[1])) <= set(re.findall(r"[a-z-]+", after[1]))
    start = old.find('{"')
    if old == new or start < 0 or old[:start] != new[:start]:
        return old == new
    try:
        return is_kept(json.loads(old[start:]), json.loads(new[start:]))
    except json.JSONDecodeError:
        return False


def broken_promises(job: Job, old: Outcome, new: Outcome) -> list[str]:
    broken = [f"exit status {old.status} became {new.status}"] if old.status != new.status else []
    broken += [f"{name} is not written as it was" for name, text in old.files.items() if new.files.get(name) != text]
    if "--help" in job.arguments or "uciok" in old.stdout:
        broken += [f"{gone} is gone" for gone in set(OFFERS.findall(old.stdout)) - set(OFFERS.findall(new.stdout))]
    if "--help" in job.arguments:
        return broken
    if job.arguments[:1] == ["convert"]:
        pairs = itertools.zip_longest(old.stdout.split("\n"), new.stdout.split("\n"), fillvalue="nothing")
        return broken + [f"{before} became {after}" for before, after in pairs if before != after]
    pairs = itertools.zip_longest(result_lines(old.stdout), result_lines(new.stdout), fillvalue="nothing")
    return broken + [f"{before} became {after}" for before, after in pairs if not is_line_kept(before, after)]
