"""History and backups after a command that was given another clock."""

import datetime
import unittest

from loam_case import COUNTER, LoamCase


class Clocks(LoamCase):
    def backups(self):
        return sorted((self.home / ".local/share/loam/backups").glob("*/*.loam"))

    def test_a_run_years_ahead_erases_nothing(self):
        self.load(COUNTER, "Counter summon")
        history, backups = self.json("history"), self.backups()
        self.loam("run", "--once", env={"LOAM_NOW": "2130-03-31T07:00:00"})
        self.assertEqual(self.json("history"), history)
        self.loam("press", 1, "+")
        self.assertLess(set(backups), set(self.backups()))

        self.world.write_bytes(self.world.read_bytes()[:2000])
        advice = self.loam("cards", status=None).stderr
        self.assertIn(self.backups()[-1].name, advice)
        self.assertNotIn("2130-03-31", advice)

    def test_trying_out_tomorrow_pushes_out_no_backup(self):
        now = datetime.datetime.now(datetime.UTC)

        def run_on(day):
            time = now + datetime.timedelta(days=day)
            self.loam("run", "--once", env={"LOAM_NOW": time.isoformat()})

        self.eval("1")
        for day in range(-8, 0):
            run_on(day)
        self.eval("1")
        backups = self.backups()
        run_on(1)
        self.assertLessEqual(set(backups), set(self.backups()))


if __name__ == "__main__":
    unittest.main()
