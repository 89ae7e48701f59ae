"""An open world whose file is renamed, replaced or synced from another machine."""

import os
import shutil
import unittest

from window_case import COUNTER, WindowCase


class WorldFileTest(WindowCase):
    def setUp(self):
        super().setUp()
        self.prepare(COUNTER, "Smalltalk at: #One put: (Counter new summonAt: 100 @ 100)")

    def count_in(self, world):
        self.world = world
        return self.loam("eval", "One describe").strip()

    def test_the_window_follows_a_rename(self):
        window = self.open("--allow-clients")
        window.press("+")
        window.find("1")
        self.world = self.world.rename(self.home / "orchard.loam")
        window.wait_for_title("orchard")
        window.toast("is now “orchard.loam”")
        window.press("+")
        window.find("2")
        # The command reaches the window under the new name.
        self.assertEqual(self.count_in(self.world), "'a counter at 2'")
        window.quit()
        self.assertEqual([path.name for path in self.home.glob("*.loam*")], ["orchard.loam"])

    def test_a_replaced_world_is_kept(self):
        older = shutil.copy(self.world, self.home / "older")
        window = self.open()
        window.press("+")
        window.find("1")
        os.replace(older, self.world)
        window.find("Both Versions Kept")
        window.press(
            "Close", within=window.find("Both Versions Kept", ["dialog", "alert", "alert dialog"])
        )
        window.wait_for_title("garden (conflict)")
        window.quit()
        self.assertEqual(self.count_in(self.world), "'a counter at 0'")
        self.assertEqual(self.count_in(self.home / "garden (conflict).loam"), "'a counter at 1'")

    def test_an_idle_window_takes_another_machines_turn(self):
        window = self.open()
        window.press("+")
        window.find("1")
        here, self.world = self.world, self.home / "there.loam"
        log = here.with_name("garden.loam-wal")

        def arrives():
            # A sync client sends each version that it sees, until the window has no more.
            window.until(lambda: log.stat().st_size == 0, "the file to be whole")
            shutil.copy(here, self.world)
            self.loam("eval", "One instVarNamed: 'count' put: 40")
            return log.stat().st_size == 0

        window.until(arrives, "the window to be idle")
        # The other machine goes on, with a card that this one has to measure.
        for count in (50, 60):
            os.replace(shutil.copy(self.world, self.home / "arriving"), here)
            window.find(str(count - 10))
            self.loam("eval", f"One instVarNamed: 'count' put: {count}. Counter new summon")
        self.world = self.world.replace(here)
        window.find("60")
        window.press("+")
        window.find("61")
        window.quit()
        self.assertEqual([path.name for path in self.home.glob("*.loam*")], ["garden.loam"])


if __name__ == "__main__":
    unittest.main()
