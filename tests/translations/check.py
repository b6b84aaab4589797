"""Fails, naming the strings, unless each translation has all the strings of the source code, with their placeholders.

Usage: check.py FOLDER LUPDATE [ARGUMENT...]
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

Messages = dict[tuple[str, str, str], ElementTree.Element]


def read_messages(file: Path) -> Messages:
    """By context, source text and comment, which is how Qt looks them up."""
    return {
        (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): message
        for context in ElementTree.parse(file).iter("context")
        for message in context.iter("message")
    }


def source_messages(lupdate: list[str]) -> Messages:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "source.ts")
        run = subprocess.run([*lupdate, "-ts", str(file)], capture_output=True, text=True, check=False)
        # Where lupdate cannot follow the code, it misses strings or files them under the wrong context.
        complaints = [line for line in run.stderr.splitlines() if re.search(r"\.(cpp|h):\d+:", line)]
        if run.returncode != 0 or complaints:
            sys.exit(f"lupdate cannot read the code:\n{run.stderr}")
        return read_messages(file)


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?(?:\d+|n)", text))


def fault_of(source: str, message: ElementTree.Element | None) -> str | None:
    translation = None if message is None else message.find("translation")
    if translation is None:
        return "missing"
    texts = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    if translation.get("type") or not all(texts):
        return "unfinished"
    if any(placeholders(text) != placeholders(source) for text in texts):
        return "other placeholders"
    return None


def main() -> None:
    wanted = source_messages(sys.argv[2:])
    files = sorted(Path(sys.argv[1]).glob("*.ts"))
    if not wanted or not files:
        sys.exit("There are no strings or no translations to check.")
    faults = []
    for file in files:
        present = read_messages(file)
        for key, message in wanted.items():
            context, source, _ = key
            is_needed = message.get("numerus") == "yes" or not file.stem.endswith("_en")
            if is_needed and (fault := fault_of(source, present.get(key))):
                faults.append(f"{file.name}: {fault}: {context}: {source!r}")
    if faults:
        sys.exit("\n".join([*faults, "Run ./dev translate, then translate these in translations/."]))
    print(f"{len(wanted)} strings are complete in {len(files)} languages.")


if __name__ == "__main__":
    main()
