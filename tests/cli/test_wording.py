"""What History says about presses and evaluations."""

import unittest

from loam_case import LoamCase

CLIENTS = """
Class { #name : 'Client', #superclass : 'Object', #instVars : [ 'city', 'name', 'hours', 'paid' ] }
Client >> name [ ^ name ]
Client >> name: aString [ city := 'Porto'. name := aString. hours := 0. paid := false ]
Client >> renderOn: ui [
	ui text: name.
	ui button: 'More' do: [ hours := hours + 1 ].
	ui checkbox: 'Paid' value: paid onChange: [ :new | paid := new ].
	ui number: 'Hours' value: hours onChange: [ :new | hours := new min: 100 ] ]
Class { #name : 'Clients', #superclass : 'AgentWidget',
	#instVars : [ 'all', 'shown', 'log', 'tags', 'notes', 'size', 'due', 'isOpen', 'rate' ] }
Clients >> initialize [
	super initialize.
	all := OrderedCollection new. log := OrderedCollection new. shown := #(). tags := #().
	notes := ''. isOpen := false. rate := 1 ]
Clients >> all [ ^ all ]
Clients >> add: name [ all add: (Client new name: name) ]
Clients >> renderOn: ui [
	ui form: 'Add' fields: { 'Name' -> #text } onSubmit: [ :values |
		log add: 'Someone pressed Add'.
		self add: (values at: 'Name') ].
	ui field: 'Search' onSubmit: [ :text |
		shown := all select: [ :each | each name includesSubstring: text ] ].
	ui field: 'Tag' onSubmit: [ :text | tags := tags copyWith: text ].
	ui button: 'Clear' do: [ all removeAll. shown := #() ].
	ui button: 'Note' do: [ AgentNote question: 'Why?' answer: 'Because.' ].
	ui textArea: 'Notes' value: notes onChange: [ :new | notes := new ].
	ui choice: 'Size' among: #(small large) value: size onChange: [ :new | size := new ].
	ui date: 'Due' value: due onChange: [ :new | due := new ].
	ui switch: 'Open' value: isOpen onChange: [ :new | isOpen := new ].
	ui slider: 'Rate' value: rate from: 0 to: 10 onChange: [ :new | rate := new ].
	ui list: all each: [ :each |
		ui row: [ each renderOn: ui. ui button: 'Drop' do: [ all remove: each ] ] ] ]
Class { #name : 'SecretDoor', #superclass : 'AgentWidget' }
SecretDoor >> title [ ^ 'Zanzi' , 'bar' ]
SecretDoor >> renderOn: ui [
	ui field: 'Lead' onSubmit: [ :text | (AgentCanvas current cardsOf: Clients) first add: text ] ]
"""
THE_CARD = "(AgentCanvas current cardsOf: Clients) first"


class Wording(LoamCase):
    def setUp(self):
        super().setUp()
        # A row writes dates and numbers as the user's locale does.
        self.environment["LC_ALL"] = "C.UTF-8"
        self.load(CLIENTS)
        self.eval("Clients summon")
        self.id = self.json("cards")[0]["id"]

    def newest(self):
        return self.json("history")[0]["summary"]

    def press(self, *arguments, card=None):
        self.loam("press", card or self.id, *arguments)
        return self.newest()

    def add(self, name):
        return self.press("Add", f'{{"Name": "{name}"}}')

    def evaluated(self, code):
        self.eval(code)
        return self.newest()

    def test_entries_are_named_as_they_come_and_go(self):
        self.assertEqual(self.add("Acme"), "Added ‘Acme’ to Clients")
        self.assertEqual(self.add("Bolt"), "Added ‘Bolt’ to Clients")
        self.assertEqual(self.press("Tag", "urgent"), "Added ‘urgent’ to Clients")
        self.assertEqual(self.press("Drop"), "Removed ‘Acme’ from Clients")
        self.add("Cask")
        self.assertEqual(self.press("Clear"), "Removed 2 entries from Clients")
        self.assertEqual(self.press("Note"), "Made ‘Why?’")

    def test_a_control_in_a_row_names_its_row(self):
        self.add("Acme")
        self.add("Bolt")
        for arguments, words in (
            (("More",), "Pressed ‘More’ for ‘Bolt’ in Clients (hours: 1)"),
            (("More",), "Pressed ‘More’ for ‘Bolt’ in Clients (hours: 2)"),
            (("Paid", "true"), "Checked ‘Paid’ for ‘Bolt’ in Clients"),
            (("Hours", "7.5"), "Set ‘Hours’ for ‘Bolt’ to 7.5 in Clients"),
        ):
            self.assertEqual(self.press(*arguments, "--nth", "2"), words)

    def test_each_kind_of_control(self):
        long = "Call them on Monday about the spring invoice"
        for label, value, words in (
            ("Size", "large", "Chose ‘large’ as ‘Size’"),
            ("Due", "2027-01-02", "Chose 2 Jan 2027 as ‘Due’"),
            ("Open", "true", "Turned on ‘Open’"),
            ("Rate", "4", "Set ‘Rate’ to 4"),
            ("Notes", "Call", "Set ‘Notes’ to ‘Call’"),
            ("Notes", "Café", "Changed ‘Notes’ from ‘Call’ to ‘Café’"),
            ("Notes", "", "Cleared ‘Notes’"),
            ("Notes", long, "Wrote ‘Call them on Monday about the spring inv…’ under ‘Notes’"),
            ("Notes", long.replace("Mon", "Fri"), "Replaced ‘Monday’ with ‘Friday’ under ‘Notes’"),
        ):
            self.assertEqual(self.press(label, value), words + " in Clients")

    def test_the_first_mark_of_a_tally_is_told_like_the_next(self):
        self.load("""
            Class { #name : 'Tally', #superclass : 'AgentWidget', #instVars : [ 'days' ] }
            Tally >> initialize [ super initialize. days := Dictionary new ]
            Tally >> mark: day [ days at: day put: (days at: day ifAbsent: [ 0 ]) + 1 ]
            Tally >> renderOn: ui [ ui button: 'Mark' do: [ self mark: '2027-01-02' asDate ] ]
        """)
        self.eval("Tally summon")
        tally = self.json("cards")[-1]["id"]
        for count in (1, 2):
            words = f"Pressed ‘Mark’ in Tally (2 Jan 2027: {count})"
            self.assertEqual(self.press("Mark", card=tally), words)

    def test_a_fact_is_named_once(self):
        self.eval("AgentFact key: #city body: 'Porto'")
        fact = self.json("cards")[-1]
        self.assertEqual(
            self.press("city", "Lisbon", card=fact["id"]),
            "Changed ‘City’ from ‘Porto’ to ‘Lisbon’",
        )

    def test_nothing_is_claimed_that_did_not_happen(self):
        self.add("Acme")
        self.assertEqual(self.press("Hours", "500"), "Entered 500 as ‘Hours’ for ‘Acme’ in Clients")
        self.assertEqual(self.press("Search", "Ac"), "Entered ‘Ac’ for ‘Search’ in Clients")
        self.assertEqual(self.press("Search", "Zz"), "Entered ‘Zz’ for ‘Search’ in Clients")

    def test_an_entry_is_said_to_go_where_it_went(self):
        self.eval("SecretDoor summon")
        door = self.json("cards")[-1]["id"]
        self.assertEqual(self.press("Lead", "Acme", card=door), "Added ‘Acme’ to Clients")

    def test_evaluations_say_what_they_did_and_keep_their_code(self):
        self.assertEqual(self.newest(), "Made ‘Clients’")
        self.assertEqual(self.json("history")[0]["code"], "Clients summon")
        for code, words in (
            (f"{THE_CARD} add: 'Acme'", "Added ‘Acme’ to Clients"),
            (f"{THE_CARD} instVarNamed: 'rate' put: 3", "Set rate to 3 in Clients"),
            ("Client compile: 'city ^ city'", "Changed the code of Client"),
            ("SecretDoor summon", "Made ‘Zanzibar’"),
            (f"{THE_CARD} delete", "Deleted ‘Clients’"),
        ):
            self.assertEqual(self.evaluated(code), words)

    def test_a_row_does_not_claim_what_was_taken_back(self):
        source = self.write("more.st", "Client >> city [ ^ city ]")
        self.eval_error(f"{THE_CARD} add: 'Acme'. 1 milliSecond wait. 1 / 0", "--load", source)
        self.assertEqual(self.newest(), "Loaded more.st and ran code")

    def test_a_long_list_is_read_from_the_write_log(self):
        fill = f"1 to: 5000 do: [ :n | {THE_CARD} add: 'No. ' , n printString ]"
        self.assertEqual(self.evaluated(fill), "Added 5000 entries to Clients")
        self.assertEqual(self.press("Drop", "--nth", "3"), "Removed ‘No. 3’ from Clients")


if __name__ == "__main__":
    unittest.main()
