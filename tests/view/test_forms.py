"""Forms and the controls that take typed values, through the command line."""

import json
import sys
import unittest

from loam_case import ROOT, LoamCase

sys.path.append(str(ROOT / "tests/files"))

from samples import png

CARD = """
Class { #name : 'Desk', #superclass : 'AgentWidget', #instVars : [ 'got', 'rows' ] }
Desk >> initialize [ super initialize. rows := OrderedCollection new ]
Desk >> got [ ^ got ]
Desk >> rows [ ^ rows ]
Desk >> renderOn: ui [ %s ]
"""

EVERY_KIND = """
ui form: 'Add' fields: {
	'Name' -> (AgentField kind: #text) required. 'Notes' -> #longText. 'Site' -> #url.
	'Plain' -> #number. 'Count' -> ((AgentField kind: #integer) unit: 'kg'; from: 20 to: 30).
	'Stars' -> #rating. 'Share' -> #percent. 'Price' -> (AgentField money: 'EUR').
	'Day' -> (AgentField kind: #date). 'At' -> #time. 'Took' -> #duration. 'Paid' -> #boolean.
	'Paper' -> #file. 'Photo' -> #image. 'Tags' -> (AgentField severalOf: #('a' 'b' 'c')).
	'Size' -> ((AgentField oneOf: { 1 @ 2. 3 @ 4 }) default: 3 @ 4) }
	onSubmit: [ :values |
		(values at: 'Name') = 'Nobody' ifTrue: [ rows add: 1. self refuse: 'Not them' ].
		got := values ]
"""


class FormsTest(LoamCase):
    def summon(self, body):
        self.load(CARD % body, "Desk summon")
        self.card = self.cards()[0]["id"]

    def press(self, label, value, status=0):
        text = value if isinstance(value, str) else json.dumps(value)
        return self.loam("press", self.card, label, text, status=status)

    def send(self, code):
        return self.eval(f"| it | it := AgentCanvas current cardAt: {self.card}. {code}")

    def assert_got(self, **expected):
        checks = [f"(it got at: '{name}') = ({value})" for name, value in expected.items()]
        self.assertEqual(
            self.send(f"{{ {'. '.join(checks)} }} indexOf: false"), "0", self.send("it got")
        )

    def test_strings_are_read_as_if_they_were_typed(self):
        self.summon(EVERY_KIND)
        typed = {"Name": "Tea", "Site": "example.org", "Plain": "1,250.50", "Count": "25 kg"}
        typed |= {"Stars": 4, "Share": "12%", "Price": "€3.10", "Day": "2026-03-31", "At": "15:30"}
        typed |= {"Took": "1.5 h", "Paid": True, "Tags": ["c", "a"], "Size": "(1@2)"}
        self.press("Add", typed)
        self.assert_got(Site="'https://example.org'", Plain=1250.5, Count=25, Stars=4, Share=12)
        self.assert_got(Price="31 / 10", Day="Date year: 2026 month: 3 day: 31", Paid="true")
        self.assert_got(At="Time hour: 15 minute: 30", Took="90 minutes", Tags="#('a' 'c')")
        self.assert_got(Size="1 @ 2")

    def test_fields_start_empty_or_at_their_defaults(self):
        self.summon(EVERY_KIND)
        shown = self.show(self.card)
        for line in ('"Name" = "" (required)', 'number "Plain" = ""', 'in "kg" like "20–30"'):
            self.assertIn(line, shown)
        self.press("Add", {"Name": "Tea"})
        self.assert_got(Notes="''", Plain=0, Paid="false", Size="3 @ 4")
        self.assert_got(**dict.fromkeys(("Count", "Stars", "Price", "Day", "At", "Photo"), "nil"))

    def test_each_wrong_field_is_named_and_nothing_is_submitted(self):
        self.summon(EVERY_KIND)
        error = self.press("Add", {"Plain": "1:30", "Count": 31}, status=1).stderr
        self.assertRegex(error, r"Name: .*required\nPlain: .*number.*\nCount: .*20 kg to 30 kg")
        self.assertIn("Not them", self.press("Add", {"Name": "Nobody"}, status=1).stderr)
        self.assertEqual(self.send("{ it got. it rows size }"), self.eval("{ nil. 0 }"))

    def test_a_file_is_kept_but_is_not_on_the_canvas(self):
        self.summon(EVERY_KIND)
        table, photo = self.write("tea.csv", "Name,Cups\nSencha,3\n"), self.home / "tea.png"
        photo.write_bytes(png(4, 3))
        error = self.press("Add", {"Name": "x", "Photo": str(table)}, status=1).stderr
        self.assertIn("Photo: Choose a picture", error)
        self.assertIn("full path", self.press("Add", {"Photo": "tea.png"}, status=None).stderr)
        self.press("Add", {"Name": "x", "Paper": str(table), "Photo": str(photo)})
        self.assertEqual(self.send("(it got at: 'Paper') rows first at: 'Cups'"), "3")
        self.assertEqual(self.send("(it got at: 'Photo') picture size"), str(len(png(4, 3))))
        self.assertEqual(len(self.cards()), 1)

    def test_what_is_left_alone_in_a_form_with_values_stays_exact(self):
        self.summon(
            "ui form: 'Save' fields: { 'Part' -> #number. 'Name' -> #text. 'Note' -> #text }"
            " values: { 'Part' -> (1 / 3). 'Name' -> 'Tea'. 'Note' -> 'old' } asDictionary"
            " onSubmit: [ :values | got := values ]"
        )
        self.assertIn('field "Name" = "Tea"', self.show(self.card))
        self.press("Save", {"Note": ""})
        self.assert_got(Part="1 / 3", Name="'Tea'", Note="''")

    def test_only_a_form_for_adding_folds_and_only_beside_rows(self):
        form = "ui form: '%s' fields: { 'A' -> #text } %s onSubmit: [ :it | rows add: it ]"
        self.summon(
            f"{form % ('Add', '')}. {form % ('Edit', 'values: nil')}."
            f"ui tabs: {{ 'Other' -> [ {form % ('Apart', '')} ] }}. ui list: rows each: #size"
        )
        self.assertNotIn("folded", self.loam("show", "--json", self.card).stdout)
        self.press("Add", {"A": "one"})
        self.press("Add", {"A": "two"})
        shown = self.loam("show", "--json", self.card).stdout
        self.assertEqual(shown.count('"folded"'), 1)
        self.assertRegex(shown, r'"label": ?"Add",\s*"folded"')
        self.assertEqual(self.send("it rows size"), "2")

    def test_controls_that_stand_alone(self):
        keep = "[ :it | got := it ]"
        self.summon(
            f"ui number: 'N' value: 1 onChange: {keep}. ui rating: 'R' value: 2 onChange: {keep}."
            f"ui time: 'T' value: (Time hour: 7 minute: 5) onChange: {keep}."
            f"ui segments: 'S' among: #(1 7) value: 1 onChange: {keep}."
            f"ui file: 'F' onChoose: {keep}"
        )
        self.assertEqual(
            self.show(self.card).splitlines()[-4:-1],
            [
                'rating "R" = 2 from 0 to 5',
                'time "T" = "07:05"',
                'segments "S" = "1" among "1" "7"',
            ],
        )
        for label, value, code, expected in (
            ("N", "$1,250.50", "it got", "1250.5"),
            ("R", "5", "it got", "5"),
            ("T", "3:15 pm", "it got asSeconds", "54900"),
            ("S", "7", "it got", "7"),
            ("F", str(self.write("a.txt", "Hello")), "it got contents", "'Hello'"),
        ):
            self.press(label, value)
            self.assertEqual(self.send(code), expected)
        self.assertIn("Enter a number", self.press("N", "1:30", status=1).stderr)
        self.assertIn("Enter a time", self.press("T", "25:00", status=1).stderr)
        self.assertRegex(self.loam("history").stdout, r"Chose .a\.txt. as .F.")

    def test_a_trial_reaches_the_handler_with_a_value_in_every_field(self):
        fail = "self error: 'Reached with ' , "
        body = EVERY_KIND.replace("got := values", f"{fail} (values occurrencesOf: nil) asString")
        body += f". ui file: 'F' onChoose: [ :file | {fail} file rows size asString , ' rows' ]"
        body += f". ui time: 'T' value: nil onChange: [ :time | {fail} time class name ]"
        arguments = json.dumps({"definitions": CARD % body, "code": "Desk summon"})
        answer = self.loam("tool", "evaluate_smalltalk", arguments, status=None).stdout
        for words in ("0", "2 rows", "Time"):
            self.assertIn(f"Reached with {words}", answer)


if __name__ == "__main__":
    unittest.main()
