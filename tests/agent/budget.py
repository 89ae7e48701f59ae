"""A card full of the user's entries, for the tests of what the model may do to it."""

import json

from harness import AgentTest

CARD = "(AgentCanvas current cardAt: 1)"

METHODS = """
Budget >> initialize [ super initialize. items := OrderedCollection new. memo := '' ]
Budget >> title [ ^ 'Budget' ]
Budget >> get: name [ ^ self instVarNamed: name ]
Budget >> set: name to: value [ self instVarNamed: name put: value ]
Budget >> renderOn: ui [ ui text: 'A budget' ]
"""

FILL = """
| card |
card := Budget summon.
1 to: 14 do: [ :n |
	(card get: 'items') add: (Dictionary new
		at: 'What' put: (#('Food' 'Rent') at: n \\\\ 2 + 1); at: 'Amount' put: n * 10; yourself) ].
card set: 'memo' to: 'Save for the roof'; set: 'limit' to: 500
"""


def header(slots="items memo limit", name="Budget", superclass="AgentWidget", **lists):
    lists["instVars"] = slots
    parts = [f"#name : '{name}'", f"#superclass : '{superclass}'"]
    for key, names in lists.items():
        parts.append(f"#{key} : [ {', '.join(map(repr, names.split()))} ]")
    return f"Class {{ {', '.join(parts)} }}\n"


def slot(name):
    return f"({CARD} get: '{name}')"


class BudgetTest(AgentTest):
    """Each command opens the world anew, so whatever a test reads has come from the file."""

    def setUp(self):
        super().setUp()
        self.world.define('"What the household spends."\n' + header() + METHODS, FILL)

    def call(self, definitions="", code="", **more):
        return self.world.tool("evaluate_smalltalk", definitions=definitions, code=code, **more)

    def accepted(self, *texts, **more):
        answer = self.call(*texts, **more)
        self.assertRegex(answer, "^RESULT")
        return answer

    def exported(self):
        folder = self.world.home / "export"
        self.world.run("export", folder)
        files = {str(path): path.read_text() for path in folder.rglob("*") if path.is_file()}
        return json.dumps(files, sort_keys=True)

    def state(self):
        return self.exported() + json.dumps(self.world.history())

    def refused(self, *texts, **more):
        before = self.state()
        answer = self.call(*texts, **more)
        self.assertRegex(answer, "^ERROR")
        self.assertEqual(self.state(), before)
        return answer

    def size(self, name="items"):
        return self.world.eval(f"{slot(name)} size")
