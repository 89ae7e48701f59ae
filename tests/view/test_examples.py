"""The example cards, through the command line."""

import json
import unittest

from loam_case import ROOT, LoamCase


class ExamplesTest(LoamCase):
    def press(self, *words):
        self.loam("press", *words)

    def run_code(self, code, definitions=""):
        """Runs it as the model would, so that every control of each new card is tried."""
        arguments = {"definitions": definitions, "code": code}
        answer = self.loam("tool", "evaluate_smalltalk", json.dumps(arguments)).stdout
        self.assertNotRegex(answer, "ERROR|WARNING")
        return answer

    def install(self, package, code):
        files = sorted((ROOT / "data/examples" / package).glob("*.st"))
        self.run_code(code, "\n".join(file.read_text() for file in files))
        return {card["class"]: str(card["id"]) for card in self.cards()}

    def summon(self, name):
        return self.install("Examples-Gallery", f"{name} summon")[name]

    def send(self, card, code):
        return self.eval(f"| it | it := AgentCanvas current cardAt: {card}. {code}")

    def test_a_fact_drives_the_first_cards(self):
        cards = self.install("Examples-Welcome", "FirstCards setUp")
        wires = (
            "(AgentCanvas current wiresOf: (AgentCanvas current cardsOf: WelcomeCard) first) size"
        )
        self.assertEqual(self.eval(wires).strip(), "0")
        self.press(cards["WaterTracker"], "Drink a glass")
        self.press(cards["AgentFact"], "dailyGlasses", "5")
        self.assertIn('"1 of 5"', self.show(cards["WaterTracker"]))
        self.assertRegex(self.show(cards["WaterWeek"]), r"= 1; Goal: \w+ = 5")

    def test_pomodoro(self):
        card = self.summon("PomodoroTimer")
        self.assertIn('"25:00"', self.show(card))
        self.press(card, "Start")
        self.assertIn('button "Pause"', self.show(card))
        self.send(card, "it ring")
        self.assertRegex(self.show(card), r'(?s)"Rest".*"5:00".*"1 finished"')
        self.assertIn("Time for a break", str(self.cards()))

    def test_expenses(self):
        card = self.summon("ExpenseTracker")
        self.press(card, "Add", '{"Amount": 12.5, "Note": "Lunch", "Day": "2026-03-04"}')
        self.press(card, "Add", '{"Amount": 40, "Kind": "Home"}')
        self.assertRegex(self.show(card), r'(?s)donut chart.*"4 March [0-9]+" \| "Lunch"')
        self.press("--nth", "2", card, "Remove")
        self.assertEqual(self.send(card, "it total"), "40.00s2")

    def test_stock(self):
        card = self.install("Examples-Gallery", "StockList example summon")["StockList"]
        self.press(card, "Add", '{"Item": "Tea", "Shelf": "Pantry", "Count": "3", "Price": "1.10"}')
        self.assertRegex(self.show(card), r'totals "Total" .*"138" .*"770.10')
        self.press(card, "Clear samples")
        self.assertRegex(self.show(card), r'totals "Total" .*"3" .*"3.30')

    def test_kanban(self):
        card = self.summon("KanbanBoard")
        self.press(card, "New task", "Write")
        self.press(card, "New task", "Read")
        self.press(card, "Move on")
        self.assertEqual(self.send(card, "it describe"), "'To do: 1, Doing: 1, Done: 0'")

    def test_snake(self):
        card = self.summon("SnakeGame")
        self.press(card, "Space")
        self.press(card, "Up")
        self.assertEqual(self.send(card, "it apple: 5 @ 5; step; score"), "1")
        self.press(card, "Down")
        self.assertEqual(self.send(card, "it step. it snake first = (5 @ 4)"), "true")
        self.send(card, "5 timesRepeat: [ it step ]")
        self.assertIn("Game over", self.show(card))


if __name__ == "__main__":
    unittest.main()
