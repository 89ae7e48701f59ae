"""No click is lost, however short it is and however busy the window."""

import signal
import unittest

from driver import BUTTON, xdotool
from window_case import WindowCase

# Its text changes in every frame, and so the window is laid out all the time.
BUSY = """
Class { #name : 'Busy', #superclass : 'AgentWidget', #instVars : [ 'clicks', 'ticks' ] }
Busy >> initialize [ super initialize. clicks := 0. ticks := 0 ]
Busy >> renderOn: ui [
	ui button: 'Count' do: [ clicks := clicks + 1 ].
	ui text: clicks printString , ' clicks'.
	ui text: ticks printString.
	ui every: 16 milliSeconds do: [ ticks := ticks + 1 ]
]
"""

STACKED = """
Class { #name : 'Stacked', #superclass : 'AgentWidget', #instVars : [ 'last' ] }
Stacked >> renderOn: ui [
	(ui button: 'Upper' do: [ last := 'upper' ]) tooltip: 'This lies on the lower button'.
	ui button: 'Lower' do: [ last := 'lower' ].
	ui text: 'Last: ' , (last ifNil: [ 'none' ])
]
"""


class Clicks(WindowCase):
    def test_taps_count_while_the_window_is_laid_out(self):
        self.prepare(BUSY, "Busy summon")
        window = self.open()
        window.point(*window.settled_box(window.find("Count", BUTTON)).center)
        xdotool(*["mousedown", 1, "sleep", 0.003, "mouseup", 1, "sleep", 0.004] * 300)
        window.find("300 clicks")

    def test_a_click_goes_through_a_tooltip(self):
        self.prepare(STACKED, "Stacked summon")
        window = self.open()
        upper, lower = (window.settled_box(window.find(n, BUTTON)) for n in ("Upper", "Lower"))

        def surfaces():
            return set(xdotool("search", "--onlyvisible", "--name", "").split())

        before = surfaces()
        window.point(*upper.center)
        window.until(lambda: surfaces() - before, "the tooltip")
        # As when it is busy, the window cannot hide the tooltip before the click.
        window.process.send_signal(signal.SIGSTOP)
        window.click_at(*lower.center)
        window.process.send_signal(signal.SIGCONT)
        window.find("Last: lower")


if __name__ == "__main__":
    unittest.main()
