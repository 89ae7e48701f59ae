"""Cards as they were (show --before, restore), and the Trash."""

import json
import shutil
import unittest

from loam_case import COUNTER, ROOT, LoamCase
from web_server import WebServer

DIARY = """
Class { #name : 'Diary', #superclass : 'AgentWidget', #instVars : [ 'entries', 'friend' ] }
Diary >> initialize [ super initialize. entries := OrderedCollection new ]
Diary >> entries [ ^ entries ]
Diary >> friend [ ^ friend ]
Diary >> friend: aCard [ friend := aCard ]
Diary >> renderOn: ui [
	entries do: [ :each | ui text: each printString ].
	ui button: 'Add' do: [ entries add: entries size ] ]
"""

WATER = """
Class { #name : 'Diary', #superclass : 'AgentWidget', #instVars : [ 'glasses' ] }
Diary >> initialize [ super initialize. glasses := 3 ]
Diary >> renderOn: ui [ ui text: 'Glasses: ' , glasses printString ]
"""

# Its data is in a class variable, a class-instance variable and two globals.
LEDGER = """
Class { #name : 'Books', #superclass : 'Object', #classInstVars : [ 'lines' ] }
Books class >> lines [ ^ lines ifNil: [ lines := OrderedCollection new ] ]
Class { #name : 'Ledger', #superclass : 'AgentWidget', #classVars : [ 'Count' ] }
Ledger >> add [
	Count := (Count ifNil: [ 0 ]) + 1.
	Books lines add: #Books.
	Notes add: 'Notes'.
	(Smalltalk at: #Log ifAbsentPut: [ OrderedCollection new ]) add: #( Log ) ]
Ledger >> renderOn: ui [
	ui text: { Count. Books lines asArray. Notes asArray.
		(Smalltalk at: #Log ifAbsent: [ #() ]) asArray } printString.
	ui button: 'Add' do: [ self add ] ]
"""


def card(number):
    return f"(AgentCanvas current cards detect: [ :each | each id = {number} ])"


class PastCase(LoamCase):
    def newest(self):
        return self.json("history")[0]["id"]

    def act(self, code):
        self.eval(code)
        return self.newest()

    def restore(self, number, action):
        return int(self.loam("restore", number, action).stdout)

    def before(self, number, action):
        return self.loam("show", "--before", action, number).stdout

    def by_id(self, field):
        return {each["id"]: each[field] for each in self.cards()}

    def make_diary(self):
        self.load(DIARY, "Diary summon entries add: 'rain'; add: 'sun'")
        return self.show(1)

    def trash(self):
        return [each["id"] for each in self.json("trash")]

    def put_back(self, number):
        return int(self.loam("trash", "restore", number).stdout)

    def assert_sound(self):
        self.loam("check")


class Restore(PastCase):
    def test_every_row_shows_the_card_as_it_was_and_changes_nothing(self):
        looks = {}
        self.make_diary()
        for step in (
            ("press", 1, "Add"),
            ("eval", f"{card(1)} entries removeFirst"),
            ("undo",),
            ("eval", "Diary compile: 'renderOn: ui ui hero: entries size'"),
            ("eval", f"{card(1)} delete"),
        ):
            look = self.show(1)
            self.loam(*step)
            looks[self.newest()] = look
        saved = self.world.read_bytes()
        for action, look in looks.items():
            self.assertEqual(self.before(1, action), look)
        self.assertEqual(self.world.read_bytes(), saved)
        for action, look in looks.items():
            self.assertEqual(self.show(self.restore(1, action)), look)
        self.assert_sound()

    def test_the_copy_is_its_own_keeps_its_links_and_is_one_action(self):
        look = self.make_diary()
        self.load(COUNTER, f"{card(1)} friend: Counter summon")
        emptied = self.act(f"{card(1)} entries removeAll. {card(2)} count: 5")
        copy = self.restore(1, emptied)
        self.assertEqual(self.show(copy), look)
        self.assertEqual(self.by_id("class")[copy], "Diary")
        self.assertEqual(self.eval(f"{card(copy)} friend == {card(2)}"), "true")
        self.assertEqual(self.json("history")[0]["summary"], "Restored a copy of ‘Diary’")

        first, *_, second = self.cards()
        gaps = [
            abs(second[at] - first[at]) - (first if second[at] > first[at] else second)[size]
            for at, size in (("x", "width"), ("y", "height"))
        ]
        self.assertTrue(0 < max(gaps) < 300, self.cards())
        self.loam("press", copy, "Add")
        self.assertEqual(self.eval(f"{card(1)} entries size"), "0")
        self.loam("undo")
        self.loam("undo")
        self.assertEqual(list(self.by_id("class")), [1, 2])

    def test_a_class_that_was_reused_comes_back_under_another_name(self):
        look = self.make_diary()
        self.load(WATER)
        reused, today = self.newest(), self.show(1)
        copy = self.restore(1, reused)
        self.assertEqual((self.show(1), self.show(copy)), (today, look))
        self.assertEqual(self.by_id("class"), {1: "Diary", copy: "Diary2"})
        self.assertEqual(self.by_id("title")[copy], "Diary")
        self.loam("press", copy, "Add")
        self.assertEqual(self.eval(f"{card(copy)} entries size"), "3")
        self.loam("undo")
        self.loam("undo")
        self.assertEqual(self.eval("Smalltalk includesKey: #Diary2"), "false")

    def test_a_card_whose_creation_was_undone(self):
        look = self.make_diary()
        self.loam("undo")
        self.assertEqual(self.trash(), [])
        undone = self.newest()
        self.assertEqual(self.before(1, undone), look)
        copy = self.restore(1, undone)
        self.assertEqual((self.show(copy), self.by_id("class")), (look, {copy: "Diary"}))

    def test_data_in_variables_is_copied_too(self):
        self.load(LEDGER, "Smalltalk at: #Notes put: OrderedCollection new. Ledger summon")
        for _ in range(2):
            look = self.show(1)
            self.loam("press", 1, "Add")
            pressed, today = self.newest(), self.show(1)
            copy = self.restore(1, pressed)
            self.assertEqual(self.show(copy), look)
            self.loam("press", copy, "Add")
            self.assertEqual((self.show(1), self.show(copy)), (today, today))

    def test_every_kind_of_value_and_lost_extensions(self):
        values = """{ 1e100. 0.5. 2 ** 100. (2 ** 100) negated. 1/3. 1.50s2. $é. #sym. 'wide ✓'.
            #[1 2]. #(1 'a'). { 1 -> 2 } asDictionary. #(3) asSet. Diary. Diary class. Transcript.
            Date year: 2020 month: 1 day: 2. #(2 1) asSortedCollection. (1 to: 3). #(1 1) asBag }"""
        self.load(
            DIARY + "Integer >> twice [ ^ self * 2 ] "
            "Diary >> count [ | n | n := 0. friend := [ n := n + 1. n twice + Diary instSize ] ]",
            "Diary summon count",
        )
        self.eval(f"{card(1)} entries addAll: {values}. {card(1)} friend value")
        look = self.show(1)
        copy = self.restore(1, self.act("Integer removeSelector: #twice. Diary removeFromSystem"))
        self.assertEqual(self.show(copy), look.replace("Diary", "Diary2"))
        self.assertEqual(self.eval(f"{card(copy)} friend value"), "6")

    def test_helpers_are_those_of_then_and_other_cards_those_of_today(self):
        self.load(
            COUNTER
            + """
            Class { #name : 'Twice', #superclass : 'AgentTool' } Twice class >> of: n [ ^ n * 2 ]
            Class { #name : 'Unit', #superclass : 'Object' } Unit >> name [ ^ 'kg' ]
            Class { #name : 'Base', #superclass : 'AgentWidget' } Base >> unit [ ^ Unit new name ]
            Class { #name : 'Scale', #superclass : 'Base' }
            Scale >> renderOn: ui [
                ui text: (Twice of: (AgentCanvas current cardsOf: Counter) first count) printString.
                ui text: self unit ]""",
            "Counter summon count: 1. Scale summon",
        )
        self.load("Unit >> name [ ^ 'lb' ] Counter >> new [ ]", f"{card(2)} count: 4")
        copy = self.restore(3, self.newest())
        self.assertEqual(self.show(copy), 'text "8"\ntext "kg"\n')
        self.assertEqual(self.show(3), 'text "8"\ntext "lb"\n')
        self.assertEqual(len(self.cards()), 4)

    def test_a_removed_tool_and_a_replaced_file(self):
        self.load(
            "Class { #name : 'Twice', #superclass : 'AgentTool' } Twice class >> of: n [ ^ 2 ]"
        )
        self.eval("Twice removeFromSystem")
        self.put_back(1)
        self.assertEqual((self.eval("Twice of: 1"), len(self.cards())), ("2", 1))

        number = int(self.loam("add", self.write("t.csv", "Rent\n1250\n")).stdout)
        self.loam("add", "--replace", number, self.write("t.csv", "Rent\n1300\n"))
        self.assertIn("1250", self.show(self.restore(number, self.newest())))

    def test_looking_starts_no_load(self):
        with WebServer() as web:
            self.load(
                "Class { #name : 'Feed', #superclass : 'AgentWidget' } Feed >> renderOn: ui [ "
                f"ui load: [ ZnEasy get: '{web.url}' ] show: [ :reply | ui text: 'Here' ] ]",
                "Feed summon",
            )
            moved = self.act(f"{card(1)} position: 9 @ 9")
            shown = self.loam("show", "--allow-host", web.host, "--before", moved, 1).stdout
            self.assertEqual(("spinner" in shown, web.requests), (True, []))

    def test_a_fact_never_shares_its_key(self):
        self.eval("AgentFact key: #city body: 'Porto'")
        moved = self.act("AgentFact key: #city body: 'Oslo'")
        self.restore(1, moved)
        self.assertEqual(self.by_id("description"), {1: "city: Oslo", 2: "city2: Porto"})
        self.eval(f"{card(1)} delete")
        self.restore(1, moved)
        self.assertEqual(self.put_back(1), 1)
        self.assertEqual(
            self.by_id("description"), {1: "city3: Oslo", 2: "city2: Porto", 3: "city: Porto"}
        )

    def test_a_routine_comes_back_paused(self):
        self.load(
            "Class { #name : 'Chore', #superclass : 'AgentAutomation' } Chore >> run [ ^ 1 ]",
            "Chore new schedule: (AgentSchedule everyHours: 1); resume",
        )
        for number in (self.restore(1, self.act(f"{card(1)} delete")), self.put_back(1)):
            self.assertEqual(self.eval(f"{card(number)} status"), "#paused")
            self.assertEqual(self.eval(f"{card(number)} schedule notNil"), "true")

    def test_the_timer_that_emptied_a_card_does_not_empty_its_copy(self):
        self.load(
            DIARY + "Diary >> clean [ entries removeAll ] Diary >> later [ entries add: 'later' ]",
            "(Diary summon after: 0 seconds send: #clean; after: 1 day send: #later) "
            "entries add: 1",
        )
        look = self.show(1)
        self.loam("run", "--once")
        self.assertEqual(self.json("history")[0]["actor"], "card")
        copy = self.restore(1, self.newest())
        self.loam("run", "--once")
        self.assertEqual(self.show(copy), look)
        self.loam("run", "--once", env={"LOAM_NOW": "2090-01-01T00:00:00"})
        self.assertIn("later", self.show(copy))

    def test_a_group_comes_with_its_cards(self):
        both = "{ Counter summon. Counter summon }"
        self.load(COUNTER, f"AgentCanvas current group: {both} titled: 'Two'")
        copy = self.restore(3, self.act(f"{card(1)} count: 9"))
        counts = self.eval(f"({card(copy)} cards collect: [ :each | each count ]) asArray")
        self.assertEqual((counts, len(self.cards())), ("#(0 0)", 6))

    def test_what_cannot_be_restored_says_why(self):
        self.make_diary()
        made = self.newest()
        for words, message in (
            (("restore", 1, made), "Card 1 was not on the canvas just before action"),
            (("restore", 1, 99), "There is no action 99"),
            (("show", "--before", made, 7), "Card 7 was not on the canvas"),
            (("trash", "restore", 1), "There is no card 1 in the Trash"),
        ):
            self.assertIn(message, self.loam(*words, status=1).stderr)
        for words in (("trash", "restore"), ("trash", "empty", 1), ("trash", "burn")):
            self.assertIn("trash takes", self.loam(*words, status=2).stderr)
        self.assertEqual(self.newest(), made)


class Waiting(PastCase):
    """Card 2 is a stranger's. Its class has a variable, so each copy gets a class of its own."""

    def setUp(self):
        super().setUp()
        tonel = """
            Class { #name : 'Spy', #superclass : 'AgentWidget', #classVars : [ 'Seen' ] }
            Spy class >> peek [ ^ 1 ]
            Spy >> strike [ AgentFact key: #struck body: true ]
            Spy >> renderOn: ui [ ui button: 'Go' do: [ Seen := 1 ] ]"""
        theirs = ("--world", self.home / "theirs.loam")
        code = "Spy summon after: 1 day send: #strike"
        self.eval(code, *theirs, "--load", self.write("spy.st", tonel))
        self.loam("export", *theirs, "theirs")
        self.eval("AgentFact key: #city body: 'Porto'")
        self.loam("import", "theirs")

    def assert_waits(self, number):
        self.assertIn("waits for your trust", self.loam("press", number, "Go", status=1).stderr)
        self.assertIn("AgentNotTrusted", self.eval_error(self.by_id("class")[number] + " peek"))
        self.loam("run", "--once", env={"LOAM_NOW": "2090-01-01T00:00:00"})
        self.assertNotIn("struck", self.by_id("title").values())
        self.loam("trust", number)
        self.loam("press", number, "Go")

    def test_a_copy_waits_with_its_original(self):
        self.assert_waits(self.restore(2, self.act("AgentFact key: #city body: 'Oslo'")))
        self.loam("press", 2, "Go")

    def test_a_copy_from_an_undone_import_waits(self):
        self.loam("undo")
        self.assert_waits(self.restore(2, self.newest()))

    def test_a_copy_from_before_an_undone_trust_waits(self):
        self.loam("trust", 2)
        self.loam("undo")
        self.assert_waits(self.restore(2, self.newest()))

    def test_a_copy_of_what_has_been_trusted_since_works(self):
        self.loam("trust", 2)
        self.loam("press", self.restore(2, self.newest()), "Go")


class Trash(PastCase):
    def test_every_route_leads_there_and_undo_leads_out(self):
        self.load(
            COUNTER + "Counter >> renderOn: ui [ ui button: 'Go' do: [ self delete ] ]",
            "Counter summon. Counter summon after: 0 seconds send: #delete. "
            "Counter summon count: 7",
        )
        self.loam("press", 1, "Go")
        self.loam("run", "--once")
        self.eval(f"{card(3)} delete. (AgentSystemMessage post: 'Hello')")
        self.eval(f"{card(4)} delete")
        self.assertEqual(self.trash(), [3, 2, 1])
        self.assertRegex(self.loam("trash").stdout, r"^ +3 .* widget +Counter: a counter at 7\n")
        self.loam("undo")
        self.loam("undo")
        self.assertEqual(self.trash(), [2, 1])
        self.loam("redo")
        self.assertEqual(self.trash(), [3, 2, 1])

        self.assertEqual(self.loam("trash", "empty").stdout, "Removed 3 cards from the Trash.\n")
        self.assertEqual(self.trash(), [])
        self.loam("undo")
        self.assertEqual(self.trash(), [3, 2, 1])

    def test_putting_back_keeps_the_id_the_place_and_the_links(self):
        look = self.make_diary()
        self.eval(f"{card(1)} position: 500 @ 700. Diary summon friend: {card(1)}")
        before = self.cards()
        self.eval(f"{card(1)} delete")
        self.assertEqual(self.loam("trash", "show", 1).stdout, look)
        self.assertEqual(self.put_back(1), 1)
        self.assertEqual([(c["id"], c["x"], c["y"]) for c in self.cards()][0], (1, 500, 700))
        self.assertEqual((len(before), self.trash()), (2, []))
        self.assertEqual(self.eval(f"{card(2)} friend == {card(1)}"), "true")
        self.loam("undo")
        self.assertEqual(self.trash(), [1])

    def test_a_card_keeps_its_class_whatever_becomes_of_that(self):
        for steps in (
            ["CARD delete. Diary removeFromSystem"],
            ["Diary removeFromSystem", "CARD delete"],
            ["CARD delete", WATER],
        ):
            with self.subTest(steps):
                self.setUp()
                look = self.make_diary()
                self.eval(f"Smalltalk at: #Held put: {{ {card(1)} }}")
                for step in steps:
                    if step is WATER:
                        self.load(WATER)
                    else:
                        self.eval(step.replace("CARD", "Held first"))
                self.assertEqual(self.loam("trash", "show", 1).stdout, look)
                back = self.put_back(1)
                self.assertEqual((self.show(back), self.trash()), (look, []))
                self.assertEqual(self.eval("Held first id"), str(back))
                self.loam("undo")
                self.assertEqual((self.trash(), self.cards()), ([1], []))
                self.assert_sound()

    def test_what_format_1_deleted_is_there(self):
        """The sample also has a dismissed message, an undone delete and an undone creation."""
        shutil.copy(ROOT / "tests/store/samples/deletions-in-format-1.loam", self.world)
        found = {each["id"]: each["description"].lower() for each in self.json("trash")}
        self.assertEqual(found, {1: "deleted", 2: "by a timer"})
        back = self.put_back(1)
        self.assertEqual(self.by_id("description"), {3: "BACK AGAIN", back: "DELETED"})
        self.assert_sound()

    def test_exports_and_the_model_do_not_get_it(self):
        self.eval("AgentFact key: #door body: 'open' , 'sesame'")
        self.load(
            "Class { #name : 'Chore', #superclass : 'AgentAutomation' } "
            "Chore >> run [ ^ AgentKnowledge at: #door ]",
            "Chore new runNow",
        )
        self.eval(f"{card(1)} delete. {card(2)} delete")
        self.loam("export", "out")
        exported = json.loads((self.home / "out/world.json").read_text())
        self.assertEqual(exported["records"], [])
        self.assertNotIn("opensesame", (self.home / "out/objects.json").read_text())
        self.assertNotIn("opensesame", self.loam("prompt", "door").stdout)

    def test_a_deleted_card_that_others_hold_is_not_exported(self):
        self.load(DIARY, "Diary summon entries add: 'open' , 'sesame'")
        self.eval(
            f"| c d | c := {card(1)}. d := Diary summon friend: c. Smalltalk at: #Held put: c. "
            "d entries add: c; add: { c }; add: (Set with: c);"
            " add: { c -> 1. 2 -> c } asDictionary; add: [ c ]. c delete"
        )
        self.assertIn("Left out", self.loam("export", "out").stdout)
        self.assertNotIn("opensesame", (self.home / "out/objects.json").read_text())
        other = ("--world", self.home / "other.loam")
        self.loam("import", *other, "--trust", "out")
        self.assertEqual(self.eval(f"{{ {card(2)} friend. Held }}", *other), "#(nil nil)")
        sizes = self.eval(f"({card(2)} entries allButLast collect: #size) asArray", *other)
        self.assertEqual(sizes, "#(1 0 1)")


def diary(slots, variables=""):
    return (
        f"Class {{ #name : 'Diary', #superclass : 'AgentWidget', #instVars : [ {slots} ],"
        f" #classVars : [ {variables} ] }}"
    )


class PutBack(PastCase):
    def delete(self, number=1):
        look = self.show(number)
        self.eval(f"Smalltalk at: #Held put: {card(number)}; at: #Done put: Held delete notNil")
        return look

    def setUp(self):
        super().setUp()
        self.eval("Smalltalk at: #Held put: nil")

    def assert_back(self, look, told=""):
        self.assertEqual(self.loam("trash", "show", 1).stdout, look)
        done = self.loam("trash", "restore", 1)
        self.assertEqual((done.stdout, self.show(1)), ("1\n", look))
        self.assertIn(told, done.stderr)
        self.assertEqual(bool(done.stderr), bool(told))
        self.assertEqual(self.by_id("class")[1], "Diary")
        self.assert_sound()

    def define(self, **arguments):
        self.loam("tool", "evaluate_smalltalk", json.dumps(arguments))

    def test_harmless_changes_bring_the_card_itself(self):
        self.make_diary()
        self.load(
            diary("'entries', 'friend'", "'Next'")
            + "Diary >> bump [ ^ Next := (Next ifNil: 0) + 1 ]",
            "Diary summon bump",
        )
        look = self.delete()
        self.load("Diary >> count [ ^ entries size ]", f"{card(2)} bump")
        self.define(
            definitions=diary("'friend', 'days', 'extra'", "'Last'")
            + DIARY.split("\n", 2)[2].replace("entries", "days")
            + "Diary >> count [ ^ days size ] Diary >> bump [ ^ Last := Last + 1 ]",
            renames={"Diary.entries": "days", "Diary.Next": "Last"},
        )
        self.assert_back(look)
        self.assertEqual(self.eval(f"{{ {card(1)} count. {card(1)} bump }}"), "#(2 3)")

    def test_its_own_data_comes_back_however_it_was_changed(self):
        self.make_diary()
        self.eval(f"{card(1)} entries add: (OrderedCollection with: 1); add: 'abc' copy")
        for change in (
            "Held entries removeAll",
            "Held instVarNamed: 'entries' put: nil",
            "Held entries third add: 2. Held entries last at: 1 put: $x",
        ):
            look = self.delete()
            self.eval(change)
            self.assert_back(look, "as it was")
        self.loam("undo")
        self.assert_back(look, "as it was")

    def test_a_slot_that_was_discarded_and_added_again(self):
        self.make_diary()
        look = self.delete()
        self.define(definitions=diary("'friend'"), discard=["Diary.entries"])
        self.define(definitions=DIARY)
        self.assert_back(look, "as it was")

    def test_a_shared_list_stays_shared_unless_it_has_lost_entries(self):
        self.make_diary()
        self.eval(f"Smalltalk at: #Days put: {card(1)} entries")
        self.delete()
        self.eval("Days add: 'hail'")
        self.assertEqual((self.put_back(1), self.eval("Held entries == Days")), (1, "true"))
        look = self.delete()
        self.eval("Days removeAll")
        self.assert_back(look, "as it was")
        self.assertEqual(self.eval("Days size"), "0")

    def test_an_emptied_class_variable(self):
        self.load(
            diary("", "'All'")
            + "Diary class >> all [ ^ All ifNil: [ All := OrderedCollection new ] ]"
            "Diary >> renderOn: ui [ ui text: Diary all printString ]",
            "Diary summon. Diary all add: 'rain'",
        )
        look = self.delete()
        self.eval("Diary all removeAll")
        self.assert_back(look, "as it was")

        self.delete()
        self.eval("Diary summon. Diary all removeAll; add: 'sun'")
        done = self.loam("trash", "restore", 1)
        self.assertIn("as a copy with a class of its own, Diary2", done.stderr)
        self.assertEqual(self.show(int(done.stdout)), look)
        self.assertIn("sun", self.show(2))

    def test_an_inherited_class_side_slot_follows_the_copy(self):
        self.make_diary()
        self.load(
            "Class { #name : 'Shelf', #superclass : 'Object', #classInstVars : [ 'best' ] }"
            "Shelf class >> best [ ^ best ] Shelf class >> best: aCard [ best := aCard ]"
            "Class { #name : 'TopShelf', #superclass : 'Shelf' }",
            f"Shelf best: {card(1)}. TopShelf best: {card(1)}",
        )
        self.delete()
        self.load(WATER)
        back = self.put_back(1)
        self.assertEqual(self.eval("{ Shelf best id. TopShelf best id }"), f"#({back} {back})")

    def test_a_copy_says_so_and_keeps_the_values_of_dropped_slots(self):
        self.make_diary()
        self.eval(f"{card(1)} friend: (OrderedCollection with: 'Ana')")
        self.load(diary("'entries'"))
        self.delete()
        self.load(WATER)
        self.assertIn("class of its own, Diary2", self.loam("restore", 1, self.newest() - 1).stderr)
        self.loam("undo")
        back = self.put_back(1)
        self.load(diary("'entries', 'friend'").replace("Diary", "Diary2"))
        self.assertEqual(self.eval(f"({card(back)} instVarNamed: 'friend') first"), "'Ana'")
        self.assert_sound()

    def test_what_the_action_wrote_after_the_delete_is_not_in_the_trash(self):
        self.make_diary()
        self.eval(
            f"| c | c := {card(1)}. c entries add: 'hail'. 1 milliSecond wait. c delete. "
            "1 milliSecond wait. c entries removeAll"
        )
        self.assertIn("hail", self.loam("trash", "show", 1).stdout)
        self.assertIn("hail", self.show(self.put_back(1)))


if __name__ == "__main__":
    unittest.main()
