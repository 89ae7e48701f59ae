"""Whatever way code finds to change a fact, the user is told."""

from harness import AgentTest
from model_server import evaluate, say

FACTS = """
AgentFact key: #city body: 'Porto' copy.
AgentFact key: #avoid body: (OrderedCollection with: 'nuts').
AgentFact key: #home body: (Dictionary new at: #rooms put: OrderedCollection new; yourself)
"""
FORCE = "AgentFact >> force: anObject [ body := anObject. time := DateAndTime now ]"


class Facts(AgentTest):
    def setUp(self):
        super().setUp()
        self.world.eval(FACTS)

    def told(self, code, definitions="", request="Is it cold?"):
        outcome = self.succeeds(evaluate(definitions, code), say("OK"), request=request)
        self.assertNotIn("ERROR", self.last.results[0])
        return [(each["card"], each["text"]) for each in outcome["removed"]]

    def test_a_list_that_is_changed_in_place(self):
        code = "AgentKnowledge at: #avoid put: ((AgentKnowledge at: #avoid) add: 'milk'; yourself)"
        self.assertEqual(
            self.told(code), [(2, "Changed the fact Avoid from “nuts” to “nuts, milk”")]
        )
        self.world.run("undo")
        self.assertEqual(self.world.eval("(AgentKnowledge at: #avoid) size"), "1")

    def test_a_change_deep_inside(self):
        code = "((AgentKnowledge at: #home) at: #rooms) add: 'attic'"
        self.assertEqual(self.told(code), [(3, "Changed the fact Home")])

    def test_a_text_that_is_changed_in_place(self):
        self.assertEqual(
            [card for card, _ in self.told("(AgentKnowledge at: #city) at: 1 put: $M")], [1]
        )

    def test_a_method_of_its_own(self):
        self.assertEqual(
            self.told("(AgentKnowledge factAt: #city) force: 'Oslo'", FORCE),
            [(1, "Changed the fact City from “Porto” to “Oslo”")],
        )

    def test_a_deletion_is_told_once(self):
        self.assertEqual(
            self.told("(AgentKnowledge factAt: #city) delete"), [(1, "Removed the fact City")]
        )

    def test_the_users_words_a_proposal_and_a_new_fact_need_no_notice(self):
        self.assertEqual(self.told("AgentFact key: #city body: 'Oslo'"), [])
        self.assertEqual(self.told("AgentFact key: #city body: 'Oslo'", request="I am in Oslo"), [])
        self.assertEqual(self.told("AgentFact key: #dog body: 'Rex'"), [])
