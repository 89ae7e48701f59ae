"""Requests from the command line and from typed code, against a scripted model."""

import json
import signal
import threading
import unittest

from loam_case import COUNTER, LoamCase
from model_server import ModelServer, evaluate, http_error, say

MAKE_COUNTER = [evaluate(COUNTER, "Counter summon"), say("Here it is.")]
REFUSAL = "only from code that the user typed"


class RequestTest(LoamCase):
    def serve(self, script):
        server = self.enterContext(ModelServer(script))
        self.environment.update(server.environment())
        return server

    def test_ask_prints_only_the_answer(self):
        self.serve(MAKE_COUNTER)
        result = self.loam("ask", "-", input="make me a counter")
        self.assertEqual(result.stdout, "Here it is.\n")
        self.assertIn("2 model calls", result.stderr)

    def test_ask_as_json(self):
        self.serve(MAKE_COUNTER)
        outcome = self.json("ask", "make me a counter")
        self.assertEqual((outcome["status"], outcome["cards"]), ("done", [1]))
        self.loam("undo", outcome["action"])
        self.assertEqual(self.cards(), [])

    def test_provider_error_exits_1(self):
        self.serve([http_error(400, "Scripted refusal")])
        result = self.loam("ask", "--json", "hello", status=1)
        self.assertEqual(json.loads(result.stdout)["status"], "failed")
        self.assertIn("Scripted refusal", result.stderr)

    def test_interrupt_cancels_and_keeps_what_was_finished(self):
        server = self.serve([MAKE_COUNTER[0], say("…", hold=threading.Event())])
        process = self.start("ask", "--json", "make me a counter")
        self.assertTrue(server.stalled.wait(120))
        process.send_signal(signal.SIGINT)
        self.assertEqual(json.loads(self.finish(process, 1).stdout)["status"], "cancelled")
        self.assertEqual(len(self.cards()), 1)

    def test_selection_names_cards_and_draws_new_ones_near(self):
        self.load(COUNTER, "Counter summon. Counter summonAt: 9000 @ 0. Counter summon")
        code = "Selection1 count: 1. Selection2 count: SelectionAll size. Counter summon"
        self.serve([evaluate(code=code), say("Done.")])
        self.assertEqual(self.json("ask", "--select", "2,1", "change these")["cards"], [1, 2, 4])
        cards = self.cards()
        self.assertEqual([card["description"][-1] for card in cards], list("2100"))
        self.assertLess(abs(cards[3]["x"] - 9000), 600)

    def test_prompt_sends_nothing(self):
        server = self.serve([])
        self.load(COUNTER, "Counter summon")
        prompt = json.loads(self.loam("prompt", "hello").stdout)
        self.assertEqual(set(prompt), {"system", "tools", "message"})
        self.assertIn("card 1, widget Counter", prompt["message"])
        self.assertEqual(server.requests, [])

    def test_tool(self):
        arguments = json.dumps({"definitions": COUNTER, "code": "Counter summon"})
        self.assertRegex(
            self.loam("tool", "evaluate_smalltalk", "-", input=arguments).stdout, "^RESULT"
        )
        for name, text in (
            ("evaluate_smalltalk", '{"code": "1/0"}'),
            ("search_image", "{"),
            ("x", "{}"),
        ):
            self.assertRegex(self.loam("tool", name, text, status=1).stdout, "^ERROR")

    def test_gateway_makes_a_counter_in_two_calls(self):
        server = self.serve(MAKE_COUNTER)
        self.assertEqual(self.eval("AgentGateway ask: 'make me a counter widget'"), "'Here it is.'")
        self.assertEqual([card["class"] for card in self.cards()], ["Counter"])
        self.assertEqual(len(server.requests), 2)

    def test_gateway_request_is_an_action_of_its_own(self):
        self.serve(MAKE_COUNTER)
        self.eval_error(
            "Smalltalk at: #X put: 1. #('a counter') do: [ :each |"
            " (AgentGateway new profile: AgentInferenceProfile current) run: each ]. 1 / 0"
        )
        self.assertEqual([entry["actor"] for entry in self.json("history")], ["request"])
        self.assertEqual(
            self.eval("{ Smalltalk includesKey: #X. Counter new count }"), "#(false 0)"
        )

    def test_gateway_failure_can_be_caught(self):
        self.serve([http_error(400, "Scripted refusal")])
        code = "[ AgentGateway ask: 'hello' ] on: Error do: [ :e | e messageText ]"
        self.assertIn("Scripted refusal", self.eval(code))

    def test_gateway_works_only_from_typed_text(self):
        server = self.serve([])
        self.load(
            """Class { #name : 'Asker', #superclass : 'AgentWidget' }
            Asker >> ask [ AgentGateway ask: 'x' ]
            Asker >> renderOn: ui [ ui button: 'Ask' do: Kept ]
            AgentGateway class >> askAgain [ ^ self ask: 'x' ]""",
            "Smalltalk at: #Kept put: [ AgentGateway ask: 'x' ]. Asker summon",
        )
        for code in [
            "Asker new ask",
            "AgentGateway askAgain",
            "Kept value",
            "Smalltalk compiler evaluate: 'AgentGateway ask: ''x'''",
        ]:
            with self.subTest(code):
                self.assertIn(REFUSAL, self.eval_error(code))
        self.assertIn(REFUSAL, self.loam("press", 1, "Ask", status=1).stderr)
        call = json.dumps({"code": "AgentGateway ask: 'x'"})
        self.assertIn(REFUSAL, self.loam("tool", "evaluate_smalltalk", call, status=1).stdout)
        self.assertEqual(server.requests, [])

    def test_profiles_can_be_read(self):
        self.assertEqual(
            self.eval("AgentInferenceProfile all collect: #provider"), "#('anthropic')"
        )
        self.assertIn("Default", self.eval_error("AgentInferenceProfile profileNamed: 'Other'"))


if __name__ == "__main__":
    unittest.main()
