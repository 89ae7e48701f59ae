"""What evaluate_smalltalk answers: all that a model has to repair its code with."""

from fixtures import BOOKS, COUNTER, THREE_BOOKS
from harness import BUMP, AgentTest


def widget(body, slots="", more=""):
    return (
        f"Class {{ #name : 'Demo', #superclass : 'AgentWidget', #instVars : [ {slots} ] }}\n"
        f"Demo >> renderOn: ui [\n{body} ]\n{more}"
    )


class EvaluateTest(AgentTest):
    def run_code(self, code):
        return self.world.evaluate(code=code)

    def summon(self, *parts):
        return self.world.evaluate(widget(*parts), "Demo summon")


class Results(EvaluateTest):
    def test_a_value(self):
        self.assertEqual(self.run_code("3 + 4"), "RESULT: 7")

    def test_definitions_alone(self):
        self.assertEqual(self.world.evaluate(COUNTER), "RESULT: loaded 5 methods for Counter")

    def test_a_new_card_is_outlined(self):
        answer = self.world.evaluate(COUNTER, "Counter summon")
        self.assert_has(answer, "RESULT: ", "\ncard 1, widget Counter", "at 0", "hero", "+")
        self.assertIn("Trials of its enabled controls: 2, all passed.", answer)
        self.assertNotIn("WARNING", answer)

    def test_a_card_is_outlined_when_its_state_or_its_code_changes(self):
        self.world.define(COUNTER + BOOKS, "Counter summon." + THREE_BOOKS)
        answer = self.run_code("(AgentCanvas current cardAt: 1) count: 5. nil")
        self.assertIn("a counter at 5", answer)
        answer = self.world.evaluate("Book >> title [ ^ title asUppercase ]")
        self.assertIn("DUNE", answer)
        self.assertNotIn("Counter", answer)
        self.assertEqual(self.run_code("(AgentCanvas current cardAt: 1) count"), "RESULT: 5")

    def test_a_render_that_eats_entries_is_warned_of_and_eats_none(self):
        eater = widget(
            "ui hero: entries removeLast",
            "'entries'",
            "Demo >> initialize [ super initialize. entries := #(1 2 3) asOrderedCollection ]",
        )
        answer = self.world.evaluate(eater, "Demo summon")
        self.assertIn("WARNING: renderOn: of card 1 changes the world each time", answer)
        self.assertIn(
            "RESULT: 3", self.run_code("((AgentCanvas current cardAt: 1) instVarAt: 1) size")
        )
        self.assertNotIn("WARNING", self.world.evaluate("Demo >> renderOn: ui [ ui hero: 1 ]"))

    def test_what_a_new_render_removes_is_the_requests_doing(self):
        start = "Demo >> initialize [ super initialize. rows := #(1 2 3) asOrderedCollection ]"
        size = "((AgentCanvas current cardAt: 1) instVarAt: 1) size"
        self.summon("ui hero: rows size", "'rows'", start)
        for prune in ("rows := rows select: #even", "rows removeAllSuchThat: #odd"):
            answer = self.world.evaluate(f"Demo >> renderOn: ui [ {prune}. ui hero: rows size ]")
            self.assertIn("Removed 2 entries from Demo", answer)
            self.world.run("undo")
            self.assertIn("RESULT: 3", self.run_code(size))

    def test_the_transcript_is_included(self):
        self.assertEqual(
            self.run_code("Transcript show: 'a'; cr; show: 'b'. 1"),
            "RESULT: 1\nTranscript:\n  a\n  b",
        )

    def test_markdown_fences_are_forgiven(self):
        self.assertEqual(self.run_code("```smalltalk\n3 + 4\n```\n"), "RESULT: 7")

    def test_everything_is_bounded(self):
        many = "\n".join(f"Demo >> m{n} [ self missing{n} ]" for n in range(200))
        for answer in (
            self.run_code("String new: 1000000 withAll: $é"),
            self.run_code("self error: (String new: 1000000 withAll: $é)"),
            self.run_code("1 to: 100000 do: [ :each | Transcript showCr: 'line' ]"),
            self.summon(
                "1 to: 500 do: [ :each | ui text: each printString , ' of many' ]", "", many
            ),
            self.run_code("100 timesRepeat: [ Demo summon ]"),
        ):
            self.assertLess(len(answer.encode()), 12000, answer[:300])
        self.assertIn("98 more cards", answer)

    def test_arguments_are_checked(self):
        tool = self.world.tool
        self.assertIn("Give “definitions”", tool("evaluate_smalltalk"))
        self.assertIn("must be a string", tool("evaluate_smalltalk", code=7))
        self.assert_has(tool("evaluate_smalltalk", source="1"), "“source”", "definitions, code")
        self.assertEqual(tool("evaluate_smalltalk", code="1", definitions=None), "RESULT: 1")
        ran = self.world.run("tool", "evaluate_smalltalk", '{"code": "\'\\ud800\' size"}')
        self.assertEqual(ran.stdout, "RESULT: 1\n")


class Errors(EvaluateTest):
    def test_class_message_line_and_frames(self):
        answer = self.world.evaluate(
            COUNTER + "Counter >> share [\n\t| x |\n\t^ 100 / count ]",
            f"{BUMP}.\nCounter new share",
        )
        self.assert_has(answer, "ERROR: ZeroDivide", "Counter>>share", "^ 100 / count", "line 2")
        self.assertIn("The definitions are loaded", answer)
        self.assertEqual((self.runs(), self.world.eval("Counter new count")), (0, "0"))

    def test_a_syntax_error_in_code_is_shown_in_place(self):
        answer = self.run_code("1.\n3 + ) 4")
        self.assert_has(answer, "ERROR: ", "line 2, column 5", "\n  3 + ⟨here⟩) 4")

    def test_a_syntax_error_in_definitions_loads_and_runs_nothing(self):
        answer = self.world.evaluate(COUNTER + "Counter >> oops [ ^ 3 + ]", BUMP)
        self.assert_has(answer, "ERROR: ", "column", "3 +⟨here⟩ ]", "Nothing was loaded")
        self.assertEqual(
            (self.runs(), self.world.eval("Smalltalk includesKey: #Counter")), (0, "false")
        )

    def test_the_two_arguments_mixed_up(self):
        self.assertIn("go in “definitions”", self.run_code(COUNTER))
        self.assertIn("Statements go in “code”", self.world.evaluate("3 + 4"))

    def test_an_unknown_message_gets_the_hint_that_fits(self):
        self.world.define(BOOKS)
        for code, hint in {
            "#(1 2) colect: [ :x | x ]": "understands: collect:",
            "'abc' toUppercase": "asUppercase",
            "Book new title asUppercase": "The receiver is nil",
            "#(1 2) add: 3": "Use an OrderedCollection",
            "Book pages": "Instances of Book understand it",
            "Book new pages: 3": "has the slot pages, but no method #pages:",
            "Book new\nBook new": "period is probably missing before “Book”",
            "#(1) at: 1 max: 2": "#at: and #max: are two messages",
        }.items():
            with self.subTest(code):
                self.assertIn(hint, self.run_code(code))

    def test_an_error_in_the_library_names_where_it_was_entered(self):
        self.assert_has(self.run_code("Dictionary new at: 3"), "KeyNotFound", "Dictionary>>at:")

    def test_an_unknown_class_has_suggestions(self):
        self.assert_has(self.run_code("OrderedColection new"), "ERROR: ", "OrderedCollection")


class Warnings(EvaluateTest):
    def test_a_selector_that_nothing_implements(self):
        answer = self.summon("ui text: 1. false ifTrue: [ ui buton: 'Go' do: [ ] ]")
        self.assert_has(answer, "RESULT", "WARNING: nothing implements #buton:do:", "button:do:")
        self.assertIn("Demo>>renderOn:", answer)

    def test_an_undeclared_name(self):
        answer = self.summon("ui text: 1", "'count'", "Demo >> later [ ^ cuont ]")
        self.assert_has(
            answer, "WARNING: cuont is undeclared in Demo>>later", "Similar names: count"
        )
        self.assertEqual(answer.count("WARNING"), 1)

    def test_no_warning_for_a_global_that_the_code_then_defines(self):
        self.world.define(
            widget("ui text: Greeting"), "Smalltalk at: #Greeting put: 'Hi'. Demo summon"
        )

    def test_a_view_that_fails(self):
        answer = self.summon("ui text: items first", "'items'")
        self.assert_has(answer, "WARNING: card 1 fails to render", "items first", "initialize")

    def test_a_description_that_fails(self):
        answer = self.summon("ui text: 1", "", "Demo >> describe [ ^ 1 / 0 ]")
        self.assertIn("WARNING: #describe of card 1 fails: ZeroDivide", answer)

    def test_a_handler_that_fails_its_trial_which_leaves_no_trace(self):
        answer = self.summon(
            f"ui button: 'Fine' do: [ {BUMP} ].\n"
            "#('A' 'B') do: [ :each | ui button: each do: [ 1 / 0 ] ].\n"
            "(ui button: 'Off' do: [ 2 / 0 ]) enabled: false"
        )
        self.assert_has(answer, "WARNING: in a trial", "“A”", "ZeroDivide", "“B”", "the same error")
        self.assertEqual((answer.count("WARNING"), self.runs()), (2, 0))

    def test_a_handler_that_breaks_the_view(self):
        answer = self.summon(
            "ui text: 1 / (n ifNil: [ 1 ]). ui button: 'Zero' do: [ n := 0 ]", "'n'"
        )
        self.assert_has(answer, "“Zero” left the card unable to render", "ZeroDivide")

    def test_a_load_is_waited_for(self):
        body = "ui load: [ (Delay forMilliseconds: 5) wait. %s ] show: [ :value | ui hero: value ]"
        self.assertIn("4242", self.summon(body % "4200 + 42"))
        self.assert_has(
            self.world.evaluate(widget(body % "1 / 0")), "WARNING: card 1 fails to load"
        )
