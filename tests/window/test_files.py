"""Files by drop, paste and chooser, their new versions, and tables saved as CSV."""

import sys
import unittest

from driver import xdotool
from source_case import SourceCase
from window_case import HERE

sys.path.append(str(HERE.parent / "files"))

from samples import AMBIGUOUS, NEWER_STATEMENT, STATEMENT, TOTAL, pdf, png, workbook


class Files(SourceCase):
    def prepare_total(self):
        self.loam("add", self.save("bank.csv", STATEMENT))
        self.prepare(TOTAL, "(Total new file: (AgentCanvas current cardAt: 1)) summon")

    def test_a_drop_makes_a_selected_card_where_it_lands(self):
        self.prepare_named(Ash=(0, 0))
        window = self.open()
        with self.dragging(window, (200, 120), "files", self.save("bank.csv", STATEMENT)) as drop:
            window.find("Drop to Add")
            drop()
            card = window.card("bank.csv", "File")
        window.wait_for_state(card, "selected")
        window.find("Café", within=card)
        window.wait_until_gone("Drop to Add")
        box = window.settled_box(card)
        self.assertLess(abs(box.x - 200) + abs(box.y - 120), 200)

    def test_a_drop_on_a_file_updates_its_readers_until_it_is_undone(self):
        self.prepare_total()
        window = self.open()
        window.find("-804.5")
        point = window.settled_box(window.card("bank.csv", "File")).center
        with self.dragging(window, point, "files", self.save("new.csv", NEWER_STATEMENT)) as drop:
            window.find("Drop to Replace")
            drop()
            window.find("1595.5")
        self.assertEqual(list(self.saved()), ["new.csv", "Total"])
        window.key("ctrl+z")
        window.find("-804.5")
        window.card("bank.csv", "File")

    def test_of_several_files_the_sound_ones_are_added_and_the_other_named(self):
        self.loam("eval", "Smalltalk at: #Empty put: true")
        window = self.open()
        paths = [self.save("a.pdf", pdf("Hello")), self.save("b.json", "{"), self.save("c.md", "#")]
        with self.dragging(window, (600, 400), "files", *paths) as drop:
            drop()
            window.toast("Cannot add b.json")
        self.assertEqual(list(self.saved()), ["a.pdf", "c.md"])

    def test_narrow_and_wide_pictures_stay_in_the_room_that_they_were_given(self):
        self.loam("add", self.save("a.png", png(300, 1200)), self.save("b.png", png(800, 600)))
        rooms = self.saved()
        window = self.open()
        for title, room in rooms.items():
            box = window.settled_box(window.card(title, "File"))
            self.assertLess(box.width, room["width"] + 24)
            self.assertLess(box.height, room["height"] + 24)

    def test_forgetting_a_file_erases_every_version(self):
        self.loam("add", self.save("bank.csv", STATEMENT + "2026-01-15,Oldsecret,1\n"))
        newer = self.save("bank.csv", STATEMENT + "2026-01-15,Newsecret,1\n")
        self.loam("add", "--replace", 1, newer)
        self.assertIn(b"Oldsecret", self.world.read_bytes())
        window = self.open()
        window.click_at(*window.header_of(window.card("bank.csv", "File")), button=3)
        window.choose("Forget Permanently…")
        window.press("Forget")
        window.toast("Card forgotten")
        window.quit()
        newer.unlink()
        self.assert_in_no_file("Oldsecret")
        self.assert_in_no_file("Newsecret")
        self.loam("check")

    def test_pasting_takes_files_images_and_cells(self):
        self.prepare_named(Ash=(0, 0))
        window = self.open()
        for kind, word, title in (
            ("files", self.save("bank.csv", STATEMENT), "bank.csv"),
            ("image", self.save("a.png", png(40, 30)), "Pasted image.png"),
            ("text", "Payee\tAmount\nRent\t800\n", "Pasted text.csv"),
        ):
            with self.subTest(kind), self.offering(window, kind, word) as own:
                xdotool("windowactivate", "--sync", own)
                window.key("ctrl+v")
                window.card(title, "File")

    def test_a_picked_file_asks_its_question_and_is_replaced_from_its_menu(self):
        self.prepare_named(Ash=(0, 0))
        window = self.open()
        window.card("Ash")
        window.key("ctrl+shift+o")
        self.choose_file(window, "Add Files", self.save("days.csv", AMBIGUOUS))
        card = window.card("days.csv", "File")
        window.press("Day First")
        window.find("3 Apr 2026", within=card)
        window.click_at(*window.header_of(card), button=3)
        window.choose("Replace…")
        newer = self.save("more.csv", AMBIGUOUS + "05/06/2026,5\n")
        self.choose_file(window, "Choose the New Version", newer)
        window.find("5 Jun 2026")

    def test_a_long_table_is_saved_whole_and_as_it_is_sorted(self):
        self.prepare(
            "Class { #name : 'Steps', #superclass : 'AgentWidget' }\n"
            "Steps >> renderOn: ui [ "
            "ui table: (1 to: 500) columns: { 'Left' -> [ :n | 500 - n ] } ]",
            "Steps summon",
        )
        window = self.open()
        window.press("Left")
        window.find("0")
        window.click_at(*window.header_of(window.card("Steps")), button=3)
        window.choose("Save Table as CSV…")
        self.choose_file(window, "Save Table", self.home / "steps.csv")
        window.find_text("Saved “steps.csv”")
        lines = (self.home / "steps.csv").read_text("utf-8-sig").splitlines()
        self.assertEqual(lines, ["Left", *map(str, range(500))])

    def test_the_last_of_many_long_sheets_is_not_cut_off(self):
        sheets = {f"S{n}": [list("ABCDEFGH"), *[[n * 11] * 8] * 300] for n in range(1, 8)}
        self.loam("add", self.save("year.xlsx", workbook(**sheets)))
        self.open().find("Not shown: S7")

    def test_a_duplicate_keeps_its_version(self):
        self.prepare_total()
        window = self.open("--allow-clients")
        window.select(window.card("bank.csv", "File"))
        window.key("ctrl+d")
        window.until(lambda: "3" in self.loam("eval", "AgentCanvas current cards size"), "a copy")
        self.loam("add", "--replace", 1, self.save("new.csv", NEWER_STATEMENT))
        sizes = "(AgentCanvas current cardsOf: AgentFile) collect: [ :each | each rows size ]"
        self.assertIn("(3 2)", self.loam("eval", sizes))

    def test_loam_add_reaches_a_window_that_allows_no_clients(self):
        self.prepare_total()
        window = self.open()
        window.card("Total")
        large = STATEMENT + "2026-01-15,Shop,1.00\n" * 100_000
        self.assertEqual(self.loam("add", self.save("large.csv", large)), "3\n")
        self.assertIn("100002 rows", self.saved()["large.csv"]["description"])
        self.assertEqual(self.loam("add", self.save("small.txt", "Hello")), "4\n")
        self.assertEqual(
            self.run_loam("add", "--replace", 1, self.home / "large.csv").returncode, 3
        )
        window.key("ctrl+1")
        window.card("small.txt", "File")


if __name__ == "__main__":
    unittest.main()
