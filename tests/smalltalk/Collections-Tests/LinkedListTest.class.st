"
I check linked lists and their links.
"
Class {
	#name : 'LinkedListTest',
	#superclass : 'SequenceableCollectionTest',
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'support' }
LinkedListTest >> kind [

	^ LinkedList
]

{ #category : 'tests' }
LinkedListTest >> testBothEnds [

	| list |
	list := LinkedList new.
	list add: 2; addFirst: 1; addLast: 4; add: 3 before: 4; add: 5 after: 4.
	self assert: list printString equals: 'a LinkedList(1 2 3 4 5)'.
	self assert: { list removeLast. list removeFirst. list last } equals: #( 5 1 4 ).
	self assert: list firstLink printString equals: 'a ValueLink(2)'.
	self should: [ LinkedList new removeFirst ] raise: CollectionIsEmpty
]

{ #category : 'tests' }
LinkedListTest >> testDoubleLinks [

	| list link |
	list := DoubleLinkedList withAll: #( 1 4 ).
	link := list add: 2 afterLink: list firstLink.
	list add: 3 beforeLink: list lastLink; addFirst: 0; removeLink: link.
	self assert: list copy removeFirst value equals: 0.
	self assert: list removeLast value equals: 4.
	self assert: list asArray equals: #( 0 1 3 ).
	self assert: list lastLink previousLink value equals: 1
]

{ #category : 'tests' }
LinkedListTest >> testLinksAreTheirOwnValues [

	| list a b |
	list := LinkedList new.
	a := list add: Link new.
	b := list add: Link new.
	self assert: a nextLink equals: b.
	self assert: list first equals: a.
	list removeLink: b.
	self assert: list lastLink equals: a.
	self assert: (list removeLink: b ifAbsent: [ #none ]) equals: #none
]
