"""A base for tests that run `loam`, each in a temporary home with a world of its own."""

import json
import os
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LOAM = str(Path(os.environ.get("LOAM", ROOT / "_build" / "loam")).resolve())

# Nothing else is inherited, so no test can find a real key, bus or display.
KEPT_VARIABLES = (
    "PATH",
    "ASAN_OPTIONS",
    "LSAN_OPTIONS",
    "UBSAN_OPTIONS",
    "ST_GC_STRESS",
    "LD_LIBRARY_PATH",
)

# tests/locales runs the tests again in others.
LOCALE = {"LANG": "C.UTF-8"}

# Seconds after which a command counts as hung.
PATIENCE = float(os.environ.get("LOAM_TEST_PATIENCE", "120"))

COUNTER = """
"A number that goes up and down."
Class { #name : 'Counter', #superclass : 'AgentWidget', #instVars : [ 'count' ] }

Counter >> initialize [ super initialize. count := 0 ]
Counter >> count [ ^ count ]
Counter >> count: aNumber [ count := aNumber ]
Counter >> describe [ ^ 'a counter at ' , count printString ]
Counter >> renderOn: ui [
	ui hero: count.
	ui row: [
		ui button: '-' do: [ count := count - 1 ].
		ui button: '+' do: [ count := count + 1 ] ]
]
"""


class LoamCase(unittest.TestCase):
    """Commands run in self.home, with self.world as $LOAM_WORLD."""

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="loam-test-")))
        self.world = self.home / "test.loam"
        self.environment = {name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ}
        self.environment.update(
            HOME=str(self.home),
            XDG_RUNTIME_DIR=str(self.home),
            LOAM_WORLD=str(self.world),
            G_DEBUG="fatal-warnings",
            **LOCALE,
        )

    def start(self, *words, env=None, **options):
        """Starts a command, which is killed if it outlives the test."""
        process = subprocess.Popen(
            [LOAM, *(word if isinstance(word, bytes) else str(word) for word in words)],
            env=self.environment | (env or {}),
            cwd=self.home,
            **{"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
            | options,
            encoding="utf-8",
            errors="surrogateescape",
        )
        self.enterContext(process)
        self.addCleanup(process.kill)
        watchdog = threading.Timer(PATIENCE, process.kill)
        watchdog.start()
        self.addCleanup(watchdog.cancel)
        return process

    def finish(self, process, status=0, input=None):
        """Waits for a command, and checks its exit status unless that is None."""
        out, err = process.communicate(input)
        self.assertNotIn("Sanitizer", err)
        self.assertNotIn("runtime error:", err)
        if status is not None:
            self.assertEqual(process.returncode, status, f"{process.args[1:]}\n{out}\n{err}")
        return subprocess.CompletedProcess(process.args, process.returncode, out, err)

    def loam(self, *words, status=0, input=None, **options):
        return self.finish(self.start(*words, **options), status, input)

    def json(self, command, *words):
        return json.loads(self.loam(command, "--json", *words).stdout)

    def eval(self, code, *options):
        return self.loam("eval", *options, code).stdout.removesuffix("\n")

    def eval_error(self, code, *options):
        return self.loam("eval", *options, code, status=1).stderr

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def load(self, tonel, code="nil"):
        return self.eval(code, "--load", self.write("definitions.st", tonel))

    def cards(self):
        return self.json("cards")

    def show(self, card):
        return self.loam("show", card).stdout
