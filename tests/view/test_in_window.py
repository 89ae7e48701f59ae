"""What cards do with a real pointer and real keys, on the canvas."""

import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests/window"))

from driver import xdotool
from window_case import WindowCase

DIALS = """
Class { #name : 'Dials', #superclass : 'AgentWidget', #instVars : [ 'amount', 'day', 'point' ] }
Dials >> renderOn: ui [
	ui number: 'Amount' value: amount onChange: [ :new | amount := new ].
	ui date: 'Day' value: (day ifNil: [ '2024-01-31' asDate ]) onChange: [ :new | day := new ].
	(ui draw: 100 @ 60 with: [ ]) onClick: [ :where | point := where // 20 ].
	ui text: 'Got ' , amount printString , ' ' , day printString , ' ' , point printString
]
"""


class InWindowTest(WindowCase):
    def open_example(self, code):
        self.loam("eval", "--load", ROOT / "data/examples/Examples-Gallery", code)
        return self.open()

    def wait_for_description(self, window, title, words):
        card = window.card(title)
        description = card.property("Accessible", "Description")
        window.until(lambda: words in card.ask(description), f"“{words}”")

    def wait_for_carrying(self, window, expected):
        def is_carrying():
            nodes = window.card("Kanban Board").walk()
            return any("Picked up" in n.ask(n.property("Accessible", "Description")) for n in nodes)

        window.until(lambda: is_carrying() == expected, f"carrying: {expected}")

    def test_a_task_is_moved_by_pointer_and_by_keys(self):
        window = self.open_example("KanbanBoard summon add: 'Paint'")
        task, stage = (window.settled_box(window.find(name)) for name in ("Paint", "Doing"))
        window.point(*task.center)
        xdotool("mousedown", 1, "sleep", "0.2")
        for step in range(1, 6):
            window.point(stage.x + 8 * step, task.center[1])
            xdotool("sleep", "0.1")
        xdotool("mouseup", 1)
        self.wait_for_description(window, "Kanban Board", "Doing: 1")

        # After the field come the first two stages, the task, its button and the last stage.
        window.click(window.find("New task"))
        window.key("Tab", "Tab", "Tab", "space")
        self.wait_for_carrying(window, True)
        window.key("Escape")
        self.wait_for_carrying(window, False)
        window.key("space", "Tab", "Tab", "space")
        self.wait_for_description(window, "Kanban Board", "Done: 1")

    def test_the_first_cards_stay_apart_with_large_text_in_high_contrast(self):
        settings = self.home / ".config/gtk-4.0/settings.ini"
        settings.write_text(settings.read_text().replace("Cantarell 11", "Cantarell 14"))
        self.environment["ADW_DEBUG_HIGH_CONTRAST"] = "1"
        window = self.start()
        window.find("Drink a glass")
        cards = [("Welcome to Loam",), ("Daily glasses", "Fact"), ("This Week",), ("Water",)]
        welcome, fact, week, water = (window.settled_box(window.card(*card)) for card in cards)
        self.assertLess(max(welcome.right, week.right), min(fact.x, water.x))
        self.assertLess(max(welcome.bottom, fact.bottom), min(week.y, water.y))

    def test_the_snake_is_played_with_keys(self):
        window = self.open_example("SnakeGame summon apple: 5 @ 2")
        window.click(window.find("Drawing"))
        window.key("Up", "space")
        window.find(lambda name: name.startswith("Game over"))
        self.assertNotIn("best score of 0", self.saved()["Snake"]["description"])

    def test_numbers_dates_and_clicks(self):
        self.prepare(DIALS, "Dials summon")
        window = self.open()
        drawing = window.settled_box(window.find("Drawing"))
        window.click_at(drawing.x + 70, drawing.y + 30)
        window.find("Got nil nil (3@1)")

        amount = window.settled_box(window.find("Amount", ("spin button",)))
        window.click_at(amount.x + 30, amount.center[1])
        window.key("ctrl+a")
        window.type("2,5")
        window.find("Got 2.5 nil (3@1)")

        window.click_at(amount.x + 30, amount.center[1], button=5)
        window.wait_for_box(window.find("Drawing"), lambda box: box.y != drawing.y)
        window.key("Tab", "space")
        select = window.find("Select")
        window.key("Down", "Down", "space")
        select.activate()
        window.find(lambda name: name.startswith("Got 2.5") and "2024" in name)


if __name__ == "__main__":
    unittest.main()
