Extension { #name : 'Object' }

{ #category : '*Collections' }
Object >> -> anObject [

	^ Association basicNew key: self value: anObject
]

{ #category : '*Collections' }
Object >> asDoubleLink [

	^ DoubleLink value: self
]

{ #category : '*Collections' }
Object >> asLink [

	^ ValueLink value: self
]

{ #category : '*Collections' }
Object >> asOrderedCollection [

	^ OrderedCollection with: self
]

{ #category : '*Collections' }
Object >> flattenOn: aStream [

	aStream nextPut: self
]

{ #category : '*Collections' }
Object >> isByteArray [

	^ false
]

{ #category : '*Collections' }
Object >> isHeap [

	^ false
]

{ #category : '*Collections' }
Object >> join: aCollection [
	"An array of the elements of aCollection, or of the sequences in it, with me between them."

	^ { self } join: aCollection
]

{ #category : '*Collections' }
Object >> joinTo: aStream [

	aStream nextPut: self
]

{ #category : '*Collections' }
Object >> shouldBePrintedAsLiteral [
	"Whether my printString can stand inside a literal array."

	^ self isLiteral
]

{ #category : '*Collections' }
Object >> split: aSequence [
	"The pieces of aSequence that I separate."

	| pieces |
	pieces := OrderedCollection new.
	self split: aSequence do: [ :piece | pieces addLast: piece ].
	^ pieces
]

{ #category : '*Collections' }
Object >> split: aSequence do: aBlock [

	self split: aSequence indicesDo: [ :start :stop |
		aBlock value: (aSequence copyFrom: start to: stop) ]
]

{ #category : '*Collections' }
Object >> split: aSequence indicesDo: aBlock [

	| start index |
	start := 1.
	[ (index := aSequence indexOf: self startingAt: start) = 0 ] whileFalse: [
		aBlock value: start value: index - 1.
		start := index + 1 ].
	aBlock value: start value: aSequence size
]

{ #category : '*Collections' }
Object >> threeWayCompareTo: other [
	"Answers -1 if I come before other, 1 if after and 0 if neither."

	self = other ifTrue: [ ^ 0 ].
	self < other ifTrue: [ ^ -1 ].
	^ other < self ifTrue: [ 1 ] ifFalse: [ 0 ]
]
