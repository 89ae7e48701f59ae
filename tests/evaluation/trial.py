"""One scenario in one fresh world: asking, and looking at the outcome as a user would.

A model may lay a card out as it likes, so controls are found by what they are called, and values
are looked for anywhere on the card.
"""

import json
import re
from dataclasses import dataclass

from agent_world import World

TEXT_INPUTS = ("prompt", "field", "textArea")
INPUTS = (*TEXT_INPUTS, "number", "slider", "choice", "date")
SCENARIOS = {}


@dataclass
class Scenario:
    name: str
    group: str
    play: object


def scenario(play):
    """The module that a scenario is in names its group."""
    name = play.__name__.replace("_", "-")
    SCENARIOS[name] = Scenario(name, play.__module__.removeprefix("scenarios_"), play)
    return play


def expect(condition, what):
    if not condition:
        raise AssertionError(f"expected {what}")


def numbers_in(text):
    plain = re.sub(r"(?<=\d),(?=\d{3})", "", text.replace("−", "-"))
    return [float(number) for number in re.findall(r"(?:(?<!\d)-)?\d+(?:\.\d+)?", plain)]


def is_called(node, pattern):
    return re.search(pattern, node.get("label", ""), re.I) is not None


class Card:
    def __init__(self, world, card):
        self.world = world
        self.id = card

    def nodes(self, *types):
        return self.world.nodes(self.id, *types)

    def text(self):
        nodes = self.nodes()
        expect(all(node["type"] != "failure" for node in nodes), "a card that renders")
        parts = [node.get(name) for node in nodes for name in ("label", "text", "summary")]
        parts += [node["value"] for node in nodes if node["type"] in ("number", "choice")]
        return " | ".join(str(part) for part in parts if part is not None)

    def shows(self, *wanted):
        text = self.text()
        for each in wanted:
            if isinstance(each, str):
                found = each.lower() in text.lower()
            else:
                found = any(abs(number - each) < 0.011 for number in numbers_in(text))
            expect(found, f"{each!r} on the card, which shows: {text[:600]}")

    def lacks(self, unwanted):
        expect(unwanted.lower() not in self.text().lower(), f"no {unwanted!r} on the card")

    def has(self, kind):
        expect(self.nodes(kind), f"a {kind} on the card")

    def press(self, pattern, *value, types=("button", "checkbox", "switch"), nth=1):
        nodes = [node for node in self.nodes(*types) if is_called(node, pattern)]
        expect(len(nodes) >= nth, f"a control called {pattern!r}")
        label = nodes[nth - 1]["label"]
        place = sum(node["label"] == label for node in nodes[:nth])
        self.world.press(self.id, label, *value, nth=place)

    def enter(self, values, submit="add|save"):
        """Values by patterns for their labels: in a form, or one by one and then with a button."""
        for form in self.nodes("form"):
            labels = [
                next((field["label"] for field in form["children"] if is_called(field, name)), None)
                for name in values
            ]
            if all(labels):
                entries = dict(zip(labels, values.values(), strict=True))
                self.world.press(self.id, form["label"], json.dumps(entries))
                return
        for name, value in values.items():
            self.press(name, str(value), types=INPUTS)
        submits_itself = any(is_called(node, list(values)[-1]) for node in self.nodes("prompt"))
        if not submits_itself and any(is_called(node, submit) for node in self.nodes("button")):
            self.press(submit)

    def add(self, text):
        """Puts text in the card's first text input."""
        inputs = self.nodes(*TEXT_INPUTS)
        expect(inputs, "somewhere to type")
        self.enter({f"^{re.escape(inputs[0]['label'])}$": text})


class Trial:
    """`environment` and `options` are for `loam ask` alone, and say how the model is reached."""

    def __init__(self, world: World, service, environment, options):
        self.world = world
        self.service = service
        self.environment = environment
        self.options = options
        self.requests = []

    def ask(self, request, *selection):
        options = [*self.options]
        if selection:
            options += ["--select", ",".join(str(card.id) for card in selection)]
        own = self.world.environment
        self.world.environment = self.environment or own
        try:
            ran = self.world.run(
                "ask", "--json", "--world", self.world.path, *options, request, status=(0, 1)
            )
        finally:
            self.world.environment = own
        outcome = json.loads(ran.stdout)
        outcome["revealed"] = [int(n) for n in re.findall(r"would show card (\d+)", ran.stderr)]
        log = self.read_log(request)
        results = re.findall(r"^── Loam answers\n(.*?)(?=^── )", log, re.M | re.S)
        outcome["errors"] = sum(result.startswith("ERROR") for result in results)
        outcome["warnings"] = sum("\nWARNING" in result for result in results)
        self.requests.append({"request": request, **outcome, "log": log})
        expect(outcome["status"] == "done", f"the request to succeed: {outcome.get('error')}")
        return outcome["answer"]

    def read_log(self, request):
        history = self.world.history()
        log = self.world.run("log", history[0]["id"], status=(0, 1)).stdout if history else ""
        return log.split("── On the wire")[0] + "── \n" if request in log else ""

    def given(self, definitions, code):
        """Sets the scene, and answers the last card."""
        self.world.define(definitions, code)
        return Card(self.world, self.world.cards()[-1]["id"])

    def add_file(self, name, contents, *options):
        path = self.world.home / name
        path.write_bytes(contents)
        return Card(self.world, int(self.world.run("add", *options, path).stdout))

    def cards(self, kind):
        return [Card(self.world, card["id"]) for card in self.world.cards(kind)]

    def only(self, kind):
        cards = self.cards(kind)
        expect(len(cards) == 1, f"one {kind}, not {len(cards)}")
        return cards[0]

    def make(self, request, *selection):
        """Asks for something that should be one new widget."""
        before = {card.id for card in self.cards("widget")} if self.world.path.exists() else set()
        self.ask(request, *selection)
        new = [card for card in self.cards("widget") if card.id not in before]
        expect(len(new) == 1, f"one new widget, not {len(new)}")
        return new[0]

    def change(self, request, *selection):
        """Asks for something that should leave the same widgets on the canvas."""
        before = [card.id for card in self.cards("widget")]
        self.ask(request, *selection)
        expect([card.id for card in self.cards("widget")] == before, "the same widgets as before")

    def fact(self, key):
        return self.world.eval(f"(AgentKnowledge at: #{key}) displayString").strip("'")

    def facts(self):
        return " | ".join(card["description"] for card in self.world.cards("fact")).lower()
