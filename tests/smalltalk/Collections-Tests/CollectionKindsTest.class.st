"
I test subclasses of collections, and the kinds and messages that are seldom met.
"
Class {
	#name : 'CollectionKindsTest',
	#superclass : 'TestCase',
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'tests' }
CollectionKindsTest >> testAddingGoesThroughAddLast [

	| list |
	list := UniqueList new.
	list add: 1; add: 1; addAll: #( 2 1 2 ).
	self assert: list asArray equals: #( 1 2 ).
	self assert: (list , #( 2 3 )) asArray equals: #( 1 2 3 ).
	self assert: (UniqueList withAll: #( 4 4 )) size equals: 1.
	self should: [ OrderedCollection new beReadOnlyObject; add: 1 ] raise: ModificationForbidden
]

{ #category : 'tests' }
CollectionKindsTest >> testChangedKeysAreUnhealthy [

	| key set |
	key := OrderedCollection new.
	set := Set with: key.
	key add: 1.
	self deny: set isHealthy.
	set rehash.
	self assert: set isHealthy
]

{ #category : 'tests' }
CollectionKindsTest >> testReplacingBeyondTheEnds [

	| list |
	list := OrderedCollection with: 5 with: 6.
	self assert: (list copyReplaceFrom: 9 to: 20 with: #( 1 )) asArray equals: #( 5 6 1 ).
	self assert: (list copyReplaceFrom: 0 to: 20 with: #( 1 )) asArray equals: #( 1 5 6 ).
	self should: [ list copyReplaceFrom: 2 to: 0 with: #( 1 ) ] raise: SubscriptOutOfBounds
]

{ #category : 'tests' }
CollectionKindsTest >> testSinglePrecision [

	self assert: #( 0.5 16777217 ) asFloat32Array asArray equals: #( 0.5 16777216.0 )
]

{ #category : 'tests' }
CollectionKindsTest >> testWeakKindsHoldOn [

	{ WeakArray. WeakOrderedCollection. WeakSet. WeakIdentitySet } do: [ :kind |
		self assert: ((kind with: 3 @ 4) collect: #x) asArray equals: #( 3 ) ].
	{ WeakKeyDictionary. WeakIdentityKeyDictionary. WeakValueDictionary } do: [ :kind |
		self assert: ((kind newFrom: { (#a -> 1) }) at: #a) equals: 1 ]
]

{ #category : 'tests' }
CollectionKindsTest >> testWindows [

	self assert: (#( 4 0 2 9 ) runningAverage: 2) equals: { 2. 1. (11 / 2) }.
	self assert: (#( 4 0 2 9 ) runningMax: 3) equals: #( 4 9 ).
	self should: [ #( 4 ) runningMin: 2 ] raise: SubscriptOutOfBounds.
	self assert: ('ababa' indicesOfSubCollection: 'aba') asArray equals: #( 1 3 )
]
