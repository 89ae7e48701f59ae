"""What is typed in a card outlasts Esc, the card's deletion and the window's closing."""

import unittest

from window_case import WindowCase

TASKS = """
Class { #name : 'Tasks', #superclass : 'AgentWidget' }
Tasks >> renderOn: ui [ ui field: 'New task' onSubmit: [ :text | ] ]
"""
CARDS = "Tasks summon. AgentNote question: 'Plan' answer: 'Buy'"
ANSWER = "(AgentCanvas current cardAt: 2) answer"


class TypedText(WindowCase):
    def edit_note(self, window, text):
        window.select(window.card("Plan", "Note"))
        window.key("Return")
        window.type(text)
        window.wait_for_words(window.field("Note"), text)

    def test_escape_keeps_an_edit_and_undo_takes_it_back(self):
        self.prepare(TASKS, CARDS)
        window = self.open()
        self.edit_note(window, " seeds")
        window.key("Escape")
        window.wait_until_gone("Done")
        window.find("Buy seeds")
        window.key("ctrl+z")
        window.find("Buy")

    def test_unsent_text_outlasts_deletion_and_closing(self):
        self.prepare(TASKS, CARDS)
        window = self.open()
        window.click(window.field("New task"))
        window.type("Sweep")
        window.wait_for_text(window.field("New task"), "Sweep")
        window.key("Escape")
        window.select(window.card("Tasks"))
        window.key("Delete")
        window.wait_until_gone("New task")
        window.key("ctrl+z")
        window.wait_for_text(window.field("New task"), "Sweep")
        self.edit_note(window, " soil")
        window.quit()

        self.assertIn("Buy soil", self.loam("eval", ANSWER))
        self.assertIn("New task: Sweep", self.loam("show", "3"))
        self.loam("undo")
        self.assertIn("'Buy'", self.loam("eval", ANSWER))
        self.loam("undo")
        self.assertNotIn("Typed in", self.loam("cards"))


if __name__ == "__main__":
    unittest.main()
