"""The filter and totals of tables, and tables made by hand."""

import unittest
from pathlib import Path

from window_case import WindowCase

STOCK = Path(__file__).parents[2] / "data/examples/Examples-Gallery/StockList.class.st"
SALES = """
Class { #name : 'Sales', #superclass : 'AgentWidget', #instVars : [ 'sales' ] }
Sales >> initialize [
	sales := (1 to: 340) collect: [ :n | {
		#('Olive oil' 'Crème fraîche' 'Sourdough loaf, large' 'Tea') atWrap: n.
		(Date year: 2026 month: 1 day: 1) addDays: n. n \\\\ 7 + 1. n * 0.35s2 } ]
]
Sales >> renderOn: ui [
	(ui table: sales
		columns: { 'Item' -> #first. 'Day' -> #second. 'Count' -> #third. 'Paid' -> #fourth })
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

    def test_a_new_table_gets_a_column_and_a_row(self):
        self.prepare_named(Ash=(0, 0))
        window = self.open()
        window.settled_box(window.card("Ash"))
        window.click_at(90, 130, button=3)
        window.choose("New Table")
        card = window.card("Table")
        window.wait_for_state(window.find("Name, new record"), "focused")
        window.type("Flour\t3\r")
        window.find("Flour", ("label",), within=card)
        window.wait_for_state(window.find("Name, new record"), "focused")
        window.press("Edit Columns", within=card)
        entry = window.field("New column")
        window.settled_box(entry)
        window.click(entry)
        window.wait_for_state(entry, "focused")
        window.type("Due")
        window.key("Return")
        window.find("Due", ("label",), within=card)
        window.press("Done", within=card)
        window.find("Edit Columns", within=card)
        window.find("Due", within=card)
        window.quit()
        code = "(AgentCanvas current cardsOf: AgentTable) first columns"
        self.assertEqual(self.loam("eval", code).strip(), "#('Name' 'Amount' 'Notes' 'Due')")

    def test_an_edit_of_the_stock_list_reaches_its_totals(self):
        self.prepare(STOCK.read_text(), "StockList example summonAt: 0 @ 0")
        window = self.open()
        card = window.card("Stock List")
        window.find("€766.80", within=card)
        window.settled_box(card)
        window.click(window.find("22", ("label",), within=card))
        window.wait_for_state(window.find("Count, row 2: 22"), "focused")
        window.type("2")
        window.wait_for_state(window.field("Count"), "focused")
        window.key("Return")
        window.find("€636.80", within=card)
        window.key("ctrl+z")
        window.find("€766.80", within=card)

    def test_a_file_becomes_a_table_from_its_menu(self):
        path = self.home / "jars.csv"
        path.write_text("Jar,Price\nPlum,€4.50\nFig,€6.25\n")
        self.loam("add", str(path))
        window = self.open()
        window.select(window.card("jars.csv", "File"))
        window.key("Menu")
        window.choose("Table")
        window.choose("Make Editable Table")
        window.find("€10.75", within=window.card("jars"))
        self.assertIn("Made a table from ‘jars.csv’", self.loam("history"))


if __name__ == "__main__":
    unittest.main()
