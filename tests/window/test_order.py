"""Cards that grow in the window push their neighbours, and come to the front when they are used."""

import itertools
import unittest

from driver import Box
from window_case import NAMED, WindowCase

LOG = """
Class { #name : 'Log', #superclass : 'AgentWidget', #instVars : [ 'name', 'entries', 'other' ] }
Log class >> named: aString [ ^ self new name: aString ]
Log >> name: aString [ name := aString. entries := OrderedCollection new ]
Log >> other: aLog [ other := aLog ]
Log >> title [ ^ name ]
Log >> add: count [ count timesRepeat: [ entries add: 'Entry ' , entries size printString ] ]
Log >> addLine: aString [ entries add: aString ]
Log >> renderOn: ui [
	ui button: 'Add' do: [ (other ifNil: [ self ]) add: 4 ].
	entries do: [ :each | ui text: each ] ]
String >> card [ ^ AgentCanvas current cards detect: [ :each | each title = self ] ]
"""

COLUMN = "(Log named: 'Upper') summonAt: 0 @ 0. (Log named: 'Lower') summonAt: 0 @ 130."


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


class Pushing(WindowCase):
    def open_column(self, more=""):
        self.prepare(LOG, COLUMN + more)
        window = self.open("--allow-clients")
        upper, lower = window.card("Upper"), window.card("Lower")
        return window, upper, lower, window.settled_box(upper), window.settled_box(lower)

    def test_a_growing_card_pushes_and_undo_takes_that_back(self):
        window, upper, lower, top, below = self.open_column()
        window.press("Add", within=upper)
        grown = window.wait_for_box(upper, lambda box: box.height > top.height + 60)
        window.wait_for_box(lower, lambda box: box.y > grown.bottom)
        self.assertEqual((grown.x, grown.y), (top.x, top.y))
        window.key("ctrl+z")
        window.wait_for_box(lower, lambda box: box == below)
        self.assertEqual(window.box(upper), top)

    def test_the_card_under_the_pointer_is_not_pushed(self):
        window, upper, lower, top, below = self.open_column("'Lower' card other: 'Upper' card")
        window.press("Add", within=lower)
        window.wait_for_box(
            upper, lambda box: box.height > top.height + 60 and not overlap(box, below)
        )
        self.assertEqual(window.box(lower), below)

    def test_a_card_in_use_above_a_pinned_one_scrolls_until_it_is_left(self):
        window, upper, lower, top, below = self.open_column("'Lower' card pin")
        window.press("Add", within=upper)
        window.find_text("Entry 3", within=upper)
        window.wait_for_box(upper, lambda box: not overlap(box, below))
        self.assertEqual(window.settled_box(upper).y, top.y)
        window.click_at(below.right + 200, below.y)
        window.wait_for_box(
            upper, lambda box: box.height > top.height + 60 and not overlap(box, below)
        )
        self.assertEqual(window.box(lower), below)

    def test_thirty_cards_full_of_entries_do_not_overlap(self):
        self.prepare(LOG, "1 to: 30 do: [ :n | (Log named: 'Log ' , n printString) summon ]")
        window = self.open("--allow-clients")
        window.card("Log 1")
        # Wide letters make a line longer than its estimate.
        self.loam(
            "eval",
            """AgentCanvas current cards doWithIndex: [ :each :n |
                each add: n * 7 \\\\ 23; addLine: 'To ' , (String new: n withAll: $W) ]""",
        )
        for number in range(1, 31):
            title = f"Log {number}"
            self.loam("eval", f"'{title}' card reveal")
            window.find_text("W" * number, within=window.card(title))

        # GTK 4.8 gives the size of a zoomed card as if it were not.
        window.key("ctrl+0")
        window.find("100%")

        def is_in_order():
            frames = [
                Box(card["x"], card["y"], card["width"], card["height"])
                for card in self.saved().values()
            ]
            shown = [*map(window.box, window.matches(lambda name: name.endswith(", Widget")))]
            return len(frames) == 30 and not any(
                overlap(a, b)
                for boxes in (frames, shown)
                for a, b in itertools.combinations(boxes, 2)
            )

        # At any other zoom, the accessibility tree scales places but not sizes.
        window.key("ctrl+0")
        window.until(is_in_order, "no two cards to overlap")
        self.assertGreater(max(card["height"] for card in self.saved().values()), 400)


class Front(WindowCase):
    def test_a_selected_card_comes_to_the_front(self):
        self.prepare(
            NAMED,
            "(Named new name: 'Under') summonAt: 0 @ 0. (Named new name: 'Over') summonAt: 60 @ 20",
        )
        window = self.open()
        under, over = window.card("Under"), window.card("Over")
        window.select(over)
        window.key("Left")
        window.wait_for_state(under, "selected")

        def is_in_front():
            cards = [node.name for node in window.find("Canvas").walk()]
            return cards.index(under.name) > cards.index(over.name)

        window.until(is_in_front, "“Under” to be in front")


if __name__ == "__main__":
    unittest.main()
