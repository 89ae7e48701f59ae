"""The base of the window's tests: a temporary home and world, a scripted model, and the window."""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
import unittest
from contextlib import closing
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "support"))

from desktop import PATIENCE
from driver import Window, desktop, home_environment, set_preferences
from model_server import ModelServer

LOAM = os.environ.get("LOAM", str(HERE.parents[1] / "_build/loam"))

COUNTER = """
Class { #name : 'Counter', #superclass : 'AgentWidget', #instVars : [ 'count' ] }
Counter >> initialize [ super initialize. count := 0 ]
Counter >> step [ ^ 1 ]
Counter >> describe [ ^ 'a counter at ' , count printString ]
Counter >> renderOn: ui [
	ui hero: count.
	ui row: [
		ui button: '-' do: [ count := count - self step ].
		ui button: '+' do: [ count := count + self step ] ]
]
"""

# Cards that are told apart by their titles: (Named new name: 'Ash') summonAt: 0 @ 0.
NAMED = """
Class { #name : 'Named', #superclass : 'AgentWidget', #instVars : [ 'name' ] }
Named >> name: aString [ name := aString ]
Named >> title [ ^ name ifNil: [ 'Unnamed' ] ]
Named >> renderOn: ui [ ui text: 'This is ' , self title ]
"""


class WindowCase(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="loam-window-")))
        self.world = self.home / "garden.loam"
        self.server = self.enterContext(ModelServer())
        self.environment = home_environment(self.home) | self.server.environment()
        # No time is spent looking for OpenGL. Old and new GTK are told so in different words.
        self.environment |= {"GDK_DEBUG": "gl-disable", "GDK_DISABLE": "gl,vulkan"}
        self.windows = []

    def tearDown(self):
        for window in self.windows:
            if window.process.returncode is None:
                window.quit()

    def script(self, *replies):
        self.server.script.extend(replies)

    def choose_file(self, window, dialog, path):
        window.wait_for_title(dialog)
        window.key("ctrl+l")

        def find_location():
            fields = (node for node in window.root.walk() if node.role() == "text")
            return next((node for node in fields if node.has_state("focused")), None)

        # All at once: current GTK's completion can fail an assertion while a path is typed.
        window.until(find_location, "the field for a path").set_text(str(path))
        pressed = [0]

        def is_closed():
            """A dialog for opening ignores Return until it has looked the path up."""
            if window.active_title() != dialog:
                return pressed[0] > 0
            if time.monotonic() > pressed[0] + 3:
                window.key("Return")
                pressed[0] = time.monotonic()
            return False

        window.until(is_closed, f"“{dialog}” to close")

    def run_loam(self, command, *arguments):
        return subprocess.run(
            [LOAM, command, "--world", self.world, *map(str, arguments)],
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    def loam(self, command, *arguments):
        result = self.run_loam(command, *arguments)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def prepare(self, definitions, code):
        source = self.home / "definitions.st"
        source.write_text(definitions)
        self.loam("eval", "--load", source, code)

    def prepare_named(self, **places):
        code = [f"(Named new name: '{n}') summonAt: {x} @ {y}" for n, (x, y) in places.items()]
        self.prepare(NAMED, ". ".join(code))

    def prefer(self, *keys):
        set_preferences(self.home, dict.fromkeys(keys, "true"))

    def start_keyring(self):
        command = ["gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"]
        keyring = subprocess.Popen(
            command,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(keyring.wait)
        self.addCleanup(keyring.terminate)
        with keyring.stdin:
            keyring.stdin.write(b"password")
        desktop.wait_for_name("org.freedesktop.secrets")

    def assert_in_no_file(self, text):
        files = [path for path in self.home.rglob("*") if path.is_file()]
        self.assertEqual([path for path in files if text.encode() in path.read_bytes()], [])

    def is_in_the_file(self, text):
        with closing(sqlite3.connect(self.world)) as file:
            rows = file.execute("SELECT fields FROM records").fetchall()
        return any(text.encode() in fields for (fields,) in rows)

    def saved(self):
        """The cards in the file, by title."""
        return {card["title"]: card for card in json.loads(self.loam("cards", "--json"))}

    def launch(self, *arguments):
        log = self.home / f"window-{len(self.windows)}.log"
        window = Window([LOAM, *map(str, arguments)], self.environment, log)
        self.windows.append(window)
        self.addCleanup(window.kill)
        return window

    def start(self, *arguments):
        return self.launch(*arguments).attach()

    def open(self, *options):
        return self.start(*options, self.world)
