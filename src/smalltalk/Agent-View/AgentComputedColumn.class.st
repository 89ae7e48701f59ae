"
I am a column of records that a block works out. I am blank where the block needs a value that is missing.
"
Class {
	#name : 'AgentComputedColumn',
	#superclass : 'AgentRecordColumn',
	#instVars : [
		'block',
		'others',
		'moneyField'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'private' }
AgentComputedColumn >> setTitle: anObject kind: aBlock [

	aBlock numArgs <= 1 ifFalse: [
		AgentViewError signal: 'A computed column is a block for one record, as in ''Worth'' -> [ :each | (each at: ''Count'') * (each at: ''Price'') ]' ].
	self setTitle: anObject.
	block := aBlock
]

{ #category : 'private' }
AgentComputedColumn >> others: columns [

	others := columns
]

{ #category : 'testing' }
AgentComputedColumn >> isComputed [

	^ true
]

{ #category : 'testing' }
AgentComputedColumn >> isTyped [

	^ false
]

{ #category : 'accessing' }
AgentComputedColumn >> type [

	^ 0
]

{ #category : 'accessing' }
AgentComputedColumn >> block [

	^ block
]

{ #category : 'accessing' }
AgentComputedColumn >> recipe [

	^ others collect: [ :each | each isComputed ifTrue: [ { each key. each block } ] ifFalse: [ each recipe ] ]
]

{ #category : 'values' }
AgentComputedColumn >> valueIn: record [

	^ [ block cull: record ] on: Error do: [ :error | self recoverFrom: error in: record ]
]

{ #category : 'private' }
AgentComputedColumn >> recoverFrom: error in: record [
	"Nothing that the user leaves empty or sets to zero may break the card. Other errors are its code's."

	(error isKindOf: KeyNotFound) ifTrue: [
		others do: [ :each |
			(each ~~ self and: [ each key = error key ]) ifTrue: [ ^ error resumeUnchecked: (each valueIn: record) ].
			(each key asString sameAs: error key asString) ifTrue: [ ^ error pass ] ].
		^ nil ].
	((error isKindOf: ZeroDivide) or: [ (error isKindOf: MessageNotUnderstood) and: [ error receiver isNil ] ]) ifTrue: [ ^ nil ].
	((error isKindOf: MessageNotUnderstood) or: [ error isKindOf: AgentViewError ]) ifTrue: [ ^ error pass ].
	^ (others anySatisfy: [ :each | each isComputed not and: [ (each cellValueIn: record) isNil ] ]) ifFalse: [ error pass ]
]

{ #category : 'values' }
AgentComputedColumn >> cellValueIn: record [
	"A record, or any other object that has no order, sorts and is saved by its name."

	| value |
	value := self valueIn: record.
	^ ((self isPlain: value) or: [ value isUnknown or: [ value isKindOf: AgentViewNode ] ]) ifTrue: [ value ] ifFalse: [ AgentField nameOf: value ]
]

{ #category : 'values' }
AgentComputedColumn >> copiedTextIn: record [

	| value |
	value := self valueIn: record.
	(value isKindOf: AgentViewNode) ifTrue: [ value := value savedValue ].
	^ self copiedTextOf: value by: (self fieldFor: value in: record)
]

{ #category : 'rendering' }
AgentComputedColumn >> describeCellOf: record on: ui [
	"Answers nil if the block has described the cell itself."

	| value node |
	value := self valueIn: record.
	(value isKindOf: AgentViewNode) ifTrue: [ ^ nil ].
	node := ui add: #text.
	"The total is written in the format of the first cell, which may be blank."
	node format: [ :each | self lineUp: ((self fieldFor: each in: record) shown: (self tidy: each)) for: each ]; show: value.
	value isString ifTrue: [ node amount: 1 ].
	^ node beNumericFor: value
]

{ #category : 'private' }
AgentComputedColumn >> tidy: aNumber [
	"A quotient is shown with a few places, not with all that a float has."

	(aNumber isNumber and: [ aNumber isFinite and: [ aNumber isFloat or: [ aNumber class == Fraction ] ] ]) ifFalse: [ ^ aNumber ].
	aNumber abs < 0.001 ifTrue: [ ^ aNumber asFloat ].
	^ aNumber asFloat round: (aNumber abs < 1 ifTrue: [ 4 ] ifFalse: [ 2 ])
]

{ #category : 'private' }
AgentComputedColumn >> fieldFor: value in: record [

	value isNumber ifTrue: [ ^ (self moneyFieldFor: value in: record) ifNil: [ AgentField kind: #number ] ].
	^ AgentField kind: (value class == Duration ifTrue: [ #duration ] ifFalse: [ value class == Date ifTrue: [ #date ] ifFalse: [ #text ] ])
]

{ #category : 'private' }
AgentComputedColumn >> moneyFieldFor: value in: record [
	"I am money in the currency of the record's amounts if I grow as they do. So a sum is, and a margin in percent is not. The first record that can tell decides."

	| amounts doubled |
	moneyField ifNotNil: [ ^ moneyField == false ifFalse: [ moneyField ] ].
	amounts := others select: [ :each | each isComputed not and: [ each field kind == #money ] ].
	(amounts collect: [ :each | each field currency ]) asSet size = 1 ifFalse: [ moneyField := false. ^ nil ].
	value = 0 ifTrue: [ ^ value class == ScaledDecimal ifTrue: [ amounts first field ] ].
	doubled := record copy.
	amounts do: [ :each | (each valueIn: record) isNumber ifTrue: [ doubled at: each key put: (each valueIn: record) * 2 ] ].
	doubled := [ self valueIn: doubled ] on: Error do: [ :error | nil ].
	moneyField := (doubled isNumber and: [ (doubled / value - 2) abs < 0.01 ]) and: [ AgentField money: amounts first field currency ].
	^ moneyField == false ifFalse: [ moneyField ]
]
