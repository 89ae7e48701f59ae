"
I hold a fixed number of integers from 0 to 255, such as #[1 2 255].
"
Class {
	#name : 'ByteArray',
	#superclass : 'ArrayedCollection',
	#type : 'bytes',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
ByteArray class >> new: size [

	<primitive: 'class.newSized'>
	^ self basicNew: size
]

{ #category : 'copying' }
ByteArray >> , aCollection [

	<primitive: 'object.concat'>
	^ super , aCollection
]

{ #category : 'converting' }
ByteArray >> asByteArray [

	^ self
]

{ #category : 'converting' }
ByteArray >> asByteArrayOfSize: size [
	"My bytes with zeros in front."

	size < self size ifTrue: [
		^ self error: 'Cannot fit ' , self size printString , ' bytes into ' , size printString ].
	^ self forceTo: size paddingStartWith: 0
]

{ #category : 'converting' }
ByteArray >> asInteger [
	"My bytes as an unsigned integer, the most significant first."

	^ self inject: 0 into: [ :result :byte | (result bitShift: 8) + byte ]
]

{ #category : 'bit manipulation' }
ByteArray >> bitXor: aByteArray [
	"As long as the shorter of us."

	^ (self first: (self size min: aByteArray size)) withIndexCollect: [ :byte :index |
		  byte bitXor: (aByteArray at: index) ]
]

{ #category : 'accessing' }
ByteArray >> byteAt: index [

	^ self at: index
]

{ #category : 'accessing' }
ByteArray >> byteAt: index put: value [

	^ self at: index put: value
]

{ #category : 'accessing' }
ByteArray >> byteSize [

	^ self size
]

{ #category : 'copying' }
ByteArray >> copyFrom: start to: stop [

	<primitive: 'object.copyRange'>
	^ super copyFrom: start to: stop
]

{ #category : 'testing' }
ByteArray >> isByteArray [

	^ true
]

{ #category : 'testing' }
ByteArray >> isLiteral [

	^ self class == ByteArray
]

{ #category : 'printing' }
ByteArray >> printOn: aStream [

	aStream nextPutAll: '#['.
	self printOn: aStream delimiter: ' '.
	aStream nextPut: $]
]

{ #category : 'printing' }
ByteArray >> storeOn: aStream [

	self printOn: aStream
]

{ #category : 'integers' }
ByteArray >> unsignedAt: index put: anInteger size: count bigEndian: isBigEndian [

	| bytes |
	anInteger negative ifTrue: [ ^ self errorImproperStore ].
	bytes := anInteger asByteArrayOfSize: count.
	self
		replaceFrom: index
		to: index + count - 1
		with: (isBigEndian ifTrue: [ bytes ] ifFalse: [ bytes reversed ]).
	^ anInteger
]

{ #category : 'integers' }
ByteArray >> unsignedAt: index size: count bigEndian: isBigEndian [

	| bytes |
	bytes := self copyFrom: index to: index + count - 1.
	^ (isBigEndian ifTrue: [ bytes ] ifFalse: [ bytes reversed ]) asInteger
]

{ #category : 'integers' }
ByteArray >> unsignedLongAt: index bigEndian: isBigEndian [

	^ self unsignedAt: index size: 4 bigEndian: isBigEndian
]

{ #category : 'integers' }
ByteArray >> unsignedLongAt: index put: anInteger bigEndian: isBigEndian [

	^ self unsignedAt: index put: anInteger size: 4 bigEndian: isBigEndian
]

{ #category : 'integers' }
ByteArray >> unsignedShortAt: index bigEndian: isBigEndian [

	^ self unsignedAt: index size: 2 bigEndian: isBigEndian
]

{ #category : 'integers' }
ByteArray >> unsignedShortAt: index put: anInteger bigEndian: isBigEndian [

	^ self unsignedAt: index put: anInteger size: 2 bigEndian: isBigEndian
]
