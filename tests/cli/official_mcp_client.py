"""loam mcp, as the official client sees it. It needs the package "mcp"; see .ci/run."""

import asyncio
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

from loam_case import COUNTER, LOAM, LoamCase
from mcp import Client, MCPError, StdioServerParameters
from mcp.types import Implementation


class OfficialClientTest(LoamCase):
    async def build_a_counter(self, mode, version):
        server = StdioServerParameters(command=LOAM, args=["mcp"], env=self.environment)
        info = Implementation(name="Official client", version="1")
        async with Client(server, mode=mode, client_info=info) as client:
            self.assertEqual(client.protocol_version, version)
            self.assertEqual(client.server_info.name, "loam")
            self.assertIn("renderOn:", client.instructions)
            self.assertEqual(
                [tool.name for tool in (await client.list_tools()).tools],
                ["evaluate_smalltalk", "search_image", "inspect_knowledge"],
            )

            made = await client.call_tool(
                "evaluate_smalltalk", {"definitions": COUNTER, "code": "Counter summon"}
            )
            self.assertFalse(made.is_error)
            found = await client.call_tool(
                "search_image", {"action": "senders", "selector": "hero:"}
            )
            self.assertIn("Counter", found.content[0].text)
            self.assertTrue(
                (await client.call_tool("evaluate_smalltalk", {"code": "1 / 0"})).is_error
            )
            with self.assertRaises(MCPError):
                await client.call_tool("nothing", {})

        self.assertEqual([card["class"] for card in self.cards()], ["Counter"])
        self.assertEqual([action["actor"] for action in self.json("history")], ["Official client"])

    def test_with_a_handshake(self):
        asyncio.run(self.build_a_counter("legacy", "2025-11-25"))

    def test_stateless(self):
        asyncio.run(self.build_a_counter("auto", "2026-07-28"))


if __name__ == "__main__":
    unittest.main()
