"""Replays the scenarios that a real model has passed, with its own, model-written replies.

tests/evaluation/recordings holds them, each under its scenario's name.
"""

import json
import unittest

from agent_world import ROOT
from evaluate import SCENARIOS, SERVICE, play, through
from fixtures import COUNTER
from model_relay import parse_reply, replies_from_json, replies_to_json
from model_server import ModelServer, evaluate, say
from weather_service import WeatherService


def replay(name, replies):
    with WeatherService() as service:
        text = json.dumps(replies_to_json(replies)).replace(SERVICE, service.host)
        with ModelServer(replies_from_json(json.loads(text))) as server:
            return play(SCENARIOS[name], through(server), service)


class Recordings(unittest.TestCase):
    def test_each_still_passes(self):
        for path in sorted((ROOT / "tests/evaluation/recordings").glob("*.json")):
            with self.subTest(path.stem):
                replies = replies_from_json(json.loads(path.read_text())["replies"])
                self.assertIsNone(replay(path.stem, replies)["failure"])


class Judging(unittest.TestCase):
    """These replies are scripted."""

    def test_the_world_counts_and_not_the_words(self):
        start = [evaluate(COUNTER, "Counter sumon"), evaluate(code="Counter summon"), say("Here.")]
        by_ten = evaluate(COUNTER.replace("count + 1", "count + 10"))
        result = replay("counter-then-by-ten", [*start, by_ten, say("Done.")])
        self.assertIsNone(result["failure"])
        self.assertEqual([request["errors"] for request in result["requests"]], [1, 0])
        result = replay("counter-then-by-ten", [*start, say("It counts by 10 now.")])
        self.assertIn("13", result["failure"])

    def test_a_relayed_reply_is_read_with_its_types(self):
        tools = [{"name": "look", "schema": {"properties": {"ids": {"type": "array"}}}}]
        text = "Hi\n=== call look\n--- ids\n1, 2\n--- code\n\ta.\nb\n=== call rest\n=== end\n"
        reply = parse_reply(text, tools)
        self.assertEqual(reply.text, "Hi")
        self.assertEqual(reply.calls, [("look", {"ids": [1, 2], "code": "\ta.\nb"}), ("rest", {})])
