"""Tidy: which cards it gathers, and what it leaves alone."""

import unittest

from arrange_case import ArrangeCase

TIDY = "AgentCanvas current tidy"

READER = """
Class { #name : 'Spender', #superclass : 'Box' }
Spender >> money [ ^ AgentKnowledge at: #currency ]
"""


class Tidy(ArrangeCase):
    def tidy(self):
        """Also checks what every Tidy promises."""
        self.eval(TIDY)
        self.assert_no_overlap()
        state = self.cards(), self.json("history")
        self.eval(TIDY)
        self.assertEqual((self.cards(), self.json("history")), state)
        return self.groups()

    def test_it_gathers_by_wires_threads_and_words_in_one_action(self):
        self.boxes(Ledger=(0, 0), Chart=(3000, 0), Alone=(7, 2000))
        self.boxes(Garden_plans=(10, 10), Plan_of_the_gardens=(900, 900), My_garden=(20, 20))
        self.eval("""'Chart' card hold: 'Ledger' card.
            AgentNote question: 'And clay?' answer: 'Heavy.'
                replyingTo: (AgentNote question: 'What is silt?' answer: 'Fine.')""")
        before = self.frames()
        self.assertEqual(
            self.tidy(),
            {
                "Garden plans": ["Garden plans", "My garden", "Plan of the gardens"],
                "Ledger": ["Chart", "Ledger"],
                "What is silt?": ["And clay?", "What is silt?"],
            },
        )
        self.assertEqual(self.frames()["Alone"], before["Alone"])
        self.loam("undo")
        self.assertEqual(self.frames(), before)

    def test_a_group_is_named_by_its_main_card(self):
        self.eval("""#('Yes' 'Yes, please' 'Thanks')
            inject: (AgentNote question: 'Shall I prune?' answer: 'Now?')
            into: [ :last :each | AgentNote question: each answer: 'Good.' replyingTo: last ].
            AgentNote question: 'Which invoices are late?' answer: 'Two.'""")
        self.boxes(Open_invoices=(5000, 0))
        self.assertEqual(set(self.tidy()), {"Shall I prune?", "Open invoices"})

    def test_a_fact_that_everything_reads_does_not_join_everything(self):
        self.load(READER)
        self.eval("""AgentFact key: #currency body: 'EUR'.
            #('Trip food' 'Trip hotels' 'Trip trains' 'House rent' 'House repairs' 'House tax')
                do: [ :each | (Spender named: each) summon ]""")
        self.assertEqual(
            {n: len(c) for n, c in self.tidy().items()}, {"Trip food": 3, "House rent": 3}
        )

    def test_words_do_not_chain_and_small_ones_do_not_count(self):
        names = ("Red apple", "Red fox", "Red wine", "Wine cellar", "Cellar door", "Cellar key")
        self.boxes(**{name: (0, 0) for name in (*names, "The list", "The other list 2024")})
        self.assertEqual(
            self.tidy(), {"Red apple": list(names[:3]), "Wine cellar": sorted(names[3:])}
        )

    def test_a_word_that_all_share_does_not_join_what_wires_keep_apart(self):
        self.eval("""1 to: 4 do: [ :n |
            (Box named: 'Counter ' , n printString) summon
                hold: (Box named: 'Counter ' , (n + 4) printString) summon ]""")
        self.tidy()
        sizes = "(AgentCanvas current cardsOf: AgentGroup) collect: [ :each | each cards size ]"
        self.assertEqual(self.eval(sizes), "#(2 2 2 2)")

    def test_a_fact_joins_what_its_body_speaks_of(self):
        self.boxes(Lisbon_trip=(0, 0), Lisbon_map=(900, 0))
        self.eval("AgentFact key: #hotel body: 'Avenida, Lisbon'")
        self.assertEqual(self.tidy(), {"Lisbon trip": ["Lisbon map", "Lisbon trip", "hotel"]})

    def test_pinned_cards_are_neither_moved_nor_grouped(self):
        self.boxes(Seed_tray=(0, 0), Seed_tin=(10, 10), Seed_box=(20, 20))
        self.eval("'Seed box' card pin")
        self.assertEqual(self.tidy(), {"Seed tray": ["Seed tin", "Seed tray"]})
        self.assertEqual(self.frames()["Seed box"][:2], (20, 20))

    def test_its_own_groups_follow_the_cards_until_the_user_takes_them_over(self):
        self.boxes(Seed_tray=(0, 0), Seed_tin=(224, 0), Hen_house=(0, 900), Hen_feed=(224, 900))
        self.tidy()
        before = self.frames()
        self.eval("(AgentCanvas current cardsOf: AgentGroup) last title: 'Poultry'")
        self.eval("'Hen feed' card name: 'Seed feed'")
        self.boxes(Seed_box=(5000, 0), Hen_run=(5000, 900))
        poultry = {"Poultry": ["Hen house", "Seed feed"]}
        self.assertEqual(
            self.tidy(), poultry | {"Seed tray": ["Seed box", "Seed tin", "Seed tray"]}
        )
        self.assertEqual(self.frames()["Seed tin"], before["Seed tin"])
        self.eval("'Seed box' card name: 'Spade'. 'Seed tin' card name: 'Rake'")
        self.assertEqual(self.tidy(), poultry)

    def test_cards_made_in_the_same_evaluation_are_tidied_by_their_measured_sizes(self):
        self.eval("""1 to: 9 do: [ :n |
            (Box named: (n odd ifTrue: [ 'Bean with a long name ' ] ifFalse: [ 'Pea ' ])
                , n printString) summon ].
            AgentCanvas current tidy""")
        before = self.cards()
        self.assertEqual(
            {n: len(c) for n, c in self.tidy().items()}, {"Bean with a long name 1": 5, "Pea 2": 4}
        )
        self.assertEqual(self.cards(), before)

    def test_a_card_that_cannot_name_itself_is_tidied_too(self):
        self.boxes(Ash=(0, 0))
        self.eval("Box compile: 'describe ^ 1 / 0'. (Box named: 3) summonAt: 5 @ 5")
        self.assertEqual(self.tidy(), {})

    def test_an_empty_canvas(self):
        self.assertEqual(self.tidy(), {})


if __name__ == "__main__":
    unittest.main()
