"
An identifier of 128 bits that is unique for all practical purposes. UUID new is a random one, of version 4.

	UUID new asString
"
Class {
	#name : 'UUID',
	#superclass : 'Magnitude',
	#instVars : [
		'bytes'
	],
	#category : 'Random',
	#package : 'Random'
}

{ #category : 'instance creation' }
UUID class >> new [

	| bytes |
	bytes := (Random new nextInteger: 1 << 128) - 1 asByteArrayOfSize: 16.
	bytes at: 7 put: (bytes at: 7) \\ 16 + 16r40.
	bytes at: 9 put: (bytes at: 9) \\ 64 + 16r80.
	^ self basicNew setBytes: bytes
]

{ #category : 'instance creation' }
UUID class >> nilUUID [

	^ self basicNew setBytes: (ByteArray new: 16)
]

{ #category : 'instance creation' }
UUID class >> fromString: aString [

	| value uuid |
	value := Integer readFrom: (aString copyWithout: $-) base: 16 ifFail: [ 0 ].
	uuid := self basicNew setBytes: (value \\ (1 << 128) asByteArrayOfSize: 16).
	(uuid printString sameAs: aString) ifFalse: [
		^ self error: aString printString , ' is no UUID. One has 32 hex digits in groups of 8, 4, 4, 4 and 12' ].
	^ uuid
]

{ #category : 'instance creation' }
UUID class >> fromString36: aString [

	^ self basicNew setBytes: ((Integer readFrom: aString base: 36) asByteArrayOfSize: 16) reversed
]

{ #category : 'accessing' }
UUID >> version [

	^ (bytes at: 7) >> 4
]

{ #category : 'accessing' }
UUID >> variant [

	^ (bytes at: 9) >> 5
]

{ #category : 'comparing' }
UUID >> < aUUID [

	^ self asInteger < aUUID asInteger
]

{ #category : 'comparing' }
UUID >> = anObject [

	^ self class == anObject class and: [ bytes = anObject asByteArray ]
]

{ #category : 'comparing' }
UUID >> hash [

	^ bytes hash
]

{ #category : 'testing' }
UUID >> isNilUUID [

	^ self asInteger = 0
]

{ #category : 'converting' }
UUID >> asUUID [

	^ self
]

{ #category : 'converting' }
UUID >> asByteArray [

	^ bytes copy
]

{ #category : 'converting' }
UUID >> asInteger [

	^ bytes asInteger
]

{ #category : 'converting' }
UUID >> asString36 [

	^ (bytes reversed asInteger printStringBase: 36) asLowercase
]

{ #category : 'printing' }
UUID >> printOn: aStream [

	bytes withIndexDo: [ :each :index |
		(#( 5 7 9 11 ) includes: index) ifTrue: [ aStream nextPut: $- ].
		each printLowercaseHexByteOn: aStream ]
]

{ #category : 'printing' }
UUID >> storeOn: aStream [

	aStream nextPutAll: '(UUID fromString: '; print: self printString; nextPut: $)
]

{ #category : 'private' }
UUID >> setBytes: aByteArray [

	bytes := aByteArray
]
