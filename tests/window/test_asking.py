"""Spotlight: requests that succeed, fail and are stopped."""

import json
import threading
import unittest

from window_case import COUNTER, HERE, WindowCase

# isort: split
from model_relay import replies_from_json
from model_server import evaluate, http_error, say


class Asking(WindowCase):
    def count_to(self, window, card, *numbers):
        for number in numbers:
            window.press("+", card)
            window.find(str(number), within=card)

    def replay(self, scenario):
        """Has the server give the model-written replies from that scenario of the evaluation."""
        recording = HERE.parent / "evaluation" / "recordings" / f"{scenario}.json"
        self.script(*replies_from_json(json.loads(recording.read_text())["replies"]))

    def test_a_counter_is_made_changed_and_survives_a_kill(self):
        self.replay("counter-then-by-ten")
        window = self.open()
        window.find("Ask for Something")

        window.ask("make me a counter widget")
        window.toast("your counter.")
        window.find_text("2 calls")
        card = window.card("Counter")
        self.count_to(window, card, 1, 2, 3)
        window.ask("make it count by 10")
        window.toast("The counter now goes up and down by 10.")
        window.press("+10", card)
        window.find("13", within=card)
        self.assertEqual(len(self.server.requests), 4)

        before, place = self.saved()["Counter"], window.settled_box(card)
        x, y = window.header_of(card)
        window.drag((x, y), (x + 40, y + 10), (x + 200, y + 50))
        window.until(lambda: self.saved()["Counter"]["x"] == before["x"] + 200, "the saved move")
        window.kill()

        window = self.open()
        card = window.card("Counter")
        window.find("13", within=card)
        window.wait_for_box(card, lambda box: box[:2] == (place.x + 200, place.y + 50))

    def test_a_shopping_list_takes_items_and_ticks(self):
        self.replay("shopping-list")
        window = self.open()
        window.ask("a shopping list with checkboxes")
        window.toast("Your shopping list is ready.")
        card = window.card("Shopping list")
        window.click(window.field("Add an item"))
        for count, item in enumerate(("Milk", "Bread"), 1):
            window.type(item)
            window.key("Return")
            window.find(f"0 of {count} bought", within=card)
        window.click(window.find("Milk", within=card))
        window.find("1 of 2 bought", within=card)
        window.kill()
        self.open().find("1 of 2 bought")

    def test_words_and_code_stream_and_escape_stops_them(self):
        self.script(evaluate(COUNTER, text="I will write it.", hold=threading.Event()))
        window = self.open()
        entry = window.ask("a counter")
        reply = window.field("Reply")
        window.wait_for_words(reply, "I will write it.")
        window.wait_for_words(reply, "Counter >> renderOn: ui [")
        window.find("Stop")

        window.key("Escape")
        window.find_text("Stopped.")
        self.assertEqual(entry.text(), "a counter")
        self.assertEqual(self.saved(), {})
        window.key("Escape")
        window.wait_until_gone("Spotlight")

    def test_a_failed_request_is_kept_and_can_be_retried(self):
        self.script(http_error(401, "invalid x-api-key", "authentication_error"), say("Porto."))
        window = self.open()
        entry = window.open_spotlight()
        window.type("where")
        window.key("shift+Return")
        window.type("am I?")
        window.key("Return")
        window.find_text("key")
        window.find("Set Up…")
        self.assertEqual(entry.text(), "where\nam I?")

        window.press("Retry")
        window.toast("Answered in a note")
        window.find_text("Porto.", window.find(lambda name: name.endswith(", Note")))

        entry = window.open_spotlight()
        window.type("draft")
        window.key("Up")
        window.wait_for_text(entry, "where\nam I?")
        window.key("Down")
        window.wait_for_text(entry, "draft")

    def test_a_request_is_about_the_chips(self):
        self.prepare_named(Ash=(0, 0), Birch=(300, 0), Cedar=(600, 0))
        self.script(say("Two trees."))
        window = self.open()
        window.card("Cedar")
        window.key("ctrl+a")
        window.open_spotlight()
        window.find("Leave Out “Ash”")
        window.press("Leave Out “Birch”")
        window.wait_until_gone("Leave Out “Birch”")
        window.wait_for_state(window.card("Birch"), "selected", False)
        window.type("compare them")
        window.key("Return")
        window.toast("Answered in a note")

        message = self.server.requests[0].message
        self.assertEqual([name in message for name in ("Ash", "Birch", "Cedar")], [1, 0, 1])

    def test_a_reply_carries_its_note(self):
        self.loam("eval", "AgentNote question: 'What is loam?' answer: 'A kind of soil.'")
        self.script(say("Sand, silt and clay."))
        window = self.open()
        window.press("Reply")
        window.find("Reply to this note…")
        window.type("made of what?")
        window.key("Return")
        window.find_text("Sand, silt and clay.")
        self.assertIn("A kind of soil.", self.server.requests[0].message)

    def test_the_canvas_pans_during_an_endless_loop_which_can_then_be_fixed(self):
        spinner = """
        Class { #name : 'Spinner', #superclass : 'AgentWidget' }
        Spinner >> spin [ [ true ] whileTrue ]
        Spinner >> renderOn: ui [ ui button: 'Spin' do: [ self spin ] ]
        """
        self.prepare(spinner, "Spinner summon")
        self.script(evaluate("Spinner >> spin [ self inform: 'Spun' ]"), say("Mended."))
        window = self.open()
        card = window.card("Spinner")
        window.press("Spin")
        window.press("Fix It")
        window.toast("Mended.")
        self.assertIn("Fix this card", self.server.requests[0].message)
        window.press("Spin")
        window.toast("Spun")

        # The model's code has a longer deadline, so the pan is sure to be within the loop.
        self.script(evaluate(code="[ true ] whileTrue"))
        window.ask("spin for ever")
        window.find_text("Running")
        place = window.settled_box(card)
        window.drag((100, 600), (120, 610), (200, 650))
        window.wait_for_box(card, lambda box: box[:2] == (place.x + 100, place.y + 50))
        self.assertEqual(len(self.server.requests), 3)
        window.press("Stop")
        window.find_text("Stopped.")


if __name__ == "__main__":
    unittest.main()
