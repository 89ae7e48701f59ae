"
I check mutexes, monitors and shared queues.
"
Class {
	#name : 'SynchronizationTest',
	#superclass : 'TestCase',
	#instVars : [
		'log'
	],
	#category : 'Synchronization-Tests',
	#package : 'Synchronization-Tests'
}

{ #category : 'support' }
SynchronizationTest >> runAll: blocks [

	| done |
	done := Semaphore new.
	blocks do: [ :each | [ each ensure: [ done signal ] ] fork ].
	blocks size timesRepeat: [ done wait ]
]

{ #category : 'running' }
SynchronizationTest >> setUp [

	super setUp.
	log := OrderedCollection new
]

{ #category : 'tests' }
SynchronizationTest >> testAGeneratorIsReadAsAStream [

	| generator |
	generator := Generator on: [ :out | 1 to: 4 do: [ :each | out yield: each squared ] ].
	self assert: { generator peek. generator next } equals: #( 1 1 ).
	self assert: generator upToEnd asArray equals: #( 4 9 16 ).
	self assert: { generator atEnd. generator next } equals: #( true nil ).
	self assert: (generator reset; next: 2) asArray equals: #( 1 4 ).
	generator close
]

{ #category : 'tests' }
SynchronizationTest >> testAGeneratorsErrorReachesItsReader [

	self should: [ (Generator on: [ :out | out yield: 1; yield: 1 / 0 ]) upToEnd ] raise: ZeroDivide
]

{ #category : 'tests' }
SynchronizationTest >> testAMonitorWaitCanTimeOut [

	| monitor |
	monitor := Monitor new.
	self assert: (monitor critical: [ monitor waitMaxMilliseconds: 1. #woke ]) equals: #woke
]

{ #category : 'tests' }
SynchronizationTest >> testAMonitorWaitsForItsCondition [

	| monitor count |
	monitor := Monitor new.
	count := 0.
	self runAll: {
			[ monitor critical: [ monitor waitUntil: [ count = 2 ]. log add: #ready ] ].
			[
				2 timesRepeat: [
					monitor critical: [ log add: (count := count + 1). monitor signal ].
					Processor yield ] ] }.
	self assert: log asArray equals: #( 1 2 #ready ).
	self should: [ monitor signal ] raise: Error
]

{ #category : 'tests' }
SynchronizationTest >> testAMutexCanBeEnteredAgain [

	| mutex |
	mutex := Mutex new.
	self assert: (mutex critical: [ mutex critical: [ 7 ] ]) equals: 7
]

{ #category : 'tests' }
SynchronizationTest >> testAMutexExcludesInOrder [

	| mutex |
	mutex := Mutex new.
	self runAll: ((1 to: 3) collect: [ :id | [ mutex critical: [ log add: id. Processor yield. log add: id ] ] ]).
	self assert: log asArray equals: #( 1 1 2 2 3 3 )
]

{ #category : 'tests' }
SynchronizationTest >> testAQueueMakesItsReaderWait [

	| queue |
	queue := SharedQueue new.
	self runAll: { [ 3 timesRepeat: [ log add: queue next ] ]. [ 1 to: 3 do: [ :each | queue nextPut: each. Processor yield ] ] }.
	self assert: log asArray equals: #( 1 2 3 )
]

{ #category : 'tests' }
SynchronizationTest >> testAQueueWithoutWaiting [

	| queue |
	queue := SharedQueue new.
	self assert: { queue nextOrNil. queue peek } equals: #( nil nil ).
	queue nextPutAll: (1 to: 5).
	self assert: (queue nextOrNilSuchThat: #even) equals: 2.
	self assert: (queue findFirst: #even) equals: 4.
	queue flushAllSuchThat: #odd.
	self assert: { queue size. queue peek } equals: #( 1 4 )
]

{ #category : 'tests' }
SynchronizationTest >> testAnErrorReleasesAMutex [

	| mutex |
	mutex := Mutex new.
	self should: [ mutex critical: [ 1 / 0 ] ] raise: ZeroDivide.
	self runAll: { [ mutex critical: [ log add: #entered ] ] }.
	self assert: log size equals: 1
]

{ #category : 'tests' }
SynchronizationTest >> testClosingAGeneratorUnwindsIt [

	| generator |
	generator := Generator on: [ :out | [ [ out yield: 1 ] repeat ] ensure: [ log add: #closed ] ].
	generator next; close.
	self assert: log size equals: 1.
	self assert: generator atEnd
]

{ #category : 'tests' }
SynchronizationTest >> testTerminatingTheOwnerReleasesAMutex [

	| mutex owner |
	mutex := Mutex new.
	owner := [ mutex critical: [ Semaphore new wait ] ] fork.
	Processor yield.
	owner terminate.
	self assert: (mutex critical: [ 1 ]) equals: 1
]
