"
I keep the order, the matches of the filter and the totals of one table from one render to the next, and bring them up to date by looking only at the rows that have changed. Rows are indexes of the table's items. I am not saved.
"
Class {
	#name : 'AgentTableIndex',
	#superclass : 'Object',
	#instVars : [
		'source',
		'items',
		'sort',
		'keys',
		'order',
		'hasOwnOrder',
		'texts',
		'query',
		'matches',
		'matched',
		'totals',
		'patience',
		'unfinished'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'initialization' }
AgentTableIndex >> initialize [

	super initialize.
	patience := 1.
	self forget
]

{ #category : 'initialization' }
AgentTableIndex >> forget [

	source := sort := keys := order := texts := query := matches := matched := nil.
	items := OrderedCollection new.
	totals := Dictionary new.
	hasOwnOrder := false.
	unfinished := 0
]

{ #category : 'private' }
AgentTableIndex >> changing: aBlock [
	"A render may be stopped at any point, and since I am not saved, I am not rolled back. So I count as invalid until the block has finished, and #follow: starts afresh if one never did."

	| answer |
	unfinished := unfinished + 1.
	answer := aBlock value.
	unfinished := unfinished - 1.
	^ answer
]

{ #category : 'items' }
AgentTableIndex >> follow: aCollection [
	"Takes note of the items that have come, gone or been replaced."

	| new |
	unfinished > 0 ifTrue: [ self forget ].
	(aCollection class == Interval and: [ source class == Interval and: [ source size = aCollection size and: [ source isEmpty or: [ source first = aCollection first and: [ source last = aCollection last ] ] ] ] ]) ifTrue: [ ^ self ].
	self changing: [
		source := aCollection.
		new := (aCollection class == OrderedCollection or: [ aCollection class == Array ]) ifTrue: [ aCollection ] ifFalse: [ aCollection asArray ].
		new size = items size ifTrue: [ self followReplacementsIn: new ] ifFalse: [ self followSpliceIn: new ] ]
]

{ #category : 'items' }
AgentTableIndex >> followReplacementsIn: new [

	1 to: items size do: [ :row |
		(items at: row) == (new at: row) ifFalse: [
			items at: row put: (new at: row).
			self cachesDo: [ :each | each forgetFrom: row to: row ] ] ]
]

{ #category : 'items' }
AgentTableIndex >> followSpliceIn: new [

	| shorter first last shift |
	shorter := items size min: new size.
	shift := new size - items size.
	first := 1.
	[ first <= shorter and: [ (items at: first) == (new at: first) ] ] whileTrue: [ first := first + 1 ].
	last := items size.
	[ last >= first and: [ last + shift >= first and: [ (items at: last) == (new at: last + shift) ] ] ] whileTrue: [ last := last - 1 ].
	items privateReplaceFrom: first to: last with: (new copyFrom: first to: last + shift).
	self cachesDo: [ :each | each replaceFrom: first to: last withNew: last + shift - first + 1 ].
	matches := nil.
	(order notNil and: [ first <= shorter or: [ shift < 0 ] ]) ifTrue: [ order := self orderWithoutFrom: first to: last shiftedBy: shift ]
]

{ #category : 'items' }
AgentTableIndex >> cachesDo: aBlock [

	keys ifNotNil: aBlock.
	texts ifNotNil: aBlock.
	totals do: aBlock
]

{ #category : 'sorting' }
AgentTableIndex >> orderBy: column recipe: recipe with: keyBlock [
	"Answers the rows in sorted order. The column counts from one, and is negative for descending order."

	^ self changing: [ self reorderBy: column recipe: recipe with: keyBlock ]
]

{ #category : 'sorting' }
AgentTableIndex >> reorderBy: column recipe: recipe with: keyBlock [

	| last changed |
	(sort notNil and: [ sort abs = column abs ]) ifFalse: [
		keys := AgentRowCache size: items size.
		hasOwnOrder := false ].
	last := sort = column ifTrue: [ order ].
	sort := column.
	keys expireFor: recipe; update: items until: nil with: [ :item :row | self keep: (keyBlock value: item) ].
	changed := keys takeChanges.
	^ order := (last isNil or: [ hasOwnOrder or: [ changed size > 30 or: [ items size <= 200 ] ] ])
		ifTrue: [ self orderOf: keys values descending: sort < 0 ]
		ifFalse: [ changed inject: (self order: last without: changed) into: [ :rows :each | self insert: each into: rows ] ]
]

{ #category : 'sorting' }
AgentTableIndex >> keep: key [
	"A string may be changed in place, so I keep a copy. What a magnitude reads to compare itself is not noted, so those are sorted at each render."

	key isString ifTrue: [ ^ key copy ].
	(key isNumber or: [ key isNil ]) ifFalse: [ hasOwnOrder := true ].
	^ key
]

{ #category : 'sorting' }
AgentTableIndex >> order: rows without: changed [

	^ changed inject: rows into: [ :rest :row |
		| position |
		position := rest identityIndexOf: row.
		position = 0 ifTrue: [ rest ] ifFalse: [ rest copyReplaceFrom: position to: position with: #() ] ]
]

{ #category : 'sorting' }
AgentTableIndex >> orderWithoutFrom: first to: last shiftedBy: shift [

	| kept count |
	kept := Array new: order size.
	count := 0.
	1 to: order size do: [ :position |
		| row |
		row := order at: position.
		(row < first or: [ row > last ]) ifTrue: [ kept at: (count := count + 1) put: (row < first ifTrue: [ row ] ifFalse: [ row + shift ]) ] ].
	^ count = kept size ifTrue: [ kept ] ifFalse: [ kept first: count ]
]

{ #category : 'sorting' }
AgentTableIndex >> insert: row into: rows [

	| low high |
	low := 1.
	high := rows size + 1.
	[ low < high ] whileTrue: [
		| middle |
		middle := low + high // 2.
		(self does: (rows at: middle) precede: row) ifTrue: [ low := middle + 1 ] ifFalse: [ high := middle ] ].
	^ rows copyReplaceFrom: low to: low - 1 with: { row }
]

{ #category : 'sorting' }
AgentTableIndex >> does: row precede: other [
	"Rows with equal keys keep their own order."

	| pair |
	pair := { keys values at: (row min: other). keys values at: (row max: other) }.
	^ (self orderOf: pair descending: sort < 0) first = 1 = (row < other)
]

{ #category : 'sorting' }
AgentTableIndex >> orderOf: anArray descending: aBoolean [
	"Numbers come before texts, which are in the user's alphabetical order, and nil is always last."

	<primitive: 'view.order'>
	^ (1 to: anArray size) asArray sort: [ :i :j |
		| a b |
		a := anArray at: i.
		b := anArray at: j.
		(a isNil or: [ b isNil ])
			ifTrue: [ b isNil ]
			ifFalse: [
				a class == b class ifFalse: [ a := a class name. b := b class name ].
				aBoolean ifTrue: [ (a < b) not ] ifFalse: [ (b < a) not ] ] ]
]

{ #category : 'filtering' }
AgentTableIndex >> readTextsFor: recipe until: deadline with: textBlock [
	"Answers whether there was time for every row."

	texts ifNil: [ texts := AgentRowCache size: items size ].
	^ self changing: [ texts expireFor: recipe; update: items until: deadline with: [ :item :row | self fold: (textBlock value: item value: row) ] ]
]

{ #category : 'filtering' }
AgentTableIndex >> select: rows matching: aString [
	"Those of the rows whose text has all the words, whatever their case and accents. Nil stands for every row."

	^ self changing: [
		(texts takeChanges isEmpty and: [ matches notNil and: [ matched == rows and: [ query = aString ] ] ]) ifFalse: [
			matched := rows.
			query := aString.
			matches := self select: rows in: texts values matching: aString ].
		matches ]
]

{ #category : 'filtering' }
AgentTableIndex >> fold: aString [

	<primitive: 'view.fold'>
	^ self primitiveFailed
]

{ #category : 'filtering' }
AgentTableIndex >> select: rows in: foldedTexts matching: aString [

	<primitive: 'view.matching'>
	^ self primitiveFailed
]

{ #category : 'totals' }
AgentTableIndex >> totalAt: column recipe: recipe until: deadline with: valueBlock [
	"An AgentColumnTotal, or nil if there was no time for every row."

	| total |
	total := totals at: column ifAbsentPut: [ AgentColumnTotal size: items size ].
	^ (self changing: [ total expireFor: recipe; update: items until: deadline with: valueBlock ]) ifTrue: [ total ]
]

{ #category : 'time' }
AgentTableIndex >> deadline [
	"A render that ran out of time gives the next one longer, up to half of its limit, since rows that cannot be kept must all be done in one."

	^ Time steadyMicroseconds + ((patience min: 7) * 150000)
]

{ #category : 'time' }
AgentTableIndex >> noteFinished: aBoolean [

	patience := aBoolean ifTrue: [ 1 ] ifFalse: [ patience + 1 ]
]

{ #category : 'time' }
AgentTableIndex >> hasGivenUp [
	"After about a minute of trying."

	^ patience > 60
]
