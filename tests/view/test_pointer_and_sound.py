"""Drags, the pen and sounds, through the command line."""

import json
import unittest

from loam_case import LoamCase

PLAYS = "A window would play a sound."
CARD = """
Class { #name : 'Sample', #superclass : 'AgentWidget', #instVars : [ 'log' ] }
Sample >> initialize [ super initialize. log := OrderedCollection new ]
Sample >> log [ ^ log ]
Sample >> at: point phase: phase [ log add: phase -> point ]
Sample >> renderOn: ui [ %s ]
"""
DRAWING = "(ui draw: 80 @ 40 with: [ :pen | ])"


class PointerAndSound(LoamCase):
    def evaluate(self, body):
        """As the model would, so that every control is tried."""
        arguments = {"definitions": CARD % body, "code": "Sample summon"}
        return self.loam("tool", "evaluate_smalltalk", json.dumps(arguments))

    def summon(self, body):
        self.assertNotRegex(self.evaluate(body).stdout, "ERROR|WARNING")
        return str(self.cards()[-1]["id"])

    def log(self, card):
        return self.eval(f"(AgentCanvas current cardAt: {card}) log asArray")

    def test_a_press_is_a_whole_drag_and_one_action(self):
        card = self.summon(f"{DRAWING} onDrag: #at:phase:; onClick: [ :point | log add: point ]")
        self.assertIn("(clickable) (takesDrags)", self.show(card))
        self.loam("press", card, "drawing", "1@2 3.5 @ 4")
        self.assertEqual(self.log(card), "{#began->(1@2). #moved->(3.5@4). #ended->(3.5@4)}")
        latest = self.json("history")[0]
        self.assertEqual(latest["summary"], "Dragged on the drawing in Sample")
        self.loam("undo")
        self.loam("press", card, "drawing", "5@6")
        self.assertEqual(self.log(card), "{(5@6)}")
        self.assertIn("10@20 60@40", self.loam("press", card, "drawing", "1@2 3@", status=1).stderr)

    def test_a_trial_goes_through_each_phase(self):
        body = f"{DRAWING} onDrag: [ :point :phase | phase = #ended ifTrue: [ point lift ] ]"
        self.assertRegex(self.evaluate(body).stdout, "(?s)Drag on the drawing.*lift")

    def test_the_pens_words_are_shown_and_found(self):
        card = self.summon(
            """ui draw: 80 @ 40 with: [ :pen |
                pen text: 'Plain' at: 0 @ 0; fontSize: 20; bold: true.
                pen text: 'Oslo' centeredAt: 40 @ 20.
                pen fillRoundedRectangle: (0 @ 0 corner: 9 @ 9) radius: 3.
                pen tooltip: 'Harbour' in: (0 @ 0 corner: 9 @ 9).
                pen image: nil in: (0 @ 0 corner: 9 @ 9) ]"""
        )
        self.assertIn(
            'of 4 shapes\n  text "Plain"\n  text "Oslo"\n  tooltip "Harbour"', self.show(card)
        )
        self.assertIn("Sample", self.loam("search", "harbour").stdout)

    def test_only_a_handler_that_is_committed_plays(self):
        body = """ui button: 'Ring' do: [ AgentSound chime play ].
            ui button: 'Fail' do: [ AgentSound chime play. log size > 0 ifTrue: [ 1 / 0 ] ].
            ui button: 'Arm' do: [ log add: 1 ]"""
        tried = self.evaluate(body)
        self.assertNotIn(PLAYS, tried.stdout + tried.stderr)
        card = str(self.cards()[0]["id"])
        self.assertIn(PLAYS, self.loam("press", card, "Ring").stderr)
        self.loam("press", card, "Arm")
        failed = self.loam("press", card, "Fail", status=1).stderr
        self.assertIn("ZeroDivide", failed)
        self.assertNotIn(PLAYS, failed)
        self.assertNotIn(PLAYS, self.loam("eval", "--safe", "AgentSound chime play").stderr)

    def test_a_trial_goes_on_after_a_sound(self):
        self.assertIn(
            "lift", self.evaluate("ui button: 'Go' do: [ AgentSound chime play lift ]").stdout
        )

    def test_a_loop_is_described(self):
        card = self.summon(
            "ui loop: (AgentSound tone: 440 for: 0.25 seconds) , (AgentSound silence: 1 second)"
        )
        self.assertIn('loop "440 Hz for 250 ms, silence for 1000 ms"', self.show(card))
        self.assertEqual(self.eval("AgentSound chime = AgentSound chime"), "true")

    def test_mistakes_are_named(self):
        for code, words in {
            "AgentSound tone: 5 for: 1 second": "from 20 to 20000 hertz",
            "AgentSound tone: 440 for: 200": "such as 200 milliSeconds",
            "AgentSound silence: -1 second": "not negative",
            "AgentSound file: 'bell.wav'": "a file that the user has added",
            "AgentSound chime , 3": "Only an AgentSound",
            "(AgentSound silence: 11 minutes) play": "at most 10 minutes",
            "(AgentSound file: (ByteArray new: 34000000)) play": "at most 32 MB",
            "(1 to: 14) inject: AgentSound chime into: [ :a :b | a , a ]": "10,000 parts",
        }.items():
            with self.subTest(code):
                self.assertIn(words, self.eval_error(code))
        for body, words in {
            "AgentSound chime play": "renderOn: cannot play",
            "ui loop: 440": "loop: takes a sound",
            "ui loop: (AgentSound silence: 0 seconds)": "at least 10 milliseconds",
            "(ui text: 'a') onDrag: [ ]": "onDrag: goes to a drawing",
            "ui draw: 9 @ 9 with: [ :pen | pen fontSize: 0 ]": "from 1 to 1000",
            "ui draw: 9 @ 9 with: [ :pen | pen polyline: { 1 @ 1. 2 } ]": "A point is needed",
            "ui draw: 9 @ 9 with: [ :pen | pen image: 'a' in: (0 @ 0 corner: 9 @ 9) ]": "PNG",
        }.items():
            with self.subTest(body):
                self.load(CARD % body, "Sample summon")
                self.assertIn(words, self.loam("show", "1", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
