"
I test what an LRUCache keeps and forgets.
"
Class {
	#name : 'LRUCacheTest',
	#superclass : 'TestCase',
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'tests' }
LRUCacheTest >> testForgetsWhatWentUnusedLongest [

	| cache |
	cache := LRUCache new maximumWeight: 2; factory: [ :key | key squared ].
	self assert: (#( 2 3 2 4 ) collect: [ :key | cache at: key ]) equals: #( 4 9 4 16 ).
	self assert: (#( 2 3 4 ) select: [ :key | cache includesKey: key ]) equals: #( 2 4 ).
	self assert: cache hitRatio equals: 1 / 4.
	self should: [ LRUCache new at: 1 ] raise: KeyNotFound
]

{ #category : 'tests' }
LRUCacheTest >> testWeighsValues [

	| cache |
	cache := LRUCache new maximumWeight: 5; computeWeight: #size.
	cache at: #a put: 'xx'; at: #b put: 'yyy'; at: #a put: 'xxxx'.
	self assert: cache totalWeight equals: 4.
	self should: [ cache at: #c put: 'too long' ] raise: Error.
	self assert: (cache removeKey: #a) equals: 'xxxx'.
	self assert: cache isEmpty
]
