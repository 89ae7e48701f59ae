"""The example cards and the examples of docs/writing-cards.md, through the command line."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class ExamplesTest(unittest.TestCase):
    def setUp(self):
        self.home = self.enterContext(tempfile.TemporaryDirectory())

    def loam(self, command, *arguments):
        environment = {k: v for k, v in os.environ.items() if not k.startswith(("XDG_", "DBUS_"))}
        done = subprocess.run(
            [os.environ["LOAM"], command, "--world", f"{self.home}/test.loam", *arguments],
            env={**environment, "HOME": self.home, "LC_ALL": "C.UTF-8"},
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout.strip()

    def run_code(self, code, definitions=""):
        """Runs it as the model would, so that every control of each new card is tried."""
        arguments = {"definitions": definitions, "code": code}
        answer = self.loam("tool", "evaluate_smalltalk", json.dumps(arguments))
        self.assertNotRegex(answer, "ERROR|WARNING")
        return answer

    def load(self, package, code):
        files = sorted((ROOT / "data/examples" / package).glob("*.st"))
        self.run_code(code, "\n".join(file.read_text() for file in files))
        return {card["class"]: str(card["id"]) for card in json.loads(self.loam("cards", "--json"))}

    def summon(self, name):
        return self.load("Examples-Gallery", f"{name} summon")[name]

    def send(self, card, code):
        return self.loam("eval", f"| it | it := AgentCanvas current cardAt: {card}. {code}")

    def test_a_fact_drives_the_first_cards(self):
        cards = self.load("Examples-Welcome", "WelcomeCard setUp")
        self.loam("press", cards["WaterTracker"], "Drink a glass")
        self.loam("press", cards["AgentFact"], "dailyGlasses", "5")
        self.assertIn('"1 of 5"', self.loam("show", cards["WaterTracker"]))
        self.assertRegex(self.loam("show", cards["WaterWeek"]), r"= 1; Goal: \w+ = 5")

    def test_pomodoro(self):
        card = self.summon("PomodoroTimer")
        self.assertIn('"25:00"', self.loam("show", card))
        self.loam("press", card, "Start")
        self.assertIn('button "Pause"', self.loam("show", card))
        self.send(card, "it ring")
        self.assertRegex(self.loam("show", card), r'(?s)"Rest".*"5:00".*"1 finished"')
        self.assertIn("Time for a break", self.loam("cards", "--json"))

    def test_expenses(self):
        card = self.summon("ExpenseTracker")
        self.loam("press", card, "Add", '{"Amount": 12.5, "Note": "Lunch", "Day": "2026-03-04"}')
        self.loam("press", card, "Add", '{"Amount": 40, "Kind": "Home"}')
        self.assertRegex(self.loam("show", card), r'(?s)52\.50.*"4 Mar" \| "Lunch".*pie chart')
        self.loam("press", "--nth", "2", card, "Remove")
        self.assertEqual(self.send(card, "it total"), "40")

    def test_kanban(self):
        card = self.summon("KanbanBoard")
        self.loam("press", card, "New task", "Write")
        self.loam("press", card, "New task", "Read")
        self.loam("press", card, "Move on")
        self.assertEqual(self.send(card, "it describe"), "'To do: 1, Doing: 1, Done: 0'")

    def test_snake(self):
        card = self.summon("SnakeGame")
        self.loam("press", card, "Space")
        self.loam("press", card, "Up")
        self.assertEqual(self.send(card, "it apple: 5 @ 5; step; score"), "1")
        self.loam("press", card, "Down")
        self.assertEqual(self.send(card, "it step. it snake first = (5 @ 4)"), "true")
        self.send(card, "5 timesRepeat: [ it step ]")
        self.assertIn("Game over", self.loam("show", card))

    def test_the_manual(self):
        page = (ROOT / "docs/writing-cards.md").read_text()
        examples = re.findall(r"```smalltalk\n(.*?)```", page, re.DOTALL)
        self.assertGreater(len(examples), 2)
        for example in examples:
            name = re.search(r"#name : '(\w+)'", example)[1]
            with self.subTest(name):
                self.assertIn("RESULT", self.run_code(f"{name} summon", example))


if __name__ == "__main__":
    unittest.main()
