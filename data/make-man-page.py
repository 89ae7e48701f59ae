"""Prints the man page: make-man-page.py TEMPLATE LOAM

What it says of commands and options is the program's own help, so the two cannot disagree.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

ENTRY = re.compile(r"^  (\S+(?: \S+)?)  +(.*)", re.M)


def ask(loam: str, *words: str) -> str:
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    return subprocess.check_output([loam, *words], env=environment, encoding="utf-8")


def escape(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-")
    text = re.sub(r"[^\x00-\x7f]", lambda match: rf"\[u{ord(match[0]):04X}]", text)
    return re.sub(r"^(?=[.'])", r"\\&", text, flags=re.M)


def syntax(text: str) -> str:
    """What is typed as it stands is bold, and what stands for something else is italic."""

    def style(word: re.Match[str]) -> str:
        return rf"\f{'I' if word[0].isupper() else 'B'}{escape(word[0])}\fR"

    return re.sub(r"[\w-]+", style, text)


def entries(text: str) -> list[str]:
    return [f".TP\n{syntax(name)}\n{escape(meaning)}." for name, meaning in ENTRY.findall(text)]


def describe_command(help_text: str) -> str:
    usage, summary, *rest = help_text.split("\nEvery command takes:")[0].split("\n\n")
    head = [".TP", syntax(usage.removeprefix("Usage: ")), escape(summary.strip())]
    parameters = entries("\n".join(rest))
    return "\n".join([*head, ".RS", *parameters, ".RE"] if parameters else head)


def describe_options(paragraph: str) -> str:
    return "\n".join([".PP", escape(paragraph.splitlines()[0]), *entries(paragraph)])


def fill(template: str, loam: str) -> str:
    usage, *paragraphs = ask(loam, "--help").strip().split("\n\n")
    commands = next(each for each in paragraphs if each.startswith("Commands:"))
    names = [name for name, _ in ENTRY.findall(commands)]
    usages = [line.strip() for line in usage.removeprefix("Usage:").splitlines()]
    parts = {
        "VERSION": ask(loam, "--version").strip(),
        "SYNOPSIS": "\n.br\n".join(map(syntax, usages)),
        "OVERVIEW": ".PP\n" + escape(paragraphs[0]),
        "COMMANDS": "\n".join(describe_command(ask(loam, name, "--help")) for name in names),
        "OPTIONS": "\n".join(describe_options(each) for each in paragraphs if "\n  --" in each),
    }
    return re.sub(r"@(\w+)@", lambda match: parts[match[1]], template)


if __name__ == "__main__":
    sys.stdout.write(fill(Path(sys.argv[1]).read_text(), os.path.abspath(sys.argv[2])))
