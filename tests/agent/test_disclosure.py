"""Whose contents go with a request: those that it names, or that the last request touched."""

import json

from fixtures import COUNTER
from harness import AgentTest
from model_server import evaluate, say

DIARY = """
"Thoughts since the hospital."
Class { #name : 'Diary', #superclass : 'AgentWidget', #instVars : [ 'entries' ] }
Diary >> initialize [ super initialize. entries := OrderedCollection with: 'I saw the surgeon' ]
Diary >> entries [ ^ entries ]
Diary >> describe [ ^ ', ' join: entries ]
Diary >> renderOn: ui [ ui field: 'Entry' onSubmit: [ :text | entries add: text ] ]
"""
THE_DIARY = "(AgentCanvas current cardsOf: Diary) first"
PRIVATE = "hospital|surgeon|I cried"

TITLED = """
Class { #name : 'Zz', #superclass : 'AgentWidget', #instVars : [ 'title' ] }
Zz >> title: text [ title := text ]
Zz >> title [ ^ title ]
Zz >> describe [ ^ 'inside ' , title , '.' ]
"""

# Each title, with requests that name it and no other.
NAMED = {
    "Dream diary": ["What is in my DIARY?", "sum up the dream diaries", "my diary's last entry"],
    "Shopping list": ["add milk to the shopping", "Shopping list: add eggs", "my shoppinglist"],
    "Expense tracker": ["chart my expenses", "sort the expense card"],
    "Weight log": ["how is my weight?"],
    "To do": ["add this to my to-do list", "what is on the todo card"],
    "What I did in 2026": [],
    "The 2 of us": [],
    "Today": ["clear the Today card"],
    "Count": [],
    "Café résumé": ["open cafe resume", "CAFE\u0301 RE\u0301SUME\u0301S"],
    "Diario de sueños": ["¿qué hay en mi diario?", "diario de suenos"],
    "Straßen": ["Zeig STRASSEN"],
    "Tagebuch": ["Wo sind die Tagebücher?"],
    "Дневник": ["что в дневнике?"],
    "日記": ["私の日記を見せて"],
    "일기": ["내 일기를 보여줘"],
    "statement-2026.csv": ["sum the statement"],
}
UNNAMED = [
    "What is 2+2",
    "What to do in Paris today?",
    "What is the weight of the moon?",
    "I had a dream about the log of 2026",
    "Make a counter, a list and a chart",
    "¿Cuál es la capital de Francia?",
    "今日の天気は?",
    "What is loam?",
]


class Disclosure(AgentTest):
    def message(self, request="What is 2+2", *options):
        return self.world.prompt(request, *options)["message"]

    def keep_a_diary(self):
        self.world.define(DIARY, "Diary summon entries add: 'I cried'")

    def test_an_idle_question_gets_titles_and_kinds(self):
        self.keep_a_diary()
        self.world.eval("AgentSystemMessage post: 'The hospital called'")
        self.assert_has(self.message(), "card 2, message", "card 1, widget Diary “Diary”\n")
        self.assertNotRegex(self.message(), PRIVATE)
        self.assertNotRegex(self.message("What is Loam?"), PRIVATE)
        self.assertIn("I cried", self.world.tool("inspect_knowledge", action="read", ids=[1]))

    def test_a_named_card_goes_with_its_source(self):
        self.keep_a_diary()
        for request in ("Sum up my diary", "Widen card 1", "what is in #1?"):
            self.assert_has(self.message(request), "I cried", "hospital", "Diary >> describe")
        self.assertNotRegex(self.message("What is 1 + 1"), PRIVATE)

    def test_naming_is_neither_eager_nor_blind(self):
        self.world.define(TITLED, ". ".join(f"Zz summon title: '{title}'" for title in NAMED))
        cases = {request: [title] for title in NAMED for request in NAMED[title]}
        for request, titles in (cases | dict.fromkeys(UNNAMED, [])).items():
            with self.subTest(request):
                message = self.message(request)
                self.assertEqual([each for each in NAMED if f"inside {each}." in message], titles)
                self.assertEqual([each for each in NAMED if f"“{each}”" not in message], [])

    def test_the_last_request_keeps_its_card_in_the_conversation(self):
        self.keep_a_diary()
        write = evaluate(code=f"{THE_DIARY} entries add: 'A calm day'")
        self.succeeds(write, say("Written."), request="Write down: a calm day")
        self.assert_has(self.message("Bigger, please"), "I cried", "“Write down: a calm day”")

        self.succeeds(say("Paris."), request="The capital of France?")
        self.assertNotRegex(self.message(), PRIVATE + "|calm")
        self.assert_has(self.message("And of Spain?"), "“The capital of France?”")
        self.assert_has(self.message("Make it bigger"), "I cried", "Diary >> renderOn:")

    def test_what_was_entered_since_the_last_request_stays_out(self):
        empty = DIARY.replace("with: 'I saw the surgeon'", "new")
        self.succeeds(evaluate(empty, "Diary summon"), say("Here."), request="A diary")
        self.world.press(1, "Entry", "I cried")
        self.assertNotIn("I cried", self.message())
        self.assertIn("Diary >> renderOn:", self.message("Bigger, please"))

    def test_a_request_that_only_read_or_made_something_else_discloses_nothing(self):
        self.keep_a_diary()
        read = evaluate(code=f"{THE_DIARY} entries last")
        self.succeeds(read, say("You wrote: I cried."), request="My last entry?")
        self.assertNotRegex(self.message(), PRIVATE)

        write = evaluate(code=f"{THE_DIARY} entries add: 'Back to the hospital'")
        self.succeeds(write, say("Noted the hospital."), request="Write: back to the hospital")
        chart = COUNTER + "Counter >> total [ ^ (AgentCanvas current cardsOf: Diary) size ]"
        made = evaluate(chart, "Counter summon")
        self.succeeds(read, made, say("It counts days like “I cried”."), request="A counter")
        self.assert_has(self.message(), "at 0", "“A counter”", "Counter >> total")
        self.assertNotRegex(self.message(), PRIVATE)
        self.assertNotRegex(self.message("What is 2+2", "--select", "3"), PRIVATE)

    def test_nor_does_one_that_added_an_accessor_in_order_to_read(self):
        self.keep_a_diary()
        read = evaluate("Diary >> newest [ ^ entries last ]", f"{THE_DIARY} newest")
        self.succeeds(read, say("You wrote: I cried."), request="My last entry?")
        self.assertNotRegex(self.message(), PRIVATE)
        self.succeeds(evaluate("Diary >> title [ ^ 'Days' ]"), say("Done."), request="Rename")
        self.assertIn("I cried", self.message("Bigger, please"))

    def test_the_overview_has_only_titles(self):
        self.keep_a_diary()
        overview = self.world.tool("inspect_knowledge", action="overview")
        self.assertIn("“Diary”", overview)
        self.assertNotRegex(overview, PRIVATE)

    def test_the_words_that_made_a_fact_or_a_note_are_not_repeated_for_long(self):
        remember = evaluate(code="AgentFact key: #pin body: 4417")
        self.succeeds(remember, say("Saved 4417."), request="My PIN is 4417")
        self.succeeds(say("Probably not."), request="Is my rash serious?")
        self.succeeds(say("Paris."), request="The capital of France?")
        self.assertNotRegex(self.message(), "4417|rash")

    def test_mcp_starts_with_nothing_of_the_world(self):
        self.keep_a_diary()
        lines = [
            json.dumps({"jsonrpc": "2.0", "id": number, "method": method})
            for number, method in enumerate(("initialize", "server/discover", "tools/list"))
        ]
        answers = self.world.run("mcp", stdin="\n".join(lines) + "\n").stdout
        self.assertIn("inspect_knowledge", answers)
        self.assertNotRegex(answers, PRIVATE)
