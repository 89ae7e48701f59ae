"""What the agent's tests share: a fresh world, and a scripted model for it to ask."""

import re
import unittest

from agent_world import World
from model_server import ModelServer, evaluate

PROVIDERS = ("anthropic", "openai", "compatible", "ollama")

# Counts its own runs, so that a test can tell whether a tool ran never, once or twice.
BUMP = "Smalltalk at: #Runs put: (Smalltalk at: #Runs ifAbsent: [ 0 ]) + 1"


def bump(**options):
    return evaluate(code=BUMP, **options)


class AgentTest(unittest.TestCase):
    provider = "anthropic"

    def setUp(self):
        self.world = self.enterContext(World())

    def serve(self, *script):
        self.server = self.enterContext(ModelServer(script))
        self.world.environment |= self.server.environment()
        return self.server

    def ask(self, *script, request="Do it", options=(), provider=None):
        """Answers the outcome. The whole script must be used."""
        self.serve(*script)
        reach = self.server.options(provider or self.provider)
        outcome = self.world.ask(request, *reach, *options)
        self.assertEqual(self.server.script, [], outcome)
        return outcome

    def succeeds(self, *script, **options):
        outcome = self.ask(*script, **options)
        self.assertEqual(outcome["status"], "done", outcome)
        return outcome

    def fails(self, *script, **options):
        """Answers the message for the user."""
        outcome = self.ask(*script, **options)
        self.assertEqual(outcome["status"], "failed", outcome)
        return outcome["error"]

    @property
    def last(self):
        return self.server.requests[-1]

    def runs(self):
        return int(self.world.eval("Smalltalk at: #Runs ifAbsent: [ 0 ]"))

    def assert_has(self, text, *parts):
        """Each of the parts, in this order."""
        self.assertRegex(text, re.compile(".*".join(map(re.escape, parts)), re.S))
