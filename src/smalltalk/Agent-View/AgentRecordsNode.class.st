"
I am the table of ui records:fields:, which the user edits like a spreadsheet. I take a table's messages:

	(ui records: jars fields: {
		'Name' -> (AgentField kind: #text) required.
		'Count' -> #integer.
		'Price' -> (AgentField money: 'EUR').
		'Worth' -> [ :jar | (jar at: 'Count') * (jar at: 'Price') ] })
		totals: #('Count' 'Worth')

The AgentRecordsEditor around me changes the records.
"
Class {
	#name : 'AgentRecordsNode',
	#superclass : 'AgentTableNode',
	#instVars : [
		'recordColumns',
		'recordsPlace'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'private' }
AgentRecordsNode >> records: aCollection columns: anArray place: anAgentRecordsPlace [

	| records |
	recordColumns := anArray.
	recordsPlace := anAgentRecordsPlace.
	records := recordsPlace snapshotOf: aCollection.
	recordColumns do: [ :each | each sample: records ].
	self
		items: records
		columns: (recordColumns collect: [ :each | each title -> [ :record | each cellValueIn: record ] ])
]

{ #category : 'private' }
AgentRecordsNode >> recipeFor: column [

	^ (recordColumns at: column) recipe
]

{ #category : 'private' }
AgentRecordsNode >> describeRows [

	(recordsPlace heldOrderFor: self sortAndFilter) ifNotNil: [ :held | shown := held ].
	super describeRows
]

{ #category : 'private' }
AgentRecordsNode >> describe: record at: index in: row [

	record isDictionary ifFalse: [
		view refuse: record because: 'records:fields: edits dictionaries, each with the titles of the columns as its keys. Show other objects with table:columns:' ].
	row id: record.
	recordColumns do: [ :column |
		column isComputed
			ifTrue: [ self addCell: [ :each | column describeCellOf: each on: view ] for: record to: row ]
			ifFalse: [ column describeCellOf: record on: view ] ]
]

{ #category : 'private' }
AgentRecordsNode >> describeTotalOf: column despite: oddValue [
	"What a record holds is the user's doing, and must not break the card."

	| recordColumn |
	recordColumn := recordColumns at: column.
	(recordColumn isComputed or: [ recordColumn field isOrdered or: [ recordColumn field kind == #boolean ] ]) ifTrue: [ ^ view text: '—' ].
	^ view refuse: recordColumn title because: 'totals: takes columns of numbers, money, durations or booleans'
]

{ #category : 'rows' }
AgentRecordsNode >> recordAt: position [

	^ items at: (self indexAt: position)
]

{ #category : 'rows' }
AgentRecordsNode >> holdRowsInsertingAfter: position [

	shown ifNotNil: [ recordsPlace hold: shown of: items for: self sortAndFilter insertingAfter: position ]
]

{ #category : 'private' }
AgentRecordsNode >> sortAndFilter [

	^ { place sort. place filter }
]
