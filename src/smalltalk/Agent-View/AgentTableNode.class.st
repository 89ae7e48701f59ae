"
I am a table, which the user can sort by any column. Cells sort by their value, so answer numbers and dates as they are, and say how to write them:

	(ui table: expenses columns: { 'Amount' -> [ :each | each amount ] })
		format: 'Amount' with: [ :amount | amount asCurrency: 'EUR' ]
"
Class {
	#name : 'AgentTableNode',
	#superclass : 'AgentListNode',
	#instVars : [
		'items',
		'columns',
		'formats',
		'saver'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'styling' }
AgentTableNode >> format: title with: aBlock [

	| column |
	column := strings indexOf: (self textFor: title) asString.
	column = 0 ifTrue: [
		view refuse: title because: 'format:with: takes the title of a column, one of ' , (', ' join: strings) ].
	formats := (formats ifNil: [ #() ]) copyWith: column -> (self checkFormat: aBlock).
	self children do: [ :row | (row children at: column) format: aBlock ]
]

{ #category : 'styling' }
AgentTableNode >> format: aBlock [

	AgentViewError signal: 'A table is formatted by column, as in format: ''Amount'' with: [ :value | … ]'
]

{ #category : 'private' }
AgentTableNode >> items: aCollection columns: pairs [

	| order |
	items := aCollection.
	self name: (pairs collect: [ :each | each key ]) formattedBy: #yourself.
	columns := pairs collect: [ :each | each value ].
	columns do: [ :each |
		(each isSymbol or: [ each isBlock and: [ each numArgs <= 1 ] ]) ifFalse: [
			view refuse: each because: 'A column is a title and a block, as in ''Name'' -> [ :each | each name ]' ] ].
	place := view memory placeFor: strings.
	order := place sort = 0 ifFalse: [ place orderOf: self sortKeys ].
	self addRows: items size do: [ :row :index |
		| item |
		item := items at: (order ifNil: [ index ] ifNotNil: [ order at: index ]).
		columns do: [ :each | self addCell: each for: item to: row ] ]
]

{ #category : 'private' }
AgentTableNode >> addCell: aBlock for: item to: row [

	| cell answer |
	cell := AgentViewNode kind: #row in: view.
	answer := view inside: cell do: [ aBlock cull: item ].
	cell children ifNotEmpty: [ :parts | ^ row addChild: (parts size = 1 ifTrue: [ parts first ] ifFalse: [ cell ]) ].
	cell := view text: answer.
	answer isNumber ifTrue: [ cell beNumeric ]
]

{ #category : 'private' }
AgentTableNode >> sortKeys [

	| column keys |
	column := columns at: place sort abs.
	keys := Array new: items size.
	view withoutAdding: [
		1 to: items size do: [ :index | keys at: index put: (self sortKeyFor: (column cull: (items at: index))) ] ].
	^ keys
]

{ #category : 'private' }
AgentTableNode >> sortKeyFor: anObject [
	"A number, a string or nil, which sort quickly; or a magnitude that only itself can compare."

	(anObject isNumber or: [ anObject isString or: [ anObject isNil ] ]) ifTrue: [ ^ anObject ].
	(anObject isKindOf: Date) ifTrue: [ ^ anObject julianDayNumber ].
	(anObject isKindOf: DateAndTime) ifTrue: [ ^ anObject asUnixTime ].
	(anObject isKindOf: AgentViewNode) ifTrue: [ ^ self sortKeyFor: anObject subject ].
	(anObject isKindOf: Magnitude) ifTrue: [ ^ anObject ].
	^ anObject displayString
]

{ #category : 'private' }
AgentTableNode >> pageSize [
	"A wide table brings fewer rows, so as not to be cut off."

	^ super pageSize min: (view memory nodeLimit // 15 // (columns size + 1) max: 30)
]

{ #category : 'private' }
AgentTableNode >> finishRow: aNode [

	formats ifNotNil: [ formats do: [ :each | (aNode children at: each key) format: each value ] ]
]
