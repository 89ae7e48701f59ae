"""Looking at a card as it was, restoring it, and the Trash."""

import json
import unittest

from window_case import COUNTER, WindowCase


class Past(WindowCase):
    def test_a_row_of_history_shows_the_card_and_restores_a_copy(self):
        self.prepare(
            COUNTER + "Counter >> reset [ count := 5 ]",
            "(Counter summon after: 0 seconds send: #reset) instVarNamed: 'count' put: 41",
        )
        self.loam("run", "--once")
        summary = json.loads(self.loam("history", "--json"))[0]["summary"]
        window = self.open()
        window.find("5", within=window.card("Counter"))
        window.key("ctrl+h")
        window.find("Show Before “Made ‘Counter’”")
        self.assertEqual(window.matches(f"Show Before “{summary}”"), [])

        window.click(window.find("Show Automatic Changes"))
        window.find_text("Automatic · ")
        window.press(f"Show Before “{summary}”")
        window.wait_for_title("Earlier Version")
        window.find("41")
        window.press("Restore a Copy")
        window.toast("Restored a copy of “Counter”")
        window.wait_for_title("garden")
        window.quit()
        counts = [card["description"] for card in json.loads(self.loam("cards", "--json"))]
        self.assertEqual(counts, ["a counter at 5", "a counter at 41"])

    def test_the_trash_puts_back_forgets_and_empties(self):
        self.prepare_named(Ash=(0, 0), Birch=(300, 0), Cedar=(600, 0))
        self.loam("eval", "AgentCanvas current cards allButFirst do: [ :each | each delete ]")
        self.loam("eval", "AgentFact key: #city body: 'Rome'")
        self.loam(
            "eval", "(AgentKnowledge factAt: #city) delete. AgentFact key: #city body: 'Oslo'"
        )
        window = self.open()
        window.select(window.card("Ash"))
        window.key("F9")
        window.press("Trash")
        window.key("Delete")
        window.find("Put Back “Ash”")
        window.press("Put Back “City”")
        window.toast("“City 2” put back. Another fact is now called “city”.")
        window.wait_until_gone("Put Back “City”")
        window.press("Put Back “Birch”")
        window.card("Birch")
        window.wait_until_gone("Put Back “Birch”")

        window.click(window.find("Cedar", ("list item",)))
        window.wait_for_title("Deleted Card")
        window.find("This is Cedar")
        window.press("Forget Permanently…")
        window.find_text("Loam’s backups")
        window.press("Forget")
        window.wait_for_title("garden")
        window.wait_until_gone("Put Back “Cedar”")

        window.press("Empty Trash")
        window.toast("Trash emptied")
        window.find("Trash Is Empty")
        window.quit()
        self.assertEqual((set(self.saved()), self.loam("trash")), ({"Birch", "city", "city2"}, ""))


if __name__ == "__main__":
    unittest.main()
