"""A request from start to end. The replies are scripted."""

import json
import signal
import threading

from fixtures import COUNTER
from harness import BUMP, PROVIDERS, AgentTest, bump
from model_server import KEY, call, evaluate, http_error, say
from model_wire import Reply


class Loop(AgentTest):
    def test_a_counter_takes_two_calls_with_every_provider(self):
        for number, provider in enumerate(PROVIDERS, 1):
            with self.subTest(provider):
                made = evaluate(COUNTER, "Counter summon", text="One moment.", thinking="Hm…")
                outcome = self.succeeds(made, say("Voilà 🎉"), provider=provider)
                cached = 0 if provider == "ollama" else 1200
                self.assertEqual(outcome["answer"], "Voilà 🎉")
                self.assertEqual(outcome["model_calls"], 2)
                self.assertEqual(outcome["usage"], {"input": 2000, "output": 100, "cached": cached})
                self.assertIn(number, outcome["cards"])
                self.assertEqual(outcome["action"], self.world.history()[0]["id"])
                self.assertEqual([c["class"] for c in self.world.cards()], ["Counter"] * number)
                self.assert_has(self.last.results[0], "RESULT: ", "a counter at 0", "button")

    def test_history_only_grows(self):
        for provider in PROVIDERS:
            with self.subTest(provider):
                steps = [bump(thinking="First"), bump(thinking="Second", text="More"), say("Done")]
                self.succeeds(*steps, provider=provider)
                sent = [request.raw for request in self.server.requests]
                for before, after in zip(sent, sent[1:], strict=False):
                    self.assertTrue(after.startswith(before.removesuffix(b"]}")))

    def test_the_gateway_asks_from_typed_code(self):
        self.serve(evaluate(COUNTER, "Counter summon"), say("There."))
        self.assertEqual(self.world.eval("AgentGateway ask: 'make me a counter'"), "'There.'")
        self.assertEqual(self.last.body["model"], "claude-sonnet-5-6")
        self.assertEqual(len(self.world.cards("widget")), 1)

    def test_the_model_cannot_ask_the_model(self):
        self.succeeds(evaluate(code="AgentGateway ask: 'again'"), say("No."))
        self.assertRegex(self.last.results[0], "^ERROR: .*typed")

    def test_an_error_is_fed_back_and_repaired(self):
        self.succeeds(
            evaluate(COUNTER, "Counter sumon"), evaluate(code="Counter summon"), say("OK")
        )
        self.assert_has(self.last.results[0], "ERROR: ", "sumon", "Similar", "summon")
        self.assertIs(self.last.history[2]["content"][0]["is_error"], True)
        self.assertEqual([card["kind"] for card in self.world.cards()], ["widget"])

    def test_several_calls_run_in_order(self):
        calls = [("evaluate_smalltalk", {"code": BUMP}), ("nonesuch", {})] * 2
        for provider in PROVIDERS:
            with self.subTest(provider):
                before = self.runs()
                self.succeeds(Reply(calls=calls), say("Done"), provider=provider)
                expected = [f"RESULT: {before + 1}", f"RESULT: {before + 2}"]
                self.assertEqual(self.last.results[::2], expected)
                self.assertIn("no tool “nonesuch”", self.last.results[1])

    def test_a_reply_that_made_no_card_becomes_a_note(self):
        outcome = self.succeeds(evaluate(code="6 * 7"), say("It is **42**."), request="Six sevens?")
        (note,) = self.world.cards("note")
        self.assertEqual((note["title"], note["description"]), ("Six sevens?", "It is **42**."))
        self.assertEqual(outcome["cards"], [note["id"]])

    def test_changing_moving_or_deleting_a_card_makes_no_note(self):
        self.world.define(COUNTER, "Counter summon")
        for change in (
            evaluate("Counter >> title [ ^ 'Laps' ]"),
            evaluate(code="(AgentCanvas current cardAt: 1) position: 900 @ 900"),
            evaluate(code="(AgentCanvas current cardAt: 1) delete"),
        ):
            self.succeeds(change, say("Done."))
            self.assertEqual(self.world.cards("note"), [])

    def test_a_request_is_one_action(self):
        self.succeeds(evaluate(COUNTER, "Counter summon"), bump(), say("OK"), request="Two\nsteps")
        self.assertEqual([entry["summary"] for entry in self.world.history()], ["Two steps"])
        self.world.run("undo")
        self.assertEqual((self.world.cards(), self.runs()), ([], 0))

    def test_the_selection_has_names(self):
        self.world.define(COUNTER, "#(1 2 3) do: [ :each | Counter summon count: each ]")
        code = "{ Selection1 count. Selection2 count. SelectionAll size }"
        self.succeeds(evaluate(code=code), say("OK"), options=["--select", "3,1"])
        self.assertEqual(self.last.results, ["RESULT: #(3 1 2)"])

    def test_bad_requests_send_nothing(self):
        self.assertIn("empty", self.fails(request=" \n"))
        self.assertIn("no card 9", self.fails(options=["--select", "9"]))
        self.assertEqual(self.world.history(), [])

    def test_a_failed_request_keeps_what_it_finished(self):
        outcome = self.ask(evaluate(COUNTER, "Counter summon"), http_error(400))
        self.assertEqual((outcome["status"], outcome["cards"]), ("failed", [1]))
        self.world.run("undo", outcome["action"])
        self.assertEqual(self.world.cards(), [])

    def test_a_fork_that_fails_later_is_in_the_next_result(self):
        fork = evaluate(code="[ (Delay forMilliseconds: 1) wait. 1 / 0 ] fork. 1")
        wait = evaluate(code="(Delay forMilliseconds: 30) wait. 2")
        self.succeeds(fork, wait, evaluate(code="3"), say("OK"))
        self.assert_has(
            "".join(self.last.results[:2]), "WARNING: ", "has since failed", "ZeroDivide"
        )
        self.assertEqual(self.last.results[2], "RESULT: 3")

    def test_so_is_a_load_that_outlasts_its_evaluation(self):
        slow = evaluate(
            COUNTER + "Counter >> renderOn: ui [ ui load: [ [ count = 0 ] whileTrue: "
            "[ (Delay forMilliseconds: 50) wait ]. self error: 'Late' ] show: [ :value | ] ]",
            "Counter summon",
        )
        waiting = "[ (AgentCanvas current cardAt: 1) count: 1 ] fork. (Delay forSeconds: 0.3) wait"
        self.succeeds(slow, evaluate(code=waiting), evaluate(code="3"), say("OK"))
        self.assertNotIn("WARNING", self.last.results[0])
        self.assertRegex("".join(self.last.results[1:]), "WARNING: card 1 .*to load: .*Late")

    def test_a_fact_is_replaced_only_by_the_users_words(self):
        self.world.eval("AgentFact key: #city body: 'Porto'")
        move = evaluate(code="AgentFact key: #city body: 'Ghent'")
        self.succeeds(move, say("OK"), request="Summarise my notes")
        self.assertIn("until the user accepts the proposal", self.last.results[0])
        self.assertEqual(self.world.eval("AgentKnowledge at: #city"), "'Porto'")
        self.succeeds(move, say("OK"), request="I moved to Ghent")
        self.assertEqual(self.world.eval("AgentKnowledge at: #city"), "'Ghent'")
        self.assert_has(self.world.show(1), "I moved to Ghent", "Porto")


class SpoiltReplies(AgentTest):
    def test_a_cut_off_call_is_not_run(self):
        for provider in PROVIDERS:
            with self.subTest(provider):
                self.succeeds(bump(stop="cut_off", thinking="Hm"), say("OK"), provider=provider)
                self.assertIn("output limit", self.last.messages[-1]["text"])
        self.assertIn("cut off", self.fails(bump(stop="cut_off"), bump(stop="cut_off")))
        self.assertEqual(self.runs(), 0)

    def test_cut_off_words_are_kept_and_marked(self):
        self.assert_has(
            self.succeeds(say("Once upon", stop="cut_off"))["answer"], "upon", "cut off"
        )

    def test_a_refusal_discards_its_output(self):
        for provider in PROVIDERS[:3]:
            with self.subTest(provider):
                outcome = self.ask(bump(stop="refused", text="Part"), provider=provider)
                self.assert_has(outcome["error"], "refused", "Reword")
                self.assertEqual((outcome["answer"], outcome["cards"]), ("", []))
        self.assertEqual(self.runs(), 0)

    def test_a_stream_that_breaks_off_is_asked_for_again_and_runs_once(self):
        for number, provider in enumerate(PROVIDERS, 1):
            with self.subTest(provider):
                outcome = self.succeeds(bump(breaks_off=True), bump(), say("OK"), provider=provider)
                self.assertEqual(self.server.requests[0].raw, self.server.requests[1].raw)
                self.assertEqual((outcome["model_calls"], self.runs()), (2, number))

    def test_broken_arguments_are_a_tool_error(self):
        for provider in PROVIDERS:
            with self.subTest(provider):
                self.succeeds(
                    call("evaluate_smalltalk", '{"code": "3'), say("OK"), provider=provider
                )
                self.assertEqual(self.last.messages[1]["calls"], [("evaluate_smalltalk", {})])
                self.assertRegex(self.last.results[0], "^ERROR: .*not a valid JSON")

    def test_an_empty_reply_fails_unless_the_work_is_done(self):
        self.assertIn("empty reply", self.fails(say("")))
        self.succeeds(evaluate(COUNTER, "Counter summon"), say(""))


class Stopping(AgentTest):
    def interrupt(self, process):
        process.send_signal(signal.SIGINT)
        outcome = json.loads(process.communicate()[0])
        self.assertEqual((process.returncode, outcome["status"]), (1, "cancelled"))
        return outcome

    def start(self, *script):
        self.serve(*script)
        return self.enterContext(self.world.start("ask", "--json", "Do it"))

    def wait_for(self, process, words):
        self.assertTrue(any(words in line for line in process.stderr))

    def test_in_the_middle_of_a_reply(self):
        process = self.start(evaluate(COUNTER, "Counter summon"), bump(hold=threading.Event()))
        self.assertTrue(self.server.stalled.wait(60))
        self.assertEqual(self.interrupt(process)["cards"], [1])
        self.assertEqual(self.runs(), 0)

    def test_while_waiting_to_retry(self):
        process = self.start(http_error(429, headers={"retry-after": "3000"}))
        self.wait_for(process, "trying again in 3000 s")
        self.interrupt(process)

    def test_while_code_runs_or_waits(self):
        for rest in ("[ true ] whileTrue", "(Delay forSeconds: 100) wait"):
            calls = [("evaluate_smalltalk", {"code": code}) for code in (f"{BUMP}. {rest}", BUMP)]
            process = self.start(Reply(calls=calls))
            self.wait_for(process, "Running Smalltalk")
            self.interrupt(process)
            self.assertEqual(self.runs(), 0)


class Limits(AgentTest):
    def test_thirty_rounds_with_a_warning_and_a_last_answer(self):
        outcome = self.succeeds(*[bump()] * 29, say("I got this far."))
        warned = ["WARNING" in result for result in self.last.results]
        self.assertEqual(warned, [False] * 24 + [True] * 5)
        self.assertEqual(self.last.body["tool_choice"], {"type": "none"})
        self.assertEqual((outcome["model_calls"], len(self.last.tools)), (30, 3))

    def test_calls_in_the_last_round_are_not_run(self):
        self.assertIn("30 rounds", self.fails(*[bump()] * 30, provider="compatible"))
        self.assertEqual(self.runs(), 29)

    # Each scripted reply counts 450 tokens: 400 of input that was not cached, and 50 of output.

    def test_the_limit_for_a_request(self):
        self.world.write_profiles("[Profile Small]\nrequest-limit=900\n")
        self.assertIn("limit of 900 tokens", self.fails(bump(), bump()))
        self.succeeds(say("Another request starts afresh."))

    def test_the_limit_for_a_day_spans_worlds_and_ends_with_the_day(self):
        self.world.write_profiles("[Profile Small]\ndaily-limit=900\n")
        self.succeeds(say("One"))
        self.succeeds(say("Two"), options=["--scratch"])
        self.assert_has(self.fails(), "Small", "daily limit")
        (usage,) = self.world.home.rglob("usage.ini")
        usage.write_text(usage.read_text().replace("day=2", "day=1"))
        self.succeeds(say("Tomorrow"))


class Log(AgentTest):
    def test_it_has_what_was_sent_and_received_but_no_key(self):
        outcome = self.succeeds(evaluate(code="3 + 4"), say("Seven"))
        log = self.world.run("log", outcome["action"]).stdout
        first, second = (request.raw for request in self.server.requests)
        shared = len(first) - len("]}")
        self.assertTrue(log.startswith("2 model calls, 2000 tokens in (1200 cached), 100 out\n"))
        self.assert_has(log, "3 + 4", "RESULT: 7", "Seven", "On the wire", "message_stop")
        self.assertIn(first.decode(), log)
        self.assertIn(f"first {shared} bytes as before, then\n{second[shared:].decode()}", log)
        self.assertNotIn(KEY, log)

    def test_it_is_bounded(self):
        self.serve(*[say("Hello")] * 202)
        self.world.eval("1 to: 202 do: [ :each | AgentGateway ask: each printString ]")
        ids = sorted(entry["id"] for entry in self.world.history())
        self.assertIn("only the latest", self.world.run("log", ids[1], status=[1]).stderr)
        self.assertIn("<request>\n3\n", self.world.run("log", ids[2]).stdout)
