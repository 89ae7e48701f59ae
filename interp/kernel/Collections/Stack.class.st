"
I answer last what was pushed first. My top is my first element.
"
Class {
	#name : 'Stack',
	#superclass : 'OrderedCollection',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'removing' }
Stack >> pop [

	<primitive: 'list.removeFirst'>
	^ self removeFirst
]

{ #category : 'adding' }
Stack >> push: anObject [

	<primitive: 'list.addFirst'>
	^ self addFirst: anObject
]

{ #category : 'accessing' }
Stack >> top [

	self emptyCheck.
	^ self first
]
