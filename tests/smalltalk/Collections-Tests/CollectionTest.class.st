"
I check what every collection inherits, on each kind of collection.
"
Class {
	#name : 'CollectionTest',
	#superclass : 'TestCase',
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'support' }
CollectionTest >> kinds [

	^ { Array. ByteArray. OrderedCollection. SortedCollection. LinkedList. Stack. Set. IdentitySet. PluggableSet. Bag. IdentityBag. Heap }
]

{ #category : 'tests' }
CollectionTest >> testASubclassNeedsOnlyDo [

	| digits |
	digits := DigitsCollection new.
	self assert: digits size equals: 3.
	self assert: digits sum equals: 6.
	self assert: digits sorted equals: #( 1 2 3 ).
	self assert: digits asOrderedCollection first equals: 3.
	self assert: digits printString equals: 'a DigitsCollection(3 1 2)'
]

{ #category : 'tests' }
CollectionTest >> testArithmetic [

	self assert: #( 1 2 ) + 1 equals: #( 2 3 ).
	self assert: 10 - #( 1 2 ) equals: #( 9 8 ).
	self assert: 0.5 * #( 2 4 ) equals: #( 1.0 2.0 ).
	self assert: #( 1 2 ) * #( 3 4 ) equals: #( 3 8 ).
	self assert: (#( 1 2 ) / 2) printString equals: '{(1/2). 1}'.
	self assert: #( 7 8 ) \\ 3 equals: #( 1 2 ).
	self assert: (#( 2 3 ) raisedTo: 2) equals: #( 4 9 ).
	self assert: #( -1.5 4 ) abs rounded equals: #( 2 4 ).
	self assert: #( #( 1 2 ) #( 3 4 ) ) sum equals: #( 4 6 ).
	self assert: { 1 @ 2. 3 @ 4 } sum equals: 4 @ 6.
	self should: [ #( 1 2 ) + #( 1 ) ] raise: SizeMismatch.
	self should: [ #( 1 ) asSet + #( 1 ) ] raise: Error
]

{ #category : 'tests' }
CollectionTest >> testChainedEnumerations [

	| log |
	log := OrderedCollection new.
	#( 1 2 )
		collect: #negated into: log;
		collect: #squared thenDo: [ :x | log add: x ];
		select: #even thenDo: [ :x | log add: x ].
	#( 1 2 ) do: [ :x | log add: x ] without: 2; detect: #even ifFound: [ :x | log add: x ].
	self assert: log asArray equals: #( -1 -2 1 4 2 1 2 ).
	log addIfNotPresent: 4; removeAllFoundIn: #( -1 -2 9 ).
	self assert: (log copyWithoutFirstOccurrenceOf: 1) asArray equals: #( 4 2 1 2 ).
	self assert: (#( 1 2 ) collect: #squared thenSelect: #even) equals: #( 4 ).
	self assert: (#( 1 2 ) reject: #even thenCollect: #negated) equals: #( -1 ).
	self assert: (#( 1 2 ) collect: #negated into: (Array new: 2)) equals: #( -1 -2 ).
	self assert: (#( 1 2 ) flatCollectAsSet: [ :x | 1 to: x ]) equals: #( 1 2 ) asSet.
	self
		assert: (String streamContents: [ :out | #( 1 'a' 2 ) printOn: out delimiter: ', ' last: ' & ' ])
		equals: '1, ''a'' & 2'
]

{ #category : 'tests' }
CollectionTest >> testCopiesAreEqualAndIndependent [

	self withEachKind: [ :each |
		self assert: each copy equals: each.
		self assert: each copy hash equals: each hash.
		self deny: each copy == each.
		self assert: (each copyWith: 5) size equals: 5.
		self assert: (each copyWithout: 2) asArray equals: #( 1 3 4 ).
		self assert: (each copyWithoutAll: #( 1 2 )) asArray equals: #( 3 4 ).
		self assert: (each , #( 7 8 )) size equals: 6.
		self assert: each asArray equals: #( 1 2 3 4 ) ]
]

{ #category : 'tests' }
CollectionTest >> testCreation [

	self kinds do: [ :kind |
		self assert: kind new isEmpty.
		self assert: kind empty size equals: 0.
		self assert: (kind with: 1) asArray equals: #( 1 ).
		self assert: (kind with: 1 with: 2 with: 3) asArray equals: #( 1 2 3 ).
		self assert: (kind with: 1 with: 2 with: 3 with: 4 with: 5 with: 6) sum equals: 21.
		self assert: (#( 1 2 ) as: kind) class equals: kind.
		self assert: (kind newFrom: #( 1 2 ) asSet) size equals: 2 ]
]

{ #category : 'tests' }
CollectionTest >> testEmptyStatistics [

	self should: [ #(  ) sum ] raise: CollectionIsEmpty.
	self should: [ #(  ) average ] raise: CollectionIsEmpty.
	self should: [ #(  ) median ] raise: CollectionIsEmpty.
	self should: [ #(  ) max ] raise: SubscriptOutOfBounds.
	self should: [ Set new max ] raise: CollectionIsEmpty.
	self should: [ #(  ) reduce: [ :a :b | a ] ] raise: CollectionIsEmpty.
	self assert: #(  ) sumNumbers equals: 0.
	self assert: (#(  ) sum: #abs) equals: 0.
	self assert: (#(  ) detectMax: #abs) equals: nil.
	self assert: (#(  ) averageIfEmpty: [ 7 ]) equals: 7
]

{ #category : 'tests' }
CollectionTest >> testEnumerating [

	self withEachKind: [ :each :kind |
		self assert: (each select: #even) class equals: kind.
		self assert: (each select: #even) asArray equals: #( 2 4 ).
		self assert: (each reject: #even) asArray equals: #( 1 3 ).
		self assert: (each collect: [ :x | x * 2 ]) asArray equals: #( 2 4 6 8 ).
		self assert: (each detect: #even) equals: 2.
		self assert: (each detect: [ :x | x > 9 ] ifNone: [ #none ]) equals: #none.
		self assert: (each detect: #even ifFound: #negated ifNone: [ 0 ]) equals: -2.
		self should: [ each detect: [ :x | x > 9 ] ] raise: NotFound.
		self assert: (each inject: 0 into: [ :a :b | a + b ]) equals: 10.
		self assert: (each reduce: [ :a :b | a * b ]) equals: 24.
		self assert: (each count: #odd) equals: 2.
		self assert: (each detectMax: [ :x | x \\ 3 ]) equals: 2.
		self assert: (each detectMin: [ :x | x \\ 3 ]) equals: 3.
		self assert: (each allSatisfy: #positive).
		self deny: (each allSatisfy: #even).
		self assert: (each anySatisfy: #even).
		self deny: (each noneSatisfy: #even).
		self assert: (each select: #even thenCollect: #squared) asArray equals: #( 4 16 ).
		self assert: (each collect: #squared thenReject: #even) asArray equals: #( 1 9 ).
		self
			assert: (each collect: #squared as: OrderedCollection)
			equals: #( 1 4 9 16 ) asOrderedCollection.
		self assert: (each flatCollect: [ :x | { x. x + 4 } ]) sum equals: 36.
		self assert: ((each groupedBy: #even) at: true) asArray equals: #( 2 4 ) ]
]

{ #category : 'tests' }
CollectionTest >> testFlattening [

	self assert: #( 1 #( 2 #( 'ab' ) ) #(  ) ) flattened equals: #( 1 2 'ab' ).
	self assert: (#( 1 2 ) flatCollect: [ :x | { x. { x } } ]) equals: #( 1 #( 1 ) 2 #( 2 ) ).
	self assert: (#( 1 2 ) flatCollect: [ :x | x printString ] as: String) equals: '12'.
	self assert: (#( 1 #( 'hello' ) ) includesSubstringAnywhere: 'ell')
]

{ #category : 'tests' }
CollectionTest >> testGrouping [

	self
		assert: ((1 to: 5) groupedBy: #odd) printString
		equals: 'an OrderedDictionary(true->#(1 3 5) false->#(2 4))'.
	self assert: (('apple' groupedBy: #isVowel) at: true) equals: 'ae'.
	self assert: ((1 to: 5) groupedBy: #odd having: [ :group | group size > 2 ]) keys equals: #( true )
]

{ #category : 'tests' }
CollectionTest >> testOlderSpellings [

	self assert: (#( 1 2 ) detectSum: #squared) equals: 5.
	self assert: (#( 1 2 ) fold: [ :a :b | a - b ]) equals: -1.
	self assert: (#( 1 2 ) contains: #even).
	self assert: (#( 1 2 ) includesAllOf: #( 2 )).
	self deny: (#( 1 2 ) includesAnyOf: #( 3 )).
	self assert: (#( 1 2 ) groupBy: #odd) keys equals: #( true false ).
	self assert: (#( 1 2 ) ifNotEmptyDo: #size) equals: 2.
	self assert: (#( 1 2 ) maxValue: #negated) equals: -1.
	self assert: (#( 1 2 ) minValue: #negated) equals: -2.
	self assert: (#( 1 2 ) sortBy: [ :a :b | a > b ]) first equals: 2.
	self assert: #( 1 #( 2 ) ) flatten equals: #( 1 2 )
]

{ #category : 'tests' }
CollectionTest >> testPrinting [

	self
		assert: #( 1 'a' $b ) asOrderedCollection printString
		equals: 'an OrderedCollection(1 ''a'' $b)'.
	self assert: Set new printString equals: 'a Set()'.
	self assert: #( 1 1 ) asBag printString equals: 'a Bag(1 1)'.
	self assert: #( 1 'a' #b ) asCommaString equals: '1, a, b'.
	self assert: #( 1 2 3 ) asCommaStringAnd equals: '1, 2 and 3'.
	self assert: #( 1 2 ) displayString equals: 'an Array [2 items] (1 2)'
]

{ #category : 'tests' }
CollectionTest >> testPrintingACycleEnds [

	| list array association dictionary |
	list := OrderedCollection new.
	list add: list.
	array := Array new: 2.
	array atAllPut: array.
	association := 1 -> nil.
	association value: association.
	dictionary := IdentityDictionary new.
	dictionary at: dictionary copy put: 1; at: dictionary put: 2.
	{ list. array. { association }. dictionary } do: [ :each |
		self assert: ((each printStringLimitedTo: 100) endsWith: '...etc...') ]
]

{ #category : 'tests' }
CollectionTest >> testPrintingIsCutOff [

	| huge |
	huge := OrderedCollection new: 100 withAll: (Array new: 1000).
	self assert: huge printString size equals: 50009.
	self assert: huge displayString size equals: 50009
]

{ #category : 'tests' }
CollectionTest >> testRemoving [

	self withEachKind: [ :each |
		(each isKindOf: ArrayedCollection) ifFalse: [
			self assert: (each remove: 2) equals: 2.
			self should: [ each remove: 2 ] raise: NotFound.
			self assert: (each remove: 2 ifAbsent: [ #none ]) equals: #none.
			each removeAllSuchThat: #odd.
			self assert: each asArray equals: #( 4 ).
			each addAll: each.
			each removeAll: each.
			self assert: each isEmpty ] ]
]

{ #category : 'tests' }
CollectionTest >> testSetOperations [

	self assert: (#( 1 2 2 3 ) intersection: #( 2 3 4 )) equals: #( 2 3 ).
	self assert: (#( 1 2 ) union: #( 2 3 )) equals: #( 1 2 3 ).
	self assert: #( 1 1 2 3 ) \ #( 3 ) equals: #( 1 1 2 ).
	self assert: ('hello' difference: 'aeiou') equals: 'hll'.
	self assert: #( 1 2 ) asSet | #( 3 ) equals: #( 3 2 1 ) asSet.
	self assert: #( 1 2 ) asSet & #( 2 5 ) equals: #( 2 ) asSet
]

{ #category : 'tests' }
CollectionTest >> testStatistics [

	self withEachKind: [ :each |
		self assert: each max equals: 4.
		self assert: each min equals: 1.
		self assert: each range equals: 3.
		self assert: each average equals: 5 / 2.
		self assert: each median equals: 5 / 2.
		self assert: (each max: #negated) equals: -1.
		self assert: (each sum: #squared) equals: 30.
		self assert: each stdev closeTo: 1.2909944 ]
]

{ #category : 'tests' }
CollectionTest >> testStoreStringReadsBack [

	self withEachKind: [ :each |
		self assert: (Smalltalk compiler evaluate: each storeString) equals: each ]
]

{ #category : 'tests' }
CollectionTest >> testTesting [

	self withEachKind: [ :each |
		self assert: (each includes: 3).
		self deny: (each includes: 5).
		self assert: (each includesAll: #( 1 4 )).
		self deny: (each includesAny: #( 7 8 )).
		self assert: (each identityIncludes: 2).
		self assert: (each occurrencesOf: 2) equals: 1.
		self assert: (each ifEmpty: [ 0 ] ifNotEmpty: [ :all | all size ]) equals: 4.
		self assert: (each copyEmpty ifEmpty: [ #none ]) equals: #none ]
]

{ #category : 'tests' }
CollectionTest >> testTheGreaterString [

	self assert: { 'abc' max: 'abd'. 'abc' min: 'abd'. 'abc' max: #value } equals: #( 'abd' 'abc' 99 )
]

{ #category : 'support' }
CollectionTest >> withEachKind: aBlock [

	self kinds do: [ :kind | aBlock cull: (kind withAll: #( 1 2 3 4 )) cull: kind ]
]
