"
I write and read the same sequence. My contents are all that was written, wherever my position is.
"
Class {
	#name : 'ReadWriteStream',
	#superclass : 'WriteStream',
	#category : 'Streams',
	#package : 'Streams'
}

{ #category : 'comparing' }
ReadWriteStream >> = other [

	^ self class == other class and: [
		  position = other position and: [ self contents = other contents ] ]
]

{ #category : 'accessing' }
ReadWriteStream >> contents [

	^ collection copyFrom: 1 to: self size
]

{ #category : 'comparing' }
ReadWriteStream >> hash [

	^ self contents hash + position
]

{ #category : 'testing' }
ReadWriteStream >> isEmpty [

	^ self size = 0
]

{ #category : 'accessing' }
ReadWriteStream >> name [

	^ 'a stream'
]

{ #category : 'reading' }
ReadWriteStream >> next [

	<primitive: 'stream.next'>
	^ position >= readLimit ifFalse: [ collection at: (position := position + 1) ]
]

{ #category : 'converting' }
ReadWriteStream >> readStream [

	^ self
]
