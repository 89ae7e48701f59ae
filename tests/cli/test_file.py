"""What commands do when the world's file is moved, replaced or damaged, or the disk is full."""

import hashlib
import os
import resource
import shutil
import signal
import sqlite3
import sys
import time
import unittest
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

from loam_case import COUNTER, ROOT, LoamCase


def fill_disk():
    """No file can grow past 24 kB, which is too little for the log's index or for a backup."""
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (24_000, 24_000))


class FileTest(LoamCase):
    def setUp(self):
        super().setUp()
        self.load(COUNTER, "Smalltalk at: #One put: (Counter new count: 4125) summon")

    def start_running(self):
        """Starts `loam run`, and waits until it has the world."""
        self.load(
            "Counter >> greet [ Transcript showCr: 'up' ]", "One after: 0 seconds send: #greet"
        )
        before = self.world.read_bytes()
        process = self.start("run")
        self.assertEqual(process.stdout.readline(), "up\n")
        # A turn prints before it commits, and the timer's is the last that this process saves.
        log = Path(f"{self.world}-wal")
        while not log.exists() or log.stat().st_size > 0 or self.world.read_bytes() == before:
            self.assertIsNone(process.poll())
            time.sleep(0.05)
        return process

    def stop(self, process):
        process.send_signal(signal.SIGINT)
        return self.finish(process, None)

    def test_run_follows_a_rename(self):
        process = self.start_running()
        renamed = self.world.rename(self.home / "renamed.loam")
        self.assertEqual(process.stderr.readline(), "“test.loam” is now “renamed.loam”.\n")
        self.stop(process)
        self.assertEqual([path.name for path in self.home.glob("*.loam*")], ["renamed.loam"])
        self.assertEqual(self.eval("One count", "--world", renamed), "4125")

    def test_grants_follow_a_rename(self):
        with closing(sqlite3.connect(self.world)) as file:
            (world_id,) = file.execute("SELECT value FROM meta WHERE key = 'world'").fetchone()

        def group(path):
            digest = hashlib.sha256(f"{path.resolve()}\n{world_id}".encode()).hexdigest()
            return f"[{digest}]\npath={path.resolve()}\nread=example.invalid:443;\nwrite=\n"

        grants = self.write(".config/loam/grants.ini", group(self.world))
        process = self.start_running()
        renamed = self.world.rename(self.home / "renamed.loam")
        self.assertIn("is now", process.stderr.readline())
        self.stop(process)
        self.assertEqual(grants.read_text().strip(), group(renamed).strip())

    def test_run_keeps_both_versions(self):
        older = shutil.copy(self.world, self.home / "older")
        self.eval("One count: 7")
        process = self.start_running()
        os.replace(older, self.world)
        self.assertIn("Both versions are kept", process.stderr.readline())
        self.stop(process)
        self.assertEqual(self.eval("One count"), "4125")
        self.assertEqual(self.eval("One count", "--world", "test (conflict).loam"), "7")

    def test_run_goes_on_with_another_machines_version(self):
        process = self.start_running()
        there = self.home / "there.loam"
        shutil.copy(self.world, there)
        self.eval("One count: 7. One after: 0 seconds send: #greet", "--world", there)
        there.replace(self.world)
        self.assertEqual(process.stdout.readline(), "up\n")
        self.stop(process)
        self.assertEqual([path.name for path in self.home.glob("*.loam*")], ["test.loam"])
        self.assertEqual(self.eval("One count"), "7")

    def test_a_changed_digit_is_reported_by_reading(self):
        self.eval("Smalltalk at: #Rent put: 'rent is 1250' copy")
        self.world.write_bytes(self.world.read_bytes().replace(b"rent is 1250", b"rent is 1350"))
        for words in (["check"], ["cards"], ["eval", "Rent"]):
            result = self.loam(*words, status=None)
            self.assertNotEqual(result.returncode, 0)
            self.assertIn("does not match its checksum", result.stderr)

    def assert_usable_on_full_disk(self):
        before = self.world.read_bytes()
        cards = self.loam("cards").stdout
        self.assertEqual(self.loam("cards", preexec_fn=fill_disk).stdout, cards)
        self.assertEqual(self.loam("eval", "3 + 4", preexec_fn=fill_disk).stdout, "7\n")
        self.loam("export", "out", preexec_fn=fill_disk)
        self.assertTrue(list((self.home / "out").rglob("*.st")))
        code = "Smalltalk at: #Big put: (ByteArray new: 100000)"
        self.assertIn("full", self.loam("eval", code, preexec_fn=fill_disk, status=1).stderr)
        self.assertEqual(self.world.read_bytes(), before)

    def test_full_disk(self):
        self.assert_usable_on_full_disk()

    def test_full_disk_with_format_1(self):
        self.world.write_bytes((ROOT / "tests/store/samples/format-1.loam").read_bytes())
        self.assert_usable_on_full_disk()


if __name__ == "__main__":
    unittest.main()
