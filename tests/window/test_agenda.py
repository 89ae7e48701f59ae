"""Calendars and timelines, with the pointer and the keyboard."""

import json
import unittest

from window_case import HERE, WindowCase

GALLERY = HERE.parents[1] / "data/examples/Examples-Gallery"

DIARY = """
Class { #name : 'Diary', #superclass : 'AgentWidget',
	#instVars : [ 'style', 'events', 'last', 'moves' ] }
Diary >> style: aSymbol events: anArray [ style := aSymbol. events := anArray. moves := 0 ]
Diary >> renderOn: ui [
	(style == #timeline
		ifTrue: [ ui timeline: events ]
		ifFalse: [ (ui calendar: style events: events) showing: '2021-03-10' ])
		onSelect: [ :it | last := it ];
		onMove: [ :event :start :end |
			event title = 'Fixed' ifFalse: [ event start: start end: end. moves := moves + 1 ] ].
	ui text: 'Chose ' , last displayString.
	ui caption: moves printString , ' moves'
]
"""


class Agenda(WindowCase):
    def diary(self, style, *events, more="#()"):
        made = ". ".join(f"AgentEvent title: {event}" for event in events)
        self.prepare(DIARY, f"(Diary new style: #{style} events: {{ {made} }} , {more}) summon")
        return self.open()

    def sheet(self, window):
        """Its name is its summary, and its one button stands for what has the focus."""
        return window.until(
            lambda: window.matches(lambda name: " – " in name and " event" in name), "the sheet"
        )[0]

    def focus(self, window, name):
        marker = window.find(name, within=self.sheet(window))
        window.wait_for_state(marker, "focused")
        return marker

    def click_in(self, window, across, down):
        box = window.settled_box(self.sheet(window))
        window.click_at(box.x + int(box.width * across), box.y + int(box.height * down))

    def moves(self):
        actions = sorted(json.loads(self.loam("history", "--json")), key=lambda each: each["id"])
        return [each["summary"] for each in actions if each["summary"].startswith("Moved")]

    def assert_moved(self, window, count, part):
        window.find(f"{count} moves")
        self.assertIn(part, self.loam("show", 1))

    def test_turning_a_long_calendar_makes_no_history(self):
        daily = (
            "((0 to: 2999) collect: [ :i |"
            " AgentEvent title: 'Walk' start: ('2020-01-01' asDate addDays: i) ])"
        )
        window = self.diary("month", more=daily)
        before = self.loam("history", "--json")
        window.find("1 Mar 2021 – 4 Apr 2021, 35 events")
        for month in ("April", "May", "June", "July"):
            window.press("Next Month")
            window.find(f"{month} 2021")
        window.find("28 Jun 2021 – 1 Aug 2021, 35 events")
        self.assertEqual(self.loam("history", "--json"), before)

        self.click_in(window, 0.5, 0.505)
        window.find("Chose Walk")
        window.find("July 2021")
        window.press("Today")
        window.wait_until_gone("July 2021")

    def test_a_month_by_keyboard_and_by_dragging(self):
        window = self.diary("month", "'Trip' start: '2021-03-16' end: '2021-03-17'")
        self.click_in(window, 0.5, 0.38)
        window.find("Chose 11 March 2021")
        self.focus(window, "Thu 11 Mar 2021, 0 events")
        window.key("Down", "Left", "Tab")
        trip = window.settled_box(self.focus(window, "Trip, 16 Mar 2021 – 17 Mar 2021"))
        x, y = trip.x + trip.width // 4, trip.center[1]
        window.drag((x, y), (x + 20, y), (x + trip.width, y))
        self.assert_moved(window, 1, '"Trip" 2021-03-18 to 2021-03-19')

        self.focus(window, "Trip, 18 Mar 2021 – 19 Mar 2021")
        with window.holding("ctrl"):
            window.key("Down", "Down", "Down", "Right")
            window.find("April 2021")
        self.assert_moved(window, 2, '"Trip" 2021-04-09 to 2021-04-10')
        self.assertEqual(
            self.moves(),
            ["Moved ‘Trip’ to 18 Mar 2021 in Diary", "Moved ‘Trip’ to 9 Apr 2021 in Diary"],
        )

    def test_hidden_events_can_be_reached(self):
        window = self.diary("month", *(f"'Visit {n}' start: '2021-03-11'" for n in range(1, 9)))
        self.click_in(window, 0.5, 0.08)
        self.focus(window, "Thu 4 Mar 2021, 0 events")
        window.key("Down", "Tab", "Tab", "Tab")
        self.focus(window, "6 more events")
        window.key("Return")
        window.find("Visit 8", ("label",))
        window.until(
            lambda: any(
                n.has_state("focused") and n.role() == "list item" for n in window.root.walk()
            ),
            "the list to have the focus",
        )
        window.key("End", "Return")
        window.find("Chose Visit 8")
        self.focus(window, "Visit 8, 11 Mar 2021")

    def test_a_week_stretches_and_keeps_overlapping_events_apart(self):
        window = self.diary(
            "week",
            "'Call' start: '2021-03-10 09:00' end: 2 hours",
            "'Fixed' start: '2021-03-10 10:00' end: 2 hours",
        )
        self.click_in(window, 0.4, 0.9)
        window.find("Chose 10 March 2021")
        window.key("Tab", "Tab")
        fixed = "Fixed, 10 Mar 2021, 10:00 – 12:00"
        other = window.settled_box(self.focus(window, fixed))
        with window.holding("ctrl"):
            window.key("Down")
            self.focus(window, "Fixed, 10 Mar 2021, 10:15 – 12:15")
        # The handler ignores the move, so the event goes back.
        self.focus(window, fixed)
        window.key("shift+Tab")
        marker = self.focus(window, "Call, 10 Mar 2021, 09:00 – 11:00")
        call = window.wait_for_box(marker, lambda box: box.right <= other.x)

        x, y = call.center[0], call.bottom - 1
        window.drag((x, y), (x, y + 10), (x, y + call.height // 2))
        self.assert_moved(window, 1, '"Call" 2021-03-10 09:00 to 2021-03-10 12:00')
        self.assertEqual(self.moves(), ["Moved the end of ‘Call’ to 10 Mar 2021, 12:00 in Diary"])
        window.key("ctrl+z")
        self.focus(window, "Call, 10 Mar 2021, 09:00 – 11:00")

    def test_a_timeline(self):
        window = self.diary(
            "timeline",
            "'Build' start: '2021-03-01' end: '2021-03-20'",
            "'Paint' start: '2021-03-10' end: '2021-03-12'",
        )
        self.click_in(window, 0.03, 0.44)
        window.find("Chose Build")
        row = window.settled_box(self.focus(window, "Build, 1 Mar 2021 – 20 Mar 2021"))
        x, y = row.center
        window.drag((x, y), (x + 10, y), (x + row.width // 25, y))
        self.assert_moved(window, 1, '"Build" 2021-03-02 to 2021-03-21')

        window.key("Down")
        self.focus(window, "Paint, 10 Mar 2021 – 12 Mar 2021")
        with window.holding("ctrl"):
            window.key("Right", "Escape")
        window.key("shift+Left")
        self.assert_moved(window, 2, '"Paint" 2021-03-09 to 2021-03-12')
        window.key("ctrl+shift+Down")
        self.assert_moved(window, 3, '"Paint" 2021-03-09 to 2021-03-19')
        self.assertEqual(len(self.moves()), 3)

        fitted = self.sheet(window).name
        window.press("Show Less Time")
        window.wait_until_gone(fitted)
        window.press("Fit All Events")
        window.find(fitted)

    def test_the_week_planner_adds_and_removes(self):
        self.prepare((GALLERY / "WeekPlanner.class.st").read_text(), "WeekPlanner example summon")
        window = self.open()
        self.click_in(window, 0.95, 0.5)
        field = window.until(
            lambda: window.matches(lambda name: "New event" in name and ":" in name, ("text",)),
            "the field for that hour",
        )[0]
        window.wait_for_state(window.find_text("0 events", self.sheet(window)), "focused")
        window.type("Picnic")
        window.wait_for_text(field, "Picnic")
        window.key("Return")
        window.find_text(", 8 events")
        self.click_in(window, 0.95, 0.53)
        window.wait_for_text(window.field("Title"), "Picnic")
        window.press("Remove")
        window.find_text(", 7 events")

    def test_choosing_a_step_of_the_project_leaves_the_bars_in_place(self):
        source = (GALLERY / "ProjectTimeline.class.st").read_text()
        self.prepare(source, "ProjectTimeline example summon")
        window = self.open()
        before = window.settled_box(self.sheet(window))
        self.click_in(window, 0.03, 0.3)
        window.settled_box(window.field("Title"))
        self.assertEqual(window.settled_box(self.sheet(window)).width, before.width)
        window.press("Remove")
        window.find_text(", 6 events")

    def test_a_narrow_timeline_gives_its_title_up_for_its_buttons(self):
        events = "{ AgentEvent title: 'Build' start: '2021-03-10' end: '2021-03-20' }"
        self.prepare(DIARY, f"(Diary new style: #timeline events: {events}) summon")
        window = self.open("--allow-clients")
        window.find("March 2021")
        self.loam("eval", "AgentCanvas current cards first extent: 270 @ 300")
        window.wait_until_gone("March 2021")


if __name__ == "__main__":
    unittest.main()
