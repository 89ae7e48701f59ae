"""A view that goes while it is in use, because its card leaves it out or is deleted.

A widget that has the focus outlives its parents, so most of what can go wrong here is only seen
under ASan."""

import sys
import unittest
from contextlib import contextmanager

from driver import BUTTON, xdotool
from source_case import SourceCase
from window_case import HERE

sys.path.append(str(HERE.parent / "files"))

from samples import png

CARD = """
Class { #name : 'Fickle', #superclass : 'AgentWidget', #instVars : [ 'isGone', 'rows' ] }
Fickle >> initialize [ super initialize. isGone := false. rows := OrderedCollection new ]
Fickle >> isGone: aBoolean [ isGone := aBoolean ]
Fickle >> renderOn: ui [ isGone ifTrue: [ ui text: 'Nothing here' ] ifFalse: [ %s ] ]
"""
IT = "(AgentCanvas current cardsOf: Fickle) first"


class Vanishing(SourceCase):
    def check(self, body, *uses):
        """Each use is a context in which the view goes. In the last, the whole card does too."""
        self.prepare(CARD % body, "Fickle summonAt: 0 @ 0")
        window = self.open("--allow-clients")
        for use in uses:
            with use(window):
                self.loam("eval", f"{IT} isGone: true")
                window.find("Nothing here")
            self.loam("eval", f"{IT} isGone: false")
            window.wait_until_gone("Nothing here")
        with uses[-1](window):
            self.loam("eval", f"{IT} delete")
            window.wait_until_gone("Fickle, Widget")
        window.open_spotlight()

    @contextmanager
    def dragging_from(self, window, x, y):
        window.press_afresh(x, y, "mousedown", 1)
        try:
            window.point(x + 60, y)
            yield
            window.point(x + 70, y)
        finally:
            xdotool("mouseup", 1)

    def test_a_calendar(self):
        def find_day(window):
            box = window.settled_box(window.find_text("2021, 9 events"))
            return box.center[0], box.y + box.height * 8 // 100

        def enter(window):
            window.click_at(*find_day(window))
            window.wait_for_state(window.find("Thu 4 Mar 2021, 0 events"), "focused")
            window.key("Down", "Tab")
            return window.find("Visit, 11 Mar 2021")

        @contextmanager
        def move_by_keys(window):
            enter(window)
            with window.holding("ctrl"):
                window.key("Right")
                window.find("Visit, 12 Mar 2021")
                yield

        @contextmanager
        def move_by_pointer(window):
            with self.dragging_from(window, *window.settled_box(enter(window)).center):
                window.find("Visit, 12 Mar 2021")
                yield

        @contextmanager
        def open_list(window):
            enter(window)
            window.key("Tab", "Tab", "Return")
            window.find("Visit", ("label",))
            yield

        self.check(
            """((ui calendar: #month events: ((1 to: 9) collect: [ :n |
                AgentEvent title: 'Visit' start: '2021-03-11' ]))
                    showing: '2021-03-10') onMove: [ ]""",
            move_by_keys,
            move_by_pointer,
            open_list,
        )

    def test_records(self):
        def enter(window):
            window.press("Add")
            window.wait_for_state(window.field("Name"), "focused")

        @contextmanager
        def edit(window):
            enter(window)
            window.type("Tea")
            window.wait_for_text(window.field("Name"), "Tea")
            yield

        @contextmanager
        def open_menu(window):
            window.press("Record Menu")
            window.find("Paste", ("menu item",))
            yield

        @contextmanager
        def list_options(window):
            enter(window)
            window.type("\tl")
            window.find("Low", ("label",))
            yield

        self.check(
            "ui records: rows fields: { 'Name' -> #text. 'Shelf' -> #('Top' 'Low') }",
            edit,
            list_options,
            open_menu,
        )

    def test_a_form(self):
        def pick(field, choice):
            @contextmanager
            def use(window):
                entry = window.field(field)
                window.click(entry)
                window.wait_for_state(entry, "focused")
                window.key("Tab", "space")
                window.find(choice, BUTTON)
                yield

            return use

        @contextmanager
        def drop_down(window):
            window.click(window.find("Shelf", ("combo box",)))
            window.find("Low", ("label",))
            yield

        @contextmanager
        def choose_file(window):
            window.press("Photo")
            window.wait_for_title("Choose a Picture")
            yield
            self.choose_file(window, "Choose a Picture", self.save("clay.png", png(40, 30)))
            window.wait_for_title("garden")

        self.check(
            """ui form: 'Add' fields: { 'Day' -> #date. 'At' -> #time. 'Photo' -> #image.
                'Shelf' -> #('Top' 'Middle' 'Low') } onSubmit: [ ]""",
            choose_file,
            drop_down,
            pick("Day", "Select"),
            pick("At", "14:30"),
        )

    def test_a_drawing(self):
        @contextmanager
        def draw(window):
            with self.dragging_from(window, *window.settled_box(window.find("Drawing")).center):
                window.find("moved")
                yield

        self.check(
            """(ui draw: 200 @ 100 with: [ ]) onDrag: [ :point :phase | rows add: phase ].
            rows ifNotEmpty: [ ui text: rows last ]""",
            draw,
        )


if __name__ == "__main__":
    unittest.main()
