"
I hold each element once, going by =, in the order they were first added.
"
Class {
	#name : 'Set',
	#superclass : 'HashedCollection',
	#type : 'set',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'comparing' }
Set >> = other [

	self == other ifTrue: [ ^ true ].
	^ self species == other species and: [ self size = other size and: [ other includesAll: self ] ]
]

{ #category : 'adding' }
Set >> add: anObject [

	<primitive: 'table.add'>
	| hash |
	hash := self tableHashOf: anObject.
	(self tableEntryFor: anObject hash: hash) = 0 ifTrue: [
		self append: anObject value: nil hash: hash ].
	^ anObject
]

{ #category : 'adding' }
Set >> addNewElement: anObject [
	"Adds anObject, and answers whether it was new."

	| size |
	size := self size.
	self add: anObject.
	^ self size > size
]

{ #category : 'converting' }
Set >> asArray [

	^ self tableKeys
]

{ #category : 'converting' }
Set >> asSet [

	^ self
]

{ #category : 'copying' }
Set >> copyWithout: anObject [

	^ self copy
		  remove: anObject ifAbsent: [ nil ];
		  yourself
]

{ #category : 'enumerating' }
Set >> do: aBlock [

	| entry |
	entry := 0.
	[ (entry := self entryAfter: entry) = 0 ] whileFalse: [ aBlock value: (self keyAtEntry: entry) ]
]

{ #category : 'comparing' }
Set >> hash [
	"Every element counts, in whatever order."

	^ self inject: self size into: [ :hash :each | hash + (self tableHashOf: each) bitAnd: 16rFFFFFFFF ]
]

{ #category : 'testing' }
Set >> includes: anObject [

	<primitive: 'table.includes'>
	^ (self tableEntryFor: anObject) > 0
]

{ #category : 'set operations' }
Set >> intersection: aCollection [

	| wanted |
	wanted := self copyEmpty addAll: aCollection; yourself.
	^ self select: [ :each | wanted includes: each ]
]

{ #category : 'accessing' }
Set >> like: anObject [
	"My element that equals anObject, or nil."

	^ self like: anObject ifAbsent: [ nil ]
]

{ #category : 'accessing' }
Set >> like: anObject ifAbsent: absentBlock [

	| entry |
	entry := self tableEntryFor: anObject.
	^ entry = 0 ifTrue: [ absentBlock value ] ifFalse: [ self keyAtEntry: entry ]
]

{ #category : 'testing' }
Set >> occurrencesOf: anObject [

	^ (self includes: anObject) ifTrue: [ 1 ] ifFalse: [ 0 ]
]

{ #category : 'removing' }
Set >> remove: anObject ifAbsent: absentBlock [

	| entry |
	entry := self tableEntryFor: anObject.
	entry = 0 ifTrue: [ ^ absentBlock value ].
	self removeEntry: entry.
	^ anObject
]
