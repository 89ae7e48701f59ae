#!/usr/bin/python3
"""Measures searching, through a session and with `loam search`, beside grep over the same text.

Usage: search.py [BUILD]. It builds its own program there first. Times are of the processor,
for the whole process. Fails if a search through the session takes more than 100 ms.
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

BUILD = Path(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).resolve().parents[2] / "_build")
LOAM, SESSION = BUILD.resolve() / "loam", BUILD.resolve() / "tests/session/bench-search"
RARE, COMMON = "needle", "invoice"

CLASSES = """
Class { #name : 'Client', #superclass : 'AgentWidget', #instVars : [ 'name', 'lines' ] }
Client >> name: aString lines: anArray [ name := aString. lines := anArray ]
Client >> title [ ^ name ]
Client >> renderOn: ui [
    ui label: 'Currency' value: (AgentKnowledge at: #currency).
    ui list: lines each: [ :line | ui text: line ].
    ui button: 'Clear' do: [ lines := #() ] ]

Class { #name : 'Ledger', #superclass : 'AgentWidget', #instVars : [ 'rows' ] }
Ledger >> rows: anArray [ rows := anArray ]
Ledger >> renderOn: ui [ ui table: rows columns: { 'What' -> #key. 'Amount' -> #value } ]
"""

CARDS = """1 to: {cards} do: [ :n |
    (Client new name: 'Client ' , n printString lines: ((1 to: 5) asArray collect: [ :line |
        'Invoice ' , (n * 5 + line) printString , ' for café design work' ]))
        summonAt: n \\\\ 100 * 400 @ (n // 100 * 400) ].
AgentKnowledge at: #currency put: 'EUR'.
(Ledger new rows: ((1 to: {rows}) asArray collect: [ :n |
    (n = {rows} ifTrue: [ 'Needle' ] ifFalse: [ 'Payment ' , n printString ]) -> n ])) summon"""


def run(home, *words):
    began = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    environment = {"HOME": str(home), "LC_ALL": "C.UTF-8", "PATH": "/usr/bin:/bin"}
    result = subprocess.run(words, env=environment, check=True, stdout=subprocess.PIPE, text=True)
    return (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - began) * 1000, result.stdout


def make_world(home, cards, rows):
    """Answers the world, and a file with the same text. Two tables end in the rare word."""
    world, table, text = home / "bench.loam", home / "bank.csv", home / "all.txt"
    payments = [f"Payment {n},{n}\n" for n in range(1, rows)] + [f"Needle,{rows}\n"]
    table.write_text("What,Amount\n" + "".join(payments))
    (home / "classes.st").write_text(CLASSES)
    code = CARDS.format(cards=cards, rows=rows)
    run(home, LOAM, "eval", "--world", world, "--load", home / "classes.st", code)
    run(home, LOAM, "add", "--world", world, table)
    invoices = [f"Invoice {n} for café design work\n" for n in range(6, cards * 5 + 6)]
    text.write_text("".join(invoices + payments * 2), encoding="utf-8")
    return world, text


def measure(cards, rows):
    """Answers the slowest search through the session."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        world, text = make_world(home, cards, rows)
        grep = min(run(home, "grep", "-ic", RARE, text)[0] for _ in range(3))
        print(f"{cards:,} cards, and a card's table and a file of {rows:,} rows each")
        print(f"  {'grep -i, on the same text':34}{grep:8.1f} ms")

        steps = [
            line.split("\t") for line in run(home, SESSION, world, RARE, COMMON)[1].splitlines()
        ]
        reading, megabytes = float(steps[0][1]), steps[1][1]
        print(f"  {'session: reading, in background':34}{reading:8.1f} ms, {megabytes} MB")
        for step, processor, wall, found in steps[2:]:
            assert int(found) == (cards if "every" in step else 2), (step, found)
            ratio = float(processor) / grep
            print(f"  session: {step:25}{float(processor):8.1f} ms ({ratio:.1f}x; {wall} ms wall)")

        listing = run(home, LOAM, "cards", "--world", world)[0]
        command, found = run(home, LOAM, "search", "--world", world, RARE)
        assert len(found.splitlines()) == 2, found
        print(f"  {'loam search':34}{command:8.1f} ms (loam cards: {listing:.0f} ms)", flush=True)
        return max(float(step[1]) for step in steps[2:])


if __name__ == "__main__":
    subprocess.run(["ninja", "-C", BUILD, "--quiet", SESSION.relative_to(LOAM.parent)], check=True)
    sys.exit(max(measure(100, 1000), measure(10_000, 1000), measure(10_000, 100_000)) > 100)
