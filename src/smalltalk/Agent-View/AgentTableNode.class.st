"
I am a table, which the user can sort by any column, and filter once it is long. Cells sort and add up by their value, so answer numbers and dates as they are, and say how to write them:

	(ui table: expenses columns: { 'Amount' -> [ :each | each amount ] })
		format: 'Amount' with: [ :amount | amount asCurrency: 'EUR' ];
		totals: #('Amount')
"
Class {
	#name : 'AgentTableNode',
	#superclass : 'AgentListNode',
	#instVars : [
		'items',
		'columns',
		'formats',
		'saver',
		'totalled',
		'usualSort',
		'order',
		'shown',
		'deadline',
		'isUnfinished'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'styling' }
AgentTableNode >> format: title with: aBlock [

	| column |
	column := self columnTitled: title for: 'format:with: takes the title of a column'.
	formats := (formats ifNil: [ #() ]) copyWith: column -> (self checkFormat: aBlock).
	self children do: [ :row | (row children at: column) format: aBlock ]
]

{ #category : 'styling' }
AgentTableNode >> format: aBlock [

	AgentViewError signal: 'A table is formatted by column, as in format: ''Amount'' with: [ :value | … ]'
]

{ #category : 'styling' }
AgentTableNode >> totals: titles [
	"Adds up those columns, of the rows that match the filter."

	totalled := ((titles isCollection and: [ titles isString not ]) ifTrue: [ titles asArray ] ifFalse: [ { titles } ])
		collect: [ :each | self columnTitled: each for: 'totals: takes titles of columns' ]
]

{ #category : 'styling' }
AgentTableNode >> sortBy: title [
	"The order of my rows until the user chooses another."

	usualSort := self columnTitled: title for: 'sortBy: takes the title of a column'
]

{ #category : 'styling' }
AgentTableNode >> sortByDescending: title [
	"Like #sortBy:, with the latest or largest first, as suits a log."

	usualSort := (self columnTitled: title for: 'sortByDescending: takes the title of a column') negated
]

{ #category : 'events' }
AgentTableNode >> filterBy: aString [

	place filter: aString.
	place index noteFinished: true.
	(view memory isHeadless and: [ place isFiltered ]) ifTrue: [ self readTextsAhead ]
]

{ #category : 'filtering' }
AgentTableNode >> readTextsAhead [
	"A command has only one render to come, which may be too short. A handler can take many turns."

	place index follow: items.
	[
	deadline := place index deadline.
	(view afterRenderDo: [ self readTexts ]) or: [ place index hasGivenUp ] ] whileFalse: [
		place index noteFinished: false.
		1 milliSecond wait ]
]

{ #category : 'rows' }
AgentTableNode >> indexAt: position [
	"The index among my items of the row that is shown at that position."

	^ shown ifNil: [ position ] ifNotNil: [ shown at: position ]
]

{ #category : 'rows' }
AgentTableNode >> shownCount [

	^ (shown ifNil: [ items ]) size
]

{ #category : 'rows' }
AgentTableNode >> reveal: index [
	"Answers where the item with that index is shown. A filter that hides it is cleared."

	| position |
	position := shown ifNil: [ index ] ifNotNil: [ shown indexOf: index ].
	position > 0 ifTrue: [ ^ position ].
	place filter: ''.
	^ order ifNil: [ index ] ifNotNil: [ order indexOf: index ]
]

{ #category : 'private' }
AgentTableNode >> items: aCollection columns: pairs [

	items := aCollection.
	self name: (pairs collect: [ :each | each key ]) formattedBy: #yourself.
	columns := pairs collect: [ :each | each value ].
	columns do: [ :each |
		(each isSymbol or: [ each isBlock and: [ each numArgs <= 1 ] ]) ifFalse: [
			view refuse: each because: 'A column is a title and a block, as in ''Name'' -> [ :each | each name ]' ] ].
	place := view memory placeFor: strings.
	isUnfinished := false.
	view atEndDo: [ self finish ].
	place sort = 0 ifFalse: [ self sortRows ].
	place isFiltered ifFalse: [ self describeRows ]
]

{ #category : 'private' }
AgentTableNode >> columnTitled: title for: purpose [

	| column |
	column := strings indexOf: (self textFor: title) asString.
	column = 0 ifTrue: [ view refuse: title because: purpose , ', one of ' , (', ' join: strings) ].
	^ column
]

{ #category : 'private' }
AgentTableNode >> describeRows [

	self addRows: self shownCount do: [ :row :position |
		| index |
		index := self indexAt: position.
		self describe: (items at: index) at: index in: row ]
]

{ #category : 'private' }
AgentTableNode >> describe: item at: index in: row [

	columns do: [ :each | self addCell: each for: item to: row ]
]

{ #category : 'private' }
AgentTableNode >> addCell: aBlock for: item to: row [

	| cell answer |
	cell := AgentViewNode kind: #row in: view.
	answer := view inside: cell do: [ aBlock cull: item ].
	cell children ifNotEmpty: [ :parts | ^ row addChild: (parts size = 1 ifTrue: [ parts first ] ifFalse: [ cell ]) ].
	cell := view text: answer.
	cell beNumericFor: answer
]

{ #category : 'private' }
AgentTableNode >> valueOf: aBlock for: item [
	"What a cell stands for: the block's answer, or the value of the first part that it describes and that has one."

	| cell answer |
	cell := AgentViewNode kind: #row in: view.
	answer := view inside: cell do: [ aBlock cull: item ].
	^ cell children ifEmpty: [ answer ] ifNotEmpty: [ cell savedValue ]
]

{ #category : 'private' }
AgentTableNode >> recipeFor: column [
	"All that a column's values are made by, apart from the items and what is saved. Views and their nodes are not looked into."

	^ columns at: column
]

{ #category : 'private' }
AgentTableNode >> finish [
	"The filter goes by the text as it is shown, so it has to wait for the formats."

	(view memory isSearching or: [ rows isNil and: [ place isFiltered not ] ]) ifFalse: [ self takeUsualSort ].
	(place isFiltered or: [ totalled notNil ]) ifTrue: [
		place sort = 0 ifTrue: [ place index follow: items ].
		deadline := (view memory isHeadless or: [ view memory isSearching ]) ifFalse: [ place index deadline ] ].
	place isFiltered ifTrue: [ self filterRows ].
	rows ifNil: [ ^ self ].
	rows := (rows first: 3) , { items size. self offeredFilter. isUnfinished. nil }.
	rows at: 7 put: self describeTotals.
	(view memory isHeadless or: [ view memory isSearching ]) ifFalse: [ self styleColumns ].
	deadline ifNotNil: [ self askForMoreTime ].
	deadline := nil
]

{ #category : 'private' }
AgentTableNode >> styleColumns [

	| wordy |
	wordy := OrderedCollection new.
	1 to: columns size do: [ :column |
		| style |
		style := AgentColumnStyle title: (strings at: column) cells: (self children
			collect: [ :row | row children at: column ifAbsent: [ nil ] ]).
		style lineUpWith: (rows last ifNotNil: [ :totals | totals children at: column ifAbsent: [ nil ] ])
			padding: (formats isNil or: [ formats noneSatisfy: [ :each | each key = column ] ]).
		style lineUpBadges.
		style hasWords ifTrue: [ wordy add: column -> style ] ].
	self dimNotesAmong: wordy
]

{ #category : 'private' }
AgentTableNode >> dimNotesAmong: styles [
	"They are those of the columns of words, by number. Long words in the middle of a row are its subject, and no note."

	| column style |
	styles ifEmpty: [ ^ self ].
	column := styles last key.
	style := styles last value.
	(column > 1 and: [ style isTitledAsNotes or: [ styles size > 1 and: [ column = columns size and: [ style isWordy ] ] ] ]) ifTrue: [ style dimWords ]
]

{ #category : 'private' }
AgentTableNode >> askForMoreTime [

	place index noteFinished: isUnfinished not.
	isUnfinished ifFalse: [ ^ self ].
	view lateInside: self do: [ place index hasGivenUp ifFalse: [ view redrawEvery: 16 milliSeconds ] ]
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

{ #category : 'sorting' }
AgentTableNode >> takeUsualSort [
	"The card names its order after my rows are described. My place remembers it, so they are described twice only when it changes. My amount tells the window that the order is not the user's."

	| before |
	before := place sort.
	place usualSort: (usualSort ifNil: [ 0 ]).
	place sort = usualSort ifTrue: [ amount := 1 ].
	place sort = before ifTrue: [ ^ self ].
	place sort = 0 ifTrue: [ shown := order := nil ] ifFalse: [ self sortRows ].
	place isFiltered ifFalse: [ self describeRowsLate ]
]

{ #category : 'sorting' }
AgentTableNode >> sortRows [

	| column |
	column := columns at: place sort abs.
	place index follow: items.
	shown := order := view withoutAdding: [
		place index orderBy: place sort recipe: (self recipeFor: place sort abs) with: [ :item | self sortKeyFor: (column cull: item) ] ]
]

{ #category : 'sorting' }
AgentTableNode >> sortKeyFor: anObject [
	"A number, a string or nil, which sort quickly; or a magnitude that only itself can compare."

	(anObject isNumber or: [ anObject isString or: [ anObject isNil ] ]) ifTrue: [ ^ anObject ].
	(anObject isKindOf: Date) ifTrue: [ ^ anObject julianDayNumber ].
	(anObject isKindOf: DateAndTime) ifTrue: [ ^ anObject asUnixTime ].
	(anObject class == Duration or: [ anObject class == Time ]) ifTrue: [ ^ anObject asNanoSeconds ].
	(anObject isKindOf: AgentViewNode) ifTrue: [ ^ self sortKeyFor: anObject subject ].
	(anObject isKindOf: Magnitude) ifTrue: [ ^ anObject ].
	^ anObject displayString
]

{ #category : 'filtering' }
AgentTableNode >> offeredFilter [
	"Nil if all the rows can be seen at a glance."

	^ (items size >= 15 or: [ place filter notEmpty ]) ifTrue: [ place filter ]
]

{ #category : 'filtering' }
AgentTableNode >> filterRows [

	isUnfinished := (view withoutAdding: [ self readTexts ]) not.
	shown := place index select: order matching: place filter.
	self describeRowsLate
]

{ #category : 'private' }
AgentTableNode >> describeRowsLate [

	children := nil.
	view lateInside: self do: [ self describeRows ].
	self children do: [ :each | self finishRow: each ]
]

{ #category : 'filtering' }
AgentTableNode >> readTexts [

	^ place index
		readTextsFor: { (1 to: columns size) collect: [ :each | self recipeFor: each ]. formats }
		until: deadline
		with: [ :item :index | self textOf: item at: index ]
]

{ #category : 'filtering' }
AgentTableNode >> textOf: item at: index [

	^ String streamContents: [ :out | (self detachedRowFor: item at: index) writeShownTextOn: out ]
]

{ #category : 'private' }
AgentTableNode >> detachedRowFor: item at: index [
	"A row that fails must not hide the rest."

	| row |
	row := AgentViewNode kind: #item in: view.
	[ view inside: row do: [ self describe: item at: index in: row ]. self finishRow: row ] on: Error do: [ :error | nil ].
	^ row
]

{ #category : 'totals' }
AgentTableNode >> describeTotals [

	| row |
	(totalled isEmptyOrNil or: [ items isEmpty or: [ view memory isSearching ] ]) ifTrue: [ ^ nil ].
	row := AgentViewNode kind: #item in: view.
	view lateInside: row do: [
		1 to: columns size do: [ :column |
			((totalled includes: column)
				ifTrue: [ (self describeTotalOf: column) beNumeric ]
				ifFalse: [ view text: (column = 1 ifTrue: [ NLS at: 'Total' ]) ]) bold ] ].
	^ row
]

{ #category : 'totals' }
AgentTableNode >> describeTotalOf: column [
	"A total that is not ready is left open, rather than shown wrong."

	| block total |
	block := columns at: column.
	total := view withoutAdding: [
		place index totalAt: column recipe: (self recipeFor: column) until: deadline with: [ :item | self valueOf: block for: item ] ].
	(total isNil or: [ rows at: 6 ]) ifTrue: [ isUnfinished := true. ^ view text: '…' ].
	total oddValue ifNotNil: [ :odd | ^ self describeTotalOf: column despite: odd ].
	^ self describeTotal: (total totalOf: (place isFiltered ifTrue: [ shown ])) of: column
]

{ #category : 'totals' }
AgentTableNode >> describeTotalOf: column despite: oddValue [

	^ view refuse: oddValue because: 'totals: adds up numbers and durations, so the block of ' , (strings at: column) printString
		, ' must answer those. Say how to write them with format:with:'
]

{ #category : 'totals' }
AgentTableNode >> describeTotal: anAmount of: column [
	"Answers a text node in the column's format, or else in that of its cells."

	| cell format |
	cell := view text: anAmount.
	formats ifNotNil: [ formats do: [ :each | each key = column ifTrue: [ format := each value ] ] ].
	(format ifNil: [ self formatOfCellsIn: column ]) ifNotNil: [ :found | cell format: found ].
	^ cell
]

{ #category : 'totals' }
AgentTableNode >> formatOfCellsIn: column [
	"That of the first cell with an amount, whichever rows are in sight or match the filter."

	1 to: (items size min: 50) do: [ :index |
		(self amountCellAt: column in: (view withoutAdding: [ self detachedRowFor: (items at: index) at: index ])) ifNotNil: [ :cell | ^ cell formatter ] ].
	self children do: [ :row | (self amountCellAt: column in: row) ifNotNil: [ :cell | ^ cell formatter ] ].
	^ nil
]

{ #category : 'totals' }
AgentTableNode >> amountCellAt: column in: row [

	| cell |
	cell := row children at: column ifAbsent: [ ^ nil ].
	^ (cell subject isNumber or: [ cell subject class == Duration ]) ifTrue: [ cell ]
]
