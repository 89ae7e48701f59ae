"
I check processes, semaphores and delays.
"
Class {
	#name : 'ProcessTest',
	#superclass : 'TestCase',
	#instVars : [
		'log'
	],
	#category : 'Processes-Tests',
	#package : 'Processes-Tests'
}

{ #category : 'running' }
ProcessTest >> setUp [

	super setUp.
	log := OrderedCollection new
]

{ #category : 'tests' }
ProcessTest >> testADelayLetsOthersRun [

	| delay |
	delay := Delay forMilliseconds: 2.
	[ log add: #other ] fork.
	delay wait.
	self assert: log size equals: 1.
	self assert: delay isExpired
]

{ #category : 'tests' }
ProcessTest >> testAForkRunsWhenItsParentYields [

	| process |
	process := [ log add: #child ] fork.
	log add: #parent.
	self deny: process isTerminated.
	Processor yield.
	self assert: log asArray equals: #( #parent #child ).
	self assert: process isTerminated
]

{ #category : 'tests' }
ProcessTest >> testAHigherPriorityGoesFirst [

	| done |
	done := Semaphore new.
	[ log add: #low. done signal ] forkAt: Processor userBackgroundPriority.
	[ log add: #high ] forkAt: Processor userInterruptPriority.
	done wait.
	self assert: log asArray equals: #( #high #low )
]

{ #category : 'tests' }
ProcessTest >> testANewProcessWaitsToBeResumed [

	| process |
	process := [ log add: 1. Processor activeProcess suspend. log add: 2 ] newProcess.
	Processor yield.
	self assert: log size equals: 0.
	process resume.
	Processor yield.
	self assert: log size equals: 1.
	process resume.
	Processor yield.
	self assert: log size equals: 2
]

{ #category : 'tests' }
ProcessTest >> testAProcessCanTerminateItself [

	[ [ Processor activeProcess terminate. log add: #wrong ] ensure: [ log add: #ensure ] ] fork.
	Processor yield.
	self assert: log asArray equals: #( #ensure )
]

{ #category : 'tests' }
ProcessTest >> testAProcessWithArguments [

	([ :a :b | log add: a + b ] newProcessWith: #( 1 2 )) resume.
	Processor yield.
	self assert: log asArray equals: #( 3 ).
	self assert: (Delay forSeconds: 2) millisecondsToGo equals: 2000
]

{ #category : 'tests' }
ProcessTest >> testASemaphoreCountsSignals [

	| semaphore |
	semaphore := Semaphore new.
	semaphore signal; signal; wait.
	self assert: semaphore isSignaled.
	semaphore wait.
	self deny: semaphore isSignaled
]

{ #category : 'tests' }
ProcessTest >> testASemaphoreWakesInOrder [

	| semaphore |
	semaphore := Semaphore new.
	1 to: 3 do: [ :id | [ semaphore wait. log add: id ] fork ].
	Processor yield.
	semaphore signal.
	Processor yield.
	self assert: log asArray equals: #( 1 ).
	semaphore signalAll.
	Processor yield.
	self assert: log asArray equals: #( 1 2 3 )
]

{ #category : 'tests' }
ProcessTest >> testATerminatedWaiterTakesNoSignal [

	| semaphore process |
	semaphore := Semaphore new.
	process := [ semaphore wait ] fork.
	Processor yield.
	process terminate.
	semaphore signal.
	self assert: semaphore isSignaled
]

{ #category : 'tests' }
ProcessTest >> testCriticalIfLocked [

	| lock |
	lock := Semaphore forMutualExclusion.
	self assert: (lock critical: [ lock critical: [ 1 ] ifLocked: [ 2 ] ] ifLocked: [ 3 ]) equals: 2
]

{ #category : 'tests' }
ProcessTest >> testCriticalSections [

	| lock |
	lock := Semaphore forMutualExclusion.
	self should: [ lock critical: [ 1 / 0 ] ] raise: ZeroDivide.
	self assert: (lock critical: [ 3 ]) equals: 3.
	self assert: lock isSignaled
]

{ #category : 'tests' }
ProcessTest >> testHandlersSurviveAWait [

	self
		assert: ([ 1 milliSecond wait. 1 / 0 ] on: ZeroDivide do: [ Processor yield. #handled ])
		equals: #handled
]

{ #category : 'tests' }
ProcessTest >> testNames [

	| process |
	process := [  ] forkNamed: 'worker'.
	self assert: process name equals: 'worker'.
	self assert: process priority equals: Processor activePriority.
	Processor yield
]

{ #category : 'tests' }
ProcessTest >> testTerminatingRunsEnsureBlocks [

	| process |
	process := [ [ Semaphore new wait. log add: #wrong ] ensure: [ log add: #ensure ] ] fork.
	Processor yield.
	process terminate.
	self assert: process isTerminated.
	self assert: log asArray equals: #( #ensure )
]

{ #category : 'tests' }
ProcessTest >> testVariablesOfOneProcess [

	SampleLocal value: #mine.
	SampleDepth value: 1 during: [
		SampleDepth value: 2 during: [ log add: SampleDepth value ].
		[ log add: SampleDepth value; add: SampleLocal value ] forkAndWait.
		log add: SampleDepth value ].
	self assert: log asArray equals: #( 2 0 nil 1 ).
	self assert: { SampleDepth value. SampleLocal value } equals: #( 0 #mine )
]

{ #category : 'tests' }
ProcessTest >> testWaitingWithATimeout [

	| semaphore |
	semaphore := Semaphore new.
	self assert: (semaphore waitTimeoutMilliseconds: 1).
	[ semaphore signal ] fork.
	self deny: (semaphore waitTimeoutSeconds: 60).
	self
		assert: (semaphore waitTimeoutMilliseconds: 1 onCompletion: [ #done ] onTimeout: [ #late ])
		equals: #late
]

{ #category : 'tests' }
ProcessTest >> testYieldingTakesTurns [

	#( #a #b ) do: [ :name | [ 2 timesRepeat: [ log add: name. Processor yield ] ] fork ].
	3 timesRepeat: [ Processor yield ].
	self assert: log asArray equals: #( #a #b #a #b )
]
