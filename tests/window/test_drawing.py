"""Dragging on a drawing, and what the pen draws."""

import re
import unittest

from driver import desktop, xdotool
from window_case import HERE, WindowCase

SKETCH_PAD = (HERE.parents[1] / "data/examples/Examples-Gallery/SketchPad.class.st").read_text()

# It shows how many drags and clicks have ended, and keeps all that its handlers were given.
TRACE = """
Class { #name : 'Trace', #superclass : 'AgentWidget', #instVars : [ 'log', 'ends' ] }
Trace >> initialize [ super initialize. log := OrderedCollection new. ends := 0 ]
Trace >> log [ ^ ' ' join: log ]
Trace >> note: word at: point [
	log add: word , ':' , point x printString , ',' , point y printString.
	(#(#ended #click) includes: word) ifTrue: [ ends := ends + 1 ]
]
Trace >> renderOn: ui [
	(ui draw: 300 @ 200 with: [ :pen |
		pen color: Color blue; fillRoundedRectangle: (0 @ 0 corner: 100 @ 100) radius: 40.
		pen tooltip: 'The pond' in: (0 @ 0 corner: 100 @ 100) ])
			onDrag: [ :point :phase | self note: phase at: point ];
			onClick: [ :point | self note: #click at: point ].
	ui text: 'Ended ' , ends printString.
	ui text: 'Steps ' , log size printString
]
"""

VANISHING = """
Class { #name : 'Vanishing', #superclass : 'AgentWidget', #instVars : [ 'last' ] }
Vanishing >> renderOn: ui [
	(#(#moved #ended) includes: last) ifTrue: [ ^ ui text: last ].
	(ui draw: 200 @ 100 with: [ ]) onDrag: [ :point :phase | last := phase ]
]
"""


def count_surfaces():
    return len(xdotool("search", "--onlyvisible", "--name", "").split())


class Drawing(WindowCase):
    def open_trace(self):
        self.prepare(TRACE, "Trace summonAt: 0 @ 0")
        window = self.open("--allow-clients")
        window.point(5, 400)
        self.n_surfaces = count_surfaces()
        box = window.settled_box(window.find("Drawing"))
        # Some versions of GTK leave the window's border out of a box. A click measures it.
        window.click_at(box.x + 50, box.y + 50)
        window.find("Ended 1")
        _, x, y = self.log(first=0)[0]
        self.border = (50 - int(x), 50 - int(y))
        return window, self.find_paper(window)

    def find_paper(self, window):
        box = window.settled_box(window.find("Drawing"))
        return box._replace(x=box.x + self.border[0], y=box.y + self.border[1])

    def log(self, first=1):
        text = self.loam("eval", "(AgentCanvas current cardsOf: Trace) first log")
        steps = re.findall(r"(\w+):([\d.]+),([\d.]+)", text)
        return [(word, float(x), float(y)) for word, x, y in steps[first:]]

    def color_at(self, x, y):
        window = xdotool("getactivewindow").strip()
        words = ("-window", window, "-crop", f"1x1+{x}+{y}", "-depth", "8", "txt:-")
        return re.search(r"#[0-9A-F]{6}", desktop.run("import", *words))[0]

    def test_a_drag_keeps_every_point_and_is_one_action(self):
        window, box = self.open_trace()
        window.point(box.x + 10, box.y + 150)
        xdotool("mousedown", 1)
        # In one burst, so that many of them fall into the same frame.
        xdotool(*["mousemove_relative", 5, 0] * 40)
        window.find("Steps 42")
        xdotool("mousemove_relative", 200, 0, "mouseup", 1)
        window.find("Ended 2")
        window.click_at(box.x + 30, box.y + 40)
        window.find("Ended 3")
        window.quit()

        moves = [("moved", x, 150) for x in (*range(15, 211, 5), 299.9)]
        drag = [("began", 10, 150), *moves, ("ended", 299.9, 150)]
        self.assertEqual(self.log(), [*drag, ("click", 30, 40)])
        self.loam("undo")
        self.assertEqual(self.log(), drag)
        self.assertIn("Dragged on the drawing in Trace", self.loam("undo"))
        self.assertEqual(self.log(), [])

    def test_points_are_in_the_drawings_units_at_any_zoom(self):
        window, before = self.open_trace()
        window.key("ctrl+plus")
        window.find("125%")
        window.wait_for_box(window.find("Drawing"), lambda box: box.x < before.x - 10)
        box = self.find_paper(window)
        window.drag((box.x + 100, box.y + 50), (box.x + 200, box.y + 150))
        window.find("Ended 2")
        window.quit()
        first, *_, last = self.log()
        for got, pixels in zip((*first[1:], *last[1:]), (100, 50, 200, 150), strict=True):
            self.assertAlmostEqual(got, pixels / 1.25, delta=1.5)

    def test_the_keys_drag_and_click(self):
        window, _ = self.open_trace()
        window.key("Tab")
        window.wait_for_state(window.find("Drawing"), "focused")
        window.key("Left", "space", "Down", "shift+Right", "space", "Return")
        window.find("Ended 3")
        window.quit()
        drag = [("began", 140, 100), ("moved", 140, 110), ("moved", 141, 110), ("ended", 141, 110)]
        self.assertEqual(self.log(), [*drag, ("click", 141, 110)])

    def test_a_drag_ends_when_its_drawing_goes(self):
        self.prepare(VANISHING, "Vanishing summonAt: 0 @ 0")
        window = self.open()
        x, y = window.settled_box(window.find("Drawing")).center
        window.point(x, y)
        xdotool("mousedown", 1)
        self.addCleanup(xdotool, "mouseup", 1)
        window.point(x + 20, y)
        window.find("ended")

    def test_a_rounded_rectangle_with_a_tooltip(self):
        window, box = self.open_trace()
        window.until(lambda: self.color_at(box.x + 50, box.y + 2) == "#0000FF", "the rectangle")
        self.assertNotEqual(self.color_at(box.x + 3, box.y + 3), "#0000FF")
        drawing = window.find("Drawing")
        self.assertIn("The pond", drawing.ask(drawing.property("Accessible", "Description")))

        window.point(box.x + 200, box.y + 150)
        window.until(lambda: count_surfaces() <= self.n_surfaces, "no tooltip")
        before = count_surfaces()
        window.point(box.x + 41, box.y + 40)
        window.point(box.x + 40, box.y + 40)
        window.until(lambda: count_surfaces() > before, "the tooltip")

    def test_the_sketch_pad_paints_a_stroke_while_it_is_drawn_and_undoes_it(self):
        self.prepare(SKETCH_PAD, "SketchPad example summonAt: 0 @ 0")
        window = self.open()
        box = window.settled_box(window.find("Drawing"))
        x, y = box.x, box.y + 30

        def is_inked(offset):
            return int(self.color_at(x + offset, y)[1:3], 16) < 100

        for start in (20, 120):
            window.point(x + start, y)
            xdotool("mousedown", 1)
            window.point(x + start + 60, y)
            window.until(lambda start=start: is_inked(start + 30), "the stroke")
            xdotool("mouseup", 1)
        window.key("ctrl+z")
        window.until(lambda: not is_inked(150), "the second stroke to go")
        self.assertTrue(is_inked(50))

        # Undo ends a drag that is under way, so the rest of it does not join the stroke before.
        xdotool("mousedown", 1)
        window.point(x + 120, y)
        window.until(lambda: is_inked(150), "the stroke")
        window.key("ctrl+z")
        window.until(lambda: not is_inked(150), "the stroke to go")
        window.point(x + 240, y)
        xdotool("mouseup", 1)
        window.quit()
        self.assertIn("Undo", self.loam("history").splitlines()[0])


if __name__ == "__main__":
    unittest.main()
