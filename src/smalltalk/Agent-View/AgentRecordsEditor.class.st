"
I hold the table of ui records:fields:, and the form of the record that is open. I carry out the commands of the window, of loam press and of trials, which src/include/loam-records.h lists.

A command names rows by their positions in my table, which is the one that the user saw. It either does all that it was asked or, by a refusal, nothing.
"
Class {
	#name : 'AgentRecordsEditor',
	#superclass : 'AgentViewNode',
	#instVars : [
		'records',
		'columns',
		'table',
		'place',
		'top',
		'left',
		'height',
		'width',
		'cells'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'private' }
AgentRecordsEditor >> records: aCollection fields: pairs [
	"Answers the table."

	records := aCollection.
	columns := pairs collect: [ :each | AgentRecordColumn from: each ].
	columns do: [ :each | each isComputed ifTrue: [ each others: columns ] ].
	self checkColumns.
	place := (view memory placeFor: #records -> self keys) recordsPlace.
	numbers := columns collect: [ :each | each type ].
	amount := place serial.
	handler := #activate:.
	view inside: self do: [
		table := view add: #table label: nil class: AgentRecordsNode.
		table records: records columns: columns place: place.
		self describeForm ].
	^ table
]

{ #category : 'private' }
AgentRecordsEditor >> checkColumns [

	columns ifEmpty: [ AgentViewError signal: 'records:fields: needs at least one field, as in { ''Name'' -> #text }' ].
	self keys asSet size = columns size ifFalse: [ view refuse: self keys because: 'Each field of records needs a title of its own' ]
]

{ #category : 'private' }
AgentRecordsEditor >> keys [

	^ columns collect: [ :each | each key ]
]

{ #category : 'private' }
AgentRecordsEditor >> storedColumns [

	^ columns reject: [ :each | each isComputed ]
]

{ #category : 'private' }
AgentRecordsEditor >> records [

	^ records
]

{ #category : 'events' }
AgentRecordsEditor >> activate: command [
	"Answers the rows of texts that were asked for, if any."

	| verb |
	verb := command first.
	top := command at: 2.
	left := command at: 3.
	height := command at: 4.
	width := command at: 5.
	cells := command at: 6.
	(#( 'check' 'read' 'offer' ) includes: verb) ifTrue: [ ^ self perform: (verb , 'Command') asSymbol ].
	self perform: (verb , 'Command') asSymbol.
	place advance.
	^ #()
]

{ #category : 'commands' }
AgentRecordsEditor >> editCommand [

	self put: (self column field read: cells first first) in: (self liveRecordAt: top) at: self column.
	self holdRows
]

{ #category : 'commands' }
AgentRecordsEditor >> toggleCommand [

	| record |
	record := self liveRecordAt: top.
	self put: (self column field check: (self column valueIn: record) ~~ true) in: record at: self column.
	self holdRows
]

{ #category : 'commands' }
AgentRecordsEditor >> clearCommand [

	(self selectedColumns reject: [ :each | each isComputed ])
		ifEmpty: [ self refuse: (NLS at: 'This column is worked out from the others.') ]
		ifNotEmpty: [ :cleared |
			cleared do: [ :column |
				| empty |
				empty := self in: column row: nil do: [ column field check: nil ].
				self selectedRecords do: [ :each | self put: empty in: each at: column ] ] ].
	self holdRows
]

{ #category : 'commands' }
AgentRecordsEditor >> duplicateCommand [

	| copies index |
	copies := self selectedRecords collect: [ :each | self copyOf: each ].
	index := self liveIndexAt: top + height - 1.
	records privateReplaceFrom: index + 1 to: index with: copies.
	table holdRowsInsertingAfter: top + height - 1
]

{ #category : 'commands' }
AgentRecordsEditor >> deleteCommand [

	| doomed |
	height = 1
		ifTrue: [ records removeAt: (self liveIndexAt: top) ]
		ifFalse: [
			doomed := IdentitySet withAll: self selectedRecords.
			records removeAllSuchThat: [ :each | doomed includes: each ] ].
	"loam press selects no columns, and would never let the rows go again."
	width > 0 ifTrue: [ self holdRows ]
]

{ #category : 'commands' }
AgentRecordsEditor >> pasteCommand [

	| isOne |
	height * width > 50000 ifTrue: [ self refuse: (NLS at: 'That is too much to paste at once. Add it as a file instead.') ].
	isOne := cells size = 1 and: [ cells first size = 1 ].
	(self selectedColumns noneSatisfy: [ :each | each isTyped ]) ifTrue: [ self refuse: (NLS at: 'Nothing can be pasted into this column.') ].
	1 to: height do: [ :row |
		self paste: (isOne ifTrue: [ Array new: width withAll: cells first first ] ifFalse: [ cells at: row ]) at: top + row - 1 ].
	self holdRows
]

{ #category : 'commands' }
AgentRecordsEditor >> addCommand [

	self add: (self valuesIn: cells first from: 1 row: nil skippingBlanks: true) row: nil.
	self holdRows
]

{ #category : 'commands' }
AgentRecordsEditor >> addJsonCommand [

	self add: self valuesInJson row: nil
]

{ #category : 'commands' }
AgentRecordsEditor >> editJsonCommand [

	self putAll: self valuesInJson in: (self liveRecordAt: top)
]

{ #category : 'commands' }
AgentRecordsEditor >> tryCommand [

	| values record shown |
	values := IdentityDictionary new.
	self storedColumns withIndexDo: [ :each :index |
		(index <= width or: [ each isNeeded ]) ifTrue: [ values at: each put: each field sampleValue ] ].
	"No file can be made up, and no reference to a list that is still empty."
	(values keys anySatisfy: [ :each | each isNeeded and: [ (values at: each) isNil ] ]) ifTrue: [ ^ self ].
	record := self add: values row: nil.
	shown := (self editorsIn: (AgentView render: view card)) select: [ :each | each keys = self keys ].
	(shown notEmpty and: [ shown noneSatisfy: [ :each | each records identityIncludes: record ] ]) ifTrue: [
		AgentViewError signal: 'records:fields: adds to the collection that it is given, but renderOn: makes a new one each time, so new records would be lost. Give it the card''s own OrderedCollection, which the user can sort and filter' ]
]

{ #category : 'commands' }
AgentRecordsEditor >> checkCommand [

	cells first first trimBoth ifNotEmpty: [ :text | self column field read: text ].
	^ #()
]

{ #category : 'commands' }
AgentRecordsEditor >> readCommand [

	| chosen |
	chosen := self selectedColumns.
	^ view afterRenderDo: [ self selectedRecords collect: [ :record | chosen collect: [ :each | each copiedTextIn: record ] ] ]
]

{ #category : 'commands' }
AgentRecordsEditor >> offerCommand [

	^ { { top > table shownCount ifTrue: [ '' ] ifFalse: [ self column textIn: (table recordAt: top) ] } , self column optionNames }
]

{ #category : 'commands' }
AgentRecordsEditor >> openCommand [

	place opened: (top > table shownCount ifTrue: [ #new ] ifFalse: [ self liveRecordAt: top ])
]

{ #category : 'commands' }
AgentRecordsEditor >> closeCommand [

	place opened: nil
]

{ #category : 'commands' }
AgentRecordsEditor >> releaseCommand [

	place release
]

{ #category : 'selection' }
AgentRecordsEditor >> column [

	^ columns at: left
]

{ #category : 'selection' }
AgentRecordsEditor >> selectedColumns [

	^ columns copyFrom: left to: (left + width - 1 min: columns size)
]

{ #category : 'selection' }
AgentRecordsEditor >> selectedRecords [

	^ (top to: (top + height - 1 min: table shownCount)) asArray collect: [ :each | table recordAt: each ]
]

{ #category : 'selection' }
AgentRecordsEditor >> liveIndexAt: position [
	"Where the record that was shown there is in the collection now."

	| record index |
	record := table recordAt: position.
	index := table indexAt: position.
	(records at: index ifAbsent: [ nil ]) == record ifTrue: [ ^ index ].
	index := records identityIndexOf: record.
	^ index > 0 ifTrue: [ index ] ifFalse: [ self refuse: (NLS at: 'This record has been deleted meanwhile.') ]
]

{ #category : 'selection' }
AgentRecordsEditor >> liveRecordAt: position [

	^ records at: (self liveIndexAt: position)
]

{ #category : 'private' }
AgentRecordsEditor >> holdRows [

	table holdRowsInsertingAfter: table shownCount
]

{ #category : 'reading' }
AgentRecordsEditor >> in: column row: position do: aBlock [
	"Answers the block's value. If it is refused, the refusal names the cell."

	^ aBlock on: AgentRefusal do: [ :refusal |
		self refuse: (position
			ifNil: [ (NLS at: '“%1”: %2') with: column title with: refusal messageText ]
			ifNotNil: [ ((NLS at: '“%1”, row %2: %3') with: column title with: position) replacing: '%3' with: refusal messageText ]) ]
]

{ #category : 'reading' }
AgentRecordsEditor >> valuesIn: texts from: first row: position skippingBlanks: skips [
	"By column. Computed columns and files are passed over, so that whole rows can be pasted back."

	| values |
	values := IdentityDictionary new.
	texts withIndexDo: [ :text :index |
		| column |
		column := columns at: first + index - 1 ifAbsent: [
			text isEmpty ifFalse: [ self refuse: ((NLS at: 'There is no column for “%1”.') with: (text truncateWithElipsisTo: 30)) ] ].
		(column notNil and: [ column isTyped and: [ skips not or: [ text notEmpty ] ] ]) ifTrue: [
			values at: column put: (self in: column row: position do: [
				column field read: (column field kind == #longText ifTrue: [ text ] ifFalse: [ text trimBoth ]) ]) ] ].
	^ values
]

{ #category : 'reading' }
AgentRecordsEditor >> valuesInJson [

	| values |
	values := IdentityDictionary new.
	(STONJSON fromString: cells first first) keysAndValuesDo: [ :name :value |
		| column |
		column := self columnNamed: name.
		values at: column put: (self in: column row: nil do: [ column field check: value ]) ].
	^ values
]

{ #category : 'reading' }
AgentRecordsEditor >> columnNamed: aString [

	| stored |
	stored := self storedColumns.
	^ stored detect: [ :each | each key asString = aString ] ifNone: [
		stored detect: [ :each | each key asString sameAs: aString ] ifNone: [
			self refuse: 'The records have no field “' , aString , '”. Their fields are '
				, (', ' join: (stored collect: [ :each | '“' , each key asString , '”' ])) , '.' ] ]
]

{ #category : 'writing' }
AgentRecordsEditor >> paste: texts at: position [

	| isNew values |
	isNew := position > table shownCount.
	values := self valuesIn: texts from: left row: position skippingBlanks: isNew.
	isNew
		ifTrue: [ values ifNotEmpty: [ self add: values row: position ] ]
		ifFalse: [ self putAll: values in: (self liveRecordAt: position) ]
]

{ #category : 'writing' }
AgentRecordsEditor >> add: values row: position [
	"The values are by column. A record has every key, so that the card's code can rely on at:."

	| record |
	record := Dictionary new.
	self storedColumns do: [ :each |
		record at: each key put: (values at: each ifAbsent: [
			each isNeeded ifTrue: [ self in: each row: position do: [ each field check: nil ] ].
			each field defaultValue ]) ].
	^ records add: record
]

{ #category : 'writing' }
AgentRecordsEditor >> putAll: values in: record [

	values keysAndValuesDo: [ :column :value | self put: value in: record at: column ]
]

{ #category : 'writing' }
AgentRecordsEditor >> put: value in: record at: column [

	(self is: (column valueIn: record) sameAs: value) ifFalse: [ record at: column key put: value ]
]

{ #category : 'writing' }
AgentRecordsEditor >> is: old sameAs: new [
	"Two records may be equal and still be two, also among several."

	old == new ifTrue: [ ^ true ].
	(old class == new class and: [ new isDictionary not ]) ifFalse: [ ^ false ].
	new isArray ifFalse: [ ^ old = new ].
	^ old size = new size and: [ (1 to: new size) allSatisfy: [ :index | self is: (old at: index) sameAs: (new at: index) ] ]
]

{ #category : 'writing' }
AgentRecordsEditor >> copyOf: record [
	"A list that the card's code keeps in a record, such as its payments, must not grow in both. What a column holds is replaced whole, and may be a reference."

	| copy keys |
	copy := record copy.
	keys := self keys.
	record keysAndValuesDo: [ :key :value |
		(((value isKindOf: OrderedCollection) or: [ value isKindOf: Set ]) and: [ (keys includes: key) not ]) ifTrue: [ copy at: key put: value copy ] ].
	^ copy
]

{ #category : 'private' }
AgentRecordsEditor >> editorsIn: node [

	^ node class == self class ifTrue: [ { node } ] ifFalse: [ node children asArray flatCollect: [ :each | self editorsIn: each ] ]
]

{ #category : 'form' }
AgentRecordsEditor >> describeForm [

	| record |
	record := place opened ifNil: [ ^ self ].
	(record == #new or: [ records identityIncludes: record ]) ifFalse: [ ^ place opened: nil ].
	view column: [
		view row: [
			(view button: (NLS at: 'Back') do: [ place opened: nil ]) icon: 'go-previous'; labelHidden; flat; beQuiet.
			view heading: (record == #new ifTrue: [ NLS at: 'New Record' ] ifFalse: [ self titleOf: record ]) ].
		record == #new ifTrue: [ self describeNewForm ] ifFalse: [ self describeFormOf: record ] ]
]

{ #category : 'form' }
AgentRecordsEditor >> titleOf: record [
	"As in History, a record goes by its first text or reference, and else by its first value."

	| filled |
	filled := self storedColumns reject: [ :each | each field isBlank: (each valueIn: record) ].
	filled ifEmpty: [ ^ NLS at: 'Untitled' ].
	^ (filled detect: [ :each | #( #text #oneOf ) includes: each field kind ] ifNone: [ filled first ])
		in: [ :column | column field shown: (column valueIn: record) ]
]

{ #category : 'form' }
AgentRecordsEditor >> formFields [

	^ self storedColumns collect: [ :each | each title -> each field ]
]

{ #category : 'form' }
AgentRecordsEditor >> describeNewForm [

	view form: (NLS at: 'Add') fields: self formFields onSubmit: [ :entered |
		self add: (self valuesInForm: entered unless: [ :column :value | false ]) row: nil.
		self holdRows.
		place opened: nil ]
]

{ #category : 'form' }
AgentRecordsEditor >> describeFormOf: record [
	"Only what the user changed is written, so that it undoes no change made elsewhere meanwhile."

	| before |
	before := Dictionary new.
	self storedColumns do: [ :each | before at: each key put: (each valueIn: record) ].
	(view form: (NLS at: 'Save') fields: self formFields values: before onSubmit: [ :entered |
		(records identityIncludes: record) ifFalse: [ self refuse: (NLS at: 'This record has been deleted meanwhile.') ].
		self putAll: (self valuesInForm: entered unless: [ :column :value | (before at: column key) == value ]) in: record.
		self holdRows.
		place opened: nil ]) id: record
]

{ #category : 'form' }
AgentRecordsEditor >> valuesInForm: entered unless: aBlock [

	| values |
	values := IdentityDictionary new.
	self storedColumns do: [ :each |
		(aBlock value: each value: (entered at: each key)) ifFalse: [ values at: each put: (entered at: each key) ] ].
	^ values
]
