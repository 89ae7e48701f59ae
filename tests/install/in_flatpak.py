"""The installed Flatpak in its real sandbox, with the real portals. flatpak/check.py runs this."""

import json
import os
import shutil
import signal
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "tests/window"), str(ROOT / "tests/files")]

from window_case import COUNTER, WindowCase  # isort: skip
from accessibility import Node
from desktop import PATIENCE, wait_for
from driver import Window, bus, desktop
from model_server import KEY, evaluate, say
from samples import pdf, png, workbook

(APP_ID,) = (path.stem for path in (ROOT / "flatpak").glob("*.json"))
INSTALLATION = Path(os.environ["FLATPAK_USER_DIR"])
CHOSEN = desktop.folder / "Chosen"

# The portal names files by the runtime folder, which a sandbox expects at /run/user/UID. The test
# desktop's is elsewhere, so a link stands in for it.
WITH_PORTAL = [
    *("--file-forwarding", "--command=sh", APP_ID, "-c"),
    'mkdir -p "$0" && ln -sfn /run/flatpak/doc "$0/doc" && exec loam "$@"',
    desktop.folder,
]


def start_service(program, name):
    desktop.spawn(shutil.which(program, path="/usr/libexec:/usr/lib"), cwd=CHOSEN)
    desktop.wait_for_name(name)


def setUpModule():
    CHOSEN.mkdir()
    settings = desktop.folder / ".config/glib-2.0/settings/keyfile"
    settings.parent.mkdir(parents=True)
    settings.write_text("[org/gtk/settings/file-chooser]\nstartup-mode='cwd'\n")
    desktop.environment["GSETTINGS_BACKEND"] = "keyfile"
    desktop.environment.update(
        FLATPAK_USER_DIR=str(INSTALLATION), XDG_CURRENT_DESKTOP="GNOME", GIO_USE_VFS="local"
    )
    start_service("xdg-permission-store", "org.freedesktop.impl.portal.PermissionStore")
    start_service("xdg-document-portal", "org.freedesktop.portal.Documents")
    # So that Loam is alone on the accessibility bus.
    desktop.environment["NO_AT_BRIDGE"] = "1"
    start_service("xdg-desktop-portal-gtk", "org.freedesktop.impl.portal.desktop.gtk")
    keyring = ("gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets")
    with desktop.spawn(*keyring, stdin=subprocess.PIPE).stdin as password:
        password.write("password")
    desktop.wait_for_name("org.freedesktop.secrets")
    start_service("xdg-desktop-portal", "org.freedesktop.portal.Desktop")


def descendants(pid):
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [each for child in map(int, children) for each in (child, *descendants(child))]


class SandboxedWindow(Window):
    """The process is Flatpak's, and the bus sees only a proxy, so Loam's own id is no use."""

    def attach(self):
        registry = Node(bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")

        def search():
            known = [Node(bus, *each) for each in registry.call("Accessible", "GetChildren")]
            return next((each for each in known if each.call("Accessible", "GetChildren")), None)

        self.root = self.until(search, "the application on the accessibility bus")
        self.until(self.active_title, "the window to get the focus")
        return self

    def active_title(self):
        return desktop.run("xdotool", "getactivewindow", "getwindowname", check=False).strip()

    def end(self, number):
        """The first two processes are the sandbox's."""
        if self.process.poll() is None:
            os.kill(descendants(self.process.pid)[1], number)
        return self.process.wait(PATIENCE)

    def kill(self):
        self.end(signal.SIGKILL)

    def quit(self):
        assert self.end(signal.SIGTERM) == 0, self.log.read_text()


class InFlatpak(WindowCase):
    def setUp(self):
        super().setUp()
        self.own = self.home / ".var/app" / APP_ID / "data/loam"
        self.outside = self.home / "Documents"
        self.outside.mkdir()
        self.shared = f"--filesystem={self.outside}"
        self.world = self.outside / "garden.loam"
        # The stand-in has no locales, which is worth a warning to GTK.
        del self.environment["G_DEBUG"]

    def flatpak(self, *words, options=(), start=(APP_ID,), status=0, input=None):
        command = ["flatpak", "run", *options, *start, *map(str, words)]
        result = subprocess.run(
            command,
            env=self.environment,
            cwd=self.outside,
            input=input,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stderr if status else result.stdout

    def descriptions(self, *words, **how):
        cards = json.loads(self.flatpak("cards", "--json", *words, **how))
        return [card["description"] for card in cards]

    def launch_in_sandbox(self, command):
        window = SandboxedWindow(command, self.environment, self.home / f"{len(self.windows)}.log")
        self.windows.append(window)
        self.addCleanup(window.kill)
        return window

    def open(self, *words):
        return self.launch_in_sandbox(["flatpak", "run", *WITH_PORTAL, *words]).attach()

    def make_world_outside(self):
        (self.outside / "counter.st").write_text(COUNTER)
        words = ("eval", "--world", "garden.loam", "--load", "counter.st", "Counter summon")
        self.flatpak(*words, options=[self.shared])

    def accept(self, window, dialog):
        """Presses Select or Save in the portal's file chooser, which starts in CHOSEN."""
        window.wait_for_title(dialog)
        window.until(lambda: window.key("alt+s") or window.active_title() != dialog, "its end")

    def test_it_may_use_the_network_the_display_and_the_gpu_and_nothing_else(self):
        lines = desktop.run("flatpak", "info", "--show-permissions", APP_ID).split()
        granted = {part for line in lines[1:] for part in line.split("=")[1].split(";") if part}
        self.assertEqual(granted - {"x11"}, {"network", "ipc", "wayland", "fallback-x11", "dri"})

    def test_the_desktop_gets_its_files(self):
        for name in (
            "applications/{}.desktop",
            "dbus-1/services/{}.service",
            "gnome-shell/search-providers/{}.search-provider.ini",
            "icons/hicolor/scalable/apps/{}.svg",
            "icons/hicolor/symbolic/apps/{}-symbolic.svg",
            "mime/packages/{}.xml",
        ):
            self.assertTrue((INSTALLATION / "exports/share" / name.format(APP_ID)).exists(), name)

    def test_a_request_from_the_terminal_makes_a_card_that_stays(self):
        self.script(evaluate(COUNTER, "Counter summon"), say("Here it is."))
        self.assertEqual(self.flatpak("ask", "make me a counter"), "Here it is.\n")
        self.flatpak("press", 1, "+")
        self.assertEqual(self.descriptions(), ["a counter at 1"])
        self.assertTrue((self.own / "default.loam").exists())

    def test_a_request_in_the_window_makes_a_card_that_survives_a_kill(self):
        self.flatpak("eval", "nil")
        self.script(evaluate(COUNTER, "Counter summon"), say("Here it is."))
        window = self.open()
        window.ask("make me a counter")
        window.press("+", window.card("Counter"))
        window.find("1", within=window.card("Counter"))
        window.until(lambda: list(self.own.glob("backups/*/*.loam")), "the day's backup")
        window.kill()

        window = self.open()
        window.find("1", within=window.card("Counter"))

    def test_a_command_reaches_the_window_in_another_sandbox(self):
        self.flatpak("eval", "nil")
        window = self.open("--allow-clients")
        window.find("Canvas")
        self.flatpak("eval", "AgentFact key: #city body: 'Porto'")
        window.card("City", "Fact")

    def test_a_file_reaches_a_window_that_cannot_see_it(self):
        (self.outside / "lawn.png").write_bytes(png(40, 30))
        (self.outside / "notes.pdf").write_bytes(pdf("Sow beans"))
        (self.outside / "crops.xlsx").write_bytes(workbook(Crops=[["Crop", "Rows"], ["Kale", 3]]))
        self.flatpak("eval", "nil")
        window = self.open()
        window.find("Canvas")
        self.flatpak("add", "lawn.png", "notes.pdf", "crops.xlsx", options=[self.shared])
        window.card("crops.xlsx", "File")
        for card, text in enumerate(("40 × 30", "Sow beans", "Kale"), 1):
            self.assertIn(text, self.flatpak("show", card))

    def test_the_ask_action_reaches_the_exported_service(self):
        service = INSTALLATION / f"exports/share/dbus-1/services/{APP_ID}.service"
        command = service.read_text().split("Exec=")[1].splitlines()[0]
        window = self.launch_in_sandbox(command.split())
        desktop.wait_for_name(APP_ID)
        desktop.run("gapplication", "action", APP_ID, "ask")
        window.attach().wait_for_state(window.field("Request"), "focused")

    def test_a_key_is_kept_through_the_secret_portal(self):
        del self.environment["ANTHROPIC_API_KEY"]
        self.flatpak("key", "set", "anthropic", input=KEY)
        self.script(say("Hello."))
        self.assertEqual(self.flatpak("ask", "hello"), "Hello.\n")
        self.assert_in_no_file(KEY)

    def test_a_path_that_is_not_shared_is_refused_with_the_way_out(self):
        self.make_world_outside()
        for status, *words in (
            (3, "eval", "--world", self.world, "1"),
            (3, "eval", "--world", "new.loam", "1"),
            (3, "cards", "--world", self.world),
            (1, "eval", "--load", "counter.st", "1"),
            (1, "add", "counter.st"),
            (1, "export", "folder"),
            (1, "export", "/tmp/folder"),
            (1, "import", self.outside),
        ):
            self.assertIn("--filesystem", self.flatpak(*words, status=status))

    def test_a_shared_folder_holds_worlds_and_exports(self):
        self.make_world_outside()
        self.flatpak("export", "--world", "garden.loam", "export", options=[self.shared])
        self.flatpak("import", "export", options=[self.shared])
        self.assertEqual(self.descriptions(), ["a counter at 0"])

    def test_a_command_takes_a_lent_file_but_not_a_lent_world(self):
        self.make_world_outside()
        self.flatpak(
            "eval",
            "--load",
            "@@",
            self.outside / "counter.st",
            "@@",
            "Counter new",
            start=WITH_PORTAL,
        )
        refusal = self.flatpak(
            "cards", "--world", "@@", self.world, "@@", start=WITH_PORTAL, status=3
        )
        self.assertIn("document portal", refusal)

    def test_a_double_clicked_world_is_worked_on_in_one_copy(self):
        self.make_world_outside()
        before = {path: path.read_bytes() for path in self.outside.iterdir()}
        window = self.open("@@", self.world, "@@")
        window.find_text(str(self.own / "worlds/garden.loam"))
        window.key("Escape")
        window.wait_for_title("garden")
        window.press("+")
        window.find("1")
        window.quit()

        window = self.open("@@", self.world, "@@")
        window.toast("Opened Loam’s copy")
        window.find("1", within=window.card("Counter"))
        # While the copy is open, its window is raised.
        self.flatpak("@@", self.world, "@@", start=WITH_PORTAL)
        self.assertEqual(len(list(self.own.glob("worlds/*.loam"))), 1)
        self.assertEqual({path: path.read_bytes() for path in self.outside.iterdir()}, before)

    def test_a_double_clicked_file_that_is_no_world_is_not_kept(self):
        self.world.write_text("Dear diary")
        self.open("@@", self.world, "@@").find("Not a Loam World")
        self.assertEqual(list(self.own.glob("worlds/*")), [])

    def test_the_file_chooser_exports_makes_a_world_and_imports(self):
        self.flatpak("eval", "AgentFact key: #city body: 'Porto'")
        window = self.open()
        window.card("City", "Fact")
        window.key("F10")
        window.choose("Export World…")
        self.accept(window, "Export World")
        wait_for((CHOSEN / "objects.json").exists, "the export")

        window.wait_for_title("Loam")
        window.key("ctrl+shift+n")
        self.accept(window, "New World")
        window.find_text(str(self.own / "worlds/Untitled.loam"))
        window.key("Escape")
        window.wait_for_title("Untitled")
        window.key("F10")
        window.choose("Import…")
        self.accept(window, "Import an Exported Folder")
        window.toast("Imported")
        self.assertEqual(len(self.descriptions("--world", self.own / "worlds/Untitled.loam")), 1)


if __name__ == "__main__":
    unittest.main()
