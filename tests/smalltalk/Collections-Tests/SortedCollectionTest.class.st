"
I check sorted collections, heaps and sort functions.
"
Class {
	#name : 'SortedCollectionTest',
	#superclass : 'TestCase',
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'tests' }
SortedCollectionTest >> testEqualElementsKeepTheirOrder [

	| sorted |
	sorted := SortedCollection sortUsing: #size ascending.
	#( 'bb' 'a' 'aa' 'b' ) do: [ :each | sorted add: each ].
	self assert: sorted asArray equals: #( 'a' 'b' 'bb' 'aa' )
]

{ #category : 'tests' }
SortedCollectionTest >> testHeapAnswersInOrder [

	| random numbers heap |
	random := Random seed: 3.
	numbers := (1 to: 200) collect: [ :each | random nextInteger: 1000 ].
	heap := Heap withAll: numbers sortBlock: [ :a :b | a > b ].
	(numbers first: 50) do: [ :each | heap remove: each ].
	self
		assert: ((1 to: 150) collect: [ :each | heap removeFirst ])
		equals: (numbers allButFirst: 50) sorted reversed.
	self assert: heap removeFirstOrNil equals: nil.
	self should: [ heap removeFirst ] raise: CollectionIsEmpty
]

{ #category : 'tests' }
SortedCollectionTest >> testHeapTakesANewOrder [

	| heap |
	heap := Heap withAll: #( 2 9 4 7 ).
	self assert: heap first equals: 2.
	self assert: (heap sortBlock: [ :a :b | a > b ]) first equals: 9.
	self assert: heap sort asArray equals: #( 2 4 7 9 )
]

{ #category : 'tests' }
SortedCollectionTest >> testResultsKeepTheSortBlock [

	| sorted |
	sorted := #( 1 2 3 4 ) asSortedCollection: [ :a :b | a > b ].
	self assert: ((sorted select: #even) add: 3; asArray) equals: #( 4 3 2 ).
	self assert: ((sorted first: 2) add: 9; asArray) equals: #( 9 4 3 ).
	self assert: (sorted , #( 9 0 )) asArray equals: #( 9 4 3 2 1 0 ).
	self assert: (sorted reversed add: 0; asArray) equals: #( 0 1 2 3 4 ).
	self assert: (sorted collect: [ :x | x \\ 2 ]) printString equals: 'an OrderedCollection(0 1 0 1)'
]

{ #category : 'tests' }
SortedCollectionTest >> testSortFunctions [

	| words |
	words := #( 'pear' 'fig' 'apple' 'kiwi' ).
	self assert: (words sorted: #size ascending) equals: #( 'fig' 'pear' 'kiwi' 'apple' ).
	self
		assert: (words sorted: #size descending , #first ascending)
		equals: #( 'apple' 'kiwi' 'pear' 'fig' ).
	self assert: (words sorted: #size ascending , #first) equals: #( 'fig' 'kiwi' 'pear' 'apple' ).
	self
		assert: (words sorted: [ :word | word last ] ascending reversed)
		equals: #( 'pear' 'kiwi' 'fig' 'apple' ).
	self
		assert: (words sorted: [ :a :b | (a size - b size) sign ] descending)
		equals: #( 'apple' 'pear' 'kiwi' 'fig' ).
	self assert: (#( 1 2 3 4 ) sorted: #odd ascending) equals: #( 2 4 1 3 )
]

{ #category : 'tests' }
SortedCollectionTest >> testSortingNil [

	self assert: (#( 2 nil 1 ) sorted: #yourself ascending undefinedFirst) equals: #( nil 1 2 ).
	self assert: (#( 2 nil 1 ) sorted: #yourself ascending undefinedLast) equals: #( 1 2 nil ).
	self
		assert: (({ 1 -> 1. 2 -> nil. 3 -> 5 } sorted: #value descending undefinedLast) collect: #key)
		equals: #( 3 1 2 )
]

{ #category : 'tests' }
SortedCollectionTest >> testStaysSorted [

	| sorted |
	sorted := #( 5 1 9 ) asSortedCollection.
	sorted add: 3; addAll: #( 7 0 ); add: 10.
	self assert: sorted printString equals: 'a SortedCollection(0 1 3 5 7 9 10)'.
	self assert: sorted median equals: 5.
	self assert: (sorted sortBlock: [ :a :b | a >= b ]) first equals: 10.
	self should: [ sorted at: 1 put: 0 ] raise: ShouldNotImplement.
	self should: [ sorted addFirst: 0 ] raise: ShouldNotImplement.
	self should: [ sorted add: 0 beforeIndex: 1 ] raise: ShouldNotImplement
]
