"""The browser: reading, changing and searching code beside the canvas."""

import unittest

from driver import xdotool
from window_case import COUNTER, WindowCase

# isort: split
from model_server import evaluate, say

TESTS = """
Class { #name : 'CounterTest', #superclass : 'TestCase' }
CounterTest >> testPlaced [ self assert: Counter summon isOnCanvas ]
CounterTest >> testStep [ self assert: Counter new step equals: 2 ]
"""
ROW = ("list item",)


class Browser(WindowCase):
    def show_code(self, window):
        window.select(window.card("Counter"))
        window.key("ctrl+b")
        source = window.field("Source")
        window.wait_for_state(source, "focused")
        return source

    def open_counter(self, *options):
        self.prepare(COUNTER, "Counter summon")
        window = self.open(*options)
        source = self.show_code(window)
        window.wait_for_words(source, "renderOn: ui")
        return window, source

    def go(self, window, source, row, words):
        """Aims low, for the reason that press_small gives."""
        box = window.settled_box(window.find(row, ROW))
        window.click_at(box.center[0], box.center[1] + 7)
        window.wait_for_words(source, words)

    def write(self, window, source, text):
        window.click(source)
        window.key("ctrl+a")
        window.type(text)
        window.wait_for_text(source, text)

    def press_small(self, window, name):
        """Current GTK reports places some pixels out, which is enough to miss a small button."""
        window.find(name, ("button",))
        window.matches(name, ("button",))[-1].activate()

    def choose(self, window, menu, item):
        self.press_small(window, menu)
        window.choose(item)

    def test_editing_the_look_keeps_the_state(self):
        window, source = self.open_counter()
        card = window.card("Counter")
        for number in ("1", "2"):
            window.press("+", card)
            window.find(number, within=card)

        self.write(window, source, "renderOn: ui ui text: 'Counted ' , count printString")
        window.key("ctrl+s")
        window.find("Counted 2", within=card)
        window.wait_until_gone("Save", ("button",))
        window.quit()

        window = self.open()
        window.find("Counted 2")
        window.key("ctrl+z")
        window.toast("Undone: Edited Counter>>renderOn:")
        window.find("2", within=window.card("Counter"))

    def test_errors_and_warnings_are_shown_and_a_slot_is_offered(self):
        window, source = self.open_counter()
        self.write(window, source, "renderOn: ui ui text: (3 + 4")
        window.key("ctrl+s")
        window.find("Error")
        window.find("0", within=window.card("Counter"))

        self.write(window, source, "renderOn: ui ui text: (name ifNil: [ 'Nameless' ])")
        window.key("ctrl+s")
        window.find_text("“name” is neither a slot nor a temporary")
        window.press("Add Slot")
        window.find("Nameless", within=window.card("Counter"))
        window.wait_until_gone("Warning")

    def test_an_unsaved_edit_outlasts_navigation_the_model_and_the_window(self):
        self.script(evaluate("Counter >> step [ ^ 10 ]"), say("Changed."))
        window, source = self.open_counter()
        self.go(window, source, "step", "^ 1")
        self.write(window, source, "step ^ 7")
        self.go(window, source, "describe", "a counter at")
        window.find("1 Unsaved", ("button",))
        self.go(window, source, "step", "^ 7")

        window.ask("count by ten")
        window.find_text("The model changed this while you were editing it")
        self.assertEqual(source.text(), "step ^ 7")
        window.click(source)
        window.type("0")
        window.wait_for_text(source, "step ^ 70")
        window.quit()

        window = self.open()
        window.find("Canvas")
        window.key("F12")
        window.wait_for_text(window.field("Source"), "step ^ 70")
        window.press("Compare")
        window.find("count by ten", ("label",))
        window.press("Save")
        window.wait_until_gone("Compare", ("button",))
        window.press("+", window.card("Counter"))
        window.find("70", within=window.card("Counter"))

    def test_discarding_can_be_undone(self):
        window, source = self.open_counter()
        self.write(window, source, "renderOn: ui ^ 5")
        self.choose(window, "Code Menu", "Discard Changes")
        window.wait_for_words(source, "ui hero: count")
        window.wait_for_state(source, "focused")
        window.key("ctrl+z")
        window.wait_for_text(source, "renderOn: ui ^ 5")
        window.find("Save", ("button",))

    def test_versions_name_their_request_and_revert(self):
        self.script(evaluate(COUNTER, "Counter summon"), say("Made."))
        self.script(evaluate("Counter >> step [ ^ 10 ]"), say("Changed."))
        self.loam("ask", "a counter")
        self.loam("ask", "count by ten")
        window = self.open()
        source = self.show_code(window)
        self.go(window, source, "step", "^ 10")
        self.press_small(window, "Versions")
        window.find("a counter", ("label",))
        window.find_text("+ step")
        self.press_small(window, "Revert")
        window.find_text("You ·")
        window.press("+", window.card("Counter"))
        window.find("1", within=window.card("Counter"))

    def test_searching_leads_into_the_kernel_which_is_read_only(self):
        window, source = self.open_counter()
        self.go(window, source, "step", "^ 1")
        self.choose(window, "Code Menu", "Senders")
        window.find("2 senders of step")
        self.go(window, source, "Counter >> renderOn:", "self step")

        window.key("ctrl+shift+f")
        window.type("summonNear")
        self.go(window, source, "AgentCard class >> summonNear:", "summonNear:")
        window.find("Part of the kernel, and read-only")
        text = source.text()
        window.click(source)
        window.type("x")
        window.key("alt+Left")
        window.wait_for_words(source, "self step")
        self.go(window, source, "AgentCard class >> summonNear:", text)
        self.assertEqual(source.text(), text)

    def test_completion_and_going_to_the_implementor(self):
        window, source = self.open_counter()
        self.write(window, source, "renderOn: ui self ste")
        window.find("step", ("label",), source)
        window.key("Escape")
        window.until(lambda: not window.matches("step", within=source), "the popup to close")
        window.key("ctrl+space")
        window.find("step", ("label",), source)
        window.key("Down", "Return")
        window.wait_for_text(source, "renderOn: ui self step")
        window.key("ctrl+m")
        window.find("Counter >> step")

    def test_adding_and_removing(self):
        window, source = self.open_counter()
        self.choose(window, "New Method or Class", "New Method")
        window.wait_for_text(source, "")
        self.write(window, source, "title ^ 'Laps'")
        window.key("ctrl+s")
        window.card("Laps")
        window.find("title", ROW)
        self.choose(window, "Code Menu", "Remove Method")
        window.card("Counter")

        self.choose(window, "Code Menu", "Remove Class")
        window.find("AgentWidget", ("label",))
        window.wait_until_gone("Counter, Widget")
        window.key("Escape", "ctrl+z")
        window.card("Counter")

        self.choose(window, "New Method or Class", "New Class")
        window.wait_for_words(source, "MyCard")
        window.press("Save")
        window.find("MyCard", ROW)

    def test_keys_in_the_lists_leave_the_selected_card_alone(self):
        window, source = self.open_counter()
        self.go(window, source, "initialize", "count := 0")
        window.key("Delete", "ctrl+d", "Down", "Down")
        window.wait_for_words(source, "^ 1")
        window.key("ctrl+f")
        window.type("a counter at")
        window.find("Counter >> describe", ROW)
        window.quit()
        self.assertEqual(self.loam("eval", "AgentCanvas current cards size"), "1\n")

    def test_saved_and_unsaved_edits_outlast_quitting_in_the_debugger(self):
        self.prepare(COUNTER, "Counter summon")
        self.prepare("Counter >> step [ count := 50. self halt. ^ 1 ]", "1")
        window = self.open()
        window.press("+", window.card("Counter"))
        window.find_text("Proceed")
        window.key("ctrl+shift+f")
        window.type("a counter at")
        window.click(window.find("Counter >> describe", ROW))
        source = window.field("Source")
        window.wait_for_words(source, "a counter at")
        self.write(window, source, "describe ^ count printString , '!'")
        window.key("ctrl+s")
        window.until(lambda: not window.matches(lambda name: "Unsaved" in name), "it to be saved")
        self.write(window, source, "describe ^ 'half")
        window.quit()

        self.assertEqual(self.saved()["Counter"]["description"], "0!")
        window = self.open()
        window.find("Canvas")
        window.key("F12")
        window.wait_for_text(window.field("Source"), "describe ^ 'half")

    def test_running_the_tests_of_a_class(self):
        self.prepare(COUNTER + TESTS, "Counter summon")
        window = self.open()
        source = self.show_code(window)
        window.wait_for_words(source, "renderOn:")
        window.key("ctrl+t")
        window.find("Passed: 1. Failed: 1.")
        self.go(window, source, "CounterTest >> testStep", "equals: 2")
        window.quit()
        self.assertEqual(self.loam("eval", "AgentCanvas current cards size"), "1\n")

    def test_a_world_is_repaired_in_safe_mode(self):
        self.prepare(COUNTER, "Counter summon")
        self.prepare("Counter >> renderOn: ui [ [ ] repeat ]", "1")
        window = self.open("--safe")
        source = self.show_code(window)
        window.wait_for_words(source, "repeat")
        self.write(window, source, "renderOn: ui ui text: 'Mended'")
        window.key("ctrl+s")
        window.wait_until_gone("Save", ("button",))
        window.press("Leave Safe Mode")
        window.find("Mended")

    def test_in_a_narrow_window_the_tools_are_below_the_canvas(self):
        window, source = self.open_counter()
        xdotool("getactivewindow", "windowsize", "--sync", 450, 760)
        canvas = window.wait_for_box(window.find("Canvas"), lambda box: box.height < 300)
        editor = window.settled_box(source)
        self.assertGreater(editor.y, canvas.bottom)
        self.assertLessEqual(editor.right, canvas.right + 1)
        self.press_small(window, "Close Tools")
        window.wait_for_box(window.find("Canvas"), lambda box: box.height > 600)


if __name__ == "__main__":
    unittest.main()
