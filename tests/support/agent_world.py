"""A fresh world in a home of its own, worked through the command line as a user would."""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LOAM = os.environ.get("LOAM", str(ROOT / "_build" / "loam"))
INHERITED = ("PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "LSAN_OPTIONS", "G_SLICE")


def walk(node):
    yield node
    for child in node.get("children", []):
        yield from walk(child)


class World:
    """Its environment has no keys, no session bus and no proxy, unless they are added."""

    def __init__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="loam-")
        self.home = Path(self._folder.name)
        self.path = self.home / "world.loam"
        self.allowed_host = None
        self.environment = {name: os.environ[name] for name in INHERITED if name in os.environ}
        self.environment |= {
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.home}/no-bus",
            "LOAM_WORLD": str(self.path),
            "LANG": "C.UTF-8",
            "TZ": "UTC",
            "G_DEBUG": "fatal-warnings",
        }

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._folder.cleanup()

    def start(self, *words, program=LOAM):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [program, *map(str, words)]
        if self.allowed_host and program == LOAM:
            command[2:2] = ["--allow-host", self.allowed_host]
        return subprocess.Popen(command, env=self.environment, encoding="utf-8", **pipes)

    def run(self, *words, stdin="", status=(0,), program=LOAM):
        with self.start(*words, program=program) as process:
            out, err = process.communicate(stdin)
        if process.returncode not in status:
            raise AssertionError(f"{words[:3]} ended with {process.returncode}:\n{out}{err}")
        return subprocess.CompletedProcess(words, process.returncode, out, err)

    def eval(self, code):
        return self.run("eval", "-", stdin=code).stdout.removesuffix("\n")

    def tool(self, name, **arguments):
        ran = self.run("tool", name, "-", stdin=json.dumps(arguments), status=(0, 1))
        return ran.stdout.removesuffix("\n")

    def evaluate(self, definitions="", code=""):
        return self.tool("evaluate_smalltalk", definitions=definitions, code=code)

    def define(self, definitions, code=""):
        answer = self.evaluate(definitions, code)
        if re.search("^(ERROR|WARNING)", answer, re.M):
            raise AssertionError(answer)

    def ask(self, request, *options):
        ran = self.run("ask", "--json", *options, "-", stdin=request, status=(0, 1))
        return json.loads(ran.stdout)

    def prompt(self, request, *options):
        if not self.path.exists():
            self.eval("nil")
        return json.loads(self.run("prompt", *options, request).stdout)

    def cards(self, kind=None):
        cards = json.loads(self.run("cards", "--json").stdout)
        return [card for card in cards if kind in (None, card["kind"])]

    def history(self):
        return json.loads(self.run("history", "--json").stdout)

    def show(self, card):
        return self.run("show", card).stdout

    def nodes(self, card, *types):
        tree = json.loads(self.run("show", "--json", card).stdout)
        return [node for node in walk(tree) if not types or node["type"] in types]

    def press(self, card, label, *value, nth=1):
        self.run("press", "--nth", nth, "--", card, label, *value)

    def write_profiles(self, text):
        path = self.home / ".config" / "loam" / "profiles.ini"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
