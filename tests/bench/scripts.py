"""Times scripts in our window beside Golly's. Each script times itself, so neither pays for starting."""

import json
import math
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

LUA_FRAME = """local g = golly()
%s
local start = g.millisecs()
local answer = (function() %s end)()
local file = io.open("result", "w")
file:write((g.millisecs() - start) / 1000, " ", answer or g.getpop())
file:close()
os.exit(0)
"""
PYTHON_FRAME = """import golly as g, time
def work(setcell, getcell):
    total = 0
    for y in range(1000):
        for x in range(1000):
            %s
    for y in range(1000):
        for x in range(1000):
            total += %s
    return total
start = time.perf_counter()
answer = work(g.setcell, g.getcell)
open("result", "w").write(f"{time.perf_counter() - start} {answer}")
"""
CELLS = """g.new("")
for y = 0, 999 do for x = 0, 999 do g.setcell(x, y, (x + y) % 2) end end
local total = 0
for y = 0, 999 do for x = 0, 999 do total = total + g.getcell(x, y) end end
return total"""
ROUNDS = """local seed, total = 1, 0
for round = 1, 10000 do
    local cells = {}
    for i = 0, 255 do
        seed = (seed * 1103515245 + 12345) % 2147483648
        if seed >= 1 << 30 then cells[#cells + 1] = i % 16 cells[#cells + 1] = i // 16 end
    end
    g.new("") g.putcells(cells) g.run(200)
    total = total + tonumber(g.getpop()) + (g.empty() and 0 or g.hash(g.getrect()))
end
return total"""
SMALL_CALLS = """g.new("") g.putcells(g.parse("bo$2bo$3o!"))
local cells, total = g.parse("bo$2bo$3o!"), 0
for i = 1, 20000 do g.run(1) total = total + tonumber(g.getpop()) + g.getcell(i // 4 + 1, i // 4 + 2) end
for i = 1, 20000 do cells = g.evolve(cells, 1) end
return total + cells[1]"""
BLINKER = 'g.new("") g.putcells(g.parse("3o!"), 0, 1) g.select({0, 0, 3, 3})'


def timed(command: list[str], name: str, text: str) -> tuple[float, str]:
    """The seconds and the answer that the script reports, from a fresh home folder."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, name).write_text(text)
        folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), home)
        subprocess.run([*command, f"{home}/{name}"], env=os.environ | folders, capture_output=True, timeout=600, check=False)
        result = Path(home, "result")
        seconds, answer = result.read_text().split() if result.exists() else ("inf", "")
        return float(seconds), answer


def measure(window_bench: str, golly: Path, rounds: int, row: Callable[[str, str, dict[str, bool]], None]) -> None:
    def bundled(name: str) -> str:
        return f"dofile({json.dumps(str(golly / 'Scripts/Lua' / name))})"

    ours = [window_bench, "--script"]
    window = shutil.which("golly") or "/usr/games/golly"
    workloads = [
        ("setcell, getcell", "", CELLS, 1),
        ("10,000 rounds", "", ROUNDS, 2),
        ("run(1), evolve", "", SMALL_CALLS, 1),
        ("metafier", BLINKER, bundled("metafier.lua"), 1),
        ("p1100-MWSS-gun", "", bundled("p1100-MWSS-gun.lua"), 1),
    ]
    for name, setup, work, target in workloads:
        text = LUA_FRAME % (setup, work)
        pairs: list[tuple[tuple[float, str], tuple[float, str]]] = []
        # Golly takes minutes over some, and then one round settles it.
        while len(pairs) < rounds and not (pairs and pairs[0][1][0] > 60):
            pairs.append((timed(ours, "work.lua", text), timed([window], "work.lua", text)))
        we, they = min(pair[0] for pair in pairs), min(pair[1] for pair in pairs)
        ratio = they[0] / we[0]
        faults = {"failed": math.isinf(we[0] + they[0]), "wrong answer": we[1] != they[1], "slow": ratio < target}
        row(name, f"{we[0]:7.3f} s | Golly {they[0]:7.3f} s | {ratio:6.1f}x of {target}x", faults)

    scripts = [
        ("work.lua", LUA_FRAME % ("", CELLS)),
        ("work.py", PYTHON_FRAME % ("setcell(x, y, (x + y) % 2)", "getcell(x, y)")),
        ("work.py", PYTHON_FRAME % ("(x + y) % 2", "1")),
    ]
    turns = [[timed(ours, *script) for script in scripts] for _ in range(2 * rounds + 1)]
    lua, python, loop = (min(runs) for runs in zip(*turns))
    allowed = 2 * lua[0] + loop[0]
    row(
        "the same in Python",
        f"{python[0]:7.3f} s | Lua {lua[0]:.3f} s, Python's loop {loop[0]:.3f} s | at most {allowed:.3f} s",
        {"wrong answer": python[1] != lua[1], "slow": not python[0] <= allowed},
    )
