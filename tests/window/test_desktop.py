"""Loam as the desktop meets it: started by the bus, searched, and through the portals."""

import shlex
import signal
import unittest
from pathlib import Path

from desktop import wait_for
from driver import Window, desktop
from services import APP_ID, GnomeNotifications, Orphan, PlainNotifications, Portal, Shell
from window_case import LOAM, NAMED, WindowCase

# isort: split
from web_server import Reply, WebServer

ROUTINE = """
Class { #name : 'Bell', #superclass : 'AgentAutomation' }
Bell >> run [ %s ]
"""
DUE_NOW = "Bell new schedule: (AgentSchedule onceAt: DateAndTime now); resume"
COMMAND = shlex.quote(str(Path(LOAM).resolve()))


class DesktopCase(WindowCase):
    """Its world is the default one, and the desktop has an entry for Loam."""

    def setUp(self):
        super().setUp()
        self.environment["LOAM_WORLD"] = str(self.world)
        self.entry = self.home / f".local/share/applications/{APP_ID}.desktop"
        self.entry.parent.mkdir(parents=True)
        self.entry.write_text(f"[Desktop Entry]\nType=Application\nName=Loam\nExec={LOAM}\n")
        self.shell = self.enterContext(Shell(self.environment))
        self.notifications = self.enterContext(GnomeNotifications(self.environment))

    def toggle(self, window):
        if window.active_title() != "Preferences":
            window.find("Canvas")
            window.key("ctrl+comma")
            window.wait_for_title("Preferences")
        window.key(self.MNEMONIC)

    def close_preferences(self, window):
        window.key("Escape")
        window.wait_for_title("garden")

    def close(self, window):
        window.find("Canvas")
        window.key("ctrl+w")
        wait_for(lambda: window.active_title() is None, "the window to go")

    def wait_for_end(self, window):
        wait_for(lambda: window.process.poll() is not None, "Loam to end")
        self.assertEqual(window.process.returncode, 0, window.log.read_text())

    def wait_until_in_view(self, window, title):
        window.wait_for_box(window.card(title), lambda box: 0 < box.x < 1200 and 0 < box.y < 800)


class Activation(DesktopCase):
    def setUp(self):
        super().setUp()
        self.log = self.home / "service.log"
        variables = [f"{name}={value}" for name, value in self.environment.items()]
        script = self.home / "service.sh"
        command = shlex.join(["env", "-i", *variables, LOAM, "--gapplication-service"])
        script.write_text(f"exec {command} >>{self.log} 2>&1\n")
        service = desktop.services / f"{APP_ID}.service"
        service.write_text(f"[D-BUS Service]\nName={APP_ID}\nExec=/bin/sh {script}\n")
        self.shell.ask_bus("ReloadConfig")
        self.addCleanup(self.stop_service, service)

    def stop_service(self, service):
        service.unlink()
        self.shell.ask_bus("ReloadConfig")
        if pid := self.shell.process_of(APP_ID):
            process = Orphan(pid)
            process.send_signal(signal.SIGTERM)
            wait_for(lambda: process.poll() is not None, "the service to end")
        self.assertNotRegex(
            self.log.read_text() if self.log.exists() else "", "CRITICAL|WARN|ERROR"
        )

    def service(self):
        return Window.adopt(Orphan(self.shell.process_of(APP_ID)), self.log)

    def test_ask_starts_loam_with_spotlight_open_and_quit_ends_it(self):
        self.shell.activate_action("ask")
        window = self.service().attach()
        window.wait_for_state(window.field("Request"), "focused")
        self.shell.activate_action("quit")
        self.wait_for_end(window)

    def test_the_spotlight_command_starts_loam_too(self):
        window = self.start("spotlight")
        window.wait_for_state(window.field("Request"), "focused")

    def test_activate_opens_the_default_world_and_open_another(self):
        self.shell.application("Activate", "")
        window = self.service().attach()
        window.wait_for_title("garden")
        self.world = self.home / "old orchard.loam"
        self.prepare_named(Ash=(0, 0))
        self.shell.application("Open", "as", [self.world.as_uri()])
        window.wait_for_title("old orchard")
        window.card("Ash")
        self.shell.activate_action("ask")
        window.wait_for_state(window.field("Request"), "focused")
        self.assertEqual(window.active_title(), "old orchard")

    def test_a_closed_world_is_searched_without_running_or_changing(self):
        ash = "(Named new name: 'Ash') summonAt: 0 @ 0"
        cafe = "(Named new name: 'Café this') summonAt: 5000 @ 3000"
        self.prepare(NAMED + ROUTINE % "self notify: 'Ding'", f"{ash}. {cafe}. {DUE_NOW}")
        before = self.world.read_bytes(), self.loam("history")

        results = self.shell.search("this")
        self.assertEqual([each["name"] for each in results], ["Café this", "Ash"])
        (result,) = self.shell.search("this CAFE", results)
        self.assertEqual(result["name"], "Café this")
        self.assertEqual(self.shell.search("this cafes", [result]), [])
        self.assertEqual((self.world.read_bytes(), self.loam("history")), before)
        self.assertEqual(self.notifications.shown, {})

        self.loam("eval", "(Named new name: 'Birch') summonAt: 300 @ 0")
        self.assertEqual(len(self.shell.search("birch")), 1)

        self.shell.search_provider("ActivateResult", "sasu", result["id"], ["cafe"], 0)
        self.wait_until_in_view(self.service().attach(), "Café this")

    def test_searching_makes_no_world_and_passes_over_bad_ones(self):
        self.assertEqual(self.shell.search("a"), [])
        for identifier in ("", "7", f"7{self.world}", "7/%zz"):
            self.assertEqual(self.shell.search_provider("GetResultMetas", "as", [identifier]), [])
            self.shell.search_provider("ActivateResult", "sasu", identifier, [], 0)
        self.assertFalse(self.world.exists())
        self.world.write_text("Dear diary,\n" * 100)
        self.assertEqual(self.shell.search("diary"), [])
        self.assertEqual(self.shell.search(""), [])

    def test_a_search_reaches_a_window_in_another_process(self):
        self.prepare_named(Ash=(0, 0), Birch=(5000, 3000), Cedar=(-4000, 0))
        other = self.start("--scratch")
        wait_for(lambda: self.shell.process_of(APP_ID) == other.process.pid, "the name")
        window = self.open()
        window.find("Canvas")
        (result,) = self.shell.search("birch")
        self.shell.search_provider("ActivateResult", "sasu", result["id"], ["birch"], 0)
        self.wait_until_in_view(window, "Birch")

        other.quit()
        wait_for(lambda: self.shell.process_of(APP_ID) == window.process.pid, "the name to pass")
        self.assertEqual([each["name"] for each in self.shell.search("cedar")], ["Cedar"])
        self.shell.search_provider("LaunchSearch", "asu", ["is", "cedar"], 0)
        window.find("1 of 1")
        self.wait_until_in_view(window, "Cedar")


class Shortcut(DesktopCase):
    MNEMONIC = "alt+w"

    def test_it_is_bound_pressed_changed_and_released(self):
        portal = self.enterContext(Portal(self.environment))
        window = self.open()
        self.toggle(window)
        window.find_text("Press Ctrl+Alt+Space, while")
        portal.tell_session("ShortcutsChanged", "a(sa{sv})", portal.shortcuts("Press F12"))
        window.find_text("Press F12")
        self.close_preferences(window)
        portal.press_shortcut()
        window.wait_for_state(window.field("Request"), "focused")
        self.toggle(window)
        wait_for(lambda: not portal.holder(), "the session to end")

    def test_it_outlives_a_restart_of_the_portal_and_the_process_that_held_it(self):
        self.prefer("global-shortcut")
        with Portal(self.environment) as portal:
            first = self.start("--scratch")
            wait_for(lambda: portal.holder() == first.process.pid, "the shortcut")
            second = self.open()
            second.find("Canvas")
            self.assertEqual(len(portal.received("BindShortcuts")), 1)
        portal = self.enterContext(Portal(self.environment))
        wait_for(lambda: portal.holder() == first.process.pid, "the shortcut again")
        first.quit()
        wait_for(lambda: portal.holder() == second.process.pid, "the shortcut to pass on")

    def test_whatever_goes_wrong_is_explained(self):
        self.start("--scratch")  # It has the name, which the next must take to hear the answers.
        window = self.open()
        self.toggle(window)
        window.find_text("does not give apps system-wide shortcuts")
        window.find_text(f"{COMMAND} spotlight")

        portal = self.enterContext(Portal(self.environment))
        portal.response = Portal.CANCELLED
        self.toggle(window)
        window.find_text("The shortcut was refused")

        portal.response = None
        portal.session = None
        self.toggle(window)
        wait_for(portal.holder, "the request")
        portal.close()
        window.find_text("stopped before it answered")


class Background(DesktopCase):
    MNEMONIC = "alt+b"

    def test_routines_go_on_with_the_window_closed_until_loam_is_quit(self):
        portal = self.enterContext(Portal(self.environment))
        every_second = "Bell new schedule: (AgentSchedule everyMinutes: 1 / 60); resume"
        self.prepare(ROUTINE % "self notify: 'Ding'", every_second)
        window = self.open()
        self.toggle(window)
        ((_, options),) = wait_for(lambda: portal.received("RequestBackground"), "the request")
        self.assertTrue(options["autostart"])
        self.assertEqual(options["commandline"][1:], ["--background"])
        self.close_preferences(window)
        self.close(window)
        wait_for(lambda: portal.received("SetStatus"), "the status")
        self.notifications.shown.clear()
        window.until(lambda: self.notifications.shown, "a run")

        self.assertEqual(self.launch().exit_status(), 0)
        window.wait_for_title("garden")
        window.key("F10")
        window.choose_quit()
        self.wait_for_end(window)

    def test_from_log_in_a_routine_waits_visibly_for_its_grant(self):
        web = self.enterContext(WebServer({"/": Reply(b"Sunny")}))
        self.prefer("run-in-background")
        self.prepare(ROUTINE % f"^ (ZnEasy get: '{web.url}') contents", DUE_NOW)
        window = self.launch("--background")
        (notice,) = window.until(lambda: list(self.notifications.shown.values()), "a notification")
        self.assertEqual(notice["title"], "Bell")
        self.assertIn(f"permission to use {web.host}", notice["body"])
        self.assertIsNone(window.active_title())
        self.assertEqual(web.requests, [])

        self.shell.activate_action(notice["default-action"].removeprefix("app."), notice["target"])
        window.attach()
        window.until(lambda: not self.notifications.shown, "the notification to go")
        window.press("Always")
        window.find_text("Sunny")

    def test_cards_rest_while_the_window_is_closed(self):
        ticker = """
        Class { #name : 'Ticker', #superclass : 'AgentWidget' }
        Ticker >> renderOn: ui [ ui every: 50 milliSeconds do: [ self notify: 'Tick' ] ]
        """
        every_second = "Bell new schedule: (AgentSchedule everyMinutes: 1 / 60); resume"
        self.prefer("run-in-background")
        self.prepare(ticker + ROUTINE % "self notify: 'Ding'", f"Ticker summon. {every_second}")
        window = self.open()

        def heard():
            return [call[2]["body"] for call in self.notifications.received("AddNotification")]

        window.until(lambda: "Tick" in heard(), "a tick")
        self.close(window)
        window.until(lambda: heard()[-3:] == ["Ding"] * 3, "runs with no tick between them")
        self.shell.application("Activate", "")
        window.until(lambda: "Tick" in heard()[-2:], "the ticks to go on")

    def test_closing_ends_a_pause_and_a_loop_that_would_hold_up_routines(self):
        every_second = "Bell new schedule: (AgentSchedule everyMinutes: 1 / 60); resume"
        self.prefer("run-in-background")
        self.prepare(ROUTINE % "self notify: 'Ding'", every_second)
        window = self.open()
        window.find("Canvas")
        for code in ("self halt. ", "[ ] repeat. "):
            window.key("ctrl+shift+p")
            window.wait_for_state(window.field("Playground"), "focused")
            window.key("ctrl+a")
            window.type(f"Transcript show: {len(code)} printString. {code}")
            window.key("ctrl+d")
            if "halt" in code:
                window.find("The world is paused in the debugger")
            else:
                window.wait_for_words(window.field("Transcript"), str(len(code)))
            self.close(window)
            self.notifications.shown.clear()
            window.until(lambda: self.notifications.shown, "a run")
            self.shell.application("Activate", "")
            window.wait_for_title("garden")

    def test_switching_it_off_removes_the_autostart(self):
        portal = self.enterContext(Portal(self.environment))
        self.prefer("run-in-background")
        window = self.open()
        self.toggle(window)
        ((_, options),) = wait_for(lambda: portal.received("RequestBackground"), "the request")
        self.assertFalse(options["autostart"])
        self.close_preferences(window)
        self.close(window)
        self.wait_for_end(window)
        stale = self.launch("--background")
        self.assertEqual(stale.exit_status(), 1)
        self.assertIn("is off in Preferences", stale.log.read_text())

    def test_whatever_goes_wrong_is_explained(self):
        window = self.open()
        self.toggle(window)
        window.find_text("enable --now loam-routines")
        portal = self.enterContext(Portal(self.environment))
        portal.response = Portal.CANCELLED
        self.toggle(window)
        window.find_text("Running in the background was refused")
        portal.response, portal.can_autostart = Portal.GRANTED, False
        self.toggle(window)
        window.find_text("will not start Loam when you log in")

    def test_a_world_that_cannot_be_opened_at_log_in_says_so(self):
        self.prefer("run-in-background")
        self.world.write_text("Dear diary,\n" * 100)
        self.start("--background").find("Not a Loam World")


class NotInstalled(DesktopCase):
    """As ./run.sh starts it."""

    def setUp(self):
        super().setUp()
        self.entry.unlink()
        # A Loam that is installed on this machine must not count.
        share = self.home / "share"
        share.mkdir()
        for folder in Path("/usr/share").iterdir():
            if folder.name != "applications":
                (share / folder.name).symlink_to(folder)
        self.environment["XDG_DATA_DIRS"] = str(share)
        self.plain = self.enterContext(PlainNotifications(self.environment))

    def test_a_reminder_arrives_replaces_the_last_and_leads_to_its_card(self):
        every_second = "schedule: (AgentSchedule everyMinutes: 1 / 60); resume"
        code = f"(Named new name: 'Ash') summonAt: 0 @ 0. Bell new {every_second}"
        reminder = "(AgentCanvas current cardsOf: Named) first notify: 'Tea & <b>cake</b>'"
        self.prepare(NAMED + ROUTINE % reminder, code)
        window = self.open()
        window.until(lambda: len(self.plain.received("Notify")) > 1, "two reminders")
        ((number, notice),) = self.plain.shown.items()
        self.assertEqual(notice, ("Ash", "Tea &amp; &lt;b&gt;cake&lt;/b&gt;"))
        self.assertEqual(self.notifications.shown, {})

        self.wait_until_in_view(window, "Ash")
        for _ in range(3):
            window.drag((1100, 60), (600, 60), (100, 60), button=2)
        window.wait_until_gone("Ash, Widget")
        self.plain.click(number)
        self.wait_until_in_view(window, "Ash")
        self.assertEqual(list(self.entry.parent.iterdir()), [])

    def test_the_notice_of_a_question_is_withdrawn(self):
        web = self.enterContext(WebServer({"/": Reply(b"Sunny")}))
        self.prefer("run-in-background")
        self.prepare(ROUTINE % f"^ (ZnEasy get: '{web.url}') contents", DUE_NOW)
        window = self.launch("--background")
        (number,) = window.until(lambda: list(self.plain.shown), "a notification")
        window.until(lambda: self.plain.click(number) or window.active_title(), "the window")
        window.until(lambda: not self.plain.shown, "the notification to go")

    def test_a_portals_refusal_is_explained_with_the_way_out(self):
        self.enterContext(Portal(self.environment)).knows_loam = False
        window = self.open()
        self.MNEMONIC = Shortcut.MNEMONIC
        self.toggle(window)
        window.find_text("gives shortcuts only to installed apps")
        window.key(Background.MNEMONIC)
        window.find_text(f"with the command “{COMMAND} run”")
        window.key("alt+i")
        window.wait_for_title("Loam Help")
        window.find("From source")


if __name__ == "__main__":
    unittest.main()
