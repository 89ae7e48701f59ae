"""Calendars and timelines, through the command line."""

import json
import unittest

from loam_case import ROOT, LoamCase

DIARY = """
Class { #name : 'Diary', #superclass : 'AgentWidget', #instVars : [ 'events', 'last' ] }
Diary >> events: anArray [ events := anArray ]
Diary >> events [ ^ events ]
Diary >> last [ ^ last ]
Diary >> renderOn: ui [
	(ui calendar: #week events: events)
		onSelect: [ :it :time | last := { it. time } ];
		onMove: [ :event :start :end | event start: start end: end ]
]
"""


class AgendaTest(LoamCase):
    def setUp(self):
        super().setUp()
        self.environment["TZ"] = "America/New_York"

    def evaluate(self, code, definitions=DIARY):
        """Runs it as the model would, so that every control of each new card is tried."""
        arguments = json.dumps({"definitions": definitions, "code": code})
        return self.loam("tool", "evaluate_smalltalk", arguments, status=None).stdout

    def diary(self, *events):
        made = ". ".join(f"AgentEvent title: {event}" for event in events)
        answer = self.evaluate(f"(Diary new events: {{ {made} }}) summon")
        self.assertNotRegex(answer, "ERROR|WARNING")

    def send(self, code):
        return self.eval(f"| it | it := AgentCanvas current cardAt: 1. {code}")

    def times(self):
        return self.send("{ it events first start. it events first end } printString")

    def last_action(self):
        actions = json.loads(self.loam("history", "--json").stdout)
        return max(actions, key=lambda action: action["id"])["summary"]

    def test_outline_and_json(self):
        self.diary(
            "'Trip' start: '2026-03-06' end: '2026-03-09'",
            "'Call' start: '2026-03-06T14:00:00Z' asDateAndTime end: 30 minutes",
            "'Undated' start: nil",
            "'Backwards' start: '2026-03-06' end: '2026-03-01'",
        )
        self.assertEqual(
            self.show("1").strip().splitlines(),
            [
                'calendar "week" of 3 events (selectable) (movable)',
                '  - "Trip" 2026-03-06 to 2026-03-09',
                '  - "Call" 2026-03-06 09:00 to 2026-03-06 09:30',
                '  - "Backwards" 2026-03-06',
            ],
        )
        shown = self.loam("show", "--json", "1").stdout.replace(" ", "")
        self.assertIn('{"title":"Trip","start":"2026-03-06","end":"2026-03-09"}', shown)

    def test_selecting_gives_the_event_or_the_date(self):
        self.diary("'Trip' start: '2026-03-06'")
        self.loam("press", "1", "Trip")
        self.assertEqual(self.send("it last = { it events first. nil }"), "true")
        self.loam("press", "1", "calendar", "2026-03-08 09:30")
        self.assertEqual(self.send("it last = { '2026-03-08' asDate. '9:30' asTime }"), "true")
        self.assertIn("takes a date", self.loam("press", "1", "calendar", status=None).stderr)

    def test_whole_days_stay_dates(self):
        self.diary("'Trip' start: '2026-03-02' end: '2026-03-04'")
        self.loam("press", "1", "Trip", "2026-03-07")
        self.assertIn("7 March 2026 9 March 2026", self.times())
        self.assertEqual(self.last_action(), "Moved ‘Trip’ to 7 Mar 2026 in Diary")
        self.loam("press", "1", "Trip", "2026-03-07 to 2026-03-07")
        self.assertEqual(self.last_action(), "Moved the end of ‘Trip’ to 7 Mar 2026 in Diary")
        self.loam("undo")
        self.assertIn("7 March 2026 9 March 2026", self.times())
        for wrong in ("soon", "2026-02-30", "2026-03-07 to 2026-03-06", "2026-03-07 09:00"):
            refusal = self.loam("press", "1", "Trip", wrong, status=None).stderr
            self.assertIn("takes a new start", refusal)

    def test_an_event_keeps_its_hour_when_the_clocks_change(self):
        self.diary("'Call' start: '2026-03-07 09:00' end: '2026-03-07 09:30'")
        self.loam("press", "1", "Call", "2026-03-08")
        self.assertIn("2026-03-08T09:00:00-04:00 2026-03-08T09:30:00-04:00", self.times())
        # There is no 02:30 on that day.
        self.loam("press", "1", "Call", "02:30")
        self.assertIn("2026-03-08T03:30:00-04:00 2026-03-08T04:00:00-04:00", self.times())
        self.loam("press", "1", "Call", "2026-11-01 00:30 to 23:30")
        self.assertIn("2026-11-01T00:30:00-04:00 2026-11-01T23:30:00-05:00", self.times())

    def test_mistakes_are_explained(self):
        one = "{ AgentEvent title: 'a' start: Date today }"
        mistakes = {
            "ui calendar: #year events: #()": "A calendar is a #month or a #week",
            "ui timeline: #(1 2)": "Events are AgentEvents",
            "ui timeline: { AgentEvent title: 'a' start: 3 }": "starts and ends at a Date",
            "(ui timeline: #()) onMove: 3": "onMove: takes a block",
            f"(ui calendar: #month events: {one}) onSelect: [ :e | e object ]": "Click a day",
            f"(ui timeline: {one}) onMove: [ :e | e zork ]": "Move the event “a”",
        }
        for index, (body, words) in enumerate(mistakes.items()):
            with self.subTest(body):
                source = f"Class {{ #name : 'Wrong{index}', #superclass : 'AgentWidget' }}\n"
                source += f"Wrong{index} >> renderOn: ui [ {body} ]"
                self.assertIn(words, self.evaluate(f"Wrong{index} summon", source))

    def test_the_gallery(self):
        folder = ROOT / "data/examples/Examples-Gallery"
        names = ("WeekPlanner", "ProjectTimeline")
        source = "\n".join((folder / f"{name}.class.st").read_text() for name in names)
        answer = self.evaluate(". ".join(f"{name} example summon" for name in names), source)
        self.assertNotRegex(answer, "ERROR|WARNING")
        self.loam("press", "2", "New task", "Party")
        self.loam("press", "2", "Paint")
        self.loam("press", "2", "Remove")
        self.assertRegex(self.show("2"), r'"Build the shelves".*\n.*"Opening day".*\n.*"Party"')
        self.loam("press", "2", "Clear samples")
        self.assertIn("timeline of 1 event ", self.show("2"))


if __name__ == "__main__":
    unittest.main()
