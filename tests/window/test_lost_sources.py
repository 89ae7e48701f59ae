"""Deleting a card that others read."""

import sqlite3
import unittest
from contextlib import closing
from datetime import date, timedelta

from window_case import COUNTER, WindowCase

READERS = """
Class { #name : 'Rates', #superclass : 'AgentTool' }
Rates class >> vat [ ^ 23 ]
Class { #name : 'Budget', #superclass : 'AgentWidget', #instVars : [ 'source' ] }
Budget >> source: aCard [ source := aCard ]
Budget >> renderOn: ui [
    ui text: (AgentKnowledge at: #city ifAbsent: [ 'Nowhere' ]) , ' ' , Rates vat printString.
    ui button: 'Let go' do: [ source := nil ] ]
Class { #name : 'Chart', #superclass : 'AgentWidget' }
Chart >> renderOn: ui [ ui text: (AgentKnowledge at: #city ifAbsent: [ 'Nowhere' ]) ]
"""


def gone(title):
    return f"Its source “{title}” was deleted."


class LostSources(WindowCase):
    def setUp(self):
        super().setUp()
        self.prepare(
            COUNTER + READERS,
            """(Budget new source: (Counter summonAt: 0 @ 300)) summonAt: 400 @ 0.
            Chart summonAt: 800 @ 0. (AgentFact key: #city body: 'Porto') position: 0 @ -150""",
        )
        self.ids = {card["class"]: card["id"] for card in self.saved().values()}

    def delete(self, name):
        return self.run_loam("eval", f"(AgentCanvas current cardAt: {self.ids[name]}) delete")

    def test_the_toast_names_the_readers_which_offer_to_put_a_fact_back_after_a_restart(self):
        window = self.open()
        window.select(window.find_text(", Fact"))
        window.key("Delete")
        window.toast(", used by “Budget” and “Chart”")
        window.quit()
        window = self.open()
        window.find_text("Its source", window.card("Budget"))
        window.press("Put Back", window.card("Chart"))
        window.find("Porto 23")
        window.wait_until_gone(lambda name: name.startswith("Its source"))

    def test_cutting_names_the_readers_too(self):
        window = self.open()
        window.select(window.card("Counter"))
        window.key("ctrl+x")
        window.toast("Cut ‘Counter’, used by “Budget”")

    def test_it_lasts_until_the_card_no_longer_reads_it(self):
        for name in ("Counter", "Rates"):
            self.assertRegex(self.delete(name).stderr, f"“{name}”.* “Budget”.* still uses it")
        window = self.open()
        budget = window.card("Budget")
        window.find(gone("Counter"), within=budget)
        window.press("Let go")
        window.wait_until_gone(gone("Counter"))
        window.find(gone("Rates"), within=budget)
        self.assertEqual(window.matches("Put Back", within=window.card("Chart")), [])

    def test_a_card_that_fills_the_window_says_so_too(self):
        self.delete("Counter")
        window = self.open()
        window.click_at(*window.header_of(window.card("Budget")), repeat=2)
        window.wait_until_gone("Canvas")
        window.press("Put Back")
        window.toast("put back")
        window.wait_until_gone(gone("Counter"))

    def test_a_file_is_missed_also_once_the_trash_has_been_emptied(self):
        table = self.home / "bank.csv"
        table.write_text("Payee,Amount\nAcme,12\n")
        self.loam("add", table)
        self.ids["file"] = self.saved()["bank.csv"]["id"]
        cards = [f"(AgentCanvas current cardAt: {self.ids[name]})" for name in ("Budget", "file")]
        self.loam("eval", " source: ".join(cards))
        self.assertIn("“bank.csv”", self.delete("file").stderr)
        self.loam("trash", "empty")
        window = self.open()
        window.find(gone("bank.csv"))
        self.assertEqual(window.matches("Put Back"), [])

    def test_the_notice_outlasts_history_but_not_the_last_reader(self):
        def use_on(day):
            self.environment["LOAM_NOW"] = f"{date.today() + timedelta(day)}T12:00:00"
            self.loam("eval", f"Smalltalk at: #Day put: {day}")

        self.loam("eval", "(AgentKnowledge factAt: #city) body: 'Sesame' , 'ville'")
        for name in ("Counter", "Rates", "AgentFact"):
            self.delete(name)
        self.loam("trash", "empty")
        for day in range(1, 100):
            use_on(day)
        self.assertNotIn("Emptied", self.loam("history"))
        self.assertNotIn(b"Sesameville", self.world.read_bytes())
        self.loam("check")
        self.loam("export", self.home / "export")
        self.assertNotIn("/lost", (self.home / "export/world.json").read_text())

        window = self.open()
        for title in ("Counter", "Rates", "City"):
            window.find(gone(title), within=window.card("Budget"))
        window.press("Let go")
        window.wait_until_gone(gone("Counter"))
        window.find(gone("City"), within=window.card("Chart"))
        with closing(sqlite3.connect(self.world)) as file:
            query = "SELECT count(*) FROM records WHERE live AND kind = 'lost'"
            self.assertEqual(file.execute(query).fetchone(), (2,))

    def test_nothing_is_said_of_a_card_that_nobody_reads_or_that_has_a_successor(self):
        self.assertEqual(self.delete("Chart").stderr, "")
        code = "(AgentKnowledge factAt: #city) delete. AgentFact key: #city body: 'Braga'"
        self.assertEqual(self.run_loam("eval", code).stderr, "")


if __name__ == "__main__":
    unittest.main()
