"""The filter and totals of tables, and tables made by hand."""

import unittest

from window_case import WindowCase

SALES = """
Class { #name : 'Sales', #superclass : 'AgentWidget', #instVars : [ 'sales' ] }
Sales >> initialize [
	sales := (1 to: 340) collect: [ :n | {
		#('Olive oil' 'Crème fraîche' 'Sourdough loaf, large' 'Tea') atWrap: n.
		(Date year: 2026 month: 1 day: 1) addDays: n. n \\\\ 7 + 1. n * 0.35s2 } ]
]
Sales >> renderOn: ui [
	(ui table: sales columns: { 'Item' -> #first. 'Day' -> #second. 'Count' -> #third. 'Paid' -> #fourth })
		format: 'Paid' with: [ :paid | paid asCurrency: 'EUR' ];
		totals: #('Count' 'Paid')
]
"""


class Tables(WindowCase):
    def test_typing_filters_the_rows_and_their_totals(self):
        self.prepare(SALES, "Sales summonAt: 0 @ 0")
        window = self.open()
        card = window.card("Sales")
        window.find("340 rows", within=card)
        window.find("€20,289.50", within=card)
        before = window.settled_box(card)
        entry = window.field("Filter")
        window.click(entry)
        window.wait_for_state(entry, "focused")
        window.type("creme")
        window.find("85 of 340", within=card)
        window.find("€5,057.50", within=card)
        self.assertEqual(window.matches("Tea"), [])
        window.type(" x")
        window.find("No rows match", within=card)
        self.assertEqual(window.settled_box(card).width, before.width)
        window.key("Escape")
        window.find("340 rows", within=card)
        window.find("Tea", within=card)
        self.assertNotIn("Filter", self.loam("history"))


if __name__ == "__main__":
    unittest.main()
