"
I check the protocol of sequences. Each subclass names a kind of sequence to check it on.
"
Class {
	#name : 'SequenceableCollectionTest',
	#superclass : 'TestCase',
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'testing' }
SequenceableCollectionTest class >> isAbstract [

	^ self == SequenceableCollectionTest
]

{ #category : 'support' }
SequenceableCollectionTest >> kind [

	^ self subclassResponsibility
]

{ #category : 'support' }
SequenceableCollectionTest >> of: elements [

	^ self kind withAll: elements
]

{ #category : 'tests' }
SequenceableCollectionTest >> testAccessing [

	| sequence |
	sequence := self of: (11 to: 19).
	self
		assert: { sequence first. sequence second. sequence third. sequence fourth. sequence fifth }
		equals: #( 11 12 13 14 15 ).
	self
		assert: { sequence sixth. sequence seventh. sequence eighth. sequence ninth. sequence last }
		equals: #( 16 17 18 19 19 ).
	self assert: sequence middle equals: 15.
	self assert: (sequence atLast: 2) equals: 18.
	self assert: (sequence atWrap: 0) equals: 19.
	self assert: (sequence atPin: 99) equals: 19.
	self assert: (sequence at: 10 ifAbsent: [ 0 ]) equals: 0.
	self assert: (sequence atAll: #( 3 1 )) equals: (self of: #( 13 11 )).
	self assert: (sequence after: 11) equals: 12.
	self assert: (sequence before: 11 ifAbsent: [ 0 ]) equals: 0.
	self should: [ sequence after: 19 ] raise: NotFound.
	self should: [ sequence at: 0 ] raise: SubscriptOutOfBounds.
	self should: [ sequence at: 10 put: 1 ] raise: SubscriptOutOfBounds.
	self should: [ self kind new first ] raise: Error
]

{ #category : 'tests' }
SequenceableCollectionTest >> testBinarySearch [

	| sequence |
	sequence := self of: #( 2 4 6 8 ).
	self assert: (sequence findBinary: [ :x | 6 - x ]) equals: 6.
	self assert: (sequence findBinary: [ :x | 5 - x ] ifNone: [ :a :b | { a. b } ]) equals: #( 4 6 ).
	self assert: (sequence findBinary: [ :x | 9 - x ] ifNone: [ :a :b | { a. b } ]) equals: #( 8 nil ).
	self assert: (sequence findBinaryIndex: [ :x | 8 - x ]) equals: 4
]

{ #category : 'tests' }
SequenceableCollectionTest >> testChanging [

	| sequence |
	sequence := self of: #( 1 2 3 4 5 ).
	self assert: (sequence at: 1 put: 9) equals: 9.
	sequence swap: 1 with: 5.
	self assert: sequence asArray equals: #( 5 2 3 4 9 ).
	sequence replaceFrom: 2 to: 3 with: #( 7 7 ); replaceAll: 7 with: 8; replace: [ :x | x + 1 ].
	self assert: sequence asArray equals: #( 6 9 9 5 10 ).
	sequence atAll: #( 1 2 ) put: 0; from: 4 to: 5 put: 1.
	self assert: sequence asArray equals: #( 0 0 9 1 1 ).
	self should: [ sequence replaceFrom: 1 to: 2 with: #( 1 ) ] raise: Error
]

{ #category : 'tests' }
SequenceableCollectionTest >> testCombinatorics [

	self assert: ((self of: #( 1 2 3 )) combinations: 2) equals: #( #( 1 2 ) #( 1 3 ) #( 2 3 ) ).
	self assert: (self of: #( 1 2 3 )) combinations size equals: 7.
	self
		assert: ((self of: #( 1 2 3 )) permutations collect: [ :each | each asArray polynomialEval: 10 ])
		equals: #( 321 231 312 132 123 213 )
]

{ #category : 'tests' }
SequenceableCollectionTest >> testCopying [

	| sequence |
	sequence := self of: #( 1 2 3 2 5 ).
	self assert: (sequence copyFrom: 2 to: 3) equals: (self of: #( 2 3 )).
	self assert: (sequence copyFrom: 6 to: 5) equals: self kind new.
	self assert: (sequence first: 2) equals: (self of: #( 1 2 )).
	self assert: (sequence last: 2) equals: (self of: #( 2 5 )).
	self should: [ sequence first: 6 ] raise: SubscriptOutOfBounds.
	self assert: sequence allButFirst allButLast equals: (self of: #( 2 3 2 )).
	self assert: (sequence copyUpTo: 2) equals: (self of: #( 1 )).
	self assert: (sequence copyUpThrough: 2) equals: (self of: #( 1 2 )).
	self assert: (sequence copyUpToLast: 2) equals: (self of: #( 1 2 3 )).
	self assert: (sequence copyUpTo: 9) equals: sequence.
	self assert: (sequence copyAfter: 2) equals: (self of: #( 3 2 5 )).
	self assert: (sequence copyAfterLast: 2) equals: (self of: #( 5 )).
	self assert: (sequence copyAfter: 9) equals: self kind new.
	self assert: (sequence copyWithFirst: 0) equals: (self of: #( 0 1 2 3 2 5 )).
	self assert: (sequence copyWithoutIndex: 2) equals: (self of: #( 1 3 2 5 )).
	self assert: sequence copyWithoutDuplicates equals: (self of: #( 1 2 3 5 )).
	self assert: (sequence copyReplaceAll: #( 2 ) with: #( 2 2 )) equals: (self of: #( 1 2 2 3 2 2 5 )).
	self assert: (sequence copyReplaceFrom: 2 to: 4 with: #( 0 )) equals: (self of: #( 1 0 5 )).
	self assert: (sequence forceTo: 6 paddingWith: 9) equals: (self of: #( 1 2 3 2 5 9 )).
	self assert: sequence reversed equals: (self of: #( 5 2 3 2 1 )).
	self assert: sequence , sequence equals: (self of: #( 1 2 3 2 5 1 2 3 2 5 ))
]

{ #category : 'tests' }
SequenceableCollectionTest >> testEnumeratingNeighbours [

	| sequence log |
	sequence := self of: #( 1 2 3 ).
	log := OrderedCollection new.
	sequence allButFirstDo: [ :x | log add: x ]; allButLastDo: [ :x | log add: x ].
	sequence
		overlappingPairsDo: [ :x :y | log add: x + y ];
		overlappingPairsWithIndexDo: [ :x :y :i | log add: y * i ].
	sequence
		reverseWith: #( 1 1 0 ) do: [ :x :y | log add: x * y ];
		paddedWith: #( 7 ) do: [ :x :y | log add: y ].
	self assert: log asArray equals: #( 2 3 1 2 3 5 2 6 0 2 1 7 nil nil ).
	log removeAll.
	(self of: #( 0 1 )) permutationsWithRepetitionsDo: [ :x | log add: x copy ].
	self assert: log asArray equals: #( #( 0 0 ) #( 0 1 ) #( 1 0 ) #( 1 1 ) )
]

{ #category : 'tests' }
SequenceableCollectionTest >> testEnumeratingWithIndices [

	| sequence |
	sequence := self of: #( 5 6 7 ).
	self assert: (sequence withIndexCollect: [ :x :i | x * i ]) equals: (self of: #( 5 12 21 )).
	self assert: (sequence with: #( 1 1 2 ) collect: [ :x :y | x + y ]) equals: (self of: #( 6 7 9 )).
	self should: [ sequence with: #( 1 ) do: [ :x :y | x ] ] raise: SizeMismatch.
	self assert: (sequence overlappingPairsCollect: [ :x :y | y - x ]) equals: (self of: #( 1 1 )).
	self assert: (sequence pairsCollect: [ :x :y | x * y ]) equals: #( 30 ).
	self
		assert: (Array streamContents: [ :out | sequence keysAndValuesDo: [ :i :x | out nextPut: i * 10 + x ] ])
		equals: #( 15 26 37 ).
	self
		assert: (Array streamContents: [ :out |
			sequence reverseWithIndexDo: [ :x :i | out nextPut: i * 10 + x ] ])
		equals: #( 37 26 15 ).
	self
		assert: (Array streamContents: [ :out |
			sequence do: [ :x | out nextPut: x ] separatedBy: [ out nextPut: 0 ] ])
		equals: #( 5 0 6 0 7 )
]

{ #category : 'tests' }
SequenceableCollectionTest >> testGroups [

	self assert: ((self of: (1 to: 5)) groupsOf: 2 atATimeCollect: [ :a :b | a + b ]) equals: #( 3 7 ).
	self
		assert: ((self of: (1 to: 5)) groupsOf: 2 atATimeCollect: [ :pair | pair ])
		equals: #( #( 1 2 ) #( 3 4 ) ).
	self
		assert: (((self of: #( 1 3 2 5 )) groupByRuns: #odd) asArray collect: #asArray)
		equals: #( #( 1 3 ) #( 2 ) #( 5 ) ).
	self
		assert: (((self of: #( 1 2 4 )) piecesCutWhere: [ :a :b | b - a > 1 ]) asArray collect: #size)
		equals: #( 2 1 )
]

{ #category : 'tests' }
SequenceableCollectionTest >> testRearranging [

	| sequence |
	sequence := self of: #( 1 2 3 4 5 ).
	self assert: sequence reverseInPlace asArray equals: #( 5 4 3 2 1 ).
	self
		assert: (sequence mergeSortFrom: 2 to: 4 by: [ :a :b | a <= b ]) asArray
		equals: #( 5 2 3 4 1 ).
	sequence atAll: #( 1 2 ) putAll: #( 8 9 ); atLast: 1 put: 7; atWrap: 8 put: 6.
	self assert: sequence asArray equals: #( 8 9 6 4 7 ).
	self assert: sequence nextToLast equals: 4.
	self assert: (sequence collect: [ :x | x + 1 ] from: 2 to: 3) equals: (self of: #( 10 7 )).
	self assert: (sequence copyReplacing: 9 withObject: 0) equals: (self of: #( 8 0 6 4 7 )).
	self assert: (sequence splitOnFirst: 6) equals: { (self of: #( 8 9 )). (self of: #( 4 7 )) }.
	self assert: (sequence lastIndexOfAnyOf: #( 8 6 7 ) startingAt: 4 ifAbsent: [ 0 ]) equals: 3.
	self
		assert: (sequence indexOf: 7 ifAbsent: [ 0 ] using: [ :each :sought | each < sought ])
		equals: 3.
	self assert: sequence shuffled sorted equals: sequence sorted
]

{ #category : 'tests' }
SequenceableCollectionTest >> testReducing [

	self assert: ((self of: #( 9 2 3 )) reduceLeft: [ :a :b | a - b ]) equals: 4.
	self assert: ((self of: #( 9 2 3 )) reduceRight: [ :a :b | a - b ]) equals: 10.
	self assert: ((self of: #( 1 2 3 4 5 )) reduce: [ :a :b :c | a + b * c ]) equals: 65.
	self should: [ (self of: #( 1 2 )) reduce: [ :a :b :c | a ] ] raise: Error
]

{ #category : 'tests' }
SequenceableCollectionTest >> testReplacingOverlappingRanges [

	| sequence |
	sequence := self of: #( 1 2 3 4 ).
	sequence replaceFrom: 2 to: 4 with: sequence startingAt: 1.
	self assert: sequence asArray equals: #( 1 1 2 3 )
]

{ #category : 'tests' }
SequenceableCollectionTest >> testSearching [

	| sequence |
	sequence := self of: #( 1 2 3 2 1 ).
	self assert: (sequence indexOf: 2) equals: 2.
	self assert: (sequence indexOf: 2 startingAt: 3) equals: 4.
	self assert: (sequence indexOf: 9) equals: 0.
	self assert: (sequence indexOf: 9 ifAbsent: [ nil ]) equals: nil.
	self assert: (sequence lastIndexOf: 1) equals: 5.
	self assert: (sequence identityIndexOf: 3) equals: 3.
	self assert: (sequence indexOfAnyOf: #( 3 2 )) equals: 2.
	self assert: (sequence indexOfSubCollection: #( 2 1 ) startingAt: 1) equals: 4.
	self assert: (sequence indexOfSubCollection: #(  ) startingAt: 1) equals: 0.
	self assert: (sequence findFirst: #even) equals: 2.
	self assert: (sequence findLast: #even) equals: 4.
	self assert: (sequence beginsWith: #( 1 2 )).
	self assert: (sequence beginsWith: #(  )).
	self deny: (sequence endsWith: #( 1 1 )).
	self assert: (sequence endsWithAnyOf: #( #( 9 ) #( 2 1 ) ))
]

{ #category : 'tests' }
SequenceableCollectionTest >> testSorting [

	| sequence |
	sequence := self of: #( 3 1 2 ).
	self assert: sequence sorted equals: (self of: #( 1 2 3 )).
	self assert: (sequence sorted: [ :a :b | a > b ]) equals: (self of: #( 3 2 1 )).
	self deny: sequence isSorted.
	self assert: sequence sort identicalTo: sequence.
	self assert: sequence isSorted
]

{ #category : 'tests' }
SequenceableCollectionTest >> testSplitting [

	self
		assert: (((self of: #( 1 0 2 3 0 )) splitOn: 0) collect: #asArray)
		equals: #( #( 1 ) #( 2 3 ) #(  ) ) asOrderedCollection.
	self assert: ((self of: #( 1 0 0 2 )) splitOn: #( 0 0 )) size equals: 2.
	self assert: ((self of: #( 1 2 3 )) splitOn: [ :x | x even ]) last equals: (self of: #( 3 ))
]

{ #category : 'tests' }
SequenceableCollectionTest >> testStreaming [

	self
		assert: (self kind streamContents: [ :out | 1 to: 40 do: [ :x | out nextPut: x ] ])
		equals: (self of: (1 to: 40)).
	self assert: ((self of: #( 1 2 3 )) readStream next; upToEnd) equals: (self of: #( 2 3 ))
]
