"""The canvas: moving around, selecting and arranging cards, by pointer and by keyboard."""

import json
import unittest

from window_case import COUNTER, NAMED, WindowCase

BACKGROUND = (60, 700)
WHEEL_UP, WHEEL_DOWN = 4, 5


class Canvas(WindowCase):
    def open_trees(self):
        self.prepare_named(Ash=(0, 0), Birch=(300, 0), Cedar=(0, 200))
        window = self.open()
        return window, [window.card(name) for name in ("Ash", "Birch", "Cedar")]

    def wait_for_saved(self, window, title, **expected):
        def is_saved():
            card = self.saved()[title]
            return all(card[key] == value for key, value in expected.items())

        window.until(is_saved, f"{title} to be saved with {expected}")

    def wait_for_selection(self, window, cards, expected):
        window.until(lambda: [c.has_state("selected") for c in cards] == expected, expected)

    def wait_for_place(self, window, card, x, y):
        """A camera between two pixels may be rounded either way."""
        return window.wait_for_box(card, lambda box: abs(box.x - x) <= 1 and abs(box.y - y) <= 1)

    def test_pan_and_zoom_and_the_camera_is_remembered(self):
        window, (ash, birch, _) = self.open_trees()
        x, y = window.settled_box(ash)[:2]
        window.drag(BACKGROUND, (70, 690), (100, 670))
        self.wait_for_place(window, ash, x + 40, y - 30)
        window.drag((x + 80, y), (x + 70, y), (x + 40, y + 30), button=2)
        y = self.wait_for_place(window, ash, x, y).y
        window.click_at(*BACKGROUND, WHEEL_DOWN)
        y = window.wait_for_box(ash, lambda box: box.y < y).y

        with window.holding("ctrl"):
            window.click_at(x, y, WHEEL_UP, repeat=2)
        window.find("132%")
        window.wait_for_box(birch, lambda box: abs(box.x - x - 300 * 1.15**2) <= 3)
        place = window.settled_box(ash)
        self.assertLessEqual(abs(place.x - x) + abs(place.y - y), 6)

        window.quit()
        window = self.open()
        window.find("132%")
        window.wait_for_box(window.card("Ash"), lambda box: box[:2] == place[:2])

    def test_only_cards_in_view_are_widgets_and_find_flies_to_the_others(self):
        grid = """0 to: 399 do: [ :i |
            (Named new name: 'Tree ' , i printString)
                summonAt: i \\\\ 20 * 300 @ (i // 20 * 200) ]"""
        self.prepare(NAMED, grid)
        window = self.open()

        def count():
            return len(window.matches(lambda name: name.endswith(", Widget")))

        window.find("Zoom to Fit")
        window.until(lambda: count() == 0, "every card to be a tile")
        window.key("ctrl+f")
        window.wait_for_state(window.find("Text to Find"), "focused")
        window.type("is tree 399")
        window.find("1 of 1")
        window.wait_for_state(window.card("Tree 399"), "selected")
        window.find("100%")
        window.until(lambda: 0 < count() < 30, "only the cards in view to be widgets")
        window.type(" oak")
        window.find("No results")
        window.key("Escape", "ctrl+1")
        window.until(lambda: count() == 0, "every card to become a tile")

    def test_a_lasso_selects_and_the_selection_moves_and_goes_together(self):
        window, cards = self.open_trees()
        ash, birch, cedar = (window.settled_box(card) for card in cards)
        # A triangle whose bounding box holds all three.
        with window.holding("shift"):
            window.drag(
                (ash.x - 40, ash.y - 40),
                (birch.right + 200, birch.y - 40),
                (birch.right, cedar.bottom),
                (ash.x - 40, ash.bottom),
            )
        self.wait_for_selection(window, cards, [True, True, False])
        with window.holding("ctrl"):
            window.click_at(*window.header_of(cards[0]))
            window.click_at(*window.header_of(cards[2]))
        self.wait_for_selection(window, cards, [False, True, True])

        x, y = window.header_of(cards[1])
        window.drag((x, y), (x + 10, y + 10), (x + 50, y + 70))
        self.wait_for_saved(window, "Cedar", x=50, y=270)
        self.wait_for_saved(window, "Birch", x=350, y=70)

        window.key("Delete")
        window.toast("Deleted")
        window.wait_until_gone("Cedar, Widget")
        self.assertEqual(list(self.saved()), ["Ash"])
        window.press("Undo")
        window.card("Birch")
        window.card("Cedar")

    def test_resize_and_fit_again(self):
        window, (_, birch, _) = self.open_trees()
        box = window.settled_box(birch)
        window.until(lambda: self.saved()["Birch"]["width"] == 200, "the measured size")
        height = self.saved()["Birch"]["height"]
        x, y = box.right + 6, box.bottom + 6
        window.drag((x, y), (x + 20, y + 20), (x + 120, y + 80))
        self.wait_for_saved(window, "Birch", width=320, height=height + 80)
        window.wait_for_box(birch, lambda now: now.width == box.width + 120)

        window.click(birch, button=3)
        window.choose("Arrange")
        window.choose("Fit to Content")
        window.wait_for_box(birch, lambda now: now == box)
        window.key("ctrl+z")
        window.wait_for_box(birch, lambda now: now.width == box.width + 120)

    def test_the_card_that_was_touched_last_is_on_top(self):
        self.prepare_named(Ash=(0, 0), Birch=(100, 20))
        window = self.open()
        cards = [window.card("Ash"), window.card("Birch")]
        overlap = window.header_of(cards[1])
        window.select(cards[0])
        window.until(lambda: cards[0].index() == 1, "Ash to be raised")
        window.click_at(*BACKGROUND)
        self.wait_for_selection(window, cards, [False, False])
        window.click_at(*overlap)
        self.wait_for_selection(window, cards, [True, False])

    def test_everything_works_from_the_keyboard(self):
        self.prepare(
            NAMED + COUNTER, "(Named new name: 'Ash') summonAt: 0@0. Counter summonAt: 300@0"
        )
        window = self.open()
        cards = [window.card("Ash"), window.card("Counter")]
        window.key("Right")
        self.wait_for_selection(window, cards, [True, False])
        window.key("Right", "Return", "space")
        window.find("-1", within=cards[1])
        window.key("Escape", "Left", "ctrl+Down", "ctrl+Down", "ctrl+shift+Right")
        self.wait_for_saved(window, "Ash", x=0, y=40, width=220)

        window.key("ctrl+d")
        window.until(lambda: len(window.matches("Ash, Widget")) == 2, "the copy")
        window.key("shift+F10")
        window.find("Duplicate", ("menu item",))
        window.key("Escape")
        window.wait_until_gone("Duplicate", ("menu item",))
        window.key("ctrl+minus")
        window.find("80%")
        window.key("ctrl+question")
        window.find("Zoom to Selection")

    def test_the_longest_card_menu_fits_a_small_screen(self):
        table = self.home / "bank.csv"
        table.write_text("Payee,Amount\nRent,800\n")
        self.loam("add", table)
        window = self.open()
        window.click_at(*window.header_of(window.card("bank.csv", "File")), button=3)
        items = [window.find(name, ("menu item",)) for name in ("Open in This Window", "Delete")]
        first, last = map(window.settled_box, items)
        self.assertLessEqual(last.y - first.y, 18 * first.height)

    def test_typing_goes_on_while_the_card_redraws_and_keeps_its_keys(self):
        ticker = """
        Class { #name : 'Ticker', #superclass : 'AgentWidget', #instVars : [ 'ticks', 'said' ] }
        Ticker >> initialize [ super initialize. ticks := 0. said := 'nothing' ]
        Ticker >> renderOn: ui [
            ui every: 100 milliSeconds do: [ ticks := ticks + 1 ].
            ui text: 'Tick ' , ticks printString.
            ui field: 'Say' onSubmit: [ :text | said := text ].
            ui text: 'Said ' , said ]
        """
        self.prepare(ticker, "Ticker summon")
        window = self.open()
        card = window.card("Ticker")
        window.select(card)
        ticks = window.find_text("Tick ", card)
        window.key("Return")
        # In a field these keys are the field's, even when it has no use for them.
        window.key("ctrl+z", "Delete", "ctrl+d")
        for piece in ("world", "hello "):
            window.type(piece)
            window.key("Home")
            seen = ticks.text()
            window.until(lambda seen=seen: ticks.text() != seen, "a tick")
        window.key("Return")
        window.find("Said hello world")
        self.assertEqual(len(json.loads(self.loam("cards", "--json"))), 1)

    def test_the_first_run_shows_a_fact_that_drives_a_widget(self):
        window = self.start()
        water = window.card("Water")
        window.find("0 of 8", within=water)
        fact = window.card("Daily glasses", "Fact")
        window.select(fact)
        window.key("Return", "ctrl+a")
        window.type("12")
        window.wait_for_text(window.field("dailyGlasses"), "12")
        window.find("0 of 8", within=water)
        window.key("Return")
        window.find("0 of 12", within=water)

        # An edit that is under way when the window closes is not lost.
        x, y = window.header_of(fact)
        window.click_at(x + 20, y)  # In the same place it could be half of a double click.
        window.key("Return", "ctrl+a")
        window.type("6")
        window.wait_for_text(window.field("dailyGlasses"), "6")
        window.quit()
        self.start().find("0 of 6")
        self.assertEqual(self.server.requests, [])


if __name__ == "__main__":
    unittest.main()
