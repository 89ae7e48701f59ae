"
Generators, and drawing from collections. An unseeded test could fail by chance less than once in 10 ** 20 runs.
"
Class {
	#name : 'RandomTest',
	#superclass : 'TestCase',
	#category : 'Random-Tests',
	#package : 'Random-Tests'
}

{ #category : 'tests' }
RandomTest >> testSeededSequence [

	| random |
	random := Random seed: 42.
	self assert: ((1 to: 3) collect: [ :each | (random nextInteger: 2 ** 31) - 1 ]) equals: #( 1123384278 1795671209 1924641435 ).
	self assert: ((Random seed: 7) next: 5) equals: ((Random seed: 7) next: 5).
	self deny: (Random seed: 7) next = (Random seed: 8) next
]

{ #category : 'tests' }
RandomTest >> testRanges [

	{ Random new. Random seed: -1. SharedRandom globalGenerator } do: [ :random |
		self assert: ((random next: 300) allSatisfy: [ :each | each >= 0 and: [ each < 1 ] ]).
		self assert: ((1 to: 300) collect: [ :each | random nextIntegerBetween: -1 and: 1 ]) asSet sorted asArray equals: #( -1 0 1 ).
		self assert: ((random nextInteger: 10 ** 60) between: 1 and: 10 ** 60).
		self should: [ random nextInteger: 0 ] raise: Error ]
]

{ #category : 'tests' }
RandomTest >> testUnseededGeneratorsDiffer [

	self deny: (Random new nextInteger: 2 ** 200) = (Random new nextInteger: 2 ** 200).
	self assert: Random new state isNil
]

{ #category : 'tests' }
RandomTest >> testAtRandom [

	self assert: (6 atRandom between: 1 and: 6).
	self assert: (#( 1 2 3 ) includes: #( 1 2 3 ) asSet atRandom).
	self assert: ((3 @ 3) atRandom between: 1 @ 1 and: 3 @ 3).
	self should: [ #(  ) atRandom ] raise: CollectionIsEmpty.
	self assert: (#( 0 1 0 ) atRandomWeighting: [ :each | each ]) equals: 1.
	self should: [ #( 1 -1 ) atRandomWeighting: [ :each | each ] ] raise: Error
]

{ #category : 'tests' }
RandomTest >> testShuffling [

	{ 1 to: 40. (1 to: 40) asOrderedCollection. (1 to: 40) asSortedCollection } do: [ :each |
		self deny: each shuffled asArray equals: each asArray.
		self assert: each shuffled asArray sorted equals: each asArray ].
	self assert: 'abc' shuffled sorted equals: 'abc'
]
