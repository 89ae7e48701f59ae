"
I am a list. However many items I have, I describe only the page of them that the user has scrolled to.
"
Class {
	#name : 'AgentListNode',
	#superclass : 'AgentViewNode',
	#instVars : [
		'place',
		'searcher'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'events' }
AgentListNode >> showRowsFrom: index sortedBy: column [
	"The index counts from zero. The column counts from one, and is negative for descending order."

	place first: index sort: column
]

{ #category : 'private' }
AgentListNode >> items: items each: aBlock [

	(aBlock isSymbol or: [ aBlock isBlock and: [ aBlock numArgs <= 2 ] ]) ifFalse: [
		view refuse: aBlock because: 'list:each: takes a block for one row, as in [ :item | ui text: item ]' ].
	place := view memory placeFor: (aBlock isSymbol ifTrue: [ aBlock ] ifFalse: [ aBlock sourceCode ]).
	self addRows: items size do: [ :row :index |
		| answer |
		answer := aBlock isSymbol
			ifTrue: [ aBlock value: (items at: index) ]
			ifFalse: [ aBlock cull: (items at: index) cull: index ].
		row children ifEmpty: [
			(aBlock isSymbol or: [ answer isString or: [ answer isNumber ] ]) ifTrue: [ view text: answer ] ] ]
]

{ #category : 'private' }
AgentListNode >> addRows: total do: aBlock [

	| count first |
	count := total min: self pageSize.
	first := place first min: total - count.
	rows := { total. first. place sort }.
	view memory isSearching ifTrue: [ searcher := [ :from :to | self searchRowsFrom: from to: to do: aBlock ] ].
	view inside: self do: [
		first + 1 to: first + count do: [ :index |
			| row |
			row := view add: #item.
			view inside: row do: [ aBlock value: row value: index ] ] ]
]

{ #category : 'private' }
AgentListNode >> pageSize [

	^ view memory pageSize
]

{ #category : 'private' }
AgentListNode >> size: total searchedBy: aBlock [
	"For rows that are only read by a search. The block answers a line for each, from the first to the last that it is given."

	rows := { total. 0. 0 }.
	searcher := aBlock
]

{ #category : 'private' }
AgentListNode >> searchedRowsFrom: first to: last [
	"A search asks this after the render, for the rows that were not described. Answers their nodes, or their text."

	^ searcher value: first value: last
]

{ #category : 'private' }
AgentListNode >> searchRowsFrom: first to: last do: aBlock [
	"A row that fails must not hide the rest."

	^ view afterRenderDo: [
		(first to: last) asArray collect: [ :index |
			| row |
			row := AgentViewNode kind: #item in: view.
			[ view inside: row do: [ aBlock value: row value: index ]. self finishRow: row ] on: Error do: [ :error | nil ].
			row ] ]
]

{ #category : 'private' }
AgentListNode >> finishRow: aNode [
	"Does to a row that is described late what was done to the others after they were."
]

{ #category : 'private' }
AgentListNode >> reveal: index [
	"Answers where the item with that index is shown."

	^ index
]
