"""Imports into a world that has some of their names, and where their cards land."""

import unittest

from test_sharing import SharingCase


class SecondImportTest(SharingCase):
    def classes(self):
        return sorted(card["class"] for card in self.cards() if card["kind"] == "widget")

    def test_the_same_class_serves_and_one_with_variables_gets_a_free_name(self):
        self.share("--with-data")
        self.move_house()
        self.loam("import", "--trust", "a.loamcard")
        self.eval("Invoices secret: 'MINE'")
        result = self.loam("import", "--trust", "a.loamcard")
        self.assertIn("the imported one is Invoices2", result.stdout + result.stderr)
        self.assertEqual(self.classes(), ["Clients", "Clients", "Counter", "Invoices", "Invoices2"])
        self.assertIn(
            "next MINE", self.show(self.eval("(AgentCanvas current cardsOf: Invoices) first id"))
        )
        self.assertIn(
            "next SECRET", self.show(self.eval("(AgentCanvas current cardsOf: Invoices2) first id"))
        )

    def test_a_class_that_waits_does_not_serve(self):
        self.share()
        self.move_house()
        self.loam("import", "a.loamcard")
        self.loam("import", "--trust", "a.loamcard")
        self.assertEqual(self.eval("Clients2 new names size"), "0")
        self.assertIn("AgentNotTrusted", self.eval_error("Clients new names"))

    def test_cards_and_blocks_gain_no_trust_from_a_class_that_serves(self):
        self.load(
            "Clients >> rule [ ^ [ :n | n + names size ] ]",
            "(AgentCanvas current cardsOf: Clients) first in: [ :c | c names add: c rule ]. 1",
        )
        self.loam("share", "--with-data", self.card("Clients"), "a.loamcard")
        self.eval(
            "(AgentCanvas current cardsOf: Clients) first delete; in: [ :c | c names removeAll ]. 1"
        )
        self.loam("import", "a.loamcard")
        self.assertEqual(self.classes(), ["Clients", "Invoices"])
        self.assertEqual(self.eval("(AgentCanvas current cardsOf: Clients) size"), "0")
        run = f"(AgentCanvas current cardAt: {self.card('Clients')}) names last value: 1"
        self.assertEqual(self.eval("Clients new names size"), "0")
        self.eval_error(run)
        self.loam("trust", "--all")
        self.assertEqual(self.eval(run), "4")

    def test_stacked_cards_leave_room_for_the_trust_bar(self):
        self.eval(
            f"""(AgentCanvas current cardsOf: Clients) first position: 900 @ 0.
            (AgentCanvas current cardAt: {self.invoices}) position: 900 @ 200"""
        )
        self.share("--with-data")
        self.move_house()
        self.loam("import", "a.loamcard")
        tops = {card["class"]: card["y"] for card in self.cards()}
        self.assertGreaterEqual(tops["Invoices"] - tops["Clients"], 200 + 150)


if __name__ == "__main__":
    unittest.main()
