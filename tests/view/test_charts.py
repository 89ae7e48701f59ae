"""Charts and empty states, through the command line."""

import json
import unittest

from loam_case import LoamCase

CARD = """
Class { #name : 'Plot', #superclass : 'AgentWidget', #instVars : [ 'picked' ] }
Plot >> renderOn: ui [ %s. ui text: picked class name , ' ' , picked printString ]
"""


class ChartsTest(LoamCase):
    def summon(self, body):
        """As the model would, so that the card's handlers are tried."""
        arguments = {"definitions": CARD % body, "code": "Plot summon"}
        self.answer = self.loam("tool", "evaluate_smalltalk", json.dumps(arguments), status=None)
        return str(self.cards()[-1]["id"])

    def test_each_kind_has_a_summary(self):
        card = self.summon(
            "#(area stackedBar donut) do: [ :kind | ui chart: kind data: { 'a' -> 1. 'b' -> 2 } ]"
        )
        for name in ("area", "stacked bar", "donut"):
            self.assertIn(f'chart "{name} chart: a = 1, b = 2"', self.show(card))

    def test_money_and_durations(self):
        card = self.summon(
            """ui chart: #donut data: { 'Rent' -> 700.00s2. 'Food' -> 120.50s2 }.
            ui chart: #donut data: { 'Work' -> 90 minutes. 'Play' -> 0 }.
            (ui chart: #bar data: { 'Mon' -> 2 hours }) format: [ :each | each asMinutes ]"""
        )
        self.assertIn("Rent = 700.00, Food = 120.50", self.show(card))
        self.assertIn("Work = 1 h 30 min, Play = 0", self.show(card))
        self.assertIn("Mon = 120", self.show(card))

    def test_selecting_gives_the_label_itself(self):
        card = self.summon(
            """(ui chart: #bar data: { #food -> 1. 2026 -> 2 }) onSelect: [ :it | picked := it ].
            (ui chart: #area data: { (Date year: 2026 month: 3 day: 4) -> 1 })
                onSelect: [ :it | picked := it ]"""
        )
        self.assertIn("(selectable)", self.show(card))
        self.loam("press", card, "chart", "Food")
        self.assertIn("Symbol #food", self.show(card))
        self.assertIn("Selected ‘food’ on the chart", self.loam("history").stdout)
        self.loam("press", card, "chart", "2026")
        self.assertIn("SmallInteger 2026", self.show(card))
        self.loam("press", "--nth", "2", card, "chart", "2026-03-04")
        self.assertIn("Date 4 March 2026", self.show(card))
        refusal = self.loam("press", card, "chart", "Rent", status=1)
        self.assertIn("takes the label of one of its points", refusal.stderr)

    def test_a_trial_selects_a_point(self):
        self.summon("(ui chart: #pie data: { 'a' -> 1 }) onSelect: [ :it | it frobnicate ]")
        self.assertIn("frobnicate", self.answer.stdout + self.answer.stderr)

    def test_an_empty_state_has_an_outline(self):
        card = self.summon("ui empty: 'No plants' hint: 'Add one above'")
        self.assertIn('empty "No plants" = "Add one above"', self.show(card))


if __name__ == "__main__":
    unittest.main()
