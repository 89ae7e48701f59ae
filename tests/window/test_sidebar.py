"""The sidebar's list of groups and cards. test_past.py has its Trash."""

import unittest

from driver import xdotool
from window_case import NAMED, WindowCase

LIST = "Groups and Cards"
ROW = ("list item",)
GROUP = """
| cards |
cards := AgentCanvas current cards select: [ :each | #('Oak' 'Elm') includes: each title ].
(AgentCanvas current group: cards titled: 'Trees') %s
"""


class Sidebar(WindowCase):
    def open_sidebar(self, more=""):
        places = {"Oak": (5000, 0), "Elm": (5300, 0), "Bed10": (0, 0), "bed9": (0, 3000)}
        self.prepare_named(**places)
        self.loam("eval", GROUP % more)
        window = self.open("--allow-clients")
        window.find("Canvas")
        window.key("F9")
        self.wait_for_rows(window, "Trees", "Elm", "Oak", "bed9", "Bed10")
        return window

    def wait_for_rows(self, window, *titles):
        def read():
            return [row.name for row in window.matches(bool, ROW, window.find(LIST))]

        window.until(lambda: read() == list(titles), f"the rows {titles}")

    def row(self, window, title):
        return window.find(title, ROW, window.find(LIST))

    def test_it_opens_in_an_empty_world(self):
        window = self.open()
        window.find("Ask for Something")
        window.key("F9")
        window.wait_for_state(window.find("Cards", ("button",)), "focused")

    def test_a_click_goes_to_a_card_in_a_collapsed_group(self):
        window = self.open_sidebar("collapse")
        window.click(self.row(window, "Oak"))
        window.wait_for_state(window.card("Oak"), "selected")
        window.wait_for_state(self.row(window, "Oak"), "selected")
        canvas = window.box(window.find("Canvas"))
        window.wait_for_box(window.card("Oak"), lambda box: canvas.x < box.x < canvas.right - 100)

        window.key("Down", "Return")
        window.wait_for_state(window.card("bed9"), "focused")
        window.wait_for_state(self.row(window, "bed9"), "selected")

    def test_a_title_that_comes_from_data_is_followed_off_screen(self):
        window = self.open_sidebar()
        self.loam("eval", "(AgentCanvas current cardAt: 1) name: 'Yew'")
        self.wait_for_rows(window, "Trees", "Elm", "Yew", "bed9", "Bed10")
        self.loam("undo")
        self.wait_for_rows(window, "Trees", "Elm", "Oak", "bed9", "Bed10")

    def test_it_follows_the_canvas(self):
        window = self.open_sidebar()
        window.click(self.row(window, "Oak"))
        window.wait_for_state(window.card("Oak"), "selected")
        window.select(window.card("Elm"))
        window.wait_for_state(self.row(window, "Elm"), "selected")
        window.wait_for_state(self.row(window, "Oak"), "selected", False)
        window.key("shift+ctrl+g")
        self.wait_for_rows(window, "Trees", "Oak", "bed9", "Bed10", "Elm")

        window.click(self.row(window, "Bed10"), button=3)
        window.choose("Rename…")
        window.wait_for_state(window.field("Name"), "focused")
        window.type("Ash")
        window.key("Return")
        self.wait_for_rows(window, "Trees", "Oak", "Ash", "bed9", "Elm")
        window.click(self.row(window, "Oak"), button=3)
        window.choose("Delete")
        self.wait_for_rows(window, "Ash", "bed9", "Elm")

        window.key("F9")
        self.loam("eval", "(Named new name: 'Yew') summonAt: 9000 @ 9000")
        window.key("F9")
        self.wait_for_rows(window, "Ash", "bed9", "Elm", "Yew")

    def test_it_turns_the_pages_of_an_opened_card(self):
        window = self.open_sidebar()
        window.click(self.row(window, "Elm"))
        window.wait_for_state(window.card("Elm"), "selected")
        window.key("F11")
        window.wait_until_gone("Canvas")
        window.click(self.row(window, "bed9"))
        window.find("This is bed9")
        self.assertEqual(window.matches("Canvas"), [])
        window.click(self.row(window, "Trees"))
        window.wait_for_state(window.card("Trees", "Group"), "selected")

    def test_it_is_remembered_and_lies_over_a_narrow_window(self):
        self.open_sidebar().quit()
        window = self.open()
        canvas = window.find("Canvas")
        window.wait_for_box(canvas, lambda box: box.x > 250)
        xdotool("getactivewindow", "windowsize", "--sync", 800, 600)
        whole = window.wait_for_box(canvas, lambda box: box.x < 20 and box.width < 800)
        window.press("Sidebar")
        row = self.row(window, "Elm")
        window.wait_for_box(row, lambda box: box.x >= 0 and box.width > 0)
        self.assertEqual(window.box(canvas), whole)
        window.click(row)
        window.wait_for_state(window.card("Elm"), "focused")
        xdotool("getactivewindow", "windowsize", "--sync", 1200, 800)
        window.wait_for_box(canvas, lambda box: box.x > 250)

    def test_only_the_rows_near_the_view_are_widgets(self):
        code = "1 to: 3000 do: [ :i | (Named new name: 'N' , i printString) summonAt: i * 300 @ 0 ]"
        self.prepare(NAMED, code)
        self.prefer("show-sidebar")
        window = self.open()
        window.click(self.row(window, "N2"))
        window.wait_for_state(window.card("N2"), "selected")
        window.key("End")
        self.row(window, "N3000")
        self.assertLess(len(window.matches(bool, ROW, window.find(LIST))), 500)


if __name__ == "__main__":
    unittest.main()
