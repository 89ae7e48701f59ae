#!/usr/bin/python3
"""Times the description of a canvas with 10,000 cards and 500 tools. Needs a built _build."""

import sys
from pathlib import Path

sys.path[:0] = [str(Path(__file__).resolve().parents[1] / f) for f in ("support", "evaluation")]

from agent_world import ROOT, World
from fixtures import COUNTER

HELPER = """
"Does job number {0} for the user, with care."
Class {{ #name : 'Helper{0}', #superclass : 'AgentTool' }}
Helper{0} class >> run: x [ ^ x ]
"""

with World() as world:
    world.define(COUNTER + "".join(HELPER.format(number) for number in range(500)))
    world.eval(r"1 to: 10000 do: [ :n | Counter summonAt: n \\ 100 * 300 @ (n // 100 * 200) ]")
    for _ in range(5):
        ran = world.run("context", 0, 0, 0, 1280, 800, program=ROOT / "_build/tests/agent/drive")
        print(f"{ran.stderr.strip()}, {len(ran.stdout.encode())} bytes")
