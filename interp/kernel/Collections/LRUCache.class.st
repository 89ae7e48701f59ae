"
I remember values by key, up to a total weight: 16 values unless told otherwise. To make room I forget those that have gone unused longest.
	LRUCache new maximumWeight: 100; at: 30 ifAbsentPut: [ :key | key factorial ]
"
Class {
	#name : 'LRUCache',
	#superclass : 'Object',
	#instVars : [
		'entries',
		'factory',
		'computeWeight',
		'maximumWeight',
		'totalWeight',
		'hits',
		'misses'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'accessing' }
LRUCache >> addAll: aDictionary [

	aDictionary keysAndValuesDo: [ :key :value | self at: key put: value ]
]

{ #category : 'accessing' }
LRUCache >> at: key [

	^ self at: key ifAbsentPut: (factory ifNil: [ [ KeyNotFound signalFor: key in: self ] ])
]

{ #category : 'accessing' }
LRUCache >> at: key ifAbsentPut: aBlock [

	| value |
	(entries includesKey: key) ifTrue: [
		hits := hits + 1.
		^ entries at: key put: (entries removeKey: key) ].
	value := aBlock cull: key.
	misses := misses + 1.
	^ self at: key put: value
]

{ #category : 'accessing' }
LRUCache >> at: key put: value [

	| weight |
	weight := self weightOf: value.
	weight > maximumWeight ifTrue: [
		^ self error: 'The value alone weighs more than the cache''s maximumWeight' ].
	entries at: key ifPresent: [ :old | totalWeight := totalWeight - (self weightOf: old) ].
	entries at: key put: value.
	totalWeight := totalWeight + weight.
	[ totalWeight > maximumWeight ] whileTrue: [ self removeKey: (self oldestKeyBut: key) ].
	^ value
]

{ #category : 'configuring' }
LRUCache >> beThreadSafe [
	"I always am, since no process interrupts another."
]

{ #category : 'configuring' }
LRUCache >> computeWeight: aBlock [

	computeWeight := aBlock.
	totalWeight := entries inject: 0 into: [ :sum :each | sum + (self weightOf: each) ]
]

{ #category : 'configuring' }
LRUCache >> factory: aBlock [
	"Makes the value for a key that at: does not find."

	factory := aBlock
]

{ #category : 'statistics' }
LRUCache >> hitRatio [

	^ hits / (hits + misses max: 1)
]

{ #category : 'statistics' }
LRUCache >> hits [

	^ hits
]

{ #category : 'testing' }
LRUCache >> includesKey: key [

	^ entries includesKey: key
]

{ #category : 'initialization' }
LRUCache >> initialize [

	entries := Dictionary new.
	maximumWeight := 16.
	totalWeight := hits := misses := 0
]

{ #category : 'testing' }
LRUCache >> isEmpty [

	^ entries isEmpty
]

{ #category : 'enumerating' }
LRUCache >> keysAndValuesDo: aBlock [
	"The one that I would forget next comes first."

	entries copy keysAndValuesDo: aBlock
]

{ #category : 'configuring' }
LRUCache >> maximumWeight: aNumber [

	maximumWeight := aNumber
]

{ #category : 'statistics' }
LRUCache >> misses [

	^ misses
]

{ #category : 'private' }
LRUCache >> oldestKeyBut: keptKey [

	entries keysDo: [ :key | key = keptKey ifFalse: [ ^ key ] ].
	^ keptKey
]

{ #category : 'copying' }
LRUCache >> postCopy [

	entries := entries copy
]

{ #category : 'removing' }
LRUCache >> removeAll [

	entries removeAll.
	totalWeight := 0
]

{ #category : 'removing' }
LRUCache >> removeKey: key [

	^ self removeKey: key ifAbsent: [ KeyNotFound signalFor: key in: self ]
]

{ #category : 'removing' }
LRUCache >> removeKey: key ifAbsent: aBlock [

	| value |
	value := entries removeKey: key ifAbsent: [ ^ aBlock value ].
	totalWeight := totalWeight - (self weightOf: value).
	^ value
]

{ #category : 'accessing' }
LRUCache >> size [

	^ entries size
]

{ #category : 'statistics' }
LRUCache >> totalWeight [

	^ totalWeight
]

{ #category : 'private' }
LRUCache >> weightOf: value [

	^ computeWeight ifNil: [ 1 ] ifNotNil: [ computeWeight value: value ]
]
