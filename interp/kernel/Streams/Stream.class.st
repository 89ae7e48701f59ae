"
I read or write a sequence of objects, one after another. A subclass supplies next and atEnd to read, or nextPut: to write.
"
Class {
	#name : 'Stream',
	#superclass : 'Object',
	#category : 'Streams',
	#package : 'Streams'
}

{ #category : 'writing' }
Stream >> << anObject [

	anObject putOn: self
]

{ #category : 'reading' }
Stream >> atEnd [

	^ self subclassResponsibility
]

{ #category : 'opening and closing' }
Stream >> close [
	"A stream in memory has nothing to release."
]

{ #category : 'opening and closing' }
Stream >> closed [

	^ false
]

{ #category : 'reading' }
Stream >> contents [

	^ self subclassResponsibility
]

{ #category : 'writing text' }
Stream >> cr [

	self nextPut: Character cr
]

{ #category : 'writing text' }
Stream >> crlf [

	self cr; lf
]

{ #category : 'writing text' }
Stream >> crtab [

	self cr; tab
]

{ #category : 'writing text' }
Stream >> crtab: count [

	self cr; tab: count
]

{ #category : 'writing text' }
Stream >> display: anObject [

	self nextPutAll: anObject displayString
]

{ #category : 'reading' }
Stream >> do: aBlock [

	[ self atEnd ] whileFalse: [ aBlock value: self next ]
]

{ #category : 'opening and closing' }
Stream >> flush [
	"A stream in memory holds nothing back."
]

{ #category : 'binary' }
Stream >> int16 [

	^ (self uint16 bitXor: 16r8000) - 16r8000
]

{ #category : 'binary' }
Stream >> int16: anInteger [

	self uint16: (anInteger + 16r8000 bitXor: 16r8000)
]

{ #category : 'binary' }
Stream >> int32 [

	^ (self uint32 bitXor: 16r80000000) - 16r80000000
]

{ #category : 'binary' }
Stream >> int32: anInteger [

	self uint32: (anInteger + 16r80000000 bitXor: 16r80000000)
]

{ #category : 'testing' }
Stream >> isBinary [

	^ false
]

{ #category : 'testing' }
Stream >> isCharacters [
	"Whether I take only characters."

	^ false
]

{ #category : 'testing' }
Stream >> isStream [

	^ true
]

{ #category : 'writing text' }
Stream >> lf [

	self nextPut: Character lf
]

{ #category : 'writing text' }
Stream >> newLine [

	self lf
]

{ #category : 'reading' }
Stream >> next [

	^ self subclassResponsibility
]

{ #category : 'reading' }
Stream >> next: count [
	"The next elements; fewer than count if I end first."

	| result |
	result := OrderedCollection new.
	[ result size >= count or: [ self atEnd ] ] whileFalse: [ result addLast: self next ].
	^ result
]

{ #category : 'writing' }
Stream >> next: count put: anObject [

	count timesRepeat: [ self nextPut: anObject ].
	^ anObject
]

{ #category : 'writing' }
Stream >> next: count putAll: aSequence [

	^ self next: count putAll: aSequence startingAt: 1
]

{ #category : 'writing' }
Stream >> next: count putAll: aSequence startingAt: start [

	start to: start + count - 1 do: [ :index | self nextPut: (aSequence at: index) ].
	^ aSequence
]

{ #category : 'binary' }
Stream >> nextLittleEndianNumber: count [

	^ (self next: count) asByteArray reversed asInteger
]

{ #category : 'binary' }
Stream >> nextLittleEndianNumber: count put: anInteger [

	self nextPutAll: (anInteger asByteArrayOfSize: count) reversed
]

{ #category : 'reading' }
Stream >> nextMatchAll: aCollection [

	^ aCollection allSatisfy: [ :each | self nextMatchFor: each ]
]

{ #category : 'reading' }
Stream >> nextMatchFor: anObject [
	"Reads an element and answers whether it is anObject."

	^ anObject = self next
]

{ #category : 'binary' }
Stream >> nextNumber: count [
	"An unsigned integer of that many bytes, the most significant first."

	^ (1 to: count) inject: 0 into: [ :result :each | (result bitShift: 8) + self next ]
]

{ #category : 'binary' }
Stream >> nextNumber: count put: anInteger [

	anInteger negative ifTrue: [ ^ self errorImproperStore ].
	self nextPutAll: (anInteger asByteArrayOfSize: count).
	^ anInteger
]

{ #category : 'writing' }
Stream >> nextPut: anObject [

	^ self subclassResponsibility
]

{ #category : 'writing' }
Stream >> nextPutAll: aCollection [

	aCollection do: [ :each | self nextPut: each ].
	^ aCollection
]

{ #category : 'writing text' }
Stream >> print: anObject [

	anObject printOn: self
]

{ #category : 'writing text' }
Stream >> space [

	self nextPut: Character space
]

{ #category : 'writing text' }
Stream >> space: count [

	self next: count put: Character space
]

{ #category : 'writing text' }
Stream >> store: anObject [

	anObject storeOn: self
]

{ #category : 'writing text' }
Stream >> tab [

	self nextPut: Character tab
]

{ #category : 'writing text' }
Stream >> tab: count [

	self next: count put: Character tab
]

{ #category : 'binary' }
Stream >> uint16 [

	^ self nextNumber: 2
]

{ #category : 'binary' }
Stream >> uint16: anInteger [

	self nextNumber: 2 put: anInteger
]

{ #category : 'binary' }
Stream >> uint32 [

	^ self nextNumber: 4
]

{ #category : 'binary' }
Stream >> uint32: anInteger [

	self nextNumber: 4 put: anInteger
]

{ #category : 'binary' }
Stream >> uint8 [

	^ self next
]

{ #category : 'binary' }
Stream >> uint8: anInteger [

	self nextNumber: 1 put: anInteger
]

{ #category : 'reading' }
Stream >> upToEnd [

	| result |
	result := OrderedCollection new.
	self do: [ :each | result addLast: each ].
	^ result
]
