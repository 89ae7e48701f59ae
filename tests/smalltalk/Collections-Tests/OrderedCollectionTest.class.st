"
I check ordered collections and stacks.
"
Class {
	#name : 'OrderedCollectionTest',
	#superclass : 'SequenceableCollectionTest',
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'support' }
OrderedCollectionTest >> kind [

	^ OrderedCollection
]

{ #category : 'tests' }
OrderedCollectionTest >> testAdding [

	| list |
	list := OrderedCollection new: 5.
	self assert: list size equals: 0.
	self assert: (list add: 3) equals: 3.
	list
		addFirst: 1;
		addLast: 6;
		add: 2 after: 1;
		add: 5 before: 6;
		add: 4 afterIndex: 3;
		add: 0 beforeIndex: 1.
	list addAllFirst: #( -2 -1 ); addAllLast: (7 to: 8).
	self assert: list asArray equals: (-2 to: 8) asArray.
	self should: [ list add: 1 after: 99 ] raise: NotFound.
	self should: [ list add: 1 beforeIndex: 99 ] raise: SubscriptOutOfBounds
]

{ #category : 'tests' }
OrderedCollectionTest >> testAsAQueue [

	| queue |
	queue := OrderedCollection new.
	1 to: 1000 do: [ :each | queue addLast: each; addLast: each; removeFirst ].
	self assert: { queue size. queue first. queue last } equals: #( 1000 501 1000 )
]

{ #category : 'tests' }
OrderedCollectionTest >> testAtIfAbsentPut [

	| list |
	list := OrderedCollection new.
	self assert: (list at: 3 ifAbsentPut: [ 7 ]) equals: 7.
	self assert: (list at: 3 ifAbsentPut: [ 8 ]) equals: 7.
	self assert: list asArray equals: #( nil nil 7 )
]

{ #category : 'tests' }
OrderedCollectionTest >> testChangingWhileEnumerating [

	| list |
	list := OrderedCollection with: 1 with: 2.
	list do: [ :each | list add: each ].
	self assert: list asArray equals: #( 1 2 1 2 ).
	list do: [ :each | list removeLast ].
	self assert: list asArray equals: #( 1 2 )
]

{ #category : 'tests' }
OrderedCollectionTest >> testRemoving [

	| list |
	list := (1 to: 9) asOrderedCollection.
	self assert: { list removeFirst. list removeLast. list removeAt: 2 } equals: #( 1 9 3 ).
	self assert: (list removeFirst: 2) equals: #( 2 4 ).
	self assert: (list removeLast: 2) equals: #( 7 8 ).
	self should: [ list removeFirst: 3 ] raise: Error.
	self assert: list asArray equals: #( 5 6 ).
	self should: [ list removeAt: 3 ] raise: SubscriptOutOfBounds.
	self should: [ list reset removeFirst ] raise: CollectionIsEmpty.
	self should: [ list removeLast ] raise: CollectionIsEmpty.
	self assert: #( 1 2 1 3 2 ) asOrderedCollection removeDuplicates asArray equals: #( 1 2 3 )
]

{ #category : 'tests' }
OrderedCollectionTest >> testStack [

	| stack |
	stack := Stack new.
	stack push: 1; push: 2; push: 3.
	self assert: stack printString equals: 'a Stack(3 2 1)'.
	self assert: { stack pop. stack top. stack size } equals: #( 3 2 2 ).
	self should: [ Stack new pop ] raise: CollectionIsEmpty.
	self should: [ Stack new top ] raise: CollectionIsEmpty
]
