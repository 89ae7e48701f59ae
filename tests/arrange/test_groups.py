"""Groups and pins: what Smalltalk can do with them, and that they last."""

import json
import unittest

from arrange_case import ArrangeCase

GROUP = "AgentCanvas current group: { 'Ash' card. 'Birch' card } titled: 'Trees'"


class Groups(ArrangeCase):
    def setUp(self):
        super().setUp()
        self.boxes(Ash=(0, 0), Birch=(224, 0), Clay=(0, 600))

    def test_a_group_is_a_card_that_fits_its_cards(self):
        before = self.frames()
        self.eval(GROUP)
        self.assertEqual(self.cards()[-1]["kind"], "group")
        self.assertEqual(self.frames(), before | {"Trees": (-16, -44, 456, 160)})
        self.assertEqual(
            self.eval("'Birch' card extent: 300 @ 200. 'Trees' card extent"), "(556@260)"
        )
        self.eval("'Birch' card delete")
        self.assertEqual(self.frames()["Trees"], (-16, -44, 260, 160))

    def test_far_cards_are_gathered_and_others_make_way(self):
        self.boxes(Cedar=(9000, 9000), Sand=(0, 120))
        self.eval("AgentCanvas current group: (#(Ash Birch Cedar) collect: #card) titled: 'Trees'")
        self.assertLess(self.frames()["Trees"][2], 700)
        self.assert_no_overlap()

    def test_new_cards_are_grouped_by_their_measured_sizes(self):
        self.eval("""AgentCanvas current
            group: (#('A tall card of many lines' 'Oak' 'Another very tall card' 'Yew')
                collect: [ :each | Box named: each ])
            titled: 'New'""")
        self.assertEqual(len(self.groups()["New"]), 4)
        self.assert_no_overlap()

    def test_it_moves_as_one(self):
        self.eval(GROUP + ". 'Trees' card position: 984 @ 956")
        frames = self.frames()
        self.assertEqual([frames[n][:2] for n in ("Ash", "Birch")], [(1000, 1000), (1224, 1000)])
        self.assertEqual(frames["Clay"][:2], (0, 600))

    def test_opening_it_pushes_aside_what_took_its_room(self):
        self.eval(GROUP + ". 'Trees' card collapse. 'Clay' card position: 100 @ 30")
        self.assertEqual(self.frames()["Trees"], (-16, -44, 260, 44))
        self.assertEqual(self.eval("'Birch' card reveal. 'Trees' card isCollapsed"), "false")
        self.assertEqual(self.frames()["Trees"], (-16, -44, 456, 160))
        self.assert_no_overlap()

    def test_cards_join_and_leave_and_it_goes_with_the_last(self):
        self.eval(GROUP + ". 'Trees' card add: 'Clay' card; remove: 'Ash' card")
        self.assertEqual(self.groups(), {"Trees": ["Birch", "Clay"]})
        self.assertEqual(
            self.eval("{ 'Ash' card group. 'Clay' card group title }"), "#(nil 'Trees')"
        )
        self.assert_no_overlap()
        self.eval("'Birch' card delete. 'Clay' card delete")
        self.assertEqual(self.groups(), {})
        self.loam("undo")
        self.assertEqual(self.groups(), {"Trees": ["Birch", "Clay"]})

    def test_every_change_is_undone_and_redone(self):
        state = "{ 'Ash' card isPinned. 'Ash' card group ifNotNil: #isCollapsed }"
        changes = [
            GROUP,
            "'Ash' card pin",
            "'Trees' card title: 'Wood'",
            "'Wood' card collapse",
            "'Wood' card dissolve",
        ]
        states = [(self.frames(), self.groups(), self.eval(state))]
        for change in changes:
            self.eval(change)
            states.append((self.frames(), self.groups(), self.eval(state)))
            self.assertNotEqual(states[-1], states[-2])
        for command, expected in (("undo", states[-2::-1]), ("redo", states[1:])):
            for each in expected:
                self.loam(command)
                self.assertEqual((self.frames(), self.groups(), self.eval(state)), each)

    def test_moves_of_two_of_its_cards_do_not_conflict(self):
        self.eval(GROUP)
        self.eval("'Ash' card position: -50 @ -50")
        first = self.json("history")[0]["id"]
        self.eval("'Birch' card position: 224 @ -90")
        self.loam("undo", first)
        self.assertEqual(self.frames()["Trees"][:2], (-16, -134))

    def test_a_failed_evaluation_leaves_no_group(self):
        before = self.frames()
        self.eval_error(GROUP + ". AgentCanvas current tidy. 1 / 0")
        self.assertEqual(self.frames(), before)

    def export_to_another_world(self, edit=lambda records: None):
        folder = self.home / "export"
        self.loam("export", folder)
        world = json.loads((folder / "world.json").read_text())
        edit(world["records"])
        (folder / "world.json").write_text(json.dumps(world))
        self.environment["LOAM_WORLD"] = str(self.home / "other.loam")
        self.eval("AgentFact key: #soil body: 'loam'")
        self.loam("import", "--trust", folder)

    def test_it_survives_export_and_import(self):
        self.eval(GROUP + ". 'Trees' card collapse. 'Clay' card pin")
        self.export_to_another_world()
        self.assertEqual(self.groups(), {"Trees": ["Ash", "Birch"]})
        self.assertEqual(self.eval("'Trees' card isCollapsed & 'Clay' card isPinned"), "true")

    def test_an_import_without_the_group_joins_no_later_one(self):
        def drop_group(records):
            records[:] = [record for record in records if record["key"].split("/")[0] != "4"]

        self.eval(GROUP)
        self.export_to_another_world(drop_group)
        self.eval("AgentCanvas current group: { 'Clay' card } titled: 'Earth'")
        self.assertEqual(self.groups(), {"Earth": ["Clay"]})

    def test_mistakes_are_named(self):
        self.eval(GROUP)
        for code, message in {
            "AgentCanvas current group: #() titled: 'None'": "one card or more",
            "AgentCanvas current group: 'Ash' card titled: 'One'": "a collection",
            "AgentCanvas current group: #(1) titled: 'Ids'": "holds cards, not 1",
            "'Trees' card remove: 'Clay' card": "is not in the group",
            "'Trees' card extent: 9 @ 9": "fits its cards",
            "'Trees' card delete; add: 'Clay' card": "no longer on the canvas",
            "Box new pin": "Summon it first",
        }.items():
            with self.subTest(code):
                self.assertIn(message, self.eval_error(code))


if __name__ == "__main__":
    unittest.main()
