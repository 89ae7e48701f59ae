"
I let one process at a time into a critical section, in the order they ask; the process that is inside may enter again. Processes are never preempted, so I matter only to a section that waits.
"
Class {
	#name : 'Mutex',
	#superclass : 'Object',
	#instVars : [
		'owner',
		'waiting'
	],
	#category : 'Synchronization',
	#package : 'Synchronization'
}

{ #category : 'private' }
Mutex >> acquire [
	"An owner that has ended holds nothing. That also frees a mutex that was saved while in use."

	| turn |
	(owner notNil and: [ owner isTerminated ]) ifTrue: [ self releaseFrom: owner ].
	owner ifNil: [ ^ owner := Processor activeProcess ].
	turn := Semaphore new.
	waiting addLast: Processor activeProcess -> turn.
	turn wait
]

{ #category : 'mutual exclusion' }
Mutex >> critical: aBlock [

	| process |
	process := Processor activeProcess.
	owner == process ifTrue: [ ^ aBlock value ].
	^ [
	  self acquire.
	  aBlock value ] ensure: [ self releaseFrom: process ]
]

{ #category : 'initialization' }
Mutex >> initialize [

	waiting := OrderedCollection new
]

{ #category : 'private' }
Mutex >> releaseFrom: aProcess [

	owner == aProcess ifFalse: [ ^ self ].
	owner := nil.
	[ owner isNil and: [ waiting notEmpty ] ] whileTrue: [
		| next |
		next := waiting removeFirst.
		next key isTerminated ifFalse: [
			owner := next key.
			next value signal ] ]
]
