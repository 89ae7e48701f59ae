"""The first cards, and the gallery of examples."""

import json
import unittest

from driver import BUTTON
from window_case import WindowCase

OWN_EXPENSE = """
Class { #name : 'Expense', #superclass : 'AgentWidget', #instVars : [ 'receipt' ] }
Expense >> initialize [ super initialize. receipt := 'Mine' ]
Expense >> amount [ ^ receipt ]
Expense >> renderOn: ui [ ui text: self amount ]
"""


class Gallery(WindowCase):
    def add(self, window, title):
        window.find("Canvas")
        window.key("F10")
        window.choose("Add Example…")
        self.pick(window, title)

    def pick(self, window, title):
        before = len(window.matches(f"{title}, Widget"))
        window.wait_for_title("Examples")
        window.press(f"Add “{title}”")
        window.wait_for_title("garden")
        window.until(lambda: self.count(title) == before + 1, f"another “{title}”")

    def cards(self):
        return json.loads(self.loam("cards", "--json"))

    def count(self, title):
        return [card["title"] for card in self.cards()].count(title)

    def test_the_first_chart_has_samples_that_can_be_cleared(self):
        self.world = self.home / ".local/share/loam/default.loam"
        window = self.start()
        window.press("Drink a glass")
        window.find("1 of 8")
        chart = self.saved()["This Week"]["id"]
        self.assertRegex(self.loam("show", chart), r"= 6, \w+ = 1; Goal")
        window.press("Clear samples")
        window.wait_until_gone("Sample data")
        self.assertRegex(self.loam("show", chart), r"= 0, \w+ = 1; Goal")

    def test_browsing_changes_nothing_and_adding_is_one_action(self):
        window = self.open()
        window.press("Add Example…")
        window.wait_for_title("Examples")
        window.find("Add “Snake”")
        self.assertEqual(json.loads(self.loam("history", "--json")), [])
        timer = window.find("Add “Pomodoro Timer”", BUTTON)
        buttons = window.matches(lambda name: name.startswith("Add “"), BUTTON)
        place = [button.name for button in buttons].index(timer.name)
        window.wait_for_state(buttons[0], "focused")
        window.key(*["Tab"] * place)
        window.wait_for_state(timer, "focused")
        window.key("Return")
        window.wait_for_title("garden")
        window.wait_for_state(window.card("Pomodoro Timer"), "selected")
        (action,) = json.loads(self.loam("history", "--json"))
        self.assertEqual(action["summary"], "Added the example ‘Pomodoro Timer’")

        window.key("ctrl+z")
        window.find("Ask for Something", ("label",))
        window.quit()
        self.assertIn("false", self.loam("eval", "Smalltalk includesKey: #PomodoroTimer"))
        self.loam("redo")
        self.assertEqual(self.count("Pomodoro Timer"), 1)

    def test_a_second_copy_shares_its_class_and_has_its_own_data(self):
        window = self.open()
        self.add(window, "Kanban Board")
        window.click(window.field("New task"))
        window.type("Mend the gate")
        window.key("Return")
        window.find("Mend the gate")
        window.press("Clear samples")
        window.wait_until_gone("Send the quote")
        window.find("Mend the gate")

        window.click_at(20, 400, button=3)
        window.choose("Add Example…")
        self.pick(window, "Kanban Board")
        window.find("Send the quote")
        first, second = self.cards()
        self.assertEqual((first["class"], second["class"]), ("KanbanBoard", "KanbanBoard"))
        self.assertNotIn("Send the quote", self.loam("show", first["id"]))
        self.assertNotIn("Mend the gate", self.loam("show", second["id"]))

    def test_a_class_of_the_same_name_is_left_alone(self):
        self.prepare(OWN_EXPENSE, "Expense summonAt: 0 @ 0")
        window = self.open()
        self.add(window, "Expense Tracker")
        window.find("Groceries")
        window.quit()
        saved = self.saved()
        self.assertIn("Mine", self.loam("show", saved["Expense"]["id"]))
        tracker = saved["Expense Tracker"]["id"]
        self.loam("press", tracker, "Add", '{"Amount": 7, "Note": "Stamps"}')
        self.loam("press", tracker, "Clear samples")
        self.assertRegex(self.loam("show", tracker), r'"Stamps" .*"\D*7\.00"')


if __name__ == "__main__":
    unittest.main()
