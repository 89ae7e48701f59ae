"
I check dictionaries and associations.
"
Class {
	#name : 'DictionaryTest',
	#superclass : 'TestCase',
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'tests' }
DictionaryTest >> testAccessing [

	self withEachKind: [ :each |
		self assert: (each at: #a) equals: 1.
		self should: [ each at: #z ] raise: KeyNotFound.
		self assert: (each at: #z ifAbsent: [ 0 ]) equals: 0.
		self assert: (each at: #a ifPresent: [ :x | x + 1 ]) equals: 2.
		self assert: (each at: #z ifPresent: [ :x | x + 1 ]) equals: nil.
		self assert: (each at: #c ifAbsentPut: [ 3 ]) equals: 3.
		self assert: (each at: #c ifAbsentPut: [ 4 ]) equals: 3.
		self assert: (each at: nil put: 0) equals: 0.
		self assert: each keys equals: #( #b #a #c nil ).
		self assert: each values equals: #( 2 1 3 0 ).
		self assert: (each keyAtValue: 3) equals: #c.
		self should: [ each keyAtValue: 9 ] raise: ValueNotFound ]
]

{ #category : 'tests' }
DictionaryTest >> testAssociation [

	self assert: 1 -> 2 equals: (Association key: 1 value: 2).
	self deny: 1 -> 2 = (1 -> 3).
	self assert: { 2 -> #a. 1 -> #b } sorted first value equals: #b.
	self assert: (LookupKey key: #a) name equals: #a.
	self assert: ('a' -> $b) printString equals: '''a''->$b'
]

{ #category : 'tests' }
DictionaryTest >> testAssociationsWriteThrough [

	| dictionary association |
	dictionary := { #a -> 1 } asDictionary.
	dictionary associationsDo: [ :each | each value: each value + 1 ].
	self assert: (dictionary at: #a) equals: 2.
	association := dictionary associationAt: #a.
	association value: 5.
	self assert: (dictionary at: #a) equals: 5.
	dictionary at: #a put: 6.
	self assert: association equals: #a -> 6.
	self assert: #a -> 6 equals: association
]

{ #category : 'tests' }
DictionaryTest >> testCollectingAsAnotherKind [

	self
		assert: ({ 1 -> 2 } asDictionary collect: #negated as: OrderedDictionary)
		equals: { 1 -> -2 } asOrderedDictionary.
	self assert: ({ 1 -> 2 } asDictionary collect: #negated as: Array) equals: #( -2 )
]

{ #category : 'tests' }
DictionaryTest >> testIfAbsentPutMayChangeTheDictionary [

	| memo fibonacci |
	memo := Dictionary newFrom: { { 0 } -> 0. { 1 } -> 1 }.
	fibonacci := [ :n |
		memo at: { n } ifAbsentPut: [ (fibonacci value: n - 1) + (fibonacci value: n - 2) ] ].
	self assert: (fibonacci value: 90) equals: 2880067194370816120
]

{ #category : 'tests' }
DictionaryTest >> testIsACollectionOfValues [

	self withEachKind: [ :each |
		self assert: (each includes: 2).
		self deny: (each includes: #a).
		self assert: each sum equals: 3.
		self assert: (each collect: #negated) associations equals: { #b -> -2. #a -> -1 }.
		self assert: (each select: #odd) keys equals: #( #a ).
		self assert: (each reject: #odd) class equals: each class.
		self assert: (each associationsSelect: [ :entry | entry key = #b ]) values equals: #( 2 ).
		self assert: each copy equals: each.
		self assert: each copy hash equals: each hash.
		self assert: (each , { #c -> 3 }) size equals: 3.
		self assert: (Smalltalk compiler evaluate: each storeString) equals: each ]
]

{ #category : 'tests' }
DictionaryTest >> testKeysByIndex [

	| dictionary |
	dictionary := OrderedDictionary newFromKeys: #( #a #b #c ) andValues: #( 1 2 3 ).
	self assert: (dictionary indexOfKey: #c) equals: 3.
	dictionary removeKey: #a.
	self assert: (dictionary indexOfKey: #c) equals: 2.
	self assert: (dictionary keyAtIndex: 1) equals: #b.
	self should: [ dictionary keyAtIndex: 3 ] raise: SubscriptOutOfBounds
]

{ #category : 'tests' }
DictionaryTest >> testLessCommonAccess [

	self withEachKind: [ :each |
		self assert: (each at: #a ifPresent: #negated ifAbsentPut: [ 9 ]) equals: -1.
		self assert: (each at: #c ifPresent: #negated ifAbsentPut: [ 9 ]) equals: 9.
		self assert: (each associationAt: #b ifPresent: #value) equals: 2.
		self assert: (each keyAtIdentityValue: 9) equals: #c.
		self assert: each keysSortedSafely equals: #( #a #b #c ).
		self assert: (each at: #d at: #e ifAbsentPut: [ 4 ]) equals: 4.
		self assert: (each removeKeys: #( #a #d )) keys equals: #( #b #c ) ]
]

{ #category : 'tests' }
DictionaryTest >> testOrderMattersOnlyToAnOrderedDictionary [

	self assert: { 1 -> 2. 3 -> 4 } asDictionary equals: { 3 -> 4. 1 -> 2 } asDictionary.
	self deny: { 1 -> 2. 3 -> 4 } asOrderedDictionary = { 3 -> 4. 1 -> 2 } asOrderedDictionary
]

{ #category : 'tests' }
DictionaryTest >> testPluggableKeys [

	| dictionary |
	dictionary := PluggableDictionary new
		hashBlock: [ :key | key \\ 10 ];
		equalBlock: [ :a :b | a - b \\ 10 = 0 ];
		yourself.
	1 to: 100 do: [ :each | dictionary at: each put: each ].
	self assert: dictionary size equals: 10.
	self assert: (dictionary at: 3) equals: 93
]

{ #category : 'tests' }
DictionaryTest >> testPrinting [

	self
		assert: { #b -> 2. #a -> 'x' } asDictionary printString
		equals: 'a Dictionary(#a->''x'' #b->2 )'.
	self
		assert: { #b -> 2. #a -> 1 } asOrderedDictionary printString
		equals: 'an OrderedDictionary(#b->2 #a->1)'.
	self
		assert: { 'a' -> 1. 2 -> 2. nil -> 3 } asDictionary printString
		equals: 'a Dictionary(''a''->1 2->2 nil->3 )'.
	self
		assert: ((1 to: 101) collect: [ :x | x -> x ]) asDictionary printString
		equals: 'a Dictionary(size 101)'
]

{ #category : 'tests' }
DictionaryTest >> testRemoving [

	self withEachKind: [ :each |
		self assert: (each removeKey: #a) equals: 1.
		self should: [ each removeKey: #a ] raise: KeyNotFound.
		self should: [ each remove: 2 ] raise: ShouldNotImplement.
		each keysAndValuesRemove: [ :key :value | value = 2 ].
		self assert: each isEmpty ]
]

{ #category : 'tests' }
DictionaryTest >> testUpdating [

	self withEachKind: [ :each |
		each
			at: #a update: [ :x | x + 10 ];
			at: #b update: [ :x | x + 10 ] initial: 0;
			at: #c update: [ :x | x + 10 ] initial: [ 5 ].
		self assert: each values equals: #( 12 11 5 ).
		self should: [ each at: #z update: [ :x | x ] ] raise: KeyNotFound.
		each at: #x at: #y put: 7.
		self assert: (each at: #x at: #y) equals: 7.
		self assert: (each at: #q at: #y ifAbsent: [ 0 ]) equals: 0 ]
]

{ #category : 'support' }
DictionaryTest >> withEachKind: aBlock [

	{ Dictionary. IdentityDictionary. OrderedDictionary. OrderedIdentityDictionary. SmallDictionary. SmallIdentityDictionary. PluggableDictionary }
		do: [ :kind | aBlock value: (kind newFromPairs: #( #b 2 #a 1 )) ]
]
