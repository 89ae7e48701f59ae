"""The window on Wayland, under a headless Sway, with a virtual keyboard."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from desktop import DIES_WITH_US, PATIENCE, SCREEN, wait_for
from driver import BUTTON
from services import APP_ID, Portal, Shell
from window_case import COUNTER, WindowCase

NOBODY = 65534

CONFIG = """
xwayland disable
default_border none
output HEADLESS-1 mode {width}x{height} scale {scale}
"""


class Compositor:
    def __init__(self, folder, scale):
        config = folder / "config"
        config.write_text(
            CONFIG.format(width=SCREEN[0] * scale, height=SCREEN[1] * scale, scale=scale)
        )
        self.environment = {
            "PATH": os.environ["PATH"],
            "XDG_RUNTIME_DIR": str(folder),
            "XDG_CACHE_HOME": str(folder),
            "WLR_BACKENDS": "headless",
            "WLR_RENDERER": "pixman",
        }
        user = ()
        if os.geteuid() == 0:  # Sway is not meant for root.
            os.chown(folder, NOBODY, NOBODY)
            user = (f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups")
        self.processes = []
        self.spawn(*user, "sway", "--config", config)
        self.display = wait_for(lambda: next(folder.glob("wayland-?"), None), "the compositor")
        control = wait_for(lambda: next(folder.glob("sway-ipc.*"), None), "its control socket")
        self.environment |= {"WAYLAND_DISPLAY": str(self.display), "SWAYSOCK": str(control)}
        # A keyboard that stays, since a window would miss the first keys of each new one.
        self.spawn("wtype", "-s", str(10**6))
        wait_for(lambda: json.loads(self.run("swaymsg", "-t", "get_inputs")), "the keyboard")

    def spawn(self, *command):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.processes.append(
            subprocess.Popen([*DIES_WITH_US, *command], env=self.environment, **quiet)
        )

    def run(self, *command):
        return subprocess.run(
            command, env=self.environment, capture_output=True, check=True, timeout=PATIENCE
        ).stdout

    def windows(self):
        def leaves(node):
            children = node["nodes"] + node["floating_nodes"]
            return [node] if "pid" in node else [n for child in children for n in leaves(child)]

        return leaves(json.loads(self.run("swaymsg", "-t", "get_tree")))

    def stop(self):
        for process in reversed(self.processes):
            process.terminate()
            process.wait()


class Wayland(WindowCase):
    def open_on_wayland(self, scale=1):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="loam-wayland-")))
        self.compositor = Compositor(folder, scale)
        self.addCleanup(self.compositor.stop)
        del self.environment["DISPLAY"]
        self.environment |= {
            "GDK_BACKEND": "wayland",
            "WAYLAND_DISPLAY": str(self.compositor.display),
            "WAYLAND_DEBUG": "client",
        }
        window = self.launch(self.world)
        window.active_title = lambda: next((w["name"] for w in self.compositor.windows()), None)
        return window.attach()

    def test_a_card_is_drawn_at_the_scale_of_the_screen_and_worked(self):
        swatch = """
        Class { #name : 'Swatch', #superclass : 'AgentWidget' }
        Swatch >> renderOn: ui [
            ui draw: 100 @ 50 with: [ :pen |
                pen color: (Color r: 1 g: 0 b: 1); fillRectangle: (10 @ 10 extent: 40 @ 20) ] ]
        """
        self.prepare(COUNTER + swatch, "Counter summonAt: 0 @ 0. Swatch summonAt: 300 @ 0")
        window = self.open_on_wayland(scale=2)
        self.assertEqual(self.compositor.windows()[0]["app_id"], APP_ID)

        # A picture that had been stretched would be blurred at its edges.
        def count_magenta():
            return self.compositor.run("grim", "-t", "ppm", "-").count(b"\xff\x00\xff")

        window.until(lambda: count_magenta() == 40 * 20 * 4, "a sharp rectangle")
        window.find("+", BUTTON).activate()
        window.find("1")
        self.compositor.run("wtype", "-M", "ctrl", "-k", "Return", "-m", "ctrl")
        window.wait_for_state(window.field("Request"), "focused")

    def test_the_token_of_whatever_raises_the_window_reaches_the_compositor(self):
        self.prefer("global-shortcut")
        portal = self.enterContext(Portal(self.environment))
        shell = self.enterContext(Shell(self.environment))
        window = self.open_on_wayland()

        def wait_for_token(token):
            window.until(lambda: f'activate("{token}"' in window.log.read_text(), token)

        wait_for(portal.holder, "the shortcut")
        portal.press_shortcut("of-the-shortcut")
        wait_for_token("of-the-shortcut")
        window.field("Request")
        shell.activate_action("ask", token="of-the-shell")
        wait_for_token("of-the-shell")
        self.environment["XDG_ACTIVATION_TOKEN"] = "of-the-command"
        self.loam("spotlight")
        wait_for_token("of-the-command")
        self.environment["XDG_ACTIVATION_TOKEN"] = "of-a-second-start"
        self.assertEqual(self.launch(self.world).process.wait(PATIENCE), 0)
        wait_for_token("of-a-second-start")


if __name__ == "__main__":
    unittest.main()
