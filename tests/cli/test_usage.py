"""Words on the command line: help, wrong usage, input, and which world is meant."""

import os
import subprocess
import unittest

from loam_case import LOAM, ROOT, LoamCase


class UsageTest(LoamCase):
    def commands(self):
        listing = self.loam("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
        return [line.split()[0] for line in listing.splitlines()]

    def test_every_command_has_help_and_is_documented(self):
        manual = (ROOT / "docs/reference/command-line.md").read_text()
        self.assertIn("eval", self.commands())
        for command in self.commands():
            with self.subTest(command):
                self.assertIn(f"Usage: loam {command}", self.loam(command, "--help").stdout)
                self.assertIn(f"`loam {command}", manual)
        self.assertFalse(self.world.exists())

    def test_version(self):
        self.assertRegex(self.loam("--version").stdout, r"^loam \d+\.\d+\.\d+\n$")

    def test_wrong_usage_names_the_cause(self):
        for words, cause in [
            (["evaluate", "1"], "no command “evaluate”"),
            (["--bogus"], "no option “--bogus”"),
            (["--scratch", "eval", "1"], "Options follow the command"),
            (["--world"], "--world must be followed by FILE"),
            (["eval"], "CODE is missing"),
            (["eval", "3", "+", "4"], "one argument too many"),
            (["eval", "--json", "1"], "no option --json"),
            (["eval", "1", "--world"], "--world must be followed by FILE"),
            (["eval", "--world", "", "1"], "must be a path"),
            (["eval", "--world=a.loam", "--world=b.loam", "1"], "only once"),
            (["eval", "--world", "a.loam", "--scratch", "1"], "not both"),
            (["eval", "--safe=yes", "1"], "takes no value"),
            (["eval", "--timeout", "soon", "1"], "number of seconds"),
            (["eval", "--timeout", "0", "1"], "number of seconds"),
            (["eval", "--timeout", "nan", "1"], "number of seconds"),
            (["eval", "--allow-host", "https://example.org/", "1"], "a host's name"),
            (["eval", "--allow-host", "example.org:99999", "1"], "a host's name"),
            (["eval", b"'\xff'"], "UTF-8"),
            (["show", "first"], "ID must be a whole number"),
            (["show", "9" * 30], "ID must be a whole number"),
            (["press", "1"], "LABEL is missing"),
            (["press", "--nth", "0", "1", "+"], "--nth must be a whole number"),
            (["prompt", "--select", "1,,2", "hello"], "card ids"),
            (["cards", "extra"], "one argument too many"),
        ]:
            with self.subTest(words):
                result = self.loam(*words, status=2)
                self.assertIn(cause, result.stderr)
                self.assertEqual(result.stdout, "")
        self.assertFalse(self.world.exists())

    def test_code_may_begin_with_a_dash(self):
        self.assertEqual(self.eval("-3 abs"), "3")

    def test_options_may_follow_operands(self):
        self.assertEqual(self.loam("eval", "3 + 4", "--scratch").stdout, "7\n")
        self.assertFalse(self.world.exists())

    def test_text_is_utf8_in_any_locale(self):
        result = self.loam("eval", "'é😀' reversed", env={"LC_ALL": "C"})
        self.assertEqual(result.stdout, "'😀é'\n")

    def test_standard_input(self):
        self.assertEqual(self.loam("eval", "-", input="\ufeff3 +\r\n4").stdout, "7\n")
        self.assertEqual(self.loam("eval", "-", input="").stdout, "nil\n")
        self.assertIn("UTF-8", self.loam("eval", "-", input="3\0 + 4", status=1).stderr)

    def test_endless_input_is_refused(self):
        with open("/dev/zero") as zeros:
            self.assertIn("larger than", self.loam("eval", "-", stdin=zeros, status=1).stderr)

    def test_output_that_cannot_be_written_is_a_failure(self):
        with open("/dev/full", "w") as full:
            self.assertIn("Cannot write", self.loam("eval", "1", stdout=full, status=1).stderr)

    def test_does_not_link_gtk(self):
        libraries = subprocess.run(["ldd", LOAM], capture_output=True, text=True, check=True).stdout
        self.assertIn("libglib", libraries)
        self.assertNotIn("libgtk", libraries)


class WorldChoiceTest(LoamCase):
    def test_option_overrides_the_environment(self):
        self.eval("Smalltalk at: #Here put: 1", "--world", "other.loam")
        self.assertFalse(self.world.exists())
        self.assertEqual(self.eval("Here", "--world=other.loam"), "1")

    def test_default_world_is_empty_until_it_is_made(self):
        del self.environment["LOAM_WORLD"]
        self.assertEqual(self.cards(), [])
        self.assertEqual(os.listdir(self.home), [])
        self.eval("1")
        self.assertTrue((self.home / ".local/share/loam/default.loam").exists())

    def test_reading_commands_refuse_a_missing_file(self):
        for words in (
            ["cards"],
            ["show", 1],
            ["prompt", "hi"],
            ["history"],
            ["export", "x"],
            ["check"],
        ):
            with self.subTest(words):
                self.assertIn("test.loam", self.loam(*words, status=3).stderr)
        self.assertEqual(os.listdir(self.home), [])

    def test_a_foreign_file_is_refused_and_left_alone(self):
        self.world.write_text("Dear diary,\n" * 100)
        for words in ["eval", "1"], ["cards"], ["check"]:
            self.assertIn("test.loam", self.loam(*words, status=3).stderr)
        self.assertEqual(self.world.read_text(), "Dear diary,\n" * 100)

    def test_a_folder_is_refused(self):
        self.loam("eval", "--world", self.home, "1", status=3)

    def test_commands_side_by_side_take_turns(self):
        self.eval("Smalltalk at: #Count put: 0")
        processes = [self.start("eval", "Smalltalk at: #Count put: Count + 1") for _ in range(4)]
        statuses = [self.finish(process, None).returncode for process in processes]
        self.assertLessEqual(set(statuses), {0, 3})
        self.assertEqual(self.eval("Count"), str(statuses.count(0)))

    def test_a_world_has_one_writer_and_any_readers(self):
        holder = self.start("eval", "Transcript show: 'open'; cr. 1 hour wait")
        self.assertEqual(holder.stdout.readline(), "open\n")
        self.assertIn("test.loam", self.loam("eval", "1", status=3).stderr)
        self.assertEqual(self.cards(), [])
        self.loam("tool", "search_image", '{"action": "find_classes", "query": "Bag"}')


if __name__ == "__main__":
    unittest.main()
