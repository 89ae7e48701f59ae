"
I say what an AgentFile holds: on its card, to the model, and to loam add. I am made afresh each time.
"
Class {
	#name : 'AgentFilePreview',
	#superclass : 'Object',
	#instVars : [
		'file'
	],
	#category : 'Agent-Files',
	#package : 'Agent-Files'
}

{ #category : 'instance creation' }
AgentFilePreview class >> on: anAgentFile [

	^ self new setFile: anAgentFile
]

{ #category : 'initialization' }
AgentFilePreview >> setFile: anAgentFile [

	file := anAgentFile
]

{ #category : 'describing' }
AgentFilePreview >> description [

	| table |
	file privateIsTable ifFalse: [ ^ self summary asString ].
	table := file privateTables first.
	^ (self summaryOf: table) asString , ' (' , (', ' join: table columnNames) , ')'
		, (self questions isEmpty ifTrue: [ '' ] ifFalse: [ '; it has a question for the user' ])
]

{ #category : 'describing' }
AgentFilePreview >> briefing [
	"Enough for the model to write code that reads the file, and no more of the user's data than that takes."

	^ String streamContents: [ :out |
		file privateIsTable ifTrue: [ file privateTables do: [ :each | self briefOn: out table: each ] ].
		file privateIsNestedJson ifTrue: [ out nextPutAll: 'json, with long lists cut short:'; lf; nextPutAll: (self excerptOf: 80) ].
		(#(#text #markdown) includes: file privateShownAs) ifTrue: [ out nextPutAll: 'contents, or their start:'; lf; nextPutAll: (self excerptOf: 80) ].
		(file privateShownAs == #pdf and: [ file contents notEmpty ]) ifTrue: [
			out nextPutAll: 'contents, or their start:'; lf; nextPutAll: (file contents truncateWithElipsisTo: 3000) ] ]
]

{ #category : 'describing' }
AgentFilePreview >> remarks [

	^ String streamContents: [ :out |
		self questions do: [ :each |
			out nextPutAll: each questionPhrase asString; nextPutAll: ' Its cells stay text until you answer on the card, or give '.
			out nextPutAll: (each question == #dateOrder ifTrue: [ '--dates day-first or month-first.' ] ifFalse: [ '--decimals comma or point.' ]); lf ].
		self tables do: [ :table | (self notesOn: table) do: [ :each | out nextPutAll: each asString; lf ] ] ]
]

{ #category : 'rendering' }
AgentFilePreview >> renderOn: ui [

	ui memory isSearching ifTrue: [ ^ self renderForSearchOn: ui ].
	self questions do: [ :each | self renderQuestionOf: each on: ui ].
	self tables size = 1 ifTrue: [ ^ self renderTable: self tables first on: ui ].
	self tables ifNotEmpty: [ :tables | ^ self renderSheets: tables on: ui ].
	ui memory passage ifNotNil: [ :passage | ^ self renderPassage: passage on: ui ].
	file picture ifNotNil: [ self renderPictureOn: ui ].
	file privateIsNestedJson ifTrue: [ ui code: (self excerptOf: 18) ].
	file privateShownAs == #markdown ifTrue: [ ui scroll: [ ui markdown: self flowingExcerpt ] ].
	file privateShownAs == #text ifTrue: [ ui scroll: [ ui text: (self excerptOf: 300) ] ].
	file privateShownAs == #other ifTrue: [ (ui icon: 'text-x-generic') dim; center ].
	(file privateShownAs == #pdf and: [ file contents notEmpty ]) ifTrue: [
		ui expander: (NLS at: 'Text') with: [ ui scroll: [ ui text: (file contents truncateWithElipsisTo: 12000) ] ] ].
	ui caption: self summary
]

{ #category : 'rendering' }
AgentFilePreview >> renderQuestionOf: aColumn on: ui [

	(ui panel: [
		ui text: aColumn questionPhrase.
		ui row: [
			aColumn question == #dateOrder
				ifTrue: [
					ui button: (NLS at: 'Day First') do: [ file dateOrder: #dayFirst ].
					ui button: (NLS at: 'Month First') do: [ file dateOrder: #monthFirst ] ]
				ifFalse: [
					ui button: (NLS at: 'Decimal Comma') do: [ file decimalMark: $, ].
					ui button: (NLS at: 'Decimal Point') do: [ file decimalMark: $. ] ] ] ]) color: #warning
]

{ #category : 'rendering' }
AgentFilePreview >> renderPictureOn: ui [
	"It grows with the card, unless that would blur it, or it is narrower than the smallest card."

	| node measures |
	measures := file privateMeasures.
	(file privateShownAs == #pdf and: [ (ui memory isHeadless or: [ ui isInner ]) not ]) ifTrue: [
		^ (ui add: #document) bytes: file picture; amount: measures first; id: file privateVersion ].
	node := (ui image: file picture) tooltip: file name; yourself.
	(file privateShownAs == #pdf or: [ measures second > (400 max: measures third / 2) ]) ifTrue: [ node expand ]
]

{ #category : 'rendering' }
AgentFilePreview >> renderSheets: tables on: ui [
	"Every tab is described, seen or not, and a card has room for only so much."

	| shown |
	shown := self first: 6 of: tables andAt: ui memory soughtList.
	ui memory shareRoomAmong: shown size.
	ui tabs: (shown collect: [ :each | each name -> [ self renderTable: each on: ui ] ]).
	tables size > shown size ifTrue: [
		ui caption: ((NLS at: 'Not shown: %1') with: (', ' join: ((tables copyWithoutAll: shown) collect: [ :each | each name ]))) ]
]

{ #category : 'rendering' }
AgentFilePreview >> renderTable: aTable on: ui [

	| shown node |
	shown := self first: 8 of: aTable columns andAt: ((self tables indexOf: aTable) = ui memory soughtList ifTrue: [ ui memory soughtColumn ] ifFalse: [ 0 ]).
	node := ui table: (1 to: aTable size) columns: (shown collect: [ :each | each heading -> [ :row | each at: row ] ]).
	shown do: [ :each | node format: each heading with: [ :cell | each textFor: cell ] ].
	node savedBy: [ aTable csv ].
	ui caption: (self summaryOf: aTable).
	aTable columns size > shown size ifTrue: [
		ui caption: ((NLS at: 'Not shown: %1') with: ((', ' join: ((aTable columns copyWithoutAll: shown) collect: [ :each | each name ])) truncateWithElipsisTo: 200)) ].
	(self notesOn: aTable) do: [ :each | ui caption: each ]
]

{ #category : 'rendering' }
AgentFilePreview >> renderPassage: aString on: ui [
	"The part of a long text that a search has gone to."

	(ui scroll: [ file privateShownAs == #json ifTrue: [ ui code: aString ] ifFalse: [ ui text: aString ] ]) id: ui memory passageLine.
	ui row: [
		ui caption: ((NLS at: 'From line %1') with: ui memory passageLine).
		(ui button: (NLS at: 'Back to the Start') do: [ ui memory forgetPassage ]) flat; beQuiet ]
]

{ #category : 'rendering' }
AgentFilePreview >> renderForSearchOn: ui [
	"Everything that the file says, which is far more than its card shows."

	self tables do: [ :table |
		ui text: table name.
		table columnNames , table leftOut do: [ :each | ui text: each ].
		(ui add: #list label: nil class: AgentListNode) size: table size searchedBy: [ :first :last | table linesFrom: first to: last ] ].
	file privateShownAs == #pdf ifTrue: [ (ui add: #document) show: file contents ].
	((#(#text #markdown) includes: file privateShownAs) or: [ file privateIsNestedJson ]) ifTrue: [
		(ui add: #document) show: (file privateTextAsJson: false) ]
]

{ #category : 'private' }
AgentFilePreview >> first: count of: anArray andAt: index [
	"As many as there is room for. The one that a search has gone to takes the last place, if it has none."

	| shown |
	shown := anArray first: (anArray size min: count).
	^ (index between: count + 1 and: anArray size) ifTrue: [ shown allButLast copyWith: (anArray at: index) ] ifFalse: [ shown ]
]

{ #category : 'private' }
AgentFilePreview >> tables [

	^ file privateIsTable ifTrue: [ file privateTables ] ifFalse: [ #() ]
]

{ #category : 'private' }
AgentFilePreview >> questions [
	"For each open question, the first column that raises it."

	| columns |
	columns := self tables flatCollect: [ :each | each columns ].
	^ (#(#dateOrder #decimalMark) collect: [ :question | columns detect: [ :each | each question == question ] ifNone: [ nil ] ]) copyWithout: nil
]

{ #category : 'private' }
AgentFilePreview >> notesOn: aTable [

	| notes |
	notes := ((aTable columns collect: [ :each | each oddPhrase ]) copyWithout: nil) asOrderedCollection.
	aTable leftOut ifNotEmpty: [ :lines |
		notes add: ((NLS at: '%1 row was left out as a title or total: %2' plural: '%1 rows were left out as titles or totals: %2' with: lines size)
			replacing: '%2' with: ((('; ' join: lines) copyReplaceAll: String lf with: ' ') truncateWithElipsisTo: 120)) ].
	^ notes
]

{ #category : 'private' }
AgentFilePreview >> excerptOf: lines [

	^ file privateMemo at: lines ifAbsentPut: [ file privateExcerptAsJson: file privateShownAs == #json lines: lines bytes: lines * 40 ]
]

{ #category : 'private' }
AgentFilePreview >> flowingExcerpt [
	"A card keeps Markdown's line breaks, but in a file those that end a full line only wrap the paragraph."

	^ file privateMemo at: #flowing ifAbsentPut: [
		(String streamContents: [ :out |
			| isCode wraps |
			isCode := wraps := false.
			(self excerptOf: 300) linesDo: [ :line |
				out nextPutAll: ((wraps and: [ line notEmpty and: [ line first isLetter ] ]) ifTrue: [ ' ' ] ifFalse: [ String lf ]); nextPutAll: line.
				isCode := isCode xor: (line beginsWith: '```').
				wraps := isCode not and: [ line size > 50 and: [ ('#|' includes: line first) not ] ] ] ]) trimLeft ]
]

{ #category : 'private' }
AgentFilePreview >> summaryOf: aTable [

	^ (NLS at: '%1, %2')
		with: (NLS at: '%1 row' plural: '%1 rows' with: aTable size)
		with: (NLS at: '%1 column' plural: '%1 columns' with: aTable columns size)
]

{ #category : 'private' }
AgentFilePreview >> summary [

	| measures kind |
	measures := file privateMeasures.
	kind := file privateShownAs caseOf: {
		[ #pdf ] -> [ NLS at: 'PDF, %1 page' plural: 'PDF, %1 pages' with: measures first ].
		[ #image ] -> [ (NLS at: 'Image, %1 × %2') with: measures second with: measures third ].
		[ #json ] -> [ 'JSON' ].
		[ #markdown ] -> [ 'Markdown' ].
		[ #text ] -> [ NLS at: 'Text' ] } otherwise: [ NLS at: 'No preview' ].
	^ (NLS at: '%1, %2') with: kind with: self sizeText
]

{ #category : 'private' }
AgentFilePreview >> sizeText [

	| size |
	size := file bytes size.
	size < 1000 ifTrue: [ ^ NLS at: '%1 byte' plural: '%1 bytes' with: size ].
	^ size < 1000000 ifTrue: [ (size / 1000) rounded printString , ' kB' ] ifFalse: [ (size / 1000000 printShowingDecimalPlaces: 1) , ' MB' ]
]

{ #category : 'private' }
AgentFilePreview >> briefOn: out table: aTable [

	aTable name ifNotNil: [ out nextPutAll: 'rowsOfSheet: '; print: aTable name; nextPutAll: ' has '; nextPutAll: (self summaryOf: aTable) asString; lf ].
	out nextPutAll: 'columns:'; lf.
	aTable columns do: [ :each | out space; space; nextPutAll: each briefing; lf ].
	out nextPutAll: 'the first rows:'; lf.
	1 to: (aTable size min: 5) do: [ :row |
		out space; space; nextPutAll: (' | ' join: (aTable columns collect: [ :each |
			(each at: row) ifNil: [ 'nil' ] ifNotNil: [ :cell | (each textFor: cell) asString ] ])); lf ]
]
