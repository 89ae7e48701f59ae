"""Opening worlds, also those that cannot be opened, and other programs' way into them."""

import subprocess
import unittest

from desktop import PATIENCE
from window_case import COUNTER, LOAM, WindowCase


class Worlds(WindowCase):
    def use_main_menu(self, window, *labels):
        window.key("F10")
        for label in labels:
            window.choose(label)

    def test_a_foreign_file_is_refused_and_left_alone(self):
        self.world.write_text("Dear diary,\n" * 100)
        window = self.open()
        window.find("Not a Loam World")
        window.find_text("garden.loam")
        window.find("Open Another World…")
        window.quit()
        self.assertEqual(self.world.read_text(), "Dear diary,\n" * 100)

    def test_a_damaged_world_is_restored_from_its_backup(self):
        self.prepare_named(Ash=(0, 0))
        window = self.open()
        window.card("Ash")
        backups = self.home / ".local/share/loam/backups"
        window.until(lambda: list(backups.glob("*/*.loam")), "the day's backup")
        window.quit()
        self.world.write_bytes(self.world.read_bytes()[:6000])

        window = self.open()
        window.find("This World Is Damaged")
        window.press(lambda name: name.startswith("Restore Backup of"))
        window.card("Ash")
        window.toast("The damaged file is kept")

    def test_a_start_that_crashed_leads_to_safe_mode_which_runs_nothing(self):
        stuck = """
        Class { #name : 'Stuck', #superclass : 'AgentWidget' }
        Stuck >> renderOn: ui [ [ true ] whileTrue ]
        """
        self.prepare(COUNTER + stuck, "Counter summonAt: 0 @ 0. Stuck summonAt: 300 @ 0")
        window = self.launch(self.world)
        starts = self.home / ".local/state/loam/starting"
        window.until(lambda: list(starts.glob("*")), "the start to be under way")
        window.kill()

        window = self.open()
        window.press("Open in Safe Mode")
        window.select(window.card("Stuck"))
        window.key("Delete")
        window.wait_until_gone("Stuck, Widget")
        window.find_text("safe mode", window.card("Counter"))
        self.assertEqual(window.matches("+"), [])
        window.press("Leave Safe Mode")
        window.press("+")
        window.find("1")

    def test_cards_are_exported_to_a_new_world(self):
        self.prepare_named(Ash=(0, 0), Birch=(300, 0))
        window = self.open()
        window.click_at(*window.header_of(window.card("Birch")), button=3)
        window.choose("Export…")
        window.find("Cards, with all their data")
        window.press("Export…")
        self.choose_file(window, "Export Cards", self.home / "birch")
        window.toast("Exported")

        window.wait_for_title("garden")
        window.key("ctrl+shift+n")
        self.choose_file(window, "New World", self.home / "orchard")
        window.wait_for_title("orchard")
        window.find("Ask for Something")
        self.use_main_menu(window, "Import…")
        self.choose_file(window, "Import an Exported Folder", self.home / "birch")
        window.toast("Imported")
        window.quit()
        self.world = self.home / "orchard.loam"
        self.assertEqual(list(self.saved()), ["Birch"])

        window = self.open()
        window.card("Birch")
        self.use_main_menu(window, "Open Recent", "garden")
        window.wait_for_title("garden")
        window.card("Ash")

    def test_other_programs_change_the_world_only_when_allowed(self):
        self.prepare(COUNTER, "Counter summon")
        window = self.open()
        window.card("Counter")
        card = self.saved()["Counter"]["id"]
        self.assertEqual(self.run_loam("press", card, "+").returncode, 3)
        self.assertEqual(self.run_loam("ask", "make it blue").returncode, 3)
        entry = window.field("Request")
        self.assertEqual(entry.text(), "make it blue")

        window.key("ctrl+comma")
        window.wait_for_title("Preferences")
        window.find("Allow Changes", ("switch", "checkbox", "check box")).activate()
        window.until(lambda: self.run_loam("press", card, "+").returncode == 0, "the permission")
        window.find("1")

    def test_closing_with_a_key_while_the_canvas_has_the_focus(self):
        """GTK then keeps the canvas for longer than the session, which the sanitizers watch."""
        self.prepare_named(Ash=(0, 0))
        window = self.open()
        window.select(window.card("Ash"))
        window.key("Escape", "ctrl+w")
        self.assertEqual(window.process.wait(PATIENCE), 0, window.log.read_text())

    def test_a_second_start_gives_way_to_the_window_that_has_the_world(self):
        window = self.open()
        window.find("Ask for Something")
        command = [LOAM, self.world]
        subprocess.run(
            command, env=self.environment, check=True, capture_output=True, timeout=PATIENCE
        )
        self.loam("spotlight")
        window.find("Spotlight")


if __name__ == "__main__":
    unittest.main()
