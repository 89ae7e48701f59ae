"
I am a priority queue. Adding an element and removing the first, by <= or by my sort block, take logarithmic time. The others are in no particular order.
"
Class {
	#name : 'Heap',
	#superclass : 'Collection',
	#type : 'list',
	#instVars : [
		'sortBlock'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
Heap class >> new: capacity [

	^ self basicNew initialize
]

{ #category : 'instance creation' }
Heap class >> new: capacity sortBlock: aBlock [

	^ self sortBlock: aBlock
]

{ #category : 'instance creation' }
Heap class >> sortBlock: aBlock [

	^ self new sortBlock: aBlock
]

{ #category : 'instance creation' }
Heap class >> withAll: aCollection sortBlock: aBlock [

	^ (self sortBlock: aBlock) addAll: aCollection; yourself
]

{ #category : 'comparing' }
Heap >> = other [

	^ self species == other species and: [
		  sortBlock = other sortBlock and: [ (self sorted: sortBlock) = (other sorted: sortBlock) ] ]
]

{ #category : 'adding' }
Heap >> add: anObject [
	"The first comparison comes before any change, so that an object which cannot be compared leaves
	me as I was."

	| index |
	index := self size + 1.
	(index > 1 and: [ self sorts: anObject before: (self at: index // 2) ]) ifFalse: [
		^ self append: anObject ].
	self append: (self at: index // 2).
	self raise: anObject from: index // 2.
	^ anObject
]

{ #category : 'private' }
Heap >> append: anObject [

	<primitive: 'list.addLast'>
	^ self modificationForbidden
]

{ #category : 'accessing' }
Heap >> at: index [

	<primitive: 'object.at'>
	^ self errorSubscriptBounds: index
]

{ #category : 'accessing' }
Heap >> at: index put: anObject [

	^ self shouldNotImplement
]

{ #category : 'enumerating' }
Heap >> collect: aBlock [

	^ self asArray collect: aBlock
]

{ #category : 'copying' }
Heap >> copyEmpty [

	^ self species sortBlock: sortBlock
]

{ #category : 'enumerating' }
Heap >> do: aBlock [

	1 to: self size do: [ :index | aBlock value: (self at: index) ]
]

{ #category : 'private' }
Heap >> dropLast [

	<primitive: 'list.removeLast'>
	^ self modificationForbidden
]

{ #category : 'accessing' }
Heap >> first [

	^ self at: 1
]

{ #category : 'sorting' }
Heap >> fullySort [

	(self sorted: sortBlock) withIndexDo: [ :each :index | self store: index put: each ]
]

{ #category : 'testing' }
Heap >> isHeap [

	^ true
]

{ #category : 'sorting' }
Heap >> isSorted [

	^ self asArray isSorted
]

{ #category : 'sorting' }
Heap >> isSortedBy: aBlock [

	^ self asArray isSortedBy: aBlock
]

{ #category : 'private' }
Heap >> raise: anObject from: start [

	| index |
	index := start.
	[ index > 1 and: [ self sorts: anObject before: (self at: index // 2) ] ] whileTrue: [
		self store: index put: (self at: index // 2).
		index := index // 2 ].
	self store: index put: anObject
]

{ #category : 'sorting' }
Heap >> reSort [
	"Restores my order after elements have changed."

	2 to: self size do: [ :index | self raise: (self at: index) from: index ]
]

{ #category : 'removing' }
Heap >> remove: anObject ifAbsent: absentBlock [

	1 to: self size do: [ :index | (self at: index) = anObject ifTrue: [ ^ self removeAt: index ] ].
	^ absentBlock value
]

{ #category : 'removing' }
Heap >> removeAll [

	self size timesRepeat: [ self dropLast ]
]

{ #category : 'removing' }
Heap >> removeAt: index [

	| removed last |
	removed := self at: index.
	last := self dropLast.
	index <= self size ifTrue: [ self raise: last from: (self sinkGapAt: index) ].
	^ removed
]

{ #category : 'removing' }
Heap >> removeFirst [

	self emptyCheck.
	^ self removeAt: 1
]

{ #category : 'removing' }
Heap >> removeFirstOrNil [

	^ self isEmpty ifFalse: [ self removeAt: 1 ]
]

{ #category : 'private' }
Heap >> sinkGapAt: start [
	"Fills that place from below, again and again, and answers the leaf that is left free. That
	takes one comparison for each level."

	| index child size |
	index := start.
	size := self size.
	[ (child := index + index) <= size ] whileTrue: [
		(child < size and: [ self sorts: (self at: child + 1) before: (self at: child) ]) ifTrue: [
			child := child + 1 ].
		self store: index put: (self at: child).
		index := child ].
	^ index
]

{ #category : 'accessing' }
Heap >> size [

	<primitive: 'object.size'>
	^ self primitiveFailed
]

{ #category : 'sorting' }
Heap >> sort [

	self sort: nil
]

{ #category : 'sorting' }
Heap >> sort: aBlock [

	sortBlock := aBlock.
	self fullySort
]

{ #category : 'accessing' }
Heap >> sortBlock [

	^ sortBlock
]

{ #category : 'accessing' }
Heap >> sortBlock: aBlock [

	sortBlock := aBlock.
	self reSort
]

{ #category : 'sorting' }
Heap >> sorts: a before: b [

	^ sortBlock ifNil: [ a <= b ] ifNotNil: [ sortBlock value: a value: b ]
]

{ #category : 'private' }
Heap >> store: index put: anObject [

	<primitive: 'object.atPut'>
	^ self modificationForbidden
]

{ #category : 'accessing' }
Heap >> top [

	^ self first
]

{ #category : 'removing' }
Heap >> trim [
	"I hold no spare room that could be given back."
]
