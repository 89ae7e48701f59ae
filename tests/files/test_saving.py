"""Any table as CSV."""

import csv
import io
import unittest

from file_case import FileCase
from samples import STATEMENT, workbook

TABLES = """
Class { #name : 'Tables', #superclass : 'AgentWidget' }
Tables >> renderOn: ui [
	(ui table: { '=1+1'. 'a, "b"'. '-x'. nil } columns: {
		'Text' -> [ :each | each ].
		'Sum' -> [ -5 / 4 ].
		'Day' -> [ Date year: 2026 month: 3 day: 1 ].
		'Done' -> [ :each | ui checkbox: 'Done' value: each isNil onChange: [ ] ].
		'Kind' -> [ ui choice: 'Kind' among: #(Food Rent) value: #Rent onChange: [ ] ].
		'' -> [ ui button: 'Remove' do: [ ] ] })
		format: 'Sum' with: [ :sum | sum asCurrency: 'EUR' ].
	ui expander: 'More' with: [
		ui table: (1 to: 5000) columns: { 'N' -> [ :n | n ]. 'Part' -> [ :n | n / 1e9 ] } ].
	ui table: (1 to: 5000) columns: { 'Late' -> [ :n | 1 / (5000 - n) ] }
]
"""


class Saving(FileCase):
    def rows(self, card, *options):
        text = self.loam("show", "--csv", *options, card).stdout
        return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))

    def test_cells_are_values_and_formulas_stay_text(self):
        self.load(TABLES, "Tables summon")
        rows = self.rows(1)
        self.assertEqual(rows[0], ["Text", "Sum", "Day", "Done", "Kind"])
        self.assertEqual([row[0] for row in rows[1:]], ["'=1+1", 'a, "b"', "'-x", ""])
        self.assertEqual(rows[4][1:], ["-1.25", "2026-03-01", "true", "Rent"])

    def test_every_row_is_saved_and_not_only_those_in_sight(self):
        self.load(TABLES, "Tables summon")
        rows = self.rows(1, "--nth", 2)
        expected = [(n, n / 1e9) for n in range(1, 5001)]
        self.assertEqual([(int(n), float(part)) for n, part in rows[1:]], expected)

    def test_a_table_that_fails_or_is_not_there_says_so(self):
        self.load(TABLES, "Tables summon")
        for nth, cause in ((3, "Cannot save the table"), (4, "shows 3 tables")):
            self.assertIn(cause, self.loam("show", "--csv", "--nth", nth, 1, status=1).stderr)

    def test_a_file_is_saved_whole_although_its_preview_is_not(self):
        names = [f"Field {letter}" for letter in "ABCDEFGHIJKL"]
        card = self.add("wide.xlsx", workbook(One=[names, range(12)]))
        self.assertIn("Not shown: Field I", self.show(card))
        self.assertEqual(self.rows(card), [names, [str(n) for n in range(12)]])

    def test_what_was_saved_reads_back_the_same(self):
        card = self.add("bank.csv", STATEMENT + "2026-01-15,@home,1.10\n")
        again = self.add("again.csv", self.loam("show", "--csv", card).stdout)
        self.assertEqual(self.send(again, "file rows"), self.send(card, "file rows"))


if __name__ == "__main__":
    unittest.main()
