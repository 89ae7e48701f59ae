"""Loam itself says what a request took away, and says nothing where it took nothing."""

import contextlib
import re
import sqlite3

from budget import CARD, BudgetTest, header, slot
from model_server import evaluate, say

ITEMS = slot("items")
TOLD = re.compile(r"  (Removed|Replaced|Changed \d)")


def set_items(code):
    return f"{CARD} set: 'items' to: ({code})"


class Removals(BudgetTest):
    def told(self, code, definitions="", **more):
        """What the user is told of the code, which is then undone."""
        before = len(self.world.history())
        lines = self.accepted(definitions, code, **more).split("with Undo:\n")[1:]
        if len(self.world.history()) > before:
            self.world.run("undo")
        told = lines[0].split("\n") if lines else []
        return [line.strip() for line in told if TOLD.match(line)]

    def check(self, cases):
        for code, expected in cases.items():
            with self.subTest(code):
                self.assertEqual(self.told(code), [expected] if expected else [])

    def test_what_is_lost(self):
        self.check(
            {
                f"{ITEMS} removeAll": "Removed 14 entries from Budget",
                f"{ITEMS} removeFirst": "Removed 1 entry from Budget",
                set_items("OrderedCollection new"): "Removed 14 entries from Budget",
                set_items("nil"): "Removed 14 entries from Budget",
                set_items(f"{ITEMS} first: 10"): "Removed 4 entries from Budget",
                set_items(f"{ITEMS} deepCopy allButFirst: 3"): "Removed 3 entries from Budget",
                f"{ITEMS} removeAll. {set_items('{ 1 }')}": "Removed 14 entries from Budget",
                set_items(
                    f"{ITEMS} collect: [ :e | e at: 'What' ]"
                ): "Replaced 14 entries in Budget",
                f"{ITEMS} do: [ :e | e removeKey: 'Amount' ]": "Changed 14 entries in Budget",
                f"{ITEMS} first at: 'Amount' put: 7": "Replaced 1 value in Budget",
                f"{CARD} set: 'memo' to: ''": "Removed text from Budget",
                f"{CARD} set: 'memo' to: 'Other'": "Replaced text in Budget",
                f"{CARD} set: 'limit' to: nil": "Removed 1 value from Budget",
                f"{CARD} delete": "Removed the card Budget",
                f"{ITEMS} removeLast. 1 milliSecond wait. {ITEMS} removeLast": (
                    "Removed 2 entries from Budget"
                ),
            }
        )

    def test_what_is_harmless(self):
        by_amount = "[ :a :b | (a at: 'Amount') > (b at: 'Amount') ]"
        self.check(
            dict.fromkeys(
                (
                    f"{ITEMS} add: 5",
                    f"{ITEMS} sort: {by_amount}",
                    f"{ITEMS} addLast: {ITEMS} removeFirst",
                    f"{ITEMS} first at: 'Paid' put: true",
                    set_items(f"({ITEMS} sorted: {by_amount}) asArray"),
                    set_items(f"{ITEMS} deepCopy"),
                    set_items(f"{ITEMS} groupedBy: [ :e | e at: 'What' ]"),
                    set_items(f"{ITEMS} collect: [ :e | (e at: 'What') -> (e at: 'Amount') ]"),
                    f"{ITEMS} do: [ :e | e at: 'Sum' put: (e removeKey: 'Amount') ]",
                    f"{CARD} set: 'memo' to: {slot('memo')} , ' and the gate'",
                    f"{CARD} set: 'memo' to: {slot('memo')} copy",
                    f"{CARD} set: 'limit' to: 600",
                    f"{CARD} position: 5 @ 5",
                    f"{CARD} delete; summon",
                    "| new | new := Budget summon. 1 milliSecond wait. new delete",
                )
            )
        )

    def test_deep_inside_and_in_variables(self):
        self.accepted(header(classVars="Past"))
        self.world.eval(set_items(f"{ITEMS} groupedBy: [ :e | e at: 'What' ]"))
        self.world.eval("Budget classVarNamed: 'Past' put: { 1. 2 } asOrderedCollection")
        self.world.eval("Smalltalk at: #Ledger put: { 1. 2. 3 }")
        self.check(
            {
                f"({ITEMS} at: 'Rent') removeFirst: 2": "Removed 2 entries from Budget",
                f"{ITEMS} removeKey: 'Rent'": "Removed 7 entries from Budget",
                f"({ITEMS} at: 'Rent') add: ({ITEMS} at: 'Food') removeLast": None,
                "(Budget classVarNamed: 'Past') removeAll": "Removed 2 entries from Budget",
                "Smalltalk at: #Ledger put: {}": "Removed 3 entries from Ledger",
            }
        )

    def test_flags_and_states_inside_entries(self):
        self.world.eval(
            f"({ITEMS} first: 3) do: [ :e | e at: 'Paid' put: true; at: 'State' put: #sent ]."
            f" {ITEMS} addLast: (Array with: 'Tea' with: true)"
        )
        each = f"({ITEMS} first: 3) do: [ :e | e %s ]"
        self.check(
            {
                each % "at: 'Paid' put: false": "Changed 3 entries in Budget",
                each % "at: 'State' put: #new": "Changed 3 entries in Budget",
                each % "removeKey: 'Paid'; removeKey: 'State'": "Changed 3 entries in Budget",
                each % "at: 'Paid' put: true": None,
                f"{ITEMS} last at: 2 put: false": "Changed 1 entry in Budget",
            }
        )

    def test_a_number_that_the_user_typed(self):
        self.accepted(
            "Budget >> renderOn: ui ["
            " ui number: 'Limit' value: limit onChange: [ :n | limit := n ]."
            " ui button: 'More' do: [ limit := limit + 50 ] ]"
        )
        reset = f"{CARD} set: 'limit' to: 0"
        self.world.press(1, "Limit", "5000")
        self.check(dict.fromkeys((reset, f"{reset} + 6000"), "Replaced 5000 in Budget"))
        self.world.press(1, "More")
        self.check({reset: None})
        self.world.press(1, "Limit", "12.5")
        self.check({reset: "Replaced 1 value in Budget"})
        self.accepted(code=f"{reset} + 7")
        self.check({reset: None})

    def test_counting_up_is_no_loss(self):
        self.world.eval(set_items("#(a a b) asBag"))
        self.world.eval(f"{CARD} set: 'limit' to: {{ #monday -> 3 }} asDictionary")
        self.check(
            {
                f"{ITEMS} add: #a": None,
                f"{slot('limit')} at: #monday put: 4": None,
                f"{slot('limit')} at: #monday put: 0": "Replaced 1 value in Budget",
            }
        )

    def test_facts_and_discarded_slots(self):
        self.world.eval("AgentFact key: #city body: 'Porto'")
        self.check(
            {
                "(AgentKnowledge factAt: #city) delete": "Removed the fact City",
                "AgentFact key: #city body: 'Lisbon'": None,
            }
        )
        self.assertEqual(
            self.told("", header("items"), discard=["Budget.memo", "Budget.limit"]),
            ["Removed text from Budget", "Removed 1 value from Budget"],
        )

    def test_a_request_reports_it_as_json(self):
        outcome = self.succeeds(evaluate(code=f"{ITEMS} removeAll"), say("All is well."))
        self.assertEqual(
            outcome["removed"], [{"card": 1, "text": "Removed 14 entries from Budget"}]
        )
        self.assertEqual(self.succeeds(say("Hello."))["removed"], [])

    def test_or_else_on_standard_error(self):
        self.serve(evaluate(code=f"{ITEMS} removeAll"), say("All is well."))
        ran = self.world.run("ask", *self.server.options(self.provider), "Tidy up")
        self.assertEqual(ran.stdout, "All is well.\n")
        self.assert_has(ran.stderr, "Removed 14 entries from Budget", "loam undo 2")

    def test_what_a_request_puts_back_is_not_reported(self):
        outcome = self.succeeds(
            evaluate(code=f"Smalltalk at: #Held put: {ITEMS} removeFirst"),
            evaluate(code=f"{ITEMS} addFirst: Held. {ITEMS} add: 3"),
            evaluate(code=f"{ITEMS} removeLast"),
            say("Done."),
        )
        self.assertEqual(outcome["removed"], [])

    def test_what_a_forked_process_removes(self):
        self.assertEqual(self.told(f"[ {ITEMS} removeLast ] fork"), ["Removed 1 entry from Budget"])
        self.accepted(code=f"[ 200 milliSeconds wait. {ITEMS} removeLast: 3 ] fork")
        with contextlib.closing(sqlite3.connect(self.world.path)) as file:
            notices = file.execute("SELECT fields FROM records WHERE kind = 'removal'").fetchall()
        self.assertIn("Removed 3 entries from Budget", repr(notices))

    def test_the_notice_is_not_exported(self):
        self.accepted(code=f"{ITEMS} removeAll")
        self.assertNotIn("Removed 14", self.exported())
