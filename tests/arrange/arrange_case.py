"""A base for tests of where cards lie and which group they are in."""

import json

from loam_case import LoamCase

BOX = """
Class { #name : 'Box', #superclass : 'AgentWidget', #instVars : [ 'name', 'held' ] }
Box class >> named: aString [ ^ self new name: aString ]
Box class >> named: aString at: aPoint [
	^ ((self named: aString) summonAt: aPoint) extent: 200 @ 100; yourself ]
Box >> name: aString [ name := aString ]
Box >> hold: anObject [ held := anObject ]
Box >> title [ ^ name ]
Box >> describe [ ^ '' ]
Box >> renderOn: ui [ 1 to: name size do: [ :line | ui text: name ] ]
String >> card [ ^ AgentCanvas current cards detect: [ :each | each title = self ] ]
"""

GROUPS = """STONJSON toString: ((AgentCanvas current cardsOf: AgentGroup) collect: [ :group |
    { group title. group cards collect: [ :each | each title ] } ])"""


OVERLAPS = """| frame pairs |
frame := [ :card | card position extent: card extent ].
pairs := OrderedCollection new.
AgentCanvas current cards combinations: 2 atATimeDo: [ :pair |
    ((frame value: pair first) intersects: (frame value: pair last))
        = (pair first group == pair last or: [ pair last group == pair first ])
        ifFalse: [ pairs add: (pair collect: #title) ] ].
STONJSON toString: pairs"""


class ArrangeCase(LoamCase):
    def setUp(self):
        super().setUp()
        self.load(BOX)

    def answer(self, code):
        """What code answers as a string of JSON."""
        return json.loads(self.eval(code)[1:-1].replace("''", "'"))

    def boxes(self, **places):
        code = [f"Box named: '{n.replace('_', ' ')}' at: {x} @ {y}" for n, (x, y) in places.items()]
        self.eval(". ".join(code))

    def groups(self):
        return {title: sorted(members) for title, members in self.answer(GROUPS)}

    def frames(self):
        return {c["title"]: (c["x"], c["y"], c["width"], c["height"]) for c in self.cards()}

    def assert_no_overlap(self):
        """But for each group, which lies around its cards."""
        self.assertEqual(self.answer(OVERLAPS), [])
