"""An installed Loam, whose sources are gone, does its job. from_source.py runs this."""

import os
import subprocess
import sys
import unittest
from pathlib import Path

sys.path[:0] = [str(Path(__file__).resolve().parents[1] / part) for part in ("window", "files")]

from window_case import COUNTER, LOAM, WindowCase  # isort: skip
from model_server import evaluate, say
from samples import pdf

SHARE = Path(LOAM).parents[1] / "share"


class Installed(WindowCase):
    def setUp(self):
        self.assertNotEqual(os.geteuid(), 0)
        super().setUp()

    def test_a_request_from_the_terminal_makes_a_card(self):
        self.script(evaluate(COUNTER, "Counter summon"), say("Here it is."))
        self.assertEqual(self.loam("ask", "make me a counter"), "Here it is.\n")
        self.loam("press", 1, "+")
        self.assertEqual(self.saved()["Counter"]["description"], "a counter at 1")

    def test_the_first_window_has_examples_and_keeps_what_is_asked_for(self):
        self.script(evaluate(COUNTER, "Counter summon reveal"), say("Here it is."))
        window = self.start()
        window.card("Water")
        window.ask("make me a counter")
        window.card("Counter")
        window.quit()
        self.world = self.home / ".local/share/loam/default.loam"
        self.assertIn("Counter", self.saved())

    def test_help_and_the_examples_need_no_sources(self):
        window = self.open()
        window.press("Add Example…")
        window.wait_for_title("Examples")
        window.press("Add “Kanban Board”")
        window.wait_for_title("garden")
        window.card("Kanban Board")
        window.key("F1")
        window.find("Models and providers")

    def test_it_finds_the_program_that_reads_a_pdf(self):
        (self.home / "notes.pdf").write_bytes(pdf("Sow beans"))
        self.assertIn(
            "Sow beans", self.loam("show", self.loam("add", self.home / "notes.pdf").strip())
        )

    def test_the_desktop_opens_a_world_with_it(self):
        self.loam("eval", "nil")
        (launcher,) = SHARE.glob("applications/*.desktop")
        environment = self.environment | {"XDG_DATA_DIRS": f"{SHARE}:/usr/share"}

        def gio(*words):
            return subprocess.check_output(["gio", *words], env=environment, text=True)

        kind = gio("info", "-a", "standard::content-type", self.world).split()[-1]
        self.assertIn(launcher.name, gio("mime", kind).splitlines()[0])

    def test_the_shell_has_its_files(self):
        for name in ("man/man1/loam.1", "bash-completion/completions/loam"):
            self.assertIn("loam", (SHARE / name).read_text())


if __name__ == "__main__":
    unittest.main()
