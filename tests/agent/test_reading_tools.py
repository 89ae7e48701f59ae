"""search_image and inspect_knowledge."""

from fixtures import BOOKS, COUNTER, THREE_BOOKS
from harness import BUMP, AgentTest
from model_server import call, say


class SearchImage(AgentTest):
    def setUp(self):
        super().setUp()
        self.world.define(COUNTER)

    def search(self, action, klass=None, **arguments):
        return self.world.tool("search_image", action=action, **arguments, **{"class": klass})

    def test_classes_by_name_or_comment(self):
        self.assertEqual(self.search("find_classes"), "Counter: A number that goes up and down.")
        self.assertIn("OrderedCollection: ", self.search("find_classes", query="ordered coll"))
        self.assertTrue(self.search("find_classes", query="goes up down").startswith("Counter"))
        self.assertIn("Similar: Counter", self.search("find_classes", query="Cuonter"))

    def test_selectors(self):
        self.assertIn("inject:into: in Collection", self.search("find_selectors", query="inject"))
        narrowed = self.search("find_selectors", "Counter", query="count")
        self.assertTrue(narrowed.startswith("count in Counter\ncount: in Counter"), narrowed)
        self.assertIn("more. Narrow the search", self.search("find_selectors", query="a"))

    def test_the_source_of_a_class_loads_again_unchanged(self):
        self.world.define(
            "Counter class >> at: n by: m [ ^ n ]\nCounter >> + other [ \"Adds.\" ^ ']' ]\n"
            "Counter >> nothing [ ]"
        )
        source = self.search("class_source", "Counter")
        self.assert_has(source, "A number that", "'count'", "Counter class >> at: n by: m [ ^ n ]")
        self.world.define(source)
        self.assertEqual(self.search("class_source", "Counter"), source)

    def test_a_kernel_class_lists_its_public_selectors(self):
        answer = self.search("class_source", "AgentWidget")
        self.assert_has(answer, "Selectors only", "AgentCard: ", " summonNear:")
        self.assertNotIn("private", answer)

    def test_a_method_also_if_inherited_or_on_the_class_side(self):
        for klass, selector, expected in (
            ("Counter", "#count", "Counter >> count [ ^ count ]"),
            ("Counter", "reveal", "AgentCard >> reveal ["),
            ("AgentFact", "key:body:", "AgentFact class >> key: "),
            ("Counter class", "summon", "AgentCard class >> summon ["),
            ("Counter", "cont", "Similar: count"),
        ):
            self.assertIn(expected, self.search("method_source", klass, selector=selector))

    def test_senders_and_implementors_begin_with_the_worlds(self):
        self.assertRegex(self.search("senders", selector="hero:"), r"^Counter>>renderOn: +ui hero")
        self.assertRegex(self.search("implementors", selector="renderOn:"), "^Counter>>renderOn:\n")

    def test_bad_arguments(self):
        self.assert_has(self.search("destroy"), "ERROR: ", "find_classes, find_selectors")
        self.assertIn("needs “class”", self.search("class_source"))
        self.assertIn("needs “selector”", self.search("senders"))
        self.assert_has(self.search("class_source", "Countr"), "ERROR: ", "Similar: Counter")


class InspectKnowledge(AgentTest):
    def setUp(self):
        super().setUp()
        self.world.define(
            BOOKS,
            THREE_BOOKS + ". AgentFact key: #homeCity body: 'Porto'. "
            "AgentNote question: 'Cabin' answer: 'The safe opens with 4417.'",
        )

    def inspect(self, action, **arguments):
        return self.world.tool("inspect_knowledge", action=action, **arguments)

    def test_the_overview_is_paged(self):
        self.world.eval("50 timesRepeat: [ Bookshelf summon ]")
        self.assert_has(self.inspect("overview"), "Cards: 53", "fact: 1", "card 40,", "Page 1 of 2")
        self.assert_has(self.inspect("overview", page="2"), "card 41,", "card 53,", "Page 2 of 2")
        for page in (3, -1, 10**30):
            self.assertRegex(self.inspect("overview", page=page), "^ERROR: .* from 1 to 2")

    def test_facts(self):
        self.assertIn("homeCity: Porto", self.inspect("list_facts"))
        self.assertIn("body = 'Porto'", self.inspect("get_fact", key="#HOMECITY"))
        self.assertIn("unknown", self.inspect("get_fact", key="age"))

    def test_search_looks_at_what_cards_show(self):
        self.assert_has(self.inspect("search", query="middlemarch DUNE"), ": 1\ncard 1,")
        self.assertIn("4417", self.inspect("search", query="safe"))
        self.assertIn("needs “query”", self.inspect("search"))

    def test_reading_cards(self):
        answer = self.inspect("read", ids=[1, 3, 99])
        self.assert_has(answer, "books = ", "Middlemarch", "4417", "card 99 is not on the canvas")
        self.assertEqual(self.inspect("read", ids="[1, 3, 99]"), answer)

    def test_a_long_note_is_read_page_by_page(self):
        self.world.eval("AgentNote question: 'Long' answer: (String new: 9000 withAll: $é) , 'End'")
        self.assertIn("Page 1 of 2", self.inspect("read", ids=[4]))
        self.assertIn("éEnd", self.inspect("read", ids=[4], page=2))

    def test_looking_changes_nothing(self):
        self.world.define(f"Bookshelf >> describe [ {BUMP}. ^ 'x' ]")
        before = self.runs()
        self.succeeds(call("inspect_knowledge", {"action": "overview"}), say("OK"))
        self.assertEqual(self.runs(), before)
