"
I am a stream over a sequence. My position is the number of elements behind me, and can be moved.
"
Class {
	#name : 'PositionableStream',
	#superclass : 'Stream',
	#instVars : [
		'collection',
		'position',
		'readLimit'
	],
	#category : 'Streams',
	#package : 'Streams'
}

{ #category : 'instance creation' }
PositionableStream class >> on: aSequence [

	^ self basicNew initialize on: aSequence
]

{ #category : 'instance creation' }
PositionableStream class >> on: aSequence from: start to: stop [

	^ self on: (aSequence copyFrom: start to: (stop min: aSequence size))
]

{ #category : 'instance creation' }
PositionableStream class >> with: aSequence do: aBlock [
	"Answers what aBlock makes of a stream on aSequence."

	^ aBlock value: (self on: aSequence)
]

{ #category : 'testing' }
PositionableStream >> atEnd [

	^ position >= readLimit
]

{ #category : 'positioning' }
PositionableStream >> back [
	"Steps back over one element and answers it."

	position = 0 ifTrue: [ ^ self error: 'Cannot go back from the start of a stream' ].
	self position: position - 1.
	^ collection at: position + 1
]

{ #category : 'accessing' }
PositionableStream >> collectionSpecies [

	^ collection species
]

{ #category : 'accessing' }
PositionableStream >> contents [

	^ collection copyFrom: 1 to: self size
]

{ #category : 'testing' }
PositionableStream >> ifEmpty: aBlock [

	^ self isEmpty ifTrue: [ aBlock value ] ifFalse: [ self ]
]

{ #category : 'testing' }
PositionableStream >> ifNotEmpty: aBlock [

	^ self isEmpty ifTrue: [ self ] ifFalse: [ aBlock cull: self ]
]

{ #category : 'private' }
PositionableStream >> indexOfAll: aSequence [

	| index |
	index := collection indexOfSubCollection: aSequence startingAt: position + 1.
	^ index + aSequence size - 1 <= self size ifTrue: [ index ] ifFalse: [ 0 ]
]

{ #category : 'testing' }
PositionableStream >> isBinary [

	^ collection class == ByteArray
]

{ #category : 'testing' }
PositionableStream >> isCharacters [

	^ collection isString
]

{ #category : 'testing' }
PositionableStream >> isEmpty [

	^ self size = 0
]

{ #category : 'testing' }
PositionableStream >> isNotEmpty [

	^ self isEmpty not
]

{ #category : 'reading' }
PositionableStream >> last [

	^ collection at: position
]

{ #category : 'positioning' }
PositionableStream >> match: aSequence [
	"Moves past the next occurrence of aSequence, or to the end, and answers whether there was one."

	| index |
	aSequence isEmpty ifTrue: [ ^ true ].
	index := self indexOfAll: aSequence.
	position := index = 0 ifTrue: [ self size ] ifFalse: [ index + aSequence size - 1 ].
	^ index > 0
]

{ #category : 'reading' }
PositionableStream >> next [

	<primitive: 'stream.next'>
	^ position >= readLimit ifFalse: [ collection at: (position := position + 1) ]
]

{ #category : 'reading' }
PositionableStream >> next: count [

	^ self readThrough: (position + count min: self size) skipping: 0
]

{ #category : 'reading' }
PositionableStream >> next: count into: aSequence [

	^ self next: count into: aSequence startingAt: 1
]

{ #category : 'reading' }
PositionableStream >> next: count into: aSequence startingAt: start [

	| read |
	read := self readInto: aSequence startingAt: start count: count.
	^ read = count ifTrue: [ aSequence ] ifFalse: [ aSequence copyFrom: 1 to: start + read - 1 ]
]

{ #category : 'reading' }
PositionableStream >> nextDelimited: delimiter [
	"The text between this delimiter and the next, in which a doubled one stands for itself."

	self peekFor: delimiter.
	^ collection species streamContents: [ :out |
		  [
		  out nextPutAll: (self upTo: delimiter).
		  self peekFor: delimiter ] whileTrue: [ out nextPut: delimiter ] ]
]

{ #category : 'reading' }
PositionableStream >> nextInto: aSequence [

	^ self next: aSequence size into: aSequence
]

{ #category : 'reading' }
PositionableStream >> nextLine [
	"Up to the next CR, LF or CRLF, which is skipped. Answers nil at the end."

	self atEnd ifTrue: [ ^ nil ].
	^ self upToAnyOf: String crlf do: [ :end |
		  end = Character cr ifTrue: [ self peekFor: Character lf ] ]
]

{ #category : 'reading' }
PositionableStream >> nextMatchAll: aCollection [
	"Moves past aCollection if that is what comes next, and answers whether it did."

	| start |
	start := position.
	(super nextMatchAll: aCollection) ifTrue: [ ^ true ].
	position := start.
	^ false
]

{ #category : 'testing' }
PositionableStream >> notEmpty [

	^ self isEmpty not
]

{ #category : 'initialization' }
PositionableStream >> on: aSequence [

	collection := aSequence.
	position := 0.
	readLimit := aSequence size
]

{ #category : 'initialization' }
PositionableStream >> on: aSequence from: start to: stop [

	collection := aSequence.
	position := start - 1.
	readLimit := stop min: aSequence size
]

{ #category : 'accessing' }
PositionableStream >> originalContents [

	^ collection
]

{ #category : 'writing' }
PositionableStream >> padTo: boundary put: anObject [

	self next: position negated \\ boundary put: anObject
]

{ #category : 'reading' }
PositionableStream >> peek [

	^ self atEnd ifFalse: [ collection at: position + 1 ]
]

{ #category : 'reading' }
PositionableStream >> peek: count [

	^ collection copyFrom: position + 1 to: (position + count min: self size)
]

{ #category : 'reading' }
PositionableStream >> peekBack [

	^ position = 0 ifFalse: [ collection at: position ]
]

{ #category : 'reading' }
PositionableStream >> peekFor: anObject [
	"Moves past the next element if it is anObject, and answers whether it was."

	(self atEnd or: [ self peek ~= anObject ]) ifTrue: [ ^ false ].
	position := position + 1.
	^ true
]

{ #category : 'positioning' }
PositionableStream >> position [

	^ position
]

{ #category : 'positioning' }
PositionableStream >> position: anInteger [

	(anInteger between: 0 and: self size) ifFalse: [
		^ self error: 'Attempt to set the position of a PositionableStream out of bounds' ].
	position := anInteger
]

{ #category : 'positioning' }
PositionableStream >> positionOfSubCollection: aSequence [
	"The index at which the next occurrence starts, or 0. I do not move."

	^ self indexOfAll: aSequence
]

{ #category : 'reading' }
PositionableStream >> readInto: aSequence startingAt: start count: count [

	| elements |
	elements := self next: count.
	aSequence replaceFrom: start to: start + elements size - 1 with: elements startingAt: 1.
	^ elements size
]

{ #category : 'private' }
PositionableStream >> readThrough: stop skipping: count [

	| result |
	result := collection copyFrom: position + 1 to: stop.
	position := stop + count.
	^ result
]

{ #category : 'positioning' }
PositionableStream >> reset [

	self position: 0
]

{ #category : 'positioning' }
PositionableStream >> setToEnd [

	self position: self size
]

{ #category : 'positioning' }
PositionableStream >> setToStart [

	self reset
]

{ #category : 'accessing' }
PositionableStream >> size [

	^ readLimit
]

{ #category : 'positioning' }
PositionableStream >> skip: count [

	self position: (position + count min: self size)
]

{ #category : 'positioning' }
PositionableStream >> skipSeparators [

	[ self atEnd not and: [ self peek isSeparator ] ] whileTrue: [ self next ]
]

{ #category : 'positioning' }
PositionableStream >> skipTo: anObject [

	[ self atEnd ] whileFalse: [ self next = anObject ifTrue: [ ^ true ] ].
	^ false
]

{ #category : 'accessing' }
PositionableStream >> string [

	^ self contents
]

{ #category : 'reading' }
PositionableStream >> upTo: anObject [
	"What comes before the next anObject, which is skipped; or all the rest."

	| index |
	index := collection indexOf: anObject startingAt: position + 1.
	^ (index between: 1 and: self size)
		  ifTrue: [ self readThrough: index - 1 skipping: 1 ]
		  ifFalse: [ self upToEnd ]
]

{ #category : 'reading' }
PositionableStream >> upToAll: aSequence [

	| index |
	aSequence isEmpty ifTrue: [ ^ self next: 0 ].
	index := self indexOfAll: aSequence.
	^ index = 0
		  ifTrue: [ self upToEnd ]
		  ifFalse: [ self readThrough: index - 1 skipping: aSequence size ]
]

{ #category : 'reading' }
PositionableStream >> upToAnyOf: delimiters [

	^ self upToAnyOf: delimiters do: [ :delimiter | nil ]
]

{ #category : 'reading' }
PositionableStream >> upToAnyOf: delimiters do: aBlock [
	"As upTo:, and evaluates aBlock with the delimiter if one is found."

	| index result |
	index := collection indexOfAnyOf: delimiters startingAt: position + 1.
	(index between: 1 and: self size) ifFalse: [ ^ self upToEnd ].
	result := self readThrough: index - 1 skipping: 1.
	aBlock value: (collection at: index).
	^ result
]

{ #category : 'reading' }
PositionableStream >> upToEnd [

	^ self readThrough: self size skipping: 0
]
