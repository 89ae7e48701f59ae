"
I refuse duplicates by overriding addLast: alone, as subclasses written for Pharo do.
"
Class {
	#name : 'UniqueList',
	#superclass : 'OrderedCollection',
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'adding' }
UniqueList >> addLast: anObject [

	^ (self includes: anObject) ifTrue: [ anObject ] ifFalse: [ super addLast: anObject ]
]
