"What is on the shelves, and what it is worth."
Class { #name : 'StockList', #superclass : 'AgentWidget', #instVars : [ 'stock', 'samples' ], #package : 'Examples-Gallery' }

StockList class >> example [ ^ self new addSamples; yourself ]

StockList >> initialize [ super initialize. stock := OrderedCollection new. samples := #() ]

StockList >> title [ ^ (NLS at: 'Stock List') translated ]

StockList >> shelves [ ^ { NLS at: 'Pantry'. NLS at: 'Fridge'. NLS at: 'Cellar' } collect: [ :each | each translated ] ]

StockList >> renderOn: ui [
	(samples anySatisfy: [ :each | stock identityIncludes: each ]) ifTrue: [
		ui row: [
			(ui badge: (NLS at: 'Sample data')) color: #warning.
			ui spacer.
			(ui button: (NLS at: 'Clear samples') do: [ stock removeAllSuchThat: [ :each | samples identityIncludes: each ]. samples := #() ]) flat ] ].
	(ui records: stock fields: {
		(NLS at: 'Item') -> (AgentField kind: #text) required.
		(NLS at: 'Shelf') -> self shelves.
		(NLS at: 'Count') -> #integer.
		(NLS at: 'Price') -> (AgentField money: 'EUR').
		(NLS at: 'Worth') -> [ :item | (item at: 'Count') * (item at: 'Price') ] })
		totals: #('Count' 'Worth')
]

StockList >> addSamples [
	samples := {
		{ NLS at: 'Olive oil, 750 ml'. 1. 14. 9.80s2 }. { NLS at: 'Wildflower honey'. 1. 22. 6.50s2 }.
		{ NLS at: 'Espresso beans, 1 kg'. 1. 9. 21.90s2 }. { NLS at: 'Goat cheese'. 2. 12. 4.35s2 }.
		{ NLS at: 'Salted butter'. 2. 30. 2.79s2 }. { NLS at: 'Dry cider'. 3. 48. 3.20s2 } } collect: [ :each |
		{ 'Item' -> each first translated. 'Shelf' -> (self shelves at: each second). 'Count' -> each third. 'Price' -> each fourth } asDictionary ].
	stock addAll: samples
]
