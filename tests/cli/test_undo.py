"""What cards change by themselves is in History, and undo names what it would take or break."""

import unittest

from loam_case import LoamCase

DIARY = """
Class { #name : 'Diary', #superclass : 'AgentWidget', #instVars : [ 'entries', 'extra' ] }
Diary >> initialize [ super initialize. entries := OrderedCollection new ]
Diary >> entries [ ^ entries ]
Diary >> extra [ ^ extra ]
Diary >> cleanUp [ entries removeAll ]
Diary >> note [ entries add: #timer ]
Diary >> leave [ self delete ]
Diary >> renderOn: ui [ ui button: 'Add' do: [ entries add: entries size + 1 ] ]
"""
CARD = "(AgentCanvas current cardAt: 1)"


class DiaryCase(LoamCase):
    def setUp(self):
        super().setUp()
        self.load(DIARY, "Diary summon")

    def add(self, count):
        """Answers the ids of the presses."""
        for _ in range(count):
            self.loam("press", 1, "Add")
        return [entry["id"] for entry in self.json("history")[:count]][::-1]

    def entries(self):
        return self.eval(f"{CARD} entries asArray")

    def fire(self, selector):
        self.eval(f"{CARD} after: 0 seconds send: #{selector}")
        self.loam("run", "--once")

    def automatic(self):
        return [entry for entry in self.json("history") if entry["actor"] == "card"]

    def render(self, body):
        """Gives the diary that view, and has it rendered where its writes could be saved."""
        self.load(f"Diary >> renderOn: ui [ {body}. ui button: 'Nothing' do: [ ] ]")
        for _ in range(3):
            self.loam("press", 1, "Nothing")


class AutomaticTest(DiaryCase):
    def test_a_timer_is_undone_and_does_not_fire_again(self):
        self.add(3)
        self.fire("cleanUp")
        self.assertEqual(self.entries(), "#()")
        (action,) = self.automatic()
        self.assertEqual(action["cards"], [1])
        self.assertNotIn(action["summary"], self.loam("history").stdout)
        self.assertIn(action["summary"], self.loam("history", "--all").stdout)

        self.loam("undo", action["id"])
        self.loam("run", "--once")
        self.assertEqual(self.entries(), "#(1 2 3)")

    def test_a_timer_that_deletes_its_card_is_undone(self):
        self.add(1)
        self.fire("leave")
        self.assertEqual(self.cards(), [])
        self.loam("undo", self.automatic()[0]["id"])
        self.assertEqual(self.entries(), "#(1)")

    def test_plain_undo_and_redo_pass_over_a_timer_and_leave_its_entry(self):
        self.eval(f"{CARD} after: 0 seconds send: #note")
        self.add(2)
        self.loam("run", "--once")
        self.loam("undo")
        self.assertEqual(self.entries(), "#(1 #timer)")
        self.loam("redo")
        self.assertEqual(self.entries(), "#(1 2 #timer)")

    def test_a_load_that_writes_is_an_action_and_its_cache_is_not(self):
        self.render("ui load: [ 42 ] show: [ :value | ui hero: value ]")
        self.assertEqual(self.automatic(), [])
        self.render("ui load: [ extra := 42 ] show: [ :value | ui hero: value ]")
        self.loam("undo", self.automatic()[0]["id"])
        self.assertEqual(self.eval(f"{CARD} extra"), "nil")


class RenderTest(DiaryCase):
    def test_a_render_that_eats_entries_is_shown_and_eats_none(self):
        self.add(3)
        self.render("ui hero: entries removeLast")
        self.assertIn("3", self.show(1))
        self.assertEqual(self.entries(), "#(1 2 3)")
        self.assertEqual(self.automatic(), [])

    def test_a_render_that_counts_in_something_new_keeps_nothing(self):
        self.render("extra ifNil: [ extra := Bag new ]. extra add: 1")
        self.assertEqual(self.eval(f"{CARD} extra"), "nil")

    def test_a_render_that_summons_cards_keeps_none(self):
        self.render("AgentNote new summon")
        self.assertEqual(len(self.cards()), 1)

    def test_a_render_may_set_something_up(self):
        self.render("extra ifNil: [ extra := Random new next ]")
        self.assertEqual(self.eval(f"{CARD} extra isFloat"), "true")
        self.assertEqual(len(self.automatic()), 1)

    def test_a_render_may_work_the_same_thing_out_again(self):
        self.add(2)
        self.render("extra := entries collect: [ :each | each printString -> (each / 3) ]")
        self.assertEqual(self.eval(f"{CARD} extra asArray"), "{'1'->(1/3). '2'->(2/3)}")

    def test_a_title_writes_nothing(self):
        self.add(3)
        self.load("Diary >> title [ ^ entries removeLast printString ]")
        self.loam("press", 1, "Add")
        self.assertEqual(self.entries(), "#(1 2 3 4)")


class UndoTest(DiaryCase):
    def test_one_added_entry_is_undone_alone(self):
        self.loam("undo", self.add(3)[0])
        self.assertEqual(self.entries(), "#(2 3)")

    def test_an_element_returns_to_its_place_in_a_sorted_collection(self):
        self.eval("Smalltalk at: #Marks put: #(1 5 9) asSortedCollection")
        self.eval("Marks remove: 5")
        removal = self.json("history")[0]["id"]
        self.eval("Marks add: 3; add: 7")
        self.loam("undo", removal)
        self.assertEqual(self.eval("Marks asArray"), "#(1 3 5 7 9)")

    def test_undoing_a_cards_creation_names_its_entries(self):
        presses = self.add(2)
        self.eval(f"{CARD} position: 500 @ 500")
        refusal = self.loam("undo", 1, status=1).stderr
        self.assertIn("It would take away Diary, with the entries made there since.", refusal)
        self.assertRegex(refusal, r"Cannot undo “Made ‘Diary’” by itself: .* changes “[^”]+”, “")
        self.assertRegex(refusal, rf"\n +{presses[1]}  .+\n +{presses[0]}  .+\n")
        self.assertIn("loam undo --with-later 1", refusal)
        self.loam("undo", "--with-later", 1)
        self.assertEqual(self.cards(), [])
        self.loam("redo")
        self.assertEqual(self.entries(), "#(1 2)")

    def test_a_fact_that_an_undo_would_take_is_named_by_its_key(self):
        self.eval("AgentFact key: #city body: 'Porto'")
        made = self.json("history")[0]["id"]
        self.eval("AgentFact key: #city body: 'Faro'")
        self.assertIn("It would take away city,", self.loam("undo", made, status=1).stderr)

    def test_a_timer_does_not_keep_a_card_from_being_undone(self):
        self.fire("note")
        self.loam("undo", 1)
        self.assertEqual(self.cards(), [])

    def test_undo_and_redo_never_leave_two_facts_with_one_key(self):
        self.eval("AgentFact key: #city body: 'Porto'")
        self.eval("(AgentKnowledge factAt: #city) delete")
        deletion = self.json("history")[0]["id"]
        self.eval("AgentFact key: #City body: 'Faro'")
        self.assertIn("two facts with the key City", self.loam("undo", deletion, status=1).stderr)
        self.loam("undo", "--with-later", deletion)
        self.assertEqual(self.eval("AgentKnowledge facts collect: #body"), "#('Porto')")

        self.loam("undo")
        undoing = self.json("history")[0]["id"]
        self.eval("AgentFact key: #city body: 'Braga'")
        self.assertIn("two facts with the key city", self.loam("undo", undoing, status=1).stderr)
        self.assertEqual(self.eval("AgentKnowledge facts collect: #body"), "#('Braga')")


if __name__ == "__main__":
    unittest.main()
