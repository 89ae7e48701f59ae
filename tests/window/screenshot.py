#!/usr/bin/python3
"""Takes the README's picture: the real window, with example cards and a request being typed.

tests/window/screenshot.py docs/screenshot.png [light|dark|contrast]
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from driver import Window, desktop, home_environment, xdotool
from window_case import HERE, LOAM

SIZE = (1280, 840)
STYLES = {
    "light": {},
    "dark": {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"},
    "contrast": {"ADW_DEBUG_HIGH_CONTRAST": "1"},
}

CARDS = """
| board water |
board := KanbanBoard summonAt: 0 @ 136.
board extent: 654 @ 262.
#('Order seeds' 'Mend the gate' 'Turn the compost' 'Prune the roses' 'Sow beans')
	with: #('To do' 'To do' 'Doing' 'Doing' 'Done')
	do: [ :text :stage | board move: (board add: text) to: stage ].
(PomodoroTimer summonAt: 678 @ 136) extent: 240 @ 262.
(AgentFact key: #dailyGlasses body: 8) position: 942 @ 0.
water := (WaterTracker summonAt: 942 @ 136) extent: 280 @ 170; yourself.
water drink: 5.
#(6 8 7 9 5 8) withIndexDo: [ :count :days |
	(water instVarNamed: 'glasses') at: Date today - days days put: count ].
((WaterWeek on: water) summonAt: 424 @ 422) extent: 494 @ 244.
(AgentFact key: #city body: 'Porto') position: 942 @ 66.
(AgentNote question: 'When do I sow beans?'
	answer: 'After the last frost, once the soil is **above 12 °C**.

- Sow 5 cm deep, 15 cm apart
- Give climbing kinds a frame first
- Water well until they sprout
- Sow again after three weeks') position: 0 @ 422; extent: 400 @ 244.
"""


def main(path, style="light"):
    with tempfile.TemporaryDirectory(prefix="loam-screenshot-") as folder:
        home = Path(folder)
        environment = home_environment(home) | STYLES[style]
        world = home / "Garden.loam"
        examples = HERE.parents[1] / "data/examples"
        command = [LOAM, "eval", "--world", world, "--load", examples, CARDS]
        subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)

        window = Window([LOAM, world], environment, home / "log").attach()
        window.card("Water")
        xdotool("getactivewindow", "windowmove", 0, 0, "windowsize", "--sync", *SIZE)
        window.wait_for_box(window.find("Canvas"), lambda box: box.width > SIZE[0] - 20)
        window.key("ctrl+1")
        entry = window.open_spotlight()
        request = "a sowing calendar for my city, with a checkbox for each crop"
        window.type(request)
        window.wait_for_text(entry, request)
        window.settled_box(window.card("This Week"))
        window.screenshot(path)
        window.quit()
    # Without a compositor, GTK draws a frame around the window that no desktop shows.
    desktop.run("mogrify", "-shave", "6x6", "-strip", Path(path).resolve())


if __name__ == "__main__":
    main(*sys.argv[1:])
