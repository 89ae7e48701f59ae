#!/usr/bin/python3
"""Tries notifications and the search in a real, headless GNOME Shell. It is not part of CI.

$LOAM_PREFIX is where Loam is installed, and $LOAM the one in the build folder. If $LOAM_SCREENSHOTS
names a folder, pictures of the Shell go there.

The Shell gets a temporary home, the tests' own session bus and an empty system bus. It runs in its
"unsafe mode", in which a test can read its state and give it a pointer and a keyboard.
"""

import json
import os
import signal
import subprocess
import sys
import unittest
from contextlib import suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))

from window_case import LOAM, NAMED, WindowCase  # isort: skip
from desktop import DIES_WITH_US, SCREEN, wait_for
from driver import Window, bus, desktop
from gi.repository import GLib
from services import APP_ID, Orphan, Peer

PREFIX = Path(os.environ["LOAM_PREFIX"]).resolve()
SHELL = "org.gnome.Shell"

# The Shell leaves org.freedesktop.Notifications to a program of its own.
NOTIFICATIONS = ("gjs", "/usr/share/gnome-shell/org.gnome.Shell.Notifications")

SETTINGS = """
[org/gnome/desktop/interface]
enable-animations=false
[org/gnome/desktop/background]
picture-uri=''
[org/gnome/shell]
welcome-dialog-last-shown-version='999'
"""

DEVICES = """
const { Clutter, GLib } = imports.gi;
const seat = Clutter.get_default_backend().get_default_seat();
const pointer = seat.create_virtual_device(Clutter.InputDeviceType.POINTER_DEVICE);
const keyboard = seat.create_virtual_device(Clutter.InputDeviceType.KEYBOARD_DEVICE);
globalThis.pointAt = actor => {
  const { x, y } = actor.get_transformed_extents().get_center();
  pointer.notify_absolute_motion(GLib.get_monotonic_time(), x, y);
  return actor.hover;
};
globalThis.click = () => [1, 0].forEach(state =>
  pointer.notify_button(GLib.get_monotonic_time(), Clutter.BUTTON_PRIMARY, state));
globalThis.press = keyval => [1, 0].forEach(state =>
  keyboard.notify_keyval(GLib.get_monotonic_time(), keyval, state));
true
"""

BANNER = "Main.messageTray._banner"
RESULTS = "Main.overview._overview.controls._searchController._searchResults"
RETURN = 0xFF0D


class GnomeShell(Peer):
    def evaluate(self, code):
        """Answers None while the Shell is starting, or if the code fails."""
        with suppress(GLib.Error):
            succeeded, answer = self.call(SHELL, "/org/gnome/Shell", f"{SHELL}.Eval", "s", code)
            return json.loads(answer) if succeeded and answer else None
        return None

    def until(self, code, what):
        return wait_for(lambda: self.evaluate(code), what)

    def screenshot(self, name):
        if folder := os.environ.get("LOAM_SCREENSHOTS"):
            path = str(Path(folder, f"{name}.png").resolve())
            member = f"{SHELL}.Screenshot.Screenshot"
            self.call(SHELL, "/org/gnome/Shell/Screenshot", member, "bbs", False, False, path)


class ShellCase(WindowCase):
    def start_shell(self, *data_folders):
        settings = self.home / ".config/glib-2.0/settings/keyfile"
        settings.write_text(settings.read_text() + SETTINGS)
        config = f"--config-file={desktop.folder}/bus.conf"
        del self.environment["DISPLAY"]
        self.environment |= {
            "DBUS_SYSTEM_BUS_ADDRESS": desktop.read_address(
                "dbus-daemon", config, "--print-address"
            ),
            "GDK_BACKEND": "wayland",
            "LOAM_WORLD": str(self.world),
            "XDG_CURRENT_DESKTOP": "GNOME",
            "XDG_DATA_DIRS": ":".join(map(str, [*data_folders, "/usr/share"])),
            "XDG_RUNTIME_DIR": str(self.home),
        }
        monitor = f"--virtual-monitor={SCREEN[0]}x{SCREEN[1]}"
        self.spawn("gnome-shell", "--headless", "--no-x11", "--unsafe-mode", monitor)
        self.environment["WAYLAND_DISPLAY"] = "wayland-0"
        self.shell = self.enterContext(GnomeShell(self.environment))
        self.shell.until("!Main.layoutManager._startingUp", "GNOME Shell")
        self.spawn(*NOTIFICATIONS)
        desktop.wait_for_name("org.freedesktop.Notifications")
        self.shell.ask_bus("UpdateActivationEnvironment", "a{ss}", self.environment)
        self.assertTrue(self.shell.evaluate(DEVICES))
        self.shell.evaluate("Main.messageTray.getSources().forEach(source => source.destroy())")
        self.shell.evaluate("Main.overview.hide()")

    def spawn(self, *command):
        environment = self.environment | {"G_DEBUG": ""}
        process = subprocess.Popen([*DIES_WITH_US, *command], env=environment)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)

    def prepare_cards(self):
        """The dentist's card is far from where the camera starts."""
        self.prepare(
            NAMED + "Named >> ring [ self notify: 'At 10, with Dr. Ash & <Co>' ]",
            "(Named new name: 'Shopping') summonAt: 0 @ 0."
            "(Named new name: 'Dentist') summonAt: 9000 @ 6000",
        )

    def attach(self, window):
        window.root = window.until(lambda: bus.find_application(window.process.pid), "Loam")
        return window

    def wait_until_at(self, window, title):
        self.shell.until("global.display.focus_window?.title == 'garden'", "the window's focus")
        window.wait_for_box(window.card(title), lambda box: 0 < box.x < 1200 and 0 < box.y < 800)

    def remind_and_click(self, program, picture):
        self.prepare_cards()
        command = [program, "--allow-clients", "--card=1"]
        window = self.attach(Window(command, self.environment, self.home / "window.log"))
        self.addCleanup(window.kill)
        self.wait_until_at(window, "Shopping")
        self.loam("eval", "(AgentCanvas current cardAt: 2) after: 0 seconds send: #ring")
        shown = f"[{BANNER}.titleLabel.text, {BANNER}.bodyLabel.clutter_text.text]"
        self.assertEqual(
            self.shell.until(shown, "a banner"), ["Dentist", "At 10, with Dr. Ash & <Co>"]
        )
        self.shell.until(f"pointAt({BANNER})", "the pointer to be on the banner")
        self.shell.screenshot(picture)
        self.shell.evaluate("click()")
        self.wait_until_at(window, "Dentist")
        window.quit()


class FromTheBuildFolder(ShellCase):
    def test_a_reminder_arrives_and_a_click_goes_to_its_card(self):
        self.start_shell()
        self.remind_and_click(LOAM, "reminder-from-build-folder")


class Installed(ShellCase):
    def setUp(self):
        super().setUp()
        service = desktop.services / f"{APP_ID}.service"
        service.symlink_to(PREFIX / "share/dbus-1/services" / service.name)
        self.addCleanup(service.unlink)
        self.start_shell(PREFIX / "share")
        self.shell.ask_bus("ReloadConfig")

    def test_a_reminder_arrives_and_a_click_goes_to_its_card(self):
        self.remind_and_click(PREFIX / "bin/loam", "reminder-installed")

    def test_a_search_starts_loam_finds_a_card_and_goes_to_it(self):
        self.prepare_cards()
        self.shell.until("Main.overview.show(); Main.overview._shown", "the overview")
        self.shell.evaluate(f"{list(b'dentist')}.forEach(press)")
        self.shell.until(f"{RESULTS}._defaultResult.metaInfo.name == 'Dentist'", "the result")
        self.shell.until(f"!{RESULTS}.searchInProgress", "the search to end")
        self.shell.screenshot("search")
        self.shell.evaluate(f"press({RETURN})")
        window = Window.adopt(Orphan(self.shell.process_of(APP_ID)), Path(os.devnull))
        self.wait_until_at(self.attach(window), "Dentist")
        window.process.send_signal(signal.SIGTERM)
        wait_for(lambda: window.process.poll() is not None, "Loam to end")


if __name__ == "__main__":
    unittest.main()
