"""Inputs past the limits of docs/limits.md, and how vivarium-cli takes them under a memory cap."""

import contextlib
import gzip
import itertools
import resource
import subprocess
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

MEMORY_CAP = 2 << 30
MEGABYTE = 1 << 20
HEADER = b"x = 1, y = 1\n"


def endless(opening: bytes, piece: bytes) -> Iterable[bytes]:
    return itertools.chain([opening], itertools.repeat(piece * (MEGABYTE // len(piece))))


def megabytes(count: int, opening: bytes, piece: bytes, ending: bytes = b"") -> Iterable[bytes]:
    return itertools.chain(itertools.islice(endless(opening, piece), count + 1), [ending])


def gzip_bomb() -> Iterable[bytes]:
    """10 GB in 10 MB."""
    return [gzip.compress(HEADER), gzip.compress(b"b" * MEGABYTE) * 10_000]


def deep_tree() -> Iterable[bytes]:
    return [b"[M2]\n*$\n", *(b"%d %d 0 0 0\n" % (level, level - 3) for level in range(4, 100_000))]


INPUTS: dict[str, Callable[[], Iterable[bytes]]] = {
    "gzip bomb": gzip_bomb,
    "endless zeros": lambda: endless(b"", b"\0"),
    "endless RLE": lambda: endless(HEADER, b"ob"),
    "endless comments": lambda: endless(b"", b"#C more\n"),
    "a run of billions": lambda: [HEADER, b"9000000000o!"],
    "many long runs": lambda: megabytes(100, HEADER, b"60000000o$", b"!"),
    "scattered RLE": lambda: megabytes(500, HEADER, b"o99b", b"!"),
    "giant header": lambda: megabytes(500, b"x = ", b"9", b", y = 1\no!"),
    "giant rule": lambda: megabytes(500, b"x = 1, y = 1, rule = B3/S", b"23", b"\no!"),
    "giant grid": lambda: [b"x = 1, y = 1, rule = B3/S23:T99999999999,99999999999\no!"],
    "deep tree": deep_tree,
    "many tree nodes": lambda: megabytes(300, b"[M2]\n*$\n", b"4 1 0 0 1\n"),
}


@dataclass(frozen=True)
class Answer:
    seconds: float
    exit_code: int
    message: str


def feed(cli: str, pieces: Iterable[bytes]) -> Answer:
    def cap_memory() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))

    start = time.perf_counter()
    pipe, command = subprocess.PIPE, [cli, "run", "-"]
    with subprocess.Popen(command, 0, stdin=pipe, stdout=pipe, stderr=pipe, preexec_fn=cap_memory) as process:
        assert process.stdin is not None
        with contextlib.suppress(BrokenPipeError):
            for piece in pieces:
                process.stdin.write(piece)
                if time.perf_counter() - start > 60:
                    process.kill()
        message = process.communicate()[1].decode()
    return Answer(time.perf_counter() - start, process.returncode, message.strip())
