"""Forms, and the controls for numbers, times, ratings and files, worked with real input."""

import sys
import unittest

from driver import BUTTON, xdotool
from source_case import SourceCase
from window_case import HERE

sys.path.append(str(HERE.parent / "files"))

from samples import png

CARD = """
Class { #name : 'Desk', #superclass : 'AgentWidget', #instVars : [ 'rows', 'a', 'b', 'c' ] }
Desk >> initialize [ super initialize. rows := OrderedCollection new ]
Desk >> renderOn: ui [ %s ]
"""

PANTRY = """
ui form: 'Add'
	fields: { 'Name' -> (AgentField kind: #text) required. 'Price' -> (AgentField money: 'EUR') }
	onSubmit: [ :values |
		(values at: 'Name') = 'Gold' ifTrue: [ self refuse: 'We do not stock that' ].
		rows add: (values at: 'Name') , ' at ' , (values at: 'Price') displayString ].
ui list: rows each: [ :row | ui text: row ].
ui text: rows size printString , ' in all'
"""


class Forms(SourceCase):
    def show(self, body, code=""):
        self.prepare(CARD % body, f"Desk new {code} summonAt: 0 @ 0")
        self.window = self.open()
        return self.window

    def enter(self, name, roles=("text",)):
        node = self.window.find(name, roles)
        self.window.click(node)
        self.window.wait_for_state(node, "focused")
        return node

    def type(self, text):
        """A line break is the key Return."""
        for index, line in enumerate(text.split("\n")):
            if index > 0:
                self.window.key("Return")
            if line:
                self.window.type(line)

    def type_next(self, name, text, roles=("text",)):
        self.window.key("Tab")
        self.window.wait_for_state(self.window.find(name, roles), "focused")
        self.type(text)

    def test_what_is_wrong_is_marked_and_kept(self):
        window = self.show(PANTRY)
        name = self.enter("Name")
        price = window.field("Price")
        window.key("Return")
        self.type_next("Price", "1:30\n")
        window.find_text("Name: This is required")
        window.find_text("Price: Enter an amount")
        window.wait_for_text(price, "1:30")
        window.wait_for_state(name, "focused")

        self.type("Gold")
        window.wait_until_gone(lambda words: words.startswith("Name: "))
        self.type_next("Price", "1,250.50\n")
        window.find("We do not stock that")
        window.wait_for_text(price, "1,250.50")
        window.wait_for_state(name, "focused")
        window.key("ctrl+a")
        self.type("Saffron\n")
        window.find("Saffron at 1250.50")
        window.find("1 in all")

    def test_a_field_is_checked_when_it_is_left_and_its_picker_follows_it(self):
        window = self.show("""
            ui form: 'Add' fields: { 'Price' -> #money. 'Day' -> #date }
                onSubmit: [ :values | a := values at: 'Day' ].
            ui text: a""")
        self.enter("Price")
        self.type("1:30")
        self.type_next("Day", "17 Mar 2031")
        window.find_text("Price: Enter an amount")
        window.wait_for_text(window.field("Day"), "17 Mar 2031")
        window.press("Pick a Day")
        window.find("2031", ("label",))
        window.find("March", ("label",))

    def test_a_folded_form_opens_takes_many_entries_and_closes(self):
        window = self.show(PANTRY, "instVarNamed: 'rows' put: #('Salt') asOrderedCollection; ")
        window.find("Salt")
        self.assertEqual(window.matches("Name", ("text",)), [])
        window.press("Add")
        window.wait_for_state(window.field("Name"), "focused")
        self.type("\nTea\t3\n\nRice\t2.5\n")
        window.find("Rice at 2.50")
        window.find("3 in all")
        window.key("Escape")
        window.wait_until_gone("Name", ("text",))
        window.wait_for_state(window.find("Add", BUTTON), "focused")

    def test_an_entry_that_is_refused_late_waits_for_the_next_one(self):
        window = self.show("""
            ui form: 'Add' fields: { 'Name' -> #text } onSubmit: [ :values |
                (values at: 'Name') = 'Gold' ifTrue: [
                    [ a isNil ] whileTrue: [ 20 milliSeconds wait ]. self refuse: 'No gold' ].
                b := values at: 'Name' ].
            ui button: 'Go on' do: [ a := 1 ]. ui text: b""")
        name = self.enter("Name")
        self.type("Gold\nTea")
        window.wait_for_text(name, "Tea")
        window.find("Go on", BUTTON).activate()
        window.find_text("An earlier entry was not taken")
        window.wait_for_state(name, "focused")
        window.key("Return")
        window.find("Tea", ("label",))
        window.find("No gold")
        window.wait_for_text(name, "Gold")

    def test_stars_chips_steps_and_long_text(self):
        window = self.show("""
            ui form: 'Add' fields: { 'Cups' -> ((AgentField kind: #integer) step: 2; from: 0 to: 3).
                'Stars' -> #rating. 'Tags' -> (AgentField severalOf: (1 to: 40)).
                'Notes' -> #longText } onSubmit: [ :values | a := values ].
            a ifNotNil: [ ui text: (' / ' join: (#('Cups' 'Stars' 'Tags' 'Notes')
                collect: [ :each | (a at: each) printString ])) ]""")
        self.enter("Cups")
        window.key("Up", "Up")
        self.type_next("Stars", "3", ("slider",))
        window.key("Right")
        self.type_next("Tags", "37")
        window.wait_until_gone("1", BUTTON)
        window.press("37")
        self.enter("Notes")
        self.type("one\ntwo")
        window.key("Tab", "Return")
        window.find(lambda words: words.startswith("3 / 4 / #(37) / 'one") and "two" in words)
        window.find("1", BUTTON)

    def test_a_day_and_a_time_are_picked(self):
        window = self.show("""
            ui form: 'Save' fields: { 'Day' -> #date. 'At' -> #time }
                values: { 'Day' -> (Date year: 2024 month: 2 day: 10) }
                onSubmit: [ :values | a := values ].
            a ifNotNil: [ ui text: (a at: 'Day') yyyymmdd , ' ' , (a at: 'At') print24 ]""")
        day = self.enter("Day")
        window.key("ctrl+a")
        self.type("?")
        window.wait_for_text(day, "?")
        window.key("Tab", "space")
        window.find("Select", BUTTON).activate()
        window.wait_until_gone("Select", BUTTON)
        window.wait_for_words(day, "20")
        window.wait_for_state(day, "focused")
        at = window.field("At")
        window.key("Tab", "Tab")
        window.wait_for_state(at, "focused")
        window.key("Tab", "space")
        window.find("14:30", BUTTON).activate()
        window.wait_until_gone("14:00", BUTTON)
        window.wait_for_text(at, "14:30")
        window.wait_for_state(at, "focused")
        window.key("Return")
        window.find(lambda words: words.startswith("20") and words.endswith(" 14:30:00"))
        self.assertEqual(at.text(), "14:30")

    def test_controls_that_stand_alone(self):
        window = self.show("""
            ui number: 'Sum' value: a onChange: [ :it | a := it ].
            ui time: 'Wake' value: b onChange: [ :it | b := it ].
            ui segments: 'Span' among: #('Week' 'Year') value: c onChange: [ :it | c := it ].
            ui rating: 'Mood' value: rows size onChange: [ :it | rows := Array new: it ].
            ui text: (' ' join: ({ a. b ifNotNil: [ b hour ]. c. rows size } collect: #asString))
        """)
        window.press("Year")
        window.click(window.find("Mood", ("slider",)))
        window.find("nil nil Year 3")
        window.click(window.find("Sum", ("spin button",)))
        window.key("ctrl+a")
        self.type("x")
        window.find_text("Enter a number")
        window.find("nil nil Year 3")
        window.key("ctrl+a")
        self.type("$1,250.50")
        window.find("1250.5 nil Year 3")
        window.wait_until_gone(lambda words: "Enter a number" in words)

        self.type_next("Wake", "31:00\n")
        window.find_text("Enter a time")
        window.key("ctrl+a")
        self.type("7:15 pm\n")
        window.wait_for_text(window.field("Wake"), "19:15")
        window.wait_until_gone(lambda words: "Enter a time" in words)
        window.find("1250.5 19 Year 3")

    def test_a_picture_is_chosen(self):
        window = self.show("""
            ui form: 'Add' fields: { 'Photo' -> #image } onSubmit: [ :it | a := it at: 'Photo' ].
            a ifNotNil: [ ui text: 'Got ' , a name. ui image: a ]""")
        window.press("Photo")
        self.choose_file(window, "Choose a Picture", self.save("clay.png", png(40, 30)))
        window.wait_for_title("garden")
        window.find("Remove File", BUTTON)
        window.find("Add", BUTTON).activate()
        window.find("Got clay.png")
        window.wait_until_gone("Remove File", BUTTON)

    def test_a_file_is_dropped(self):
        window = self.show("ui file: 'Import' onChoose: [ :it | a := it contents ]. ui text: a")
        target = window.settled_box(window.find("Import", BUTTON)).center
        with self.dragging(window, (120, 140), "files", self.save("a.txt", "Hello")) as drop:
            own = xdotool("search", "--onlyvisible", "--pid", window.process.pid).split()[-1]
            steps = iter(range(10**6))

            def is_over():
                xdotool("mousemove", "--window", own, target[0] + next(steps) % 2, target[1])
                return window.matches("Drop to Choose")

            window.until(is_over, "the button to notice the drag")
            drop()
            window.find("Hello")
        window.quit()
        self.assertEqual(list(self.saved()), ["Desk"])


if __name__ == "__main__":
    unittest.main()
