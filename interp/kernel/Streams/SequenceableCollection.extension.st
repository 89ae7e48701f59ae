Extension { #name : 'SequenceableCollection' }

{ #category : '*Streams' }
SequenceableCollection class >> new: capacity streamContents: aBlock [

	| stream |
	stream := WriteStream on: (self new: capacity).
	aBlock value: stream.
	^ stream contents
]

{ #category : '*Streams' }
SequenceableCollection class >> streamContents: aBlock [
	"What aBlock writes to the stream that it is given."

	^ self new: 32 streamContents: aBlock
]

{ #category : '*Streams' }
SequenceableCollection class >> streamContents: aBlock limitedTo: limit [
	"As streamContents:, but stops aBlock when it writes more than limit elements."

	| stream |
	stream := LimitedWriteStream on: (self new: (32 min: limit)).
	stream setLimit: limit limitBlock: [ ^ stream contents ].
	aBlock value: stream.
	^ stream contents
]

{ #category : '*Streams' }
SequenceableCollection >> putOn: aStream [

	self do: [ :each | each putOn: aStream ]
]

{ #category : '*Streams' }
SequenceableCollection >> readStream [

	^ ReadStream on: self
]

{ #category : '*Streams' }
SequenceableCollection >> readStreamDo: aBlock [

	^ aBlock value: self readStream
]

{ #category : '*Streams' }
SequenceableCollection >> writeStream [

	^ WriteStream on: self
]

{ #category : '*Streams' }
SequenceableCollection >> writeStreamDo: aBlock [

	^ aBlock value: self writeStream
]
