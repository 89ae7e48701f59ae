"""Tables that the user edits: their columns, and making one from a file."""

import json
import unittest

from file_case import FileCase
from samples import AMBIGUOUS, workbook

STOCK = "Item,Shelf,Count,Price,Share,Sold,Due,Page\n" + "".join(
    f"Jar {n},{'AB'[n % 2]},{n},€{n}.10,{n}%,{'true' if n % 2 else 'false'},"
    f"2026-03-{n + 13},https://example.org/{n}\n"
    for n in range(1, 9)
)


class Tables(FileCase):
    def table(self, *texts):
        adding = "".join(f"t add: {{ 'A' -> '{text}' }}. " for text in texts)
        return self.eval(f"t := AgentTable new addColumn: 'A' kind: #text. {adding} t summon id")

    def values(self, card, column="A"):
        return self.send(card, f"file rows collect: [ :row | row at: '{column}' ]")

    def press(self, card, label, *words, nth=1, status=0):
        return self.loam("press", "--nth", str(nth), str(card), label, *words, status=status)

    def count_actions(self):
        return len(json.loads(self.loam("history", "--json").stdout))

    def test_each_change_of_a_column_is_one_undo(self):
        card = self.table("3", "4")
        steps = [
            (("New column", "B"), 1),
            (("Name", "Count"), 1),
            (("Type", "Money"), 1),
            (("Currency", "eur"), 1),
            (("Show total",), 1),
            (("Move Down",), 1),
            (("Remove Column",), 2),
        ]
        shown, before = [], self.count_actions()
        for words, nth in steps:
            shown.append(self.show(card))
            self.press(card, *words, nth=nth)
        self.assertRegex(shown[-1], r'(?s)"B" "Count".*totals "Total" \| "7.00 EUR"')
        self.assertEqual(self.send(card, "file rows first keys"), "#('B')")
        self.assertIn("Changed ‘Name’ from ‘A’ to ‘Count’", self.loam("history").stdout)
        self.assertEqual(self.count_actions(), before + len(steps))
        for earlier in reversed(shown):
            self.loam("undo")
            self.assertEqual(self.show(card), earlier)

    def test_it_is_shared_without_trust_since_it_holds_no_code(self):
        card = self.table("3")
        self.loam("export", "table.loam")
        self.loam("import", "table.loam")
        self.assertEqual(self.eval("(AgentCanvas current cardsOf: AgentTable) size"), "2")
        self.assertEqual(self.values(card), "#('3')")

    def test_names_must_differ(self):
        card = self.table("x")
        self.assertIn("already", self.press(card, "New column", " a ", status=1).stderr)
        self.assertIn("needs a name", self.press(card, "Name", " ", status=1).stderr)

    def test_retyping_keeps_what_it_cannot_convert(self):
        card = self.table("1,250.50", "007", "soon", "", "3 kg", "5 g")
        pressed = self.press(card, "Type", "Number")
        self.assertIn("4 values in “A” do not suit", pressed.stdout + pressed.stderr)
        self.assertEqual(self.values(card), "#(1250.5 '007' 'soon' nil '3 kg' '5 g')")
        self.press(card, "Type", "Whole Number")
        self.press(card, "Type", "Date")
        self.press(card, "Type", "Text")
        self.assertEqual(self.values(card), "#('1250.5' '007' 'soon' '' '3 kg' '5 g')")

    def test_retyping_drops_no_digits(self):
        card = self.table("0.12345678", "999999999999999.99")
        self.press(card, "Type", "Money")
        self.assertEqual(self.values(card), "#('0.12345678' 999999999999999.99s2)")
        self.assertIn("999999999999999.99", self.loam("show", "--csv", card).stdout)
        self.press(card, "Type", "Number")
        self.assertEqual(self.values(card), "#(0.12345678 999999999999999.99s2)")

    def test_a_total_of_only_odd_values_does_not_break_the_card(self):
        card = self.table("soon")
        self.press(card, "Type", "Number")
        self.assertIn('"soon"', self.press(card, "Show total").stdout)

    def test_retyping_finds_units_and_options(self):
        card = self.table("90 min", "30 min", "90 min")
        self.press(card, "Type", "Choice")
        self.assertIn('"90 min, 30 min"', self.show(card))
        self.press(card, "Type", "Number")
        self.assertEqual(self.values(card), "#(90 30 90)")
        self.press(card, "Type", "Duration")
        self.assertEqual(self.send(card, "(file rows first at: 'A') = 90 minutes"), "true")

    def test_a_file_gives_fitting_kinds_and_is_saved_as_it_came(self):
        file = self.add("stock.csv", STOCK)
        card = self.send(file, "file asTable summon id")
        self.assertEqual(self.send(card, "file title"), "'stock'")
        self.assertIn(
            "'Item' (text), 'Shelf' (choice), 'Count' (number), 'Price' (money), "
            "'Share' (percent), 'Sold' (boolean), 'Due' (date), 'Page' (url)",
            self.send(card, "file describe").replace("''", "'"),
        )
        self.assertIn('"36.80 EUR"', self.show(card))
        self.assertEqual(
            self.loam("show", "--csv", card).stdout.splitlines()[1],
            "Jar 1,B,1,1.10,1,true,2026-03-14,https://example.org/1",
        )

    def test_recurring_names_stay_text_and_yes_or_no_is_a_checkbox(self):
        file = self.add("orders.csv", "Customer,Paid\n" + "Hotel Linde,Yes\nAnna Weber,no\n" * 5)
        card = self.send(file, "file asTable summon id")
        self.press(card, "Add", '{"Customer": "Jo Okafor"}')
        self.assertEqual(self.send(card, "file rows count: [ :row | row at: 'Paid' ]"), "5")

    def test_a_sheet_is_copied_but_not_while_it_has_a_question(self):
        book = self.add("book.xlsx", workbook(A=[("X",), (1,)], B=[("Y",), (2,)]))
        card = self.send(book, "(file privateTableOfSheet: 'B') summon id")
        self.assertEqual(self.values(card, "Y"), "#(2)")
        unclear = self.add("unclear.csv", AMBIGUOUS)
        self.assertIn("Answer the question", self.send_error(unclear, "file asTable"))

    def test_a_files_table_is_filtered_by_what_it_shows(self):
        shown = self.press(self.add("stock.csv", STOCK), "Filter", "3.10").stdout
        self.assertRegex(shown, r'table of 1 row \(of 8, filtered by "3.10"\).*\n.*"Jar 3"')


if __name__ == "__main__":
    unittest.main()
