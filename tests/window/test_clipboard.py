"""Cards are cut, copied and pasted, within a world and between worlds."""

import json
import unittest

from driver import xdotool
from source_case import SourceCase
from window_case import COUNTER

MIRROR = """
Class { #name : 'Mirror', #superclass : 'AgentWidget', #instVars : [ 'counter' ] }
Mirror >> counter [ ^ counter ]
Mirror >> counter: aCounter [ counter := aCounter ]
Mirror >> renderOn: ui [ ui text: counter describe , ' in ' , (AgentKnowledge at: #city) asString ]
"""
CARDS = """
| counter |
counter := Counter summonAt: 0 @ 0.
(Mirror new counter: counter) summonAt: 260 @ 30.
(AgentFact key: #city body: 'Porto') position: 0 @ 260.
"""
GROUPED = CARDS + "AgentCanvas current group: (AgentCanvas current cards first: 2) titled: 'Pair'"
LINKS = """
(AgentCanvas current cardsOf: Mirror) collect: [ :each | each id -> each counter id ]
"""


class Clipboard(SourceCase):
    def cards(self):
        return {card["id"]: card for card in json.loads(self.loam("cards", "--json"))}

    def last_action(self):
        return json.loads(self.loam("history", "--json"))[0]["summary"]

    def select_pair(self, window):
        group = window.card("Pair", "Group")
        window.click(group)
        window.wait_for_state(group, "selected")

    def offset(self, one, other):
        cards = self.cards()
        return [cards[other][axis] - cards[one][axis] for axis in "xy"]

    def test_a_cut_card_is_pasted_as_itself_and_then_as_a_duplicate(self):
        self.prepare(COUNTER + MIRROR, CARDS)
        window = self.open("--allow-clients")
        window.select(window.card("Counter"))
        window.key("ctrl+x")
        window.wait_until_gone("Counter, Widget")
        self.assertEqual(self.last_action(), "Cut ‘Counter’")
        window.click_at(80, 120, button=3)
        window.choose("Paste")
        counter = window.card("Counter")
        window.wait_for_state(counter, "selected")
        window.wait_for_box(counter, lambda box: abs(box.x - 80) + abs(box.y - 120) < 16)
        self.assertEqual(sorted(self.cards()), [1, 2, 3])
        self.assertEqual(json.loads(self.loam("trash", "--json")), [])
        window.select(counter)
        window.press("+")
        window.find("a counter at 1 in Porto")
        window.key("ctrl+v")
        window.until(lambda: len(self.cards()) == 4, "a duplicate")
        self.assertEqual(self.last_action(), "Pasted ‘Counter’")

    def test_copies_keep_their_group_layout_and_references_and_are_one_action(self):
        self.prepare(COUNTER + MIRROR, GROUPED)
        window = self.open("--allow-clients")
        self.select_pair(window)
        window.key("ctrl+c", "ctrl+v")
        window.until(lambda: len(self.cards()) == 7, "the copies")
        self.assertEqual(self.last_action(), "Pasted ‘Pair’")
        self.assertIn("2->1. 7->6", self.loam("eval", LINKS))
        self.assertEqual(self.offset(6, 7), self.offset(1, 2))
        cards = self.cards()
        self.assertEqual(cards[5]["description"], "a group of cards 6, 7")
        dx, dy = self.offset(4, 5)
        self.assertTrue(abs(dx) >= cards[4]["width"] or abs(dy) >= cards[4]["height"])
        window.key("ctrl+z")
        window.until(lambda: len(self.cards()) == 4, "the copies to go")

    def test_a_cut_group_comes_back_whole(self):
        self.prepare(COUNTER + MIRROR, GROUPED)
        window = self.open()
        self.select_pair(window)
        window.key("ctrl+x")
        window.wait_until_gone("Mirror, Widget")
        window.key("ctrl+v")
        window.wait_for_state(window.card("Pair", "Group"), "selected")
        window.quit()
        self.assertEqual(self.cards()[4]["description"], "a group of cards 1, 2")

    def test_a_cut_fact_keeps_its_key_and_name_and_a_card_its_timer(self):
        bell = "Counter >> ring [ count := 99 ]"
        setup = """
            AgentCanvas current rename: (AgentKnowledge factAt: #city) to: 'Home'.
            counter after: 1 day send: #ring"""
        self.prepare(COUNTER + MIRROR + bell, CARDS + setup)
        window = self.open()
        window.select(window.card("Home", "Fact"))
        with window.holding("ctrl"):
            window.select(window.card("Counter"))
        window.key("ctrl+x")
        window.wait_until_gone("Home, Fact")
        window.key("ctrl+v")
        window.card("Home", "Fact")
        window.find("a counter at 0 in Porto")
        window.quit()
        self.loam("export", self.home / "export")
        self.assertIn('"1/ring"', (self.home / "export/world.json").read_text())

    def test_another_process_imports_them_to_wait_for_trust(self):
        self.prepare(COUNTER + MIRROR, GROUPED)
        layout = self.offset(1, 2)
        source = self.open()
        self.select_pair(source)
        source.key("ctrl+x")
        source.wait_until_gone("Mirror, Widget")

        self.world = self.home / "other.loam"
        self.loam("eval", "AgentFact key: #city body: 'Oslo'")
        window = self.open()
        window.wait_for_title("other")
        window.select(window.card("City", "Fact"))
        window.key("ctrl+v")
        window.find_text("The imported one is now “city2”")
        window.key("Escape")
        window.find_text("Trust")
        cards = self.saved()
        self.assertEqual(set(cards), {"city", "city2", "Pair", "Counter", "Mirror"})
        self.assertEqual(self.offset(cards["Counter"]["id"], cards["Mirror"]["id"])[0], layout[0])
        self.assertEqual(self.last_action(), "Pasted ‘Pair’")
        window.quit()
        self.assertIn("Clipboard", self.loam("trust"))
        self.loam("undo")
        self.assertEqual(list(self.saved()), ["city"])

    def test_a_text_field_gets_their_text_and_keeps_the_keys(self):
        self.prepare(COUNTER + MIRROR, CARDS)
        window = self.open()
        window.select(window.card("Mirror"))
        with window.holding("ctrl"):
            window.select(window.card("City", "Fact"))
        window.key("ctrl+x")
        window.wait_until_gone("Mirror, Widget")
        window.key("ctrl+n")
        editor = window.field("Note")
        window.wait_for_state(editor, "focused")
        window.key("ctrl+v")
        window.wait_for_text(editor, "Mirror\na counter at 0 in Porto\n\nCity: Porto")
        window.key("ctrl+a", "ctrl+x")
        window.wait_for_text(editor, "")
        self.assertEqual(list(self.saved()), ["Counter", "Note"])

    def test_damaged_cards_are_refused(self):
        self.prepare_named(Ash=(0, 0))
        window = self.open()
        junk = self.save("junk", "no cards")
        with self.offering(window, "offers", "application/x-loam-cards", junk) as own:
            xdotool("windowactivate", "--sync", own)
            window.key("ctrl+v")
            window.toast("damaged")


if __name__ == "__main__":
    unittest.main()
