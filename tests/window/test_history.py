"""Undo, redo and the History sidebar."""

import unittest

from window_case import COUNTER, WindowCase

# isort: split
from model_server import evaluate, say


class History(WindowCase):
    def test_undo_and_redo_by_keys_also_after_a_restart(self):
        self.prepare(COUNTER, "Counter summon")
        window = self.open()
        for number in ("1", "2"):
            window.press("+")
            window.find(number)
        window.quit()

        window = self.open()
        window.find("2")
        window.key("ctrl+z")
        window.find("1")
        window.toast("Undone: Pressed ‘+’ in Counter (count: 2)")
        window.key("ctrl+shift+z")
        window.find("2")
        window.key("ctrl+shift+z")
        window.toast("nothing to redo")

    def test_the_sidebar_shows_code_and_undoes_any_action(self):
        self.script(evaluate(COUNTER, "Counter summon"), say("Made."))
        self.script(evaluate("Counter >> step [ ^ 10 ]"), say("Changed."))
        self.loam("ask", "a counter")
        self.loam("ask", "count by ten")
        self.loam("eval", "AgentFact key: #city body: 'Porto'")
        window = self.open()
        card = window.card("Counter")
        window.press("+")
        window.find("10")

        window.key("ctrl+h")
        row = window.find("count by ten", ("list item",))
        window.click(window.find("count by ten", ("label",), row))
        window.find_text("- step", row)
        window.find_text("^ 10", row)
        window.press("Show Request Log", row)
        window.wait_for_title("Request Log")
        window.wait_for_words(window.field("Sent and Received"), "evaluate_smalltalk")
        window.key("Escape")
        window.wait_for_title("garden")

        window.press("Undo “count by ten”")
        window.find_text("Undone", row)
        window.press("+")
        window.find("11")

        window.click_at(*window.header_of(card), button=3)
        window.choose("Show History")
        window.find("History of “Counter”")
        window.wait_until_gone(lambda name: name.startswith("Made ‘"))

        window.press("Undo “Pressed ‘+’ in Counter (count: 10)”")
        window.find("Undo Later Changes Too?")
        window.find_text(
            "would be undone too:\nPressed ‘+’ in Counter (count: 11)\n\nRedo brings it all back."
        )
        window.press("Undo All")
        window.find("0", within=card)
        window.wait_for_title("garden")
        # The undo's own rows arrive after the card has changed, and push the others down.
        for count in (10, 11):
            window.find(f"Undo: Pressed ‘+’ in Counter (count: {count})", ("list item",))
        window.press("Undo “a counter”")
        window.wait_until_gone("Counter, Widget")
        self.assertEqual(list(self.saved()), ["city"])

    def test_forgetting_asks_first_and_erases_the_card(self):
        self.loam("eval", "AgentFact key: #door body: 'open' , 'sesame'")
        window = self.open()
        window.click_at(*window.header_of(window.card("Door", "Fact")), button=3)
        window.choose("Forget Permanently…")
        window.find_text("Loam’s backups")
        window.press("Forget")
        window.toast("Card forgotten")
        window.quit()
        self.assertEqual(self.saved(), {})
        self.assertNotIn(b"opensesame", self.world.read_bytes())


if __name__ == "__main__":
    unittest.main()
