"""How plainly written cards are laid out and coloured, and how a chart is worked."""

import unittest

from driver import desktop
from window_case import WindowCase

CARD = """
Class { #name : 'Sample', #superclass : 'AgentWidget', #instVars : [ 'picked' ] }
Sample >> days [ ^ #(Mon Tue Wed Thu Fri Sat Sun) ]
Sample >> renderOn: ui [ %s ]
"""

CHART = """
	(ui chart: #stackedBar)
		series: 'Rent' data: { 'May' -> 5. 'June' -> 5. 'July' -> 5 };
		series: 'Food' data: { 'May' -> 1. 'June' -> 2. 'July' -> 3 };
		onSelect: [ :month | picked := month ].
	ui text: 'Picked ' , picked printString
"""


class Looks(WindowCase):
    def show(self, body, width=None):
        extent = f" extent: {width} @ 500" if width else ""
        self.prepare(CARD % body, f"(Sample summonAt: 0 @ 0){extent}")
        self.window = self.open()
        self.card = self.window.card("Sample")
        return self.window

    def box(self, name):
        return self.window.settled_box(self.window.find(name, within=self.card))

    def assert_in_sight(self, box):
        card = self.window.settled_box(self.card)
        self.assertTrue(card.x <= box.x and box.right <= card.right, f"{box} is not in {card}")

    def test_the_rows_of_a_week_start_at_one_edge(self):
        self.show(
            """ui grid: 7 with: [ self days do: [ :day | ui panel: [
                ui checkbox: day value: false onChange: [ ].
                ui row: [ ui checkbox: day , ' gym' value: false onChange: [ ] ] ] ] ]"""
        )
        self.assertEqual(self.box("Mon").x, self.box("Mon gym").x)
        self.assertEqual(self.box("Mon").y, self.box("Sun").y)

    def test_a_spacer_reaches_the_edge_of_a_calendar_that_fills_the_window(self):
        window = self.show(
            """ui row: [ ui heading: 'Plans'. ui spacer. ui button: 'Share' do: [ ] ].
            ui calendar: #month events: #()"""
        )
        window.select(self.card)
        window.key("F11")

        def is_at_the_edge():
            return any(window.box(each).right > 1100 for each in window.matches("Share"))

        window.until(is_at_the_edge, "the button to be at the window’s edge")

    def test_segments_give_up_their_padding_before_their_names(self):
        window = self.show(
            """ui segments: '' among: #(Pencil Blue Green Yellow Red) value: #Red onChange: [ ].
            ui table: #(1) columns: { 'Number' -> #yourself }""",
            width=280,
        )
        window.find("Table", ("table",))
        yellow = window.settled_box(window.find("Yellow", ("label",)))
        self.assertGreater(yellow.width, 44)

    def test_seven_fields_wrap_and_a_calendar_does_not(self):
        window = self.show(
            """ui grid: 7 with: [ self days do: [ :day | ui field: day value: '' onChange: [ ] ] ].
            ui grid: 7 with: [ 1 to: 14 do: [ :n | ui text: n ] ]""",
            width=360,
        )
        last = window.settled_box(window.field("Sun"))
        self.assert_in_sight(last)
        self.assertGreater(last.y, window.settled_box(window.field("Mon")).y)
        self.assertEqual(self.box("1").y, self.box("7").y)

    def test_figures_wrap_in_a_narrow_card(self):
        self.show(
            """ui row: [ 1 to: 3 do: [ :n |
                ui panel: [
                    ui label: 'Sum ' , n printString value: n printString , '00000 kr' ] ] ]""",
            width=340,
        )
        self.assertGreaterEqual(self.box("100000 kr").y, self.box("Sum 1").bottom)
        self.assertEqual(self.box("Sum 1").y, self.box("Sum 2").y)
        self.assertGreater(self.box("Sum 3").y, self.box("Sum 1").y)
        self.assert_in_sight(self.box("300000 kr"))

    def test_a_lone_figure_is_a_tile_and_a_chart_keeps_its_decimals(self):
        window = self.show(
            """ui label: 'Walked' value: '12 km'.
            ui badge: '2 late'.
            ui chart: #donut data: { 'Other' -> 50. 'Bus' -> 3.25. 'Rail' -> 34.9. 'Cab' -> 4 }"""
        )
        chart = window.find_text("Bus = 3.25, Rail = 34.90, Cab = 4.00")
        self.assertGreaterEqual(self.box("12 km").y, self.box("Walked").bottom)
        self.assertGreater(self.box("2 late").width, window.settled_box(chart).width * 0.8)

    def test_a_bad_figure_is_tinted_and_a_lone_bar_says_how_far_it_is(self):
        window = self.show(
            """ui row: [ ui label: 'Overdue' value: 2. ui label: 'Unpaid' value: 0 ].
            ui progress: 0.999.
            (ui progress: 0.25) format: [ :part | (part * 8) rounded printString , ' of 8' ].
            ui chart: #line data: { 'May' -> 5. 'June' -> 7 }"""
        )
        window.find("99%")
        window.find("2 of 8")
        picture = self.home / "window.png"

        def is_red(name):
            box = self.box(name)
            window.screenshot(picture)
            pixel = f"p{{{box.right - 12},{box.center[1]}}}"
            redness = f"%[fx:{pixel}.r-{pixel}.g]"
            return float(desktop.run("convert", picture, "-format", redness, "info:")) > 0.04

        window.until(lambda: is_red("Overdue"), "the tile to be tinted")
        self.assertFalse(is_red("Unpaid"))

    def test_figures_share_their_lines_although_one_is_long(self):
        self.show(
            "ui row: [ ui label: 'Today' value: 3. ui label: 'Next' value: 'Tom Bennett at ten' ]"
        )
        short, long = self.box("3"), self.box("Tom Bennett at ten")
        self.assertEqual(self.box("Today").y, self.box("Next").y)
        self.assertEqual((short.y, short.height), (long.y, long.height))

    def test_a_name_is_whole_before_a_note_and_figures_stand_clear(self):
        title, note = "The Thursday Murder Club, again", "Charming people, and a plot that wanders"
        self.show(
            f"""ui table: #(1) columns: {{ 'Title' -> [ :n | '{title}' ].
                'Year' -> [ :n | 1999 - 1900 ]. 'Note' -> [ :n | '{note}' ] }}""",
            width=460,
        )
        name, figure, words = self.box(title), self.box("99"), self.box(note)
        self.assertGreater(name.width, words.width * 1.5)
        self.assertGreater(words.x - figure.right, figure.x - name.right)

    def test_a_table_that_ends_on_a_whole_row_leaves_no_hole(self):
        self.show(
            """ui chart: #bar data: { 'May' -> 5 }.
            (ui table: (1 to: 100) columns: { 'Lap' -> [ :n | 'Lap' ]. 'Km' -> [ :n | n ] })
                totals: #('Km').
            ui heading: 'Rest'. ui text: 'Sunday'"""
        )
        self.assertLess(self.box("Rest").y - self.box("Total").y, 46)

    def test_amounts_that_a_card_wrote_line_up_as_figures(self):
        self.show(
            """ui table: #(5 1200) columns: { 'Code' -> [ :n | 'INV-' , n printString ].
                'Sum' -> [ :n | n asCurrency: 'EUR' ].
                'Note' -> [ :n | n printString , ' due' ] }"""
        )
        code, amount, note = self.box("INV-5"), self.box("€5.00"), self.box("5 due")
        self.assertGreater(note.x - amount.right, amount.x - code.right)

    def test_cells_line_up_with_their_titles(self):
        self.show(
            """ui table: #(5 1200) columns: { 'Code' -> [ :n | 'INV-' , n printString ].
                'Left' -> [ :n | ui badge: (n asCurrency: 'EUR') ].
                'Returned' -> [ :n |
                    (ui checkbox: 'Back ' , n printString value: true onChange: [ ]) labelHidden ].
                'Note' -> [ :n | '' ] }""",
            width=640,
        )
        tick, title = self.box("Back 5"), self.box("Returned")
        self.assertAlmostEqual(tick.x - title.x, title.right - tick.right, delta=8)
        # A label’s box may leave out its padding.
        self.assertAlmostEqual(self.box("€5.00").right, self.box("Left").right, delta=12)
        self.assertGreater(self.box("Code").width, 2 * self.box("Note").width)

    def test_durations_in_records_end_in_one_unit(self):
        window = self.show(
            """ui records: picked fields: { 'Run' -> #duration. 'Rest' -> #duration } ]
            Sample >> initialize [ super initialize.
                picked := { 1552 -> 60. 1860 -> 125 } asOrderedCollection collect: [ :each |
                    { 'Run' -> each key seconds. 'Rest' -> each value minutes } asDictionary ]"""
        )
        for text in ("25 min 52 s", "31 min 00 s", "1 h 00 min", "2 h 05 min"):
            window.find(text)

    def test_a_caption_is_the_title_of_a_chart_and_a_table_above_keeps_its_rows(self):
        self.show(
            """ui table: (1 to: 60) columns: { 'Lap' -> [ :n | 'Lap ' , n printString ] }.
            ui caption: 'Pace'. ui chart: #bar data: { 'May' -> 5 }. ui caption: 'In minutes'"""
        )
        self.assertGreater(self.box("Pace").height, self.box("In minutes").height)
        self.assertLess(self.box("Lap 10").bottom, self.box("Pace").y)

    def test_like_rows_form_columns(self):
        window = self.show(
            """ui list: { 'Tea' -> 5. 'Groceries' -> 1200 } each: [ :each |
                ui row: [ ui text: each key. ui progress: 0.5. ui text: each value ] ]"""
        )
        window.find("Groceries")
        first, second = map(window.settled_box, window.matches("Progress", within=self.card))
        self.assertEqual((first.x, first.width), (second.x, second.width))

    def test_a_legend_has_the_colour_of_its_drawing(self):
        window = self.show(
            """(ui progress: 1) color: (Color fromHexString: 'F6D32D').
            ui heading: 'Key'.
            (ui hero: '█') center; color: (Color fromHexString: 'F6D32D')"""
        )
        picture = self.home / "window.png"

        def has_colour(name):
            x, y = self.box(name).center
            window.screenshot(picture)
            around = f"30x30+{x - 15}+{y - 15}"
            return "F6D32D" in desktop.run(
                "convert", picture, "-crop", around, "-depth", "8", "txt:"
            )

        for name in ("Progress", "█"):
            window.until(lambda name=name: has_colour(name), f"“{name}” to be yellow")

    def test_a_chart_is_worked_by_pointer_and_keyboard(self):
        window = self.show("ui field: 'Memo' onSubmit: [ ]. " + CHART)
        chart = window.find_text("stacked bar chart: Rent: May = 5")
        box = window.settled_box(chart)
        window.click_at(box.right - box.width // 6, box.center[1])
        window.find("Picked 'July'")

        window.click(window.field("Memo"))
        window.wait_for_state(window.field("Memo"), "focused")
        window.key("Tab")
        window.wait_for_state(chart, "focused")
        window.key("Home", "Right", "Up", "Return")
        window.find("Picked 'June'")
        window.key("ctrl+z")
        window.find("Picked 'July'")

    def test_an_empty_state_gives_way_to_content(self):
        window = self.show(
            """picked ifNil: [ ui empty: 'No plants' hint: 'Add the first' ].
            ui button: 'Add' do: [ picked := 1 ]"""
        )
        window.find("Add the first")
        window.press("Add")
        window.wait_until_gone("Add the first")


if __name__ == "__main__":
    unittest.main()
