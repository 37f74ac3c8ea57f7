#!/usr/bin/env python3
"""Gives an old build and this one the same input, and lists where their answers differ.

It compares what the README promises to keep stable. KOROL_BUILD names the new build, and KOROL_DATA the public data.
"""

import argparse
import difflib
import fnmatch
import itertools
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from compatibility.jobs import all_jobs
from compatibility.promise import broken_promises
from compatibility.running import Job, Outcome, run
from harness import BUILD


def all_differences(old: Outcome, new: Outcome) -> list[str]:
    before, after = old.lines(), new.lines()
    first = next((at for at, pair in enumerate(itertools.zip_longest(before, after)) if pair[0] != pair[1]), None)
    if first is None:
        return []
    # A whole transcript would take difflib minutes.
    near = slice(max(first - 2, 0), first + 200)
    return list(difflib.unified_diff(before[near], after[near], "old", "new", lineterm="", n=2))


def compare(old_build: Path, exact: bool, job: Job) -> list[str]:
    old, new = run(job, old_build), run(job, BUILD)
    return all_differences(old, new) if exact else broken_promises(job, old, new)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=Path, help="the build folder of a release")
    parser.add_argument("--exact", action="store_true", help="compare every byte: wording, seeds and searches too")
    parser.add_argument("--positions", type=int, default=2000, help="how many positions (default: %(default)s)")
    parser.add_argument("--skip", type=Path, metavar="FILE", help="lists the jobs with a corrected result, as globs")
    arguments = parser.parse_args()
    if not (arguments.old / "bin/korol").exists():
        parser.error(f"{arguments.old} has no bin/korol")
    if "KOROL_DATA" not in os.environ:
        parser.error("KOROL_DATA must name the folder of public data")

    globs = arguments.skip.read_text().splitlines() if arguments.skip else []
    jobs = [
        job
        for job in all_jobs(Path(os.environ["KOROL_DATA"]).resolve(), arguments.positions)
        if (arguments.exact or job.promised) and not any(fnmatch.fnmatch(job.name, glob) for glob in globs)
    ]
    failed = 0
    with ProcessPoolExecutor() as pool:
        reports = pool.map(partial(compare, arguments.old.resolve(), arguments.exact), jobs)
        for job, differences in zip(jobs, reports, strict=True):
            if differences:
                failed += 1
                print(job.name, *(f"    {line[:300]}" for line in differences[:12]), sep="\n")
    print(f"{len(jobs) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
