"""Each way in which a server that calls itself compatible is known to differ from the others."""

import json

from harness import AgentTest, bump
from model_server import document, http_error, say, stream
from model_wire import chunk, sse

DONE = "data: [DONE]\n\n"
NAME = "evaluate_smalltalk"
SEVEN = json.dumps({"code": "3 + 4"})
EIGHT = json.dumps({"code": "4 + 4"})


def fragment(arguments, name=None, reason=None, **members):
    function = {"arguments": arguments} | ({"name": name} if name else {})
    return chunk({"tool_calls": [{"function": function, **members}]}, reason)


def whole_call(**members):
    return fragment(SEVEN, NAME, **{"index": 0, "id": "aaaaaaaa1", **members})


class ChatTest(AgentTest):
    provider = "compatible"

    def results_of(self, *pieces):
        self.succeeds(stream(*pieces), say("OK"))
        return [result.removeprefix("RESULT: ") for result in self.last.results]

    @property
    def replayed(self):
        return self.last.history[2]


class Calls(ChatTest):
    def test_no_index(self):
        first = [fragment(SEVEN[:5], NAME, id="aaaaaaaa1"), fragment(SEVEN[5:9])]
        second = fragment(EIGHT, NAME, id="aaaaaaaa2")
        pieces = [*first, second, fragment(SEVEN[9:], id="aaaaaaaa1"), DONE]
        self.assertEqual(self.results_of(*pieces), ["7", "8"])

    def test_interleaved_by_index(self):
        starts = [fragment("", NAME, index=i, id=f"aaaaaaaa{i}") for i in (0, 1)]
        pieces = [*starts, fragment(EIGHT, index=1), fragment(SEVEN, index=0), DONE]
        self.assertEqual(self.results_of(*pieces), ["7", "8"])

    def test_every_index_is_zero(self):
        pieces = [whole_call(), fragment(EIGHT, NAME, index=0, id="aaaaaaaa2"), DONE]
        self.assertEqual(self.results_of(*pieces), ["7", "8"])

    def test_empty_or_repeated_ids_are_replaced_by_nine_characters(self):
        for same in ("", "aaaaaaaa1"):
            twice = stream(whole_call(id=same), whole_call(id=same), DONE)
            self.succeeds(twice, twice, say("OK"))
            self.assertEqual(self.last.results, ["RESULT: 7"] * 4)

    def test_arguments_as_an_object(self):
        self.assertEqual(self.results_of(fragment({"code": "3 + 4"}, NAME), DONE), ["7"])
        self.assertIsInstance(self.replayed["tool_calls"][0]["function"]["arguments"], str)

    def test_broken_or_empty_arguments_go_back_as_an_empty_object(self):
        for arguments, words in (('{"code": "3', "valid JSON"), ("", "Give “definitions”")):
            self.assertIn(words, self.results_of(fragment(arguments, NAME), DONE)[0])
            self.assertEqual(self.replayed["tool_calls"][0]["function"]["arguments"], "{}")

    def test_stop_although_there_are_calls(self):
        self.assertEqual(self.results_of(whole_call(), chunk({}, "stop"), DONE), ["7"])

    def test_stop_in_every_chunk(self):
        pieces = [fragment(SEVEN[:5], NAME, "stop"), fragment(SEVEN[5:], None, "stop")]
        self.assertEqual(self.results_of(*pieces), ["7"])

    def test_an_odd_finish_reason_or_none(self):
        self.assertEqual(self.results_of(whole_call(), chunk({}, "end")), ["7"])
        self.assertEqual(self.results_of(whole_call(), DONE), ["7"])

    def test_an_unclean_end_runs_nothing(self):
        for end in ([], [chunk({}, "network_error"), DONE], [chunk({}, "error"), DONE]):
            self.assertEqual(self.succeeds(stream(whole_call(), *end), say("OK"))["model_calls"], 1)
            self.assertEqual(self.last.results, [])

    def test_comments(self):
        self.assertEqual(self.results_of(": PROCESSING\n\n", whole_call(), ":\n\n", DONE), ["7"])

    def test_one_document_instead_of_a_stream(self):
        choice = {"message": {"content": "Whole"}, "finish_reason": "stop"}
        reply = document(json.dumps({"choices": [choice]}, indent=2))
        self.assertEqual(self.succeeds(reply)["answer"], "Whole")

    def test_a_call_written_as_text_is_asked_for_once_more(self):
        bare = json.dumps({"name": NAME, "arguments": {"code": "1"}})
        self.succeeds(say(f"<tool_call><function={NAME}>"), bump(), say("OK"))
        self.assertIn("tool calls as text", self.fails(say(bare), say(bare)))
        self.succeeds(say(f"I can use {NAME}; other programs write <tool_call> tags."))

    def test_text_and_calls_share_one_message_with_plain_content(self):
        self.succeeds(bump(text="First this."), bump(), say("OK"))
        said = [m for m in self.last.history if m["role"] == "assistant"]
        self.assertEqual([message["content"] for message in said], ["First this.", ""])


class Usage(ChatTest):
    def usage_of(self, *pieces):
        return self.succeeds(stream(chunk({"content": "OK"}, "stop"), *pieces, DONE))["usage"]

    def test_wherever_it_is(self):
        counts = {"prompt_tokens": 90, "completion_tokens": 5}
        for last in (
            {"choices": [], "usage": counts | {"prompt_tokens_details": {"cached_tokens": 40}}},
            {"choices": [{"usage": counts | {"cached_tokens": 40}}]},
            {"choices": None, "usage": counts | {"prompt_cache_hit_tokens": 40}},
        ):
            self.assertEqual(self.usage_of(sse(last)), {"input": 90, "output": 5, "cached": 40})

    def test_it_is_estimated_if_it_never_comes(self):
        self.assertEqual(self.usage_of()["input"], len(self.last.raw) // 4)


class Reasoning(ChatTest):
    def test_it_goes_back_under_its_own_name_and_once(self):
        for name in ("reasoning_content", "reasoning", "reasoning_text"):
            thought = chunk({"reasoning_content": "", name: "Hm", "reasoning_text": "Hm"})
            self.results_of(thought, thought, whole_call(), DONE)
            kept = {key: value for key, value in self.replayed.items() if "reasoning" in key}
            self.assertEqual(kept, {name: "HmHm"})

    def test_a_thought_signature_stays_with_its_call(self):
        extra = {"google": {"thought_signature": "abc"}}
        self.results_of(whole_call(), chunk({"tool_calls": [{"extra_content": extra}]}), DONE)
        self.assertEqual(self.replayed["tool_calls"][0]["extra_content"], extra)

    def test_details_are_joined(self):
        details = [
            {"type": "reasoning.text", "index": 0, "text": "a"},
            {"type": "reasoning.text", "index": 0, "text": "b", "signature": "s"},
            {"type": "reasoning.summary", "index": 1, "summary": "c"},
            {"type": "reasoning.summary", "index": 1, "summary": "d"},
            {"type": "reasoning.encrypted", "index": 2, "data": "e"},
            {"type": "reasoning.encrypted", "index": 2, "data": "f"},
        ]
        self.results_of(*(chunk({"reasoning_details": [d]}) for d in details), whole_call(), DONE)
        joined = [details[1] | {"text": "ab"}, details[3] | {"summary": "cd"}, *details[4:]]
        self.assertEqual(self.replayed["reasoning_details"], joined)

    def test_a_server_that_demands_it(self):
        demand = http_error(400, "The reasoning_content must be passed back to the API.")
        self.succeeds(bump(), demand, say("OK"))
        self.assertEqual(self.replayed["reasoning_content"], "")

    def test_a_server_that_refuses_it_is_remembered(self):
        refusal = http_error(400, "property 'reasoning_content' is unsupported")
        self.serve(bump(thinking="Hm"), refusal, say("OK"), bump(thinking="Hm"), say("OK"))
        profile = f"[Profile P]\nprovider=compatible\nmodel=m\nbase-url={self.server.url}\n"
        self.world.write_profiles(profile)
        self.world.eval("AgentGateway ask: 'one'. AgentGateway ask: 'two'")
        sent = ["reasoning_content" in str(request.history) for request in self.server.requests]
        self.assertEqual(sent, [False, True, False, False, False])


class Errors(ChatTest):
    def test_in_a_chunk_despite_status_200(self):
        error = sse({"error": {"code": 402, "message": "Pay up"}, "choices": []})
        self.assert_has(self.fails(stream(whole_call(), error, DONE)), "credit", "Pay up")

    def test_every_shape_of_body(self):
        for body in (
            [{"error": {"message": "The cause"}}],
            {"error": "The cause"},
            {"message": "The cause"},
            {"message": {"detail": [{"msg": "The cause"}]}},
            {"error": {"code": 400, "message": "Provider error", "metadata": {"raw": "The cause"}}},
            "The cause",
        ):
            self.assertIn("The cause", self.fails(document(body, 400)))

    def test_a_loading_model_is_waited_for(self):
        self.serve(*[http_error(503, "Loading model")] * 6, say("OK"))
        ran = self.world.run("ask", *self.server.options("compatible"), "Hello")
        self.assertIn("load the model", ran.stderr)

    def test_a_model_without_tools(self):
        self.assertIn("another model", self.fails(http_error(400, "x does not support tools")))
        self.assertIn("started with --jinja", self.fails(http_error(500, "tools requires --jinja")))


class Requests(ChatTest):
    def test_the_output_limit_changes_its_name_on_demand(self):
        self.succeeds(http_error(400, "Use 'max_completion_tokens' instead."), say("OK"))
        first, second = (set(request.body) for request in self.server.requests)
        self.assertEqual(
            (first - second, second - first), ({"max_tokens"}, {"max_completion_tokens"})
        )

    def test_stream_options_can_be_dropped(self):
        self.succeeds(http_error(422, "Unknown field stream_options"), say("OK"))
        self.assertNotIn("stream_options", self.last.body)

    def test_a_key_is_optional(self):
        self.serve(say("OK")).key = None
        del self.world.environment["LOAM_API_KEY"]
        self.assertEqual(self.world.ask("Hi", *self.server.options("compatible"))["answer"], "OK")
        self.assertNotIn("authorization", self.last.headers)
