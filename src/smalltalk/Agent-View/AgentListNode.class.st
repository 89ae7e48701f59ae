"
I am a list. However many items I have, I describe only the page of them that the user has scrolled to.
"
Class {
	#name : 'AgentListNode',
	#superclass : 'AgentViewNode',
	#instVars : [
		'place'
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
