"""Records, through the command line and in trials."""

import json
import unittest

from loam_case import LoamCase

CARD = """
Class { #name : 'Pantry', #superclass : 'AgentWidget', #instVars : [ 'jars', 'shops' ] }
Pantry >> initialize [
	super initialize.
	jars := OrderedCollection new.
	shops := OrderedCollection with: (Dictionary new at: 'Name' put: 'Market'; yourself) ]
Pantry >> jars [ ^ jars ]
Pantry >> shops [ ^ shops ]
Pantry >> renderOn: ui [ %s ]
"""
JARS = """
(ui records: jars fields: {
	'Name' -> (AgentField kind: #text) required. 'Count' -> #integer.
	'Price' -> (AgentField money: 'EUR').
	'Worth' -> [ :jar | (jar at: 'Count') * (jar at: 'Price') ] })
	totals: #('Count' 'Worth')
"""


class RecordsTest(LoamCase):
    def summon(self, body=JARS):
        self.load(CARD % body, "Pantry summon")
        self.card = self.cards()[0]["id"]

    def press(self, label, value=None, nth=1, status=0):
        values = [] if value is None else [json.dumps(value)]
        result = self.loam("press", "--nth", nth, self.card, label, *values, status=status)
        return result.stdout + result.stderr

    def send(self, code):
        return self.eval(f"| it | it := AgentCanvas current cardAt: {self.card}. {code}")

    def last_action(self):
        return json.loads(self.loam("history", "--json").stdout)[0]["summary"]

    def test_records_are_added_edited_and_deleted(self):
        self.summon()
        self.press("Add", {"Name": "Flour", "Count": "1,250", "Price": "€2.50"})
        self.assertEqual(self.last_action(), "Added ‘Flour’ to Pantry")
        shown = self.press("Add", {"name": "Salt", "Price": 0.4})
        self.assertIn('- "Flour" | "1250" | "2.50 EUR" | "3125.00 EUR"', shown)
        self.assertIn('- "Salt" | "" | "0.40 EUR" | ""', shown)
        self.assertEqual(self.send("it jars last at: 'Count'"), "nil")

        self.assertIn("3126.20 EUR", self.press("Edit", {"Count": 3}, nth=2))
        self.assertNotIn("Flour", self.press("Delete"))
        self.assertEqual(self.last_action(), "Deleted ‘Flour’ in Pantry")
        self.loam("undo")
        self.assertEqual(self.send("it jars first at: 'Price'"), "2.50s2")

    def test_commands_reach_their_records_in_the_order_that_the_card_asks_for(self):
        self.summon(JARS + "; sortByDescending: 'Count'")
        for name, count in [("Salt", 2), ("Tea", 3), ("Rice", 1)]:
            shown = self.press("Add", {"Name": name, "Count": count, "Price": 1})
        self.assertRegex(shown, '(?s)"Tea" . "3" . "1.00 EUR".*"Salt".*"Rice"')
        self.assertRegex(self.press("Edit", {"Count": 9}, nth=3), '(?s)"Rice".*"Tea".*"Salt"')
        self.press("Delete", nth=2)
        names = self.send("(it jars collect: [ :each | each at: 'Name' ]) asArray")
        self.assertEqual(names, "#('Salt' 'Rice')")

    def test_a_bad_record_is_refused_whole(self):
        self.summon()
        for record, words in [
            ({"Name": "Flour", "Count": "many"}, "“Count”: Enter a whole number"),
            ({"Count": 2}, "“Name”: This is required"),
            ({"Name": "Flour", "Worth": 2}, "no field “Worth”"),
            (["Flour"], "takes a JSON object"),
        ]:
            self.assertIn(words, self.press("Add", record, status=1))
        self.assertEqual(self.send("it jars size"), "0")

    def test_a_reference_is_the_record_itself(self):
        self.summon("ui records: jars fields: { 'Shop' -> (AgentField oneOf: shops) }")
        self.press("Add", {"Shop": "market"})
        self.assertEqual(self.send("(it jars first at: 'Shop') == it shops first"), "true")
        self.send("it shops first at: 'Name' put: 'Stall'")
        self.assertIn('- "Stall"', self.loam("show", self.card).stdout)

    def test_equal_records_are_told_apart_among_several(self):
        self.summon("ui records: jars fields: { 'Shops' -> (AgentField severalOf: shops) }")
        self.press("Add", {"Shops": ["Market"]})
        self.send("it shops addFirst: it shops first copy")
        self.press("Edit", {"Shops": "Market (1)"})
        self.assertEqual(self.send("(it jars first at: 'Shops') first == it shops first"), "true")

    def test_what_is_saved_is_what_a_spreadsheet_reads(self):
        self.summon("""ui records: jars fields: { 'Time' -> #duration.
            'Shop' -> [ shops first ]. 'All' -> [ shops , shops ] }""")
        self.press("Add", {"Time": "26 h 1.5 s"})
        saved = self.loam("show", "--csv", self.card).stdout
        self.assertIn('26:00:01.5,Market,"Market, Market"', saved)

    def test_a_chosen_file_is_named_when_it_leaves(self):
        self.summon("ui file: 'Pick' onChoose: [ :file | shops := file ]")
        self.loam("press", self.card, "Pick", self.write("will.txt", "All to the cat"))
        share = ("share", "--dry-run", self.card, "pantry.loamcard")
        self.assertIn("Files:\n  will.txt", self.loam(*share, "--with-data").stdout)
        self.assertNotIn("will.txt", self.loam(*share).stdout)

    def test_computed_columns_bear_what_is_missing(self):
        self.summon("""ui records: jars fields: {
            'Name' -> #text. 'Cost' -> (AgentField money: 'EUR').
            'Price' -> (AgentField money: 'EUR'). 'Tag' -> [ :jar | (jar at: 'Name') , '!' ].
            'Gain' -> [ :jar | (jar at: 'Price') - (jar at: 'Cost') ].
            'Margin' -> [ :jar | (jar at: 'Gain') / (jar at: 'Price') * 100 ] }""")
        self.press("Add", {"Name": "Tea", "Cost": 3, "Price": 4})
        self.press("Add", {"Cost": 0, "Price": 0})
        self.send("it jars add: Dictionary new")
        shown = self.loam("show", self.card).stdout
        self.assertIn('| "Tea!" | "1.00 EUR" | "25.00"\n', shown)
        self.assertIn('| "!" | "0.00 EUR" | ""\n', shown)
        self.assertIn('- "" | "" | "" | "!" | "" | ""\n', shown)

    def test_the_cards_own_controls_come_first(self):
        self.summon(JARS + ". ui button: 'Delete' do: [ shops removeAll ]")
        self.press("Add", {"Name": "Flour"})
        self.press("Delete")
        self.assertEqual(self.send("{ it jars size. it shops size }"), "#(1 0)")

    def try_card(self, body):
        arguments = json.dumps({"definitions": CARD % body, "code": "Pantry summon"})
        return self.loam("tool", "evaluate_smalltalk", arguments, status=None).stdout

    def test_a_trial_adds_a_record_that_is_nearly_empty(self):
        answer = self.try_card(JARS + ". jars do: [ :jar | ui text: (jar at: 'Count') + 1 ]")
        self.assertIn("Add a record", answer)

    def test_a_trial_finds_that_a_copy_would_lose_records(self):
        self.assertIn("would be lost", self.try_card(JARS.replace("jars", "jars copy")))

    def test_a_sound_card_passes_its_trial(self):
        answer = self.try_card(JARS)
        self.assertIn("table of 0 rows", answer)
        self.assertNotIn("Add a record", answer)


if __name__ == "__main__":
    unittest.main()
