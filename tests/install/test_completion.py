"""Bash completion, against the program's own table of commands."""

import re
import shlex
import subprocess
import unittest

from loam_case import COUNTER, LOAM, ROOT, LoamCase

# Sets what bash sets on Tab, which splits words at "=" too.
TAB = r"""
source /usr/share/bash-completion/bash_completion
source "$1"
COMP_LINE=$2 COMP_POINT=${#2} COMP_WORDS=("${@:3}") COMP_CWORD=$(($# - 3))
compopt() { :; }
_loam
printf '%s\n' "${COMPREPLY[@]}"
"""


class CompletionTest(LoamCase):
    def complete(self, line):
        words = re.findall(r"=|[^ =]+|(?<= )$", f" {line}")
        command = ["bash", "-c", TAB, "bash", ROOT / "data/loam.bash", f"{LOAM} {line}", LOAM]
        result = subprocess.run(
            command + words, env=self.environment, cwd=self.home, capture_output=True, text=True
        )
        self.assertEqual(result.stderr, "")
        return sorted(filter(None, result.stdout.splitlines()))

    def test_every_command_of_the_table_is_offered_with_options_that_it_takes(self):
        table = (ROOT / "src/commands/command.h").read_text()
        commands = sorted(set(re.findall(r"\bX \((\w+)\)", table)))
        self.assertEqual(self.complete(""), commands)
        for command in commands:
            options = self.complete(f"{command} --")
            described = re.findall(r"--[a-z-]+", self.loam(command, "--help").stdout.split("\n")[0])
            self.assertLessEqual({"--help", "--world", *described}, set(options), command)

    def test_the_window_takes_its_own_options_and_worlds(self):
        for name in ("garden.loam", "garden.txt"):
            self.write(name, "")
        options = self.complete("--")
        self.assertLessEqual({"--background", "--card=", "--version", "--world"}, set(options))
        self.assertNotIn("--allow-host", options)
        for line in ("gar", "--safe ", "--world ", "cards --world ", "cards --world=g"):
            self.assertEqual(self.complete(line), ["garden.loam"], line)

    def test_paths(self):
        self.write("package/Counter.st", "")
        self.write("plain.st", "")
        self.assertEqual(self.complete("export p"), ["package"])
        self.assertEqual(self.complete("export package p"), [])
        self.assertEqual(self.complete("eval p"), [])
        for line in ("eval --load p", "test --only X package p", "test -- p", "add plain.st p"):
            self.assertEqual(self.complete(line), ["package", "plain.st"], line)

    def test_the_names_that_it_knows_are_those_of_the_help(self):
        for line, name in (("ask --provider ", "--provider P"), ("tool ", "NAME")):
            text = self.loam(line.split()[0], "--help").stdout
            names = re.split(", | or ", re.search(rf"^  {name} +(.*)", text, re.M)[1])
            self.assertEqual(self.complete(line), sorted(names))
        self.assertEqual(self.complete("add --dates "), ["day-first", "month-first"])
        self.assertEqual(self.complete("key s"), ["set", "status"])

    def test_profiles(self):
        self.write(".config/loam/profiles.ini", "[Profiles]\n[Profile On my desk]\n")
        self.assertEqual(shlex.split(*self.complete("ask --profile O")), ["On my desk"])
        self.assertEqual(len(self.complete("key set ")), 4)

    def test_ids_come_from_the_world_that_the_line_names(self):
        self.load(COUNTER, "Counter summon. Counter summon")
        self.eval("AgentFact body: 'a'", "--world", "other.loam")
        self.assertEqual(self.complete("press --nth 2 "), ["1", "2"])
        self.assertEqual(self.complete("press 1 "), [])
        self.assertEqual(self.complete("show --world other.loam "), ["1"])
        self.assertEqual(self.complete("ask --world=other.loam --select "), ["1"])
        self.assertEqual(self.complete("show --world missing.loam "), [])
        actions = sorted(str(action["id"]) for action in self.json("history"))
        self.assertEqual(self.complete("undo "), actions)


if __name__ == "__main__":
    unittest.main()
