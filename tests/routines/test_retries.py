"""Routines that the network lets down."""

import socket
import unittest

from routine_case import RoutineCase
from web_server import Reply, WebServer, json_reply

DAILY = "dailyAtHour: 7 minute: 0"
READ = "STONJSON fromString: (ZnClient new get: 'URL')"
POST = "ZnClient new url: 'URL'; enforceHttpSuccess; contents: 'hello'; post"
GOOD = json_reply(1)
BUSY = Reply(b"<h1>Busy</h1>", 503, "text/html")

FEED = """
Class { #name : 'Feed', #superclass : 'AgentWidget' }
Feed >> renderOn: ui [ VIEW ]
"""
SHOW = "show: [ :value | ui text: 'Got ' , value printString ]"


class RetryCase(RoutineCase):
    def setUp(self):
        super().setUp()
        self.web = self.enterContext(WebServer({"/": BUSY}))
        self.unheard = self.enterContext(socket.socket())
        self.unheard.bind(("127.0.0.1", 0))

    def work(self, code, is_up=True):
        port = self.web.server_port if is_up else self.unheard.getsockname()[1]
        self.eval(f"T work: [ {code.replace('URL', f'http://127.0.0.1:{port}/')} ]")

    def run_at(self, time, day=11):
        return self.run_due(f"2030-01-{day}T{time}:00", "--allow-host", "127.0.0.1")

    def next_run(self):
        """To the nearest minute."""
        return self.eval("(T nextRun + 30 seconds) printString copyFrom: 9 to: 16").strip("'")


class Retries(RetryCase):
    def test_a_daily_run_is_not_lost_to_an_error_page(self):
        self.start_ticker(DAILY)
        self.work(READ)
        self.assertRegex(self.run_at("07:00"), r"(?s)status 503.*Not JSON.*will be tried again")
        self.assertEqual(self.next_run(), "11T07:01")
        self.assertRegex(self.show(1), r"(?s)Retrying.*Next try.*status 503")
        self.run_at("07:02")
        self.assertEqual(self.run_at("07:03"), "")
        self.assertEqual(self.next_run(), "11T07:04")
        self.web.routes["/"] = GOOD
        self.run_at("07:05")
        self.assertEqual(self.eval("T count"), "2")
        self.assertEqual(self.next_run(), "12T07:00")
        self.assertEqual(len(self.web.requests), 3)
        self.assertEqual(self.of_kind("message"), [])
        self.assertNotIn("Retrying", self.show(1))

    def test_a_server_may_ask_for_more_time(self):
        self.start_ticker("everyMinutes: 1")
        self.work(READ)
        self.web.routes["/"] = Reply(b"Slow down", 429, headers={"Retry-After": 1800})
        self.run_at("07:00")
        self.assertEqual(self.next_run(), "11T07:30")

    def test_a_broken_reply_is_tried_again(self):
        self.start_ticker("onceAt: DateAndTime now + 1 hour")
        self.work(READ)
        self.web.routes["/"] = Reply(b"12", headers={"Content-Length": 4})
        self.assertIn("did not finish answering", self.run_at("07:00"))
        self.web.routes["/"] = GOOD
        self.run_at("07:02")
        self.assertEqual(self.eval("{ T count. T nextRun }"), "#(2 nil)")

    def test_an_hour_without_a_connection_pauses_nothing(self):
        self.start_ticker("everyMinutes: 5")
        self.work(READ, is_up=False)
        for minute in range(0, 60, 6):
            self.assertIn("could not be reached", self.run_at(f"07:{minute:02}"))
        self.assertEqual(self.of_kind("message"), [])
        self.web.routes["/"] = GOOD
        self.work(READ)
        self.run_at("08:01")
        self.assertEqual(self.eval("{ T status. T count }"), "#(#active 2)")

    def test_a_day_of_trouble_leaves_a_message(self):
        self.start_ticker(DAILY)
        self.work(READ)
        for time, day in ("07:00", 11), ("08:00", 12), ("09:00", 12):
            self.run_at(time, day)
        [message] = self.of_kind("message")
        self.assertRegex(message["description"], r"503. It will be tried again.$")

    def test_what_may_have_been_sent_is_not_repeated(self):
        self.start_ticker(DAILY)
        self.work(POST)
        for day in range(11, 17):
            self.assertIn("not repeated", self.run_at("07:00", day))
        self.assertEqual(self.run_at("09:00", 16), "")
        self.assertEqual(len(self.web.requests), 6)
        self.assertEqual(self.eval("T status"), "#active")
        self.assertIn("(6 times)", self.of_kind("message")[0]["description"])

    def test_nor_is_a_run_that_sent_something_earlier(self):
        self.start_ticker(DAILY)
        self.work(f"ZnClient new url: 'URLecho'; contents: 'hello'; post. {READ}")
        self.run_at("07:00")
        self.assertEqual(self.next_run(), "12T07:00")

    def test_what_never_left_is_repeated(self):
        self.start_ticker(DAILY)
        self.work(POST, is_up=False)
        self.run_at("07:00")
        self.assertEqual(self.next_run(), "11T07:01")

    def test_a_missing_page_is_the_routines_own_failure(self):
        self.start_ticker(DAILY)
        self.work(READ)
        self.web.routes["/"] = Reply(b"Gone", 404)
        self.run_at("07:00")
        self.assertEqual(self.next_run(), "12T07:00")
        self.assertEqual(len(self.of_kind("message")), 1)

    def test_pausing_ends_the_tries(self):
        self.start_ticker(DAILY)
        self.work(READ)
        self.run_at("07:00")
        self.eval("T pause")
        self.eval("T resume")
        self.assertEqual(self.next_run(), "12T07:00")


class ErrorPages(RetryCase):
    def test_one_that_was_never_examined_is_not_saved(self):
        self.start_ticker(DAILY)
        self.eval("AgentFact key: #rent body: '1250'")
        self.work("T notify: 'Ding'. AgentFact key: #rent body: (ZnClient new get: 'URL')")
        for time in "07:00", "07:02":
            told = self.run_at(time)
            self.assertRegex(told, r"(?s)status 503.*will be tried again")
            self.assertNotIn("Ding", told)
        self.assertEqual(self.eval("AgentKnowledge at: #rent"), "'1250'")
        self.web.routes["/"] = Reply(b"1300", 200, "text/plain")
        self.assertEqual(self.run_at("07:05").count("Ding"), 1)
        self.assertEqual(self.eval("{ T count. AgentKnowledge at: #rent }"), "#(2 '1300')")

    def test_code_that_looks_is_left_to_it(self):
        self.start_ticker(DAILY)
        for day, code in enumerate(
            (
                "(ZnEasy get: 'URL') status",
                "(ZnEasy get: 'URL') isError",
                "ZnClient new get: 'URL'; isSuccess",
                "ZnClient new enforceHttpSuccess; ifFail: [ 0 ]; get: 'URL'",
                f"[ {READ} ] on: Error do: [ 0 ]",
            ),
            11,
        ):
            self.work(code)
            self.run_at("07:00", day)
        self.assertEqual(self.outcomes(), ["succeeded"] * 6)

    def test_another_url_or_an_idle_handler_does_not_excuse_it(self):
        self.start_ticker(DAILY)
        self.web.routes["/good"] = GOOD
        self.work("[ ZnEasy get: 'URL' ] on: Error do: [ 0 ]. (ZnEasy get: 'URLgood') status")
        self.assertIn("will be tried again", self.run_at("07:00"))

    def test_a_run_that_may_have_sent_something_is_not_repeated(self):
        self.start_ticker(DAILY)
        self.work("ZnClient new post: 'URL' contents: 'hello'")
        self.assertIn("not repeated", self.run_at("07:00"))
        self.assertEqual(self.next_run(), "12T07:00")


class Reloads(RetryCase):
    def start_feed(self, view):
        self.start_ticker(DAILY, FEED.replace("VIEW", view.replace("URL", self.web.url + "/")))
        self.eval("Smalltalk at: #F put: Feed summon. T work: [ F reload ]")

    def assert_is_retried(self, view):
        self.start_feed(view)
        self.assertRegex(self.run_at("07:00"), r"(?s)status 503.*“Feed” could not be loaded")
        self.assertRegex(self.show(1), r"(?s)Retrying.*Next try.*status 503")
        self.assertEqual(self.next_run(), "11T07:01")
        self.web.routes["/"] = GOOD
        self.run_at("07:02")
        self.assertEqual(self.outcomes()[-2:], ["failed", "succeeded"])
        self.assertEqual(self.eval("T count"), "2")
        self.assertEqual(self.next_run(), "12T07:00")
        self.assertIn("Got 1", self.show(2))
        self.assertEqual(self.of_kind("message"), [])

    def test_a_load(self):
        self.assert_is_retried(f"ui load: [ {READ} ] {SHOW}")

    def test_an_error_page_does_not_replace_the_last_value(self):
        self.start_feed(f"ui load: [ ZnClient new get: 'URL' ] {SHOW}")
        self.web.routes["/"] = Reply(b"sunny", 200, "text/plain")
        self.run_at("07:00")
        self.web.routes["/"] = BUSY
        self.assertIn("will be tried again", self.run_at("07:00", 12))
        self.assertEqual(self.eval("F privateLoads first value"), "'sunny'")

    def test_a_view_may_look_at_the_status_itself(self):
        self.start_feed("ui load: [ ZnEasy get: 'URL' ] show: [ :it | ui text: it status ]")
        self.run_at("07:00")
        self.assertEqual(self.outcomes()[-1], "succeeded")
        self.assertIn("503", self.show(2))

    def test_a_nested_load(self):
        self.assert_is_retried(f"ui load: [ 1 ] show: [ :one | ui load: [ {READ} ] {SHOW} ]")

    def test_a_card_that_chokes_on_the_error_page(self):
        self.assert_is_retried(
            "ui load: [ ZnClient new get: 'URL' ]"
            " show: [ :text | ui text: 'Got ' , (STONJSON fromString: text) printString ]"
        )

    def test_a_load_that_may_have_sent_something_is_not_repeated(self):
        self.start_feed(f"ui load: [ {POST} ] {SHOW}")
        self.assertIn("not repeated", self.run_at("07:00"))
        self.assertEqual(self.next_run(), "12T07:00")

    def test_a_load_that_fails_by_itself_fails_the_run(self):
        self.start_feed(f"ui load: [ 1 / 0 ] {SHOW}")
        self.assertRegex(self.run_at("07:00"), "failed.*“Feed” could not be loaded. ZeroDivide")
        self.assertEqual(self.next_run(), "12T07:00")
        self.assertEqual(len(self.of_kind("message")), 1)

    def test_a_load_that_is_no_longer_shown_does_not(self):
        inner = f"ui load: day with: [ :key | 1 / (key - Date today dayOfMonth + 1) ] {SHOW}"
        self.start_feed(f"ui load: [ Date today dayOfMonth ] show: [ :day | {inner} ]")
        self.run_at("07:00")
        self.run_at("07:00", 12)
        self.assertEqual(self.outcomes()[-1], "succeeded")


if __name__ == "__main__":
    unittest.main()
