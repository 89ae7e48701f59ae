"
I keep my elements sorted as they are added: by <=, or by a block or sort function that answers whether one element may come before another.
"
Class {
	#name : 'SortedCollection',
	#superclass : 'OrderedCollection',
	#instVars : [
		'sortBlock'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
SortedCollection class >> new: size withAll: anObject [

	^ self withAll: (Array new: size withAll: anObject)
]

{ #category : 'instance creation' }
SortedCollection class >> sortBlock: aBlock [

	^ self new sortBlock: aBlock
]

{ #category : 'instance creation' }
SortedCollection class >> sortUsing: aBlock [

	^ self sortBlock: aBlock
]

{ #category : 'comparing' }
SortedCollection >> = other [

	^ self species == other species and: [
		  sortBlock = other sortBlock and: [ self hasEqualElements: other ] ]
]

{ #category : 'adding' }
SortedCollection >> add: anObject [

	super insert: anObject before: (self indexForInserting: anObject).
	^ anObject
]

{ #category : 'adding' }
SortedCollection >> addAll: aCollection [

	aCollection size > (self size // 3)
		ifTrue: [ self setSorted: self asArray , aCollection ]
		ifFalse: [ aCollection do: [ :each | self add: each ] ].
	^ aCollection
]

{ #category : 'adding' }
SortedCollection >> addFirst: anObject [

	^ self shouldNotImplement
]

{ #category : 'accessing' }
SortedCollection >> at: index put: anObject [

	^ self shouldNotImplement
]

{ #category : 'copying' }
SortedCollection >> copyEmpty [

	^ self species sortBlock: sortBlock
]

{ #category : 'private' }
SortedCollection >> indexForInserting: anObject [

	| low high |
	low := 1.
	high := self size.
	[ low <= high ] whileTrue: [
		| middle |
		middle := low + high bitShift: -1.
		(sortBlock ifNil: [ (self at: middle) <= anObject ] ifNotNil: [ sortBlock value: (self at: middle) value: anObject ])
			ifTrue: [ low := middle + 1 ]
			ifFalse: [ high := middle - 1 ] ].
	^ low
]

{ #category : 'private' }
SortedCollection >> insert: anObject before: index [

	^ self shouldNotImplement
]

{ #category : 'statistics' }
SortedCollection >> median [

	self emptyCheck.
	^ self size odd ifTrue: [ self middle ] ifFalse: [ (self at: self size // 2) + self middle / 2 ]
]

{ #category : 'private' }
SortedCollection >> newOfSize: size [
	"What is made of my elements is not sorted."

	^ OrderedCollection ofSize: size
]

{ #category : 'private' }
SortedCollection >> newWithAll: aCollection [

	^ self copyEmpty addAll: aCollection; yourself
]

{ #category : 'sorting' }
SortedCollection >> reSort [
	"Sorts me again, after elements have changed."

	self setSorted: self asArray
]

{ #category : 'accessing' }
SortedCollection >> replaceFrom: start to: stop with: replacement startingAt: replacementStart [

	^ self shouldNotImplement
]

{ #category : 'copying' }
SortedCollection >> reversed [
	"Sorted the other way round."

	| original |
	original := sortBlock ifNil: [ #'<=' ].
	^ (self species sortBlock: [ :a :b | original value: b value: a ])
		  addAllLast: self asArray reversed;
		  yourself
]

{ #category : 'private' }
SortedCollection >> setSorted: anArray [

	anArray sort: sortBlock.
	self removeAll; listAddAll: anArray
]

{ #category : 'sorting' }
SortedCollection >> sort [

	self reSort
]

{ #category : 'sorting' }
SortedCollection >> sort: aBlock [

	self sortBlock: aBlock
]

{ #category : 'accessing' }
SortedCollection >> sortBlock [

	^ sortBlock
]

{ #category : 'accessing' }
SortedCollection >> sortBlock: aBlock [

	sortBlock := aBlock.
	self reSort
]

{ #category : 'sorting' }
SortedCollection >> sorted: aBlock [

	^ self copy sortBlock: aBlock
]
