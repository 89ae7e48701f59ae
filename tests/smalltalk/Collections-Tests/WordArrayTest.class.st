"
I check the arrays that hold one kind of number.
"
Class {
	#name : 'WordArrayTest',
	#superclass : 'SequenceableCollectionTest',
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'support' }
WordArrayTest >> kind [

	^ WordArray
]

{ #category : 'tests' }
WordArrayTest >> testOnlyItsKindOfNumber [

	self assert: (WordArray new: 2) printString equals: 'a WordArray(0 0)'.
	self assert: (Float64Array with: 1 with: 1 / 2) printString equals: 'a Float64Array(1.0 0.5)'.
	self assert: (IntegerArray with: -1) first equals: -1.
	self should: [ WordArray with: -1 ] raise: Error.
	self should: [ (IntegerArray new: 1) atAllPut: 2 ** 31 ] raise: Error.
	self should: [ (Float64Array new: 1) at: 1 put: nil ] raise: Error
]
