"""Whatever a field prints in a locale reads back there, and the locale settles what is in doubt."""

import unittest

from loam_case import LoamCase
from locales import make_locale

# Answers the values that did not come back.
ROUND_TRIP = """
| random below sign decimal fields lost |
random := Random seed: 16.
below := [ :limit | (random nextInteger: limit) - 1 ].
sign := [ (below value: 4) = 0 ifTrue: [ -1 ] ifFalse: [ 1 ] ].
decimal := [ :places |
	sign value * (below value: (10 ** (random nextInteger: 9))) / (10 ** places) ].
fields := OrderedCollection new.
{ AgentField kind: #number. AgentField kind: #percent. (AgentField kind: #number) unit: 'm²' }
	do: [ :each | fields add: each -> [ (decimal value: (below value: 5)) asFloat ] ].
#( nil 'EUR' 'USD' 'JPY' 'KWD' 'CHF' 'INR' 'BRL' 'CNY' 'KRW' 'EGP' 'THB' ) do: [ :code |
	fields add: (AgentField money: code) -> [ decimal value: (below value: 4) ] ].
fields
	add: (AgentField kind: #integer) -> [ decimal value: 0 ];
	add: (AgentField kind: #rating) -> [ (below value: 11) / 2 ];
	add: (AgentField kind: #boolean) -> [ sign value > 0 ];
	add: (AgentField kind: #date)
		-> [ Date year: 1900 + (below value: 200) day: (random nextInteger: 365) ];
	add: (AgentField kind: #time)
		-> [ Time fromSeconds: (below value: 2880) * 30 ];
	add: (AgentField kind: #duration) -> [ (decimal value: 0) seconds ];
	add: (AgentField severalOf: #( 1.5 2 12345 ))
		-> [ #( 1.5 2 12345 ) first: (random nextInteger: 3) ].
lost := OrderedCollection new.
fields do: [ :pair | | field |
	field := pair key.
	(field kind == #money ifTrue: [ 12 ] ifFalse: [ 40 ]) timesRepeat: [ | value texts |
		value := field check: pair value value.
		texts := { field print: value. field textOf: value }.
		(#( #date #time #duration #integer ) includes: field kind) ifTrue: [
			texts := texts copyWith: (NLS value: value printed: value displayString) translated ].
		texts do: [ :text | | back |
			back := [ field read: text ] on: AgentRefusal do: [ :refusal | refusal messageText ].
			back = value ifFalse: [ lost add: { field kind. value. text. back } ] ] ] ].
lost asArray first: (lost size min: 8)
"""

DOUBTFUL = """
AgentFact key: #rent body: 'about 1,250 a month'.
{ (AgentField kind: #number) read: '1,250'. (AgentField kind: #number) read: '1.250'.
  AgentKnowledge numberAt: #rent. ((AgentField kind: #date) read: '3/4/2026') monthIndex }
"""

# What each makes of the doubtful texts. Among them are spaces and apostrophes between groups,
# India's groups of two, years that come first, other digits and another era.
LOCALES = {
    "en_US": "#(1250 1.25 1250 3)",
    "en_IN": "#(1250 1.25 1250 4)",
    "de_DE": "#(1.25 1250 1.25 4)",
    "de_CH": "#(1250 1.25 1250 4)",
    "fr_FR": "#(1.25 1.25 1.25 4)",
    "ko_KR": "#(1250 1.25 1250 3)",
    "ar_EG": "#(1250 1.25 1250 4)",
    "th_TH": "#(1250 1.25 1250 4)",
}

# A day as it is shown, and a moment as it is copied for a spreadsheet.
WRITTEN = """
| day field |
day := Date year: 2027 month: 1 day: 4.
field := AgentField kind: #date.
(field print: day) , ' | ' , (AgentRecordColumn basicNew copiedTextOf: day asDateAndTime by: field)
"""
DATES = {
    "en_US": "Jan 4, 2027 | 01/04/2027, 12:00 AM",
    "en_IN": "4 Jan 2027 | 04/01/2027, 12:00 AM",
    "de_DE": "4. Jan 2027 | 04.01.2027, 00:00",
    "fr_FR": "4 janv. 2027 | 04/01/2027, 00:00",
    "ko_KR": "2027년 01월 04일 | 2027년 01월 04일",
}


class TypedTest(LoamCase):
    def test_values_read_back(self):
        for name, expected in LOCALES.items():
            with self.subTest(name):
                self.environment |= make_locale(name, self.home)
                self.assertEqual(self.eval(ROUND_TRIP, "--scratch"), "#()")
                self.assertEqual(self.eval(DOUBTFUL, "--scratch"), expected)
                if name in DATES:
                    self.assertIn(DATES[name], self.eval(WRITTEN, "--scratch"))


if __name__ == "__main__":
    unittest.main()
