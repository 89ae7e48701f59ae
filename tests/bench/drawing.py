#!/usr/bin/python3
"""Times each point of a stroke on the gallery's sketch pad, beside the strokes that are there.

A point passes through the world's thread, which saves it and renders the card, and then through the
window's, which paints it with the software renderer. The sum of their processor times is its delay
on a quiet machine, and must stay within a frame of 16 ms.
"""

import sys
import time
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))

from driver import xdotool
from test_drawing import SKETCH_PAD
from window_case import WindowCase

POINTS = 60
SCRIBBLE = """| pad random |
pad := SketchPad summonAt: 0 @ 0.
random := Random seed: 1.
%d timesRepeat: [ | at |
	at := (random nextInteger: 420) @ (random nextInteger: 280).
	pad add: #accent through: ((1 to: 50) collect: [ :each |
		at := at + ((random nextInteger: 13) @ (random nextInteger: 13)) - 7 ]) ]"""


def milliseconds_of(window):
    """The processor time so far of the world's thread and of the window's."""
    threads = Path(f"/proc/{window.process.pid}/task")
    world = next(each for each in threads.iterdir() if (each / "comm").read_text() == "world\n")
    both = (world, threads / str(window.process.pid))
    return [int((each / "schedstat").read_text().split()[0]) / 1e6 for each in both]


class Strokes(WindowCase):
    def measure(self, count):
        self.prepare(SKETCH_PAD, SCRIBBLE % count)
        window = self.open()
        box = window.settled_box(window.find("Drawing"))
        window.point(box.x + 20, box.y + 20)
        xdotool("mousedown", 1)
        time.sleep(2)
        before = milliseconds_of(window)
        xdotool(*["mousemove_relative", 6, 4, "sleep", 0.1] * POINTS)
        after = milliseconds_of(window)
        xdotool("mouseup", 1)
        world, painting = ((b - a) / POINTS for a, b in zip(before, after, strict=True))
        print(f"{count} strokes: {world:.1f} ms in the world, {painting:.1f} ms in the window")

    def test_a_sketch(self):
        self.measure(50)

    def test_ten_times_that(self):
        self.measure(500)


if __name__ == "__main__":
    unittest.main()
