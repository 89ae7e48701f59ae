"""Copies, renames and kills, and what they must not cost."""

import shutil
import sqlite3
import unittest
from contextlib import closing

from loam_case import COUNTER, LoamCase


class Mishaps(LoamCase):
    def kill_after_writing(self):
        """Leaves the world as a kill does, with a fact that is only in its log."""
        self.eval("AgentFact key: #old body: 1")
        with closing(sqlite3.connect(self.world)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM meta").fetchall()
            self.eval("AgentFact key: #new body: 'LATEST'")
            saved = {path: path.read_bytes() for path in (self.world, self.log)}
        for path, data in saved.items():
            path.write_bytes(data)
        self.assertNotIn(b"LATEST", self.world.read_bytes())

    @property
    def log(self):
        return self.home / "test.loam-wal"

    def latest(self, world):
        return self.eval("AgentKnowledge at: #new ifAbsent: [ 0 ]", "--world", world)

    def test_a_log_outlasts_a_new_world_at_its_name(self):
        self.kill_after_writing()
        shutil.copyfile(self.world, self.home / "moved.loam")
        self.world.unlink()
        self.assertIn("They are kept in", self.loam("eval", "1").stderr)
        self.assertEqual(len(self.json("cards", "--world", "moved.loam")), 2)
        self.assertIn("LATEST", self.latest("moved.loam"))
        self.assertIn(b"LATEST", (self.home / "moved.loam").read_bytes())
        self.assertEqual(list(self.home.glob("**/logs/*")), [])

    def test_a_renamed_world_takes_its_log_from_beside_another_file(self):
        self.eval("1", "--world", "other.loam")
        self.kill_after_writing()
        self.world.rename(self.home / "moved.loam")
        (self.home / "other.loam").rename(self.world)
        self.assertIn("They are kept in", self.loam("eval", "1").stderr)
        self.assertIn("LATEST", self.latest("moved.loam"))

    def test_a_flipped_bit_in_a_log_is_reported_and_a_torn_end_is_not(self):
        self.kill_after_writing()
        whole = self.log.read_bytes()
        for at in (17, 100, len(whole) // 2, len(whole) - 526, len(whole) - 100):
            self.log.write_bytes(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])
            result = self.loam("check", status=1)
            self.assertIn("last changes", result.stdout + result.stderr)
        self.log.write_bytes(whole[:-100])
        self.assertEqual(self.loam("check").stderr, "")

    def test_a_world_that_was_renamed_while_closed_is_offered_its_backup(self):
        self.load(COUNTER, "Counter summon. AgentFact key: #a body: 'logo'")
        self.loam("eval", "1", env={"LOAM_NOW": "2099-01-01T09:00:00"})
        moved = self.world.rename(self.home / "biz.loam")
        moved.write_bytes(moved.read_bytes().replace(b"logo", b"lpgo"))
        result = self.loam("check", "--world", moved, status=3)
        self.assertIn("backups/test.loam-", result.stdout + result.stderr)


if __name__ == "__main__":
    unittest.main()
