"
The class of Transcript, which takes text for whoever runs the code: the terminal, or the model.
"
Class {
	#name : 'TranscriptStream',
	#superclass : 'Object',
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'writing' }
TranscriptStream >> show: anObject [

	self nextPutAll: anObject asString
]

{ #category : 'writing' }
TranscriptStream >> showCr: anObject [

	self show: anObject; cr
]

{ #category : 'writing' }
TranscriptStream >> crShow: anObject [

	self cr; show: anObject
]

{ #category : 'writing' }
TranscriptStream >> display: anObject [

	self nextPutAll: anObject displayString
]

{ #category : 'writing' }
TranscriptStream >> print: anObject [

	self nextPutAll: anObject printString
]

{ #category : 'writing' }
TranscriptStream >> << anObject [

	anObject putOn: self
]

{ #category : 'writing' }
TranscriptStream >> nextPutAll: aString [

	<primitive: 'system.transcript'>
	self nextPutAll: (String withAll: aString)
]

{ #category : 'writing' }
TranscriptStream >> nextPut: aCharacter [

	self nextPutAll: (String with: aCharacter)
]

{ #category : 'writing' }
TranscriptStream >> cr [

	self nextPut: Character lf
]

{ #category : 'writing' }
TranscriptStream >> lf [

	self cr
]

{ #category : 'writing' }
TranscriptStream >> newLine [

	self cr
]

{ #category : 'writing' }
TranscriptStream >> space [

	self nextPut: Character space
]

{ #category : 'writing' }
TranscriptStream >> tab [

	self nextPut: Character tab
]

{ #category : 'writing' }
TranscriptStream >> crtab [

	self cr; tab
]

{ #category : 'writing' }
TranscriptStream >> flush [
	"Text is passed on at once."
]

{ #category : 'writing' }
TranscriptStream >> endEntry [
	"Text is passed on at once."
]

{ #category : 'writing' }
TranscriptStream >> clear [
	"What has been passed on cannot be taken back."
]

{ #category : 'printing' }
TranscriptStream >> printOn: aStream [

	aStream nextPutAll: 'Transcript'
]
