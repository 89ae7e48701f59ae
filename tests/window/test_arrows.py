"""Arrows between cards: drawing and changing them, and what becomes of them with their cards."""

import json
import unittest
import zipfile

from test_sizes import meet
from window_case import NAMED, WindowCase

# isort: split
from model_server import say

PAYS = "Arrow from “Ash” to “Birch”: pays"


class Arrows(WindowCase):
    def draw(self, label="pays"):
        self.prepare_named(Ash=(0, 0), Birch=(500, 0), Cedar=(0, 250))
        window = self.open()
        ash, birch = (window.settled_box(window.card(name)) for name in ("Ash", "Birch"))
        window.drag((ash.right + 1, ash.center[1]), (ash.right + 40, ash.y), birch.center)
        self.enter_label(window, label)
        return window

    def enter_label(self, window, label):
        field = window.field("Arrow Label")
        window.wait_for_state(field, "focused")
        if label.isascii():
            window.type(label)
        else:
            # xdotool maps a spare key for a moment, and a busy window reads it too late.
            field.set_text(label)
        window.key("Return")

    def wait_for_history(self, window, *newest):
        def summaries():
            return [entry["summary"] for entry in json.loads(self.loam("history", "--json"))]

        window.until(lambda: summaries()[: len(newest)] == list(newest), newest)

    def select_both(self, window, first, second):
        window.select(window.card(first))
        with window.holding("ctrl"):
            window.select(window.card(second))

    def arrows_in(self, text):
        return [
            record["key"] for record in json.loads(text)["records"] if record["kind"] == "arrow"
        ]

    def exported(self):
        self.loam("export", self.home / "export")
        return self.arrows_in((self.home / "export/world.json").read_text())

    def shared(self, card):
        path = self.home / f"{card}.loamcard"
        self.loam("share", "--with-data", card, path)
        with zipfile.ZipFile(path) as archive:
            return self.arrows_in(archive.read("world.json"))

    def test_a_label_finds_the_cards_at_its_ends(self):
        window = self.draw("überweisung")
        self.wait_for_history(window, "Drew an arrow from ‘Ash’ to ‘Birch’")
        both = "   1  Ash: überweisung\n   2  Birch: überweisung\n"
        self.assertEqual(self.loam("search", "uberweisung"), both)
        self.assertEqual(self.loam("search", "--safe", "uberweisung").count("überweisung"), 2)
        self.assertEqual(self.loam("search", "birch uberweisung"), "   2  Birch: überweisung\n")
        window.key("ctrl+z")
        window.wait_until_gone("Arrows")
        self.assertEqual(self.loam("search", "uberweisung"), "")

    def test_a_label_between_tall_neighbours_leaves_the_line_in_sight(self):
        self.prepare(
            NAMED,
            "(Named new name: 'Ash') extent: 300 @ 680; summonAt: 0 @ 0."
            " (Named new name: 'Birch') extent: 300 @ 680; summonAt: 324 @ 0",
        )
        window = self.open()
        self.select_both(window, "Ash", "Birch")
        window.key("ctrl+l")
        self.enter_label(window, "pays")
        label = window.settled_box(window.find(PAYS))
        window.key("Escape")
        window.click_at(label.center[0] + 3, label.bottom + 12)
        window.key("Delete")
        window.wait_until_gone(PAYS)
        self.assertEqual(len(self.saved()), 2)

    def test_a_label_keeps_off_the_card_in_use(self):
        window = self.draw("pays every month")
        label = window.find(PAYS + " every month")
        ash, birch = window.card("Ash"), window.card("Birch")
        first, (x, y) = window.box(ash), window.header_of(birch)
        gap = window.box(birch).x - first.right
        window.drag((x, y), (x - 20, y), (x - gap + 70, y))
        window.select(ash)

        def is_clear():
            box = window.matches(label.name) and window.box(label)
            return not box or not meet(box, first)

        window.until(is_clear, "the label to leave Ash")

    def test_an_arrow_is_drawn_changed_and_undone_step_by_step(self):
        window = self.draw()
        window.wait_for_state(window.find(PAYS), "focused")
        window.key("F2")
        self.enter_label(window, "<b>owes</b>")
        window.find("Arrow from “Ash” to “Birch”: <b>owes</b>")
        window.key("ctrl+r")
        window.wait_for_state(window.find("Arrow from “Birch” to “Ash”: <b>owes</b>"), "focused")
        window.key("Delete")
        window.toast("Arrow deleted")
        window.wait_until_gone("Arrows")
        self.wait_for_history(
            window,
            "Deleted the arrow from ‘Birch’ to ‘Ash’",
            "Reversed the arrow from ‘Ash’ to ‘Birch’",
            "Labelled the arrow from ‘Ash’ to ‘Birch’",
            "Drew an arrow from ‘Ash’ to ‘Birch’",
        )
        window.quit()
        window = self.open()
        window.card("Ash")
        window.key("ctrl+z", "ctrl+z", "ctrl+z")
        window.find(PAYS)
        window.key("ctrl+z")
        window.wait_until_gone("Arrows")
        self.assertEqual(len(self.saved()), 3)

    def test_a_label_follows_the_cards_and_the_line_takes_clicks(self):
        window = self.draw()
        before = window.settled_box(window.find(PAYS))
        window.select(window.card("Cedar"))
        window.click_at(before.x - 40, before.center[1])
        window.wait_for_state(window.card("Cedar"), "selected", False)
        window.click_at(before.x - 50, before.center[1], repeat=2)
        self.enter_label(window, "pays")
        window.click_at(before.x - 40, before.center[1], button=3)
        window.choose("Reverse")
        label = window.find("Arrow from “Birch” to “Ash”: pays")
        window.select(window.card("Cedar"))
        window.click_at(*window.settled_box(label).center, repeat=2)
        window.wait_for_state(window.field("Arrow Label"), "focused")
        window.key("Escape")
        window.wait_for_state(label, "focused")
        x, y = window.header_of(window.card("Birch"))
        window.drag((x, y), (x, y + 20), (x, y + 200))
        window.wait_for_box(label, lambda box: box.y > before.y + 60)
        self.assertEqual(len(self.saved()), 3)

    def test_the_keyboard_draws_one_and_tab_reaches_it(self):
        self.prepare_named(Ash=(0, 0), Birch=(500, 0))
        self.script(say("Seen."))
        window = self.open()
        window.settled_box(window.card("Birch"))
        window.key("Right", "shift+Right", "ctrl+l")
        self.enter_label(window, "pays")
        window.wait_for_state(window.find(PAYS), "focused")
        window.key("Escape", "Tab", "Tab")
        window.wait_for_state(window.card("Birch"), "focused")
        window.key("Tab")
        window.wait_for_state(window.find(PAYS), "focused")
        window.ask("who pays?")
        window.toast("Answered")
        self.assertIn("card 1 to card 2: pays", self.server.requests[0].message)

    def test_it_goes_and_comes_back_with_a_card_and_leads_to_a_collapsed_group(self):
        window = self.draw()
        window.select(window.card("Birch"))
        window.key("Delete")
        window.wait_until_gone(PAYS)
        self.assertEqual(self.exported(), [])
        window.quit()
        self.loam("trash", "restore", 2)
        window = self.open()
        before = window.settled_box(window.find(PAYS))
        window.select(window.card("Birch"))
        window.quit()
        self.loam(
            "eval",
            "(AgentCanvas current group: {AgentCanvas current cardAt: 2} titled: 'Wood') collapse",
        )
        window = self.open()
        window.card("Wood", "Group")
        window.wait_for_box(window.find(PAYS), lambda box: 0 < box.y < before.y)

    def test_it_travels_when_both_ends_do(self):
        window = self.draw()
        self.select_both(window, "Ash", "Birch")
        window.key("ctrl+d")
        window.until(lambda: self.exported() == ["1/2", "4/5"], "the arrow's copy")
        window.quit()
        self.assertEqual(self.shared(1), [])
        self.loam("undo")
        self.assertEqual(self.exported(), ["1/2"])
        self.loam("import", self.home / "export")
        self.assertEqual(self.exported(), ["1/2", "6/7"])
        group = "AgentCanvas current group: (AgentCanvas current cards first: 2) titled: 'Woods'"
        self.assertEqual(self.shared(int(self.loam("eval", f"({group}) id"))), ["1/2"])

    def import_with(self, arrows):
        """Adds arrows, by their keys, to an export of the world, and imports that."""
        self.exported()
        path = self.home / "export/world.json"
        world = json.loads(path.read_text())
        for key in arrows:
            world["records"].append(
                {"kind": "arrow", "key": key, "fields": {"label": {"text": key}}}
            )
        path.write_text(json.dumps(world))
        self.loam("import", "--trust", path.parent)

    def test_an_import_keeps_only_whole_arrows_and_leads_them_to_a_fact_that_is_here(self):
        self.prepare_named(Ash=(0, 0))
        self.loam("eval", "AgentFact key: #city body: 'Porto'")
        self.import_with(["1/2", "2/1", "1/1", "1/9", "9/1", "1/x", "1/02", "1/2/3"])
        self.assertEqual(self.exported(), ["2/3", "3/2"])

    def test_a_crowd_of_arrows_can_still_be_worked(self):
        self.prepare(
            NAMED, "0 to: 99 do: [ :i | Named new summonAt: i \\\\ 10 * 400 @ (i // 10 * 300) ]"
        )
        self.import_with([f"{a}/{b}" for a in range(1, 101) for b in range(a + 1, 101, 2)])
        window = self.open("--card=155")
        window.find("100%")
        window.click(window.find_text(": 1/66"))
        window.key("Delete")
        window.toast("Arrow deleted")
        self.assertEqual(len(self.exported()), 2499)

    def test_it_is_cut_and_pasted_with_both_ends(self):
        window = self.draw()
        self.select_both(window, "Ash", "Birch")
        window.key("ctrl+x", "ctrl+v")
        self.wait_for_history(window, "Pasted 2 cards", "Cut 2 cards")
        window.find(PAYS)
        window.key("ctrl+v")
        window.until(lambda: self.exported() == ["1/2", "4/5"], "the arrow's copy")

    def test_forgetting_the_card_that_it_points_at_erases_it(self):
        window = self.draw("blackmails")
        window.wait_for_state(window.find_text(": blackmails"), "focused")
        window.key("Return")
        self.enter_label(window, "extorts")
        window.until(lambda: self.is_in_the_file("extorts"), "the label to be saved")
        window.click(window.card("Birch"), button=3)
        window.choose("Forget Permanently…")
        window.press("Forget")
        window.toast("Card forgotten")
        window.wait_until_gone("Arrows")
        window.quit()
        for word in ("blackmails", "extorts", "“Birch”"):
            self.assertNotIn(word.encode(), self.world.read_bytes())


if __name__ == "__main__":
    unittest.main()
