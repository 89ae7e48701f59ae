"
I hold elements in no order, and count how often each was added.
"
Class {
	#name : 'Bag',
	#superclass : 'HashedCollection',
	#type : 'map',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'comparing' }
Bag >> = other [

	((other isKindOf: Bag) and: [ self size = other size ]) ifFalse: [ ^ false ].
	self keysAndValuesDo: [ :each :count | (other occurrencesOf: each) = count ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'adding' }
Bag >> add: anObject [

	^ self add: anObject withOccurrences: 1
]

{ #category : 'adding' }
Bag >> add: anObject withOccurrences: count [

	| entry |
	count > 0 ifFalse: [ ^ anObject ].
	entry := self tableEntryFor: anObject.
	entry = 0
		ifTrue: [ self addNew: anObject count: count ]
		ifFalse: [ self valueAtEntry: entry put: (self valueAtEntry: entry) + count ].
	^ anObject
]

{ #category : 'private' }
Bag >> addNew: anObject count: count [

	<primitive: 'table.atPut'>
	self append: anObject value: count hash: (self tableHashOf: anObject)
]

{ #category : 'converting' }
Bag >> asBag [

	^ self
]

{ #category : 'converting' }
Bag >> asSet [

	^ self tableKeys asSet
]

{ #category : 'accessing' }
Bag >> associations [

	^ self tableKeys collect: [ :each | each -> (self occurrencesOf: each) ]
]

{ #category : 'enumerating' }
Bag >> associationsDo: aBlock [
	"With an association from each distinct element to its count."

	self associations do: aBlock
]

{ #category : 'accessing' }
Bag >> cumulativeCounts [
	"Each element, most frequent first, with the percentage of me that it and those before it make up."

	| total sum |
	total := self size / 100.0.
	sum := 0.
	^ self sortedCounts collect: [ :each |
		  ((sum := sum + each key) / total roundTo: 0.1) -> each value ]
]

{ #category : 'enumerating' }
Bag >> do: aBlock [

	self keysAndValuesDo: [ :each :count | count timesRepeat: [ aBlock value: each ] ]
]

{ #category : 'enumerating' }
Bag >> doWithOccurrences: aBlock [

	self keysAndValuesDo: aBlock
]

{ #category : 'comparing' }
Bag >> hash [

	^ self tableKeys inject: self size into: [ :hash :each | hash + each hash bitAnd: 16rFFFFFFFF ]
]

{ #category : 'testing' }
Bag >> includes: anObject [

	^ (self tableEntryFor: anObject) > 0
]

{ #category : 'testing' }
Bag >> isEmpty [

	^ super size = 0
]

{ #category : 'enumerating' }
Bag >> keysAndValuesDo: aBlock [
	"Evaluates aBlock with each distinct element and its count."

	| entry |
	entry := 0.
	[ (entry := self entryAfter: entry) = 0 ] whileFalse: [
		aBlock value: (self keyAtEntry: entry) value: (self valueAtEntry: entry) ]
]

{ #category : 'testing' }
Bag >> occurrencesOf: anObject [

	| entry |
	entry := self tableEntryFor: anObject.
	^ entry = 0 ifTrue: [ 0 ] ifFalse: [ self valueAtEntry: entry ]
]

{ #category : 'removing' }
Bag >> remove: anObject ifAbsent: absentBlock [

	| entry count |
	entry := self tableEntryFor: anObject.
	entry = 0 ifTrue: [ ^ absentBlock value ].
	count := self valueAtEntry: entry.
	count = 1 ifTrue: [ self removeEntry: entry ] ifFalse: [ self valueAtEntry: entry put: count - 1 ].
	^ anObject
]

{ #category : 'removing' }
Bag >> removeKey: anObject ifAbsent: absentBlock [
	"Removes every occurrence, and answers how many there were."

	| count |
	count := self occurrencesOf: anObject.
	count = 0 ifTrue: [ ^ absentBlock value ].
	self removeEntry: (self tableEntryFor: anObject).
	^ count
]

{ #category : 'accessing' }
Bag >> size [

	| size |
	size := 0.
	self keysAndValuesDo: [ :each :count | size := size + count ].
	^ size
]

{ #category : 'accessing' }
Bag >> sortedCounts [
	"Associations from a count to its element, the most frequent first."

	^ (self associations collect: [ :each | each value -> each key ]) sort: [ :a :b | a key >= b key ]
]

{ #category : 'accessing' }
Bag >> sortedElements [
	"Associations from an element to its count, ordered by element."

	^ self associations sort
]

{ #category : 'set operations' }
Bag >> union: aCollection [

	^ self species withAll: (self asSet union: aCollection)
]

{ #category : 'accessing' }
Bag >> valuesAndCounts [
	"A new dictionary from each element to its count."

	^ Dictionary newFrom: self associations
]
