"""What only the window asks for, reached through drive.c."""

import json
import os

from agent_world import ROOT
from fixtures import COUNTER
from harness import PROVIDERS, AgentTest
from model_server import KEY, MODEL, call, evaluate, http_error, say, stream
from model_wire import chunk, sse

DRIVE = os.environ.get("LOAM_DRIVE", str(ROOT / "_build/tests/agent/drive"))
REPORT = call("report_word", {"word": "ready"})


class DriveTest(AgentTest):
    def drive(self, *words):
        return self.world.run(*words, program=DRIVE).stdout.strip()


class SetUp(DriveTest):
    def reach(self, action, provider, *key):
        return self.drive(action, provider, self.server.url, MODEL, *key)

    def test_every_provider_lists_its_models(self):
        self.serve()
        for provider in PROVIDERS:
            self.assertEqual(self.reach("models", provider), MODEL)

    def test_pages_are_followed_and_retired_models_left_out(self):
        first = {"data": [{"id": "a"}, {"id": "b", "lifecycle": "retired"}], "last_id": "b"}
        self.serve().documents = {
            "/v1/models?limit=100": first | {"has_more": True},
            "/v1/models?limit=100&after_id=b": {"data": [{"id": "c", "max_input_tokens": None}]},
        }
        self.assertEqual(self.reach("models", "anthropic"), "a c")

    def test_a_key_for_this_run_comes_first(self):
        self.serve()
        self.world.environment["ANTHROPIC_API_KEY"] = "an-old-key"
        self.assertIn("did not accept", self.reach("models", "anthropic"))
        self.assertEqual(self.reach("models", "anthropic", KEY), MODEL)

    def test_the_connection_test_makes_a_tool_call(self):
        self.serve(REPORT, REPORT, REPORT, say("ready"), http_error(404))
        self.assert_has(self.reach("test", "anthropic"), "called a tool", "200000 tokens")
        self.assert_has(self.reach("test", "openai"), "called a tool", "does not tell")
        self.assert_has(self.reach("test", "ollama"), "called a tool", "32768 tokens")
        self.assert_has(self.reach("test", "anthropic"), "error: ", "did not call the tool")
        self.assertIn("no such model", self.reach("test", "anthropic"))

    def test_a_small_context_is_found_from_what_the_server_tells(self):
        info = {"general.architecture": "llama", "llama.context_length": 8192}
        self.serve().documents = {
            "/api/show": {"model_info": info},
            "/v1/models": {"data": [{"id": MODEL, "meta": {"n_ctx": 4096}}]},
        }
        self.assertIn("only 8192 tokens", self.reach("test", "ollama"))
        self.assertIn("only 4096 tokens", self.reach("test", "compatible"))

    def test_or_else_from_how_much_it_read(self):
        def having_read(tokens):
            function = {"name": "report_word", "arguments": "{}"}
            usage = sse({"usage": {"prompt_tokens": tokens}})
            return stream(chunk({"tool_calls": [{"function": function}]}, "stop"), usage)

        self.serve(having_read(4096), having_read(12100))
        self.assertIn("only 4096 tokens", self.reach("test", "compatible"))
        self.assertIn("took a request of 12000", self.reach("test", "compatible"))


class Requests(DriveTest):
    def events(self, reply_to, *texts):
        return [json.loads(line) for line in self.drive("ask", reply_to, *texts).split("\n")]

    def test_words_and_code_stream_and_a_broken_reply_is_taken_back(self):
        code = "'a \"quoted\" 🎉\\' size.\n\t3 + 4" + " + 0" * 20
        self.serve(say("Lost", breaks_off=True), evaluate(code=code, thinking="Hm"), say("Seven"))
        events = self.events(0, "Add")
        kinds = [next(iter(event)) for event in events]
        self.assertEqual(kinds[:3], ["step", "text", "discard"])
        self.assertGreater(kinds.count("code"), 2)
        for kind, expected in {
            "code": code + "\n",
            "thinking": "Hm",
            "result": "RESULT: 7",
        }.items():
            self.assertEqual("".join(event.get(kind, "") for event in events), expected)

    def test_requests_queue_and_a_waiting_one_can_be_cancelled(self):
        self.serve(evaluate(code="1"), say("One"), say("Two"))
        outcomes = [e for e in self.events(0, "first", "cancel", "second") if "status" in e]
        self.assertEqual([outcome["answer"] for outcome in outcomes], ["", "One", "Two"])
        self.assertEqual(outcomes[0]["status"], "cancelled")

    def test_a_reply_carries_its_thread_and_joins_it(self):
        self.world.eval(
            "AgentNote question: 'Q1' answer: 'A1'. AgentNote question: 'x' answer: 'Far'"
        )
        self.serve(say("A2"), say("A3"))
        self.events(1, "Q2")
        self.events(3, "Q3")
        self.assert_has(self.last.message, "Q1", "A1", "Q2", "A2", "<request>\nQ3")
        self.assertNotIn("Far", self.last.message)
        self.assertEqual(self.world.eval("(AgentCanvas current cardAt: 4) thread size"), "3")

    def test_cards_in_view_come_first(self):
        self.world.define(COUNTER, "0 to: 2 do: [ :each | Counter summonAt: each * 2000 @ 0 ]")
        message = self.drive("context", 0, 1900, -100, 800, 600)
        self.assert_has(message, "Cards in view:\ncard 2,", "out of view:\ncard 3,", "card 1,")
