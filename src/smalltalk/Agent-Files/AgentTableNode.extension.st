Extension { #name : 'AgentTableNode' }

{ #category : '*Agent-Files' }
AgentTableNode >> savedBy: aBlock [
	"For a table that shows less than it has. The block answers all of it as CSV."

	saver := aBlock
]

{ #category : '*Agent-Files' }
AgentTableNode >> csv [
	"All my rows in the order shown, whatever the filter, as bytes. An untitled column of buttons is left out."

	| all cells kept |
	saver ifNotNil: [ ^ saver value ].
	all := order ifNil: [ 1 to: items size ].
	cells := columns collect: [ :column |
		view withoutAdding: [ all asArray collect: [ :index | self savedCellFor: (self valueOf: column for: (items at: index)) ] ] ].
	kept := (1 to: columns size) reject: [ :each |
		(strings at: each) isEmpty and: [ (cells at: each) allSatisfy: [ :cell | cell isNil ] ] ].
	^ self csvOf: { kept asArray collect: [ :each | strings at: each ] }
		, ((1 to: all size) asArray collect: [ :row | kept asArray collect: [ :each | (cells at: each) at: row ] ])
]

{ #category : '*Agent-Files' }
AgentTableNode >> savedCellFor: anObject [

	(anObject isNil or: [ anObject isString or: [ anObject isKindOf: Boolean ] ]) ifTrue: [ ^ anObject ].
	anObject isUnknown ifTrue: [ ^ nil ].
	anObject isInteger ifTrue: [ ^ { anObject printString } ].
	(anObject class == ScaledDecimal and: [ (anObject asFraction * (10 ** anObject scale)) isInteger ]) ifTrue: [
		^ { anObject displayString } ].
	anObject class == Duration ifTrue: [ ^ anObject privateClockText ].
	anObject isNumber ifTrue: [ ^ anObject asFloat isFinite ifTrue: [ { anObject asFloat printString } ] ].
	(anObject isKindOf: Date) ifTrue: [ ^ anObject yyyymmdd ].
	^ anObject displayString
]

{ #category : '*Agent-Files' }
AgentTableNode >> csvOf: anArrayOfRows [

	<primitive: 'table.csv'>
	^ self primitiveFailed
]
