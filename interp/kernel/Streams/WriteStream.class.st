"
I build a sequence piece by piece, in time proportional to its size. Usually made by streamContents:, as in String streamContents: [ :stream | stream << 'a'; print: 3 ].
"
Class {
	#name : 'WriteStream',
	#superclass : 'PositionableStream',
	#category : 'Streams',
	#package : 'Streams'
}

{ #category : 'instance creation' }
WriteStream class >> with: aSequence [
	"A stream that writes after what aSequence holds."

	^ self basicNew initialize with: aSequence
]

{ #category : 'instance creation' }
WriteStream class >> with: aSequence from: start to: stop [

	^ self with: (aSequence copyFrom: start to: stop)
]

{ #category : 'private' }
WriteStream >> capacityFor: size [

	^ (size max: collection size * 2) max: 16
]

{ #category : 'accessing' }
WriteStream >> contents [

	^ collection copyFrom: 1 to: position
]

{ #category : 'writing' }
WriteStream >> ensureASpace [

	self ensureEndsWith: Character space
]

{ #category : 'writing' }
WriteStream >> ensureCr [

	self ensureEndsWith: Character cr
]

{ #category : 'writing' }
WriteStream >> ensureEndsWith: anObject [

	(position = 0 or: [ self peekLast = anObject ]) ifFalse: [ self nextPut: anObject ]
]

{ #category : 'writing' }
WriteStream >> ensureNoSpace [

	[ self peekLast = Character space ] whileTrue: [ self skip: -1 ]
]

{ #category : 'testing' }
WriteStream >> isEmpty [

	^ position = 0
]

{ #category : 'private' }
WriteStream >> makeRoomFor: count [

	(position + count > collection size or: [ collection isReadOnlyObject ]) ifTrue: [
		collection := collection grownBy: (self capacityFor: position + count) - collection size ]
]

{ #category : 'reading' }
WriteStream >> next [

	^ self shouldNotImplement
]

{ #category : 'writing' }
WriteStream >> next: count putAll: aSequence startingAt: start [

	count <= 0 ifTrue: [ ^ aSequence ].
	self makeRoomFor: count.
	collection replaceFrom: position + 1 to: position + count with: aSequence startingAt: start.
	position := position + count.
	^ aSequence
]

{ #category : 'writing' }
WriteStream >> nextPut: anObject [

	<primitive: 'stream.nextPut'>
	self makeRoomFor: 1.
	collection at: position + 1 put: anObject.
	position := position + 1.
	^ anObject
]

{ #category : 'writing' }
WriteStream >> nextPutAll: aCollection [

	<primitive: 'stream.nextPutAll'>
	aCollection isSequenceable ifFalse: [ ^ super nextPutAll: aCollection ].
	^ self next: aCollection size putAll: aCollection startingAt: 1
]

{ #category : 'initialization' }
WriteStream >> on: aSequence [

	collection := aSequence.
	position := readLimit := 0
]

{ #category : 'accessing' }
WriteStream >> peekLast [

	^ self peekBack
]

{ #category : 'positioning' }
WriteStream >> resetContents [

	position := readLimit := 0
]

{ #category : 'positioning' }
WriteStream >> resetToStart [

	position := readLimit := 0
]

{ #category : 'accessing' }
WriteStream >> size [
	"How far I have written."

	^ readLimit := readLimit max: position
]

{ #category : 'initialization' }
WriteStream >> with: aSequence [

	collection := aSequence.
	position := readLimit := aSequence size
]

{ #category : 'initialization' }
WriteStream >> with: aSequence from: start to: stop [

	self with: (aSequence copyFrom: start to: stop)
]
