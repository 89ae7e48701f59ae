"
I run parsers, searches and simulations, written as a Pharo programmer would.
"
Class {
	#name : 'SimulationTest',
	#superclass : 'TestCase',
	#category : 'Programs-Tests',
	#package : 'Programs-Tests'
}

{ #category : 'tests' }
SimulationTest >> testALoan [

	| balance months |
	balance := 1000.00s2.
	months := 0.
	[ balance strictlyPositive ] whileTrue: [
		balance := (balance * 1.01s2 roundTo: 0.01s2) - 300.
		months := months + 1 ].
	self assert: months equals: 4.
	self assert: balance printString equals: '-177.52s2'
]

{ #category : 'tests' }
SimulationTest >> testAParser [

	self
		assert: (ExpressionParser evaluate: '2 * (x + 1.5) - 9 / 3' with: { #x -> 4 } asDictionary)
		equals: 8.0.
	self assert: (ExpressionParser evaluate: '1/3 + 1/6' with: nil) equals: 1 / 2.
	self should: [ ExpressionParser evaluate: 'y' with: Dictionary new ] raise: KeyNotFound.
	self
		assert: ([ ExpressionParser evaluate: '1 ?' with: nil ] on: Error do: #messageText)
		equals: 'Unexpected $? at 3'
]

{ #category : 'tests' }
SimulationTest >> testAPipelineOfProcesses [

	| numbers squares |
	numbers := SharedQueue new.
	squares := SharedQueue new.
	[ 1 to: 5 do: [ :each | numbers nextPut: each ]. numbers nextPut: #end ] fork.
	[ | each | [ (each := numbers next) = #end ] whileFalse: [ squares nextPut: each squared ] ] fork.
	self assert: ((1 to: 5) sum: [ :each | squares next ]) equals: 55
]

{ #category : 'tests' }
SimulationTest >> testAReportFromJson [

	| expenses totals |
	expenses := STONJSON
		fromString: '[{"day":"2024-01-31","eur":12.5},{"day":"2024-02-01","eur":3},{"day":"2024-01-02","eur":0.25}]'.
	totals := (expenses groupedBy: [ :each | (each at: 'day') asDate monthName ]) collect: [ :group |
		group sum: [ :each | each at: #eur ] ].
	self
		assert: (totals associations collect: [ :each | each key , ' ' , (each value printShowingDecimalPlaces: 2) ]) asCommaString
		equals: 'January 12.75, February 3.00'
]

{ #category : 'tests' }
SimulationTest >> testEditDistance [

	| a b table |
	a := 'kitten'.
	b := 'sitting'.
	table := Array2D
		rows: a size + 1
		columns: b size + 1
		tabulate: [ :row :column | (row max: column) - 1 ].
	a doWithIndex: [ :x :i |
		b doWithIndex: [ :y :j |
			table
				at: i + 1
				at: j + 1
				put: { (table at: i at: j + 1) + 1. (table at: i + 1 at: j) + 1. (table at: i at: j) + (x ~= y) asBit } min ] ].
	self assert: (table atRow: table numberOfRows) last equals: 3
]

{ #category : 'tests' }
SimulationTest >> testLife [

	| cells |
	cells := { 1 @ 0. 2 @ 1. 0 @ 2. 1 @ 2. 2 @ 2 } asSet.
	4 timesRepeat: [
		| neighbours |
		neighbours := cells flatCollect: #eightNeighbors as: Bag.
		cells := neighbours asSet select: [ :each |
			(neighbours occurrencesOf: each)
				between: ((cells includes: each) ifTrue: [ 2 ] ifFalse: [ 3 ])
				and: 3 ] ].
	self assert: cells - (1 @ 1) equals: { 1 @ 0. 2 @ 1. 0 @ 2. 1 @ 2. 2 @ 2 } asSet
]

{ #category : 'tests' }
SimulationTest >> testShortestPaths [

	| roads distances frontier |
	roads := #( #( #a #b 7 ) #( #a #c 9 ) #( #a #f 14 ) #( #b #d 15 ) #( #c #d 11 ) #( #c #f 2 ) #( #d #e 6 ) #( #f #e 9 ) )
		groupedBy: #first.
	distances := IdentityDictionary new.
	frontier := Heap sortBlock: [ :a :b | a key < b key ].
	frontier add: 0 -> #a.
	[ frontier isEmpty ] whileFalse: [
		| next |
		next := frontier removeFirst.
		distances at: next value ifAbsentPut: [
			roads at: next value ifPresent: [ :out |
				out do: [ :road | frontier add: next key + road third -> road second ] ].
			next key ] ].
	self
		assert: distances printString
		equals: 'an IdentityDictionary(#a->0 #b->7 #c->9 #d->20 #e->20 #f->11 )'
]
