"
I discard what is written to me, and only count it.
"
Class {
	#name : 'NullStream',
	#superclass : 'Stream',
	#instVars : [
		'position'
	],
	#category : 'Streams',
	#package : 'Streams'
}

{ #category : 'reading' }
NullStream >> atEnd [

	^ false
]

{ #category : 'reading' }
NullStream >> contents [

	^ self shouldNotImplement
]

{ #category : 'initialization' }
NullStream >> initialize [

	position := 0
]

{ #category : 'reading' }
NullStream >> next [

	position := position + 1.
	^ nil
]

{ #category : 'writing' }
NullStream >> nextPut: anObject [

	position := position + 1.
	^ anObject
]

{ #category : 'accessing' }
NullStream >> position [

	^ position
]
