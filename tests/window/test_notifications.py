"""`loam run` on a desktop: its notifications, and making way for the window that they open."""

import hashlib
import signal
import subprocess
import unittest

from desktop import PATIENCE, wait_for
from gi.repository import Gio, GLib
from services import APP_ID, Orphan
from window_case import LOAM, WindowCase

SERVICE = "org.freedesktop.Notifications"
OBJECT = "/org/freedesktop/Notifications"

BELL = """
Class { #name : 'Bell', #superclass : 'AgentAutomation' }
Bell >> run [ self notify: 'Tea & <b>cake</b>' ]
"""


class Notifications(WindowCase):
    def setUp(self):
        super().setUp()
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            self.environment["DBUS_SESSION_BUS_ADDRESS"],
            flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION,
        )
        self.addCleanup(self.bus.close_sync)
        self.shown = []
        self.bus.add_filter(self.serve)
        self.ask_bus("RequestName", "(su)", SERVICE, 0)

    def serve(self, bus, message, is_incoming):
        if not is_incoming or message.get_member() != "Notify":
            return message
        reply = Gio.DBusMessage.new_method_reply(message)
        reply.set_body(GLib.Variant("(u)", (7,)))
        bus.send_message(reply, Gio.DBusSendMessageFlags.NONE)
        self.shown.append(message.get_body().unpack())
        return None

    def ask_bus(self, method, signature, *arguments):
        name = "org.freedesktop.DBus"
        values = GLib.Variant(signature, arguments)
        return self.bus.call_sync(name, "/", name, method, values, None, 0, -1).unpack()[0]

    def start_run(self):
        process = subprocess.Popen(
            [LOAM, "run", "--wait", "--world", self.world],
            env=self.environment,
            stderr=subprocess.DEVNULL,
        )
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def test_the_icon_is_loams_own_only_once_that_is_installed(self):
        share = self.home / "share"
        icon = share / f"icons/hicolor/scalable/apps/{APP_ID}.svg"
        icon.parent.mkdir(parents=True)
        self.environment["XDG_DATA_DIRS"] = str(share)
        for name in ("preferences-system-notifications-symbolic", APP_ID):
            self.shown.clear()
            self.prepare(BELL, "Bell new schedule: (AgentSchedule onceAt: DateAndTime now); resume")
            process = self.start_run()
            wait_for(lambda: self.shown, "a notification")
            self.assertEqual(self.shown[0][2], name)
            process.terminate()
            process.wait(PATIENCE)
            icon.touch()

    def test_a_notification_opens_the_window_for_which_run_makes_way(self):
        self.prepare(BELL, "Bell new schedule: (AgentSchedule onceAt: DateAndTime now); resume")
        first = self.start_run()
        wait_for(lambda: self.shown, "a notification")
        self.assertEqual(self.shown[0][3:5], ("Bell", "Tea &amp; &lt;b&gt;cake&lt;/b&gt;"))

        clicked = GLib.Variant("(us)", (7, "default"))
        self.bus.emit_signal(None, OBJECT, SERVICE, "ActionInvoked", clicked)
        digest = hashlib.sha1(bytes(self.world.resolve())).hexdigest()
        name = f"{APP_ID}.World.w{digest}"
        wait_for(lambda: self.ask_bus("NameHasOwner", "(s)", name), "the window")
        window = Orphan(self.ask_bus("GetConnectionUnixProcessID", "(s)", name))
        try:
            self.assertEqual(first.wait(PATIENCE), 0)
            with open(f"/proc/{window.pid}/cmdline") as words:
                self.assertIn("--card=1", words.read().split("\0"))
            second = self.start_run()
            self.assertRaises(subprocess.TimeoutExpired, second.wait, 0.3)
        finally:
            # It saves its settings after it has left the bus, so only its end is safe to wait for.
            window.send_signal(signal.SIGTERM)
            wait_for(lambda: window.poll() is not None, "the window to end")
        self.assertIsNone(second.poll())


if __name__ == "__main__":
    unittest.main()
