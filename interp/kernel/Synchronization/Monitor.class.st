"
I am a mutex in whose critical section a process can wait for a signal, and let others in meanwhile. Signals may be named; nil names the default one.
"
Class {
	#name : 'Monitor',
	#superclass : 'Mutex',
	#instVars : [
		'conditions'
	],
	#category : 'Synchronization',
	#package : 'Synchronization'
}

{ #category : 'private' }
Monitor >> checkOwner [

	owner == Processor activeProcess ifFalse: [
		self error: 'A monitor can wait or signal only inside its critical: block' ]
]

{ #category : 'initialization' }
Monitor >> initialize [

	super initialize.
	conditions := Dictionary new
]

{ #category : 'signalling' }
Monitor >> signal [

	self signal: nil
]

{ #category : 'signalling' }
Monitor >> signal: name [
	"Wakes the process that has waited longest for that signal, or else for the default one."

	self checkOwner.
	((self waitersFor: name) ifEmpty: [ self waitersFor: nil ]) ifNotEmpty: [ :waiters |
		waiters removeFirst signal ]
]

{ #category : 'signalling' }
Monitor >> signalAll [

	self signalAll: nil
]

{ #category : 'signalling' }
Monitor >> signalAll: name [

	self checkOwner.
	[ (self waitersFor: name) notEmpty or: [ (self waitersFor: nil) notEmpty ] ] whileTrue: [
		self signal: name ]
]

{ #category : 'waiting' }
Monitor >> wait [

	self waitFor: nil
]

{ #category : 'waiting' }
Monitor >> waitFor: name [

	self waitFor: name maxMilliseconds: nil
]

{ #category : 'waiting' }
Monitor >> waitFor: name maxMilliseconds: milliseconds [

	| semaphore |
	self checkOwner.
	semaphore := (self waitersFor: name) addLast: Semaphore new.
	self releaseFrom: owner.
	[
		milliseconds
			ifNil: [ semaphore wait ]
			ifNotNil: [ semaphore waitTimeoutMilliseconds: milliseconds ] ] ensure: [
		(self waitersFor: name) removeAllSuchThat: [ :each | each == semaphore ] ].
	self acquire
]

{ #category : 'waiting' }
Monitor >> waitMaxMilliseconds: milliseconds [

	self waitFor: nil maxMilliseconds: milliseconds
]

{ #category : 'waiting' }
Monitor >> waitUntil: aBlock [

	self waitUntil: aBlock for: nil
]

{ #category : 'waiting' }
Monitor >> waitUntil: aBlock for: name [

	self waitWhile: [ aBlock value not ] for: name
]

{ #category : 'waiting' }
Monitor >> waitWhile: aBlock [

	self waitWhile: aBlock for: nil
]

{ #category : 'waiting' }
Monitor >> waitWhile: aBlock for: name [

	self checkOwner.
	[ aBlock value ] whileTrue: [ self waitFor: name ]
]

{ #category : 'private' }
Monitor >> waitersFor: name [

	^ conditions at: name ifAbsentPut: [ OrderedCollection new ]
]
