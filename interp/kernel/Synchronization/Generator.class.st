"
I turn a block that yields values into a stream to read them from. The block runs one value ahead of the reader.

	(Generator on: [ :generator | 1 to: 3 do: [ :each | generator yield: each ] ]) upToEnd

The block runs in a process of its own, so reading from me is a wait. Close me if you stop before my end.
"
Class {
	#name : 'Generator',
	#superclass : 'Stream',
	#instVars : [
		'block',
		'process',
		'upcoming',
		'isDone',
		'failure',
		'demand',
		'supply'
	],
	#category : 'Synchronization',
	#package : 'Synchronization'
}

{ #category : 'instance creation' }
Generator class >> on: aBlock [

	^ self new on: aBlock
]

{ #category : 'reading' }
Generator >> atEnd [

	^ isDone or: [ process isTerminated ]
]

{ #category : 'private' }
Generator >> awaitSupply [
	"An error in the block is the reader's to handle."

	supply wait.
	failure ifNotNil: [ :error |
		failure := nil.
		error signal ]
]

{ #category : 'opening and closing' }
Generator >> close [

	isDone := true.
	process ifNotNil: [ process terminate ]
]

{ #category : 'reading' }
Generator >> contents [

	^ self upToEnd
]

{ #category : 'reading' }
Generator >> next [

	| result |
	self atEnd ifTrue: [ ^ nil ].
	result := upcoming.
	demand signal.
	self awaitSupply.
	^ result
]

{ #category : 'writing' }
Generator >> nextPut: anObject [

	upcoming := anObject.
	supply signal.
	demand wait.
	^ anObject
]

{ #category : 'initialization' }
Generator >> on: aBlock [

	block := aBlock.
	self reset
]

{ #category : 'reading' }
Generator >> peek [

	^ self atEnd ifFalse: [ upcoming ]
]

{ #category : 'private' }
Generator >> produce [

	[ block value: self ] on: Error do: [ :error | failure := error ].
	isDone := true.
	supply signal
]

{ #category : 'initialization' }
Generator >> reset [
	"Starts the block again."

	self close.
	isDone := false.
	demand := Semaphore new.
	supply := Semaphore new.
	process := [ self produce ] fork.
	self awaitSupply
]

{ #category : 'writing' }
Generator >> value: anObject [

	^ self nextPut: anObject
]

{ #category : 'writing' }
Generator >> yield: anObject [

	^ self nextPut: anObject
]
