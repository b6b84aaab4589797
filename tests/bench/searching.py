"""Times the soup search. apgluxe's rates on this machine are estimated from the speed of bgolly."""

import csv
import json
import os
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

TABLES = Path(__file__).parents[1] / "data" / "soups"
# On one core of a Zen 3, where bgolly 3.3 takes BGOLLY_SECONDS for plane-2048.
BGOLLY_SECONDS = 1.24
# Rule, symmetry, soups, apgluxe's soups a second there, and how many times that is wanted.
SEARCHES = (
    ("b3s23", "C1", 100_000, 6700, 1.25),
    ("b3s23", "D2_+1", 2000, 4100, 1.0),
    ("b3s23", "D8_1", 1000, 3700, 1.0),
    ("b36s23", "C1", 400, 6450, 1.0),
)
SPEED_UP_OF_TWO = 1.8
MOST_MEGABYTES = 300
LOOPBACK = "-H localhost:2 --mca pml ob1 --mca btl self,tcp --mca btl_tcp_if_include lo --mca oob_tcp_if_include lo"

Row = Callable[[str, str, dict[str, bool]], None]


def search(command: list[str], soups: int, **how: Any) -> Any:
    arguments = ["--seed", "k_vivariumA", "--soups", str(soups), "--json"]
    return json.loads(subprocess.run(command + arguments, stdout=subprocess.PIPE, check=True, **how).stdout)


def expected_census(kind: str, soups: int) -> dict[str, int] | None:
    path = TABLES / f"{kind}_k_vivariumA_{soups}.tsv"
    if not path.exists():
        return None
    with path.open() as table, (TABLES / "corrections.tsv").open() as corrections:
        counts = {row["apgcode"]: int(row["count"]) for row in csv.DictReader(table, delimiter="\t")}
        for row in csv.DictReader(corrections, delimiter="\t"):
            if row["kind"] == kind and int(row["soup"]) < soups:
                for code, change in (entry.split("=") for entry in row["changes"].split()):
                    counts[code] += int(change)
    return counts


def measure_speed(cli: str, bgolly_seconds: float, rounds: int, row: Row) -> None:
    for rule, symmetry, soups, their_rate, target in SEARCHES:
        command = [cli, "search", "--rule", rule, "--symmetry", symmetry, "--threads", "1"]
        hauls = [search(command, soups) for _ in range(rounds)]
        rate = soups / min(haul["seconds"] for haul in hauls)
        ratio = rate / (their_rate * BGOLLY_SECONDS / bgolly_seconds)
        counts = {found["apgcode"]: found["count"] for found in hauls[0]["objects"]}
        expected = expected_census(f"{rule}-{symmetry}", soups)
        row(
            f"{rule} {symmetry}",
            f"{soups:7} soups {rate:7.0f} a second | {ratio:4.2f}x apgluxe, scaled by bgolly, of {target}x",
            {"slow": ratio < target, "wrong census": expected not in (None, counts)},
        )


def measure_scaling(programs: Path, work: Path, rounds: int, row: Row) -> None:
    cli = [str(programs / "vivarium-cli"), "search", "--threads"]
    ways: dict[str, tuple[list[str], dict[str, Any]]] = {"one": ([*cli, "1"], {}), "two threads": ([*cli, "2"], {})}
    if (programs / "vivarium-mpi").exists():
        # Open MPI does not run as root, and nobody may not be able to reach the build folder.
        copy = str(shutil.copy(programs / "vivarium-mpi", work))
        user = {"user": "nobody", "env": os.environ | {"HOME": str(work)}} if os.geteuid() == 0 else {}
        ways["two ranks"] = (["mpirun", *LOOPBACK.split(), copy], {"cwd": work, **user})
    seconds: dict[str, list[float]] = {name: [] for name in ways}
    for _ in range(rounds):
        for name, (command, how) in ways.items():
            seconds[name].append(search(command, 100_000, **how)["seconds"])
    alone = min(seconds.pop("one"))
    for name, times in seconds.items():
        factor = alone / min(times)
        row(name, f"{factor:4.2f}x one thread, of {SPEED_UP_OF_TWO}x", {"slow": factor < SPEED_UP_OF_TWO})


def measure_memory(cli: str, row: Row) -> None:
    megabytes = []
    with subprocess.Popen([cli, "search", "--soups", "10000000"], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
            megabytes.append(pages * os.sysconf("SC_PAGE_SIZE") >> 20)
            time.sleep(1)
    tenths = [max(megabytes[: len(megabytes) * tenth // 10]) for tenth in range(1, 11)]
    peak = tenths[-1]
    faults = {"failed": process.returncode != 0, "memory": peak > MOST_MEGABYTES, "grows": peak > 1.1 * tenths[4]}
    row("MB each million", " ".join(map(str, tenths)), faults)
