"""The notice of what a request took away."""

import unittest

from window_case import WindowCase

# isort: split
from model_server import evaluate, say

BUDGET = """
Class { #name : 'Budget', #superclass : 'AgentWidget', #instVars : [ 'items' ] }
Budget >> initialize [ items := (1 to: 14) asOrderedCollection ]
Budget >> items [ ^ items ]
Budget >> renderOn: ui [ ui text: items size printString , ' expenses' ]
"""
REMOVE = "(AgentCanvas current cardAt: 1) items removeLast: %d"


class Removals(WindowCase):
    def setUp(self):
        super().setUp()
        self.prepare(BUDGET, "Budget summonAt: 400 @ 300")

    def test_a_request_that_removes_entries_can_be_undone_from_its_notice(self):
        self.script(evaluate(code=REMOVE % 14), say("All tidy."))
        window = self.open()
        window.ask("tidy my budget")
        notice = window.find("Removed 14 entries from Budget", ["alert", "notification"])
        window.press("Undo", notice)
        window.find_text("14 expenses")
        window.wait_until_gone("Removed 14 entries from Budget")

    def test_a_notice_outlasts_a_restart_until_it_is_dismissed(self):
        for count in (2, 3):
            arguments = f'{{"code": "{REMOVE % count}"}}'
            self.loam("tool", "--client", "Editor", "evaluate_smalltalk", arguments)
        window = self.open()
        notice = window.find("Removed 3 entries from Budget", ["alert", "notification"])
        window.press("Dismiss", notice)
        window.wait_until_gone("Removed 3 entries from Budget")
        window.quit()

        window = self.open()
        window.find("Removed 2 entries from Budget")
        self.assertEqual(window.matches("Removed 3 entries from Budget"), [])


if __name__ == "__main__":
    unittest.main()
