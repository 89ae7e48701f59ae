"
I am a field of kind #number, #integer, #percent or #rating. My value is an integer if it is whole, and else a float.
"
Class {
	#name : 'AgentNumberField',
	#superclass : 'AgentField',
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'testing' }
AgentNumberField >> isNumeric [

	^ true
]

{ #category : 'accessing' }
AgentNumberField >> unit [

	^ kind == #percent ifTrue: [ unit ifNil: [ '%' ] ] ifFalse: [ unit ]
]

{ #category : 'printing' }
AgentNumberField >> textOf: aValue [

	^ (self holds: aValue) ifTrue: [ (self digitsOf: aValue grouped: false) translated ] ifFalse: [ self print: aValue ]
]

{ #category : 'private' }
AgentNumberField >> setKind: aSymbol [

	super setKind: aSymbol.
	kind == #rating ifTrue: [ self from: 0 to: 5 ]
]

{ #category : 'private' }
AgentNumberField >> holds: anObject [

	^ anObject isNumber and: [ anObject isFinite ]
]

{ #category : 'private' }
AgentNumberField >> example [

	^ kind == #rating ifTrue: [ 3 ] ifFalse: [ 12 ]
]

{ #category : 'private' }
AgentNumberField >> parse: aString [

	| reading |
	(kind == #rating and: [ aString allSatisfy: [ :each | '★☆*' includes: each ] ]) ifTrue: [ ^ aString count: [ :each | each ~= $☆ ] ].
	reading := AgentTypedText numberAndUnitIn: (self without: (kind == #rating ifTrue: [ '/5' ] ifFalse: [ self unit ]) in: aString).
	reading ifNil: [ self refuseKind ].
	reading last ifNotEmpty: [ :typed | self checkUnit: typed ].
	^ reading first
]

{ #category : 'private' }
AgentNumberField >> without: aUnit in: aString [

	(aUnit isNil or: [ aString size <= aUnit size ]) ifTrue: [ ^ aString ].
	((aString last: aUnit size) sameAs: aUnit) ifTrue: [ ^ aString allButLast: aUnit size ].
	^ (aString beginsWith: aUnit) ifTrue: [ aString allButFirst: aUnit size ] ifFalse: [ aString ]
]

{ #category : 'private' }
AgentNumberField >> checkUnit: aString [
	"Nothing is converted, so 500 g must not become 500 kg."

	self unit ifNotNil: [ :mine | self refuse: ((NLS at: 'Enter this in %1') with: mine) ]
]

{ #category : 'private' }
AgentNumberField >> coerce: aValue [

	super coerce: aValue.
	"Beyond this, a float drops digits."
	aValue abs < 1000000000000000 ifFalse: [ self refuse: (NLS at: 'This number is too large') ].
	^ self keep: aValue
]

{ #category : 'private' }
AgentNumberField >> keep: aNumber [

	aNumber = aNumber truncated ifTrue: [ ^ aNumber truncated ].
	^ kind == #integer ifTrue: [ self refuse: (NLS at: 'Enter a whole number') ] ifFalse: [ aNumber asFloat ]
]

{ #category : 'private' }
AgentNumberField >> digitsOf: aNumber grouped: aBoolean [

	| plain |
	plain := self plainTextOf: aNumber.
	^ NLS english: plain translation: (NLS formatNumber: plain grouped: aBoolean)
]

{ #category : 'private' }
AgentNumberField >> plainTextOf: aNumber [
	"With no exponent, and with fifteen digits at most, which hides the noise in a sum of floats."

	| places |
	(aNumber isInteger or: [ aNumber class == ScaledDecimal ]) ifTrue: [ ^ aNumber displayString ].
	aNumber = 0 ifTrue: [ ^ '0' ].
	places := 14 - aNumber abs asFloat log floor max: 0.
	^ places = 0
		ifTrue: [ aNumber rounded printString ]
		ifFalse: [ ((aNumber printShowingDecimalPlaces: places) trimRight: [ :each | each = $0 ]) trimRight: [ :each | each = $. ] ]
]

{ #category : 'private' }
AgentNumberField >> phraseFor: aValue [

	(kind == #rating and: [ aValue isInteger and: [ aValue between: 0 and: 5 ] ]) ifTrue: [
		^ NLS english: aValue printString , '/5' translation: (String new: aValue withAll: $★) , (String new: 5 - aValue withAll: $☆) ].
	^ self addUnitTo: (self digitsOf: aValue grouped: true)
]

{ #category : 'private' }
AgentNumberField >> addUnitTo: aPhrase [

	| tail |
	self unit ifNil: [ ^ aPhrase ].
	tail := self unit = '%' ifTrue: [ '%' ] ifFalse: [ ' ' , self unit ].
	^ NLS english: aPhrase asString , tail translation: aPhrase translated , tail
]

{ #category : 'private' }
AgentNumberField >> refuseRange [

	kind == #rating ifFalse: [ ^ super refuseRange ].
	^ self refuse: ((NLS at: 'Must be from %1 to %2') with: (min ifNil: [ 0 ]) with: (max ifNil: [ 5 ]))
]

{ #category : 'private' }
AgentNumberField >> refuseKind [

	^ self refuse: (kind == #integer
		ifTrue: [ NLS at: 'Enter a whole number' ]
		ifFalse: [ (NLS at: 'Enter a number, such as %1') with: (kind == #rating ifTrue: [ 3 ] ifFalse: [ 12.5 ]) ])
]
