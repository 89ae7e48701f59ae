"
I check signalling and handling.
"
Class {
	#name : 'ExceptionTest',
	#superclass : 'TestCase',
	#instVars : [
		'log'
	],
	#category : 'Exceptions-Tests',
	#package : 'Exceptions-Tests'
}

{ #category : 'support' }
ExceptionTest >> caughtIn: aBlock [

	^ aBlock on: Exception do: [ :exception | exception ]
]

{ #category : 'support' }
ExceptionTest >> returnFromHandler [

	[ [ Error signal ] ensure: [ log add: #ensure ] ] on: Error do: [ ^ #returned ]
]

{ #category : 'running' }
ExceptionTest >> setUp [

	super setUp.
	log := OrderedCollection new
]

{ #category : 'tests' }
ExceptionTest >> testAHandlerAnswersForTheBlock [

	self assert: ([ 1 ] on: Error do: [ 2 ]) equals: 1.
	self assert: ([ Error signal. 1 ] on: Error do: [ :error | 2 ]) equals: 2.
	self assert: ([ Error signal ] on: Error do: [ :error | error return: 3. 4 ]) equals: 3.
	self assert: ([ Error signal ] on: Error do: [ :error | error return ]) equals: nil
]

{ #category : 'tests' }
ExceptionTest >> testAHandlerCanHandleInsideItself [

	self
		assert: ([ Error signal ] on: Error do: [ :first | first return: ([ 1 / 0 ] on: Error do: [ 5 ]) + 1 ])
		equals: 6
]

{ #category : 'tests' }
ExceptionTest >> testAHandlerRunsBeforeUnwinding [

	[ [ Error signal ] ensure: [ log add: #ensure ] ] on: Error do: [ log add: #handler ].
	self assert: log asArray equals: #( #handler #ensure )
]

{ #category : 'tests' }
ExceptionTest >> testATextNeedNotBeAString [

	self assert: (self caughtIn: [ self error: 404 ]) description equals: 'Error: 404'
]

{ #category : 'tests' }
ExceptionTest >> testAnErrorInAHandlerGoesOutwards [

	self
		assert: ([ [ Error signal: 'a' ] on: Error do: [ Error signal: 'b' ] ] on: Error do: #messageText)
		equals: 'b'.
	self
		assert: ([ [ [ Error signal ] on: ZeroDivide do: [ #innermost ] ] on: Error do: [ 1 / 0 ] ]
			on: ZeroDivide
			do: [ #outermost ])
		equals: #outermost
]

{ #category : 'tests' }
ExceptionTest >> testAnErrorInAnEnsureBlock [

	self
		assert: ([
			[ [ Error signal: 'a' ] ensure: [ [ 1 / 0 ] on: ZeroDivide do: [ log add: #handled ] ] ]
				ensure: [ log add: #outer ] ] on: Error do: #messageText)
		equals: 'a'.
	self assert: log asArray equals: #( #handled #outer ).
	self assert: ([ [ 1 ] ensure: [ 1 / 0 ] ] on: ZeroDivide do: [ 2 ]) equals: 2
]

{ #category : 'tests' }
ExceptionTest >> testDefaultActions [

	self assert: (Notification signal: 'a') equals: nil.
	self assert: SampleQuestion signal equals: #default
]

{ #category : 'tests' }
ExceptionTest >> testEachStackOverflowCanBeHandled [

	| endless caught |
	endless := [ endless value + 1 ].
	caught := 0.
	3 timesRepeat: [ endless on: StackOverflow do: [ :error | caught := caught + 1 ] ].
	self assert: caught equals: 3
]

{ #category : 'tests' }
ExceptionTest >> testEndlessRecursionCanBeHandledMoreThanOnce [

	| endless |
	endless := [ endless value + 1 ].
	2 timesRepeat: [ self should: endless raise: StackOverflow ]
]

{ #category : 'tests' }
ExceptionTest >> testEnsure [

	self assert: ([ 1 ] ensure: [ log add: 2 ]) equals: 1.
	self assert: self returnFromHandler equals: #returned.
	self assert: log asArray equals: #( 2 #ensure )
]

{ #category : 'tests' }
ExceptionTest >> testExceptionSets [

	self assert: ([ 1 / 0 ] on: SampleError , Warning , ZeroDivide do: [ #caught ]) equals: #caught.
	self
		assert: ([ [ 1 / 0 ] on: Error - ZeroDivide do: [ #inner ] ] on: Error do: [ #outer ])
		equals: #outer.
	self assert: ([ SampleError signal ] on: Error - ZeroDivide do: [ #caught ]) equals: #caught
]

{ #category : 'tests' }
ExceptionTest >> testIsNested [

	self deny: ([ SampleQuestion signal ] on: SampleQuestion do: #isNested).
	self assert: ([ [ SampleQuestion signal ] on: SampleQuestion do: #isNested ] on: Notification do: [ nil ])
]

{ #category : 'tests' }
ExceptionTest >> testLeavingManyNestedEnsureBlocks [

	| descend count |
	count := 0.
	descend := [ :depth |
		depth = 0 ifTrue: [ Error signal ].
		[ descend value: depth - 1 ] ensure: [ count := count + 1 ] ].
	[ descend value: 100000 ] on: Error do: [ :error | error return ].
	self assert: count equals: 100000
]

{ #category : 'tests' }
ExceptionTest >> testLimitsAreErrors [

	self should: [ Array new: 10 ** 12 ] raise: OutOfMemory.
	self assert: (self caughtIn: [ [ :a | a ] value ]) expectedArgumentsCount equals: 1.
	self assert: (self caughtIn: [ #( 1 ) at: 2 ]) upperBound equals: 1.
	self assert: (self caughtIn: [ DomainError signal: 'a' from: 0 ]) to equals: Float infinity.
	self should: [ self notYetImplemented ] raise: NotYetImplemented
]

{ #category : 'tests' }
ExceptionTest >> testMessageNotUnderstood [

	| error |
	error := self caughtIn: [ 3 foo: 4 ].
	self
		assert: { error receiver. error message selector. error message arguments }
		equals: #( 3 #foo: #( 4 ) ).
	self assert: error messageText equals: 'Instance of SmallInteger did not understand #foo:'
]

{ #category : 'tests' }
ExceptionTest >> testOuter [

	self
		assert: ([ [ SampleQuestion signal. 0 ] on: SampleQuestion do: [ :question | question outer + 1 ] ]
			on: SampleQuestion
			do: [ :question | question resume: 4 ])
		equals: 5.
	self
		assert: ([
			[ SampleQuestion signal + 1 ]
				on: SampleQuestion
				do: [ :question | question resume: question outer * 2 ] ]
			on: SampleQuestion
			do: [ :question | question resume: 4 ])
		equals: 9.
	self
		assert: ([
			([ SampleQuestion signal ] on: SampleQuestion do: [ :question | question return: question outer ]) + 1 ]
			on: SampleQuestion
			do: [ :question | question resume: 4 ])
		equals: 5
]

{ #category : 'tests' }
ExceptionTest >> testPass [

	self
		assert: ([ [ Error signal ] on: Error do: [ :error | error pass. log add: #wrong ] ]
			on: Error
			do: [ #outer ])
		equals: #outer.
	self
		assert: ([ [ SampleQuestion signal + 1 ] on: SampleQuestion do: [ :question | question pass. 0 ] ]
			on: SampleQuestion
			do: [ :question | question resume: 4 ])
		equals: 5.
	self
		assert: ([ SampleQuestion signal ] on: SampleQuestion do: [ :question | question pass ])
		equals: #default.
	self assert: log isEmpty
]

{ #category : 'tests' }
ExceptionTest >> testResignalAs [

	self
		assert: ([
			[ [ 1 / 0 ] on: SampleError do: [ #inner ] ]
				on: ZeroDivide
				do: [ :error | error resignalAs: SampleError new ] ]
			on: SampleError
			do: [ #outer ])
		equals: #inner
]

{ #category : 'tests' }
ExceptionTest >> testResume [

	self
		assert: ([ SampleResumableError signal + 1 ] on: Error do: [ :error | error resume: 2 ])
		equals: 3.
	self
		assert: ([ { SampleQuestion signal. SampleQuestion signal } ]
			on: SampleQuestion
			do: [ :question | question resume: 1 ])
		equals: #( 1 1 ).
	self assert: ([ nil foo + 1 ] on: MessageNotUnderstood do: [ :error | error resume: 2 ]) equals: 3.
	self assert: ([ 1 / 0 + 1 ] on: ZeroDivide do: [ :error | error resume: 2 ]) equals: 3.
	self should: [
		[ Error signal ] on: Error do: [ :error | error resume: 1 ] ] raise: IllegalResumeAttempt
]

{ #category : 'tests' }
ExceptionTest >> testRetry [

	| count |
	count := 0.
	self
		assert: ([ [ (count := count + 1) < 3 ifTrue: [ Error signal ]. count ] ensure: [ log add: count ] ]
			on: Error
			do: [ :error | error retry ])
		equals: 3.
	self assert: log asArray equals: #( 1 2 3 ).
	self assert: ([ Error signal ] on: Error do: [ :error | error retryUsing: [ 7 ] ]) equals: 7
]

{ #category : 'tests' }
ExceptionTest >> testShorthands [

	self assert: ([ 1 / 0 ] onErrorDo: [ 2 ]) equals: 2.
	self assert: ([ 1 / 0 ] ifError: [ 2 ]) equals: 2.
	self assert: ([ nil foo ] on: ZeroDivide do: [ 1 ] on: MessageNotUnderstood do: [ 2 ]) equals: 2
]

{ #category : 'tests' }
ExceptionTest >> testSignallingAgainFromAHandler [

	self
		assert: ([
			[ SampleError signal: 'a' ]
				on: Error
				do: [ :error | error signal ] ] on: SampleError do: #messageText)
		equals: 'a'
]

{ #category : 'tests' }
ExceptionTest >> testTexts [

	self assert: (self caughtIn: [ self error: 'a' ]) messageText equals: 'a'.
	self assert: (self caughtIn: [ self error: 'a' ]) description equals: 'Error: a'.
	self assert: (self caughtIn: [ SampleError signal ]) description equals: 'SampleError'.
	self assert: (self caughtIn: [ SampleError signal: 'a' ]) printString equals: 'SampleError: a'.
	self assert: (self caughtIn: [ SampleError new tag: 3; signal ]) tag equals: 3.
	self assert: (self caughtIn: [ self error: 'a' ]) signaler equals: self
]

{ #category : 'tests' }
ExceptionTest >> testTheNearestMatchingHandlerRuns [

	self
		assert: ([ [ SampleError signal ] on: ZeroDivide do: [ #inner ] ] on: Error do: [ #outer ])
		equals: #outer.
	self
		assert: ([ [ SampleError signal ] on: SampleError do: [ #inner ] ] on: Error do: [ #outer ])
		equals: #inner
]

{ #category : 'tests' }
ExceptionTest >> testWhatCommonErrorsCarry [

	self assert: (self caughtIn: [ 5 / 0 ]) dividend equals: 5.
	self assert: (self caughtIn: [ Dictionary new at: #a ]) key equals: #a.
	self assert: (self caughtIn: [ OrderedCollection new remove: 3 ]) object equals: 3.
	self assert: (self caughtIn: [ #( 1 ) at: 2 ]) subscript equals: 2.
	self assert: (self caughtIn: [ Set new anyOne ]) collection equals: Set new.
	self assert: (KeyNotFound inheritsFrom: NotFound).
	self assert: (ZeroDivide inheritsFrom: ArithmeticError)
]

{ #category : 'tests' }
ExceptionTest >> testWhatIsNotAnError [

	self assert: ([ self halt ] on: Error , Halt do: #class) equals: Halt.
	self assert: ([ Halt if: [ false ]. 1 ] on: Halt do: [ 2 ]) equals: 1.
	self assert: ([ self notify: 'a'. 1 ] on: Warning do: #resume) equals: 1.
	self
		assert: ([ Exception signal: 'a' ]
			on: UnhandledError
			do: [ :unhandled | unhandled exception messageText ])
		equals: 'a'
]

{ #category : 'tests' }
ExceptionTest >> testWhereItWasSignalled [

	self
		assert: ([ SampleError signal: 'a' ] on: Error do: [ :error | error signalerContext selector ])
		equals: #testWhereItWasSignalled.
	self assert: ([ nil foo ] onDNU: #foo do: [ 1 ]) equals: 1.
	self should: [ [ nil bar ] onDNU: #foo do: [ 1 ] ] raise: MessageNotUnderstood
]
