"""Lenia's workloads, and the yardstick for them: numpy, stepping as Lenia's author does."""

import json
import random
import time
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class FieldWorkload:
    name: str
    side: int
    patch: int
    params: dict[str, Any]
    target: int

    def levels(self) -> list[list[int]]:
        noise = random.Random(1)
        return [[noise.randrange(128) for _ in range(self.patch)] for _ in range(self.patch)]

    def file_text(self) -> str:
        def code(level: int) -> str:
            high, low = divmod(level - 1, 24)
            return (chr(ord("o") + high) if high else "") + chr(ord("A") + low) if level else "."

        rows = ("".join(map(code, row)) for row in self.levels())
        params = self.params | {"b": ",".join(map(str, self.params["b"]))}
        return json.dumps({"params": params, "cells": "$".join(rows) + "!"})

    def by_numpy(self, steps: int) -> tuple[float, float]:
        """The mass after so many steps, and the seconds of the quickest."""
        np: Any = __import__("numpy")
        radius, shells, mean, width = (self.params[name] for name in "Rbms")
        cells = np.pad(np.array(self.levels()) / 255, (0, self.side - self.patch))
        along = np.minimum(np.arange(self.side), self.side - np.arange(self.side))
        place, shell = np.modf(np.hypot(*np.meshgrid(along, along)) * len(shells) / radius)
        arch = np.maximum(place * (1 - place), 1e-12)
        heights = np.array([*shells, 0])[np.minimum(shell, len(shells)).astype(int)]
        kernel = heights * ((4 * arch) ** 4 if self.params["kn"] == 1 else np.exp(4 - 1 / arch))
        spectrum = np.fft.fft2(kernel / kernel.sum())
        times = []
        for _ in range(steps):
            start = time.perf_counter()
            square = ((np.fft.ifft2(np.fft.fft2(cells) * spectrum).real - mean) / width) ** 2
            peak = np.maximum(1 - square / 9, 0) ** 4 if self.params["gn"] == 1 else np.exp(-square / 2)
            cells = np.clip(cells + (2 * peak - 1) / self.params["T"], 0, 1)
            times.append(time.perf_counter() - start)
        return float(cells.sum()), min(times)


ONE_SHELL = {"R": 13, "T": 10, "b": [1], "m": 0.25, "s": 0.05, "kn": 1, "gn": 1}
THREE_SHELLS = {"R": 27, "T": 10, "b": [1 / 2, 1, 2 / 3], "m": 0.26, "s": 0.036, "kn": 2, "gn": 2}
WORKLOADS = (
    FieldWorkload("full-512", 512, 512, ONE_SHELL, 25),
    FieldWorkload("full-1024", 1024, 1024, THREE_SHELLS, 25),
    FieldWorkload("patch-1024", 1024, 48, ONE_SHELL | {"T": 80}, 100),
)
