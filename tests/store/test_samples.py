"""Every Loam opens the worlds and exports of each format in samples/.

The samples of a released format are never made again. A new format gets a world of its own, from
`test_samples.py --make NAME`.
"""

import json
import shutil
import sys
import unittest
from pathlib import Path

from loam_case import LoamCase

SAMPLES = Path(__file__).resolve().parent / "samples"
ANSWERS = "#(1 11 true 'bc' 'abc' 7 true true true 1)"

TABLE = "Day;Amount\n01.02.2026;1.234,50\n"
HELPERS = """
"Doubles."
Class { #name : 'SampleTool', #superclass : 'AgentTool', #package : 'Samples' }
SampleTool class >> twice: n [ ^ n * 2 ]

"Uses the tool."
Class { #name : 'SampleRoutine', #superclass : 'AgentAutomation', #package : 'Samples' }
SampleRoutine >> run [ ^ SampleTool twice: 21 ]
"""
ARRANGE = """
SampleRoutine new schedule: (AgentSchedule weeklyOn: #(Monday) hour: 7 minute: 30); start; pause.
(AgentCanvas current group: (#(2 3) collect: [ :id | AgentCanvas current cardAt: id ])
	titled: 'Kept') collapse; pin
"""
TIMED = """
Class { #name : 'Timed', #superclass : 'AgentWidget', #instVars : [ 'rung' ] }
Timed >> ring [ rung := true ]
Timed >> renderOn: ui [ ui text: 'rung: ' , rung printString ]
"""
LATER = "Timed summon after: 0 seconds send: #ring"


def read_folder(folder):
    return {
        str(path.relative_to(folder)): path.read_text(encoding="utf-8")
        for path in folder.rglob("*")
        if path.is_file()
    }


class SampleCase(LoamCase):
    def fill(self):
        """Two presses, of which the second is undone."""
        self.eval("Sample fill", "--load", SAMPLES / "Sample.class.st")
        self.loam("add", "--dates", "day-first", self.write("table.csv", TABLE))
        self.eval(ARRANGE, "--load", self.write("helpers.st", HELPERS))
        self.loam("press", 1, "Press")
        self.loam("press", 1, "Press")
        self.loam("undo")

    def export(self):
        self.loam("export", self.home / "export")
        return read_folder(self.home / "export")

    def assert_is_sample(self):
        kinds = [card["kind"] for card in self.cards()]
        self.assertEqual(" ".join(kinds), "widget fact note message file tool automation group")
        self.assertIn("Monday", self.show(7))
        self.assertEqual(
            self.eval(
                "group := (AgentCanvas current cardAt: 2) group. "
                "row := (AgentCanvas current cardAt: 5) rows first. "
                "{ group title. group isCollapsed. group isPinned. group cards size. "
                "(row at: 'Day') yyyymmdd. row at: 'Amount' }"
            ),
            "#('Kept' true true 2 '2026-02-01' 1234.5)",
        )
        self.assertIn("1 presses", self.show(1))
        self.assertEqual(self.eval("TheSample differences"), "#()")
        self.assertEqual(self.eval("Sample variables"), "#(#shared 1)")
        self.assertEqual(self.eval("AgentKnowledge at: #city"), "'Porto'")
        self.assertEqual(self.eval("TheSample answers"), ANSWERS)
        self.loam("check")


class SampleTest(SampleCase):
    def test_a_new_world(self):
        self.fill()
        self.assert_is_sample()

    def test_the_world_of_format_1(self):
        shutil.copyfile(SAMPLES / "format-1.loam", self.world)
        self.assertEqual(self.export(), read_folder(SAMPLES / "format-1"))
        self.assert_is_sample()

    def test_the_world_of_format_2(self):
        """It also has a card in the Trash, which a timer had changed."""
        shutil.copyfile(SAMPLES / "format-2.loam", self.world)
        self.assert_is_sample()
        (ring,) = [entry["id"] for entry in self.json("history") if entry["actor"] == "card"]
        self.loam("trash", "restore", 9)
        self.assertIn("rung: true", self.show(9))
        self.loam("undo", ring)
        self.assertIn("rung: nil", self.show(9))

    def test_its_history(self):
        shutil.copyfile(SAMPLES / "format-1.loam", self.world)
        self.loam("redo")
        self.assertIn("2 presses", self.show(1))

    def test_a_history_of_format_1_with_undos_and_redos(self):
        """Its entries: make, add 1, add 2, mark b, undo 3, add 3, undo 6 and 2, redo both,
        mark c, add 4, undo 12, undo 11."""
        shutil.copyfile(SAMPLES / "format-1-history.loam", self.world)
        self.assertEqual(len(self.json("history")), 14)
        for command, shown in [
            ("redo", "c #(1 3)"),
            ("redo", "c #(1 3 4)"),
            ("undo 2", "c #(3 4)"),
            ("undo 5", "c #(2 3 4)"),
            ("undo --with-later 4", "a #(2 3 4)"),
            ("undo 6", "a #(2 4)"),
        ]:
            self.loam(*command.split())
            self.assertIn(shown, self.show(1), command)
        self.loam("check")

    def test_the_export_of_format_1(self):
        self.loam("import", SAMPLES / "format-1")
        self.assertEqual(self.export(), read_folder(SAMPLES / "format-1"))
        self.assert_is_sample()

    def test_json_is_sorted(self):
        def check_order(members):
            keys = [key for key, _ in members]
            self.assertEqual(keys, sorted(keys))

        self.fill()
        files = self.export()
        for name in ["world.json", "objects.json"]:
            json.loads(files[name], object_pairs_hook=check_order)


def make(name):
    case = SampleCase()
    case.setUp()
    case.fill()
    case.eval(LATER, "--load", case.write("later.st", TIMED))
    case.loam("run", "--once")
    case.eval("(AgentCanvas current cardAt: 9) delete")
    shutil.copyfile(case.world, SAMPLES / f"{name}.loam")
    case.doCleanups()


if __name__ == "__main__":
    if sys.argv[1:2] == ["--make"]:
        make(sys.argv[2])
    else:
        unittest.main()
