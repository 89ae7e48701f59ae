"
I am a file that the user dropped, pasted, picked or added with loam add. My contents are kept in the world.

	file rows sum: [ :row | row at: 'Amount' ]
	file json at: 'version'

When the user gives me a newer version I stay the same object. So keep me in a slot and read me while rendering, and your card follows. What I answer is worked out once for each version and shared, so it is read-only: change a copy.
"
Class {
	#name : 'AgentFile',
	#superclass : 'AgentCard',
	#instVars : [
		'name',
		'format',
		'bytes',
		'text',
		'picture',
		'pages',
		'width',
		'height',
		'dateOrder',
		'decimalMark'
	],
	#category : 'Agent-Files',
	#package : 'Agent-Files'
}

{ #category : 'private' }
AgentFile class >> privateSummon: files x: x y: y [

	^ files collect: [ :each |
		"A long text gets the width of the lines that people write."
		((#(#text #markdown) includes: each format) and: [ each bytes size > 600 ]) ifTrue: [ each extent: 600 @ 420 ].
		x ifNil: [ each summon ] ifNotNil: [ each summonNear: x @ y ] ]
]

{ #category : 'private' }
AgentFile >> privateName: aString format: aSymbol bytes: aByteArray [

	name := aString.
	format := aSymbol.
	bytes := self privateFreeze: aByteArray
]

{ #category : 'accessing' }
AgentFile >> name [

	^ name
]

{ #category : 'accessing' }
AgentFile >> format [
	"One of #csv, #xlsx, #json, #markdown, #text, #image, #pdf and #other."

	^ format
]

{ #category : 'accessing' }
AgentFile >> bytes [

	^ bytes
]

{ #category : 'accessing' }
AgentFile >> contents [
	"My text. That of a PDF is what its pages say, and that of a workbook is its first sheet as CSV."

	self privateShownAs == #pdf ifTrue: [ ^ text ].
	^ self privateMemo at: #contents ifAbsentPut: [
		self privateShownAs == #sheets
			ifTrue: [ self privateFreeze: (self privateTables first csv allButFirst: 3) utf8Decoded ]
			ifFalse: [ self privateTextAsJson: false ] ]
]

{ #category : 'accessing' }
AgentFile >> json [
	"My contents as dictionaries, arrays, strings, numbers, booleans and nil."

	^ self privateMemo at: #json ifAbsentPut: [
		self privateFreeze: (STONJSON fromString: (self privateTextAsJson: true)) ]
]

{ #category : 'accessing' }
AgentFile >> picture [
	"A PNG or JPEG to show: an image at a modest size, or the first page of a PDF. Nil for other files."

	^ picture ifNil: [ self privateShownAs == #image ifTrue: [ bytes ] ]
]

{ #category : 'tables' }
AgentFile >> columns [
	"The names of my columns; for a workbook, those of its first sheet."

	self privateIsNestedJson ifFalse: [ ^ self privateTables first columnNames ].
	^ (self privateRecords inject: Set new into: [ :keys :each | keys addAll: each keys; yourself ]) asArray
]

{ #category : 'tables' }
AgentFile >> rows [
	"An array of dictionaries by column name, which hold numbers, dates, strings and booleans, and nil for an empty cell."

	^ (self privateIsNestedJson ifTrue: [ self privateRecords ] ifFalse: [ self privateTables first rows ]) copy
]

{ #category : 'tables' }
AgentFile >> sheetNames [

	^ self privateShownAs == #sheets ifTrue: [ self privateTables collect: [ :each | each name ] ] ifFalse: [ #() ]
]

{ #category : 'tables' }
AgentFile >> columnsOfSheet: aString [

	^ (self privateTableNamed: aString) columnNames
]

{ #category : 'tables' }
AgentFile >> rowsOfSheet: aString [

	^ (self privateTableNamed: aString) rows copy
]

{ #category : 'tables' }
AgentFile >> dateOrder [
	"How 01/02/2026 is read where the file itself does not tell: #dayFirst, #monthFirst, or nil while nobody has said."

	^ dateOrder
]

{ #category : 'tables' }
AgentFile >> dateOrder: aSymbol [

	(#(#dayFirst #monthFirst nil) includes: aSymbol) ifFalse: [
		^ self error: 'dateOrder: takes #dayFirst or #monthFirst, not ' , aSymbol printString ].
	dateOrder := aSymbol ifNotNil: [ aSymbol asSymbol ]
]

{ #category : 'tables' }
AgentFile >> decimalMark [
	"How 1.234 is read where the file itself does not tell: $. or $, or nil while nobody has said."

	^ decimalMark
]

{ #category : 'tables' }
AgentFile >> decimalMark: aCharacter [

	(#($. $, nil) includes: aCharacter) ifFalse: [
		^ self error: 'decimalMark: takes $. or $, and not ' , aCharacter printString ].
	decimalMark := aCharacter
]

{ #category : 'describing' }
AgentFile >> title [

	^ name ifNil: [ super title ]
]

{ #category : 'describing' }
AgentFile >> describe [

	^ self privatePreview description
]

{ #category : 'rendering' }
AgentFile >> renderOn: ui [

	bytes ifNil: [ ^ (ui text: (NLS at: 'Drop a file on this card.')) dim ].
	self privatePreview renderOn: ui
]

{ #category : 'private' }
AgentFile >> privatePreview [

	bytes ifNil: [ self error: 'A file card is made by dropping a file on the canvas, or with loam add' ].
	^ AgentFilePreview on: self
]

{ #category : 'private' }
AgentFile >> privateBriefing [
	"What the model is told when I am selected."

	^ self privatePreview briefing
]

{ #category : 'private' }
AgentFile >> privateRemarks [
	"What loam add warns of."

	^ self privatePreview remarks
]

{ #category : 'private' }
AgentFile >> privateShownAs [
	"What my format is treated as: #table, #sheets, #json, #text, #markdown, #image, #pdf or #other."

	<primitive: 'file.shownAs'>
	^ format
]

{ #category : 'private' }
AgentFile >> privateIsTable [

	^ (#(#table #sheets) includes: self privateShownAs) or: [ self privateShownAs == #json and: [ self privateTables notEmpty ] ]
]

{ #category : 'private' }
AgentFile >> privateMeasures [

	^ { pages. width. height }
]

{ #category : 'private' }
AgentFile >> privateReplaceBy: aFile provenOrder: order mark: mark [
	"Answers a warning, or nil. An answer that the new version's own cells contradict is dropped, or it would misread the version after."

	| before lost |
	(self privateFamily includes: aFile privateShownAs) ifFalse: [
		self error: ((NLS at: '“%1” is a different kind of file, so it cannot be a new version of “%2”.') with: aFile name with: name) translated ].
	before := self privateIsTable ifTrue: [ self columns ] ifFalse: [ #() ].
	#(name format bytes text picture pages width height) do: [ :each | self instVarNamed: each put: (aFile instVarNamed: each) ].
	dateOrder := aFile dateOrder ifNil: [ (order isNil or: [ order == dateOrder ]) ifTrue: [ dateOrder ] ].
	decimalMark := aFile decimalMark ifNil: [ (mark isNil or: [ mark = decimalMark ]) ifTrue: [ decimalMark ] ].
	lost := self privateIsTable ifTrue: [ before copyWithoutAll: self columns ] ifFalse: [ #() ].
	^ lost isEmpty ifFalse: [ ((NLS at: 'The new version has no column “%1”.') with: ('”, “' join: lost)) translated ]
]

{ #category : 'private' }
AgentFile >> privateFamily [
	"The formats that can take one another's place."

	^ #(#(#table #sheets #json) #(#text #markdown #pdf) #(#image) #(#other)) detect: [ :each | each includes: self privateShownAs ]
]

{ #category : 'private' }
AgentFile >> privateIsNestedJson [
	"A list of flat objects is a table like any other."

	^ self privateShownAs == #json and: [ self privateIsTable not ]
]

{ #category : 'private' }
AgentFile >> privateRecords [

	| records |
	records := self json.
	(records isArray and: [ records allSatisfy: [ :each | each isDictionary ] ]) ifFalse: [
		self error: name , ' is not a list of objects, so it has no rows or columns. Send it json' ].
	^ records
]

{ #category : 'private' }
AgentFile >> privateTables [

	(#(#image #pdf #other) includes: self privateShownAs) ifTrue: [ self error: name , ' is not a table, so it has no rows or columns' ].
	^ self privateMemo at: #tables ifAbsentPut: [
		self privateSheets withIndexCollect: [ :each :index | AgentFileTable new setFile: self index: index fields: each ] ]
]

{ #category : 'private' }
AgentFile >> privateTableNamed: aString [

	^ self privateTables
		detect: [ :each | each name = aString ]
		ifNone: [ self error: name , ' has no sheet ' , aString printString , '. Its sheets are ' , self sheetNames printString ]
]

{ #category : 'private' }
AgentFile >> privateMemo [

	<primitive: 'file.memo'>
	^ self error: 'A file card is made by dropping a file on the canvas, or with loam add'
]

{ #category : 'private' }
AgentFile >> privateTextAsJson: aBoolean [

	<primitive: 'file.text'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentFile >> privateExcerptAsJson: aBoolean lines: lines bytes: count [

	<primitive: 'file.excerpt'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentFile >> privateFreeze: anObject [

	<primitive: 'file.freeze'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentFile >> privateSheets [

	<primitive: 'file.sheets'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentFile >> privateSheet: sheet column: column from: first to: last [

	<primitive: 'file.cells'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentFile >> privateCsvOfSheet: sheet [

	<primitive: 'file.csv'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentFile >> privateSheet: sheet linesFrom: first to: last [

	<primitive: 'file.lines'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentFile >> privateVersion [

	<primitive: 'file.version'>
	^ self primitiveFailed
]
