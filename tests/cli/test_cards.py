"""Cards without a window: listing, showing, pressing, placing, and timers."""

import itertools
import signal
import unittest

from loam_case import COUNTER, LoamCase

TALL = """
Class { #name : 'TallCSVList', #superclass : 'AgentWidget', #instVars : [ 'size' ] }
TallCSVList >> size: aNumber [ size := aNumber ]
TallCSVList >> renderOn: ui [ 1 to: size do: [ :i | ui text: 'Line ' , i printString ] ]
"""


def widget(render, methods=""):
    return f"""
        Class {{ #name : 'Probe', #superclass : 'AgentWidget', #instVars : [ 'value' ] }}
        Probe >> describe [ ^ value printString ]
        Probe >> renderOn: ui [ {render} ]
        {methods}
    """


def frame(card):
    return card["x"], card["y"], card["width"], card["height"]


def overlap(a, b):
    return all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))


class CardTest(LoamCase):
    def test_listing(self):
        self.load(COUNTER, "(Counter summonAt: -10 @ 20.5) extent: 300 @ 200")
        self.assertEqual(
            self.cards(),
            [
                {"id": 1, "kind": "widget", "class": "Counter", "title": "Counter"}
                | {"description": "a counter at 0", "x": -10, "y": 20.5}
                | {"width": 300, "height": 200}
            ],
        )
        self.assertRegex(self.loam("cards").stdout, r"^ +1 +widget +Counter .*a counter at 0\n$")

    def test_kinds_and_default_title(self):
        self.load(
            TALL,
            "(TallCSVList new size: 1) summon. AgentFact key: #city body: 'Porto'."
            "AgentNote question: 'q' answer: 'a'. AgentSystemMessage post: 'm' key: #m",
        )
        cards = self.cards()
        self.assertEqual([card["kind"] for card in cards], ["widget", "fact", "note", "message"])
        self.assertEqual(cards[0]["title"], "Tall CSV List")

    def test_canvas_protocol(self):
        self.load(
            COUNTER + TALL, "Counter summon. (TallCSVList new size: 1) summon. Counter summon"
        )
        for code, value in [
            ("AgentCanvas current cards collect: #id", "#(1 2 3)"),
            ("(AgentCanvas current cardsOf: Counter) collect: #id", "#(1 3)"),
            ("(AgentCanvas current cardAt: 2) class", "TallCSVList"),
            ("AgentCanvas current selection", "#()"),
            ("{ Counter new isOnCanvas. Counter new id }", "#(false nil)"),
            ("c := AgentCanvas current cardAt: 1. c delete; delete; isOnCanvas", "false"),
            ("c := Counter summon. c summon; delete; summon; id", "4"),
        ]:
            self.assertEqual(self.eval(code), value)

    def test_bad_arguments_are_errors(self):
        self.load(COUNTER)
        for code, cause in [
            ("AgentCanvas current cardAt: 7", "no card 7"),
            ("AgentCanvas current cardsOf: 3", "takes a class"),
            ("Counter summonAt: Float nan @ 0", "position"),
            ("Counter summonAt: 1e300 @ 0", "position"),
            ("Counter summon extent: 0 @ -5", "width and height"),
            ("Counter summonNear: 'there'", "a card or a point"),
            ("Counter summon after: 5 send: #count", "duration"),
            ("Counter summon after: 5 seconds send: #count:", "without arguments"),
            ("Clipboard clipboardText: 'x'", "only when the user works a control"),
            ("Clipboard clipboardText", "cannot read"),
        ]:
            with self.subTest(code):
                self.assertIn(cause, self.eval_error(code))
        self.assertEqual(self.cards(), [])

    def test_subclass_may_have_its_own_position_and_id(self):
        self.load(
            """Class { #name : 'Own', #superclass : 'AgentWidget',
                #instVars : [ 'position', 'id' ] }
            Own >> position: aNumber [ position := aNumber ]
            Own >> id [ ^ 'mine' ]""",
            "(Own summonAt: 5 @ 6) position: 3",
        )
        self.assertEqual(frame(self.cards()[0])[:2], (5, 6))

    def test_extent_set_in_initialize(self):
        self.load(widget("", "Probe >> initialize [ self extent: 333 @ 222 ]"), "Probe summon")
        self.assertEqual(frame(self.cards()[0])[2:], (333, 222))

    def test_reading_leaves_the_file_alone(self):
        self.load(widget("value := (value ifNil: [ 0 ]) + 1. ui text: value"), "Probe summon")
        before = self.world.read_bytes()
        self.assertEqual(self.show(1), self.show(1))
        self.loam("prompt", "hello")
        self.assertEqual(self.cards()[0]["description"], "nil")
        self.assertEqual(self.world.read_bytes(), before)

    def test_broken_card_harms_no_other(self):
        broken = widget("1 / 0", "Probe >> title [ ^ self error: 'no title' ]")
        self.load(COUNTER + broken, "Probe summon. Counter summon")
        self.assertIn("ZeroDivide", self.loam("show", 1, status=1).stdout)
        self.assertEqual([card["title"] for card in self.cards()], ["Probe", "Counter"])
        self.assertIn('hero "0"', self.show(2))

    def test_safe_runs_none_of_the_worlds_code(self):
        self.load(COUNTER, "Counter summon")
        self.assertEqual(self.json("cards", "--safe")[0]["description"], "Counter")
        self.assertIn("safe mode", self.loam("show", "--safe", 1).stdout)
        self.assertIn("safe mode", self.loam("press", "--safe", 1, "+", status=1).stderr)
        self.assertEqual(self.eval("AgentCanvas current cards first count", "--safe"), "0")

    def test_show_waits_for_loads(self):
        self.load(
            widget("ui load: [ 20 milliSeconds wait. 42 ] show: [ :n | ui hero: n ]"),
            "Probe summon",
        )
        self.assertIn('hero "42"', self.show(1))

    def test_unknown_card(self):
        self.eval("1")
        for words in ["show", 9], ["press", 9, "+"], ["prompt", "--select", 9, "hello"]:
            self.assertIn("9", self.loam(*words, status=1).stderr)


class PressTest(LoamCase):
    def test_presses_are_saved(self):
        self.load(COUNTER, "Counter summon")
        for label in "++-+":
            shown = self.loam("press", 1, label).stdout
        self.assertIn('hero "2"', shown)
        self.assertEqual(self.show(1), shown)

    def test_value_and_nth(self):
        render = "1 to: 2 do: [ :i | ui field: 'Say' onSubmit: [ :text | value := { i. text } ] ]"
        self.load(widget(render), "Probe summon")
        self.loam("press", "--nth", 2, 1, "Say", "-é")
        self.assertEqual(self.cards()[0]["description"], "#(2 '-é')")

    def test_unknown_label_lists_those_there_are(self):
        self.load(COUNTER, "Counter summon")
        self.assertRegex(self.loam("press", 1, "Reset", status=1).stderr, r"Reset.*\+")

    def test_failing_or_endless_handler_is_rolled_back(self):
        render = """ui button: 'Fail' do: [ value := 1. 1 milliSecond wait. nil foo ].
            ui button: 'Hang' do: [ value := 2. [ ] repeat ]"""
        self.load(widget(render), "Probe summon")
        self.assertIn("foo", self.loam("press", 1, "Fail", status=1).stderr)
        self.assertIn("time limit of 2 s", self.loam("press", 1, "Hang", status=1).stderr)
        self.assertEqual(self.cards()[0]["description"], "nil")

    def test_messages_come_only_from_saved_turns(self):
        render = """ui button: 'Go' do: [
                self inform: 'Sent'. Clipboard clipboardText: 'x'. self delete ].
            ui button: 'Fail' do: [ self inform: 'Sent'. 1 / 0 ]"""
        self.load(widget(render), "Probe summon")
        self.assertNotRegex(self.loam("press", 1, "Fail", status=1).stderr, "(?m)^Sent")
        self.assertRegex(self.loam("press", 1, "Go").stderr, "(?m)^Sent")
        self.assertEqual(self.cards(), [])


class PlacementTest(LoamCase):
    def assert_apart(self):
        for a, b in itertools.combinations(map(frame, self.cards()), 2):
            self.assertFalse(overlap(a, b), (a, b))

    def test_cards_of_any_size_do_not_overlap(self):
        self.load(COUNTER + TALL, "(Counter summonAt: 100 @ 100) extent: 5000 @ 300")
        self.eval("1 to: 40 do: [ :i | (TallCSVList new size: i * 7 \\\\ 30) summon ]")
        self.eval("1 to: 20 do: [ :i | Counter summon extent: 100 * i @ 90 ]")
        self.eval("1 to: 9 do: [ :i | (TallCSVList new size: 25) summon position ]")
        self.assert_apart()

    def test_first_cards_land_in_view_and_fit_their_content(self):
        self.load(TALL, "#(1 10 1 1) do: [ :n | (TallCSVList new size: n) summon ]")
        frames = [frame(card) for card in self.cards()]
        self.assertGreater(frames[1][3], frames[0][3] + 100)
        for x, y, width, height in frames:
            self.assertTrue(0 <= x <= 1200 - width and 0 <= y <= 760 - height, frames)

    def test_near_a_card_or_a_point(self):
        self.load(COUNTER, "c := Counter summonAt: 9000 @ 9000. Counter summonNear: c")
        self.eval("Counter summonNear: 9010 @ 9010")
        for x, y, _, _ in map(frame, self.cards()):
            self.assertLess(abs(x - 9000) + abs(y - 9000), 600)
        self.assert_apart()

    def test_near_a_tall_card_is_not_far_along_its_row(self):
        self.load(
            COUNTER,
            """row := (-3 to: 3) collect: [ :n |
                Counter new extent: 300 @ 900; summonAt: (n * 324 + 9000) @ 9000; yourself ].
            Counter new extent: 300 @ 600; summonNear: (row at: 4)""",
        )
        self.assertEqual(frame(self.cards()[-1])[0], 9000)
        self.assert_apart()

    def test_a_position_that_was_read_stays_true(self):
        position = self.load(COUNTER, "Counter summon. Counter summon position")
        self.assertEqual(position, "({}@{})".format(*frame(self.cards()[1])))

    def test_thousands_in_one_turn(self):
        self.load(COUNTER, "2000 timesRepeat: [ Counter summon ]")
        self.assertEqual(len({frame(card) for card in self.cards()}), 2000)


class TimerTest(LoamCase):
    def setUp(self):
        super().setUp()
        self.load(
            COUNTER
            + """Counter >> tick [ count := count + 1. self after: 0 seconds send: #tick ]
            Counter >> ring [ Transcript show: 'ring'; cr ]
            Counter >> fail [ count := 100. 1 / 0 ]""",
            "Smalltalk at: #C put: Counter summon",
        )

    def count_after_run(self, *options):
        self.loam("run", "--once", *options)
        return self.eval("C count")

    def test_one_per_symbol_fired_only_by_run_as_one_automatic_action(self):
        self.eval("C after: 1 hour send: #tick; after: 0 seconds send: #tick. 5 milliSeconds wait")
        history = self.json("history")
        self.assertEqual(self.count_after_run("--safe"), "0")
        self.assertEqual(self.count_after_run(), "1")
        self.assertEqual(self.count_after_run(), "2")
        newest, *rest = self.json("history")
        self.assertEqual((newest["actor"], newest["cards"], rest), ("card", [1], history))

    def test_cancelled_early_or_rolled_back_timers_do_not_fire(self):
        self.eval("C after: 0 seconds send: #tick; cancelTimer: #tick; after: 1 hour send: #fail")
        self.eval_error("C after: 0 seconds send: #tick. 1 / 0")
        self.assertEqual(self.count_after_run(), "0")

    def test_failing_timer_is_rolled_back_and_not_repeated(self):
        self.eval("C after: 0 seconds send: #fail")
        self.assertIn("ZeroDivide", self.loam("run", "--once").stderr)
        self.assertEqual(self.loam("run", "--once").stderr, "")
        self.assertEqual(self.eval("C count"), "0")

    def test_deleting_cancels_and_undo_brings_back(self):
        self.eval("C after: 0 seconds send: #tick")
        self.eval("C delete")
        self.assertEqual(self.count_after_run(), "0")
        self.loam("undo")
        self.assertEqual(self.count_after_run(), "1")

    def test_timer_keeps_a_card_that_is_not_on_the_canvas(self):
        self.eval("Counter new after: 0 seconds send: #ring")
        self.assertEqual(self.loam("run", "--once").stdout, "ring\n")

    def test_run_waits_for_timers_until_it_is_ended(self):
        self.eval("C after: 200 milliSeconds send: #ring")
        process = self.start("run")
        self.assertEqual(process.stdout.readline(), "ring\n")
        process.send_signal(signal.SIGTERM)
        self.finish(process)


if __name__ == "__main__":
    unittest.main()
