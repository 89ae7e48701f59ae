"""Works the real window as a person does: it reads the screen through the accessibility tree, and
types, clicks and drags through the X server. Every step waits for a condition, never for a time,
except that a click is kept from making a double click with the one before.
"""

import configparser
import functools
import re
import signal
import subprocess
import time
from collections import namedtuple
from contextlib import contextmanager, suppress
from pathlib import Path

from accessibility import Bus, Gone
from desktop import DIES_WITH_US, PATIENCE, Desktop, wait_for
from services import APP_PATH

desktop = Desktop()
bus = Bus(desktop.environment["AT_SPI_BUS_ADDRESS"])

BUTTON = ("button",)
TOAST = (600, 774)

# GTK's limits, and a little more.
DOUBLE_CLICK_SECONDS = 0.42
DOUBLE_CLICK_PIXELS = 6


class Box(namedtuple("Box", "x y width height")):
    @property
    def center(self):
        return (self.x + self.width // 2, self.y + self.height // 2)

    @property
    def right(self):
        return self.x + self.width

    @property
    def bottom(self):
        return self.y + self.height


def set_preferences(home, values):
    """Sets some of Loam's settings, written as GVariants, and keeps the others."""
    group = APP_PATH.lstrip("/")
    path = home / ".config/glib-2.0/settings/keyfile"
    path.parent.mkdir(parents=True, exist_ok=True)
    keys = configparser.ConfigParser(interpolation=None)
    # No test may reach the real tile server.
    keys[group] = {"tile-address": "''"}
    keys.read(path)
    keys.read_dict({group: values})
    with path.open("w") as file:
        keys.write(file, space_around_delimiters=False)


def home_environment(home, animations=False):
    """The variables for a Loam that keeps all its files under `home`."""
    set_preferences(home, {})
    settings = home / ".config/gtk-4.0/settings.ini"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(
        f"[Settings]\ngtk-enable-animations={int(animations)}\ngtk-cursor-blink=0\n"
        "gtk-font-name=Cantarell 11\ngtk-recent-files-enabled=0\n"
    )
    return desktop.environment | {
        "HOME": str(home),
        "XDG_CACHE_HOME": str(desktop.folder / "cache"),
        "G_DEBUG": "fatal-warnings",
        "GDK_BACKEND": "x11",
        "GSK_RENDERER": "cairo",
        "GSETTINGS_BACKEND": "keyfile",
        "GIO_USE_VFS": "local",
        "ADW_DISABLE_PORTAL": "1",
        # GTK and GIO leak a little, now and then, and without frame pointers no report says whose
        # a leak is. The layers below the window are checked for leaks by their own tests.
        "LSAN_OPTIONS": "detect_leaks=0",
    }


def find_faults(log):
    return re.findall(r"ERROR: AddressSanitizer.*?\n\n", log, re.DOTALL)


def xdotool(*words):
    return desktop.run("xdotool", *words)


class Window:
    """One running Loam."""

    last_press = (0, 0, 0)  # Its place and its time.

    def __init__(self, command, environment, log):
        self.log = log
        self.root = None
        preload = Path(command[0]).parent / "tests/window/libtrue-bounds.so"
        if preload.exists():
            environment = environment | {"LD_PRELOAD": str(preload)}
        with log.open("w") as output:
            command = [*DIES_WITH_US, *command]
            self.process = subprocess.Popen(command, env=environment, stdout=output, stderr=output)

    @classmethod
    def adopt(cls, process, log):
        """For one that another program started."""
        window = cls.__new__(cls)
        window.process, window.log, window.root = process, log, None
        return window

    def attach(self):
        search = functools.partial(bus.find_application, self.process.pid)
        self.root = self.until(search, "the application on the accessibility bus")
        self.until(self.active_title, "the window to get the focus")
        return self

    # ---- Reading ----

    def until(self, condition, what):
        def attempt():
            assert self.process.poll() is None, f"Loam ended:\n{self.log.read_text()}"
            try:
                return condition()
            except Gone:
                return None

        return wait_for(attempt, lambda: f"{what}. On screen:\n{self.describe()}")

    def describe(self):
        with suppress(Gone):
            nodes = self.root.walk() if self.root else ()
            return "\n".join(f"  {node.role()}: {node.name}" for node in nodes if node.name)
        return "(changing)"

    def active_title(self):
        """The window manager goes on naming a window that has gone, so X's focus must agree."""
        about = ("getwindowpid", "getwindowname")
        words = ("getactivewindow", *about, "getwindowfocus", *about)
        lines = desktop.run("xdotool", *words, check=False).splitlines()
        return lines[1] if lines[:2] == lines[2:] and lines[:1] == [str(self.process.pid)] else None

    def wait_for_title(self, title):
        self.until(lambda: self.active_title() == title, f"the window “{title}” to be active")

    def matches(self, name, roles=None, within=None):
        """The nodes with that name, which may be a function that judges names."""
        judge = name if callable(name) else name.__eq__
        named = [node for node in (within or self.root).walk() if judge(node.name)]
        return [node for node in named if roles is None or node.role() in roles]

    def find(self, name, roles=None, within=None):
        return self.until(functools.partial(self.matches, name, roles, within), f"“{name}”")[0]

    def find_text(self, part, within=None):
        search = functools.partial(self.matches, lambda name: part in name, None, within)
        return self.until(search, f"the words “{part}”")[0]

    def field(self, name):
        return self.find(name, ("text",))

    def toast(self, part):
        """A toast stays for as long as the pointer is on it, however slow the machine."""

        def search():
            # Current GTK notices the pointer only when it moves.
            self.point(TOAST[0] + 1, TOAST[1])
            self.point(*TOAST)
            return self.matches(lambda name: part in name)

        found = self.until(search, f"the words “{part}”")[0]
        self.point(TOAST[0] + 1, TOAST[1])
        return found

    def wait_until_gone(self, name, roles=None):
        self.until(lambda: not self.matches(name, roles), f"“{name}” to go")

    def card(self, title, kind="Widget"):
        return self.find(f"{title}, {kind}")

    def wait_for_state(self, node, state, present=True):
        self.until(lambda: node.has_state(state) == present, f"“{node.name}” {state}: {present}")

    def wait_for_text(self, node, text):
        self.until(lambda: node.text() == text, f"“{node.name}” to hold “{text}”")

    def wait_for_words(self, node, part):
        self.until(lambda: part in node.text(), f"“{part}” in “{node.name}”")

    def box(self, node):
        """Where it is in the window. GTK 4.8 gives a zoomed widget's size as if it were not."""
        return Box(*node.extents())

    def wait_for_box(self, node, condition):
        return self.until(
            lambda: box if condition(box := self.box(node)) else None,
            f"“{node.name}” to be in its place",
        )

    def settled_box(self, node):
        """Its box once it has been laid out, and is the same twice running."""
        boxes = [None]

        def is_settled(box):
            boxes.append(box)
            return box.width > 0 and box == boxes[-2]

        return self.wait_for_box(node, is_settled)

    # ---- Acting. Points are in the active window. ----

    def key(self, *keys):
        xdotool("key", "--delay", "1", *keys)

    def type(self, text):
        xdotool("type", "--delay", "1", "--", text)

    def point(self, x, y):
        words = ("getactivewindow", "mousemove", "--window", "%1", "--", x, y, "getmouselocation")
        self.until(lambda: desktop.run("xdotool", *words, check=False), "an active window")

    @contextmanager
    def holding(self, key):
        xdotool("keydown", key)
        try:
            yield
        finally:
            xdotool("keyup", key)

    def press_afresh(self, x, y, *words):
        """On a fast machine, the steps between two clicks in one place take less time than a
        double click may."""
        last_x, last_y, last_time = self.last_press
        self.point(x, y)
        if max(abs(x - last_x), abs(y - last_y)) <= DOUBLE_CLICK_PIXELS:
            time.sleep(max(0, last_time + DOUBLE_CLICK_SECONDS - time.monotonic()))
        xdotool(*words)
        self.last_press = (x, y, time.monotonic())

    def click_at(self, x, y, button=1, repeat=1):
        self.press_afresh(x, y, "click", "--repeat", repeat, "--delay", "1", button)

    def click(self, node, button=1):
        self.click_at(*self.settled_box(node).center, button)

    def press(self, label, within=None):
        """It follows the button by its name, since a list that changes may replace its rows."""
        boxes = [None]

        def settled_box():
            buttons = self.matches(label, BUTTON, within)
            box = self.box(buttons[0]) if buttons and buttons[0].has_state("sensitive") else None
            boxes.append(box)
            return box if box and box.width > 0 and box == boxes[-2] else None

        self.click_at(*self.until(settled_box, f"the button “{label}” to be ready").center)

    def drag(self, *points, button=1):
        self.press_afresh(*points[0], "mousedown", button)
        for point in points[1:]:
            self.point(*point)
        xdotool("mouseup", button)

    def choose(self, label):
        """Picks an item of the open menu, whose place on screen GTK does not tell."""
        self.find(label, ("menu item",)).activate()

    def choose_quit(self):
        """Loam may end before it has answered. The caller waits for that end."""
        item = self.find("Quit", ("menu item",))
        with suppress(Gone):
            item.activate()

    def header_of(self, card):
        box = self.settled_box(card)
        return (box.x + 30, box.y + 16)

    def select(self, card):
        self.click_at(*self.header_of(card))
        self.wait_for_state(card, "selected")

    def open_spotlight(self):
        self.find("Canvas")
        self.key("ctrl+Return")
        entry = self.field("Request")
        self.wait_for_state(entry, "focused")
        return entry

    def ask(self, request):
        entry = self.open_spotlight()
        self.type(request)
        self.key("Return")
        return entry

    def screenshot(self, path):
        desktop.run("import", "-window", xdotool("getactivewindow").strip(), path)

    # ---- Ending ----

    def exit_status(self):
        """Of one that ends by itself."""
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def quit(self):
        """Ends it as logging out does, and fails if it has had anything to complain of."""
        self.process.send_signal(signal.SIGTERM)
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.kill()
        log = self.log.read_text()
        assert status == 0, f"Loam ended with {status}:\n{log}"
        assert not find_faults(log), "".join(find_faults(log))
