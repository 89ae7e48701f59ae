"""Profiles and keys, and the set-up that the first request leads to."""

import unittest

from window_case import WindowCase

# isort: split
from model_server import KEY, MODEL, call, say


class Preferences(WindowCase):
    def ask_without_a_key(self):
        del self.environment["ANTHROPIC_API_KEY"]
        self.script(say("Hello."))
        window = self.open()
        window.ask("hello")
        window.wait_for_title("Set Up a Model")
        window.type(KEY)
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

    def test_without_a_keyring_the_key_is_kept_for_this_run(self):
        window = self.ask_without_a_key()
        window.find("Cannot Store the Key")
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
