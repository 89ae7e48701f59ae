"""Tools: their cards, their calls, and what the model is told of them."""

import json
import re

from loam_case import ROOT
from routine_case import RoutineCase

TOOL = """
"Converts temperatures."
Class { #name : 'Thermo', #superclass : 'AgentTool' }
Thermo class >> fahrenheit: celsius [ ^ celsius * 9 / 5 + 32 ]
Thermo class >> kelvin: celsius [ ^ celsius + 273 ]

Class { #name : 'Gauge', #superclass : 'AgentWidget' }
Gauge >> renderOn: ui [ ui hero: (Thermo fahrenheit: 100) ]
"""


class Tools(RoutineCase):
    def setUp(self):
        super().setUp()
        self.load(TOOL)

    def test_its_card_appears_and_goes_with_the_definition(self):
        [card] = self.cards()
        self.assertEqual((card["kind"], card["class"]), ("tool", "Thermo"))
        self.assertRegex(self.show(1), r"(?s)Converts temperatures.*fahrenheit:.*Used by.*Gauge")
        self.loam("undo")
        self.assertEqual(self.cards(), [])

    def test_a_class_that_code_defines_gets_one_too(self):
        self.eval("AgentTool subclass: #Other")
        self.assertEqual([card["class"] for card in self.cards()], ["Thermo", "Other"])

    def test_deleting_the_card_keeps_the_class(self):
        self.eval("Thermo summon delete")
        self.load(TOOL.replace("Converts", "Changes"))
        self.assertEqual(self.cards(), [])
        self.assertEqual(self.eval("Thermo summon; summon; fahrenheit: 0"), "32")
        self.assertEqual(len(self.cards()), 1)

    def test_it_shows_how_the_last_calls_went(self):
        self.eval_error("Thermo kelvin: 1. Thermo fahrenheit: nil")
        self.assertRegex(self.show(1), r"(?s)fahrenheit:.*Failed.*sent to nil.*kelvin:.*Worked")
        self.eval("Thermo fahrenheit: 1")
        self.assertNotIn("Failed", self.show(1))

    def test_correcting_it_corrects_its_users(self):
        card = self.eval("Gauge summon id")
        self.load("Thermo class >> fahrenheit: celsius [ ^ 451 ]")
        self.assertIn("451", self.show(card))

    def test_removing_it_warns_of_its_users_and_can_be_undone(self):
        self.assertIn("stop working: Gauge", self.show(1))
        self.loam("press", 1, "Remove tool")
        self.assertEqual(self.eval("Smalltalk includesKey: #Thermo"), "false")
        [message] = self.cards()
        self.assertIn("used by Gauge", message["description"])
        self.loam("undo")
        self.assertEqual([card["kind"] for card in self.cards()], ["tool"])
        self.loam("check")

    def test_the_model_hears_of_tools_and_routines(self):
        self.start_ticker("everyHours: 2", "Ticker >> heat [ ^ Thermo kelvin: 0 ]")
        self.assertRegex(self.show(2), r"Tools.*Thermo")
        message = json.loads(self.loam("prompt", "what does Ticker do?").stdout)["message"]
        self.assertRegex(
            message, r"Thermo: Converts temperatures.\s+class side: fahrenheit: kelvin:"
        )
        self.assertRegex(message, r"automation Ticker.*Every 2 hours; active")

    def test_the_model_is_warned_of_a_failed_first_run(self):
        call = {
            "definitions": "Class { #name : 'Bad', #superclass : 'AgentAutomation' }\n"
            "Bad >> run [ ^ 1 / 0 ]",
            "code": "Bad new schedule: (AgentSchedule everyHours: 1); start",
        }
        answer = self.loam("tool", "evaluate_smalltalk", json.dumps(call), status=None).stdout
        self.assertRegex(answer, r"WARNING: .*routine.*ZeroDivide")

    def test_the_example_in_the_documentation_runs(self):
        page = (ROOT / "docs/guide/routines.md").read_text()
        self.load(*re.findall(r"```smalltalk\n(.*?)```", page, re.S))
        self.assertIn("Today: 8 km", self.of_kind("message")[0]["description"])
