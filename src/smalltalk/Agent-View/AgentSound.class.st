"
I am a sound: a tone, a silence, a chime or a file, or several of those one after the other. I never change.

	AgentSound chime play.
	ui loop: (AgentSound tone: 880 for: 30 milliSeconds) , (AgentSound silence: 470 milliSeconds)

Send me #play in a handler or a timer. To keep time, give me to ui loop: instead of playing me from a tick. I last ten minutes at most.
"
Class {
	#name : 'AgentSound',
	#superclass : 'Object',
	#instVars : [
		'parts'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'instance creation' }
AgentSound class >> tone: hertz for: aDuration [
	"A pure tone from 20 to 20,000 hertz, where 440 is the A above middle C. One of 0 hertz is a rest."

	hertz = 0 ifTrue: [ ^ self silence: aDuration ].
	(hertz isNumber and: [ hertz between: 20 and: 20000 ]) ifFalse: [
		self refuse: hertz because: 'A tone has a frequency from 20 to 20000 hertz, such as 440' ].
	^ self kind: #tone of: hertz for: aDuration
]

{ #category : 'instance creation' }
AgentSound class >> silence: aDuration [

	^ self kind: #silence of: 0 for: aDuration
]

{ #category : 'instance creation' }
AgentSound class >> chime [
	"Two rising notes of a bell, which last a second."

	^ (self kind: #bell of: 880 for: 160 milliSeconds) , (self kind: #bell of: 1320 for: 840 milliSeconds)
]

{ #category : 'instance creation' }
AgentSound class >> file: aFile [
	"A recording, such as a WAV, Ogg, FLAC or MP3 file. It takes an AgentFile or the bytes."

	((aFile isKindOf: ByteArray) or: [ (aFile respondsTo: #bytes) and: [ aFile respondsTo: #name ] ]) ifFalse: [
		self refuse: aFile because: 'AgentSound file: takes a file that the user has added, or its bytes' ].
	^ self new setParts: { { #file. aFile. Duration zero } }
]

{ #category : 'private' }
AgentSound class >> kind: aSymbol of: hertz for: aDuration [

	((aDuration isKindOf: Duration) and: [ aDuration positive ]) ifFalse: [
		self refuse: aDuration because: 'A sound lasts for a duration that is not negative, such as 200 milliSeconds' ].
	^ self new setParts: { { aSymbol. hertz. aDuration } }
]

{ #category : 'private' }
AgentSound class >> refuse: anObject because: aString [

	^ AgentViewError signal: aString , '; got ' , (anObject printString truncateWithElipsisTo: 60)
]

{ #category : 'initialization' }
AgentSound >> initialize [

	super initialize.
	parts := #()
]

{ #category : 'joining' }
AgentSound >> , aSound [
	"Answers a sound that is me and then the other."

	(aSound isKindOf: AgentSound) ifFalse: [ self class refuse: aSound because: 'Only an AgentSound can follow a sound' ].
	^ self class new setParts: parts , aSound parts
]

{ #category : 'playing' }
AgentSound >> play [
	"Plays me once, over whatever else is sounding, and does not wait. I start when the handler ends or waits, and not at all if it fails first."

	self privatePlay: self score
]

{ #category : 'comparing' }
AgentSound >> = anObject [

	^ (anObject isKindOf: AgentSound) and: [ parts = anObject parts ]
]

{ #category : 'comparing' }
AgentSound >> hash [

	^ parts hash
]

{ #category : 'printing' }
AgentSound >> printOn: aStream [

	super printOn: aStream.
	aStream nextPut: $(; nextPutAll: self summary; nextPut: $)
]

{ #category : 'private' }
AgentSound >> parts [
	"Each is an array of a kind, a frequency or a file, and a duration."

	^ parts
]

{ #category : 'private' }
AgentSound >> setParts: anArray [

	anArray size > 10000 ifTrue: [ AgentViewError signal: 'A sound has at most 10,000 parts. To repeat one, use ui loop:' ].
	parts := anArray
]

{ #category : 'private' }
AgentSound >> summary [

	| words |
	words := (parts first: (parts size min: 8)) collect: [ :each | self summaryOf: each ].
	^ (', ' join: words) , (parts size > 8 ifTrue: [ ', and ' , (parts size - 8) printString , ' more' ] ifFalse: [ '' ])
]

{ #category : 'private' }
AgentSound >> summaryOf: part [

	| length |
	part first == #file ifTrue: [ ^ (self nameOf: part second) ifEmpty: [ 'a recording' ] ].
	length := (part third asNanoSeconds / 1000000) rounded printString , ' ms'.
	part first == #silence ifTrue: [ ^ 'silence for ' , length ].
	^ part second rounded printString , ' Hz for ' , length
]

{ #category : 'private' }
AgentSound >> nameOf: aFile [

	^ (aFile isKindOf: ByteArray) ifTrue: [ '' ] ifFalse: [ aFile name asString ]
]

{ #category : 'private' }
AgentSound >> isTooShortToLoop [

	^ (parts noneSatisfy: [ :each | each first == #file ])
		and: [ (parts inject: 0 into: [ :sum :each | sum + each third asNanoSeconds ]) < 10000000 ]
]

{ #category : 'private' }
AgentSound >> score [
	"Answers the bytes that the window plays. A file is read now, so that I follow its new versions."

	^ self privateScoreOf: (parts collect: [ :each |
		each first == #file
			ifTrue: [ { 0. 0. false. self nameOf: each second. (each second isKindOf: ByteArray) ifTrue: [ each second ] ifFalse: [ each second bytes ] } ]
			ifFalse: [ { each second. each third asNanoSeconds / 1.0e9. each first == #bell. ''. nil } ] ])
]

{ #category : 'private' }
AgentSound >> privateScoreOf: rows [

	<primitive: 'sound.score'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentSound >> privatePlay: aByteArray [

	<primitive: 'sound.play'>
	^ self primitiveFailed
]
