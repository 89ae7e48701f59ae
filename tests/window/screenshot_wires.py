#!/usr/bin/python3
"""Takes the manual's picture of wires: scattered cards after a Tidy, with two of them selected.

tests/window/screenshot_wires.py docs/guide/arranging.png [light|dark|contrast]
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from driver import Window, desktop, home_environment
from screenshot import STYLES
from window_case import HERE, LOAM

CLASSES = """
"Looks up the forecast."
Class { #name : 'Forecast', #superclass : 'AgentTool' }
Forecast class >> degreesIn: aCity [ ^ 17 ]
Class { #name : 'Weather', #superclass : 'AgentWidget' }
Weather >> renderOn: ui [
	| city |
	city := AgentKnowledge at: #city.
	ui hero: (Forecast degreesIn: city) printString , ' °C'.
	ui caption: city ]
"""

CARDS = """
| water |
(AgentFact key: #city body: 'Porto') position: -20 @ 0.
Weather summonAt: 320 @ 0.
Forecast summon position: -20 @ 190.
water := WaterTracker summonAt: 640 @ 0.
(AgentFact key: #dailyGlasses body: 8) position: 900 @ 30.
(WaterWeek on: water) summonAt: 640 @ 190.
(AgentNote question: 'When do I sow beans?' answer: 'After the last frost.') in: [ :note |
	note position: -20 @ 460.
	AgentNote question: 'And peas?' answer: 'A month earlier.' replyingTo: note ].
"""


def main(path, style="light"):
    with tempfile.TemporaryDirectory(prefix="loam-screenshot-") as folder:
        home = Path(folder)
        environment = home_environment(home) | STYLES[style]
        world, classes = home / "Garden.loam", home / "classes.st"
        classes.write_text(CLASSES)
        load = ["--load", HERE.parents[1] / "data/examples", "--load", classes]
        command = [LOAM, "eval", "--world", world, *load, CARDS]
        subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)

        window = Window([LOAM, world], environment, home / "log").attach()
        window.settled_box(window.card("And peas?", "Note"))
        window.key("ctrl+t")
        window.card("Water", "Group")
        window.key("ctrl+1", "ctrl+3")
        for title in ("Weather", "Water"):
            with window.holding("ctrl"):
                window.select(window.card(title))
        window.settled_box(window.find("“Water” reads “Daily glasses”"))
        window.wait_until_gone("Tidied")
        window.screenshot(path)
        window.quit()
    desktop.run("mogrify", "-shave", "6x6", "-strip", Path(path).resolve())


if __name__ == "__main__":
    main(*sys.argv[1:])
