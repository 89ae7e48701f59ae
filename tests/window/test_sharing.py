"""Share, and a card file that arrives by double click or drop and waits for trust."""

import unittest
import zipfile

from window_case import COUNTER, WindowCase

INVOICES = """
Class { #name : 'Clients', #superclass : 'AgentWidget', #instVars : [ 'names' ] }
Clients >> initialize [ names := OrderedCollection new ]
Clients >> names [ ^ names ]
Clients >> renderOn: ui [
	names do: [ :each | ui text: each ].
	ui field: 'New client' onSubmit: [ :text | names add: text ] ]

Class { #name : 'Invoices', #superclass : 'AgentWidget', #instVars : [ 'clients', 'issued' ] }
Invoices >> initialize [ issued := 0. clients := Clients summon ]
Invoices >> clients [ ^ clients ]
Invoices >> rates [ ^ ZnEasy get: 'https://rates.example/latest' ]
Invoices >> renderOn: ui [
	ui text: issued printString , ' issued'.
	ui label: 'VAT' value: (AgentKnowledge at: #vat ifAbsent: [ 0 ]).
	ui button: 'Issue' do: [ issued := issued + 1 ] ]
"""
FILL = "AgentFact key: #vat body: 23. Invoices summon clients names add: 'Ana Secret'"


class Sharing(WindowCase):
    def receive(self):
        """Leaves a card file, and goes on in a friend's world."""
        self.prepare(INVOICES, FILL)
        path = self.home / "Invoices.loamcard"
        self.loam("share", self.saved()["Invoices"]["id"], path)
        self.world = self.home / "friend.loam"
        self.environment["LOAM_WORLD"] = str(self.world)
        return path

    def test_share_lists_what_will_leave(self):
        self.prepare(INVOICES, FILL)
        window = self.open()
        window.click_at(*window.header_of(window.card("Invoices")), button=3)
        window.choose("Share…")
        window.find("Linked cards, without their data")
        switch = window.find("Include Data", ("switch", "checkbox", "check box"))
        switch.activate()
        window.find("vat: 23")
        switch.activate()
        window.wait_until_gone("vat: 23")
        window.press("Save As…")
        window.wait_for_title("Share")
        window.key("ctrl+l", "ctrl+a")
        window.type(str(self.home / "mine.loamcard"))
        window.key("Return")
        window.toast("Card file saved")
        with zipfile.ZipFile(self.home / "mine.loamcard") as archive:
            self.assertNotIn(b"Secret", archive.read("objects.json"))

    def test_a_card_file_waits_for_trust_even_in_an_empty_world(self):
        path = self.receive()
        self.loam("eval", "nil")
        window = self.start(path)
        card = window.card("Invoices")
        window.find("0 issued", within=card)
        window.find("rates.example", within=card)
        window.find_text("trusts all the cards that came together", card)
        canvas = window.box(window.find("Canvas"))
        window.wait_for_box(window.card("Facts Needed"), lambda box: box.y >= canvas.y)
        window.click(window.find("Issue", within=card))

        window.press("Trust", within=card)
        window.toast("Trusted")
        window.wait_until_gone("Trust")
        window.press("Issue")
        window.find("1 issued")
        window.key("ctrl+z", "ctrl+z")
        window.find("Trust", within=card)

    def test_a_card_file_goes_to_the_open_window_and_cannot_be_duplicated(self):
        path = self.receive()
        self.prepare(COUNTER, "Counter summon")
        window = self.open()
        window.card("Counter")
        self.assertEqual(self.launch(path).exit_status(), 0)
        window.select(window.card("Invoices"))
        window.key("ctrl+d")
        window.toast("waits for your trust")


if __name__ == "__main__":
    unittest.main()
