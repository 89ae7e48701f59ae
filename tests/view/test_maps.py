"""Maps, heat maps and QR codes, through the command line."""

import json
import unittest
from datetime import date, timedelta

from loam_case import ROOT, LoamCase

CARD = """
Class { #name : 'Shown', #superclass : 'AgentWidget', #instVars : [ 'chosen' ] }
Shown >> renderOn: ui [ %s. chosen ifNotNil: [ ui text: chosen printString ] ]
"""


class PicturesTest(LoamCase):
    def make(self, definitions, code):
        """Runs it as the model would, so that every control of the card is tried."""
        arguments = json.dumps({"definitions": definitions, "code": code})
        self.assertNotRegex(self.loam("tool", "evaluate_smalltalk", arguments).stdout, "ERROR|WARN")
        return str(max(card["id"] for card in self.cards()))

    def summon(self, body):
        return self.make(CARD % body, "Shown summon")

    def last_action(self):
        return json.loads(self.loam("history", "--json").stdout)[0]["summary"]

    def test_a_map_says_what_is_on_it_and_its_markers_can_be_pressed(self):
        card = self.summon(
            """ui map marker: 41.15 @ -8.61 label: #Porto; onSelect: [ :it | chosen := it ];
                marker: #(38.72 -9.14) label: 'Lisbon' color: #success; marker: nil label: 'Lost';
                route: { 41.15 @ -8.61. nil. 38.72 @ -9.14 }; route: #().
            ui map route: { 0 @ 179.5. 0 @ -179.5 }. ui map"""
        )
        self.assertIn(
            'map "2 markers, 1 route of 274 km"\n'
            '  marker "Porto" = "41.15 @ -8.61" (clickable)\n'
            '  marker "Lisbon" = "38.72 @ -9.14" (clickable)\n'
            '  route "274 km"\n'
            'map "1 route of 111 km"\n  route "111 km"\nmap "no places"\n',
            self.show(card),
        )
        self.assertIn("2 markers, 1 route", self.loam("show", "--json", card).stdout)
        self.loam("press", card, "Porto")
        self.assertIn('text "#Porto"', self.show(card))
        self.assertIn("Porto", self.last_action())

    def test_a_heat_map_adds_up_each_day_and_chooses_its_range(self):
        card = self.summon(
            """| day | day := Date year: 2020 month: 3 day: 1.
            (ui heatmap: { day -> 2. '2020-03-01' -> 3. day next -> true. day next next -> nil })
                format: [ :it | it printString , ' km' ].
            ui heatmap: ((0 to: 30) collect: [ :each | day addDays: each ]).
            (ui heatmap: (Bag with: day with: day with: day next)) from: day next to: '2020-04-01'.
            (ui heatmap: Dictionary new) onSelect: [ :it | chosen := it yyyymmdd ]"""
        )
        today = date.today()
        self.assertIn(
            'heatmap "Days" = "2 days filled from 2020-03-01 to 2020-03-03, '
            'highest 5 km on 2020-03-01"\n'
            'heatmap "Days" = "31 days filled from 2020-03-01 to 2020-03-31"\n'
            'heatmap "Days" = "1 day filled from 2020-03-02 to 2020-04-01"\n'
            f'heatmap "Days" = "0 days filled from {today - timedelta(90)} to {today}"'
            " (selectable)",
            self.show(card),
        )
        self.loam("press", card, "Days", str(today - timedelta(3)))
        self.assertIn(f"'{today - timedelta(3)}'", self.show(card))
        self.assertRegex(self.last_action(), f"Clicked .*{(today - timedelta(3)).year}")

    def test_wrong_arguments_are_explained(self):
        cases = {
            "ui map marker: 'Porto' label: 'x'": "cannot look up a name",
            "ui map marker: 139.7 @ 35.7 label: 'x'": "the first from -90 to 90",
            "ui map route: 3 @ 4": "A collection is needed",
            "1 to: 10001 do: [ :i | map marker: 0 @ 0 ]": "at most 10000 markers",
            "ui heatmap: { 'Mon' -> 1 }": "takes dates",
            "ui heatmap: { Date today -> 'much' }": "is a number",
            "(ui heatmap: #()) from: Date today to: Date yesterday": "before its first",
            "ui qrCode: (String new: 1477 withAll: $é)": "it has 2954 bytes, and a code holds 2953",
        }
        source = self.home / "card.st"
        source.write_text(
            """Class { #name : 'Probe', #superclass : 'AgentWidget', #instVars : [ 'block' ] }
            Probe >> block: aBlock [ block := aBlock ]
            Probe >> renderOn: ui [ block value: ui value: ui map ]"""
        )
        blocks = ". ".join(f"[ :ui :map | {code} ]" for code in cases)
        answer = self.loam(
            "eval",
            "--load",
            source,
            f"""String lf join: ({{ {blocks} }} collect: [ :each |
                [ AgentView render: (Probe new block: each). 'accepted' ]
                    on: AgentViewError do: [ :error | error messageText ] ])""",
        ).stdout
        for words, message in zip(cases.values(), answer.splitlines(), strict=True):
            self.assertIn(words, message)

    def test_a_qr_code_shows_its_text(self):
        card = self.summon("ui qrCode: 'https://example.org/?a=1'. ui qrCode: nil")
        self.assertIn('qrCode "https://example.org/?a=1"\nqrCode ""', self.show(card))

    def example(self, name):
        source = (ROOT / f"data/examples/Examples-Gallery/{name}.class.st").read_text()
        return self.make(source, f"{name} example summon")

    def test_the_habit_year_counts_a_streak_and_keeps_what_is_no_sample(self):
        card = self.example("HabitYear")
        self.assertIn("14 days in a row", self.show(card))
        self.loam("press", card, "Days", date.today())
        self.assertIn("15 days in a row", self.show(card))
        self.loam("press", card, "Clear samples")
        self.assertRegex(self.show(card), "(?s)1 day in a row.*1 day filled")

    def test_a_stop_of_the_walk_is_ticked_off_on_the_map(self):
        card = self.example("WalkingRoute")
        self.loam("press", card, "Castelo")
        self.assertIn('checkbox "Castelo" = true', self.show(card))


if __name__ == "__main__":
    unittest.main()
