"
I test RunArray against an Array with the same elements.
"
Class {
	#name : 'RunArrayTest',
	#superclass : 'ClassTestCase',
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'tests' }
RunArrayTest >> testAgreesWithAnArray [

	| random plain packed |
	random := Random seed: 7.
	plain := Array new: 12 withAll: 1.
	packed := self targetClass new: 12 withAll: 1.
	100 timesRepeat: [
		| index |
		index := random nextInteger: 12.
		packed at: index put: (plain at: index put: (random nextInteger: 2)).
		self assert: packed asArray equals: plain.
		self assert: packed runs equals: (plain as: RunArray) runs ].
	self assert: packed reversed asArray equals: plain reversed.
	self assert: (packed copyFrom: 3 to: 9) asArray equals: (plain copyFrom: 3 to: 9).
	self assert: (packed select: #odd) asArray equals: (plain select: #odd).
	self should: [ packed at: 13 put: 1 ] raise: SubscriptOutOfBounds
]

{ #category : 'tests' }
RunArrayTest >> testJoinsEqualNeighbours [

	| packed |
	packed := RunArray runs: #( 2 1 ) values: #( 5 7 ).
	packed copy addFirst: 0.
	packed addFirst: 5; add: 7; add: 8.
	self assert: packed printString equals: 'a RunArray runs: #(3 2 1) values: #(5 7 8)'.
	self assert: (packed collect: #odd) runs equals: #( 5 1 ).
	self assert: (packed , #( 8 )) runs equals: #( 3 2 2 )
]
