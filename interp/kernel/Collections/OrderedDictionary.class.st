"
I am a dictionary whose order is part of its value: I print in the order my keys were added, equal only a dictionary in the same order, and find a key by its index.
"
Class {
	#name : 'OrderedDictionary',
	#superclass : 'Dictionary',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'comparing' }
OrderedDictionary >> = other [

	^ self species == other species and: [ self keys = other keys and: [ self values = other values ] ]
]

{ #category : 'converting' }
OrderedDictionary >> asOrderedDictionary [

	^ self
]

{ #category : 'private' }
OrderedDictionary >> entryLimit [
	"Equal to my size unless removals have left holes."

	<primitive: 'table.limit'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
OrderedDictionary >> identityIndexOfKey: key [

	^ self keys identityIndexOf: key
]

{ #category : 'accessing' }
OrderedDictionary >> identityIndexOfKey: key ifAbsent: absentBlock [

	^ self keys identityIndexOf: key ifAbsent: absentBlock
]

{ #category : 'accessing' }
OrderedDictionary >> indexOfKey: key [

	^ self indexOfKey: key ifAbsent: [ 0 ]
]

{ #category : 'accessing' }
OrderedDictionary >> indexOfKey: key ifAbsent: absentBlock [

	| entry |
	entry := self tableEntryFor: key.
	entry = 0 ifTrue: [ ^ absentBlock value ].
	^ self entryLimit = self size
		  ifTrue: [ entry ]
		  ifFalse: [ self keys identityIndexOf: (self keyAtEntry: entry) ]
]

{ #category : 'accessing' }
OrderedDictionary >> keyAtIndex: index [

	^ self keyAtIndex: index ifAbsent: [ self errorSubscriptBounds: index ]
]

{ #category : 'accessing' }
OrderedDictionary >> keyAtIndex: index ifAbsent: absentBlock [

	(index between: 1 and: self size) ifFalse: [ ^ absentBlock value ].
	^ self entryLimit = self size ifTrue: [ self keyAtEntry: index ] ifFalse: [ self keys at: index ]
]

{ #category : 'printing' }
OrderedDictionary >> printElementsOn: aStream [

	self size > 100 ifTrue: [ ^ super printElementsOn: aStream ].
	self associations printElementsOn: aStream
]
