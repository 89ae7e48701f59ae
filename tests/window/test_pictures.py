"""The canvas from afar: small pictures of cards, tiles, and the titles of groups.

None of these is in the accessibility tree, so the tests look at the window's pixels.
"""

import re
import unittest

from driver import desktop
from window_case import WindowCase

RED, GREEN, BLUE, WHITE = "#ff0000", "#00ff00", "#0000ff", "#ffffff"
DARK_INK = "#333333"
GROUP_TAB = "#cdd0d9"

SWATCHES = """
Class { #name : 'Swatch', #superclass : 'AgentWidget', #instVars : [ 'hex' ] }
Swatch >> hex: aString [ hex := aString ]
Swatch >> renderOn: ui [
	ui draw: 400 @ 300 with: [ :pen |
		pen color: (Color fromHexString: hex); fillRectangle: (0 @ 0 corner: 400 @ 300) ]
]
Class { #name : 'Ticker', #superclass : 'Swatch', #instVars : [ 'ticks' ] }
Ticker >> initialize [ super initialize. ticks := 0 ]
Ticker >> ticks [ ^ ticks ]
Ticker >> renderOn: ui [
	super renderOn: ui.
	ui every: 16 milliSeconds do: [ ticks := ticks + 1 ]
]
"""


class Pictures(WindowCase):
    def open_afar(self, first="Swatch", more=""):
        """The second card is so far away that the two fit the window only at about 25 %."""
        self.prepare(
            SWATCHES,
            f"""({first} new hex: '{RED}') summonAt: 0 @ 0.
            (Swatch new hex: '{BLUE}') summonAt: 4000 @ 0. {more}""",
        )
        window = self.open("--allow-clients")
        self.wait_for_colors(window, RED, BLUE)
        return window

    def look(self, window):
        """A function that gives the points of the canvas that have a colour."""
        path = self.home / "window.ppm"
        window.screenshot(self.home / "window.png")
        desktop.run("convert", self.home / "window.png", "-depth", "8", path)
        data = path.read_bytes()
        width, height = map(int, re.match(rb"P6\s(?:#.*\n)*(\d+) (\d+)", data).groups())
        pixels = data[-3 * width * height :]

        def find(color):
            """Leaves out the header bar and the zoom bar."""
            starts = re.finditer(b"(?=" + re.escape(bytes.fromhex(color[1:])) + b")", pixels)
            points = (divmod(m.start() // 3, width)[::-1] for m in starts if m.start() % 3 == 0)
            return [(x, y) for x, y in points if 70 < y < height - 70 and 10 < x < width - 10]

        return find

    def wait_for_colors(self, window, *colors, without=()):
        def attempt():
            find = self.look(window)
            is_right = all(len(find(each)) > 100 for each in colors)
            return find if is_right and all(len(find(each)) < 20 for each in without) else None

        return window.until(attempt, f"{colors} on the canvas, and not {without}")

    def zoom_out_to(self, window, label):
        window.key("ctrl+minus")
        window.find(label)

    def test_a_world_that_opens_zoomed_out_has_pictures_with_titles_and_true_sizes(self):
        window = self.open_afar(more="(AgentFact key: #city body: 'Porto') position: 2000 @ 0")
        find = self.wait_for_colors(window, RED)
        left, top = min(find(RED))
        title = [(x, y) for x, y in find(DARK_INK) if left - 5 < x < left + 100 and y < top]
        rows = [y for _, y in title]
        self.assertGreaterEqual(max(rows) - min(rows), 6, "the title's height in pixels")
        window.until(lambda: not window.matches("Swatch, Widget"), "no card to be a widget")

        def sizes():
            return {title: (c["width"], c["height"]) for title, c in self.saved().items()}

        afar = sizes()
        window.key("ctrl+0")
        window.settled_box(window.find(lambda name: name.endswith(", Fact")))
        self.assertEqual(sizes(), afar)

    def test_a_picture_follows_its_card_and_the_style(self):
        window = self.open_afar()
        self.loam("eval", f"(AgentCanvas current cardsOf: Swatch) first hex: '{GREEN}'")
        self.wait_for_colors(window, GREEN, BLUE, WHITE, without=[RED])
        settings = self.home / ".config/glib-2.0/settings/keyfile"
        settings.parent.mkdir(parents=True, exist_ok=True)
        with settings.open("a") as file:
            file.write("\n[org/gnome/desktop/interface]\ncolor-scheme='prefer-dark'\n")
        self.wait_for_colors(window, GREEN, BLUE, without=[WHITE])

    def test_very_far_out_a_card_is_a_tile_and_a_double_click_goes_to_a_picture(self):
        window = self.open_afar()
        for label in ("20%", "10%"):
            self.zoom_out_to(window, label)
            self.wait_for_colors(window, RED, BLUE)
        self.zoom_out_to(window, "5%")
        self.wait_for_colors(window, WHITE, without=[RED, BLUE])
        window.key("ctrl+plus")
        window.find("10%")
        points = self.wait_for_colors(window, RED)(RED)
        window.click_at(*points[len(points) // 2 + 10], repeat=2)
        window.find("100%")
        window.wait_for_state(window.card("Swatch"), "selected")

    def test_ticks_run_only_while_the_card_is_a_widget(self):
        window = self.open_afar("Ticker")

        def ticks():
            return int(self.loam("eval", "(AgentCanvas current cardsOf: Ticker) first ticks"))

        self.loam("eval", f"(AgentCanvas current cardsOf: Ticker) first hex: '{GREEN}'")
        points = self.wait_for_colors(window, GREEN)(GREEN)
        self.assertEqual(ticks(), 0)
        window.click_at(*points[len(points) // 2 + 10], repeat=2)
        window.until(lambda: ticks() > 0, "the card to tick")

    def test_a_group_has_a_title_that_covers_no_card(self):
        # The green card is where the title would go otherwise, just above the group.
        window = self.open_afar(
            more=f"""AgentCanvas current
                group: {{ (AgentCanvas current cardsOf: Swatch) last }} titled: 'Paints and Inks'.
            (Swatch new hex: '{GREEN}') summonAt: 4000 @ -410"""
        )
        for label in ("20%", "10%"):
            self.zoom_out_to(window, label)
            find = self.wait_for_colors(window, GREEN, BLUE, GROUP_TAB)
            tab = set(find(GROUP_TAB))
            # The group's outline has the same colour, but is only one pixel thick.
            solid = {(x, y) for x, y in tab if {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= tab}
            self.assertGreater(len(solid), 50, label)
            for color in (GREEN, BLUE):
                xs, ys = zip(*find(color), strict=True)
                over = [
                    (x, y) for x, y in solid if min(xs) <= x <= max(xs) and min(ys) <= y <= max(ys)
                ]
                self.assertEqual(over, [], label)


if __name__ == "__main__":
    unittest.main()
