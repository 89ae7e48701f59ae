"""Notes and facts made with no model, a fact's look, and renaming."""

import json
import unittest

from window_case import WindowCase

READER = """
Class { #name : 'Water', #superclass : 'AgentWidget' }
Water >> renderOn: ui [ ui text: 'Drink ' , (AgentKnowledge at: #dailyGlasses) printString ]
"""
GLASSES = "(AgentFact key: #dailyGlasses body: 8) position: 0 @ 0. Water summonAt: 0 @ 120"


class ByHand(WindowCase):
    def history(self):
        return [entry["summary"] for entry in json.loads(self.loam("history", "--json"))]

    def enter(self, window, text):
        """Types it, with Return for each line break."""
        for number, line in enumerate(text.split("\n")):
            if number > 0:
                window.key("Return")
            window.type(line)

    def write(self, window, text):
        editor = window.field("Note")
        window.wait_for_state(editor, "focused")
        self.enter(window, text)
        window.wait_for_text(editor, text)
        window.key("Escape")

    def rename(self, window, card, name):
        window.select(card)
        window.key("F2")
        window.wait_for_state(window.field("Name"), "focused")
        window.key("BackSpace")
        window.type(name)
        window.key("Return")
        window.wait_until_gone("Name", ("text",))

    def test_a_double_click_makes_a_note_there_as_one_action(self):
        self.prepare_named(Ash=(0, 0))
        window = self.open()
        window.settled_box(window.card("Ash"))
        window.click_at(90, 130, repeat=2)
        self.write(window, "# Call **Ann**\nAbout the roof")
        note = window.card("Call Ann", "Note")
        window.wait_for_state(note, "selected")
        box = window.settled_box(note)
        self.assertLess(abs(box.x - 90) + abs(box.y - 130), 16)
        self.assertEqual(window.matches("Reply") + window.matches("Keep as fact"), [])
        self.assertEqual(self.history()[0], "Added the note ‘Call Ann’")
        window.key("ctrl+z")
        window.wait_until_gone("Call Ann, Note")
        self.assertEqual(list(self.saved()), ["Ash"])

    def test_a_note_made_over_a_card_does_not_cover_it(self):
        self.prepare_named(Ash=(0, 0))
        window = self.open()
        window.point(*window.settled_box(window.card("Ash")).center)
        window.key("ctrl+n")
        window.wait_for_state(window.field("Note"), "focused")
        note, ash = (window.settled_box(window.card(*c)) for c in (("Note", "Note"), ("Ash",)))
        self.assertTrue(
            note.x >= ash.right
            or note.right <= ash.x
            or note.y >= ash.bottom
            or note.bottom <= ash.y
        )

    def test_a_product_in_a_note_keeps_its_signs(self):
        self.loam("eval", "AgentNote question: 'Area' answer: 'It is 2*3*4, or *about* 24'")
        self.open().find("It is 2*3*4, or about 24", ("label",))

    def test_a_note_left_empty_leaves_no_trace(self):
        self.loam("eval", "Smalltalk at: #Empty put: true")
        before = self.history()
        window = self.open()
        window.find("New Note")
        window.click_at(60, 200, repeat=2)
        self.write(window, "")
        window.press("New Note")
        self.write(window, " ")
        window.press("New Note")
        window.press("Cancel")
        window.press("New Note")
        window.field("Note")
        window.quit()
        self.assertEqual(self.saved(), {})
        self.assertEqual(self.history(), before)
        self.assertEqual(json.loads(self.loam("trash", "--json")), [])

    def test_a_new_note_keeps_its_text_when_the_window_closes(self):
        self.prepare_named(Ash=(0, 0))
        window = self.open()
        window.card("Ash")
        window.key("ctrl+n")
        window.wait_for_state(window.field("Note"), "focused")
        window.type("Seeds")
        window.wait_for_text(window.field("Note"), "Seeds")
        window.quit()
        self.assertEqual(list(self.saved()), ["Ash", "Seeds"])

    def test_new_fact_refuses_a_name_that_is_taken(self):
        self.prepare(READER, GLASSES)
        window = self.open("--allow-clients")
        window.settled_box(window.card("Water"))
        window.click_at(90, 130, button=3)
        window.choose("New Fact…")
        window.wait_for_state(window.field("Name"), "focused")
        self.enter(window, "daily glasses\n21\n")
        window.find_text("The fact “Daily glasses” has that name already")
        self.enter(window, "VAT rate\n")
        fact = window.card("VAT rate", "Fact")
        window.wait_for_state(fact, "selected")
        box = window.settled_box(fact)
        self.assertLess(abs(box.x - 90) + abs(box.y - 130), 16)
        both = "(AgentKnowledge at: #vatRate) + (AgentKnowledge at: #dailyGlasses)"
        self.assertIn("29", self.loam("eval", both))

    def test_a_note_shows_its_first_line_once(self):
        text = "'Call Ann' , String lf , 'About the roof'"
        self.loam("eval", f"(AgentNote new answer: {text}; yourself) summon")
        window = self.open()
        note = window.card("Call Ann", "Note")
        window.find("About the roof", ("label",))
        self.rename(window, note, "Monday")
        window.find("Call Ann\nAbout the roof", ("label",))

    def test_a_name_is_kept_by_a_click_elsewhere_and_not_by_escape(self):
        self.prepare_named(Ash=(0, 0))
        window = self.open()
        ash = window.card("Ash")
        for name, leave in (
            ("Elm", lambda: window.key("Escape")),
            ("Oak", lambda: window.click_at(60, 600)),
        ):
            window.select(ash)
            window.key("F2")
            window.wait_for_state(window.field("Name"), "focused")
            window.type(name)
            window.wait_for_text(window.field("Name"), name)
            leave()
            window.wait_until_gone("Name", ("text",))
        window.card("Oak")
        self.assertEqual(self.history()[0], "Renamed ‘Ash’ to ‘Oak’")

    def test_new_fact_has_its_text_again_until_it_is_added_or_cancelled(self):
        def open_form(*texts):
            window.wait_until_gone("Name", ("text",))
            window.key("ctrl+alt+n")
            window.wait_for_state(window.field("Name"), "focused")
            self.assertEqual((window.field("Name").text(), window.field("Value").text()), texts)

        self.prepare_named(Ash=(0, 0))
        window = self.open()
        window.point(*window.settled_box(window.card("Ash")).center)
        for ending in ("Escape", "Return"):
            open_form("", "")
            self.enter(window, "Account\nPT50")
            window.wait_for_text(window.field("Value"), "PT50")
            window.click_at(1100, 100)
            window.point(400, 400)
            open_form("Account", "PT50")
            window.key(ending)
        window.card("Account", "Fact")
        open_form("", "")

    def test_a_fact_widens_for_what_is_typed_and_stays_one_line(self):
        self.loam("eval", "AgentFact key: #city body: 'Ely'")
        window = self.open()
        fact = window.card("City", "Fact")
        before = window.settled_box(fact)
        window.select(fact)
        window.key("Return")
        window.wait_for_state(window.field("city"), "focused")
        window.type("Vila Nova de Gaia")
        window.wait_for_box(fact, lambda box: box.width > before.width + 50)
        window.key("Return")
        window.find("Vila Nova de Gaia", ("label",))
        self.assertEqual(window.settled_box(fact).height, before.height)

    def test_a_fact_is_one_line_with_its_origin_a_click_away(self):
        long = "AgentFact key: #postal_address body: (' ' join: (Array new: 60 withAll: 'Rua'))"
        self.prepare(READER, f"{GLASSES}. ({long}) position: 0 @ 260")
        window = self.open()
        fact = window.card("Daily glasses", "Fact")
        line = window.settled_box(fact)
        self.assertLess(line.height, 48)
        self.assertGreater(window.settled_box(window.card("Postal address", "Fact")).height, 60)
        window.select(fact)
        window.key("Return")
        window.type("12")
        window.wait_for_text(window.field("dailyGlasses"), "12")
        self.assertEqual(window.settled_box(fact), line)
        window.key("Return")
        window.find("Drink 12")
        self.assertEqual(window.matches("Entered by you"), [])
        window.click(window.find("Origin", within=fact))
        window.find("Entered by you")
        window.find("Set by code")

    def test_a_name_shows_everywhere_and_breaks_no_reader(self):
        self.prepare(READER, GLASSES)
        window = self.open("--allow-clients")
        self.rename(window, window.card("Daily glasses", "Fact"), "Target <b>")
        window.card("Target <b>", "Fact")
        self.rename(window, window.card("Water"), "Hydration")
        window.find("Drink 8", within=window.card("Hydration"))
        self.assertEqual(self.history()[0], "Renamed ‘Water’ to ‘Hydration’")
        window.quit()

        self.assertEqual(list(self.saved()), ["Target <b>", "Hydration"])
        self.loam("eval", "(AgentCanvas current cardAt: 2) delete")
        self.assertIn("Hydration", self.loam("trash"))
        self.loam("trash", "restore", 2)
        window = self.open()
        self.rename(window, window.card("Hydration"), "")
        window.card("Water")
        window.key("ctrl+z")
        window.card("Hydration")


if __name__ == "__main__":
    unittest.main()
