"
I check arrays.
"
Class {
	#name : 'ArrayTest',
	#superclass : 'SequenceableCollectionTest',
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'support' }
ArrayTest >> kind [

	^ Array
]

{ #category : 'tests' }
ArrayTest >> testAFailedSortLosesNothing [

	| array |
	array := { 3. 1. nil. 2 }.
	self should: [ array sort ] raise: Error.
	self assert: array equals: #( 3 1 nil 2 )
]

{ #category : 'tests' }
ArrayTest >> testALiteralIsReadOnly [

	self should: [ #( 1 2 ) at: 1 put: 3 ] raise: ModificationForbidden.
	self should: [ #( 2 1 ) sort ] raise: ModificationForbidden.
	self should: [ #( 1 2 ) atAllPut: 3 ] raise: ModificationForbidden.
	self assert: (#( 1 2 ) copy at: 1 put: 3; yourself) equals: #( 3 2 )
]

{ #category : 'tests' }
ArrayTest >> testCannotGrow [

	self should: [ (Array new: 1) add: 1 ] raise: ShouldNotImplement.
	self should: [ { 1 } remove: 1 ] raise: ShouldNotImplement.
	self should: [ Array new: -1 ] raise: Error
]

{ #category : 'tests' }
ArrayTest >> testJoining [

	self assert: (#( 0 ) join: #( #( 1 2 ) 3 )) equals: #( 1 2 0 3 ).
	self assert: (#( 'a' 'b' ) joinUsing: ', ') equals: 'a, b'.
	self assert: (#( 'a' 'b' ) joinUsing: $/) equals: 'a/b'.
	self assert: (#( 1 2 3 ) joinUsing: ', ' last: ' or ') equals: '1, 2 or 3'
]

{ #category : 'tests' }
ArrayTest >> testPrinting [

	self
		assert: #( 1 $a 'b' #c nil true #( 2.5 ) #[ 1 ] ) printString
		equals: '#(1 $a ''b'' #c nil true #(2.5) #[1])'.
	self assert: #(  ) printString equals: '#()'.
	self assert: { 1 @ 2. 3 -> 4 } printString equals: '{(1@2). 3->4}'.
	self assert: { 1. Object new } printString equals: 'an Array(1 an Object)'.
	self assert: { OrderedCollection new } printString equals: 'an Array(an OrderedCollection())'.
	self assert: #( 1 'a' #( #b ) ) storeString equals: '#(1 ''a'' #(#b))'
]

{ #category : 'tests' }
ArrayTest >> testPrintingCharactersThatHaveNames [

	self assert: { $a. Character space } printString equals: '{$a. Character space}'.
	self assert: (Smalltalk compiler evaluate: { Character cr } storeString) equals: { Character cr }
]

{ #category : 'tests' }
ArrayTest >> testSortingAgreesWithCounting [

	| random |
	random := Random seed: 7.
	0 to: 40 do: [ :size |
		| numbers |
		numbers := (1 to: size) collect: [ :each | random nextInteger: 9 ].
		self
			assert: numbers sorted
			equals: ((1 to: 9) flatCollect: [ :each | Array new: (numbers occurrencesOf: each) withAll: each ]) ]
]

{ #category : 'tests' }
ArrayTest >> testSortingIsStable [

	self
		assert: (#( 'bb' 'a' 'cc' 'd' 'aa' ) sorted: [ :a :b | a size <= b size ])
		equals: #( 'a' 'd' 'bb' 'cc' 'aa' )
]
