#!/usr/bin/python3
"""Measures Tidy, with its commit, beside a command that only opens the same world.

Usage: tidy.py [LOAM]. Times are of the processor, for the whole process. Fails if tidying 1,000
cards takes a second, or if a second Tidy changes anything.
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

LOAM = sys.argv[1] if len(sys.argv) > 1 else Path(__file__).resolve().parents[2] / "_build/loam"
TIDY = "AgentCanvas current tidy"

CLASSES = """
Class { #name : 'Box', #superclass : 'AgentWidget', #instVars : [ 'name', 'held', 'key' ] }
Box >> name: aString held: aCard key: aSymbol [ name := aString. held := aCard. key := aSymbol ]
Box >> title [ ^ name ]
Box >> renderOn: ui [ ui text: (AgentKnowledge at: key) ]
"""

# One card in ten is a fact, one in four holds another, and about eight share each word.
CARDS = """| dice last card |
dice := Random seed: 1.
1 to: {count} do: [ :n |
    card := n \\\\ 10 = 0
        ifTrue: [ AgentFact new setKey: ('key' , n printString) asSymbol; yourself ]
        ifFalse: [ last := Box new
            name: {title}
            held: (n \\\\ 4 = 0 ifTrue: [ last ])
            key: ('key' , (n // 3 * 10) printString) asSymbol ].
    card extent: 160 + (dice nextInteger: 300) @ (80 + (dice nextInteger: 200)).
    card summonAt: (dice nextInteger: {side}) @ (dice nextInteger: {side}) ]"""

TOPICS = "'Topic' , (dice nextInteger: {count} // 8) printString"
SCENES = {
    "scattered": (TOPICS, 400),
    "in a heap": (TOPICS, 1),
    "unrelated, in a heap": ("'Topic' , n printString", 1),
}


def measure(title, spread, count):
    with tempfile.TemporaryDirectory() as home:

        def loam(*words):
            began = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            result = subprocess.run(
                [LOAM, *words], env={"HOME": home}, check=True, stdout=subprocess.PIPE, text=True
            )
            return (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - began) * 1000, result

        classes = Path(home) / "classes.st"
        classes.write_text(CLASSES)
        code = CARDS.format(
            count=count, title=title.format(count=count), side=int(spread * count**0.5)
        )
        loam("eval", "--load", classes, code)
        times = {"open": loam("eval", "nil")[0], "Tidy": loam("eval", TIDY)[0]}
        history = loam("history")[1].stdout
        times["again"] = loam("eval", TIDY)[0]
        if loam("history")[1].stdout != history:
            sys.exit("A second Tidy changed something.")
        times["wires"] = loam("eval", "AgentCanvas current in: [ :c | c wiresOf: c cards first ]")[
            0
        ]
        return times


def main():
    slowest = 0
    for count in (1000, 10000):
        for name, (title, spread) in SCENES.items():
            times = measure(title, spread, count)
            columns = (
                f"{key} {ms:5.0f} ms ({ms / times['open']:4.1f}x)" for key, ms in times.items()
            )
            print(f"{count:6} {name:21}", "; ".join(columns), flush=True)
            slowest = max(slowest, times["Tidy"] if count == 1000 else 0)
    return slowest >= 1000


if __name__ == "__main__":
    sys.exit(main())
