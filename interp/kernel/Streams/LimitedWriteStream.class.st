"
I am a write stream that takes only so many elements, and evaluates a block when given more. That is how printing something huge, or something that contains itself, comes to an end.
"
Class {
	#name : 'LimitedWriteStream',
	#superclass : 'WriteStream',
	#instVars : [
		'limit',
		'limitBlock'
	],
	#category : 'Streams',
	#package : 'Streams'
}

{ #category : 'instance creation' }
LimitedWriteStream class >> on: aSequence limit: limit limitBlock: aBlock [

	^ (self on: aSequence) setLimit: limit limitBlock: aBlock
]

{ #category : 'private' }
LimitedWriteStream >> capacityFor: size [
	"Never beyond the limit, so that the primitives stop there too."

	^ (super capacityFor: size) min: limit
]

{ #category : 'accessing' }
LimitedWriteStream >> limit [

	^ limit
]

{ #category : 'writing' }
LimitedWriteStream >> next: count putAll: aSequence startingAt: start [

	| room |
	room := limit - position.
	super next: (count min: room) putAll: aSequence startingAt: start.
	count > room ifTrue: [ limitBlock value ].
	^ aSequence
]

{ #category : 'writing' }
LimitedWriteStream >> nextPut: anObject [

	position < limit ifTrue: [ ^ super nextPut: anObject ].
	limitBlock value.
	^ anObject
]

{ #category : 'initialization' }
LimitedWriteStream >> setLimit: anInteger limitBlock: aBlock [

	limit := anInteger.
	limitBlock := aBlock.
	collection size > limit ifTrue: [ collection := collection first: limit ].
	position := position min: limit
]
