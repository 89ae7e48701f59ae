"""The words that the window has for changes, conflicts, failures, dates and truth values."""

import json
import re
import unittest

from window_case import COUNTER, WindowCase

# isort: split
from model_server import evaluate, say

GUESTS = """
Class { #name : 'Guests', #superclass : 'AgentWidget', #instVars : [ 'names', 'motto' ] }
Guests >> initialize [ super initialize. names := OrderedCollection new. motto := 'Hi' ]
Guests >> title [ ^ 'Zanzi' , 'bar' ]
Guests >> names [ ^ names ]
Guests >> renderOn: ui [
	ui field: 'Name' onSubmit: [ :text | names add: text ].
	ui field: 'Motto' value: motto onChange: [ :text | motto := text ].
	ui button: 'Ring' do: [ Smalltalk at: #Rung put: true ].
	ui list: names each: [ :each | ui text: each ] ]
"""

FAILING = """
Class { #name : 'Till', #superclass : 'AgentWidget' }
Till >> tick [ 1 / 0 ]
Till >> renderOn: ui [
	ui button: 'Divide' do: [ 1 / 0 ].
	ui button: 'Pay' do: [ self error: 'Amount must be positive' ].
	ui button: 'Misuse' do: [ AgentFact key: 3 body: 4 ].
	ui button: 'Later' do: [ self after: 0 seconds send: #tick ].
	ui button: 'Fork' do: [ [ nil frobnicate ] fork ] ]
Class { #name : 'Broken', #superclass : 'AgentWidget' }
Broken >> renderOn: ui [ ui text: nil frobnicate ]
Class { #name : 'Feed', #superclass : 'AgentWidget' }
Feed >> renderOn: ui [
	ui load: [ #() first ] show: [ ].
	ui load: [ ConnectionRefused signal: 'The server is not answering' ] show: [ ] ]
"""

RACE = """
Class { #name : 'Race', #superclass : 'AgentWidget', #instVars : [ 'state' ] }
Race >> renderOn: ui [
	ui text: state.
	ui button: 'Wait' do: [
		state := 'waiting'.
		[ state = 'over' ] whileFalse: [ 20 milliSeconds wait ].
		1 / 0 ].
	ui button: 'Overtake' do: [ state := 'over' ] ]
"""

DAYS = """
Class { #name : 'Days', #superclass : 'AgentWidget' }
Days >> renderOn: ui [
	| day |
	day := Date year: 2026 month: 12 day: 28.
	ui table: { day } columns: { 'Day' -> [ :each | each ]. 'Paid' -> [ true ] }.
	ui date: 'Due' value: (day addDays: 5) onChange: [ ].
	ui label: 'Sent' value: (DateAndTime year: 2027 month: 1 day: 4 hour: 7 minute: 30) ]
"""


class PlainWords(WindowCase):
    def history(self):
        return [entry["summary"] for entry in json.loads(self.loam("history", "--json"))]

    def test_rows_quote_what_was_typed_until_the_card_is_forgotten(self):
        self.prepare(GUESTS, "Guests summon names add: 'Rocinante'")
        window = self.open()
        window.click(window.field("Name"))
        window.type("Quixote")
        window.key("Return")
        window.press("Ring")
        window.click(window.field("Motto"))
        window.key("ctrl+a")
        window.type("Onward")
        window.key("ctrl+h")
        window.find("Added ‘Quixote’ to Zanzibar", ("list item",))
        window.find("Pressed ‘Ring’ in Zanzibar", ("list item",))
        window.find_text("’ to ‘Onward’ in Zanzibar")
        row = window.find("Made ‘Zanzibar’", ("list item",))
        window.click(window.find("Made ‘Zanzibar’", ("label",), row))
        window.find("Guests summon names add: 'Rocinante'", within=row)

        window.click_at(*window.header_of(window.card("Zanzibar")), button=3)
        window.choose("Forget Permanently…")
        window.press("Forget")
        window.toast("Card forgotten")
        window.quit()
        for word in (b"Quixote", b"Rocinante", b"Onward", b"Zanzibar"):
            self.assertNotIn(word, self.world.read_bytes())

    def test_a_refused_redo_names_the_rows(self):
        self.prepare(COUNTER + "Counter >> set: n [ count := n ]", "Counter summon")
        counter = "(AgentCanvas current cardsOf: Counter) first"
        self.loam("eval", f"{counter} set: 5")
        self.loam("undo")
        undo = json.loads(self.loam("history", "--json"))[0]["id"]
        self.loam("eval", f"{counter} set: 7")
        refusal = self.run_loam("undo", undo).stderr
        self.assertIn("Cannot redo “Set count to 5 in Counter” by itself", refusal)
        self.assertIn(f"loam undo --with-later {undo}", refusal)
        window = self.open()
        window.card("Counter")
        window.key("ctrl+h")
        window.press("Undo “Undo: Set count to 5 in Counter”")
        window.find_text("would be undone too:\nSet count to 7 in Counter\n")

    def test_a_failed_handler_says_so_and_keeps_its_error_behind_details(self):
        self.prepare(FAILING, "Till summon")
        window = self.open()
        window.press("Divide")
        window.find("This card could not do that.")
        self.assertEqual(window.matches(lambda name: "ZeroDivide" in name), [])
        self.assertLess(window.box(window.find("Fix It")).y, window.box(window.find("Details")).y)
        window.press("Details")
        window.find_text("ZeroDivide")
        window.find("Debug…")
        window.press("Pay")
        window.find("Amount must be positive")
        window.press("Misuse")
        window.find("This card could not do that.")

    def test_a_failed_timer_and_fork_leave_plain_messages(self):
        self.prepare(FAILING, "Till summon")
        window = self.open()
        window.press("Later")
        window.find("This card failed while working in the background.")
        window.find("A timer of “Till” failed.")
        window.press("Fork")
        window.key("ctrl+1")
        window.find("A background process of “Till” failed.")
        self.assertEqual(window.matches(lambda name: "frobnicate" in name or "#" in name), [])

    def test_fix_it_on_a_message_is_for_the_card_that_failed(self):
        self.prepare(FAILING, "(Till summonAt: 0 @ 0) after: 0 seconds send: #tick")
        self.script(say("Seen."))
        window = self.open()
        message = window.find_text(", Message")
        window.key("ctrl+1")
        window.press("Fix It", message)
        window.find("Seen.")
        self.assertIn("#tick of “Till” failed. ZeroDivide", self.server.requests[0].message)
        self.assertRegex(self.server.requests[0].message, "Selection1.*Till")

    def test_the_toast_for_a_failed_first_run_is_plain(self):
        bad = "Class { #name : 'Bad', #superclass : 'AgentAutomation' }\nBad >> run [ ^ 1 / 0 ]"
        self.prepare(bad, "1")
        window = self.open("--allow-clients")
        window.find("New Note")
        self.loam("eval", "Bad new schedule: (AgentSchedule everyHours: 1); start")
        window.toast("“Bad” failed. This run could not finish.")

    def test_a_failed_render_and_load(self):
        self.prepare(FAILING, "Broken summonAt: 0 @ 0. Feed summonAt: 400 @ 0")
        self.script(evaluate("Broken >> renderOn: ui [ ui text: 'Whole' ]"), say("Mended."))
        window = self.open()
        window.find("This card could not load its data.")
        window.find("The server is not answering")
        window.find("This card could not be shown.")
        window.press("Fix It", window.card("Broken"))
        window.find("Whole")
        self.assertIn("frobnicate", self.server.requests[0].message)

    def test_the_model_is_not_sent_the_row_that_stood_in_a_rollbacks_way(self):
        self.prepare(RACE, "Race summon")
        self.script(say("Seen."))
        window = self.open()
        window.press("Wait")
        window.find("waiting")
        window.press("Overtake")
        window.press("Fix It")
        window.toast("Seen.")
        self.assertIn("Pressed ‘Overtake’ in Race (state: ‘over’)", self.history())
        self.assertIn("is still in effect", self.server.requests[0].message)
        self.assertNotIn("Pressed", self.server.requests[0].message)

    def test_dates_and_truth_values(self):
        self.prepare(DAYS, "Days summon. AgentFact key: #vegan body: false")
        window = self.open()
        for words in ("28 Dec 2026", "2 Jan 2027", "4 Jan 2027, 07:30", "Yes", "No"):
            window.find(words)
        self.assertIn('"28 December 2026" | "true"', self.loam("show", self.saved()["Days"]["id"]))
        window.select(window.card("Vegan", "Fact"))
        window.key("Return")
        window.wait_for_text(window.field("vegan"), "No")
        window.type("yes")
        window.key("Return")
        window.until(lambda: self.history()[0] == "Changed ‘Vegan’ from ‘No’ to ‘yes’", "the row")
        window.quit()
        self.assertEqual(self.loam("eval", "AgentKnowledge at: #vegan"), "true\n")

    def test_a_tool_dates_its_last_call_like_everything_else(self):
        self.prepare(
            "Class { #name : 'Vat', #superclass : 'AgentTool' } Vat class >> rate [ ^ 23 ]",
            "Vat rate",
        )
        self.open().find(lambda name: re.fullmatch(r"\d+ \w{3} \d{4}, \d\d:\d\d", name))

    def test_a_note_shows_its_whole_question(self):
        question = "Which of my clients have not paid yet? " * 12 + "And why?"
        self.loam("eval", f"AgentNote question: '{question}' answer: 'Two.'")
        self.open().find(question)


if __name__ == "__main__":
    unittest.main()
