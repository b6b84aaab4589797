"""Runs each compile command of our own sources for its diagnostics alone.

Usage: check_includes.py COMPILE_COMMANDS JOBS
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


def main() -> int:
    database = Path(sys.argv[1])
    # Generated code is left out, and so are the kernels, which every build compiles alone.
    entries = [
        entry
        for entry in json.loads(database.read_text(encoding="utf-8"))
        if database.parent not in Path(entry["file"]).parents and not entry["file"].endswith("_simd.cpp")
    ]
    with ThreadPoolExecutor(int(sys.argv[2])) as pool:
        good = sum(pool.map(compiles, entries))
    print(f"{good} of {len(entries)} sources compile alone.")
    return 0 if entries and good == len(entries) else 1


if __name__ == "__main__":
    sys.exit(main())
