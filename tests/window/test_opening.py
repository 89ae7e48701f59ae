"""Cards that fill the window, and cards in windows of their own."""

import json
import re
import sys
import unittest

from driver import xdotool
from window_case import COUNTER, HERE, NAMED, WindowCase

sys.path.append(str(HERE.parent / "files"))

from samples import pdf
from web_server import Reply, WebServer

BOOKS = """
Class { #name : 'Books', #superclass : 'AgentWidget', #instVars : [ 'added' ] }
Books >> renderOn: ui [
	ui text: (added ifNil: [ 'Nothing added' ]).
	ui tabs: {
		'Rows' -> [ ui table: (1 to: 2000) columns: { 'Row' -> [ :i | 'Row ' , i printString ] } ].
		'New' -> [
			ui field: 'Memo' onSubmit: [ :text | added := text ].
			ui form: 'Add'
				fields: { 'Client' -> #text. 'Paid' -> #boolean }
				onSubmit: [ :all |
					added := (all at: 'Client') , ' ' , (all at: 'Paid') printString ] ] }
]
"""

LEDGER = """
Class { #name : 'Ledger', #superclass : 'AgentWidget' }
Ledger >> renderOn: ui [
	ui field: 'Memo' onSubmit: [ :text | ].
	ui table: (1 to: 2000) columns: { 'Row' -> [ :i | 'Row ' , i printString ] }
]
"""

BOARD = """
Class { #name : 'Board', #superclass : 'AgentWidget' }
Board >> renderOn: ui [
	ui grid: 3 with: [ #('To do' 'Doing' 'Done') do: [ :stage |
		(ui column: [ ui heading: stage ]) onDrop: [ :task | ] ] ]
]
"""

TARGET = """
Class { #name : 'Target', #superclass : 'AgentWidget', #instVars : [ 'hit' ] }
Target >> renderOn: ui [
	(ui draw: 200 @ 100 with: [ :pen | ]) onClick: [ :point | hit := point // 20 ].
	ui text: 'Hit ' , hit printString.
	ui button: 'Fail' do: [ 1 / 0 ]
]
"""

CLOCK = """
Class { #name : 'Clock', #superclass : 'AgentWidget', #instVars : [ 'ticks' ] }
Clock >> initialize [ ticks := 0 ]
Clock >> renderOn: ui [
	ui text: 'Tick ' , ticks printString.
	ui every: 100 milliSeconds do: [ ticks := ticks + 1 ]
]
"""

READER = """
Class { #name : 'Reader', #superclass : 'AgentWidget', #instVars : [ 'text' ] }
Reader >> renderOn: ui [
	ui text: (text ifNil: [ 'Unread' ]).
	ui button: 'Read' do: [ text := (ZnEasy get: '%s') contents. self inform: 'Got it' ]
]
"""

BACK = "Back to the Canvas"


def find_window(window, title):
    """The part of the accessibility tree that is one of the program's windows."""

    def search():
        return [node for node in window.root.walk()[0].children if node.name == title]

    return window.until(search, f"the window “{title}”")[0]


def shown_rows(window, within=None):
    found = window.matches(lambda name: re.fullmatch(r"Row \d+", name), ("label",), within)
    return [int(node.name.split()[1]) for node in found]


def wait_for_ticks(window, within=None):
    def read():
        found = window.matches(lambda name: name.startswith("Tick "), None, within)
        return int(found[0].name.split()[1]) + 1 if found else 0

    first = window.until(read, "the clock")
    window.until(lambda: read() > first + 3, "the clock to go on")


class Page(WindowCase):
    def fill(self, window, title, kind="Widget"):
        window.select(window.card(title, kind))
        window.key("F11")
        window.find(BACK)
        window.wait_until_gone("Canvas")

    def test_a_table_takes_the_room_and_the_card_keeps_its_size(self):
        self.prepare(LEDGER, "Ledger summonAt: 0 @ 0")
        window = self.open()
        before = window.settled_box(window.card("Ledger"))
        room = window.box(window.find("Canvas"))
        window.click_at(*window.header_of(window.card("Ledger")), repeat=2)
        window.wait_until_gone("Canvas")
        (table,) = window.matches(lambda name: True, ("table",))
        box = window.settled_box(table)
        self.assertGreater(box.width, room.width - 100)
        self.assertGreater(box.bottom, room.bottom - 50)
        self.assertLess(window.box(window.field("Memo")).width, 720)
        window.find("Row 15")

        window.key("ctrl+a", "Delete", "ctrl+minus", "Escape")
        window.find("Canvas")
        self.assertEqual(window.settled_box(window.card("Ledger")), before)
        window.wait_for_state(window.card("Ledger"), "focused")

    def test_a_board_in_a_grid_takes_the_width(self):
        self.prepare(BOARD, "Board summon")
        window = self.open()
        room = window.settled_box(window.find("Canvas"))
        self.fill(window, "Board")
        window.wait_for_box(window.find("To do"), lambda box: box.x < room.x + 60)

    def test_a_long_table_keeps_its_place(self):
        self.prepare(LEDGER, "Ledger summon")
        window = self.open()
        window.key("ctrl+f")
        window.wait_for_state(window.find("Text to Find"), "focused")
        window.type("1900")
        window.find("Row 1900")
        window.key("Escape")
        top = min(shown_rows(window))
        self.fill(window, "Ledger")
        window.until(lambda: top + 1 in shown_rows(window), "the same rows")
        self.assertLess(abs(min(shown_rows(window)) - top), 2)

    def test_a_drawing_grows_and_is_clicked_in_its_own_units(self):
        self.prepare(TARGET, "Target summon")
        window = self.open()
        window.click_at(*window.header_of(window.card("Target")), button=3)
        window.choose("Open in This Window")
        window.wait_until_gone("Canvas")
        box = window.settled_box(window.find("Drawing"))
        self.assertGreater(box.width, 1000)
        self.assertAlmostEqual(box.width / box.height, 2, 1)
        window.click_at(box.x + box.width * 3 // 4, box.y + box.height // 2)
        window.find_text("Hit (7@2)")
        window.press("Fail")
        window.find("Fix It")

    def test_what_is_half_done_goes_in_and_comes_out(self):
        self.prepare(BOOKS, "Books summonAt: 0 @ 0")
        window = self.open()
        window.click(window.find("New"))
        window.click(window.find("Paid", ("switch", "checkbox", "check box")))
        window.click(window.field("Client"))
        window.type("Ac")
        window.key("F11")
        window.wait_until_gone("Canvas")
        window.wait_for_text(window.field("Client"), "Ac")
        window.click(window.field("Client"))
        window.key("End")
        window.type("me")
        window.click(window.field("Memo"))
        window.type("Call")
        window.press(BACK)
        window.find("Canvas")
        window.wait_for_text(window.field("Memo"), "Call")
        window.press("Add")
        window.find("Acme true")

        window.key("F11")
        window.wait_until_gone("Canvas")
        window.click(window.field("Memo"))
        window.key("Return", "Escape")
        window.find("Canvas")
        window.find("Call", ("label",))
        window.wait_for_text(window.field("Memo"), "")
        window.quit()
        self.assertEqual(list(self.saved()), ["Books"])

    def test_an_edit_is_saved_on_the_way_out_and_a_fact_opens(self):
        self.prepare(NAMED, "AgentNote question: 'Plan' answer: 'Buy'. AgentFact key: #c body: 71")
        window = self.open()
        self.fill(window, "Plan", "Note")
        window.press("Edit Note")
        window.type(" seeds")
        window.wait_for_words(window.field("Note"), "seeds")
        window.key("F11")
        window.find("Buy seeds", within=window.find("Canvas"))
        window.select(window.find(lambda name: name.endswith(", Fact")))
        window.key("F11")
        window.wait_until_gone("Canvas")
        self.assertGreater(window.settled_box(window.find("71")).height, 0)

    def test_a_new_note_or_fact_goes_back_to_the_canvas(self):
        self.prepare_named(Ash=(0, 0))
        window = self.open()
        self.fill(window, "Ash")
        window.key("ctrl+alt+n")
        window.wait_for_state(window.field("Name"), "focused")
        window.key("Escape")
        # Until the form has closed it holds the pointer, and a click would only dismiss it.
        window.wait_until_gone("Name", ("text",))
        self.fill(window, "Ash")
        window.key("ctrl+n")
        window.wait_until_gone(BACK)
        window.find("Done")
        window.type("Milk")
        window.key("Escape")
        window.card("Milk", "Note")

    def test_it_is_live_and_closes_with_its_card(self):
        self.prepare(COUNTER + CLOCK, "Counter summonAt: 0 @ 0. Clock summonAt: 400 @ 0")
        window = self.open()
        self.fill(window, "Counter")
        window.key("ctrl+Return")
        window.find_text("Ask about this card")
        window.key("Escape")
        window.wait_until_gone("Request")
        window.press("+")
        window.find("1")
        window.key("ctrl+z")
        window.find("0")
        window.key("alt+Left")

        self.fill(window, "Clock")
        wait_for_ticks(window)
        window.key("shift+F10")
        window.choose("Delete")
        window.find("Canvas")
        window.wait_until_gone(BACK)
        window.card("Counter")

    def test_a_pdf_keeps_its_page_and_is_searched_first(self):
        self.prepare_named(Pets=(900, 0))
        (self.home / "lease.pdf").write_bytes(pdf("Lease", "The rent", "Repairs", "No pets"))
        self.loam("add", self.home / "lease.pdf")
        window = self.open()
        window.press("Next Page")
        window.find("Page 2 of 4")
        window.key("F11")
        window.wait_until_gone("Canvas")
        self.assertGreater(window.settled_box(window.find("Page 2 of 4")).height, 500)
        window.key("ctrl+f")
        window.wait_for_state(window.find("Text to Find"), "focused")
        window.type("pets")
        window.find("Page 4 of 4")
        window.press(BACK)
        window.find("Page 4 of 4", within=window.find("Canvas"))

    def test_a_card_that_waits_is_trusted_from_its_page(self):
        self.prepare(COUNTER, "Counter summon")
        self.loam("share", 1, self.home / "counter.loamcard")
        self.world = self.home / "friend.loam"
        self.prepare_named(Own=(0, 0))
        self.loam("import", self.home / "counter.loamcard")
        window = self.open()
        self.fill(window, "Counter")
        window.click(window.find("+", ("button",)))
        window.press("Trust")
        window.wait_until_gone("Trust")
        window.press("-")
        window.find("-1")


class OwnWindow(WindowCase):
    def detach(self, window, title):
        window.select(window.card(title))
        window.key("shift+F11")
        window.wait_for_title(title)
        return find_window(window, title)

    def activate(self, window, title):
        words = ("--onlyvisible", "--pid", window.process.pid, "--name", f"^{title}$")
        xdotool("search", "--all", *words, "windowactivate")
        window.wait_for_title(title)

    def test_it_comes_back_at_its_size_until_it_is_closed(self):
        self.prepare(COUNTER, "Counter summon")
        history = json.loads(self.loam("history", "--all", "--json"))
        window = self.open()
        own = self.detach(window, "Counter")
        xdotool("getactivewindow", "windowsize", "--sync", 700, 500)
        card = window.find("Counter, Widget", within=own)
        size = window.wait_for_box(card, lambda box: box.width > 650)[2:]
        window.key("ctrl+q")
        self.assertEqual(window.exit_status(), 0)

        window = self.open()
        card = window.find("Counter, Widget", within=find_window(window, "Counter"))
        self.assertEqual(window.settled_box(card)[2:], size)
        self.activate(window, "garden")
        window.key("ctrl+w")
        self.assertEqual(window.exit_status(), 0)

        window = self.open()
        find_window(window, "Counter")
        self.activate(window, "Counter")
        window.key("ctrl+w")
        window.wait_for_title("garden")
        window.quit()
        self.loam("export", self.home / "export")
        self.assertNotIn("window.", (self.home / "export/world.json").read_text())
        self.assertEqual(json.loads(self.loam("history", "--all", "--json")), history)

    def test_it_is_live_while_the_main_window_is_hidden(self):
        self.environment["LOAM_WORLD"] = str(self.world)
        self.prefer("run-in-background")
        self.prepare(CLOCK, "Clock summon")
        window = self.open()
        own = self.detach(window, "Clock")
        self.activate(window, "garden")
        window.key("Escape")
        window.drag((1000, 650), (900, 600), (50, 100))
        window.drag((1000, 650), (900, 600), (50, 100))
        window.until(
            lambda: len(window.matches("Clock, Widget")) == 1, "the card to be out of view"
        )
        xdotool("getactivewindow", "windowminimize")
        window.wait_for_title("Clock")
        wait_for_ticks(window, own)

        window.press("Card Menu", within=own)
        window.choose("Show on Canvas")
        window.wait_for_title("garden")
        window.wait_for_state(window.find("Clock, Widget", within=window.find("Canvas")), "focused")
        window.key("ctrl+w")
        window.wait_for_title("Clock")
        wait_for_ticks(window, own)

        window.key("ctrl+Return")
        window.wait_for_title("garden")
        window.wait_for_state(window.field("Request"), "focused")
        window.find_text("Ask about this card")

    def test_questions_toasts_and_undo_are_in_it(self):
        web = self.enterContext(WebServer({"/": Reply(b"Sunny")}))
        self.prepare(READER % web.url, "Reader summon")
        window = self.open()
        own = self.detach(window, "Reader")
        window.press("Read", within=own)
        window.find_text(f"Read From {web.host}?", own)
        window.press("Always", within=own)
        window.find("Sunny", within=own)
        window.find("Got it", within=own)
        window.find("Sunny", within=window.find("Canvas"))
        window.key("ctrl+z")
        window.find_text("Undone", own)
        window.find("Unread", within=own)

    def test_text_and_long_tables_are_shared_with_the_canvas(self):
        self.prepare(LEDGER, "Ledger summonAt: 0 @ 0")
        window = self.open()
        canvas = window.find("Canvas")
        window.click(window.field("Memo"))
        window.type("Call")
        window.key("shift+F11")
        window.wait_for_title("Ledger")
        own = find_window(window, "Ledger")
        memo = window.find("Memo", ("text",), own)
        window.wait_for_text(memo, "Call")
        window.click(memo)
        window.type(" Ana")
        window.click_at(*window.box(window.find("Row 3", within=own)).center, button=5, repeat=250)
        for view in (own, canvas):
            window.until(lambda v=view: min(shown_rows(window, v), default=0) > 250, "later rows")
        window.wait_for_text(memo, "Call Ana")
        window.key("ctrl+w")
        window.wait_for_title("garden")
        window.wait_for_text(window.field("Memo"), "Call Ana")

    def test_it_closes_with_its_card(self):
        self.prepare(COUNTER, "Counter summon")
        window = self.open("--allow-clients")
        self.detach(window, "Counter")
        self.loam("eval", "AgentCanvas current cards first delete")
        window.wait_for_title("garden")
        window.wait_until_gone("Counter")


if __name__ == "__main__":
    unittest.main()
