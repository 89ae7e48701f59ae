"
I am the total of one column of a table. I keep each row's amount in millionths, which for money, durations and most floats is a small integer, so that adding up 100,000 is both exact and quick.

Each row also has a kind, from which the total takes its class. Its bits are 1 for an amount, 2 for a float, 4 for a duration, 8 for something that is no amount, and 16 shifted by the scale for a ScaledDecimal.
"
Class {
	#name : 'AgentColumnTotal',
	#superclass : 'AgentRowCache',
	#instVars : [
		'kinds',
		'allKinds',
		'odd',
		'summed',
		'sum'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'initialization' }
AgentColumnTotal >> setSize: anInteger [

	super setSize: anInteger.
	kinds := (Array new: anInteger withAll: 0) asOrderedCollection
]

{ #category : 'updating' }
AgentColumnTotal >> replaceFrom: first to: last withNew: count [

	summed := allKinds := nil.
	super replaceFrom: first to: last withNew: count.
	kinds privateReplaceFrom: first to: last with: (Array new: count withAll: 0)
]

{ #category : 'updating' }
AgentColumnTotal >> update: items until: deadline with: aBlock [

	^ super update: items until: deadline with: [ :item :row |
		| value kind |
		value := aBlock value: item.
		kind := self kindOf: value.
		kind = 8 ifTrue: [ odd := value ].
		(kinds at: row) = kind ifFalse: [ allKinds := nil. kinds at: row put: kind ].
		kind odd ifTrue: [ self millionthsIn: value ] ifFalse: [ 0 ] ]
]

{ #category : 'accessing' }
AgentColumnTotal >> oddValue [
	"One of my column's values, if none of them can be added up."

	^ self allKinds = 8 ifTrue: [ odd ]
]

{ #category : 'accessing' }
AgentColumnTotal >> totalOf: rows [
	"The rows are indexes, or nil for all."

	self takeChanges ifNotEmpty: [ summed := nil ].
	summed == (rows ifNil: [ values ]) ifFalse: [
		sum := self sumOf: rows.
		summed := rows ifNil: [ values ] ].
	(self allKinds anyMask: 4) ifTrue: [ ^ Duration nanoSeconds: (sum * 1000) rounded ].
	((self allKinds anyMask: 2) or: [ sum isFloat ]) ifTrue: [ ^ (sum / 1000000) asFloat ].
	^ self allKinds < 16 ifTrue: [ sum / 1000000 ] ifFalse: [ sum / 1000000 asScaledDecimal: self allKinds highBit - 5 ]
]

{ #category : 'private' }
AgentColumnTotal >> allKinds [

	| all |
	allKinds ifNotNil: [ ^ allKinds ].
	all := 0.
	1 to: kinds size do: [ :row | all := all bitOr: (kinds at: row) ].
	^ allKinds := all
]

{ #category : 'private' }
AgentColumnTotal >> kindOf: value [

	(value isNil or: [ value isUnknown ]) ifTrue: [ ^ 0 ].
	value isInteger ifTrue: [ ^ 1 ].
	value class == ScaledDecimal ifTrue: [ ^ 1 + (16 bitShift: value scale) ].
	value isFloat ifTrue: [ ^ value isNaN ifTrue: [ 1 ] ifFalse: [ 3 ] ].
	(value isString and: [ value isEmpty ]) ifTrue: [ ^ 0 ].
	value class == Duration ifTrue: [ ^ 5 ].
	^ (value isNumber or: [ value isKindOf: Boolean ]) ifTrue: [ 1 ] ifFalse: [ 8 ]
]

{ #category : 'private' }
AgentColumnTotal >> sumOf: rows [

	| total |
	total := 0.
	rows
		ifNil: [ 1 to: values size do: [ :row | total := total + (values at: row) ] ]
		ifNotNil: [ 1 to: rows size do: [ :each | total := total + (values at: (rows at: each)) ] ].
	^ total
]

{ #category : 'private' }
AgentColumnTotal >> millionthsIn: value [
	"A tick counts as one."

	value isFloat ifTrue: [ ^ self millionthsInFloat: value ].
	value class == ScaledDecimal ifTrue: [ ^ value numerator * 1000000 / value denominator ].
	value isNumber ifTrue: [ ^ value * 1000000 ].
	value class == Duration ifTrue: [ ^ value asNanoSeconds / 1000 ].
	^ value ifTrue: [ 1000000 ] ifFalse: [ 0 ]
]

{ #category : 'private' }
AgentColumnTotal >> millionthsInFloat: aFloat [
	"A float counts as the decimal that it prints as, so that 0.1 and 0.2 make 0.3."

	| scaled |
	aFloat isNaN ifTrue: [ ^ 0 ].
	scaled := aFloat * 1000000.
	^ (scaled abs < 1e15 and: [ scaled rounded / 1000000.0 = aFloat ]) ifTrue: [ scaled rounded ] ifFalse: [ scaled ]
]
