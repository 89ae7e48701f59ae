"""Turns through `loam eval`: what is saved, what is rolled back, and what is stopped."""

import resource
import signal
import unittest
from pathlib import Path

from loam_case import COUNTER, LOAM, LoamCase


class EvaluationTest(LoamCase):
    def test_prints_the_transcript_and_then_the_result(self):
        self.assertEqual(self.eval("Transcript show: 'hi'; cr. #(1 $a 'b')"), "hi\n#(1 $a 'b')")

    def test_syntax_error_gives_its_place(self):
        self.assertRegex(self.eval_error("3 +\n (4"), r"SyntaxError: line 2, column \d+: .*\)")

    def test_error_gives_the_worlds_own_frames(self):
        self.load(COUNTER + "Counter >> ratio [\n\t^ 1 / count ]")
        error = self.eval_error("Counter new ratio")
        self.assertRegex(error, r"^ZeroDivide")
        self.assertIn("Counter>>ratio, line 2: ^ 1 / count", error)

    def test_failure_rolls_back_objects_cards_and_code(self):
        self.load(COUNTER, "Smalltalk at: #C put: Counter summon")
        before = self.cards()
        self.eval_error(
            "C count: 5; position: 900 @ 900; delete. Counter summon. Smalltalk at: #New put: 1."
            "Counter compile: 'count ^ 99'. 1 / 0"
        )
        self.assertEqual(self.cards(), before)
        self.assertEqual(self.eval("{ C count. Smalltalk includesKey: #New }"), "#(0 false)")

    def test_failure_after_waiting_undoes_the_earlier_turns(self):
        self.load(COUNTER, "Smalltalk at: #C put: Counter summon")
        history = self.json("history")
        self.eval_error("C count: 5. Counter summon. 1 milliSecond wait. C count: 6. 1 / 0")
        self.assertEqual([card["description"] for card in self.cards()], ["a counter at 0"])
        self.assertEqual(self.json("history"), history)

    def test_result_that_cannot_be_printed_fails_the_whole(self):
        self.load(COUNTER + "Counter >> printOn: aStream [ self error: 'unprintable' ]")
        self.assertIn("unprintable", self.eval_error("Counter summon"))
        self.assertEqual(self.cards(), [])

    def test_timeout_cannot_be_caught_and_rolls_back(self):
        for endless in "[ ] repeat", "1 hour wait", "[ Processor yield ] repeat":
            with self.subTest(endless):
                code = f"Smalltalk at: #X put: 1. [ {endless} ] on: Exception do: [ :e | 0 ]"
                self.assertIn("time limit of 0.2 s", self.eval_error(code, "--timeout", "0.2"))
                self.assertEqual(self.eval("Smalltalk includesKey: #X"), "false")

    def test_waiting_for_nothing_is_a_deadlock(self):
        self.assertIn("Deadlock", self.eval_error("Semaphore new wait"))

    def test_interrupt_stops_and_rolls_back(self):
        for endless in "[ ] repeat", "1 hour wait":
            with self.subTest(endless):
                code = f"Smalltalk at: #X put: 1. Processor yield. Transcript cr. {endless}"
                process = self.start("eval", code)
                process.stdout.readline()
                process.send_signal(signal.SIGINT)
                self.assertIn("Stopped", self.finish(process, 1).stderr)
                self.assertEqual(self.eval("Smalltalk includesKey: #X"), "false")

    def test_an_interrupt_just_before_a_wait_is_not_missed(self):
        env = {
            "LD_PRELOAD": str(Path(LOAM).parent / "tests/cli/libearly-interrupt.so"),
            "ASAN_OPTIONS": self.environment.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0",
        }
        self.assertIn("Stopped", self.loam("eval", "1 hour wait", env=env, status=1).stderr)

    def test_a_finished_turn_survives_a_kill(self):
        process = self.start(
            "eval", "Smalltalk at: #X put: 7. Processor yield. Transcript cr. 1 hour wait"
        )
        process.stdout.readline()
        process.kill()
        process.wait()
        self.assertEqual(self.eval("X"), "7")
        self.loam("check")

    def test_a_full_disk_fails_the_turn_and_harms_nothing(self):
        self.eval("Smalltalk at: #Kept put: 1")
        limit = self.world.stat().st_size + 200_000
        grow = "Smalltalk at: #Big put: ((1 to: 100000) collect: [ :i | i printString ]). 1"

        def fill_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

        self.assertIn("NotSaved", self.loam("eval", grow, preexec_fn=fill_disk, status=1).stderr)
        self.assertEqual(self.eval("{ Kept. Smalltalk includesKey: #Big }"), "#(1 false)")
        self.loam("check")


class ForkTest(LoamCase):
    def test_waits_for_forks_which_join_the_action(self):
        self.eval("Smalltalk at: #A put: 1. [ 20 milliSeconds wait. Smalltalk at: #B put: 2 ] fork")
        self.assertEqual(self.eval("A + B"), "3")
        self.assertEqual(len(self.json("history")), 1)

    def test_forks_end_with_a_failure(self):
        fork = "[ 1 milliSecond wait. Smalltalk at: #X put: 1. 1 hour wait ] fork."
        for wait in "", "20 milliSeconds wait.":
            self.eval_error(f"{fork} {wait} 1 / 0")
            self.assertEqual(self.eval("Smalltalk includesKey: #X"), "false")

    def test_failed_fork_loses_only_its_turn(self):
        result = self.loam(
            "eval", "[ Smalltalk at: #X put: 1. 1 / 0 ] fork. Smalltalk at: #Y put: 2"
        )
        self.assertIn("ZeroDivide", result.stderr)
        self.assertEqual(self.eval("{ Smalltalk includesKey: #X. Y }"), "#(false 2)")

    def test_fork_that_nothing_can_wake_is_not_waited_for(self):
        result = self.loam("eval", "[ Semaphore new wait ] fork. 1")
        self.assertEqual((result.stdout, result.stderr), ("1\n", ""))

    def test_timeout_bounds_forks_too(self):
        result = self.loam("eval", "--timeout", "1", "[ 1 hour wait ] fork. 1")
        self.assertIn("still running", result.stderr)


class LoadTest(LoamCase):
    GROWN = """
        Class { #name : 'Counter', #superclass : 'AgentWidget', #instVars : [ 'count', 'log' ] }
        Counter >> log [ ^ log ]
        Counter >> initialize [ super initialize. count := 0. log := OrderedCollection new. %s ]
    """

    def test_folders_load_in_any_order(self):
        self.write("src/A/Sub.class.st", "Class { #name : 'Sub', #superclass : 'Top' }")
        self.write("src/B/Top.class.st", "Class { #name : 'Top', #superclass : 'Object' }")
        self.write("src/B/package.st", "Package { #name : 'B' }")
        self.write("src/README.md", "Not Tonel.")
        self.assertEqual(self.eval("Sub superclass", "--load", "src"), "Top")

    def test_bad_tonel_names_the_file_and_loads_nothing(self):
        self.write("src/a.st", COUNTER)
        self.write("src/b.st", "Counter >> broken [\n\t^ 1 + ]")
        self.assertRegex(self.eval_error("1", "--load", "src"), r"b\.st.*line 2")
        self.assertEqual(self.eval("Smalltalk includesKey: #Counter"), "false")

    def test_missing_or_empty_path(self):
        (self.home / "empty").mkdir()
        self.assertIn("Cannot read absent.st", self.eval_error("1", "--load", "absent.st"))
        self.assertIn("no Tonel file", self.eval_error("1", "--load", "empty"))

    def test_new_slot_gets_what_initialize_gives_it_and_nothing_else_does(self):
        self.load(
            COUNTER, "Smalltalk at: #A put: (Counter summon count: 3); at: #B put: Counter new"
        )
        self.load(self.GROWN % "Smalltalk at: #Leak put: 1. Counter basicNew summon")
        self.assertEqual(
            self.eval("{ A count. A log size. A log == B log. Smalltalk includesKey: #Leak }"),
            "#(3 0 false false)",
        )
        self.assertEqual(len(self.cards()), 1)

    def test_failing_initialize_leaves_the_slot_nil_with_a_warning(self):
        self.load(COUNTER, "Smalltalk at: #A put: (Counter new count: 3)")
        path = self.write("grown.st", self.GROWN % "1 / 0")
        result = self.loam("eval", "--load", path, "{ A count. A log }")
        self.assertEqual(result.stdout, "#(3 nil)\n")
        self.assertRegex(result.stderr, "warning: .*Counter.*ZeroDivide")

    def test_class_side_initialize_runs_once(self):
        tonel = """
            Class { #name : 'Once', #superclass : 'Object', #classVars : [ 'Runs' ] }
            Once class >> initialize [ Runs := (Runs ifNil: [ 0 ]) + 1 ]
            Once class >> runs [ ^ Runs ]
        """
        self.assertEqual(self.load(tonel, "Once runs"), "1")
        self.assertEqual(self.load(tonel, "Once runs"), "1")

    def test_failing_class_side_initialize_loads_nothing(self):
        path = self.write("bad.st", COUNTER + "Counter class >> initialize [ self summon. 1 / 0 ]")
        self.assertIn("Counter class>>initialize failed", self.eval_error("1", "--load", path))
        self.assertEqual(self.eval("Smalltalk includesKey: #Counter"), "false")
        self.assertEqual(self.cards(), [])


if __name__ == "__main__":
    unittest.main()
