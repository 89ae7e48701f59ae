"""The manual's pages, taken apart."""

import re
from collections import namedtuple

from loam_case import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.M | re.S)

Block = namedtuple("Block", "language text line")
# The output is None where the page does not show it.
Command = namedtuple("Command", "text output")


def blocks(page):
    text = page.read_text()
    return [
        Block(found[2], re.sub(f"(?m)^{found[1]}", "", found[3]), text[: found.start()].count("\n"))
        for found in FENCE.finditer(text)
    ]


def prose(page):
    return FENCE.sub("", page.read_text())


def commands(block):
    """In a console block, a command follows "$ ", and what it prints follows the command."""
    text = block.text.replace("\\\n", "")
    if block.language == "sh":
        return [Command(line, None) for line in text.splitlines() if line.strip()]
    if block.language == "console":
        parts = [part.partition("\n") for part in re.split(r"(?m)^\$ ", text)[1:]]
        return [Command(line, output.strip() or None) for line, _, output in parts]
    return []
