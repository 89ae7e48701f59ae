"""loam search: what it finds, however deep, and that it changes nothing."""

import json
import unittest

from file_case import FileCase
from samples import STATEMENT, pdf, workbook

CARDS = """
Class { #name : 'Ledger', #superclass : 'AgentWidget' }
Ledger >> renderOn: ui [
	(ui table: (1 to: 100000) columns: {
		'Who' -> [ :n | n = 100000 ifTrue: [ 'Zoë Quill' ] ifFalse: [ n = 700 ifTrue: [ 1 / 0 ] ] ].
		'Code' -> [ :n | n ] })
		format: 'Code' with: [ :n | 'no-' , n printString ]
]
Class { #name : 'Folded', #superclass : 'AgentWidget', #instVars : [ 'renders' ] }
Folded >> renderOn: ui [
	renders := (renders ifNil: [ 0 ]) + 1.
	ui tabs: {
		'One' -> [ ui text: 'In front' ].
		'Two' -> [
			ui expander: 'More' with: [ ui text: 'Straße der Ørsted' ].
			ui list: (1 to: 900) each: [ :n | ui badge: 'item' , n printString ] ] }.
	ui load: [ Smalltalk at: #Loaded put: true ] show: [ :value | ui text: value ]
]
Class { #name : 'Broken', #superclass : 'AgentWidget' }
Broken >> renderOn: ui [ self error: 'No' ]
"""


class Search(FileCase):
    def found(self, text):
        return [(each["id"], each["excerpt"]) for each in self.json("search", text)]

    def test_a_word_on_a_late_page_of_a_pdf(self):
        self.add("lease.pdf", pdf("One", "Two", "", "Four", "No PETS allowed", "Six"))
        self.assertEqual(
            self.json("search", "pets"),
            [{"id": 1, "title": "lease.pdf", "excerpt": "No PETS allowed"}],
        )
        self.assertEqual(self.loam("search", "pets").stdout, "   1  lease.pdf: No PETS allowed\n")

    def test_the_last_row_of_a_long_file(self):
        rows = "2026-01-15,Shop,1.00\n" * 99_997 + '2026-02-01,"Crème\nbrûlée",-7.25\n'
        card = self.add("bank.csv", STATEMENT + rows)
        for text in ("CREME", "brûlée crème", "7.25", "2026-02-01", "bank brulee"):
            self.assertEqual(self.found(text), [(card, "2026-02-01 · Crème brûlée · -7.25")], text)

    def test_sheets_and_columns_that_the_card_has_no_room_for(self):
        sheets = {f"S{n}": [list("ABCDEFGHIJ"), [n] * 9 + [f"word{n}"]] for n in range(1, 9)}
        self.add("year.xlsx", workbook(**sheets))
        ((_, excerpt),) = self.found("word8")
        self.assertTrue(excerpt.endswith("8 · word8"), excerpt)

    def test_the_end_of_long_texts(self):
        self.add("log.txt", "Nothing happened.\n" * 50_000 + "Then the ﬁnal kettle boiled.")
        self.add("deep.json", json.dumps({"a": [{"b": [n]} for n in range(5000)] + ["kettle"]}))
        (_, first), (_, second) = self.found("kettle")
        self.assertEqual(first, "Then the ﬁnal kettle boiled.")
        self.assertRegex(second, '^….{,45}"kettle"')
        self.assertEqual(len(self.found("final")), 1)

    def test_rows_of_a_widget_as_they_are_formatted_and_past_one_that_fails(self):
        self.load(CARDS, "Ledger summon")
        self.assertEqual(self.found("zoe no-100000"), [(1, "Zoë Quill · no-100000")])

    def test_what_is_out_of_sight_is_found_and_nothing_changes(self):
        self.load(CARDS, "Folded summon")
        before = self.world.read_bytes()
        self.assertEqual(self.found("strasse orsted"), [(1, "Straße der Ørsted")])
        self.assertEqual(self.found("item900"), [(1, "item900")])
        self.assertEqual(self.world.read_bytes(), before)
        self.assertEqual(self.json("search", "--safe", "item900"), [])

    def test_titles_come_first_and_every_word_must_be_there(self):
        self.add("a.txt", "On the subject of plums\nand pears")
        self.add("plums.txt", "Ripe")
        self.assertEqual([card for card, _ in self.found("plums")], [2, 1])
        self.assertEqual([card for card, _ in self.found("pears plums")], [1])
        self.assertEqual(self.found("plums apples"), [])
        self.assertEqual(self.loam("search", "apples").stdout, "")

    def test_a_card_that_fails_is_named_and_blank_text_is_refused(self):
        self.load(CARDS, "Broken summon")
        self.assertIn("card 1 fails", self.loam("search", "anything").stderr)
        self.assertEqual(len(self.found("broken")), 1)
        self.assertIn("empty", self.loam("search", " ", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
