"""The selection is what the user is working on, and the keyboard stays where it was put."""

import threading
import unittest

from window_case import COUNTER, NAMED, WindowCase

# isort: split
from model_server import evaluate, say

BUDGET = """
Class { #name : 'Budget', #superclass : 'AgentWidget', #instVars : [ 'rows' ] }
Budget >> initialize [ super initialize. rows := OrderedCollection with: 'Rent' with: 'Food' ]
Budget >> renderOn: ui [
    ui field: 'Item' onSubmit: [ :text | rows add: text ].
    rows do: [ :row | ui button: 'Drop ' , row do: [ rows remove: row ] ] ]
"""

GAME = """
Class { #name : 'Game', #superclass : 'AgentWidget', #instVars : [ 'moves' ] }
Game >> initialize [ super initialize. moves := 0 ]
Game >> renderOn: ui [
    ui onKey: 'Left' do: [ moves := moves + 1 ].
    (ui draw: 160 @ 90 with: [ :pen | ]) onClick: [ :point | moves := moves + 10 ].
    ui text: 'Moves ' , moves printString ]
"""


class Selection(WindowCase):
    def open_beside_ash(self, source, name):
        self.prepare(
            NAMED + source, f"(Named new name: 'Ash') summonAt: 400@0. {name} summonAt: 0@0"
        )
        window = self.open()
        return window, window.card(name), window.card("Ash")

    def wait_for_selected(self, window, *titles):
        def selected():
            cards = window.matches(lambda name: name.endswith(", Widget"))
            return sorted(card.name for card in cards if card.has_state("selected"))

        window.until(lambda: selected() == [f"{title}, Widget" for title in titles], titles)

    def test_a_press_selects_its_card_and_delete_waits_for_escape(self):
        window, budget, ash = self.open_beside_ash(BUDGET, "Budget")
        window.select(ash)
        window.press("Drop Food")
        window.wait_until_gone("Drop Food")
        self.wait_for_selected(window, "Budget")
        # The button that had the keyboard has gone.
        window.key("Delete", "BackSpace", "ctrl+x")
        window.press("Drop Rent")
        window.wait_until_gone("Drop Rent")
        self.assertEqual(sorted(self.saved()), ["Ash", "Budget"])
        window.click(window.field("Item"))
        window.key("Escape")
        window.wait_for_state(budget, "focused")
        window.key("Delete")
        window.toast("Deleted “Budget”")

    def test_the_menu_deletes_a_card_that_the_keyboard_is_in(self):
        window, budget, _ = self.open_beside_ash(BUDGET, "Budget")
        window.click(window.field("Item"))
        window.press("Card Menu", budget)
        window.choose("Delete")
        window.toast("Deleted “Budget”")

    def test_tab_goes_round_in_a_card_until_escape(self):
        window, budget, ash = self.open_beside_ash(BUDGET, "Budget")
        field = window.field("Item")
        rent, food = (window.find(f"Drop {row}", ("button",)) for row in ("Rent", "Food"))
        window.select(budget)
        for key, reached in (
            ("Tab", field),
            ("Tab", rent),
            ("Tab", food),
            ("Tab", field),
            ("shift+Tab", food),
            ("Right", food),
            ("Escape", budget),
            ("Tab", ash),
            ("shift+Tab", budget),
        ):
            window.key(key)
            window.wait_for_state(reached, "focused")
        self.wait_for_selected(window, "Budget")

    def test_a_click_on_a_drawing_gives_its_card_the_keyboard(self):
        window, game, ash = self.open_beside_ash(GAME, "Game")
        window.select(ash)
        window.click(window.find("Drawing"))
        window.find("Moves 10")
        window.key("Left")
        window.find("Moves 11")
        self.wait_for_selected(window, "Game")

    def test_delete_spares_a_game_whose_drawing_takes_no_clicks(self):
        keys_only = GAME.replace(" onClick: [ :point | moves := moves + 10 ]", "")
        window, _, _ = self.open_beside_ash(keys_only, "Game")
        window.click(window.find("Drawing"))
        window.key("Delete", "ctrl+x", "Right", "Left")
        window.find("Moves 1")
        window.key("Escape", "Delete")
        window.wait_until_gone("Game, Widget")

    def test_duplicate_selects_the_copy(self):
        self.prepare_named(Ash=(0, 0))
        window = self.open()
        ash = window.card("Ash")
        window.select(ash)
        window.key("ctrl+d")
        window.wait_for_state(ash, "selected", False)
        self.wait_for_selected(window, "Ash")
        window.key("Delete")
        window.toast("Deleted")
        self.assertEqual(self.saved()["Ash"]["id"], 1)

    def test_a_request_selects_what_it_made_without_narrowing_the_next(self):
        self.prepare_named(Ash=(0, 0))
        self.script(evaluate(definitions=COUNTER, code="Counter summon"), say("Made."))
        self.script(say("Looked."), say("Fine."))
        window = self.open()
        window.ask("a counter")
        window.toast("Made.")
        window.wait_for_state(window.card("Counter"), "focused")
        self.wait_for_selected(window, "Counter")
        window.ask("something else")
        window.wait_for_state(window.card("something else", "Note"), "selected")
        self.assertNotIn("Selection1", self.server.requests[2].message)

        window.open_spotlight()
        window.press("Ask Only About “something else”")
        window.find("Leave Out “something else”")
        window.type("how is it?")
        window.key("Return")
        window.card("how is it?", "Note")
        self.assertIn("Selection1 is card 3", self.server.requests[3].message)

    def test_a_request_leaves_alone_a_user_who_is_typing(self):
        typing = threading.Event()
        self.script(evaluate(definitions=COUNTER, code="Counter summon"), say("Made.", hold=typing))
        window, _, _ = self.open_beside_ash(BUDGET, "Budget")
        # Clear of Spotlight.
        window.drag((60, 400), (60, 420), (60, 600))
        window.ask("a counter")
        field = window.field("Item")
        window.click(field)
        window.type("Te")
        window.wait_for_text(field, "Te")
        typing.set()
        window.toast("Made.")
        window.type("a")
        window.wait_for_text(field, "Tea")
        self.wait_for_selected(window, "Budget")

    def test_a_straight_shift_drag_selects_what_its_rectangle_touches(self):
        self.prepare_named(Ash=(0, 0), Birch=(300, 0), Cedar=(0, 200), Damson=(600, 200))
        window = self.open()
        ash, birch, cedar = (window.settled_box(window.card(n)) for n in ("Ash", "Birch", "Cedar"))
        start, end = (ash.x - 40, ash.y - 40), (birch.x + 20, cedar.y + 20)
        bowed = ((start[0] + end[0]) // 2 + 20, (start[1] + end[1]) // 2 - 20)
        with window.holding("shift"):
            window.drag(start, bowed, end)
        self.wait_for_selected(window, "Ash", "Birch", "Cedar")


if __name__ == "__main__":
    unittest.main()
