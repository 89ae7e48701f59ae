"""An MCP client beside the window."""

import json
import subprocess
import unittest

from desktop import wait_for
from window_case import COUNTER, LOAM, WindowCase


class McpTest(WindowCase):
    def setUp(self):
        super().setUp()
        self.mcp = subprocess.Popen(
            [LOAM, "mcp", "--world", self.world],
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.enterContext(self.mcp)
        self.addCleanup(self.mcp.terminate)
        self.send("initialize", protocolVersion="2025-11-25", clientInfo={"name": "Some Agent"})
        self.mcp.stdout.readline()
        self.call(definitions=COUNTER)

    def send(self, method, **params):
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        print(json.dumps(message), file=self.mcp.stdin, flush=True)

    def answer(self):
        return json.loads(self.mcp.stdout.readline())["result"]["content"][0]["text"]

    def call(self, tool="evaluate_smalltalk", **arguments):
        self.send("tools/call", name=tool, arguments=arguments)
        return self.answer()

    def test_it_builds_in_a_window_that_allows_it_and_goes_on_afterwards(self):
        window = self.open("--allow-clients")
        self.assertRegex(self.call(code="Counter summon"), "^RESULT")
        window.card("Counter")
        window.key("ctrl+h")
        window.find_text("Some Agent")
        window.quit()
        self.assertRegex(self.call(code="AgentCanvas current cards size"), "^RESULT: 1")

    def test_it_only_reads_beside_any_other_window(self):
        self.call(code="Counter summon")
        self.open().card("Counter")
        self.assertRegex(self.call(code="Counter summon"), "^ERROR: .*--allow-clients")
        self.assertIn("a counter at 0", self.call("inspect_knowledge", action="read", ids=[1]))
        self.assertEqual(len(json.loads(self.loam("cards", "--json"))), 1)

    def test_a_call_gives_the_world_up_to_a_window(self):
        code = "Counter summon. 100 seconds wait"
        self.send("tools/call", name="evaluate_smalltalk", arguments={"code": code})
        wait_for(lambda: "Counter" in self.saved(), "the call to begin")
        self.open("--allow-clients")
        self.assertRegex(self.answer(), "^ERROR: .*stopped")
        self.assertEqual(self.saved(), {})


if __name__ == "__main__":
    unittest.main()
