"""The model cannot lose the user's data by changing a class, and nobody else does for good."""

from budget import CARD, METHODS, BudgetTest, header, slot
from model_server import call, evaluate, say

SHARED = {"classVars": "Rates", "classInstVars": "log"}
SHARE = "Budget classVarNamed: 'Rates' put: { 3. 4 }. Budget instVarNamed: 'log' put: { 5 }"
RENAMED = header("entries memo limit") + METHODS.replace("items", "entries")
RENAME = {"Budget.items": "entries"}

WATER = """
Budget >> initialize [ super initialize. items := OrderedCollection new ]
Budget >> renderOn: ui [ ui hero: items size. ui button: 'Drink' do: [ items add: 1 ] ]
"""


class Dropping(BudgetTest):
    def test_a_forgotten_slot(self):
        answer = self.refused(header("memo limit"))
        self.assert_has(answer, "Budget.items", '"renames"', "Budget2", '"discard"')

    def test_a_slot_that_holds_nothing_may_go(self):
        self.accepted(header("items memo limit a b"), f"{CARD} set: 'b' to: Set new")
        self.assertNotIn("WARNING", self.accepted(header()))

    def test_variables_of_the_class(self):
        self.accepted(header(**SHARED), SHARE)
        self.assertIn("Budget.Rates", self.refused(header(classInstVars="log")))
        self.assertIn("Budget.log", self.refused(header(classVars="Rates")))
        self.refused(code="Budget removeClassVarNamed: 'Rates'")
        self.accepted(header(), discard=["Budget.Rates", "Budget class.log"])
        self.accepted(header(**SHARED))
        self.assertEqual(self.world.eval("Budget classVarNamed: 'Rates'"), "nil")

    def test_a_subclass_and_its_superclass(self):
        child = header("", "Trip", "Budget")
        self.accepted(child, "Trip summon set: 'limit' to: 9")
        self.assertIn(
            "Budget.limit, which holds something in 2 instances", self.refused(header("items memo"))
        )
        self.assertIn("Trip.limit", self.refused(header("", "Trip")))
        self.accepted(
            header("items memo") + header("limit", "Trip", "Budget"), discard="Budget.limit"
        )
        self.assertEqual(self.world.eval("(AgentCanvas current cardAt: 2) get: 'limit'"), "9")

    def test_reflection(self):
        for code in (
            "Budget removeInstVarNamed: 'items'",
            "AgentWidget subclass: #Budget instanceVariableNames: 'memo limit'",
            "(AgentWidget << #Budget) slots: { #memo }; install",
            f"{slot('items')} add: 1. 1 milliSecond wait. Budget removeInstVarNamed: 'items'",
            "[ Budget removeInstVarNamed: 'items' ] on: Error do: [ 0 ]",
        ):
            with self.subTest(code):
                self.assertIn("Budget.items", self.refused("Budget >> more [ ^ 1 ]", code))

    def test_a_class_with_instances(self):
        self.assertIn('"discard": ["Budget"]', self.refused(code="Budget removeFromSystem"))
        again = "AgentWidget subclass: #Budget instanceVariableNames: 'items memo limit'"
        self.refused(code="Budget removeFromSystem. " + again)
        answer = self.accepted(code="Budget removeFromSystem", discard=["Budget"])
        self.assertIn("Removed the card Budget", answer)
        self.assertEqual(self.world.cards(), [])
        self.world.run("undo")
        self.assertEqual(self.size(), "14")

    def test_a_global(self):
        self.world.eval("Smalltalk at: #Ledger put: { 1 }")
        self.assertIn("choose another", self.refused(header("", "Ledger")))
        self.assertIn('["Ledger"]', self.refused(code="Smalltalk removeKey: #Ledger"))
        self.accepted(code="Smalltalk removeKey: #Ledger", discard=["Ledger"])

    def test_a_deleted_card_counts(self):
        self.world.eval(f"{CARD} delete")
        self.assertIn("In the Trash", self.refused(header("memo limit")))
        self.assertIn("In the Trash", self.refused(code="Budget removeFromSystem"))

    def test_an_emptied_trash_does_not(self):
        self.assertNotIn("Trash", self.refused(header("memo limit")))
        self.world.eval(f"{CARD} delete")
        self.world.run("trash", "empty")
        self.accepted(header("memo limit"))
        self.accepted(code="Budget removeFromSystem")

    def test_what_only_history_holds_does_not(self):
        self.accepted(header("a", "Item", "Object"))
        self.world.eval(f"{slot('items')} add: (Item new instVarNamed: 'a' put: 7; yourself)")
        self.world.eval(f"{slot('items')} removeLast")
        self.accepted(header("", "Item", "Object"))

    def test_discard_drops_it_and_undo_brings_it_back(self):
        answer = self.accepted(header("memo limit"), discard=["Budget.items"])
        self.assert_has(answer, "Removed 14 entries from Budget", "WARNING", "items")
        self.accepted(header())
        self.assertEqual(self.size(), "0")
        self.world.run("undo")
        self.world.run("undo")
        self.assertEqual(self.size(), "14")

    def test_a_rename_is_confirmed(self):
        answer = self.accepted(RENAMED, renames=RENAME)
        self.assertIn("the values of Budget.items are now in entries", answer)

    def test_code_that_fails_takes_its_definitions_with_it(self):
        self.refused(f"Budget class >> initialize [ {slot('items')} removeAll ]", "1 / 0")
        self.refused(header("memo limit"), "1 / 0", discard=["Budget.items"])
        self.assert_has(self.refused(RENAMED, "1 / 0", renames=RENAME), "ZeroDivide", "all of it")

    def test_arguments_that_name_nothing(self):
        for arguments, cause in (
            ({"discard": ["Budget.itmes"]}, "It has: items, memo, limit"),
            ({"discard": ["Nothing.items"]}, "nothing of that name"),
            ({"discard": ["Point.x"]}, "nothing of that name"),
            ({"discard": [3]}, "list of names"),
            ({"renames": ["Budget.items"]}, "must be an object"),
            ({"renames": {"items": "entries"}}, "as in Diary.items"),
            ({"renames": {"Budget.items": "other"}}, "Repeat the header"),
            ({"renames": {"Budget.items": "memo"}}, "both hold something"),
            ({"renames": RENAME | {"Budget.memo": "entries"}}, "another entry"),
        ):
            with self.subTest(arguments):
                self.assertIn(cause, self.refused(header("entries memo limit"), **arguments))
        self.assertIn("needs “definitions”", self.refused(code="1", renames=RENAME))


class Initializing(BudgetTest):
    def test_an_instance(self):
        for code in (
            f"{CARD} initialize",
            f"{{ Budget new. {CARD} }} do: [ :each | each initialize ]",
            "Budget allInstances do: #initialize",
            f"{CARD} reset",
        ):
            with self.subTest(code):
                answer = self.refused("Budget >> reset [ self initialize ]", code)
                self.assert_has(answer, "#initialize overwrites Budget.items", '"discard"')
        self.refused("Budget >> initialize [ items removeAll ]", f"{CARD} initialize")
        self.accepted(code=f"{CARD} initialize", discard=["Budget.items", "Budget.memo"])
        self.assertEqual(self.size(), "0")

    def test_a_class(self):
        self.accepted(header(**SHARED), SHARE)
        self.assertIn("Budget.Rates", self.refused("Budget class >> initialize [ Rates := {} ]"))
        self.accepted("Budget class >> initialize [ Rates ifNil: [ Rates := {} ] ]")
        self.refused("Budget class >> initialize [ log := {} ]", "Budget initialize")

    def test_one_that_overwrites_nothing(self):
        keeps = "Budget >> initialize [ items ifNil: [ items := {} ]. memo := memo copy ]"
        self.accepted(keeps, f"{CARD} initialize. Budget new initialize")


class Renaming(BudgetTest):
    def test_values_follow_through_undo_and_redo(self):
        answer = self.accepted(RENAMED, renames=RENAME)
        self.assertNotRegex(answer, "WARNING|Removed")
        self.world.eval(f"{slot('entries')} add: 1")
        self.assertEqual(self.size("entries"), "15")
        self.world.run("undo", 2)
        self.assertEqual(self.size(), "15")
        self.world.run("redo")
        self.assertEqual(self.size("entries"), "15")
        self.accepted(header("entries memo limit items"))
        self.assertEqual(self.world.eval(slot("items")), "nil")

    def test_so_do_those_of_instances_made_meanwhile(self):
        add = slot("items") + " add: (Item new instVarNamed: '%s' put: %d; yourself)"
        read = f"({slot('items')} allButFirst: 14) asArray collect: [ :e | e instVarNamed: '%s' ]"
        self.accepted(header("cost", "Item", "Object"), add % ("cost", 1))
        self.accepted(header("price", "Item", "Object"), renames={"Item.cost": "price"})
        rename = self.world.history()[0]["id"]
        self.world.eval(add % ("price", 2))
        self.world.run("undo", rename)
        undo = self.world.history()[0]["id"]
        self.world.eval(add % ("cost", 3))
        self.assertEqual(self.world.eval(read % "cost"), "#(1 2 3)")
        self.world.run("undo", undo)
        self.assertEqual(self.world.eval(read % "price"), "#(1 2 3)")
        self.world.run("undo", rename)
        self.assertEqual(self.world.eval(read % "cost"), "#(1 2 3)")

    def add_by_timer(self, name, code):
        self.world.define(f"Budget >> {name} [ {code} ]", f"{CARD} after: 1 second send: #{name}")
        self.world.environment["LOAM_NOW"] = f"209{len(name)}-01-01T00:00:00"
        self.world.run("run", "--once")

    def test_what_a_timer_put_under_the_new_name_follows_too(self):
        grow = "self set: '%s' to: ((self get: '%s') copyWith: 'auto')"
        self.accepted(header("entries memo limit"), renames=RENAME)
        rename = self.world.history()[0]["id"]
        self.add_by_timer("a", grow % ("entries", "entries"))
        self.assertEqual(self.size("entries"), "15")
        self.world.run("undo", rename)
        undo = self.world.history()[0]["id"]
        self.assertEqual(self.size(), "15")
        self.add_by_timer("bb", grow % ("items", "items"))
        self.world.run("undo", undo)
        self.assertEqual(self.size("entries"), "16")

    def test_and_in_a_class_variable(self):
        self.accepted(header(**SHARED), SHARE)
        self.accepted(
            header(classVars="Prices", classInstVars="log"), renames={"Budget.Rates": "Prices"}
        )
        rename = self.world.history()[0]["id"]
        self.add_by_timer("a", "Budget classVarNamed: 'Prices' put: { 3. 4. 5 }")
        self.world.run("undo", rename)
        self.assertEqual(self.world.eval("Budget classVarNamed: 'Rates'"), "#(3 4 5)")

    def test_the_object_may_come_as_text(self):
        self.accepted(RENAMED, renames='{"Budget.items": "entries"}', discard="")
        self.assertEqual(self.size("entries"), "14")

    def test_a_deleted_card_of_a_subclass(self):
        self.accepted(header("", "Trip", "Budget"), "(Trip summon get: 'items') add: 'ferry'")
        self.world.eval("(AgentCanvas current cardAt: 2) delete")
        deletion = self.world.history()[0]["id"]
        grown = header("entries memo limit tags") + "Budget >> initialize [ tags := Set new ]"
        self.accepted(grown, renames=RENAME)
        self.world.run("undo", deletion)
        trip = "(AgentCanvas current cardAt: 2)"
        self.assertEqual(self.world.eval(f"({trip} get: 'entries') first"), "'ferry'")
        self.assertEqual(self.world.eval(f"({trip} get: 'tags') class"), "Set")

    def test_variables_of_the_class(self):
        self.accepted(header(**SHARED), SHARE)
        renamed = header(classVars="Prices", classInstVars="past")
        answer = self.accepted(renamed, renames={"Budget.Rates": "Prices", "Budget.log": "past"})
        self.assertNotIn("Removed", answer)
        read = "(Budget classVarNamed: '%s') size + (Budget instVarNamed: '%s') size"
        self.assertEqual(self.world.eval(read % ("Prices", "past")), "3")
        self.world.run("undo")
        self.assertEqual(self.world.eval(read % ("Rates", "log")), "3")

    def test_two_slots_trade_names_and_a_freed_name_starts_afresh(self):
        self.accepted(header(), renames={"Budget.memo": "limit", "Budget.limit": "memo"})
        self.assertEqual(self.world.eval(slot("memo")), "500")
        self.accepted(header("items memo limit entries"), renames=RENAME)
        self.assertEqual((self.size(), self.size("entries")), ("0", "14"))

    def test_methods_that_keep_the_old_name_are_pointed_out(self):
        answer = self.accepted(header("entries memo limit"), renames=RENAME)
        self.assert_has(
            answer, "WARNING: Budget>>initialize still uses items, which is now entries"
        )


class Reusing(BudgetTest):
    def test_a_new_card_under_an_old_name(self):
        title = "Budget >> title [ ^ 'Water' ]"
        answer = self.refused(header() + WATER + title, "Budget summon")
        self.assert_has(answer, "already a class Budget", "household", "card 1", "WaterBudget")
        self.refused(header() + WATER, "Budget summonAt: 0 @ 0")
        self.refused(header() + WATER + title)
        self.refused('"Counts glasses of water."\n' + header() + WATER)
        self.refused(header(superclass="Object"))

    def test_changing_the_old_one(self):
        self.accepted('"What the household spends, by month."\n' + header() + WATER)
        self.accepted(header("items memo limit more") + METHODS.replace("'Budget'", "'My Budget'"))
        self.accepted(header("items memo limit more"), "Budget summon")
        self.accepted(WATER + "Budget >> title [ ^ 'Water' ]", "Budget summon")
        self.assertEqual(self.size(), "14")

    def test_changing_it_and_making_a_second_one(self):
        more = header("items memo limit more")
        self.accepted(more + "Budget >> initialize [ more := 1 ]", "Budget summon")
        self.accepted('"What the household spends."\n' + more + WATER, "Budget summon")

    def tracker(self, label):
        return header("entries", "Tracker") + (
            "Tracker >> initialize [ super initialize. entries := OrderedCollection new ]\n"
            f"Tracker >> renderOn: ui [ ui button: '{label}' do: [ entries add: 1 ] ]\n"
        )

    def verdict(self, *steps, request="Do it"):
        self.succeeds(*steps, say("Ok"), request=request)
        return self.last.results[-1].split(":")[0]

    def test_a_card_without_a_title_or_a_comment(self):
        self.world.define(self.tracker("Add a thought"), "Tracker summon")
        self.assertIn("not read its source", self.refused(self.tracker("A glass, a thought")))
        self.assertEqual(self.verdict(evaluate(self.tracker("A glass, a thought"))), "ERROR")
        water = evaluate(self.tracker("Drink"))
        self.assertEqual(self.verdict(water, request="Make a water tracker"), "ERROR")

    def test_one_that_the_model_has_seen_may_be_rewritten(self):
        self.world.define(self.tracker("Add a thought"), "Tracker summon")
        read = call("search_image", {"action": "class_source", "class": "Tracker"})
        self.assertEqual(self.verdict(read, evaluate(self.tracker("New thought"))), "RESULT")
        self.world.eval("AgentFact key: #since body: 1")
        edit = evaluate(self.tracker("Save the thought"))
        self.assertEqual(self.verdict(edit, request="Reword my tracker"), "RESULT")
        for part in self.tracker("Drink").split("\n", 1):
            self.accepted(part)

    def test_a_class_that_waits_for_trust(self):
        gift = self.world.home / "gift.loamcard"
        self.world.define(self.tracker("Add a thought"), "Tracker summon")
        self.world.run("share", 2, gift)
        self.world.run("undo")
        self.world.run("import", gift)
        for definitions in self.tracker("Drink"), "Tracker >> more [ ^ 1 ]":
            answer = self.refused(definitions, discard=["Tracker"])
            self.assert_has(answer, "waits for the user's trust", "Tracker2")

    def test_a_request_may_rewrite_what_it_has_just_made(self):
        def card(word):
            return header("", "Pad") + f"Pad >> title [ ^ '{word}' ]"

        self.succeeds(
            evaluate(card("Alpha"), "Pad summon"), evaluate(card("Omega"), "Pad summon"), say("Ok")
        )
        self.assertEqual(
            [each[:6] for each in self.last.results], ["RESULT"] * len(self.last.results)
        )


class OtherRoutes(BudgetTest):
    def load(self, definitions):
        path = self.world.home / "Budget.st"
        path.write_text(definitions)
        self.world.run("eval", "--load", path, "nil")

    def test_values_come_back_with_their_slot(self):
        self.world.eval("Budget removeInstVarNamed: 'items'")
        self.world.eval(f"{CARD} set: 'limit' to: 600")
        back = f"Budget addInstVarNamed: 'items'. {slot('items')} size"
        self.assertEqual(self.world.eval(back), "14")
        self.load(header("limit"))
        self.load(header())
        self.assertEqual((self.size(), self.size("memo")), ("14", "17"))

    def test_the_model_gets_them_back_too(self):
        self.load(header("memo limit"))
        self.accepted(header("memo limit other"))
        self.accepted(header("memo limit other items"))
        self.assertEqual(self.size(), "14")

    def test_an_export_does_not_give_them_away(self):
        self.assertIn("for the roof", self.exported())
        self.load(header("items limit"))
        self.assertNotIn("for the roof", self.exported())

    def test_variables_come_back(self):
        self.accepted(header(**SHARED), SHARE)
        self.load(header())
        self.accepted(header("items memo limit other"))
        self.load(header(**SHARED))
        read = "(Budget classVarNamed: 'Rates') size + (Budget instVarNamed: 'log') size"
        self.assertEqual(self.world.eval(read), "3")
