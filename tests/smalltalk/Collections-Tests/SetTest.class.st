"
I check sets and bags.
"
Class {
	#name : 'SetTest',
	#superclass : 'TestCase',
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'tests' }
SetTest >> testBagCounts [

	| bag |
	bag := 'banana' asBag.
	self assert: bag size equals: 6.
	self assert: (bag occurrencesOf: $a) equals: 3.
	self assert: bag sortedCounts equals: { 3 -> $a. 2 -> $n. 1 -> $b }.
	self assert: bag sortedElements equals: { $a -> 3. $b -> 1. $n -> 2 }.
	self assert: (bag valuesAndCounts at: $n) equals: 2.
	self assert: bag asSet size equals: 3.
	self assert: bag equals: 'aaabnn' asBag.
	bag remove: $b; remove: $n; add: 1 @ 2 withOccurrences: 2; add: 1 @ 2.
	self deny: (bag includes: $b).
	self assert: (bag occurrencesOf: 1 @ 2) equals: 3.
	self assert: (bag removeKey: $a ifAbsent: [ 0 ]) equals: 3
]

{ #category : 'tests' }
SetTest >> testCumulativeCounts [

	self assert: 'aaab' asBag cumulativeCounts equals: { 75.0 -> $a. 100.0 -> $b }
]

{ #category : 'tests' }
SetTest >> testHoldsEachElementOnce [

	self assert: #( 1 1.0 'a' #a $a nil nil #( 1 ) #( 1 ) 2.5 2.5 ) asSet size equals: 6.
	self assert: #( 1.0 1 ) asSet size equals: 1.
	self assert: { 1 @ 2. 1 @ 2. 2 ** 100. 2 ** 100. 1 / 2. 0.5 } asSet size equals: 3.
	self assert: ((Set with: 1.0) includes: 1).
	self assert: ((Set with: 1) like: 1.0) printString equals: '1'
]

{ #category : 'tests' }
SetTest >> testIdentity [

	| text |
	text := 'a' copy.
	self assert: (IdentitySet with: text with: text with: text copy) size equals: 2.
	self deny: ((IdentitySet with: text) includes: text copy).
	self assert: ((IdentityBag with: text with: text with: text copy) occurrencesOf: text) equals: 2
]

{ #category : 'tests' }
SetTest >> testKeepsInsertionOrder [

	self assert: (#( 3 1 2 ) asSet remove: 3; add: 3; add: 1; asArray) equals: #( 1 2 3 )
]

{ #category : 'tests' }
SetTest >> testManyCompositeElements [

	| set |
	set := Set new.
	1 to: 30 do: [ :x | 1 to: 30 do: [ :y | set add: x @ y; add: { x. y } ] ].
	set removeAllSuchThat: #isArray.
	self assert: set size equals: 900.
	self assert: (set copy includes: 30 @ 7).
	self deny: (set includes: #( 30 7 ))
]

{ #category : 'tests' }
SetTest >> testPluggable [

	| set |
	set := PluggableSet new
		hashBlock: [ :each | each size ];
		equalBlock: [ :a :b | a sameAs: b ];
		yourself.
	set addAll: #( 'ab' 'AB' 'cd' ).
	self assert: set size equals: 2.
	self assert: (set copy includes: 'CD').
	self assert: ((set select: [ :each | true ]) like: 'Ab') equals: 'ab'
]

{ #category : 'tests' }
SetTest >> testRehash [

	| element set |
	element := OrderedCollection with: 1.
	set := Set with: element.
	element add: 2.
	self assert: (set rehash includes: element)
]

{ #category : 'tests' }
SetTest >> testRemovingWhileEnumerating [

	| set |
	set := (1 to: 100) asSet.
	set do: [ :each | each > 2 ifTrue: [ set remove: each ] ].
	self assert: set asArray equals: #( 1 2 )
]
