"""How large cards are, how they scroll, and that nothing covers the one in use."""

import base64
import itertools
import struct
import unittest
import zlib

from driver import BUTTON, xdotool
from test_shelf import CHORE
from window_case import NAMED, WindowCase

# isort: split
from model_server import evaluate, say

BORDERS = 2  # The accessibility tree leaves them out of a card's box.
MAX_HEIGHT = 640 - BORDERS
WHEEL_UP, WHEEL_DOWN = 4, 5

# Its field comes after its lines, so each new one moves the field down.
DIARY = """
Class { #name : 'Diary', #superclass : 'AgentWidget', #instVars : [ 'lines' ] }
Diary >> initialize [ super initialize. lines := OrderedCollection new ]
Diary >> fill: count [ 1 to: count do: [ :n | lines add: 'Line ' , n printString ] ]
Diary >> renderOn: ui [
	lines do: [ :each | ui text: each ].
	ui field: 'New line' onSubmit: [ :text | lines add: text ]
]
Class { #name : 'Tasks', #superclass : 'Diary' }
Tasks >> renderOn: ui [
	ui list: lines each: [ :each | ui text: each ].
	ui field: 'New line' onSubmit: [ :text | lines add: text ]
]
Class { #name : 'Report', #superclass : 'Diary' }
Report >> renderOn: ui [
	1 to: 20 do: [ :n | ui text: 'Remark ' , n printString ].
	ui list: lines each: [ :each | ui text: each ].
	ui text: 'The end'
]
"""

MOODY = """
Class { #name : 'Moody', #superclass : 'AgentWidget', #instVars : [ 'mood' ] }
Moody >> mood: aSymbol [ mood := aSymbol ]
Moody >> complaint [ ^ 'Nothing here is quite as it ought to be, and that takes many words to say' ]
Moody >> renderOn: ui [
	mood = #broken ifTrue: [ self error: self complaint ].
	ui button: 'Talk' do: [ mood := #talking ].
	ui button: 'Photo' do: [ mood := #photo ].
	ui button: 'Fail' do: [ self error: self complaint ].
	ui button: 'Draw' do: [ mood := #drawing ].
	ui button: 'Break' do: [ mood := #broken ].
	mood = #talking ifTrue: [ ui text: self complaint ].
	mood = #photo ifTrue: [ ui image: '%s' base64Decoded ].
	mood = #drawing ifTrue: [ ui draw: 400 @ 50 with: [ :pen | ] ]
]
"""

WEEK = """
Class { #name : 'Planner', #superclass : 'AgentWidget' }
Planner >> renderOn: ui [
	ui grid: 7 with: [ #(Mon Tue Wed Thu Fri Sat Sun) do: [ :day |
		ui panel: [ ui heading: day. ui field: 'Add to ' , day onSubmit: [ :text | ] ] ] ]
]
"""

PAYEES = """
Class { #name : 'Payees', #superclass : 'AgentWidget' }
Payees >> renderOn: ui [
	ui table: (1 to: 900) columns: {
		'Number' -> [ :n | n ].
		'Payee' -> [ :n | n > 890 ifTrue: [ 'Zanzibar Spices and Teas' ] ifFalse: [ 'Acme' ] ].
		'Town' -> [ :n | 'Porto' ] }
]
"""

# Letters as wide as these take more lines than the world's estimate has.
BANNER = """
Class { #name : 'Banner', #superclass : 'AgentWidget' }
Banner >> renderOn: ui [ 1 to: 6 do: [ :n | ui text: (String new: 50 withAll: $W) ] ]
"""

READER = """
Class { #name : 'Reader', #superclass : 'AgentWidget' }
Reader >> renderOn: ui [
	(AgentCanvas current cardsOf: Named) do: [ :each | ui text: each title ]
]
"""


def photo(width=900, height=300):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress((b"\0" + b"\x80" * width) * height))
    return base64.b64encode(b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")).decode()


def meet(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def holds(outer, inner):
    across = outer.x <= inner.x and inner.right <= outer.right
    return across and outer.y <= inner.y and inner.bottom <= outer.bottom


class SizeCase(WindowCase):
    def open_card(self, definitions, code, title):
        self.prepare(definitions, code)
        window = self.open()
        card = window.card(title)
        return window, card, window.settled_box(card)

    def wait_until_within(self, window, node, *outers):
        window.wait_for_box(node, lambda box: all(holds(window.box(o), box) for o in outers))

    def add_lines(self, window, names):
        for name in names:
            window.type(name)
            window.key("Return")
            window.find(name, ("label",))

    def resize_window(self, window, width, height):
        before = window.settled_box(window.find("Canvas"))
        xdotool("getactivewindow", "windowsize", width, height)
        window.wait_for_box(window.find("Canvas"), lambda box: box.width < before.width)


class Sizes(SizeCase):
    def test_a_full_card_scrolls_under_its_header(self):
        window, card, box = self.open_card(DIARY, "(Diary new fill: 60) summon", "Diary")
        self.assertEqual(box.height, MAX_HEIGHT)
        self.assertEqual(self.saved()["Diary"]["height"], MAX_HEIGHT + BORDERS)
        title = window.find("Diary", ("label",), card)
        before = window.box(title)
        window.until(lambda: any(n.role() == "scroll bar" for n in card.walk()), "a scrollbar")
        window.click_at(*box.center, WHEEL_DOWN, repeat=40)
        self.wait_until_within(window, window.find("Line 60"), card)
        self.assertEqual((window.box(card), window.box(title)), (box, before))

    def test_a_list_scrolls_while_its_field_stays(self):
        window, card, box = self.open_card(DIARY, "(Tasks new fill: 38) summon", "Tasks")
        self.assertEqual(box.height, MAX_HEIGHT)
        field = window.settled_box(window.field("New line"))
        self.assertTrue(holds(box, field))
        window.click_at(*box.center, WHEEL_DOWN, repeat=30)
        window.wait_for_box(window.find("Line 38"), lambda line: line.bottom <= field.y)
        self.assertEqual(window.box(window.field("New line")), field)

    def test_a_list_in_a_card_that_scrolls_does_not_trap_the_wheel(self):
        window, card, box = self.open_card(DIARY, "(Report new fill: 30) summon", "Report")
        last = window.find("Line 30")
        window.wait_for_box(window.find("The end"), lambda end: end.y > window.box(last).y)
        window.click_at(box.center[0], box.bottom - 30, WHEEL_DOWN, repeat=40)
        self.wait_until_within(window, window.find("The end"), card)
        self.wait_until_within(window, last, card)

    def test_the_wheel_pans_over_a_text_area_that_has_nothing_to_scroll(self):
        pad = "Diary >> renderOn: ui [ ui textArea: 'Pad' value: 'Short' onChange: [ :text | ] ]"
        window, card, box = self.open_card(DIARY + pad, "Diary summon", "Diary")
        window.click(window.field("Pad"), WHEEL_DOWN)
        window.wait_for_box(card, lambda now: now.y < box.y)

    def test_the_caret_stays_in_sight(self):
        window, card, box = self.open_card(DIARY, "(Diary new fill: 12) summon", "Diary")
        window.click(window.field("New line"))
        self.add_lines(window, (f"entry {n}" for n in range(14)))
        window.wait_for_box(card, lambda now: now.height == MAX_HEIGHT)
        field, canvas = window.field("New line"), window.find("Canvas")
        self.wait_until_within(window, field, card, canvas)

        # One notch, since GTK springs back from beyond the top, and overrides a scroll meanwhile.
        window.click_at(*window.settled_box(card).center, WHEEL_UP)
        window.wait_for_box(field, lambda now: not holds(window.box(card), now))
        window.type("x")
        self.wait_until_within(window, field, card, canvas)

    def test_text_pictures_and_errors_leave_the_width_alone(self):
        window, card, box = self.open_card(MOODY % photo(), "Moody summon", "Moody")
        for button, shown in [("Talk", "Nothing here"), ("Photo", "Picture"), ("Fail", "Fix It")]:
            window.press(button)
            window.find_text(shown, card)
            self.assertEqual(window.settled_box(card).width, box.width, button)
        window.press("Break")
        window.wait_until_gone("Break")
        self.assertEqual(window.settled_box(card).width, box.width)
        self.assertNotIn("scroll bar", [node.role() for node in card.walk()])

    def test_the_width_outlasts_a_restart_until_it_is_fitted_again(self):
        window, card, box = self.open_card(MOODY % photo(), "Moody summon", "Moody")
        window.press("Talk")
        window.find_text("Nothing here")
        window.quit()
        self.assertEqual(self.saved()["Moody"]["width"], box.width + BORDERS)

        window = self.open()
        card = window.card("Moody")
        self.assertEqual(window.settled_box(card).width, box.width)
        window.click_at(*window.header_of(card), button=3)
        window.choose("Arrange")
        window.choose("Fit to Content")
        window.wait_for_box(card, lambda now: now.width > box.width + 100)

    def test_searching_and_sorting_a_table_leave_the_width_alone(self):
        window, card, box = self.open_card(PAYEES, "Payees summon", "Payees")
        window.key("ctrl+f")
        window.wait_for_state(window.find("Text to Find"), "focused")
        window.type("zanzibar")
        window.find_text("Zanzibar", card)
        self.assertEqual(window.settled_box(card).width, box.width)
        window.key("Escape")
        window.press("Payee", card)
        window.find("1", ("label",), card)
        self.assertEqual(window.settled_box(card).width, box.width)

    def test_a_card_widens_for_what_cannot_wrap(self):
        window, card, _ = self.open_card(MOODY % photo(), "Moody summon", "Moody")
        window.press("Draw")
        window.wait_for_box(card, lambda now: now.width > 400)

    def test_a_small_card_takes_its_size_back_after_an_error(self):
        code = """Moody >> renderOn: ui [ ui row: [
            ui button: 'No' do: [ self error: self complaint ].
            ui button: 'Yes' do: [ mood := 1 ] ] ]"""
        window, card, box = self.open_card(
            MOODY % "" + code, "Moody new extent: 200 @ 100; summon", "Moody"
        )
        window.press("No")
        self.wait_until_within(window, window.find("Fix It", BUTTON), card)
        window.press("Yes")
        window.wait_for_box(card, lambda now: now[2:] == box[2:])

    def test_a_small_card_pushes_its_neighbour_for_an_error(self):
        code = "Moody >> renderOn: ui [ ui button: 'No' do: [ self error: self complaint ] ]"
        window, card, _ = self.open_card(
            MOODY % "" + NAMED + code,
            "Moody new extent: 200 @ 100; summonAt: 0 @ 0."
            " (Named new name: 'Ash') summonAt: 0 @ 124",
            "Moody",
        )
        window.press("No")
        window.wait_for_box(card, lambda box: box.height > 124)
        window.wait_for_box(window.card("Ash"), lambda box: not meet(box, window.box(card)))

    def test_new_code_chooses_the_width_afresh_and_so_does_undoing_it(self):
        wide = (
            "Named >> renderOn: ui [ ui row: [ 1 to: 7 do: [ :n | ui button: 'Seat' do: [ ] ] ] ]"
        )
        narrow = "Named >> renderOn: ui [ ui text: 'Full' ]"
        self.prepare(NAMED, "Named summon")
        self.prepare(wide, "1")
        estimate = int(self.loam("eval", "AgentCanvas current cards first extent x rounded"))
        self.prepare(narrow, "1")
        self.assertLess(
            int(self.loam("eval", "AgentCanvas current cards first extent x rounded")), estimate
        )

        window = self.open("--allow-clients")
        card = window.card("Unnamed")
        width = window.settled_box(card).width
        self.prepare(wide, "1")
        window.wait_for_box(card, lambda box: box.width > width + 150)
        window.key("ctrl+z")
        window.wait_for_box(card, lambda box: box.width == width)

    def test_a_week_shows_all_its_days(self):
        window, card, _ = self.open_card(WEEK, "Planner summon", "Planner")
        self.wait_until_within(window, window.field("Add to Sun"), card)

    def test_one_edge_sets_one_dimension(self):
        window, card, box = self.open_card(DIARY, "(Diary new fill: 3) summon", "Diary")
        x, y = box.right + 8, box.y + 40
        window.drag((x, y), (x + 20, y), (x + 100, y + 40))
        window.wait_for_box(card, lambda now: now[2:] == (box.width + 100, box.height))
        window.click(window.field("New line"))
        self.add_lines(window, ["more"])
        grown = window.wait_for_box(card, lambda now: now.height > box.height)
        self.assertEqual(grown.width, box.width + 100)
        window.quit()

        self.loam("eval", "(AgentCanvas current cardsOf: Diary) first fill: 2")
        window = self.open()
        card = window.card("Diary")
        again = window.wait_for_box(card, lambda now: now.height > grown.height)
        self.assertEqual(again.width, grown.width)

    def test_a_card_of_a_set_height_still_widens(self):
        window, card, box = self.open_card(MOODY % photo(), "Moody summon", "Moody")
        window.select(card)
        window.key("ctrl+shift+Down")
        taller = window.wait_for_box(card, lambda now: now.height > box.height)
        window.press("Draw")
        wider = window.wait_for_box(card, lambda now: now.width > 400)
        self.assertEqual(wider.height, taller.height)


class Room(SizeCase):
    def open_busy(self):
        self.prefer("show-map")
        self.prepare(
            NAMED + CHORE + DIARY,
            "(Diary new fill: 6) summonAt: 0 @ 0. (Named new name: 'Ash') summonAt: 300 @ 0."
            " 1 to: 7 do: [ :n | Chore new name: 'Chore ' , n printString;"
            " schedule: (AgentSchedule everyHours: 5); position: 300 * n @ 400; start ]",
        )
        window = self.open("--allow-clients", f"--card={self.saved()['Diary']['id']}")
        # The camera flies there from a view of everything, and a drag would stop it on the way.
        window.wait_for_box(window.card("Diary"), lambda box: box.x > 0)
        window.find("100%")
        return window

    def assert_apart(self, window, nodes):
        def are_apart():
            boxes = [window.box(node) for node in nodes]
            return not any(meet(a, b) for a, b in itertools.combinations(boxes, 2))

        for node in nodes:
            window.settled_box(node)
        window.until(are_apart, f"{[node.name for node in nodes]} to lie apart")

    def test_nothing_covers_anything_in_a_small_window(self):
        window = self.open_busy()
        window.select(window.card("Ash"))
        self.resize_window(window, 800, 600)
        window.press("History")
        window.key("Delete")
        names = ("Canvas", "Routines", "Pause All", "Zoom Out", "Tidy")
        toast = window.find_text("Deleted")
        self.assert_apart(window, [toast, *map(window.find, names)])

    def test_the_card_in_use_stays_in_view_when_a_panel_opens(self):
        window = self.open_busy()
        card, canvas = window.card("Ash"), window.find("Canvas")
        window.select(card)
        width = window.box(canvas).width
        window.press("Tools")
        window.wait_for_box(canvas, lambda box: box.width < width)
        self.wait_until_within(window, card, canvas)

    def test_a_tall_card_is_revealed_near_enough_to_use(self):
        window = self.open_busy()
        self.loam("eval", "(Report new fill: 60) summonAt: 9000 @ 0")
        self.resize_window(window, 800, 600)
        self.loam("eval", "(AgentCanvas current cardsOf: Report) first reveal")
        window.find("60%")
        self.wait_until_within(window, window.find("Remark 1"), window.find("Canvas"))

    def test_zoom_to_fit_allows_for_a_card_that_turns_out_larger(self):
        self.prepare(NAMED + BANNER, "(Named new name: 'Ash') summonAt: 0 @ 0")
        window = self.open("--allow-clients")
        window.card("Ash")
        self.loam("eval", "Banner summonAt: 0 @ 640")
        estimate = self.saved()["Banner"]
        window.press("Zoom to Fit")
        window.until(lambda: self.saved()["Banner"]["height"] > estimate["height"] + 60, "growth")
        last = window.until(lambda: window.matches("W" * 50), "the banner")[-1]
        self.wait_until_within(window, last, window.find("Canvas"))

    def test_a_requested_card_is_whole_above_its_toast(self):
        window = self.open_busy()
        self.resize_window(window, 800, 600)
        answer = "Your list is ready, and it has many words to go with it. " * 3
        self.script(evaluate(code="Tasks new fill: 2; extent: 300 @ 460; summon"), say(answer))
        window.ask("a list")
        window.find_text("Your list is ready")
        field = window.find("New line", ("text",), window.card("Tasks"))
        self.wait_until_within(window, field, window.find("Canvas"))

    def test_zoom_to_fit_uses_the_room_beside_the_map(self):
        self.prefer("show-map")
        window, _, _ = self.open_card(DIARY, "Diary new extent: 240 @ 400; summon", "Diary")
        self.resize_window(window, 800, 600)
        window.key("ctrl+minus")
        window.wait_until_gone("100%")
        window.press("Zoom to Fit")
        window.find("100%")

    def test_new_cards_land_clear_of_the_map(self):
        window = self.open_busy()
        overview = window.settled_box(window.find("Map of the Canvas"))
        self.loam("eval", "1 to: 4 do: [ :n | (Named new name: 'New ' , n printString) summon ]")
        for n in range(1, 5):
            self.assertFalse(meet(window.settled_box(window.card(f"New {n}")), overview))

    def test_the_map_makes_way_for_the_card_in_use(self):
        window = self.open_busy()
        card, overview = window.card("Diary"), window.find("Map of the Canvas")
        window.select(card)
        corner = window.settled_box(overview)
        x, y = window.header_of(card)
        window.drag((x, y), (x + 20, y + 20), (corner.x + 20, corner.y - 20))
        window.wait_for_box(card, lambda box: meet(box, corner))
        self.assert_apart(window, [card, overview])
        window.press("Zoom to Fit")
        window.wait_for_box(overview, lambda box: box == corner)

    def test_wires_keep_their_labels_off_the_card_in_use(self):
        self.prepare(
            NAMED + READER,
            "Reader new extent: 500 @ 600; summonAt: 0 @ 0."
            " (Named new name: 'Ash') summonAt: 524 @ 200."
            " (Named new name: 'Elm') summonAt: -9000 @ 0",
        )
        window = self.open(f"--card={self.saved()['Reader']['id']}")
        card = window.card("Reader")
        box = window.settled_box(card)
        x, y = box.x - 60, box.y + 20
        window.drag((x, y), (x - 20, y), (x - box.x + 70, y))
        window.select(card)
        wires = window.find("Wires")
        labels = [
            window.find(lambda name, tree=tree: tree in name, BUTTON, wires)
            for tree in ("Ash", "Elm")
        ]
        self.assert_apart(window, [card, *labels])


if __name__ == "__main__":
    unittest.main()
