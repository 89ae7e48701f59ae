"""Timers and forks that fail, and timers under a clock that jumps."""

import signal
import unittest

from loam_case import COUNTER
from routine_case import RoutineCase

METHODS = """
Counter >> tick [ count := count + 1. self after: 10 minutes send: #tick ]
Counter >> share [ count := 12 / count ]
Counter >> nag [ self after: 1 minute send: #nag. 1 milliSecond wait. self error: 'no luck' ]
Counter >> nap [ 1 milliSecond wait. count := 1 ]
Counter >> hang [ 1 milliSecond wait. Transcript show: 'in'; cr. 1 hour wait ]
Counter >> toil [ | end |
    count := 12 / count.
    end := DateAndTime now + 2200 milliSeconds.
    [ DateAndTime now < end ] whileTrue ]
Counter >> spawn [ [ self error: 'no luck' ] fork ]
"""


class TimerCase(RoutineCase):
    def setUp(self):
        super().setUp()
        self.load(COUNTER + METHODS, "Smalltalk at: #C put: Counter summon")

    def count_after(self, time):
        self.run_due(time)
        return int(self.eval("C count"))

    def fire(self, selector):
        self.eval(f"C after: 1 minute send: #{selector}")
        return self.run_due("2030-01-10T12:02:00")


class Failing(TimerCase):
    def test_a_message_stays_and_runs_it_again(self):
        self.assertIn("ZeroDivide", self.fire("share"))
        [message] = self.of_kind("message")
        self.assertRegex(message["description"], "timer #share of “Counter” failed. ZeroDivide")
        self.loam("press", message["id"], "Run again", status=1)
        self.assertEqual(len(self.of_kind("message")), 1)
        self.eval("C count: 4")
        self.loam("press", message["id"], "Run again")
        self.assertEqual(self.eval("C count"), "3")
        self.assertEqual(self.of_kind("message"), [])

    def test_running_it_again_may_take_longer_than_a_press(self):
        self.fire("toil")
        self.eval("C count: 4")
        self.loam("press", self.of_kind("message")[0]["id"], "Run again")
        self.assertEqual(self.eval("C count"), "3")

    def test_failures_count_up_on_one_message(self):
        self.fire("nag")
        for minute in 4, 6:
            self.eval("C after: 1 minute send: #nag")
            self.run_due(f"2030-01-10T12:0{minute}:00")
        [message] = self.of_kind("message")
        self.assertIn("no luck (3 times)", message["description"])

    def test_a_deleted_card_is_not_run_again(self):
        self.fire("share")
        self.eval("C count: 4; delete")
        self.loam("press", self.of_kind("message")[0]["id"], "Run again", status=1)
        self.assertEqual(self.eval("C count"), "4")

    def test_one_that_waits_and_succeeds_leaves_none(self):
        self.fire("nap")
        self.assertEqual(self.count_after("2030-01-10T12:03:00"), 1)
        self.assertEqual(self.of_kind("message"), [])

    def cut_short(self, number):
        self.eval("C after: 0 seconds send: #hang")
        process = self.start("run")
        self.assertEqual(process.stdout.readline(), "in\n")
        process.send_signal(number)
        self.finish(process, None)
        self.run_due()
        self.run_due()
        [message] = self.of_kind("message")
        self.assertRegex(message["description"], r"#hang .* stopped before it had finished\.$")

    def test_one_that_a_crash_cut_short(self):
        self.cut_short(signal.SIGKILL)

    def test_one_that_closing_cut_short(self):
        self.cut_short(signal.SIGTERM)

    def test_a_fork(self):
        self.fire("spawn")
        [message] = self.of_kind("message")
        self.assertRegex(message["description"], "process of “Counter” failed.*no luck")


class Clock(TimerCase):
    def test_one_that_was_set_years_ahead_is_not_stuck(self):
        self.eval("C tick")
        self.assertEqual(self.count_after("2040-01-01T12:00:00"), 2)
        self.assertEqual(self.count_after("2030-01-10T13:00:00"), 2)
        self.assertEqual(self.count_after("2030-01-10T13:09:00"), 2)
        self.assertEqual(self.count_after("2030-01-10T13:11:00"), 3)

    def test_nor_is_it_in_a_world_that_stays_open(self):
        self.eval("C after: 10 milliSeconds send: #hang")
        self.at("2027-01-01T12:00:00")
        self.assertEqual(self.start("run").stdout.readline(), "in\n")

    def test_a_run_years_behind_does_not_bring_it_forward(self):
        self.eval("C after: 30 days send: #tick")
        self.assertEqual(self.count_after("2020-01-01T12:00:00"), 0)
        self.assertEqual(self.count_after("2030-02-09T11:00:00"), 0)
        self.assertEqual(self.count_after("2030-02-09T12:01:00"), 1)


if __name__ == "__main__":
    unittest.main()
