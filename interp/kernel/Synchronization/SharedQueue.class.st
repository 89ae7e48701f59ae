"
I pass objects from one process to another, first in, first out. A process that asks for the next waits until there is one.
"
Class {
	#name : 'SharedQueue',
	#superclass : 'Object',
	#instVars : [
		'items',
		'arrival'
	],
	#category : 'Synchronization',
	#package : 'Synchronization'
}

{ #category : 'instance creation' }
SharedQueue class >> new: capacity [

	^ self new
]

{ #category : 'accessing' }
SharedQueue >> findFirst: aBlock [
	"The first item that satisfies aBlock, which stays in the queue; or nil."

	^ items detect: aBlock ifNone: [ nil ]
]

{ #category : 'removing' }
SharedQueue >> flush [

	self removeAll
]

{ #category : 'removing' }
SharedQueue >> flushAllSuchThat: aBlock [

	items removeAllSuchThat: aBlock
]

{ #category : 'initialization' }
SharedQueue >> initialize [

	items := OrderedCollection new.
	arrival := Semaphore new
]

{ #category : 'testing' }
SharedQueue >> isEmpty [

	^ items isEmpty
]

{ #category : 'testing' }
SharedQueue >> isNotEmpty [

	^ items notEmpty
]

{ #category : 'accessing' }
SharedQueue >> next [

	[ items isEmpty ] whileTrue: [ arrival wait ].
	^ items removeFirst
]

{ #category : 'accessing' }
SharedQueue >> nextOrNil [

	^ items isEmpty ifFalse: [ items removeFirst ]
]

{ #category : 'accessing' }
SharedQueue >> nextOrNilSuchThat: aBlock [

	^ items removeAt: (items detectIndex: aBlock ifNone: [ ^ nil ])
]

{ #category : 'accessing' }
SharedQueue >> nextPut: anObject [

	items addLast: anObject.
	arrival signalAll.
	^ anObject
]

{ #category : 'accessing' }
SharedQueue >> nextPutAll: aCollection [

	aCollection do: [ :each | self nextPut: each ].
	^ aCollection
]

{ #category : 'testing' }
SharedQueue >> notEmpty [

	^ items notEmpty
]

{ #category : 'accessing' }
SharedQueue >> peek [
	"The next item, which stays in the queue; or nil."

	^ items isEmpty ifFalse: [ items first ]
]

{ #category : 'printing' }
SharedQueue >> printOn: aStream [

	super printOn: aStream.
	aStream nextPutAll: ' with '; print: self size; nextPutAll: ' items'
]

{ #category : 'removing' }
SharedQueue >> removeAll [

	items removeAll
]

{ #category : 'accessing' }
SharedQueue >> size [

	^ items size
]
