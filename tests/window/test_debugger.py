"""The debugger, from a failed card to a mended one."""

import unittest

from window_case import WindowCase

# isort: split
from model_server import evaluate, say
from web_server import Reply, WebServer

BILL = """
Class { #name : 'Bill', #superclass : 'AgentWidget', #instVars : [ 'total', 'guests', 'each' ] }
Bill >> initialize [ super initialize. total := 84. guests := #('Ana' 'Ben' 'Caro') ]
Bill >> shareOf: amount [
	| heads |
	heads := guests size - 3.
	^ amount / heads
]
Bill >> renderOn: ui [
	ui text: 'The total is ' , total printString.
	ui text: 'Each pays ' , each printString.
	ui row: [
		ui button: 'Split' do: [ each := self shareOf: total ].
		ui button: 'Tip' do: [ total := total + 10. each := total / guests ].
		ui button: 'Round' do: [ total := self rounded: total ].
		ui button: 'Check' do: [ total := total + 1. self halt. each := total * 2 ] ]
]
"""


def open_menu(window):
    """The browser has one of the same name. Old GTK calls the debugger's page by its type."""

    def find_page():
        return window.matches("LoamDebuggerPage") or window.matches("Debugger", ("tab panel",))

    window.press("More Actions", window.until(find_page, "the debugger's page")[0])


class Debugger(WindowCase):
    def setUp(self):
        super().setUp()
        self.prepare(BILL, "Bill summonAt: 0 @ 0")
        self.window = self.open()

    def debug(self, button):
        self.window.press(button)
        self.window.press("Details")
        self.window.press("Debug…")
        self.window.press("Debug")
        self.window.find("The world is paused in the debugger")

    def correct(self, old, new):
        source = self.window.field("Source of the Frame")
        self.window.wait_for_words(source, old)
        self.window.wait_for_state(source, "focused")
        text = source.text()
        source.call("Text", "SetCaretOffset", "i", text.index(old))
        self.window.key(*["Delete"] * len(old))
        self.window.type(new)
        self.window.wait_for_text(source, text.replace(old, new, 1))

    def proceed(self):
        self.window.press("Proceed")
        self.window.wait_until_gone("The world is paused in the debugger")

    def test_a_method_is_corrected_and_the_card_stays_right(self):
        window = self.window
        window.press("Split")
        window.press("Details")
        window.press("Debug…")
        window.find("Bill>>shareOf:")
        window.find("heads: 0")
        window.press("Debug")
        window.find("The world is paused in the debugger")

        self.correct(" - 3", " -")
        window.press("Restart Frame")
        window.find_text("expected")
        self.correct(" -", "")
        window.press("Restart Frame")
        window.find_text("has begun again")
        self.proceed()
        window.find("Each pays 28")
        window.quit()

        window = self.open()
        window.find("Each pays 28")
        window.press("Check")
        window.press("Proceed")
        window.find("Each pays 170")
        window.press("Split")
        window.find("Each pays (85/3)")

    def test_a_handler_is_corrected_in_its_block_by_keys(self):
        self.debug("Tip")
        self.correct("/ guests", "// guests size")
        self.window.key("ctrl+s")
        self.window.find_text("rolled back, and begun again")
        self.window.find("total: 84")
        self.window.key("F5")
        self.window.find("The total is 94")
        self.window.find("Each pays 31")

    def test_a_missing_method_is_created(self):
        self.debug("Round")
        self.window.press("Create Method")
        self.window.wait_for_words(self.window.field("Source of the Frame"), "rounded: anObject")
        self.window.type("^ anObject roundUpTo: 10")
        self.window.press("Save")
        self.window.find("Bill>>rounded:")
        self.proceed()
        self.window.find("The total is 90")

    def test_halt_opens_it_and_a_variable_is_changed(self):
        window = self.window
        window.press("Check")
        window.find("total: 85")
        window.press("Change total")
        window.wait_for_state(window.field("New Value of total"), "focused")
        window.type("total + 15")
        window.key("Return")
        window.find("total: 100")
        window.press("Step Over")
        window.find("The marked code runs next.")
        window.click(window.field("Evaluate in This Frame"))
        window.type("guests reverse first")
        window.key("Return")
        window.find("'Caro'")
        self.proceed()
        window.find("Each pays 200")

    def test_a_kill_while_paused_keeps_the_edit_and_nothing_else(self):
        self.window.press("Check")
        self.correct("total * 2", "total * 3")
        self.window.key("ctrl+s")
        self.window.find_text("begun again")
        self.window.key("F6", "F6")
        self.window.find("total: 85")
        self.correct("total * 3", "total * 4")
        self.window.key("ctrl+s")
        self.window.find("total: 84")
        self.window.kill()
        self.assertIn("total * 4", self.loam("eval", "(Bill >> #renderOn:) sourceCode"))
        self.assertIn("84", self.loam("eval", "Bill allInstances first instVarNamed: #total"))

    def test_abandoning_keeps_what_was_typed(self):
        self.debug("Split")
        self.correct(" - 3", "")
        self.window.press("Abandon")
        self.window.find_text("Your edits are kept")
        self.window.find("Each pays nil")
        self.window.press("Split")
        self.window.find("Each pays 28")

    def test_unsaved_edits_of_one_method_in_both_tools_outlast_a_kill(self):
        window = self.window
        self.debug("Split")
        self.correct(" - 3", " - 2 -")
        open_menu(window)
        window.choose("Show in Browser")
        source = window.field("Source")
        window.wait_for_words(source, "size - 3")
        window.click(source)
        window.key("ctrl+End")
        window.type(" + 100")
        window.until(lambda: self.is_in_the_file("heads + 100"), "the draft to be saved")
        window.kill()
        self.assertIn("size - 3", self.loam("eval", "(Bill >> #shareOf:) sourceCode"))

        window = self.open()
        window.find("Canvas")
        window.key("F12")
        window.wait_for_words(window.field("Source"), "size - 2 -")
        window.wait_for_words(window.field("Source"), "heads + 100")

    def test_a_value_is_inspected_and_a_frame_is_browsed(self):
        self.debug("Split")
        self.window.click(self.window.find("amount: 84"))
        self.window.find_text("SmallInteger")
        self.window.press("Show")
        open_menu(self.window)
        self.window.choose("Show in Browser")
        self.window.find("shareOf:")

    def test_a_halt_fails_for_the_model_and_its_stack_can_be_read(self):
        self.script(evaluate(code="| seed | seed := 6 * 7. self halt. seed"), say("It halted."))
        self.window.ask("try something")
        self.window.until(lambda: len(self.server.requests) == 2, "the model to hear of it")
        self.assertIn("Halt", self.server.requests[1].raw.decode())
        self.window.find_text("It halted.")
        self.window.key("F12")
        self.window.click(self.window.find("Debugger", ("label",)))
        self.window.find("seed: 42")

    def test_a_step_goes_over_a_request_and_its_question(self):
        web = self.enterContext(WebServer({"/": Reply(b"21")}))
        self.debug("Split")
        self.correct("guests size - 3", f"'{web.url}' asUrl retrieveContents asNumber")
        self.window.key("ctrl+s")
        self.window.find_text("has begun again")
        self.window.key("F6", "F6")
        self.window.find_text(f"Read From {web.host}?")
        self.window.wait_until_gone("The world is paused in the debugger")
        self.window.press("Always")
        self.window.find("The world is paused in the debugger")
        self.proceed()
        self.window.find("Each pays 4")

    def test_the_model_is_sent_the_stack(self):
        self.script(evaluate("Bill >> shareOf: amount [ ^ amount / guests size ]"), say("Fixed."))
        self.window.press("Split")
        self.window.press("Details")
        self.window.press("Debug…")
        self.window.press("Ask the Model to Fix It")
        self.window.until(lambda: len(self.server.requests) == 2, "the model to be asked")
        self.assertIn("heads = 0", self.server.requests[0].raw.decode())
        self.window.wait_until_gone("Debug…")
        self.window.press("Split")
        self.window.find("Each pays 28")


if __name__ == "__main__":
    unittest.main()
