"
I check the test framework.
"
Class {
	#name : 'SUnitTest',
	#superclass : 'TestCase',
	#category : 'SUnit-Tests',
	#package : 'SUnit-Tests'
}

{ #category : 'support' }
SUnitTest >> assertFails: aBlock [

	self should: aBlock raise: TestFailure
]

{ #category : 'tests' }
SUnitTest >> testAResourceLastsForARun [

	| before suite |
	before := SampleResource tearDowns.
	suite := TestSuite new.
	2 timesRepeat: [ suite addTest: (SampleCasesWithResource selector: #usesResource) ].
	self assert: suite run passedCount equals: 2.
	self assert: SampleResource tearDowns equals: before + 1
]

{ #category : 'tests' }
SUnitTest >> testAResumableFailureGoesOn [

	self
		assert: ([ self assert: false description: 'first' resumable: true. #wentOn ]
			on: TestFailure
			do: [ :failure | failure resume ])
		equals: #wentOn
]

{ #category : 'tests' }
SUnitTest >> testAnyUnhandledExceptionIsAnError [

	self assert: (SampleCases outcomeOf: #halts) equals: #( #error 'Halt (in SampleCases>>#halts)' )
]

{ #category : 'tests' }
SUnitTest >> testAssertionsCanFail [

	self assertFails: [ self assert: false ].
	self assertFails: [ self deny: [ true ] ].
	self assertFails: [ self deny: 1 equals: 1 ].
	self assertFails: [ self assert: 'a' copy identicalTo: 'a' ].
	self assertFails: [ self assert: 1.0 closeTo: 1.1 ].
	self assertFails: [ self assertEmpty: #( 1 ) ].
	self assertFails: [ self denyEmpty: '' ].
	self assertFails: [ self assertCollection: #( 1 2 ) hasSameElements: #( 1 ) ].
	self assertFails: [ self assertCollection: #( 1 ) includesAll: #( 1 2 ) ].
	self assertFails: [ self should: [ 1 ] raise: Error ].
	self assertFails: [ self shouldnt: [ 1 / 0 ] raise: Error ].
	self assertFails: [
		self should: [
			self error: 'a' ] raise: Error whoseDescriptionIncludes: 'zz' description: 'wrong text' ]
]

{ #category : 'tests' }
SUnitTest >> testDenialsCanFail [

	self assertFails: [ self deny: 1.0 closeTo: 1.0 ].
	self assertFails: [ self deny: 1.0 closeTo: 1.1 precision: 0.5 ].
	self assertFails: [ self deny: self identicalTo: self ].
	self assertFails: [ self denyCollection: #( 1 2 ) hasSameElements: #( 2 1 ) ].
	self assertFails: [ self denyCollection: #( 1 2 ) includesAll: #( 2 ) ].
	self assertFails: [ self denyCollection: #( 1 2 ) includesAny: #( 2 3 ) ].
	self assertFails: [ self shouldnt: [ true ] ].
	self assertFails: [ self shouldnt: [ 1 / 0 ] raise: Error description: 'raised' ].
	self assertFails: [ self should: [ 1 ] notTakeMoreThan: -1 seconds ].
	self should: [ self skipUnless: false ] raise: TestSkipped
]

{ #category : 'tests' }
SUnitTest >> testFindingTests [

	self assert: (TestCase runnableTests includes: { SUnitTest. #testFindingTests }).
	self assert: SampleCases allTestSelectors isEmpty.
	self assert: ParametersTest suite tests size equals: 5
]

{ #category : 'tests' }
SUnitTest >> testOutcomes [

	self assert: (SampleCases outcomeOf: #passes) equals: #( #passed '' ).
	self assert: (SampleCases outcomeOf: #fails) equals: #( #failed 'Got 2 instead of 3.' ).
	self assert: (SampleCases outcomeOf: #skips) equals: #( #skipped 'Not today' ).
	self assert: (SampleCases outcomeOf: #failsInsideAHandler) first equals: #failed.
	self assert: (SampleCases outcomeOf: #breaks) first equals: #error.
	self assert: ((SampleCases outcomeOf: #breaks) last includesSubstring: 'ZeroDivide').
	self assert: (SampleCases outcomeOf: #missing) first equals: #error.
	self assert: (SampleCases outcomeOf: #failsAsExpected) first equals: #passed.
	self assert: (SampleCases outcomeOf: #passesUnexpectedly) first equals: #failed
]

{ #category : 'tests' }
SUnitTest >> testResultCounts [

	| suite result |
	suite := TestSuite new.
	#( #passes #fails #breaks #skips #failsAsExpected #passesUnexpectedly ) do: [ :each |
		suite addTest: (SampleCases selector: each) ].
	result := suite run.
	self
		assert: result printString
		equals: '5 ran, 1 passed, 1 skipped, 1 expected failure, 1 failure, 1 error, 1 passed unexpected'.
	self deny: result hasPassed.
	self assert: (SampleCases run: #passes) hasPassed
]

{ #category : 'tests' }
SUnitTest >> testTearDownAlwaysRuns [

	#( #passes #fails #breaks #skips ) do: [ :selector |
		self assert: ((SampleCases selector: selector) run; log) asArray equals: #( #setUp #tearDown ) ]
]
