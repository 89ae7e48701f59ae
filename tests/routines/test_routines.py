"""Routines through the command line: starting, running, failing, and being undone."""

import signal
import threading

from loam_case import COUNTER, PATIENCE
from routine_case import TICKER, RoutineCase
from web_server import Reply, WebServer

DAILY = "dailyAtHour: 7 minute: 0"
HANG = "T work: [ Hangs ifTrue: [ 10 milliSeconds wait. Transcript show: 'in'; cr. 1 hour wait ] ]"


class Starting(RoutineCase):
    def test_start_runs_once_and_enables(self):
        self.start_ticker(DAILY)
        self.assertEqual(
            self.eval("{ T count. T status. T nextRun printString }"),
            "#(1 #active '2030-01-11T07:00:00+00:00')",
        )
        shown = self.show(self.of_kind("automation")[0]["id"])
        for words in ("Counts its runs.", "Every day at 07:00", "Fri 11 Jan, 07:00", "run 1"):
            self.assertIn(words, shown)

    def test_a_failed_first_run_leaves_it_paused(self):
        self.load(TICKER)
        code = f"Ticker new work: [ 1 / 0 ]; schedule: (AgentSchedule {DAILY}); start; status"
        result = self.loam("eval", code)
        self.assertEqual(result.stdout, "#paused\n")
        self.assertIn("ZeroDivide", result.stderr)
        self.assertEqual(self.eval("(AgentCanvas current cardsOf: Ticker) first count"), "0")
        self.assertEqual(self.of_kind("message"), [])

    def test_code_that_fails_after_start_leaves_nothing(self):
        self.load(TICKER)
        self.eval_error(f"Ticker new schedule: (AgentSchedule {DAILY}); start. 1 / 0")
        self.assertEqual(self.cards(), [])
        self.assertEqual(self.run_due("2030-01-12T12:00:00"), "")

    def test_bad_schedules_say_what_is_wrong(self):
        self.load(TICKER)
        for code, words in {
            "Ticker new start": "has no schedule",
            "Ticker new schedule: 5": "takes an AgentSchedule",
            "AgentSchedule everyMinutes: 0": "from one second",
            "AgentSchedule dailyAtHour: 24 minute: 0": "hour must be",
            "AgentSchedule weeklyOn: #(Mondy) hour: 1 minute: 0": "no day of the week",
            "AgentSchedule monthlyOn: 32 hour: 1 minute: 0": "day of the month",
            "AgentSchedule whenChanged: (AgentKnowledge factAt: #none)": "on the canvas",
        }.items():
            self.assertIn(words, self.eval_error(code))

    def test_run_now_and_pause_on_the_card(self):
        self.start_ticker(DAILY)
        self.loam("press", 1, "Run now")
        self.assertEqual(self.eval("{ T count. T nextRun hour }"), "#(2 7)")
        self.assertEqual(self.json("history")[0]["actor"], "routine")
        self.loam("press", 1, "Pause")
        self.assertEqual(self.count_after("2030-01-15T12:00:00"), 2)
        self.loam("press", 1, "Resume")
        self.assertEqual(self.count_after("2030-01-15T13:00:00"), 2)
        self.assertEqual(self.count_after("2030-01-16T07:00:00"), 3)

    def test_only_run_follows_schedules_and_not_in_safe_mode(self):
        self.start_ticker(DAILY)
        self.run_due("2030-01-11T07:00:00", "--safe")
        self.assertEqual(self.eval("50 milliSeconds wait. T count"), "1")

    def test_history_keeps_a_hundred_runs(self):
        self.start_ticker(DAILY)
        code = "104 timesRepeat: [ T runNow ]. { T history size. T history first text }"
        self.assertEqual(self.eval(code), "#(100 'run 6')")

    def test_a_routine_may_delete_itself_and_go_on(self):
        self.start_ticker(DAILY)
        self.eval("T work: [ T delete. 5 milliSeconds wait ]")
        self.assertEqual(self.count_after("2030-01-11T07:00:00"), 2)
        self.assertEqual(self.cards(), [])

    def test_a_routine_cannot_call_the_model(self):
        self.start_ticker(DAILY)
        self.eval("T work: [ AgentGateway ask: 'hello' ]; runNow")
        self.assertIn("only from code that the user typed", self.eval("T lastRun text"))


class Clock(RoutineCase):
    def test_what_was_missed_is_recorded_and_runs_once(self):
        self.start_ticker(DAILY)
        self.assertEqual(self.count_after("2030-01-11T06:59:00"), 1)
        self.assertIn("Missed 4 runs from 11 Jan 2030", self.run_due("2030-01-14T09:00:00"))
        self.assertEqual(self.count_after("2030-01-14T09:01:00"), 2)
        self.assertEqual(self.outcomes(), ["succeeded", "missed", "succeeded"])

    def test_a_repeated_hour_runs_once(self):
        self.at("2030-10-26T12:00:00")
        self.start_ticker("dailyAtHour: 1 minute: 30")
        self.assertEqual(self.count_after("2030-10-27T01:30:00+01:00"), 2)
        self.assertEqual(self.count_after("2030-10-27T01:30:00+00:00"), 2)
        self.assertEqual(self.count_after("2030-10-28T01:30:00+00:00"), 3)

    def test_a_journey_neither_repeats_nor_loses_a_day(self):
        self.start_ticker(DAILY)
        self.assertEqual(self.count_after("2030-01-11T07:00:00"), 2)
        self.environment["TZ"] = "America/New_York"
        self.assertEqual(self.count_after("2030-01-11T07:00:00"), 2)
        self.environment["TZ"] = "Asia/Tokyo"
        self.assertEqual(self.count_after("2030-01-12T15:00:00"), 3)

    def test_a_clock_set_back_repeats_nothing(self):
        self.start_ticker(DAILY)
        self.assertEqual(self.count_after("2030-01-11T07:00:00"), 2)
        self.assertEqual(self.count_after("2030-01-11T06:00:00"), 2)
        self.assertEqual(self.count_after("2030-01-11T07:00:00"), 2)

    def test_a_clock_that_was_years_ahead_loses_nothing(self):
        self.start_ticker(DAILY)
        self.assertEqual(self.count_after("2040-01-01T12:00:00"), 2)
        self.assertEqual(self.count_after("2030-01-10T13:00:00"), 2)
        self.assertEqual(self.count_after("2030-01-11T07:00:00"), 3)

    def test_the_first_run_after_the_clock_is_right_again_is_not_skipped(self):
        self.start_ticker(DAILY)
        self.assertEqual(self.count_after("2040-01-01T12:00:00"), 2)
        self.assertEqual(self.count_after("2030-01-11T09:00:00"), 3)
        self.assertEqual(self.count_after("2030-01-11T10:00:00"), 3)
        self.assertEqual(self.count_after("2030-01-12T07:00:00"), 4)
        self.assertEqual(self.count_after("2040-01-01T12:00:00"), 5)
        self.assertEqual(self.count_after("2030-01-12T08:00:00"), 5)

    def test_a_failure_years_ahead_holds_nothing_back(self):
        self.start_ticker("onceAt: DateAndTime now + 1 hour")
        self.eval("T work: [ 1 / 0 ]")
        self.at("2040-01-01T12:00:00")
        self.eval("T runNow; work: [ ]")
        self.assertEqual(self.count_after("2030-01-10T13:00:00"), 2)

    def test_one_that_was_started_years_ahead_shows_its_next_run(self):
        self.start_ticker(DAILY)
        self.at("2027-05-05T12:00:00")
        self.assertEqual(self.eval("T nextRun asDate yyyymmdd"), "'2027-05-06'")

    def test_a_trial_does_not_use_up_the_real_run(self):
        del self.environment["LOAM_NOW"]
        self.start_ticker("onceAt: DateAndTime now + 5 hours")
        daily = "AgentSchedule dailyAtHour: (DateAndTime now + 5 hours) hour minute: 0"
        self.eval(f"Smalltalk at: #U put: (Ticker new schedule: ({daily}); start)")
        planned = self.eval("{ T nextRun. U nextRun }")
        self.run_due(self.eval("DateAndTime now + 6 hours"))
        del self.environment["LOAM_NOW"]
        self.assertEqual(self.eval("{ T count. U count }"), "#(2 2)")
        self.assertEqual(self.eval("{ T nextRun. U nextRun }"), planned)

    def test_schedules_end_with_the_calendar(self):
        self.start_ticker("everyHours: 1")
        self.assertEqual(self.count_after("9000-01-01T00:00:00"), 2)
        self.assertEqual(self.eval("T nextRun"), "nil")

    def test_once_runs_once_also_after_a_pause(self):
        self.start_ticker("onceAt: DateAndTime now + 1 hour")
        self.assertEqual(self.count_after("2030-01-10T14:00:00"), 2)
        self.assertEqual(self.eval("T pause; resume; nextRun"), "nil")
        self.assertEqual(self.count_after("2030-01-11T14:00:00"), 2)


class Failing(RoutineCase):
    def test_failures_count_up_back_off_and_pause(self):
        self.start_ticker("everyMinutes: 1")
        self.eval("Smalltalk at: #U put: (Ticker new schedule: T schedule; start)")
        self.eval("T work: [ self error: 'no luck' ]")
        self.run_due("2030-01-10T12:02:00")
        self.assertEqual(self.eval("T nextRun minute"), "4")
        self.assertNotIn("no luck", self.run_due("2030-01-10T12:03:30"))
        for hour in range(13, 17):
            self.assertEqual(self.eval("T status"), "#active")
            self.run_due(f"2030-01-10T{hour}:00:00")
        self.assertEqual(self.eval("{ T status. T count. U count }"), "#(#paused 1 7)")
        [message] = self.of_kind("message")
        self.assertRegex(message["description"], "paused.*no luck.*5 times")
        self.eval("T resume; runNow")
        self.assertEqual(self.eval("T status"), "#active")

    def test_a_deleted_card_is_a_failure(self):
        self.load(COUNTER + TICKER, "Smalltalk at: #C put: Counter summon")
        more = """
            Class { #name : 'Bumper', #superclass : 'Ticker', #instVars : [ 'target' ] }
            Bumper >> initialize [ super initialize. target := C ]
        """
        self.load(more, f"Bumper new schedule: (AgentSchedule {DAILY}); start. C delete")
        self.assertIn("“Counter”, which this routine needs", self.run_due("2030-01-11T07:00:00"))

    def test_it_never_overlaps_itself(self):
        self.start_ticker(DAILY)
        code = """T work: [ T runNow. 30 milliSeconds wait ].
            [ T runNow ] fork. T runNow. 60 milliSeconds wait. T count"""
        self.assertEqual(self.eval(code), "2")

    def cut_short(self, number):
        self.start_ticker(DAILY)
        self.eval("Smalltalk at: #Hangs put: true")
        self.eval(HANG)
        self.at("2030-01-11T07:00:00")
        process = self.start("run")
        self.assertEqual(process.stdout.readline(), "in\n")
        process.send_signal(number)
        self.finish(process, None)
        self.assertEqual(self.eval("Smalltalk at: #Hangs put: false. T count"), "1")
        self.assertEqual(self.count_after("2030-01-11T07:10:00"), 2)
        self.assertEqual(self.outcomes(), ["succeeded", "interrupted", "succeeded"])

    def test_a_crash_is_recorded_taken_back_and_repeated(self):
        self.cut_short(signal.SIGKILL)
        self.assertIn("ended unexpectedly", self.of_kind("message")[0]["description"])

    def test_a_run_that_closing_cut_short_is_repeated(self):
        self.cut_short(signal.SIGTERM)
        self.assertEqual(self.of_kind("message"), [])


class Sending(RoutineCase):
    def crash_during(self, request):
        """Kills a run while the server holds its request. Answers how many requests came in all."""
        arrived, released = threading.Event(), threading.Event()

        def hold(_):
            arrived.set()
            released.wait(PATIENCE)
            return Reply(b"ok")

        web = self.enterContext(WebServer({"/": hold}))
        self.start_ticker(DAILY)
        self.eval(f"T work: [ ZnClient new url: '{web.url}'; {request} ]")
        self.at("2030-01-11T07:00:00")
        process = self.start("run", "--allow-host", web.host)
        self.assertTrue(arrived.wait(PATIENCE))
        process.kill()
        self.finish(process, None)
        released.set()
        self.run_due("2030-01-11T07:10:00", "--allow-host", web.host)
        self.assertIn(web.host, self.show(1))
        return len(web.requests)

    def test_a_run_that_only_read_is_repeated(self):
        self.assertEqual(self.crash_during("get"), 2)

    def test_a_run_that_may_have_sent_something_is_not(self):
        self.assertEqual(self.crash_during("contents: 'hello'; post"), 1)
        self.assertIn("not repeated", self.eval("T lastRun text"))
        self.assertEqual(self.eval("T nextRun dayOfMonth"), "12")


class Undoing(RoutineCase):
    def test_delete_stops_it_and_undo_brings_it_back(self):
        self.start_ticker(DAILY)
        self.eval("T delete")
        self.assertEqual(self.count_after("2030-01-11T07:00:00"), 1)
        self.loam("undo")
        self.assertEqual(self.count_after("2030-01-11T07:00:30"), 2)
        self.assertEqual(self.outcomes(), ["succeeded", "succeeded"])

    def test_undo_takes_back_starting_it(self):
        self.start_ticker(DAILY)
        self.loam("undo")
        self.assertEqual(self.cards(), [])
        self.loam("redo")
        self.assertEqual(self.eval("T status"), "#active")
        self.loam("check")

    def test_undoing_a_new_schedule_repeats_nothing(self):
        self.start_ticker(DAILY)
        self.eval("T schedule: (AgentSchedule dailyAtHour: 8 minute: 0)")
        self.assertEqual(self.count_after("2030-01-11T08:00:00"), 2)
        self.loam("undo")
        self.assertEqual(self.count_after("2030-01-11T09:00:00"), 2)
        self.assertEqual(self.eval("T nextRun hour"), "7")

    def test_imported_routines_are_paused(self):
        self.start_ticker(DAILY)
        self.loam("export", "out")
        self.environment["LOAM_WORLD"] = str(self.home / "other.loam")
        self.loam("import", "out")
        self.assertEqual(self.count_after("2030-01-11T07:00:00"), 1)
        self.assertEqual(self.eval("T resume; schedule"), "Every day at 07:00")


class Watching(RoutineCase):
    def setUp(self):
        super().setUp()
        self.load(COUNTER, "Smalltalk at: #C put: Counter summon")
        self.start_ticker("whenChanged: C", "Counter >> bump [ count := count + 1 ]")

    def test_an_action_sets_it_off_once(self):
        self.eval("C bump. 1 milliSecond wait. C bump")
        self.assertEqual(self.eval("T count"), "1")
        self.assertEqual(self.count_after(None), 2)
        self.assertEqual(self.count_after(None), 2)

    def test_moves_quiet_writes_and_undo_do_not(self):
        self.eval("C bump")
        self.run_due()
        self.loam("undo")
        self.eval("C position: 5 @ 5; after: 1 second send: #bump")
        self.assertEqual(self.count_after("2030-01-10T12:01:00"), 2)
        self.assertEqual(self.eval("C count"), "1")

    def test_a_chain_ends_where_it_began(self):
        self.eval("""| other |
            other := Counter summon.
            Smalltalk at: #U put: (Ticker new schedule: (AgentSchedule whenChanged: other); start).
            T work: [ other bump ]. U work: [ C bump ]. C bump""")
        self.run_due()
        self.assertEqual(self.eval("{ T count. U count }"), "#(2 2)")

    def test_deleting_the_watched_card_is_a_failure(self):
        self.eval("C delete")
        self.assertIn("watches was deleted", self.run_due())
