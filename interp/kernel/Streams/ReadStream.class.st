"
I read the elements of a sequence in turn. After the last, next answers nil.
"
Class {
	#name : 'ReadStream',
	#superclass : 'PositionableStream',
	#category : 'Streams',
	#package : 'Streams'
}

{ #category : 'instance creation' }
ReadStream class >> on: aSequence from: start to: stop [

	^ self basicNew initialize on: aSequence from: start to: stop
]

{ #category : 'writing' }
ReadStream >> nextPut: anObject [

	^ self shouldNotImplement
]

{ #category : 'converting' }
ReadStream >> readStream [

	^ self
]
