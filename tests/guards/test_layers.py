"""The code keeps the shape that book/manual/architecture.md gives it."""

import collections
import graphlib
import re
from pathlib import PurePosixPath

from harness import ROOT

SOURCES = {
    PurePosixPath(path.relative_to(ROOT)): path.read_text()
    for top in ("engine", "protocol", "tools")
    for path in (ROOT / top).rglob("*.[ch]pp")
}
ROW = re.compile(r"^\| `((?:engine|protocol|tools)[\w/]*)` \| .* \|(.*)\|$", re.MULTILINE)
BUILDS_ON = {
    folder: re.findall(r"`(.+?)`", others)
    for folder, others in ROW.findall((ROOT / "book/manual/architecture.md").read_text())
}
PHRASES = PurePosixPath("protocol/language/phrases")
LANGUAGES = PurePosixPath("protocol/language/languages")


def layer(path):
    # Only a folder of the second level owns its subfolders, so that a new layer cannot pass for part of the top.
    return str(path.parent if str(path.parent) in BUILDS_ON else PurePosixPath(*path.parent.parts[:2]))


def below(folder):
    return {folder}.union(*map(below, BUILDS_ON[folder]))


def includes(text, bracket):
    return [PurePosixPath(name) for name in re.findall(rf'^#include {bracket}(.+)[">]', text, re.MULTILINE)]


def test_the_table_has_every_folder_and_no_cycle():
    assert (
        set(graphlib.TopologicalSorter(BUILDS_ON).static_order()) == set(BUILDS_ON) == {"engine", *map(layer, SOURCES)}
    )


def test_each_layer_is_a_target_that_links_what_it_builds_on():
    targets = re.findall(r"^korol_layer\((\w+) (.+)\)", (ROOT / "protocol/CMakeLists.txt").read_text(), re.MULTILINE)
    assert {f"protocol/{name}": others.split() for name, others in targets} == {
        folder: [other.removeprefix("protocol/") for other in others]
        for folder, others in BUILDS_ON.items()
        if folder.startswith("protocol/")
    }


def test_no_folder_is_crowded():
    assert [each for each in collections.Counter(path.parent for path in SOURCES).items() if each[1] > 32] == []


def test_a_folder_includes_only_what_it_builds_on():
    assert [
        f"{path} includes {header}"
        for path, text in SOURCES.items()
        for header in includes(text, '"')
        if layer(header) not in below(layer(path))
    ] == []


def test_the_engine_knows_nothing_of_text_or_interfaces():
    foreign = re.compile(r"fmt/|nlohmann/|boost/|.*stream$|cstdio|format|filesystem")
    assert [
        f"{path} includes {header}"
        for path, text in SOURCES.items()
        for header in includes(text, "<")
        if path.parts[0] == "engine" and foreign.match(str(header))
    ] == []


def test_commands_and_readers_leave_the_wording_to_their_callers():
    speechless = {"protocol/commands", "protocol/formats", "protocol/notation", "protocol/streams", "protocol/system"}
    assert [path for path, text in SOURCES.items() if layer(path) in speechless and "english()" in text] == []


def test_every_phrase_is_in_the_phrase_folder_and_is_used():
    declared = {path: re.findall(r"constexpr Phrase<.*> (\w+)\{", text) for path, text in SOURCES.items()}
    assert {path.parent for path, names in declared.items() if names} == {PHRASES}
    code = "".join(text for path, text in SOURCES.items() if path.parent != LANGUAGES)
    used = set(re.findall(r"(?:say::|&(?=usage_))(\w+)", code)) - {"usage_words"}
    assert {name for names in declared.values() for name in names} == used
