Extension { #name : 'Duration' }

{ #category : '*Agent-View' }
Duration >> displayStringOn: aStream [
	"Such as 1 h 30 min."

	aStream nextPutAll: self privatePhrase asString
]

{ #category : '*Agent-View' }
Duration >> privateClockText [
	"Such as 26:30:00, which a spreadsheet takes for a duration."

	| whole rest |
	self negative ifTrue: [ ^ '-' , self negated privateClockText ].
	whole := self asNanoSeconds // 1000000000.
	rest := self asNanoSeconds \\ 1000000000.
	^ (whole // 3600) printString , ((Time fromSeconds: whole \\ 3600) print24 last: 6)
		, (rest = 0 ifTrue: [ '' ] ifFalse: [ '.' , ((rest printStringPadded: 9) trimRight: [ :each | each = $0 ]) ])
]

{ #category : '*Agent-View' }
Duration >> privatePhrase [
	"Parts of a second matter only in a short time, and a few days with odd hours are easier to read as hours."

	| rounded |
	rounded := self abs < 1 minute ifTrue: [ self ] ifFalse: [ self roundTo: 1 second ].
	^ rounded privatePhraseWithDays: (rounded abs >= 10 days or: [ (rounded \\ 1 day) isZero ])
]

{ #category : '*Agent-View' }
Duration >> privatePhraseWithDays: aBoolean [
	"An NLS. The symbols h, min and s are the same in every language."

	| rest parts sign |
	(self isZero not and: [ self abs < 1 milliSecond ]) ifTrue: [
		| seconds |
		seconds := self asNanoSeconds / 1000000000.
		^ (NLS english: '%1 s' translation: nil) with: (seconds asScaledDecimal: ((4 to: 9) detect: [ :each | (seconds * (10 ** each)) isInteger ])) ].
	rest := (self abs asNanoSeconds / 1000000) rounded.
	sign := (self negative and: [ rest > 0 ]) ifTrue: [ '-' ] ifFalse: [ '' ].
	parts := OrderedCollection new.
	(aBoolean and: [ rest >= 86400000 ]) ifTrue: [
		parts add: (NLS at: '%1 day' plural: '%1 days' with: rest // 86400000).
		rest := rest \\ 86400000 ].
	#( 3600000 '%1 h' 60000 '%1 min' ) pairsDo: [ :size :pattern |
		rest >= size ifTrue: [ parts add: ((NLS english: pattern translation: nil) with: rest // size) ].
		rest := rest \\ size ].
	rest > 0 ifTrue: [ parts add: ((NLS english: '%1 s' translation: nil) with: (rest \\ 1000 = 0 ifTrue: [ rest // 1000 ] ifFalse: [ rest / 1000.0 ])) ].
	parts ifEmpty: [ ^ NLS english: '0 min' translation: nil ].
	^ NLS
		english: sign , (' ' join: (parts collect: [ :each | each asString ]))
		translation: sign , (' ' join: (parts collect: [ :each | each translated ]))
]
