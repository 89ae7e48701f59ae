"""The About window, and the size that the window remembers."""

import unittest

from driver import xdotool
from window_case import WindowCase


def size():
    lines = xdotool("getactivewindow", "getwindowgeometry", "--shell").split()
    geometry = dict(line.split("=") for line in lines)
    return int(geometry["WIDTH"]), int(geometry["HEIGHT"])


class About(WindowCase):
    def test_it_names_the_version(self):
        version = self.run_loam("--version").stdout.split()[1]
        window = self.open()
        window.find("Canvas")
        window.key("F10")
        window.choose("About Loam")
        window.find(version)
        window.find("Troubleshooting")


class RememberedSize(WindowCase):
    def resize(self, window):
        xdotool("getactivewindow", "windowsize", "--sync", 900, 600)
        window.wait_for_box(window.find("Canvas"), lambda box: 800 < box.width <= 900)

    def toggle_maximized(self, window, is_wide):
        window.click_at(250, 25, repeat=2)
        window.wait_for_box(window.find("Canvas"), lambda box: (box.width > 1250) == is_wide)

    def test_a_maximized_window_comes_back_so_and_keeps_its_other_size(self):
        window = self.open()
        self.resize(window)
        self.toggle_maximized(window, True)
        window.quit()

        window = self.open()
        window.wait_for_box(window.find("Canvas"), lambda box: box.width > 1250)
        self.toggle_maximized(window, False)
        window.quit()

        window = self.open()
        window.until(lambda: size() == (900, 600), "the earlier size")


if __name__ == "__main__":
    unittest.main()
