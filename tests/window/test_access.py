"""The questions that a card's requests lead to, and taking the answers back."""

import unittest

from window_case import WindowCase

# isort: split
from web_server import Reply, WebServer

READER = """
Class { #name : 'Reader', #superclass : 'AgentWidget' }
Reader >> renderOn: ui [
	ui button: 'Again' do: [ self reload ].
	ui load: [ %s ] show: [ :text | ui text: text ]
]
"""


class Access(WindowCase):
    def setUp(self):
        super().setUp()
        self.web = self.enterContext(WebServer({"/": Reply(b"Sunny")}))

    def open_reader(self, change):
        request = f"ZnClient new url: '{self.web.url}'; {change}; get"
        self.prepare(READER % request, "Reader summonAt: 400 @ 100")
        return self.open()

    def revoke(self, window, name):
        window.key("ctrl+comma")
        window.wait_for_title("Preferences")
        window.find(f"Revoke {name}").activate()
        window.wait_until_gone(f"Revoke {name}")
        window.key("Escape")
        window.wait_for_title("garden")

    def test_a_host_is_asked_for_and_can_be_revoked(self):
        window = self.open_reader("yourself")
        window.find_text(f"Read From {self.web.host}?")
        window.find_text("The card “Reader” wants to read from it. The host sees")
        window.press("No")
        window.find_text("was not allowed")
        self.assertEqual(self.web.requests, [])

        window.press("Retry")
        window.press("Always")
        window.find_text("Sunny")
        self.web.routes["/"] = Reply(b"Rainy")
        window.press("Again")
        window.find_text("Rainy")

        self.revoke(window, self.web.host)
        window.press("Again")
        window.find_text(f"Read From {self.web.host}?")
        self.assertEqual(len(self.web.requests), 2)

    def test_a_question_gets_out_of_the_way_of_the_card_in_use(self):
        window = self.open_reader("yourself")
        question, card = window.find_text("Read From"), window.card("Reader")
        corner = window.settled_box(question)
        window.select(card)
        x, y = window.header_of(card)
        window.drag((x, y), (x - 20, y + 20), (corner.x + 100, corner.y - 70))
        window.wait_for_box(question, lambda box: box.x > window.box(card).right)

    def test_a_secret_is_asked_for_once_and_is_in_no_file(self):
        self.start_keyring()
        self.web.routes["/"] = lambda request: Reply(request.headers["X-Key"].encode())
        window = self.open_reader(
            "headerAt: 'X-Key' put: (AgentSecret named: 'mine' for: '127.0.0.1')"
        )
        window.find_text("with your secret for this host")
        window.press("Always")
        window.click(window.find("Secret"))
        window.type("open-sesame")
        window.key("Return")
        window.find_text("LoamSecret_")
        window.press("Again")
        window.until(lambda: len(self.web.requests) == 2, "a second request")
        self.assertEqual([each.headers["X-Key"] for each in self.web.requests], ["open-sesame"] * 2)
        self.assert_in_no_file("open-sesame")

        self.revoke(window, "mine")
        window.press("Again")
        window.find_text("needs the secret “mine”")


if __name__ == "__main__":
    unittest.main()
