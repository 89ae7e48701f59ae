"""ui card:, and handlers that refuse."""

import unittest

from loam_case import COUNTER, LoamCase

FRAME = """
Class { #name : 'Frame', #superclass : 'AgentWidget', #instVars : [ 'cards' ] }
Frame >> cards: anArray [ cards := anArray ]
Frame >> renderOn: ui [ ui text: 'Top'. cards do: [ :each | ui card: each ]. ui text: 'Bottom' ]

Class { #name : 'Broken', #superclass : 'AgentWidget' }
Broken >> renderOn: ui [ ui text: 'Half'. ui onKey: 'a' do: [ ]. 1 / 0 ]

Class { #name : 'Endless', #superclass : 'AgentWidget' }
Endless >> renderOn: ui [ ui card: Endless new ]

Class { #name : 'Echo', #superclass : 'AgentWidget', #instVars : [ 'word' ] }
Echo >> word: aString [ word := aString ]
Echo >> shout [ word := word asUppercase ]
Echo >> renderOn: ui [
	ui load: [ word , '!' ] show: [ :text | ui text: text ].
	ui button: word do: #shout.
	ui onKey: 'Left' do: #shout ]

Class { #name : 'Till', #superclass : 'AgentWidget', #instVars : [ 'sold' ] }
Till >> renderOn: ui [
	ui label: 'Sold' value: sold.
	ui button: 'Sell' do: [ sold := 12.50s2. self refuse: 'The shop is shut' ] ]
"""


class InnerCardTest(LoamCase):
    def frame(self, cards):
        return self.load(COUNTER + FRAME, f"(Frame new cards: {{ {cards} }}; summon) id")

    def test_controls_work_on_the_inner_card_and_are_undone(self):
        frame = self.frame("Counter summon count: 41")
        self.assertIn("42", self.loam("press", frame, "+").stdout)
        self.assertEqual(self.eval("(AgentCanvas current cardsOf: Counter) first count"), "42")
        self.loam("undo")
        self.assertIn("41", self.show(frame))

    def test_each_has_its_own_loads_and_selectors(self):
        frame = self.frame(
            "Echo summon word: 'a'. Echo summon word: 'b'. Echo new word: 'c'. Echo new word: 'd'"
        )
        shown = self.show(frame)
        for word in "abcd":
            self.assertIn(f"{word}!", shown)
        self.assertRegex(self.loam("press", frame, "c").stdout, r"\bC\b")
        self.assertRegex(self.loam("press", frame, "Left").stdout, r"\bA\b")

    def test_a_deleted_card_says_so_until_it_is_back(self):
        frame = self.frame("Counter summon count: 41")
        self.eval("(AgentCanvas current cardsOf: Counter) first delete")
        self.assertIn("“Counter” was deleted.", self.show(frame))
        self.loam("undo")
        self.assertIn("41", self.show(frame))

    def test_failures_and_cycles_leave_the_rest(self):
        frame = self.frame("Broken new. Endless new. nil")
        shown = self.show(frame)
        for words in ("“Broken” could not be shown. ZeroDivide", "Too many cards", "Bottom"):
            self.assertIn(words, shown)
        self.assertNotIn("Half", shown)
        self.eval(f"(AgentCanvas current cardAt: {frame}) in: [ :a | a cards: {{ a }} ]")
        self.assertIn("cannot be shown inside itself", self.show(frame))

    def test_a_note_cannot_reply_to_the_card_that_it_is_in(self):
        shown = self.show(self.frame("AgentNote question: 'Why?' answer: 'Because.'"))
        self.assertIn("Because.", shown)
        self.assertNotIn("Reply", shown)

    def test_a_refusal_prints_its_words_and_leaves_nothing(self):
        till = self.load(FRAME, "Till summon id")
        history = self.json("history")
        refused = self.loam("press", till, "Sell", status=1)
        self.assertEqual(refused.stderr, "loam: The shop is shut\n")
        self.assertNotIn("12.50", self.show(till))
        self.assertEqual(self.json("history"), history)


if __name__ == "__main__":
    unittest.main()
