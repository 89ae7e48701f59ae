"""Dates and numbers follow the locale in the window, and nowhere else."""

import json
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))

from locales import make_locale
from window_case import WindowCase

LEDGER = """
Class { #name : 'Ledger', #superclass : 'AgentWidget', #instVars : [ 'amount', 'note' ] }
Ledger >> initialize [ super initialize. amount := 2.5. note := 0.5 ]
Ledger >> renderOn: ui [
	| day |
	day := Date year: 2024 month: 3 day: 31.
	ui hero: 1234567.25.
	ui text: 2024.
	ui text: (Time hour: 15 minute: 30).
	(ui text: 1 / 8) format: [ :value | value printShowingDecimalPlaces: 3 ].
	ui text: 'Version 1.5'.
	ui number: 'Amount' value: amount onChange: [ :new | amount := new ].
	ui field: 'Note' value: note onChange: [ :new | note := new ].
	ui table: { day } columns: { 'Day' -> [ :each | each ]. 'Sum' -> [ :each | -4.75 ] }.
	ui chart: #bar data: { day -> 1.5 }
]
"""

ROUTINE = """
Class { #name : 'Chore', #superclass : 'AgentAutomation' }
Chore >> run [ ^ 'Swept' ]
"""


class FormatsTest(WindowCase):
    def use_formats_of(self, name):
        """With English words, which is a choice that GNOME offers."""
        self.environment |= make_locale(name, self.home) | {"LC_MESSAGES": "C.UTF-8"}
        self.environment.pop("LC_ALL", None)

    def amount(self):
        return self.loam("show", self.saved()["Ledger"]["id"]).split("Amount")[1].splitlines()[0]

    def test_german(self):
        self.prepare(LEDGER, "Ledger summon")
        card = self.saved()["Ledger"]["id"]
        plain = json.loads(self.loam("show", "--json", card))
        self.use_formats_of("de_DE")
        window = self.open()
        for words in ("1.234.567,25", "2024", "15:30", "0,125", "Version 1.5", "-4,75"):
            window.find(words)
        window.find("31. Mär 2024")
        window.find("bar chart: 31. Mär 2024 = 1,5")
        window.wait_for_text(window.field("Note"), "0.5")
        self.assertEqual(json.loads(self.loam("show", "--json", card)), plain)

        window.click(window.find("Amount", "spin button"))
        window.key("ctrl+a")
        window.type("1.200,5")
        window.until(lambda: "1200.5" in self.amount(), "the typed number")

    def test_a_fact_is_edited_as_it_is_shown(self):
        self.loam("eval", "AgentFact key: #due body: (Date year: 2026 month: 12 day: 28)")
        self.use_formats_of("de_DE")
        window = self.open()
        window.select(window.card("Due", "Fact"))
        window.key("Return")
        window.wait_for_text(window.field("due"), "28. Dez 2026")
        window.type("3.4.27")
        window.key("Return")
        window.find("3. Apr 2027")

        self.use_formats_of("en_US")
        window.quit()
        for body, typed, expected in (
            ("Date today", "03/04/2027", "4 March 2027"),
            ("Date today", "2027-03-04", "4 March 2027"),
            ("Date today", "4 March 2027", "4 March 2027"),
            ("Date today", "13/13/2027", "'13/13/2027'"),
            ("Time now", "3:30 PM", "3:30 pm"),
            ("DateAndTime now", "03/04/2027, 3:30 PM", "2027-03-04T15:30"),
            ("{ Date today }", "03/04/2027, 03/05/2027", "4 March 2027 5 March 2027"),
            ("{ Date today }", "Mar 4, 2031, Mar 5, 2032", "4 March 2031 5 March 2032"),
            ("DateAndTime now", "Mar 4, 2031, 3:30 PM", "2031-03-04T15:30"),
            ("DateAndTime now", "Mar 4, 2031", "2031-03-04T00:00"),
        ):
            code = f"(AgentFact body: {body}) edit: '{typed}'; body"
            self.assertIn(expected, self.loam("eval", code))

    def test_american(self):
        self.prepare(LEDGER, "Ledger summon")
        self.use_formats_of("en_US")
        window = self.open()
        for words in ("1,234,567.25", "3:30 PM", "Mar 31, 2024"):
            window.find(words)

    def test_a_routine_is_in_the_locale_only_on_screen(self):
        self.use_formats_of("de_DE")
        once = "AgentSchedule onceAt: (DateAndTime year: 2099 month: 3 day: 3 hour: 7 minute: 30)"
        self.prepare(ROUTINE, f"Chore new schedule: ({once}); start")
        self.open().find("Once, on 3. Mär 2099, 07:30")
        shown = self.loam("show", self.saved()["Chore"]["id"])
        self.assertIn("Once, on Tue 3 Mar 2099, 07:30", shown)


if __name__ == "__main__":
    unittest.main()
