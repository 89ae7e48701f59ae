"
I am one table of an AgentFile: all of a CSV file, or a sheet of a workbook. The cells stay outside Smalltalk until they are asked for, so a preview of a million rows costs only those in sight. I am never saved.
"
Class {
	#name : 'AgentFileTable',
	#superclass : 'Object',
	#instVars : [
		'file',
		'index',
		'name',
		'size',
		'columns',
		'titles',
		'footers',
		'rows',
		'dates'
	],
	#category : 'Agent-Files',
	#package : 'Agent-Files'
}

{ #category : 'initialization' }
AgentFileTable >> setFile: anAgentFile index: anInteger fields: fields [

	file := anAgentFile.
	index := anInteger.
	name := fields first.
	size := fields second.
	columns := fields third withIndexCollect: [ :each :position | AgentFileColumn new setTable: self index: position fields: each ].
	titles := fields fourth.
	footers := fields fifth.
	dates := Dictionary new
]

{ #category : 'accessing' }
AgentFileTable >> file [

	^ file
]

{ #category : 'accessing' }
AgentFileTable >> name [

	^ name
]

{ #category : 'accessing' }
AgentFileTable >> size [

	^ size
]

{ #category : 'accessing' }
AgentFileTable >> columns [

	^ columns
]

{ #category : 'accessing' }
AgentFileTable >> columnNames [

	^ columns collect: [ :each | each name ]
]

{ #category : 'accessing' }
AgentFileTable >> leftOut [
	"The rows above the header and below the data."

	^ titles , footers
]

{ #category : 'accessing' }
AgentFileTable >> csv [

	^ file privateCsvOfSheet: index
]

{ #category : 'accessing' }
AgentFileTable >> linesFrom: first to: last [
	"Those rows as text, for a search."

	^ file privateSheet: index linesFrom: first to: last
]

{ #category : 'accessing' }
AgentFileTable >> rows [
	"They are kept only once all are made, so that running out of memory gives it back."

	| made |
	rows ifNotNil: [ ^ rows ].
	"About 700 MB as dictionaries, of the 1 GB that a world has."
	size * (columns size + 2) > 12000000 ifTrue: [
		self error: file name , ' has too many cells to hold as rows: ' , size printString , ' rows of ' , columns size printString , ' columns. Add a part of it instead' ].
	made := OrderedCollection new: size.
	1 to: size by: 5000 do: [ :first | made addAll: (self rowsFrom: first to: (first + 4999 min: size)) ].
	^ rows := made asArray
]

{ #category : 'accessing' }
AgentFileTable >> rowsFrom: first to: last [

	| names cells |
	names := self columnNames.
	cells := columns collect: [ :each | each cellsFrom: first to: last ].
	^ (1 to: last - first + 1) collect: [ :position |
		| row |
		row := Dictionary new: names size.
		1 to: names size do: [ :column | row at: (names at: column) put: ((cells at: column) at: position) ].
		row beReadOnlyObject; yourself ]
]

{ #category : 'accessing' }
AgentFileTable >> cellsOfColumn: column from: first to: last [

	^ (file privateSheet: index column: column from: first to: last) collect: [ :each |
		each isArray ifTrue: [ self momentFrom: each ] ifFalse: [ each ] ]
]

{ #category : 'private' }
AgentFileTable >> momentFrom: fields [
	"YYYYMMDD and, if there is a time, the second of the day and the offset in minutes or nil."

	| day second |
	day := fields first.
	fields size = 1 ifTrue: [ ^ dates at: day ifAbsentPut: [ Date year: day // 10000 month: day // 100 \\ 100 day: day \\ 100 ] ].
	second := fields second.
	^ DateAndTime
		year: day // 10000 month: day // 100 \\ 100 day: day \\ 100
		hour: second // 3600 minute: second // 60 \\ 60 second: second \\ 60
		offset: (fields third ifNil: [ DateAndTime localTimeZone ] ifNotNil: [ :minutes | minutes minutes ])
]
