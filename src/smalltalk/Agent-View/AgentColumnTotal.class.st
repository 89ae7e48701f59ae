"
I am the total of one column of a table. I keep each row's amount in millionths, which for money, durations and most floats is a small integer, so that adding up 100,000 is both exact and quick.
"
Class {
	#name : 'AgentColumnTotal',
	#superclass : 'AgentRowCache',
	#instVars : [
		'scale',
		'hasFloats',
		'hasDurations',
		'hasAmounts',
		'odd',
		'summed',
		'sum'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'updating' }
AgentColumnTotal >> expireFor: recipe [

	(super expireFor: recipe) ifFalse: [ ^ false ].
	hasFloats := hasDurations := hasAmounts := false.
	scale := odd := summed := nil.
	^ true
]

{ #category : 'updating' }
AgentColumnTotal >> replaceFrom: first to: last withNew: count [

	super replaceFrom: first to: last withNew: count.
	summed := nil
]

{ #category : 'updating' }
AgentColumnTotal >> update: items until: deadline with: aBlock [

	^ super update: items until: deadline with: [ :item :row | self millionthsIn: (aBlock value: item) ]
]

{ #category : 'accessing' }
AgentColumnTotal >> oddValue [
	"One of my column's values, if none of them can be added up."

	^ hasAmounts ifFalse: [ odd ]
]

{ #category : 'accessing' }
AgentColumnTotal >> totalOf: rows [
	"The rows are indexes, or nil for all."

	(self takeChanges notEmpty or: [ summed ~~ (rows ifNil: [ values ]) ]) ifTrue: [
		sum := self sumOf: rows.
		summed := rows ifNil: [ values ] ].
	hasDurations ifTrue: [ ^ Duration nanoSeconds: (sum * 1000) rounded ].
	(hasFloats or: [ sum isFloat ]) ifTrue: [ ^ (sum / 1000000) asFloat ].
	^ scale ifNil: [ sum / 1000000 ] ifNotNil: [ sum / 1000000 asScaledDecimal: scale ]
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
	"A tick counts as one, and whatever is no amount as nothing."

	(value isNil or: [ value isUnknown or: [ value = '' ] ]) ifTrue: [ ^ 0 ].
	(value isNumber or: [ value class == Duration or: [ value isKindOf: Boolean ] ]) ifFalse: [ odd := value. ^ 0 ].
	hasAmounts := true.
	value isInteger ifTrue: [ ^ value * 1000000 ].
	value isFloat ifTrue: [ ^ self millionthsInFloat: value ].
	value class == ScaledDecimal ifTrue: [
		scale := value scale max: (scale ifNil: [ 0 ]).
		^ value numerator * 1000000 / value denominator ].
	value isNumber ifTrue: [ ^ value * 1000000 ].
	value class == Duration ifFalse: [ ^ value ifTrue: [ 1000000 ] ifFalse: [ 0 ] ].
	hasDurations := true.
	^ value asNanoSeconds / 1000
]

{ #category : 'private' }
AgentColumnTotal >> millionthsInFloat: aFloat [
	"A float counts as the decimal that it prints as, so that 0.1 and 0.2 make 0.3."

	| scaled |
	aFloat isNaN ifTrue: [ ^ 0 ].
	hasFloats := true.
	scaled := aFloat * 1000000.
	^ (scaled abs < 1e15 and: [ scaled rounded / 1000000.0 = aFloat ]) ifTrue: [ scaled rounded ] ifFalse: [ scaled ]
]
