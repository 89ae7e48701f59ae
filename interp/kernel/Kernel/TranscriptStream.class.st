"
The class of Transcript, which takes text for whoever runs the code: the terminal, or the model.
"
Class {
	#name : 'TranscriptStream',
	#superclass : 'Stream',
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'writing' }
TranscriptStream >> clear [
	"What has been passed on cannot be taken back."
]

{ #category : 'writing' }
TranscriptStream >> cr [

	self nextPut: Character lf
]

{ #category : 'writing' }
TranscriptStream >> crShow: anObject [

	self cr; show: anObject
]

{ #category : 'writing' }
TranscriptStream >> crlf [

	self cr
]

{ #category : 'writing' }
TranscriptStream >> endEntry [
	"Text is passed on at once."
]

{ #category : 'testing' }
TranscriptStream >> isCharacters [

	^ true
]

{ #category : 'writing' }
TranscriptStream >> lf [

	self cr
]

{ #category : 'writing' }
TranscriptStream >> nextPut: aCharacter [

	self nextPutAll: (String with: aCharacter)
]

{ #category : 'writing' }
TranscriptStream >> nextPutAll: aString [

	<primitive: 'system.transcript'>
	self nextPutAll: (String withAll: aString)
]

{ #category : 'writing' }
TranscriptStream >> print: anObject [

	self nextPutAll: anObject printString
]

{ #category : 'printing' }
TranscriptStream >> printOn: aStream [

	aStream nextPutAll: 'Transcript'
]

{ #category : 'writing' }
TranscriptStream >> show: anObject [

	self nextPutAll: anObject asString
]

{ #category : 'writing' }
TranscriptStream >> showCr: anObject [

	self show: anObject; cr
]
