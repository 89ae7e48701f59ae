"
Lets processes wait for each other. Each #signal lets one #wait through, whichever comes first.
"
Class {
	#name : 'Semaphore',
	#superclass : 'Object',
	#instVars : [
		'signals',
		'waiting'
	],
	#category : 'Processes',
	#package : 'Processes'
}

{ #category : 'instance creation' }
Semaphore class >> forMutualExclusion [

	^ self new signal; yourself
]

{ #category : 'signalling' }
Semaphore >> consumeAllSignals [

	signals := 0
]

{ #category : 'waiting' }
Semaphore >> critical: aBlock [

	self wait.
	^ aBlock ensure: [ self signal ]
]

{ #category : 'mutual exclusion' }
Semaphore >> critical: aBlock ifLocked: lockedBlock [

	^ self isSignaled ifTrue: [ self critical: aBlock ] ifFalse: [ lockedBlock value ]
]

{ #category : 'testing' }
Semaphore >> excessSignals [

	^ signals
]

{ #category : 'initialization' }
Semaphore >> initSignals [

	self consumeAllSignals
]

{ #category : 'initialization' }
Semaphore >> initialize [

	signals := 0.
	waiting := IdentitySet new
]

{ #category : 'testing' }
Semaphore >> isEmpty [

	^ waiting allSatisfy: [ :each | each isTerminated ]
]

{ #category : 'testing' }
Semaphore >> isSignaled [

	^ signals > 0
]

{ #category : 'signalling' }
Semaphore >> signal [

	[ waiting isEmpty ] whileFalse: [
		| process |
		process := waiting remove: waiting anyOne.
		process isTerminated ifFalse: [
			process resume.
			^ self ] ].
	signals := signals + 1
]

{ #category : 'signalling' }
Semaphore >> signalAll [

	[ self isEmpty ] whileFalse: [ self signal ]
]

{ #category : 'waiting' }
Semaphore >> wait [

	self waitWhile: [ :process | process suspend. true ]
]

{ #category : 'waiting' }
Semaphore >> wait: aDuration [

	^ self waitTimeoutMilliseconds: aDuration asMilliSeconds
]

{ #category : 'waiting' }
Semaphore >> wait: aDuration onCompletion: completionBlock onTimeout: timeoutBlock [

	^ self
		  waitTimeoutMilliseconds: aDuration asMilliSeconds
		  onCompletion: completionBlock
		  onTimeout: timeoutBlock
]

{ #category : 'waiting' }
Semaphore >> waitTimeoutMSecs: aNumber [

	^ self waitTimeoutMilliseconds: aNumber
]

{ #category : 'waiting' }
Semaphore >> waitTimeoutMilliseconds: aNumber [
	"Answers whether the time ran out."

	| end |
	end := Processor microseconds + (aNumber * 1000) ceiling.
	^ self waitWhile: [ :process |
		  Processor sleepAtMost: end - Processor microseconds.
		  Processor microseconds < end ]
]

{ #category : 'waiting' }
Semaphore >> waitTimeoutMilliseconds: aNumber onCompletion: completionBlock onTimeout: timeoutBlock [

	^ ((self waitTimeoutMilliseconds: aNumber) ifTrue: [ timeoutBlock ] ifFalse: [ completionBlock ]) value
]

{ #category : 'waiting' }
Semaphore >> waitTimeoutSeconds: aNumber [

	^ self waitTimeoutMilliseconds: aNumber * 1000
]

{ #category : 'waiting' }
Semaphore >> waitTimeoutSeconds: aNumber onCompletion: completionBlock onTimeout: timeoutBlock [

	^ self waitTimeoutMilliseconds: aNumber * 1000 onCompletion: completionBlock onTimeout: timeoutBlock
]

{ #category : 'private' }
Semaphore >> waitWhile: aBlock [
	"The block sleeps and answers whether to go on waiting. Answers whether it gave up."

	| process |
	signals > 0 ifTrue: [
		signals := signals - 1.
		^ false ].
	process := waiting add: Processor activeProcess.
	[ [ (aBlock value: process) and: [ waiting includes: process ] ] whileTrue ] ifCurtailed: [
		"A signal that came for a process which is being terminated goes to the next."
		waiting remove: process ifAbsent: [ self signal ] ].
	^ (waiting remove: process ifAbsent: [ nil ]) notNil
]
