"""Makes each call of calls.tsv, and prints it with its result."""

import importlib

g = importlib.import_module("golly")


def spell(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(map(spell, value))
    if isinstance(value, list):
        return str(value).replace(" ", "")
    return "-" if value is None else str(value).replace("\n", "\\n")


with open("calls.tsv", encoding="utf-8") as table:
    for call in [line.split("\t")[0] for line in table]:
        try:
            result = spell(eval(call, {"g": g, "temp": g.getdir("temp")}))
        except (RuntimeError, TypeError, OverflowError):
            result = "error"
        print(call, result, sep="\t")
