"""The inspector."""

import unittest

from window_case import COUNTER, WindowCase

ROW = ("list item",)

LEDGER = """
Class { #name : 'Ledger', #superclass : 'AgentWidget', #instVars : [ 'squares', 'odd' ] }
Ledger >> initialize [ squares := (1 to: 5000) collect: [ :n | n * n ]. odd := Stuck new ]
Ledger >> renderOn: ui [ ui text: 'Last but one: ' , (squares at: 4999) printString ]
Class { #name : 'Stuck', #superclass : 'Object', #instVars : [ 'secret' ] }
Stuck >> initialize [ secret := 'within' ]
Stuck >> printOn: aStream [ [ ] repeat ]
"""


def starting(text):
    return lambda name: name.startswith(text)


class Inspector(WindowCase):
    def inspect(self, title):
        window = self.open()
        window.select(window.card(title))
        window.key("ctrl+i")
        return window

    def test_slots_are_live_and_an_edit_is_an_action(self):
        self.prepare(COUNTER, "Counter summonAt: 0 @ 0")
        window = self.open()
        window.click_at(*window.header_of(window.card("Counter")), button=3)
        window.choose("For Programmers")
        window.choose("Inspect")
        window.find("count: 0", ROW)
        window.press("+")
        window.find("count: 1", ROW)

        window.press("Edit count")
        window.wait_for_text(window.field("New value"), "1")
        window.type("1 / 0\r")
        window.find_text("ZeroDivide")
        window.key("ctrl+a")
        window.type("count + 40\r")
        window.wait_for_state(window.find("count: 41", ROW), "focused")
        window.find("41", within=window.card("Counter"))
        self.assertIn("Set count of Counter to count + 40", self.loam("history"))

        window.key("ctrl+z")
        window.find("count: 1", ROW)

    def test_going_down_paging_and_coming_back_by_keys(self):
        self.prepare(LEDGER, "Ledger summonAt: 0 @ 0")
        window = self.inspect("Ledger")
        window.wait_for_state(window.find(starting("squares: #(1 4 9"), ROW), "focused")
        window.key("Return")
        window.find("Ledger › squares")
        window.find("1–50 of 5000")
        window.press("Next Page")
        window.find("51: 2601", ROW)

        window.click(window.field("Go to position"))
        window.type("4999\r")
        window.find("4951–5000 of 5000")
        window.key("alt+Left")
        window.wait_for_state(window.find(starting("squares: "), ROW), "focused")

        window.key("Down", "Return")
        window.find("Ledger › odd")
        window.find("a Stuck (printing it takes too long)")
        window.wait_for_state(window.find("secret: 'within'", ROW), "focused")
        window.key("F2")
        window.wait_for_text(window.field("New value"), "'within'")
        window.type("'without'")
        window.key("Escape")
        window.wait_until_gone("New value")
        window.find("secret: 'within'", ROW)

    def test_code_has_the_object_as_self(self):
        self.prepare(COUNTER, "Counter summonAt: 0 @ 0")
        window = self.inspect("Counter")
        window.click(window.field("Code with self"))
        window.type("count := self step + 6")
        window.key("ctrl+d")
        window.find("count: 7", ROW)
        window.type("\rcount @ 2")
        window.key("ctrl+i")
        window.find("Counter › count @ 2")
        window.find("x: 7", ROW)
        window.press("Back")
        window.find("count: 7", ROW)

    def test_without_a_selection_it_says_what_to_do(self):
        window = self.open()
        window.find("Canvas")
        window.key("ctrl+i")
        window.find("Nothing to Inspect")


if __name__ == "__main__":
    unittest.main()
