"""Profiles and keys, and the set-up that the first request leads to."""

import subprocess
import unittest

from window_case import LOAM, WindowCase

# isort: split
from model_server import KEY, MODEL, call, http_error, say


class Preferences(WindowCase):
    def ask_without_a_key(self, key=KEY):
        del self.environment["ANTHROPIC_API_KEY"]
        self.script(say("Hello."))
        window = self.open()
        window.ask("hello")
        window.wait_for_title("Set Up a Model")
        window.wait_until_gone("Retry")
        window.type(key)
        window.key("Return")
        return window

    def test_the_first_request_sets_up_a_key_and_goes_on(self):
        self.start_keyring()
        window = self.ask_without_a_key()
        window.toast("Answered in a note")
        window.quit()
        self.assert_in_no_file(KEY)

        self.script(say("Hello again."))
        self.assertEqual(self.loam("ask", "hello").strip(), "Hello again.")

    def test_a_rejected_key_is_not_stored_and_the_dialog_says_why(self):
        self.start_keyring()
        window = self.ask_without_a_key("a-mistyped-key")
        window.find_text("did not accept the API key")
        self.assertEqual(window.active_title(), "Set Up a Model")
        self.assertIn("not set", self.key_status())
        window.type(KEY)
        window.wait_until_gone(lambda name: "did not accept" in name)
        window.key("Return")
        window.toast("Answered in a note")
        self.assertIn("stored in the keyring", self.key_status())

    def test_a_key_that_cannot_be_checked_is_stored_only_on_request(self):
        self.start_keyring()
        self.server.documents["/v1/models?limit=100"] = http_error(503)
        window = self.ask_without_a_key()
        window.find("Cannot Check the Key")
        self.assertIn("not set", self.key_status())
        window.press("Store It Anyway")
        window.wait_for_title("garden")
        window.toast("Answered in a note")

    def test_a_cancelled_set_up_keeps_the_request_and_reports_no_failure(self):
        window = self.ask_without_a_key("a-mistyped-key")
        window.find_text("did not accept the API key")
        window.key("Escape")
        window.wait_for_title("garden")
        window.find_text("This request needs a model")
        self.assertEqual(window.field("Request").text(), "hello")
        window.press("Set Up…")
        window.wait_for_title("Set Up a Model")

    def test_the_set_up_takes_over_the_error_of_a_key_that_no_longer_works(self):
        self.environment["ANTHROPIC_API_KEY"] = "a-revoked-key"
        window = self.open()
        window.ask("hello")
        window.press("Set Up…")
        window.wait_for_title("Set Up a Model")
        window.wait_until_gone("Retry")
        window.find_text("did not accept the API key")

    def test_the_placeholder_is_where_the_text_will_be_from_the_first_opening(self):
        window = self.open()
        entry = window.open_spotlight()
        empty = window.settled_box(entry)
        placeholder = window.settled_box(window.find("Ask for something…"))
        window.type("a")
        window.wait_until_gone("Ask for something…")
        self.assertEqual(window.settled_box(entry), empty)
        self.assertEqual((placeholder.x, placeholder.center[1]), (empty.x, empty.center[1]))

    def key_status(self):
        words = [LOAM, "key", "status", "anthropic"]
        return subprocess.check_output(words, env=self.environment, text=True)

    def test_without_a_keyring_the_key_is_kept_for_this_run(self):
        window = self.ask_without_a_key()
        window.find("Cannot Store the Key")
        window.find_text("Loam can keep the key until it quits")
        window.press("Use Until Loam Quits")
        window.wait_for_title("garden")
        window.toast("Answered in a note")
        window.quit()
        self.assert_in_no_file(KEY)

    def test_a_profile_is_added_tested_and_chosen_in_spotlight(self):
        self.script(lambda request: call(request.tools[0]["name"], {"code": "3 + 4"}), say("Hi."))
        window = self.open()
        window.find("Ask for Something")
        window.key("ctrl+comma")
        window.wait_for_title("Preferences")
        window.press("Add Profile")
        window.wait_for_title("New Profile")
        window.type("Local")
        window.key("Tab", "Tab")
        window.type(self.server.url.removeprefix("http://") + "/v1/messages")
        window.key("Tab")
        window.until(lambda: self.has_field(window, self.server.url), "the tidied address")
        window.press("List the Server’s Models")
        window.choose(MODEL)
        window.until(lambda: self.has_field(window, MODEL), "the chosen model")
        window.press(lambda name: "Test" in name)
        window.find_text("tool")
        window.press("Save")
        window.wait_for_title("Preferences")
        window.find("Edit “Local”")
        window.key("Escape")
        window.wait_for_title("garden")

        window.open_spotlight()
        window.press("Model Profile")
        window.choose("Local")
        window.wait_until_gone("Edit Profiles…")
        window.ask("hello")
        window.toast("Answered in a note")
        self.assertEqual(self.server.requests[-1].body["model"], MODEL)

    def has_field(self, window, text):
        return any(node.text() == text for node in window.matches(lambda _: True, ("text",)))


if __name__ == "__main__":
    unittest.main()
