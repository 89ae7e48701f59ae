"
I am a table that the user made by hand, with New Table or from a file. The user edits both my rows and my columns. Other cards read me as they would a file:

	table rows sum: [ :row | (row at: 'Amount') ifNil: [ 0 ] ]
	table add: { 'Name' -> 'Flour'. 'Amount' -> 3 }

Keep me in a slot and read me while rendering, and your card follows.
"
Class {
	#name : 'AgentTable',
	#superclass : 'AgentWidget',
	#instVars : [
		'name',
		'columns',
		'rows'
	],
	#category : 'Agent-Tables',
	#package : 'Agent-Tables'
}

{ #category : 'private' }
AgentTable class >> privateStarter [
	"For New Table."

	^ self new
		addColumn: (NLS at: 'Name') translated kind: #text;
		addColumn: (NLS at: 'Amount') translated kind: #number;
		addColumn: (NLS at: 'Notes') translated kind: #text;
		yourself
]

{ #category : 'initialization' }
AgentTable >> initialize [

	super initialize.
	columns := OrderedCollection new.
	rows := OrderedCollection new
]

{ #category : 'accessing' }
AgentTable >> name [

	^ name ifNil: [ (NLS at: 'Table') translated ]
]

{ #category : 'accessing' }
AgentTable >> name: aString [

	name := aString asString
]

{ #category : 'accessing' }
AgentTable >> columns [
	"The names of my columns."

	^ columns asArray collect: [ :each | each name ]
]

{ #category : 'accessing' }
AgentTable >> columnNames [

	^ self columns
]

{ #category : 'accessing' }
AgentTable >> rows [
	"An array of my records, which are dictionaries by column name. An empty cell is nil, or '' for text. A value that did not suit when its column changed type is still what it was."

	^ rows asArray
]

{ #category : 'accessing' }
AgentTable >> size [

	^ rows size
]

{ #category : 'rows' }
AgentTable >> add: values [
	"Adds a record, and answers it. The values are a dictionary or pairs, by column name. Strings are read as if they were typed."

	| given record |
	given := values isDictionary ifTrue: [ values ] ifFalse: [ values asDictionary ].
	given keysDo: [ :each | self privateColumnNamed: each ].
	record := Dictionary new.
	columns do: [ :each | record at: each name put: (each field check: (given at: each name ifAbsent: [ nil ])) ].
	^ rows add: record
]

{ #category : 'rows' }
AgentTable >> remove: aRecord [
	"It must be one of my rows itself, since two records may be equal."

	| index |
	index := rows identityIndexOf: aRecord.
	index = 0 ifTrue: [ ^ self error: 'remove: takes one of the table''s rows' ].
	^ rows removeAt: index
]

{ #category : 'columns' }
AgentTable >> addColumn: aString kind: aSymbol [
	"The kind is one of AgentField's, or #choice."

	| column empty |
	columns size < self privateColumnLimit ifFalse: [ self refuse: ((NLS at: 'A table can have %1 columns at most') with: self privateColumnLimit) ].
	column := AgentTableColumn name: (self privateFreeName: aString for: nil) kind: aSymbol.
	empty := column field emptyValue.
	columns add: column.
	rows do: [ :each | each at: column name put: empty ]
]

{ #category : 'columns' }
AgentTable >> removeColumn: aString [

	| column |
	column := self privateColumnNamed: aString.
	columns size = 1 ifTrue: [ self refuse: (NLS at: 'A table needs at least one column') ].
	columns remove: column.
	rows do: [ :each | each removeKey: column name ifAbsent: [ nil ] ]
]

{ #category : 'columns' }
AgentTable >> renameColumn: aString to: newName [

	| column old |
	column := self privateColumnNamed: aString.
	old := column name.
	column name: (self privateFreeName: newName for: column).
	column name = old ifTrue: [ ^ self ].
	rows do: [ :each | each at: column name put: (each removeKey: old ifAbsent: [ nil ]) ]
]

{ #category : 'columns' }
AgentTable >> retypeColumn: aString to: aSymbol [
	"Converts the column's values. Those that would lose something stay as they are, and the user is told."

	| column kept |
	column := self privateColumnNamed: aString.
	kept := column retype: aSymbol rows: rows.
	kept = 0 ifTrue: [ ^ self ].
	self inform: ((NLS
		at: '%1 value in “%2” does not suit the new type, and was left as it is'
		plural: '%1 values in “%2” do not suit the new type, and were left as they are'
		with: kept) replacing: '%2' with: column name) translated
]

{ #category : 'columns' }
AgentTable >> moveColumn: aString to: position [

	| column |
	column := self privateColumnNamed: aString.
	columns remove: column.
	columns add: column beforeIndex: ((position max: 1) min: columns size + 1)
]

{ #category : 'describing' }
AgentTable >> title [

	^ self name
]

{ #category : 'describing' }
AgentTable >> describe [

	^ 'Its rows are ' , rows size printString , ' dictionaries with '
		, (', ' join: (columns collect: [ :each | each name printString , ' (' , each kind , ')' ]))
]

{ #category : 'rendering' }
AgentTable >> renderOn: ui [

	(AgentTableView table: self columns: columns rows: rows) renderOn: ui
]

{ #category : 'private' }
AgentTable >> privateColumnLimit [
	"More would not fit in a card's view."

	^ 50
]

{ #category : 'private' }
AgentTable >> privateColumnNamed: aString [

	^ columns detect: [ :each | each name = aString ] ifNone: [
		self error: self name , ' has no column ' , aString printString , '. Its columns are ' , self columns printString ]
]

{ #category : 'private' }
AgentTable >> privateFreeName: aString for: aColumn [

	| wanted |
	wanted := ' ' join: aString substrings.
	wanted ifEmpty: [ self refuse: (NLS at: 'A column needs a name') ].
	(columns anySatisfy: [ :each | each ~~ aColumn and: [ each name sameAs: wanted ] ]) ifTrue: [
		self refuse: ((NLS at: 'There is a column called “%1” already') with: wanted) ].
	^ wanted
]

{ #category : 'private' }
AgentTable >> privateColumns: someColumns rows: someRows [

	columns addAll: someColumns.
	rows addAll: someRows
]
