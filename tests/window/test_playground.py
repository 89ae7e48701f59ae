"""The playground."""

import unittest

from window_case import COUNTER, WindowCase

# isort: split
from model_server import evaluate, say

ROW = ("list item",)


class Playground(WindowCase):
    def open_playground(self):
        window = self.open()
        window.find("Canvas")
        window.key("ctrl+shift+p")
        editor = window.field("Playground")
        window.wait_for_state(editor, "focused")
        return window, editor

    def test_text_and_variables_survive_a_restart(self):
        window, editor = self.open_playground()
        window.type("n := 6")
        window.key("ctrl+d")
        window.find("Done")
        window.type("\rn * 7")
        window.key("ctrl+p")
        window.find("42")
        window.type(" + 1")
        window.wait_for_text(editor, "n := 6\nn * 7 + 1")
        window.quit()
        self.assertEqual(len(self.loam("history").splitlines()), 1)

        window, editor = self.open_playground()
        window.wait_for_text(editor, "n := 6\nn * 7 + 1")
        window.press("Print It")
        window.find("43")
        window.key("shift+Left", "ctrl+i")
        window.find("SmallInteger")

    def test_quick_typing_in_text_that_scrolls_draws_no_warning(self):
        window, editor = self.open_playground()
        text = "\n" * 60 + "1 + 2 + 3 + 4 + 5 + 6 + 7 + 8.\n" * 12
        window.type(text.replace("\n", "\r"))
        window.wait_for_text(editor, text)

    def test_a_killed_window_keeps_what_was_typed(self):
        window, _ = self.open_playground()
        window.type("not yet run")
        window.until(lambda: self.is_in_the_file("not yet run"), "the text to be saved")
        window.kill()

        window, editor = self.open_playground()
        window.wait_for_text(editor, "not yet run")

    def test_a_variable_is_listed_removed_and_brought_back(self):
        window, _ = self.open_playground()
        window.type("where := 3 @ 4")
        window.key("ctrl+d")
        window.find("Done")
        window.find("Variables", ("tab",)).activate()
        window.press("Remove where")
        window.wait_until_gone("where: (3@4)")
        window.toast("Removed the variable")
        window.press("Undo")
        window.click(window.find("where: (3@4)", ROW))
        window.find("y: 4", ROW)

    def test_a_loop_prints_until_it_is_stopped(self):
        window, _ = self.open_playground()
        window.type("[ Transcript show: 'again'; cr ] repeat")
        window.key("ctrl+d")
        transcript = window.field("Transcript")
        window.wait_for_words(transcript, "again\nagain\n")
        window.key("Escape")
        window.find("Stopped")

        window.type("\r[ [ Transcript show: 'fork'. 9 milliSeconds wait ] repeat ] fork")
        window.key("ctrl+d")
        window.find("Done")
        window.wait_for_words(transcript, "forkfork")
        window.press("Stop")
        window.wait_for_state(window.find("Stop"), "sensitive", False)
        window.press("Clear the Transcript")
        window.until(lambda: "again" not in transcript.text(), "the Transcript to be cleared")

    def test_a_syntax_error_takes_the_cursor(self):
        window, editor = self.open_playground()
        window.type("1.\r3 + ) 4")
        window.key("ctrl+p")
        window.find_text("expected")
        window.key("Delete")
        window.wait_for_text(editor, "1.\n3 +  4")
        window.key("ctrl+p")
        window.find("7")

    def test_a_failure_leads_to_the_debugger_and_both_work_while_it_pauses(self):
        window, _ = self.open_playground()
        window.type("n := 1")
        window.key("ctrl+d")
        window.find("Done")
        window.type("\rn := 0. 12 / n")
        window.key("ctrl+p")
        window.find("ZeroDivide")
        window.press("Debug…")
        window.press("Debug")
        window.find("Proceed")

        window.key("ctrl+shift+p")
        window.type("\r(n @ 5) inspect")
        window.key("ctrl+d")
        window.find("x: 0", ROW)
        window.click(window.find("Debugger", ("tab",)))
        window.press("Abandon")
        window.key("ctrl+shift+p", "ctrl+d")
        window.find("x: 1", ROW)

    def test_debug_it_pauses_and_the_text_is_saved_meanwhile(self):
        window, editor = self.open_playground()
        window.type("6 * 7")
        window.key("ctrl+shift+d")
        window.find("Evaluated code", ROW)
        window.key("F5")
        window.find_text("answered 42")

        window.key("ctrl+shift+p", "ctrl+shift+d")
        window.find_text("The world is paused")
        window.key("ctrl+shift+p")
        window.wait_for_state(editor, "focused")
        window.type(" + 1")
        window.wait_for_text(editor, "6 * 7 + 1")
        window.until(lambda: self.is_in_the_file("6 * 7 + 1"), "the text to be saved")

    def test_what_is_typed_before_a_busy_world_gives_its_text_is_added_to_that(self):
        window, editor = self.open_playground()
        window.type("1111. ")
        window.wait_for_text(editor, "1111. ")
        window.quit()

        self.prepare(COUNTER, "Counter summon")
        window = self.open()
        window.select(window.card("Counter"))
        window.key("ctrl+i")
        window.find("count: 0", ROW)
        window.click(window.field("Code with self"))
        window.type("[ ] repeat. ")
        window.key("ctrl+d")
        window.find("Running…")
        window.key("ctrl+shift+p")
        editor = window.field("Playground")
        window.wait_for_state(editor, "focused")
        window.type("2222")
        window.wait_for_words(editor, "2222")
        window.quit()
        self.assertTrue(self.is_in_the_file("1111") and self.is_in_the_file("2222"))

    def test_typed_code_may_ask_the_model(self):
        self.script(evaluate(COUNTER, "Counter summon"), say("Here it is."))
        window, _ = self.open_playground()
        window.type("AgentGateway ask: 'a counter'")
        window.key("ctrl+p")
        window.find("'Here it is.'")
        self.assertIn("Counter", self.saved())


if __name__ == "__main__":
    unittest.main()
