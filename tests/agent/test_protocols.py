"""The rules of Messages, Responses and Ollama's API. model_rules.py checks each request too."""

import json
import threading

from harness import BUMP, AgentTest, bump
from model_server import KEY, document, evaluate, http_error, say, stream
from model_wire import event, signature

ARGUMENTS = json.dumps({"code": BUMP})


def blocks(*parts, stop="tool_use"):
    """A stream of Messages, from pairs of a block and its deltas."""
    events = [event("message_start", message={})]
    for index, (block, deltas) in enumerate(parts):
        events.append(event("content_block_start", index=index, content_block=block))
        events += [event("content_block_delta", index=index, delta=delta) for delta in deltas]
        events += [event("ping"), event("content_block_stop", index=index), event("novelty")]
    return stream(
        *events, event("message_delta", delta={"stop_reason": stop}), event("message_stop")
    )


def tool_use(*pieces):
    block = {"type": "tool_use", "id": "toolu_1", "name": "evaluate_smalltalk", "input": {}}
    return block, [{"type": "input_json_delta", "partial_json": piece} for piece in pieces]


class Anthropic(AgentTest):
    def test_the_request_asks_for_caching_and_streamed_input(self):
        self.succeeds(say("OK"))
        body = self.last.body
        self.assertEqual(self.last.headers["x-api-key"], KEY)
        self.assertEqual(body["cache_control"], {"type": "ephemeral"})
        self.assertEqual(body["system"][0]["cache_control"], {"type": "ephemeral"})
        self.assertTrue(all(tool["eager_input_streaming"] for tool in body["tools"]))

    def test_the_prefix_is_the_same_whatever_the_canvas_holds(self):
        self.succeeds(say("This becomes a note."))
        first = self.last.raw.split(b'"messages"')[0]
        self.succeeds(say("OK"), request="Something else")
        self.assertEqual(self.last.raw.split(b'"messages"')[0], first)

    def test_thinking_goes_back_unaltered_and_in_order(self):
        redacted = {"type": "redacted_thinking", "data": "opaque"}
        blank = {"type": "text", "text": ""}, [{"type": "text_delta", "text": "\n"}]
        unknown = {"type": "hologram"}, [{"type": "citations_delta"}]
        self.succeeds(
            bump(thinking="Let me \x1f think…"),
            blocks((redacted, []), blank, unknown, tool_use("", ARGUMENTS)),
            say("OK"),
        )
        self.assertEqual(self.last.history[1]["content"][0]["thinking"], "Let me \x1f think…")
        self.assertEqual(self.last.history[3]["content"][0], redacted)
        self.assertEqual(len(self.last.history[3]["content"]), 2)

    def test_thinking_that_is_refused_is_stripped_once(self):
        stale = http_error(400, "thinking block is bound to a different conversation")
        self.succeeds(bump(thinking="Hm"), stale, say("OK"))
        self.assertEqual([b["type"] for b in self.last.history[1]["content"]], ["tool_use"])
        self.assertIn("rejected", self.fails(bump(thinking="Hm"), stale, stale))

    def test_empty_input_is_an_empty_object(self):
        self.succeeds(blocks(tool_use("")), say("OK"))
        self.assertIn("Give “definitions”", self.last.results[0])

    def test_an_error_in_the_stream_is_retried_if_transient(self):
        def error(kind):
            return stream(event("ping"), event("error", error={"type": kind, "message": "Why"}))

        self.succeeds(error("overloaded_error"), say("OK"))
        self.assertIn("Why", self.fails(error("invalid_request_error")))

    def test_a_stream_without_message_stop_has_failed(self):
        cut = blocks(tool_use(ARGUMENTS))
        cut.pieces.pop()
        self.assertIn("broke off", self.fails(cut, cut, cut))
        self.assertEqual(self.runs(), 0)

    def test_a_paused_turn_is_sent_back(self):
        outcome = self.succeeds(say("So far", stop="pause_turn"), say("The rest"))
        self.assertEqual(self.last.history[-1]["content"], [{"type": "text", "text": "So far"}])
        self.assertEqual(outcome["answer"], "The rest")

    def test_stop_reasons(self):
        self.succeeds(say("OK", stop="stop_sequence"))
        self.succeeds(bump(stop="schema_enforcement_failed"), say("OK"))
        self.assertIn("context", self.fails(bump(stop="model_context_window_exceeded")))
        self.assertIn("(Not this.)", self.fails(say("", stop="refused")))
        self.assertIn("refused this request.", self.fails(blocks(stop="refusal")))
        self.assertEqual(self.runs(), 0)

    def test_what_a_server_rejects_is_left_out(self):
        extra = http_error(400, "cache_control: Extra inputs are not permitted")
        self.succeeds(extra, http_error(400, "max_tokens: 32000 > 8192"), say("OK"))
        self.assertNotRegex(self.last.raw, b"cache_control|eager_input")
        self.assertEqual(self.last.body["max_tokens"], 8192)

    def test_text_that_json_cannot_hold_is_repaired(self):
        code = "String with: (Character value: 0) with: (Character value: 16rD800) with: $é"
        self.succeeds(evaluate(code=code), say("OK"))
        self.assertEqual(self.last.results, ["RESULT: '��é'"])


def function_call(**more):
    item = {"type": "function_call", "id": "fc_1", "call_id": "call_1", "status": "completed"}
    return item | {"name": "evaluate_smalltalk", "arguments": ARGUMENTS, **more}


class Responses(AgentTest):
    provider = "openai"

    def test_the_request(self):
        self.succeeds(say("OK"))
        body = self.last.body
        self.assertEqual(body["reasoning"], {"effort": "medium", "summary": "auto"})
        self.assertEqual(body["include"], ["reasoning.encrypted_content"])
        self.assertTrue(body["prompt_cache_key"])
        self.assertTrue(all(tool["strict"] is False for tool in body["tools"]))

    def test_items_go_back_whole(self):
        self.succeeds(bump(thinking="Hm", text="First this."), say("OK"))
        kinds = [item.get("type") for item in self.last.history[1:]]
        self.assertEqual(kinds, ["reasoning", "message", "function_call", "function_call_output"])
        self.assertEqual(self.last.history[2]["phase"], "commentary")

    def test_the_finished_item_counts_and_nothing_waits_for_done(self):
        events = [
            event("response.output_item.added", item=function_call(arguments="")),
            event("response.output_item.done", item=function_call(novelty=1)),
            event("response.completed", response={"output": []}),
        ]
        self.succeeds(stream(*events, threading.Event()), say("OK"))
        self.assertEqual(self.last.history[1], function_call(novelty=1))

    def test_reasoning_that_comes_only_at_the_end(self):
        def late(request):
            item = {"type": "reasoning", "id": "rs_1", "summary": []}
            whole = item | {"encrypted_content": signature(request.body, request.history, "")}
            done = [event("response.output_item.done", item=i) for i in (item, function_call())]
            return stream(*done, event("response.completed", response={"output": [whole]}))

        self.succeeds(late, say("OK"))
        self.assertIn("encrypted_content", self.last.history[1])

    def test_failures_in_the_stream(self):
        def failed(code):
            error = {"code": code, "message": "Why"}
            return stream(event("response.failed", response={"error": error}))

        self.succeeds(failed("server_error"), failed("rate_limit_exceeded"), say("OK"))
        self.assertIn("Why", self.fails(failed("invalid_prompt")))
        self.assertIn("Flat", self.fails(stream(event("error", code=None, message="Flat"))))
        self.assertIn("Nested", self.fails(stream(event("error", error={"message": "Nested"}))))

    def test_a_refusal_is_quoted(self):
        item = {
            "type": "message",
            "content": [{"type": "refusal", "refusal": "I would rather not"}],
        }
        refusal = stream(event("response.completed", response={"output": [item]}))
        self.assert_has(self.fails(refusal), "refused", "I would rather not")

    def test_summaries_and_reasoning_are_dropped_where_refused(self):
        def refused(message, param):
            return document({"error": {"message": message, "param": param, "code": None}}, 400)

        self.succeeds(refused("Your organization must be verified", "reasoning.summary"), say("OK"))
        self.assertEqual(self.last.body["reasoning"], {"effort": "medium"})
        for words in ("Unsupported parameter: reasoning.effort", '"x" does not support thinking'):
            self.succeeds(refused(words, None), say("OK"))
            self.assertFalse({"reasoning", "include"} & set(self.last.body))


class Ollama(AgentTest):
    provider = "ollama"

    def test_it_sets_the_context_size_and_sends_no_key(self):
        self.succeeds(bump(thinking="Hm"), say("OK"))
        self.assertEqual(self.last.body["options"], {"num_ctx": 32768})
        self.assertIs(self.last.body["truncate"], False)
        self.assertNotIn("authorization", self.last.headers)
        self.assertEqual(self.last.history[2]["thinking"], "Hm")
        self.assertEqual(self.last.history[3]["tool_name"], "evaluate_smalltalk")

    def test_what_would_be_truncated_is_not_sent(self):
        self.world.write_profiles("[Profile Small]\nprovider=ollama\ncontext-size=2048\n")
        self.assertIn("2048 tokens", self.fails())

    def test_its_host_variable_needs_no_scheme(self):
        self.serve(say("OK"))
        self.world.environment["OLLAMA_HOST"] = self.server.url.removeprefix("http://")
        self.assertEqual(self.world.ask("Hi", "--provider=ollama", "--model=m")["answer"], "OK")

    def test_errors(self):
        self.assertIn("not found", self.fails(document({"error": "model 'x' not found"}, 404)))
        self.assertIn("out of memory", self.fails(stream('{"error": "out of memory"}\n')))
        no_tools = document({"error": "gemma does not support tools"}, 400)
        self.assertIn("Choose another model", self.fails(no_tools))
