"""Wires are worked out from objects and code, whenever they are asked for."""

import unittest

from arrange_case import ArrangeCase

WIRES = """STONJSON toString: ((AgentCanvas current wiresOf: '{}' card) collect: [ :wire |
    ' ' join: {{ wire first title. wire second. wire third title }} ])"""

CODE = """
Class { #name : 'Weather', #superclass : 'AgentTool' }
Weather class >> now [ ^ Geocoder find: (AgentKnowledge at: #city) ]
Class { #name : 'Geocoder', #superclass : 'AgentTool' }
Geocoder class >> find: aString [ ^ aString ]
Class { #name : 'Helper', #superclass : 'Object', #classVars : [ 'Kept' ] }
Helper class >> forecast [ ^ Weather now ]
Helper class >> keep: anObject [ Kept := anObject ]
Class { #name : 'Panel', #superclass : 'Box' }
Class { #name : 'Chore', #superclass : 'AgentAutomation', #instVars : [ 'cards' ] }
Chore >> cards: anArray [ cards := anArray ]
Chore >> run [ AgentFact key: #rent body: 1 ]
"""

FACTS = """#(city rent food) do: [ :each | AgentFact key: each body: 1 ].
    Panel named: 'Panel' at: 0 @ 0. Box named: 'Ash' at: 0 @ 900. Box named: 'Elm' at: 900 @ 900"""


class Wires(ArrangeCase):
    def setUp(self):
        super().setUp()
        self.load(CODE, FACTS)

    def wires(self, title):
        return sorted(self.answer(WIRES.format(title)))

    def test_what_code_uses(self):
        ash = next(card["id"] for card in self.cards() if card["title"] == "Ash")
        for source, expected in {
            "AgentKnowledge at: #rent": ["reads rent"],
            "AgentKnowledge\n numberAt: ' RENT ' ifAbsent: [ #food ]": ["reads rent"],
            "AgentKnowledge factAt: #'rent'": ["reads rent"],
            "AgentKnowledge at: #missing": [],
            "\"AgentKnowledge at: #rent\" 'Weather ''now'' AgentKnowledge at: #food'": [],
            "{ $\". $'. AgentKnowledge at: #rent }": ["reads rent"],
            "#(rent food) collect: [ :k | AgentKnowledge at: k ]": ["reads food", "reads rent"],
            "AgentKnowledge facts": ["reads city", "reads food", "reads rent"],
            "AgentKnowledge at: #food put: 2": ["updates food"],
            "Weather now": ["calls Weather"],
            "Helper forecast": ["calls Weather"],
            f"AgentCanvas current cardAt: {ash}": ["holds Ash"],
            "AgentCanvas current cardsOf: Geocoder": ["calls Geocoder"],
            "AgentCanvas current cardsOf: AgentCard": [],
        }.items():
            with self.subTest(source):
                self.load(f"Panel >> work [ ^ {source} ]")
                self.assertEqual(self.wires("Panel"), [f"Panel {wire}" for wire in expected])

    def test_what_slots_reach(self):
        for value, expected in {
            "'Ash' card": ["holds Ash"],
            "Dictionary newFrom: { 1 -> { 'Ash' card. 'rent' card } }": ["holds Ash", "reads rent"],
            "[ :card | [ card title ] ] value: 'Elm' card": ["holds Elm"],
            "[ AgentKnowledge at: #food ]": ["reads food"],
            "Geocoder": ["calls Geocoder"],
            "Helper new": ["calls Weather"],
            "{ (1 to: 200000) asArray. { 'Ash' card } }": ["holds Ash"],
            "(Array new: 1) in: [ :cycle | cycle at: 1 put: cycle ]": [],
            "{ 'Panel' card. Box named: 'Unsummoned'. #rent }": [],
        }.items():
            with self.subTest(value):
                self.eval(f"'Panel' card hold: ({value})")
                self.assertEqual(self.wires("Panel"), [f"Panel {wire}" for wire in expected])

    def test_a_key_in_a_slot_is_that_cards_alone(self):
        self.load("Box >> amount [ ^ AgentKnowledge at: held ]", "'Ash' card hold: #rent")
        self.assertEqual(self.wires("rent"), ["Ash reads rent"])

    def test_cards_in_globals_and_class_variables(self):
        self.eval("Smalltalk at: #Tree put: 'Ash' card. Helper keep: 'Elm' card")
        self.load("Panel >> work [ ^ { Tree. Helper } ]")
        self.assertEqual(
            self.wires("Ash") + self.wires("Elm"), ["Panel holds Ash", "Panel holds Elm"]
        )

    def test_both_directions_but_only_one_step(self):
        self.load("Panel >> work [ ^ Weather now ]")
        expected = ["Panel calls Weather", "Weather calls Geocoder", "Weather reads city"]
        self.assertEqual(self.wires("Weather"), expected)
        self.eval("'Weather' card delete")
        self.assertEqual(self.wires("Panel"), ["Panel calls Geocoder", "Panel reads city"])

    def test_routines_and_threads(self):
        self.eval("""Chore new cards: { 'Ash' card. 'Elm' card };
                schedule: (AgentSchedule whenChanged: 'Elm' card); resume.
            AgentNote question: 'B' answer: '' replyingTo: (AgentNote question: 'A' answer: '')""")
        expected = ["Chore drives Ash", "Chore updates rent", "Chore watches Elm"]
        self.assertEqual(self.wires("Chore"), expected)
        self.assertEqual(self.wires("A"), ["B repliesTo A"])

    def test_a_file_is_held_by_widgets_and_routines_alike(self):
        card = self.loam("add", self.write("bank.csv", "Day,Amount\n2024-01-31,5\n")).stdout.strip()
        self.eval(f"""(AgentCanvas current cardAt: {card}) in: [ :file |
            'Ash' card hold: file. (Chore new cards: {{ file }}) summon ]""")
        self.assertEqual(self.wires("bank.csv"), ["Ash holds bank.csv", "Chore holds bank.csv"])

    def test_they_follow_deleting_and_undo(self):
        self.eval("'Panel' card hold: 'Ash' card")
        self.eval("'Ash' card delete")
        self.assertEqual(self.wires("Panel"), [])
        self.loam("undo")
        self.assertEqual(self.wires("Panel"), ["Panel holds Ash"])


if __name__ == "__main__":
    unittest.main()
