"
I am a chain of links that can be walked both ways. Adding answers the link, by which an element can later be removed in constant time.
"
Class {
	#name : 'DoubleLinkedList',
	#superclass : 'Collection',
	#instVars : [
		'head',
		'tail'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'adding' }
DoubleLinkedList >> add: anObject [

	^ self addLast: anObject
]

{ #category : 'adding' }
DoubleLinkedList >> add: anObject afterLink: aLink [

	^ self insert: anObject asDoubleLink between: aLink and: aLink nextLink
]

{ #category : 'adding' }
DoubleLinkedList >> add: anObject beforeLink: aLink [

	^ self insert: anObject asDoubleLink between: aLink previousLink and: aLink
]

{ #category : 'adding' }
DoubleLinkedList >> addFirst: anObject [

	^ self insert: anObject asDoubleLink between: nil and: head
]

{ #category : 'adding' }
DoubleLinkedList >> addLast: anObject [

	^ self insert: anObject asDoubleLink between: tail and: nil
]

{ #category : 'enumerating' }
DoubleLinkedList >> do: aBlock [

	self linksDo: [ :link | aBlock value: link value ]
]

{ #category : 'accessing' }
DoubleLinkedList >> first [

	^ self firstLink value
]

{ #category : 'accessing' }
DoubleLinkedList >> firstLink [

	self emptyCheck.
	^ head
]

{ #category : 'private' }
DoubleLinkedList >> insert: aLink between: previous and: next [

	self link: previous to: aLink; link: aLink to: next.
	^ aLink
]

{ #category : 'testing' }
DoubleLinkedList >> isEmpty [

	^ head isNil
]

{ #category : 'accessing' }
DoubleLinkedList >> last [

	^ self lastLink value
]

{ #category : 'accessing' }
DoubleLinkedList >> lastLink [

	self emptyCheck.
	^ tail
]

{ #category : 'private' }
DoubleLinkedList >> link: previous to: next [

	previous ifNil: [ head := next ] ifNotNil: [ previous nextLink: next ].
	next ifNil: [ tail := previous ] ifNotNil: [ next previousLink: previous ]
]

{ #category : 'enumerating' }
DoubleLinkedList >> linksDo: aBlock [

	| link |
	link := head.
	[ link isNil ] whileFalse: [
		aBlock value: link.
		link := link nextLink ]
]

{ #category : 'copying' }
DoubleLinkedList >> postCopy [

	| elements |
	elements := self asArray.
	self removeAll; addAll: elements
]

{ #category : 'removing' }
DoubleLinkedList >> remove: anObject ifAbsent: absentBlock [

	self linksDo: [ :link | link value = anObject ifTrue: [ ^ (self removeLink: link) value ] ].
	^ absentBlock value
]

{ #category : 'removing' }
DoubleLinkedList >> removeAll [

	head := tail := nil
]

{ #category : 'removing' }
DoubleLinkedList >> removeFirst [
	"Answers the link."

	^ self removeLink: self firstLink
]

{ #category : 'removing' }
DoubleLinkedList >> removeLast [
	"Answers the link."

	^ self removeLink: self lastLink
]

{ #category : 'removing' }
DoubleLinkedList >> removeLink: aLink [

	self link: aLink previousLink to: aLink nextLink.
	^ aLink previousLink: nil; nextLink: nil; yourself
]

{ #category : 'enumerating' }
DoubleLinkedList >> reverseDo: aBlock [

	self asArray reverseDo: aBlock
]
