"
I keep one value for each row of a table from one render to the next, such as what the row sorts by. The VM notes which saved objects were read to work out each value, so after an edit I work out again only the values that read what has changed. I am not saved.

A row that reads the time of day, or whose item is not saved and could change unnoticed, is worked out at each render. Rows whose block keeps something between them, such as a rate that it has looked up, are all worked out again after any change.
"
Class {
	#name : 'AgentRowCache',
	#superclass : 'Object',
	#instVars : [
		'values',
		'signatures',
		'stamp',
		'digest',
		'recipe',
		'isEntangled',
		'changed'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'instance creation' }
AgentRowCache class >> size: anInteger [

	^ self new setSize: anInteger
]

{ #category : 'initialization' }
AgentRowCache >> setSize: anInteger [
	"I stand in for the values that are not known yet."

	values := (Array new: anInteger withAll: self) asOrderedCollection.
	signatures := ByteArray new: (self roomFor: anInteger).
	isEntangled := false.
	changed := OrderedCollection new
]

{ #category : 'accessing' }
AgentRowCache >> values [

	^ values
]

{ #category : 'accessing' }
AgentRowCache >> takeChanges [
	"The rows whose values have changed since this was last asked."

	| answer |
	answer := changed.
	changed := OrderedCollection new.
	^ answer
]

{ #category : 'updating' }
AgentRowCache >> forgetFrom: first to: last [

	signatures from: first - 1 * self signatureSize + 1 to: last * self signatureSize put: 0
]

{ #category : 'updating' }
AgentRowCache >> replaceFrom: first to: last withNew: count [
	"In place, since making megabytes of copies for each new row would soon bring on a full garbage collection."

	| size old tail |
	size := self signatureSize.
	old := signatures.
	tail := values size - last.
	values privateReplaceFrom: first to: last with: (Array new: count withAll: self).
	values size * size > old size ifTrue: [
		signatures := (ByteArray new: (self roomFor: values size)) replaceFrom: 1 to: first - 1 * size with: old startingAt: 1; yourself ].
	signatures replaceFrom: values size - tail * size + 1 to: values size * size with: old startingAt: last * size + 1.
	self forgetFrom: first to: first + count - 1
]

{ #category : 'private' }
AgentRowCache >> roomFor: count [

	^ count + (count // 16) * self signatureSize
]

{ #category : 'private' }
AgentRowCache >> nextStaleAfter: row [

	^ (self nextStaleIn: signatures after: row) ifNotNil: [ :next | next <= values size ifTrue: [ next ] ]
]

{ #category : 'updating' }
AgentRowCache >> expireFor: aRecipe [
	"The recipe holds the blocks that make my values. If it differs from the last, no value is left. A few rows are not worth keeping."

	| oldDigest oldStamp |
	oldDigest := digest.
	oldStamp := stamp.
	recipe := aRecipe.
	digest := values size > 200 ifTrue: [ self currentDigest ].
	stamp := self expire: signatures since: oldStamp.
	(digest isNil or: [ digest ~= oldDigest or: [ isEntangled and: [ stamp ~= oldStamp ] ] ]) ifTrue: [
		self expire: signatures since: nil.
		isEntangled := false ]
]

{ #category : 'private' }
AgentRowCache >> currentDigest [

	^ self digestOf: { recipe. Date today julianDayNumber. DateAndTime localTimeZone name } without: { AgentView. AgentViewNode }
]

{ #category : 'updating' }
AgentRowCache >> update: items until: deadline with: aBlock [
	"Works out the stale values, and answers whether there was time for all. The deadline may be nil."

	| row isTraced |
	row := (self nextStaleAfter: 0) ifNil: [ ^ true ].
	isTraced := digest notNil and: [ self trace: true ].
	[
	[ row notNil and: [ deadline isNil or: [ row \\ 64 > 0 or: [ Time steadyMicroseconds < deadline ] ] ] ] whileTrue: [
		self at: row put: (aBlock value: (items at: row) value: row).
		isTraced ifTrue: [ self sign: signatures at: row for: (items at: row) ].
		row := self nextStaleAfter: row ] ] ensure: [ isTraced ifTrue: [ self trace: false ] ].
	(isTraced and: [ self currentDigest ~= digest ]) ifTrue: [ isEntangled := true ].
	^ row isNil
]

{ #category : 'private' }
AgentRowCache >> at: row put: value [

	| old |
	old := values at: row.
	(old class == value class and: [ old = value ]) ifFalse: [ changed add: row ].
	values at: row put: value
]

{ #category : 'private' }
AgentRowCache >> signatureSize [

	<primitive: 'reads.signatureSize'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentRowCache >> trace: aBoolean [

	<primitive: 'reads.trace'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentRowCache >> sign: bytes at: row for: item [

	<primitive: 'reads.take'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentRowCache >> expire: bytes since: lastStamp [

	<primitive: 'reads.expire'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentRowCache >> nextStaleIn: bytes after: row [

	<primitive: 'reads.nextStale'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentRowCache >> digestOf: anObject without: classes [

	<primitive: 'reads.digest'>
	^ self primitiveFailed
]
