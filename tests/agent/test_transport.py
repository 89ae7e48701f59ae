"""What all protocols share: retries, errors that say what to do, and where requests may go."""

import socket
import threading

from harness import AgentTest, bump
from model_server import KEY, ModelServer, document, http_error, say, stream
from model_wire import Raw


class Retries(AgentTest):
    def test_transient_statuses_are_retried(self):
        for first, second in ((408, 409), (429, 500), (504, 529)):
            outcome = self.succeeds(http_error(first), http_error(second), say("OK"))
            self.assertEqual(outcome["model_calls"], 1)

    def test_only_twice(self):
        self.assert_has(self.fails(*[http_error(529, "Overloaded")] * 3), "Overloaded", "Try again")

    def test_a_retry_runs_no_tool_again(self):
        self.succeeds(bump(), http_error(500), say("OK"))
        self.assertEqual(self.runs(), 1)

    def test_the_servers_advice_wins(self):
        self.fails(http_error(500, headers={"x-should-retry": "false"}))
        advice = {"x-should-retry": "true", "retry-after": "0.001"}
        self.succeeds(http_error(400, headers=advice), say("OK"))

    def test_a_spent_account_is_not_retried(self):
        for error in (
            {"type": "rate_limit_error", "details": {"error_code": "enforced_spend_limit_reached"}},
            {"type": "rate_limit_error", "details": {"error_code": "contract_spend_limit_reached"}},
            {"code": "insufficient_quota", "param": None},
        ):
            self.assertIn(
                "credit", self.fails(document({"error": {"message": "No", **error}}, 429))
            )

    def test_a_silent_stream_is_given_up_and_not_retried(self):
        self.world.environment["LOAM_MODEL_TIMEOUT"] = "1.5"
        self.assertIn("stopped answering", self.fails(bump(hold=threading.Event())))
        self.assertEqual(self.runs(), 0)


class Errors(AgentTest):
    def test_no_key(self):
        self.serve()
        del self.world.environment["ANTHROPIC_API_KEY"]
        ran = self.world.run("ask", "Hello", status=[1])
        self.assert_has(ran.stderr, "no API key", "ANTHROPIC_API_KEY", "loam key set anthropic")
        self.assertEqual((self.server.requests, self.world.history()), ([], []))

    def test_a_key_that_would_break_its_header(self):
        self.serve()
        self.world.environment["ANTHROPIC_API_KEY"] = "abc\r\nx-other: 1"
        self.assertIn("unusual characters", self.world.ask("Hello")["error"])
        self.assertEqual(self.server.requests, [])

    def test_a_wrong_key_is_not_repeated_though_the_server_quotes_it(self):
        self.serve()
        self.world.environment["ANTHROPIC_API_KEY"] = "wrong-key-123456"
        error = self.world.ask("Hello")["error"]
        self.assert_has(error, "did not accept the API key", "[key]", "ANTHROPIC_API_KEY")
        for path in self.world.home.rglob("*"):
            self.assertFalse(path.is_file() and b"wrong-key" in path.read_bytes(), path)

    def test_no_server(self):
        self.serve()
        with socket.socket() as closed:
            closed.bind(("127.0.0.1", 0))
            ran = self.world.run(
                "ask", "--base-url", f"127.0.0.1:{closed.getsockname()[1]}", "Hello", status=[1]
            )
        self.assertEqual(ran.stderr.count("trying again"), 2)
        self.assert_has(ran.stderr, "cannot be reached", "server is running")

    def test_each_status_names_its_way_out(self):
        for status, words in {
            400: "rejected the request",
            402: "Add credit",
            403: "may use this model",
            404: "no such model",
            413: "too long",
        }.items():
            error = self.fails(http_error(status, "In its own words"))
            self.assertIn(words, error)
            self.assertIn(f"{status}: In its own words", error)

    def test_overflow_is_recognised_in_each_servers_words(self):
        for words in (
            "Prompt is too long",
            "prompt too long",
            "exceeds the context window",
            "maximum context length",
            "context_length_exceeded",
            "exceeds the available context size",
            "greater than the context length",
            "input token count",
            "reduce the length of the messages",
        ):
            self.assertIn("Select fewer cards", self.fails(http_error(400, words)))
        self.succeeds(http_error(429, "Rate limit: input token count"), say("OK"))

    def test_a_web_page_is_not_shown_as_a_reply(self):
        page = ["<html><body>Sign in</body></html>"]
        self.assert_has(self.fails(Raw(200, page)), "not a reply", "web page")
        self.assertIn("a web page", self.fails(Raw(403, page)))
        self.assertIn("not a reply", self.fails(document({"hello": "world"})))

    def test_a_long_error_is_cut_and_has_no_control_characters(self):
        error = self.fails(http_error(400, "\x1b[2J" + "word " * 9000))
        self.assertLess(len(error), 1000)
        self.assertNotIn("\x1b", error)

    def test_an_event_that_is_not_json_is_not_skipped(self):
        self.assertIn("broke off", self.fails(*[stream('data: {"type": \n\n')] * 3))

    def test_settings_that_cannot_work(self):
        self.serve()
        for options, words in (
            (["--provider", "acme"], "no provider called “acme”"),
            (["--provider", "compatible"], "--base-url"),
            (["--provider", "ollama"], "--model"),
            (["--base-url", "ftp://example.invalid"], "neither http"),
            (["--profile", "Work"], "no profile called “Work”"),
        ):
            self.assertIn(words, self.world.ask("Hello", *options)["error"])
        self.world.write_profiles("[Profile Work]\ndaily-limit=lots\n")
        self.assert_has(self.world.ask("Hello")["error"], "profiles.ini", "daily-limit")


class Routes(AgentTest):
    def test_a_redirect_is_not_followed(self):
        with ModelServer() as other:
            error = self.fails(Raw(307, [], {"location": f"{other.url}/v1/messages"}))
        self.assert_has(error, "another address", other.url)
        self.assertEqual(other.requests, [])

    def test_the_proxy_is_used_except_for_loopback(self):
        with ModelServer() as proxy:
            self.world.environment["http_proxy"] = proxy.url
            self.succeeds(say("Direct"))
            self.assertEqual(proxy.fetches, [])
            self.world.ask("Hello", "--base-url", "http://model.invalid")
        self.assertEqual(proxy.fetches[0].path, "http://model.invalid/v1/messages")

    def test_a_profile_chooses_provider_model_and_address(self):
        self.serve(say("One"), say("Two"))
        self.world.write_profiles(
            "[Profiles]\ncurrent=Local\n[Profile Cloud]\nprovider=openai\n"
            f"[Profile Local]\nprovider=compatible\nmodel=tiny\nbase-url={self.server.url}\n"
        )
        self.world.ask("Hello")
        self.world.ask("Hello", "--profile", "cloud")
        sent = [(request.protocol, request.body["model"]) for request in self.server.requests]
        self.assertEqual(sent, [("compatible", "tiny"), ("openai", "gpt-6.2-sol")])
        self.assertEqual(self.last.headers["authorization"], f"Bearer {KEY}")
