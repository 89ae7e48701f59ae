"""A card that grows pushes its neighbours, with no window. test-order.c tries random histories."""

import json

from arrange_case import ArrangeCase

LINES = """
Class { #name : 'Lines', #superclass : 'AgentWidget', #instVars : [ 'count' ] }
Lines >> initialize [ super initialize. count := 1 ]
Lines >> count: aNumber [ count := aNumber ]
Lines >> renderOn: ui [
	ui button: 'Add' do: [ count := count + 5 ].
	count timesRepeat: [ ui text: 'A line' ] ]
"""

CONVERTER = """
Class { #name : 'Units', #superclass : 'AgentTool' }
Units class >> miles: aNumber [ ^ aNumber / 1.6 ]
"""


class PushCase(ArrangeCase):
    def setUp(self):
        super().setUp()
        self.load(LINES, "Lines summonAt: 0 @ 0")
        self.height = self.frames()["Lines"][3]
        self.top = self.height + 24
        self.boxes(Below=(0, self.top), Further=(0, self.top + 124), Beside=(400, 0))
        self.before = self.frames()

    def grow(self, count=8):
        self.eval(f"'Lines' card count: {count}")

    def places(self):
        return {title: frame[:2] for title, frame in self.frames().items()}


class Growing(PushCase):
    def test_a_column_moves_down_by_as_much_as_the_card_grew(self):
        self.grow()
        frames = self.frames()
        growth = frames["Lines"][3] - self.height
        self.assertGreater(growth, 100)
        self.assertEqual(frames["Lines"][:2], (0, 0))
        self.assertEqual(frames["Below"][:2], (0, self.top + growth))
        self.assertEqual(frames["Further"][:2], (0, self.top + 124 + growth))
        self.assertEqual(frames["Beside"], self.before["Beside"])

    def test_a_press_pushes_and_is_one_row_of_history(self):
        rows = len(self.json("history"))
        self.loam("press", 1, "Add")
        self.assertGreater(self.frames()["Below"][1], self.top)
        self.assertEqual(len(self.json("history")), rows + 1)

    def test_new_code_pushes(self):
        self.load("Lines >> renderOn: ui [ 9 timesRepeat: [ ui text: 'More' ] ]")
        self.assertGreater(self.frames()["Below"][1], self.top)
        self.assert_no_overlap()

    def test_a_card_that_shows_a_fact_pushes_when_the_fact_grows(self):
        self.load(
            "Lines >> renderOn: ui [ (AgentKnowledge at: #lines) timesRepeat: [ ui text: 'A' ] ]",
            "AgentKnowledge at: #lines put: 1",
        )
        self.eval("AgentKnowledge at: #lines put: 12")
        self.assertGreater(self.frames()["Below"][1], self.top)
        self.assert_no_overlap()

    def test_a_wider_extent_pushes_sideways(self):
        self.eval(f"'Lines' card extent: 500 @ {self.height}")
        self.assertEqual(self.places()["Beside"], (524, 0))

    def test_growth_stops_at_the_height_of_a_laptop_screen(self):
        self.grow(500)
        self.assertEqual(self.frames()["Lines"][3], 640)
        self.assert_no_overlap()

    def test_shrinking_pulls_nothing_back(self):
        self.grow()
        pushed = self.places()
        self.grow(1)
        self.assertEqual(self.places(), pushed)

    def test_a_card_that_was_put_on_another_stays(self):
        self.eval("'Below' card position: 20 @ 20")
        self.grow(3)
        self.assertEqual(self.places()["Below"], (20, 20))

    def test_a_pinned_card_stays_and_the_growing_one_gives_way(self):
        self.eval("'Below' card pin")
        self.grow()
        self.assertEqual(self.frames()["Below"], self.before["Below"])
        self.assertGreater(self.frames()["Lines"][3], self.height + 100)
        self.assert_no_overlap()

    def test_between_two_pins_a_card_scrolls_until_there_is_room(self):
        self.eval("'Below' card pin. 'Lines' card pin")
        self.grow()
        self.assertEqual(self.frames(), self.before)
        self.eval("'Below' card unpin")
        self.assertGreater(self.frames()["Lines"][3], self.height + 100)
        self.assert_no_overlap()

    def test_a_card_that_was_cut_short_arrives_whole_in_another_world(self):
        self.eval("'Below' card pin. 'Lines' card pin")
        self.grow()
        self.loam("share", "--with-data", 1, "lines.loamcard")
        self.environment["LOAM_WORLD"] = str(self.home / "other.loam")
        self.loam("import", "--trust", "lines.loamcard")
        self.assertGreater(self.frames()["Lines"][3], self.height + 100)

    def test_a_group_is_pushed_as_a_whole(self):
        self.eval("'Below' card position: 0 @ 300. 'Further' card position: 224 @ 300")
        self.eval("AgentCanvas current group: { 'Below' card. 'Further' card } titled: 'Pair'")
        self.grow()
        places = self.places()
        self.assertGreater(places["Below"][1], 300)
        self.assertEqual(places["Further"], (224, places["Below"][1]))
        self.assert_no_overlap()


class Undoing(PushCase):
    def test_undo_takes_the_push_back_and_redo_makes_it_again(self):
        self.grow()
        pushed = self.frames()
        self.loam("undo")
        self.assertEqual(self.frames(), self.before)
        self.loam("redo")
        self.assertEqual(self.frames(), pushed)

    def test_a_card_that_was_moved_since_stays_and_is_no_conflict(self):
        self.grow()
        action = self.json("history")[0]["id"]
        self.eval("'Below' card position: 900 @ 900")
        self.loam("undo", action)
        self.assertEqual(self.places()["Below"], (900, 900))
        self.assertEqual(self.frames()["Further"], self.before["Further"])

    def test_a_move_from_before_the_push_is_no_conflict(self):
        self.eval(f"'Below' card position: 10 @ {self.top}")
        action = self.json("history")[0]["id"]
        self.grow()
        self.loam("undo", action)
        self.assert_no_overlap()

    def test_expanding_a_group_pushes_and_is_no_conflict(self):
        self.eval("(AgentCanvas current group: { 'Further' card } titled: 'Folder') collapse")
        x, y = self.places()["Folder"]
        self.boxes(Squatter=(x, y + 70))
        self.eval("'Folder' card expand")
        action = self.json("history")[0]["id"]
        self.assertEqual(self.places()["Folder"], (x, y))
        self.assertGreater(self.places()["Squatter"][1], y + 70)
        self.eval("'Squatter' card position: 900 @ 900")
        self.loam("undo", action)
        self.assertEqual(self.places()["Squatter"], (900, 900))

    def test_a_card_whose_place_is_taken_stays(self):
        self.grow(20)
        action = self.json("history")[0]["id"]
        pushed = self.places()
        self.boxes(Squatter=self.before["Below"][:2])
        self.loam("undo", action)
        self.assertEqual(self.places()["Below"], pushed["Below"])

    def test_a_deleted_card_comes_back_without_covering_one_that_grew(self):
        self.eval("'Below' card delete")
        action = self.json("history")[0]["id"]
        self.grow(4)
        self.loam("undo", action)
        self.assertEqual(self.frames()["Below"], self.before["Below"])
        self.assert_no_overlap()

    def test_undoing_a_move_puts_a_card_back_on_the_one_that_it_covered(self):
        self.eval("'Below' card position: 20 @ 20")
        stacked = self.frames()
        self.eval("'Below' card position: 900 @ 900")
        self.loam("undo")
        self.assertEqual(self.frames(), stacked)


class Landing(ArrangeCase):
    def test_what_was_asked_for_lands_ahead_of_its_tool_and_facts(self):
        facts = "".join(f"AgentKnowledge at: #fact{n} put: {n}. " for n in range(3))
        self.load(LINES + CONVERTER, facts + "Lines summon")
        frames = self.frames()
        self.assertEqual(frames["Lines"][:2], (40, 40))
        self.assertEqual(len(frames), 5)
        self.assert_no_overlap()

    def test_a_revealed_card_comes_to_the_front(self):
        self.boxes(Under=(0, 0), Over=(50, 50))
        self.eval("'Under' card reveal")
        self.loam("export", "out")
        records = json.loads((self.home / "out/world.json").read_text())["records"]
        z = {each["key"]: each["fields"]["z"] for each in records if each["kind"] == "cardState"}
        self.assertGreater(z["1/state"], z["2/state"])
