"""Ctrl+F going to a match, the pages of a PDF, Open With and Save a Copy."""

import stat
import sys
import unittest
from pathlib import Path

from driver import desktop, home_environment
from window_case import HERE, WindowCase

sys.path.append(str(HERE.parent / "files"))

from samples import STATEMENT, pdf, workbook

WHEEL_DOWN = 5
LEASE = pdf("Lease", "The rent", "", "Repairs", "No pets allowed", "Signatures", "Pets again")

WITNESS = """
Class { #name : 'Witness', #superclass : 'AgentWidget', #instVars : [ 'word' ] }
Witness >> word: aString [ word := aString ]
Witness >> renderOn: ui [ ui text: word. ui text: 'Drawn ' , Random new next printString ]
"""

LEDGER = """
Class { #name : 'Ledger', #superclass : 'AgentWidget' }
Ledger >> renderOn: ui [
	ui tabs: {
		'Summary' -> [ ui text: 'All is well' ].
		'Notes' -> [ ui expander: 'Old' with: [ ui scroll: [
			1 to: 60 do: [ :n | ui text: 'Note ' , n printString ].
			ui text: 'Ask Zoë about it' ] ] ].
		'Entries' -> [ ui table: (1 to: 5000) columns: {
			'Number' -> [ :n | n ].
			'Who' -> [ :n | n = 4000 ifTrue: [ 'Zoë Quill' ] ifFalse: [ 'Someone' ] ] } ] }
]
"""

VISITS = """
Class { #name : 'Visits', #superclass : 'AgentWidget' }
Visits >> renderOn: ui [
	ui calendar: #week events: {
		AgentEvent title: 'Dentist' start: '2021-03-10 21:00' end: 1 hour.
		AgentEvent title: 'Barber' start: '2021-04-10 09:00' end: 1 hour.
		AgentEvent title: 'Dentist again' start: '2021-09-15 03:00' end: 1 hour } ]
"""


class Case(WindowCase):
    def add(self, name, contents):
        path = self.home / name
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        self.loam("add", path)

    def search(self, window, text):
        window.find("Canvas")
        window.key("ctrl+f")
        window.wait_for_state(window.find("Text to Find"), "focused")
        window.type(text)

    def find_mark(self, window):
        """The box around the orange outline of the current match, or None."""
        shot = self.home / "shot.png"
        window.screenshot(shot)
        only_orange = ("-fuzz", "4%", "-fill", "white", "+opaque", "#ff7800")
        words = desktop.run("convert", shot, *only_orange, "-format", "%@", "info:", check=False)
        width, height, x, y = map(int, words.replace("x", "+").split("+"))
        return (x, y, width, height) if width > 1 else None

    def wait_until_marked(self, window, name):
        def is_marked():
            mark, nodes = self.find_mark(window), window.matches(name)
            middle = mark and nodes and window.box(nodes[0]).center[1]
            return middle and mark[1] <= middle <= mark[1] + mark[3] < mark[1] + 60

        window.until(is_marked, f"“{name}” to be marked")


class Finding(Case):
    def test_keys_that_follow_the_shortcut_at_once_are_kept(self):
        home_environment(self.home, animations=True)
        self.prepare_named(Ash=(0, 0))
        window = self.open()
        window.card("Ash")
        window.key("ctrl+f", "a", "s", "h")
        window.wait_for_text(window.find("Text to Find"), "ash")

    def test_a_calendar_turns_to_each_event_that_is_found(self):
        self.prepare(VISITS, "Visits summon")
        window = self.open()
        self.search(window, "dentist")
        self.wait_until_marked(window, "Dentist, 10 Mar 2021, 21:00 – 22:00")
        window.key("Return")
        self.wait_until_marked(window, "Dentist again, 15 Sep 2021, 03:00 – 04:00")

    def test_the_command_asks_the_window_and_is_never_behind(self):
        self.prepare(WITNESS, "Witness summon")
        self.assertEqual(self.loam("search", "sesame"), "")
        window = self.open("--allow-clients")
        window.card("Witness")
        for word in ("sesame", "poppy"):
            self.loam("eval", f"AgentCanvas current cards first word: '{word}'")
            self.assertEqual(self.loam("search", word), f"   1  Witness: {word}\n")
        # Only the window's index still has the number that an earlier render drew.
        self.assertEqual(self.loam("search", "drawn"), self.loam("search", "drawn"))
        self.assertEqual(self.run_loam("search", " ").returncode, 2)
        window.quit()
        self.open("--safe").card("Witness")
        self.assertEqual(self.loam("search", "poppy"), "   1  Witness: poppy\n")

    def test_row_100000_of_a_file_from_far_away(self):
        rows = "2026-01-15,Shop,1.00\n" * 99_997 + "2026-02-01,Crème brûlée,-7.25\n"
        self.add("bank.csv", STATEMENT + rows)
        self.prepare_named(Far=(9000, 6000))
        window = self.open()
        self.search(window, "creme")
        window.find("1 of 1")
        self.wait_until_marked(window, "Crème brûlée")
        window.key("Escape")
        window.until(lambda: not self.find_mark(window), "the mark to go")

    def test_enter_goes_through_tabs_expanders_and_sorted_rows(self):
        self.prepare(LEDGER, "Ledger summon")
        history = self.loam("history")
        window = self.open()
        self.search(window, "zoe")
        window.find("1 of 2")
        self.wait_until_marked(window, "Ask Zoë about it")
        window.key("Return")
        self.wait_until_marked(window, "Zoë Quill")
        window.press("Number")
        window.find("1")
        window.press("Number")
        window.find("5000")
        window.press("Next Match")
        self.wait_until_marked(window, "Ask Zoë about it")
        window.press("Next Match")
        self.wait_until_marked(window, "Zoë Quill")
        self.assertEqual(self.loam("history"), history)

    def test_a_file_turns_to_a_sheet_a_column_or_a_passage_that_it_did_not_show(self):
        sheets = {f"S{n}": [list("ABCDEFGHIJ"), [n] * 9 + [f"word{n}"]] for n in range(1, 9)}
        self.add("year.xlsx", workbook(**sheets))
        self.add("log.txt", "Nothing happened.\n" * 5000 + "Then word8 came.\n")
        window = self.open()
        self.search(window, "word8")
        self.wait_until_marked(window, "word8")
        window.key("Return")
        window.find_text("Then word8 came.")
        window.press("Back to the Start")
        window.wait_until_gone("Back to the Start")

    def test_a_card_in_a_collapsed_group(self):
        self.prepare_named(Ash=(0, 0), Birch=(400, 0))
        self.loam(
            "eval",
            "(AgentCanvas current group: AgentCanvas current cards titled: 'Trees') collapse",
        )
        window = self.open()
        self.search(window, "is birch")
        self.wait_until_marked(window, "This is Birch")

    def test_page_5_of_a_pdf(self):
        self.add("lease.pdf", LEASE)
        window = self.open()
        self.search(window, "PETS")
        window.find("1 of 2")
        window.find("Page 5 of 7")
        window.until(lambda: self.find_mark(window), "the word to be marked")
        window.key("Return")
        window.find("Page 7 of 7")
        self.assertEqual(self.loam("search", "no pets"), "   1  lease.pdf: No pets allowed\n")

    def test_a_card_that_fills_the_window_is_searched_first(self):
        self.add("pets.txt", "Rex")
        self.add("lease.pdf", LEASE)
        window = self.open()
        window.find("Canvas")
        window.key("ctrl+1")
        window.click_at(*window.header_of(window.card("lease.pdf", "File")), repeat=2)
        window.wait_until_gone("Canvas")
        window.key("ctrl+f")
        window.wait_for_state(window.find("Text to Find"), "focused")
        window.type("pets")
        window.find("2 of 3")
        window.find("Page 5 of 7")
        window.until(lambda: self.find_mark(window), "the word to be marked")
        window.key("Return", "Return")
        window.wait_for_state(window.card("pets.txt", "File"), "selected")

    def test_enter_goes_by_what_the_cards_hold_now(self):
        self.add("a.txt", "One plum")
        window = self.open()
        self.search(window, "plum")
        self.wait_until_marked(window, "One plum")
        self.add("b.txt", "Another plum")
        window.key("Return")
        window.find("2 of 2")
        self.wait_until_marked(window, "Another plum")


class Files(Case):
    def wait_for_page(self, window, name, text):
        page = window.find(name)
        window.until(
            lambda: page.ask(page.property("Accessible", "Description")) == text, f"“{text}”"
        )

    def test_a_pdf_is_paged_and_zoomed_without_history(self):
        self.add("lease.pdf", LEASE)
        history = self.loam("history")
        window = self.open()
        card = window.card("lease.pdf", "File")
        window.select(card)
        window.key("Page_Down", "Page_Down")
        window.find("Page 3 of 7")
        window.press("Previous Page")
        self.wait_for_page(window, "Page 2 of 7", "The rent")
        size = window.settled_box(card)
        window.key("End", "Page_Up")
        self.wait_for_page(window, "Page 6 of 7", "Signatures")
        window.click(window.field("Page Number"))
        window.key("ctrl+a")
        window.key("4", "Return")
        self.wait_for_page(window, "Page 4 of 7", "Repairs")

        whole = window.find("Show the Whole Page")
        window.wait_for_state(whole, "sensitive", False)
        window.key("plus")
        window.wait_for_state(whole, "sensitive")
        self.assertEqual(window.settled_box(card), size)
        window.press("Show the Whole Page")
        window.wait_for_state(whole, "sensitive", False)
        self.assertEqual(self.loam("history"), history)

    def test_the_wheel_pans_over_a_whole_page_and_scrolls_an_enlarged_one(self):
        self.add("lease.pdf", LEASE)
        window = self.open()
        card, page = window.card("lease.pdf", "File"), window.find("Page 1 of 7")
        before = window.settled_box(card)
        window.click(page, WHEEL_DOWN)
        panned = window.wait_for_box(card, lambda box: box.y < before.y)

        window.press("Enlarge the Page")
        window.wait_for_state(window.find("Show the Whole Page"), "sensitive")
        window.click_at(*window.settled_box(page).center, WHEEL_DOWN, repeat=20)
        window.key("Page_Down")
        window.find("Page 2 of 7")
        self.assertEqual(window.box(card), panned)

    def test_the_arrow_keys_turn_pages_as_the_mirrored_buttons_do(self):
        self.add("lease.pdf", LEASE)
        self.environment["GTK_DEBUG"] = "invert-text-dir"
        window = self.open()
        window.click(window.find("Page 1 of 7"))
        window.key("Left", "Left", "Right")
        self.wait_for_page(window, "Page 2 of 7", "The rent")

    def test_a_pdf_in_a_world_of_format_1(self):
        self.world.write_bytes((HERE.parent / "store/samples/pdf-in-format-1.loam").read_bytes())
        window = self.open()
        self.search(window, "pets")
        self.wait_for_page(window, "Page 5 of 7", "No pets allowed")

    def open_menu(self, window, title):
        window.click_at(*window.header_of(window.card(title, "File")), button=3)

    def test_a_copy_has_the_exact_bytes(self):
        contents = STATEMENT.replace("\n", "\r\n").encode("utf-16")
        self.add("bank.csv", contents)
        window = self.open()
        self.open_menu(window, "bank.csv")
        window.choose("Save a Copy…")
        self.choose_file(window, "Save a Copy", self.home / "copy.csv")
        window.find_text("Saved “copy.csv”")
        self.assertEqual((self.home / "copy.csv").read_bytes(), contents)

    def test_another_application_gets_a_copy_that_cannot_be_written_or_run(self):
        folder, given = self.home / ".local/share/applications", self.home / "given"
        folder.mkdir(parents=True)
        (folder / "reader.desktop").write_text(
            f"[Desktop Entry]\nType=Application\nName=Reader\nExec=ln -s %f {given}\n"
        )
        (folder / "mimeapps.list").write_text(
            "[Default Applications]\napplication/pdf=reader.desktop\n"
            "[Added Associations]\napplication/pdf=reader.desktop;\n"
        )
        self.add("lease.pdf", LEASE)
        window = self.open()
        title = window.active_title()
        self.open_menu(window, "lease.pdf")
        window.choose("Open With…")
        window.until(lambda: window.active_title() not in (title, None, ""), "the applications")
        window.press("Select")
        window.until(given.exists, "the application to be started")
        copy = Path(given.readlink())
        self.assertEqual((copy.name, copy.read_bytes()), ("lease.pdf", LEASE))
        self.assertEqual(stat.S_IMODE(copy.stat().st_mode), 0o400)
        window.wait_for_title(title)
        window.quit()
        self.assertFalse(copy.parent.exists())


if __name__ == "__main__":
    unittest.main()
