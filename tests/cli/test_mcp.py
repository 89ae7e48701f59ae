"""loam mcp, spoken to line by line."""

import json
import sys
import time
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

from loam_case import COUNTER, PATIENCE, LoamCase

META = "io.modelcontextprotocol/"


class Client:
    def __init__(self, case, *options, name="tester", env=None):
        self.process = case.start("mcp", *options, env=env)
        self.last_id = 0
        self.handshake = self.ask(
            "initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo={"name": name}
        )["result"]
        self.send({"jsonrpc": "2.0", "method": "notifications/initialized"})

    def send(self, message):
        self.process.stdin.write(
            (message if isinstance(message, str) else json.dumps(message)) + "\n"
        )
        self.process.stdin.flush()

    def receive(self):
        return json.loads(self.process.stdout.readline())

    def post(self, method, **params):
        self.last_id += 1
        self.send({"jsonrpc": "2.0", "id": self.last_id, "method": method, "params": params})
        return self.last_id

    def ask(self, method, **params):
        number = self.post(method, **params)
        response = self.receive()
        assert response["id"] == number, response
        return response

    def call(self, tool="evaluate_smalltalk", **arguments):
        result = self.ask("tools/call", name=tool, arguments=arguments)["result"]
        text = result["content"][0]["text"]
        assert result["isError"] == text.startswith("ERROR:"), result
        return text


class McpTest(LoamCase):
    def test_offers_what_a_request_sends(self):
        client = Client(self)
        prompt = json.loads(self.loam("prompt", "--scratch", "x").stdout)
        self.assertEqual(client.handshake["instructions"], prompt["system"])
        self.assertEqual(client.handshake["protocolVersion"], "2025-06-18")
        tools = client.ask("tools/list")["result"]["tools"]
        self.assertEqual(
            [(each["name"], each["description"], each["inputSchema"]) for each in tools],
            [(each["name"], each["description"], each["input_schema"]) for each in prompt["tools"]],
        )
        self.assertEqual(
            [each["annotations"]["readOnlyHint"] for each in tools], [False, True, True]
        )

    def test_changes_are_actions_under_the_clients_name(self):
        client = Client(self, name="Some Agent")
        self.assertRegex(client.call(definitions=COUNTER, code="Counter summon"), "^RESULT")
        self.assertIn("a counter at 0", client.call("inspect_knowledge", action="read", ids=[1]))
        self.assertEqual([each["actor"] for each in self.json("history")], ["Some Agent"])
        self.loam("undo")
        self.assertEqual(self.cards(), [])

    def test_a_client_cannot_pass_for_loams_own_actors(self):
        names = {
            "You": "You (client)",
            "routine": "routine (client)",
            "": "client",
            "-a\n\x1bb": "-a b",
        }
        for name, actor in names.items():
            Client(self, name=name).call(definitions=COUNTER, code="Counter summon")
            self.assertEqual(self.json("history")[0]["actor"], actor)

    def test_guards(self):
        client = Client(self)
        self.eval("AgentFact key: #city body: 'Porto'")
        self.assertIn("proposal", client.call(code="AgentFact key: #city body: 'Oslo'"))
        client.call(code="AgentFact key: #pet body: 'cat'")
        self.assertRegex(
            client.call(code="AgentFact key: #age body: 3. 1 / 0"), "^ERROR: ZeroDivide"
        )
        self.assertRegex(client.call(code="AgentGateway ask: 'anything'"), "^ERROR")
        self.assertEqual(
            self.eval(
                "#(city pet age) collect: [ :key | AgentKnowledge at: key ifAbsent: [ nil ] ]"
            ),
            "#('Porto' 'cat' nil)",
        )

    def test_only_protocol_is_printed(self):
        code = "Transcript show: 'noise'; cr. (Counter summon) inform: 'toast'. [ 1 / 0 ] fork. 7"
        params = {"name": "evaluate_smalltalk", "arguments": {"definitions": COUNTER, "code": code}}
        call = {"jsonrpc": "2.0", "id": "é", "method": "tools/call", "params": params}
        done = self.loam("mcp", input="\r\n" + json.dumps(call))
        (response,) = map(json.loads, done.stdout.splitlines())
        self.assertEqual(response["id"], "é")
        self.assertRegex(response["result"]["content"][0]["text"], "^RESULT: 7")
        self.assertIn("toast", done.stderr)

    def test_bad_messages(self):
        client = Client(self)
        for line, code in [
            ("{oops", -32700),
            ("[" * 100_000, -32700),
            ('{"method": "' + "x" * (33 << 20) + '"}', -32700),
            ("[]", -32600),
            ('{"id": 1}', -32600),
            ('{"id": {}, "method": "ping"}', -32600),
            ('{"id": 1, "method": "resources/list"}', -32601),
            ('{"id": 1, "method": "tools/call", "params": {"name": "--help"}}', -32602),
            ('{"id": 1, "method": "tools/call", "params": 3}', -32602),
        ]:
            client.send(line)
            self.assertEqual(client.receive()["error"]["code"], code, line[:80])
        client.send({"method": "notifications/unknown"})
        client.send({"id": 5, "result": {}})
        self.assertIn("must be a string", client.call(code=3))
        self.assertEqual(client.ask("ping")["result"], {})

    def test_batch(self):
        client = Client(self)
        params = {"name": "evaluate_smalltalk", "arguments": {"code": "3 + 4"}}
        client.send(
            [
                {"id": "a", "method": "tools/call", "params": params},
                {"method": "notifications/initialized"},
                {"id": "b", "method": "ping"},
            ]
        )
        self.assertEqual([each["id"] for each in client.receive()], ["b", "a"])

    def test_versions(self):
        client = Client(self)
        offer = client.ask("initialize", protocolVersion="1999-01-01")["result"]
        self.assertEqual(offer["protocolVersion"], "2025-11-25")
        error = client.ask("tools/list", _meta={META + "protocolVersion": "2099-01-01"})["error"]
        self.assertEqual((error["code"], error["data"]["supported"][0]), (-32022, "2026-07-28"))

        meta = {META + "protocolVersion": "2026-07-28", META + "clientInfo": {"name": "Stateless"}}
        arguments = {"code": "AgentFact body: 'x'"}
        result = client.ask(
            "tools/call", name="evaluate_smalltalk", arguments=arguments, _meta=meta
        )
        self.assertEqual(result["result"]["resultType"], "complete")
        self.assertEqual(self.json("history")[0]["actor"], "Stateless")

    def start_long_call(self, client):
        code = "AgentFact key: #begun body: 1. 100 seconds wait"
        number = client.post("tools/call", name="evaluate_smalltalk", arguments={"code": code})
        until = time.monotonic() + PATIENCE
        while "begun" not in self.loam("cards", status=None).stdout.lower():
            self.assertLess(time.monotonic(), until)
        return number

    def test_cancelling_takes_the_call_back(self):
        client = Client(self)
        running = self.start_long_call(client)
        waiting = client.post(
            "tools/call", name="evaluate_smalltalk", arguments={"code": "AgentFact body: 'next'"}
        )
        self.assertEqual(client.ask("ping")["result"], {})
        for number in waiting, running:
            client.send({"method": "notifications/cancelled", "params": {"requestId": number}})
        self.assertRegex(client.call(code="AgentCanvas current cards size"), "^RESULT: 0")

    def test_a_signal_ends_it_and_its_call(self):
        client = Client(self)
        self.start_long_call(client)
        client.process.terminate()
        self.assertEqual(self.finish(client.process).stdout, "")
        self.assertEqual(self.eval("AgentCanvas current cards size"), "0")

    def test_scratch_world_lasts_between_calls_only(self):
        temporary = self.home / "temporary"
        temporary.mkdir()
        client = Client(self, "--scratch", env={"TMPDIR": str(temporary)})
        client.call(definitions=COUNTER)
        self.assertRegex(client.call(code="Counter new count"), "^RESULT: 0")
        self.finish(client.process)
        self.assertEqual([each for each in self.home.rglob("*") if each.is_file()], [])
        self.assertEqual(list(temporary.iterdir()), [])

    def test_a_world_that_cannot_be_opened(self):
        self.world.write_text("This is no world, but it is long enough to be taken for one. " * 9)
        self.assertRegex(Client(self).call(code="1"), "^ERROR: Cannot open .*test.loam")


if __name__ == "__main__":
    unittest.main()
