"""Runs each compile command of our own sources for its diagnostics alone.

Usage: check_includes.py COMPILE_COMMANDS JOBS [COUNT]

With COUNT, only that many sources are compiled: those that git saw change last.
"""

import json
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def compiles(entry: dict[str, str]) -> bool:
    command = [*shlex.split(entry["command"]), "-fsyntax-only"]
    return subprocess.run(command, cwd=entry["directory"], check=False).returncode == 0


def last_changed_first(entries: list[dict[str, str]]) -> list[dict[str, str]]:
    """A header's change counts for its source too."""
    root = Path(__file__).resolve().parent.parent
    log = ["git", "log", "--format=", "--name-only", "--", "*.cpp", "*.h"]
    names = subprocess.run(log, cwd=root, stdout=subprocess.PIPE, text=True, check=False).stdout.split()
    ranks: dict[Path, int] = {}
    for name in names:
        ranks.setdefault((root / name).with_suffix(".cpp"), len(ranks))
    return sorted(entries, key=lambda entry: ranks.get(Path(entry["file"]).resolve(), -1))


def main() -> int:
    database = Path(sys.argv[1]).absolute()
    # Generated code is left out, and so are the kernels, which every build compiles alone.
    entries = [
        entry
        for entry in json.loads(database.read_text(encoding="utf-8"))
        if database.parent not in Path(entry["file"]).parents and not entry["file"].endswith("_simd.cpp")
    ]
    if len(sys.argv) > 3:
        entries = last_changed_first(entries)[: int(sys.argv[3])]
    with ThreadPoolExecutor(int(sys.argv[2])) as pool:
        good = sum(pool.map(compiles, entries))
    print(f"{good} of {len(entries)} sources compile alone.")
    return 0 if entries and good == len(entries) else 1


if __name__ == "__main__":
    sys.exit(main())
