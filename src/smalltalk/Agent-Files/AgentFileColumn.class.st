"
I am a column of an AgentFileTable. My kind is #text, #number, #boolean, #date or #dateAndTime. Odd cells are not of that kind, and stay text. If all my cells can be read in two ways I have a question, #dateOrder or #decimalMark, and they are AgentUnclearTexts until it is answered.
"
Class {
	#name : 'AgentFileColumn',
	#superclass : 'Object',
	#instVars : [
		'table',
		'index',
		'name',
		'kind',
		'unit',
		'decimals',
		'emptyCount',
		'oddCount',
		'question',
		'exampleRow'
	],
	#category : 'Agent-Files',
	#package : 'Agent-Files'
}

{ #category : 'initialization' }
AgentFileColumn >> setTable: anAgentFileTable index: anInteger fields: fields [

	table := anAgentFileTable.
	index := anInteger.
	name := fields at: 1.
	kind := fields at: 2.
	unit := fields at: 3.
	decimals := fields at: 4.
	emptyCount := fields at: 5.
	oddCount := fields at: 6.
	question := fields at: 7.
	exampleRow := fields at: 8.
	"So that a long table knows that what it worked out from me still holds."
	self beReadOnlyObject
]

{ #category : 'accessing' }
AgentFileColumn >> name [

	^ name
]

{ #category : 'accessing' }
AgentFileColumn >> question [

	^ question
]

{ #category : 'accessing' }
AgentFileColumn >> example [
	"A cell that shows my question, or else my first odd one."

	^ (self at: exampleRow) truncateWithElipsisTo: 40
]

{ #category : 'accessing' }
AgentFileColumn >> at: row [

	^ (table cellsOfColumn: index from: row to: row) first
]

{ #category : 'accessing' }
AgentFileColumn >> cellsFrom: first to: last [

	| cells |
	cells := table cellsOfColumn: index from: first to: last.
	question ifNil: [ ^ cells ].
	^ cells collect: [ :each | each isString ifTrue: [ (AgentUnclearText withAll: each) beReadOnlyObject; yourself ] ifFalse: [ each ] ]
]

{ #category : 'describing' }
AgentFileColumn >> heading [

	^ (unit isNil or: [ name includesSubstring: unit ]) ifTrue: [ name ] ifFalse: [ name , ' (' , unit , ')' ]
]

{ #category : 'describing' }
AgentFileColumn >> textFor: aCell [

	aCell isNumber ifTrue: [ ^ decimals > 6 ifTrue: [ aCell printString ] ifFalse: [ aCell printShowingDecimalPlaces: decimals ] ].
	(aCell isKindOf: Boolean) ifTrue: [ ^ aCell ].
	(aCell isKindOf: Date) ifTrue: [ ^ NLS value: aCell printed: aCell yyyymmdd ].
	(aCell isKindOf: DateAndTime) ifTrue: [ ^ NLS value: aCell printed: aCell asDate yyyymmdd , ' ' , aCell asTime print24 ].
	^ (aCell displayString truncateWithElipsisTo: 80) copyReplaceAll: String lf with: ' '
]

{ #category : 'describing' }
AgentFileColumn >> questionPhrase [

	^ (question == #dateOrder
		ifTrue: [ NLS at: 'Day and month cannot be told apart in “%1”. Which comes first in %2?' ]
		ifFalse: [ NLS at: 'The numbers in “%1” are ambiguous. Which is the decimal mark in %2?' ])
		with: name with: self example
]

{ #category : 'describing' }
AgentFileColumn >> oddPhrase [
	"Nil if all my cells are of my kind."

	(oddCount = 0 or: [ question notNil ]) ifTrue: [ ^ nil ].
	^ ((NLS at: '%1 cell in “%2” was kept as text: %3' plural: '%1 cells in “%2” were kept as text, such as %3' with: oddCount)
		replacing: '%2' with: name) replacing: '%3' with: self example
]

{ #category : 'describing' }
AgentFileColumn >> briefing [

	^ String streamContents: [ :out |
		out print: name; nextPutAll: ': '.
		question
			ifNil: [ out nextPutAll: (kind == #text ifTrue: [ 'String' ] ifFalse: [ kind capitalized ]) ]
			ifNotNil: [
				out nextPutAll: (question == #dateOrder ifTrue: [ 'Date' ] ifFalse: [ 'Number' ]).
				out nextPutAll: ' once the user has answered the question on the file''s card, and ambiguous text until then. Do not guess: unless the request tells (then send '.
				out nextPutAll: (question == #dateOrder ifTrue: [ 'dateOrder: #dayFirst or #monthFirst' ] ifFalse: [ 'decimalMark: $, or $.' ]).
				out nextPutAll: '), have your card ask for that answer while the cells are strings' ].
		unit ifNotNil: [ out nextPutAll: ', in '; nextPutAll: unit ].
		emptyCount > 0 ifTrue: [ out nextPutAll: ', nil in '; print: emptyCount; nextPutAll: ' rows' ].
		self oddPhrase ifNotNil: [ out nextPutAll: ', but a String such as '; print: self example; nextPutAll: ' in '; print: oddCount; nextPutAll: ' rows' ] ]
]
