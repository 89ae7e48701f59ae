"""The commands that take things back, and that carry a world elsewhere."""

import json
import unittest
from datetime import datetime

from loam_case import COUNTER, LoamCase


class HistoryTest(LoamCase):
    def setUp(self):
        super().setUp()
        self.load(COUNTER, "Counter summon")

    def descriptions(self):
        return [card["description"] for card in self.cards()]

    def test_lists_what_changed_something_newest_first(self):
        self.loam("press", 1, "+")
        self.eval("3 + 4")
        self.eval_error("Counter summon foo")
        press, load = self.json("history")
        self.assertEqual((press["id"], press["actor"], load["id"]), (2, "you", 1))
        self.assertIn("+", press["summary"])
        self.assertIn("Counter summon", load["code"])
        self.assertIsNotNone(datetime.fromisoformat(press["time"]).tzinfo)
        self.assertEqual(len(self.loam("history").stdout.splitlines()), 2)

    def test_undo_and_redo_of_a_card_its_place_and_its_deletion(self):
        states = [[], self.cards()]
        for change in "position: 500 @ 500", "extent: 400 @ 300", "count: 7", "delete":
            self.eval(f"AgentCanvas current cards first {change}")
            states.append(self.cards())
        for state in reversed(states[:-1]):
            self.loam("undo")
            self.assertEqual(self.cards(), state)
        self.loam("undo", status=1)
        for state in states[1:]:
            self.loam("redo")
            self.assertEqual(self.cards(), state)
        self.loam("redo", status=1)

    def test_undoing_code_keeps_later_presses(self):
        self.load("Counter >> renderOn: ui [ ui button: '+' do: [ count := count + 10 ] ]")
        self.loam("press", 1, "+")
        self.loam("undo", 2)
        self.loam("press", 1, "+")
        self.assertEqual(self.descriptions(), ["a counter at 11"])

    def test_conflict_names_the_way_out(self):
        self.loam("press", 1, "+")
        self.loam("press", 1, "+")
        self.assertIn("--with-later", self.loam("undo", 2, status=1).stderr)
        self.assertEqual(self.descriptions(), ["a counter at 2"])
        self.assertEqual(self.loam("undo", "--with-later", 2).stdout.count("Undid"), 2)
        self.assertEqual(self.descriptions(), ["a counter at 0"])

    def test_undoing_an_undo_says_what_it_redid(self):
        self.eval("AgentCanvas current cards first count: 5")
        self.loam("undo")
        self.loam("press", 1, "+")
        lines = self.loam("undo", "--with-later", 3).stdout.splitlines()
        self.assertEqual([line.split(":")[0] for line in lines], ["Undid 4", "Redid 2"])
        self.assertEqual(self.descriptions(), ["a counter at 5"])

    def test_two_new_cards_do_not_conflict(self):
        self.eval("Counter summon count: 1")
        self.eval("Counter summon count: 2")
        self.loam("undo", 2)
        self.assertEqual(self.descriptions(), ["a counter at 0", "a counter at 2"])

    def test_unknown_action(self):
        self.assertIn("99", self.loam("undo", 99, status=1).stderr)

    def test_export_and_import_into_an_empty_world(self):
        self.loam("press", 1, "+")
        self.loam("export", "out")
        self.assertIn("1 card", self.loam("import", "--world", "copy.loam", "out").stdout)
        self.assertEqual(self.json("cards", "--world", "copy.loam"), self.cards())
        self.assertIn("sound", self.loam("check", "--world", "copy.loam").stdout)

    def test_import_lands_clear_of_what_is_there_as_one_action(self):
        self.loam("export", "out")
        self.environment["LOAM_WORLD"] = "used.loam"
        self.eval("AgentFact key: #city body: 'Porto'")
        self.loam("import", "out")
        fact, counter = self.cards()
        self.assertGreater(counter["x"], fact["x"] + fact["width"])
        self.loam("undo")
        self.assertEqual(self.cards(), [fact])

    def test_commands_that_need_a_world_make_none(self):
        for words in (["undo"], ["redo"], ["press", 1, "+"]):
            result = self.loam(*words, "--world", "typo.loam", status=3)
            self.assertIn("no such file", result.stderr)
        self.assertFalse((self.home / "typo.loam").exists())
        result = self.loam("undo", env={"LOAM_WORLD": ""}, status=1)
        self.assertIn("nothing to undo", result.stderr)

    def test_import_warns_of_a_slot_that_the_class_lacks(self):
        self.load(COUNTER, "Counter summon. Counter summon")
        self.loam("export", "out")
        objects = self.home / "out/objects.json"
        objects.write_text(objects.read_text().replace('"count"', '"cuont"'))
        result = self.loam("import", "--world", "other.loam", "out")
        self.assertEqual(result.stderr.count("“cuont”, which Counter does not have"), 1)

    def test_the_kernels_objects_stay_themselves(self):
        self.eval("Smalltalk at: #Kept put: { Transcript. Smalltalk. Set with: Processor }")
        self.loam("export", "out")
        self.loam("import", "--world", "other.loam", "out")
        check = "Kept = { Transcript. Smalltalk. Set with: Processor }"
        for world in (self.world, "other.loam"):
            self.assertEqual(self.eval(check, "--world", world), "true")

        objects = self.home / "out/objects.json"
        objects.write_text(objects.read_text().replace('"Transcript"', '"Display"'))
        self.assertIn("named Display", self.loam("import", "--scratch", "out", status=1).stderr)

    def test_bad_import_changes_nothing(self):
        self.loam("export", "out")
        before = self.json("history")
        (self.home / "out/objects.json").write_text("{")
        self.assertIn("objects.json", self.loam("import", "out", status=1).stderr)
        self.assertIn("absent", self.loam("import", "absent", status=1).stderr)
        self.assertEqual(self.json("history"), before)

    def test_import_refuses_a_card_that_it_would_lose_or_misplace(self):
        folder = self.world.parent / "out"
        self.loam("export", folder)
        world = json.loads((folder / "world.json").read_text())
        card = world["records"][0]
        for cause, records in {
            "a second card has the key 1": [card, card],
            'the card\'s "object"': [{**card, "fields": {"object": 3}}],
            '"x" with a number': [{**card, "fields": {**card["fields"], "x": "40"}}],
        }.items():
            (folder / "world.json").write_text(json.dumps({**world, "records": records}))
            refusal = self.loam("import", "--world", "copy.loam", folder, status=1).stderr
            self.assertIn("world.json: line 1", refusal)
            self.assertIn(cause, refusal)
        self.assertEqual(self.json("history", "--world", "copy.loam"), [])

    def test_truncated_file_is_refused_and_left_alone(self):
        half = self.world.read_bytes()[: self.world.stat().st_size // 2]
        self.world.write_bytes(half)
        self.assertIn("test.loam", self.loam("eval", "1", status=3).stderr)
        self.assertIn(self.loam("check", status=None).returncode, (1, 3))
        self.assertEqual(self.world.read_bytes(), half)


if __name__ == "__main__":
    unittest.main()
