"""The routines shelf."""

import unittest

from desktop import wait_for
from window_case import NAMED, WindowCase

# isort: split
from web_server import Reply, WebServer

CHORE = """
"Does a chore."
Class { #name : 'Chore', #superclass : 'AgentAutomation', #instVars : [ 'name', 'count' ] }
Chore >> name: aString [ name := aString. count := 0 ]
Chore >> title [ ^ name ]
Chore >> run [ count := count + 1. ^ 'Done ' , count printString , ' times' ]
"""

START = """
(Named new name: 'Ash') summonAt: 0 @ 0.
#('Water' 'Weed') withIndexDo: [ :name :index | Chore new
    name: name; schedule: (AgentSchedule everyHours: 5); position: 9000 * index @ 0; start ]
"""


class Shelf(WindowCase):
    def setUp(self):
        super().setUp()
        self.prepare(NAMED + CHORE, START)

    def wait_until_saved(self, title, words):
        wait_for(lambda: words in self.saved()[title]["description"], f"{title} to say {words}")

    def test_it_runs_and_pauses_routines_that_are_out_of_sight(self):
        window = self.open()
        window.press("Run Now: Weed")
        self.wait_until_saved("Weed", "Done 2 times")
        window.press("Pause All")
        window.find("Resume All")
        self.wait_until_saved("Weed", "paused")
        window.press("Resume: Water")
        window.find("Pause All")
        self.wait_until_saved("Water", "active")
        self.assertIn("paused", self.saved()["Weed"]["description"])

    def test_it_leads_to_the_card_and_follows_deleting(self):
        window = self.open(f"--card={self.saved()['Water']['id']}")
        window.card("Water", "Routine")
        window.click(window.find("Weed", within=window.find("Routines")))
        window.select(window.card("Weed", "Routine"))
        window.key("Delete")
        window.wait_until_gone("Pause: Weed")
        window.key("ctrl+z")
        window.find("Pause: Weed")

    def test_a_routine_that_will_be_tried_again_has_not_failed(self):
        web = self.enterContext(WebServer({"/": Reply(b"Busy", 503)}))
        self.prepare(
            "Chore >> run [ (AgentCanvas current cardsOf: Named) first reload ]\n"
            "Named >> renderOn: ui [ ui"
            f" load: [ STONJSON fromString: (ZnClient new get: '{web.url}') ]"
            " show: [ :value | ui text: value ] ]",
            "(AgentCanvas current cardsOf: Chore) first"
            " schedule: (AgentSchedule onceAt: DateAndTime now)",
        )
        window = self.open()
        window.find("Waiting for your permission")
        window.press("Once")
        window.find("2 routines · 1 retrying")
        window.find_text("Retrying · Next try")

    def test_a_routine_waits_visibly_for_a_grant(self):
        web = self.enterContext(WebServer({"/": Reply(b"Sunny")}))
        self.prepare(f"Chore >> run [ ^ ZnClient new get: '{web.url}' ]", "nil")
        window = self.open(f"--card={self.saved()['Weed']['id']}")
        window.press("Run Now: Weed")
        window.find("Waiting for your permission")
        window.find_text(f"Waiting for you to allow {web.host}")
        window.press("Once")
        self.wait_until_saved("Weed", "Sunny")


if __name__ == "__main__":
    unittest.main()
