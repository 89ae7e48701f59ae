"""The base of tests that paste or drop what another program offers."""

import sys
from contextlib import contextmanager
from pathlib import Path

from driver import desktop, xdotool
from window_case import HERE, WindowCase

SOURCE = "File Source"


class SourceCase(WindowCase):
    def save(self, name, contents):
        path = self.home / name
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    @contextmanager
    def offering(self, window, kind, *words):
        """Another program, in the screen's corner, which has this to drag and on the clipboard."""
        window.find("Canvas")
        own = xdotool("search", "--sync", "--onlyvisible", "--pid", window.process.pid).split()[-1]
        script = Path(HERE, "file_source.py")
        variables = ("GSK_RENDERER=cairo", "GDK_DEBUG=gl-disable", "GTK_A11Y=none")
        source = desktop.spawn("env", *variables, sys.executable, "-B", script, kind, *words)
        try:
            shown = xdotool("search", "--sync", "--onlyvisible", "--name", SOURCE).strip()
            xdotool("windowactivate", "--sync", shown, "windowmove", "--sync", shown, 0, 0)
            yield own
        finally:
            source.kill()
            source.wait()

    @contextmanager
    def dragging(self, window, point, kind, *words):
        """Holds it over that point of the window, and lets go at the end of the block."""
        with self.offering(window, kind, *words) as own:
            window.point(50, 30)
            xdotool("mousedown", 1)
            try:
                offsets = iter(range(10**6))

                def is_over():
                    step = next(offsets) % 2
                    if not is_dragging():
                        xdotool("mousemove", 20 + 50 * step, 30)
                        return False
                    xdotool("mousemove", "--window", own, point[0] + step, point[1])
                    return window.matches(lambda name: name.startswith("Drop to"))

                def is_dragging():
                    """The icon that is dragged is a second window."""
                    pid = desktop.processes[-1].pid
                    found = desktop.run("xdotool", "search", "--onlyvisible", "--pid", pid)
                    return len(found.split()) > 1

                window.until(is_over, "the window to notice the drag")
                yield lambda: xdotool("mouseup", 1)
            finally:
                xdotool("mouseup", 1)
        xdotool("windowactivate", "--sync", own)
