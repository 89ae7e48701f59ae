"
I make the assertions that tests and their resources use. One that does not hold signals a TestFailure.
"
Class {
	#name : 'TestAsserter',
	#superclass : 'Object',
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'asserting' }
TestAsserter class >> assert: aBoolean description: description [

	aBoolean value ifFalse: [ TestFailure signal: description value ]
]

{ #category : 'asserting' }
TestAsserter >> assert: aBoolean [

	self assert: aBoolean description: 'Assertion failed'
]

{ #category : 'asserting' }
TestAsserter >> assert: actual closeTo: expected [

	self assert: (actual closeTo: expected) description: [
		self comparingStringBetween: actual and: expected ]
]

{ #category : 'asserting' }
TestAsserter >> assert: actual closeTo: expected precision: precision [

	self assert: (actual closeTo: expected precision: precision) description: [
		self comparingStringBetween: actual and: expected ]
]

{ #category : 'asserting' }
TestAsserter >> assert: aBoolean description: description [
	"Either argument may be a block."

	self assert: aBoolean description: description resumable: false
]

{ #category : 'asserting' }
TestAsserter >> assert: aBoolean description: description resumable: isResumable [

	aBoolean value ifFalse: [
		(isResumable ifTrue: [ ResumableTestFailure ] ifFalse: [ TestFailure ])
			signal: description value ]
]

{ #category : 'asserting' }
TestAsserter >> assert: actual equals: expected [

	self assert: actual = expected description: [ self comparingStringBetween: actual and: expected ]
]

{ #category : 'asserting' }
TestAsserter >> assert: actual identicalTo: expected [

	self assert: actual == expected description: [
		actual printString , ' is not identical to ' , expected printString , '.' ]
]

{ #category : 'asserting' }
TestAsserter >> assertCollection: actual equals: expected [

	self assert: actual equals: expected
]

{ #category : 'asserting' }
TestAsserter >> assertCollection: actual hasSameElements: expected [
	"In any order, and however often."

	| extra missing |
	extra := actual asArray difference: expected.
	missing := expected asArray difference: actual.
	self
		assert: (extra isEmpty and: [ missing isEmpty ])
		description: [
			'The collections differ. Extra: ' , extra printString , '. Missing: ' , missing printString , '.' ]
]

{ #category : 'asserting' }
TestAsserter >> assertCollection: actual includesAll: expected [

	self assert: (actual includesAll: expected) description: [
		actual printString , ' does not include all of ' , expected printString , '.' ]
]

{ #category : 'asserting' }
TestAsserter >> assertCollection: actual includesAny: expected [

	self assert: (actual includesAny: expected) description: [
		actual printString , ' includes none of ' , expected printString , '.' ]
]

{ #category : 'asserting' }
TestAsserter >> assertEmpty: aCollection [

	self assert: aCollection isEmpty description: [
		aCollection printString , ' should have been empty.' ]
]

{ #category : 'accessing' }
TestAsserter >> classForTestResult [

	^ TestResult
]

{ #category : 'private' }
TestAsserter >> comparingStringBetween: actual and: expected [

	^ 'Got ' , actual printString , ' instead of ' , expected printString , '.'
]

{ #category : 'accessing' }
TestAsserter >> defaultTestError [

	^ TestResult error
]

{ #category : 'accessing' }
TestAsserter >> defaultTestFailure [

	^ TestResult failure
]

{ #category : 'asserting' }
TestAsserter >> deny: aBoolean [

	self deny: aBoolean description: 'Denial failed'
]

{ #category : 'asserting' }
TestAsserter >> deny: actual closeTo: expected [

	self deny: (actual closeTo: expected) description: [
		actual printString , ' should not be close to ' , expected printString , '.' ]
]

{ #category : 'asserting' }
TestAsserter >> deny: actual closeTo: expected precision: precision [

	self
		deny: (actual closeTo: expected precision: precision)
		description: [ actual printString , ' should not be close to ' , expected printString , '.' ]
]

{ #category : 'asserting' }
TestAsserter >> deny: aBoolean description: description [

	self assert: aBoolean value not description: description
]

{ #category : 'asserting' }
TestAsserter >> deny: aBoolean description: description resumable: isResumable [

	self assert: aBoolean value not description: description resumable: isResumable
]

{ #category : 'asserting' }
TestAsserter >> deny: actual equals: expected [

	self deny: actual = expected description: [
		'Unexpected equality of ' , actual printString , ' and ' , expected printString , '.' ]
]

{ #category : 'asserting' }
TestAsserter >> deny: actual identicalTo: expected [

	self deny: actual == expected description: [
		'Both are the same object, ' , actual printString , '.' ]
]

{ #category : 'asserting' }
TestAsserter >> denyCollection: actual equals: expected [

	self deny: actual equals: expected
]

{ #category : 'asserting' }
TestAsserter >> denyCollection: actual hasSameElements: expected [

	self deny: actual asSet equals: expected asSet
]

{ #category : 'asserting' }
TestAsserter >> denyCollection: actual includesAll: expected [

	self deny: (actual includesAll: expected) description: [
		actual printString , ' includes all of ' , expected printString , '.' ]
]

{ #category : 'asserting' }
TestAsserter >> denyCollection: actual includesAny: expected [

	self deny: (actual includesAny: expected) description: [
		actual printString , ' includes some of ' , expected printString , '.' ]
]

{ #category : 'asserting' }
TestAsserter >> denyEmpty: aCollection [

	self deny: aCollection isEmpty description: [
		aCollection printString , ' should not have been empty.' ]
]

{ #category : 'private' }
TestAsserter >> executeShould: aBlock inScopeOf: exceptions [

	aBlock on: exceptions do: [ :exception | ^ true ].
	^ false
]

{ #category : 'asserting' }
TestAsserter >> fail [

	self assert: false
]

{ #category : 'asserting' }
TestAsserter >> fail: description [

	self assert: false description: description
]

{ #category : 'running' }
TestAsserter >> setUp [
	"Sent before each test."
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock [

	self assert: aBlock value
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock description: description [

	self assert: aBlock value description: description
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock notTakeMoreThan: aDuration [

	^ self should: aBlock notTakeMoreThanMilliseconds: aDuration asMilliSeconds
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock notTakeMoreThanMilliseconds: limit [

	| result time |
	time := Time millisecondsToRun: [ result := aBlock value ].
	self assert: time <= limit description: [
		'It took ' , time printString , ' ms, more than ' , limit printString , '.' ].
	^ result
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock raise: exceptions [

	self should: aBlock raise: exceptions withExceptionDo: [ :exception | nil ]
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock raise: exceptions description: description [

	self assert: (self executeShould: aBlock inScopeOf: exceptions) description: description
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock raise: exceptions whoseDescriptionDoesNotInclude: substring description: description [

	self should: aBlock raise: exceptions withExceptionDo: [ :exception |
		self deny: (exception description includesSubstring: substring) description: description ]
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock raise: exceptions whoseDescriptionIncludes: substring description: description [

	self should: aBlock raise: exceptions withExceptionDo: [ :exception |
		self assert: (exception description includesSubstring: substring) description: description ]
]

{ #category : 'asserting' }
TestAsserter >> should: aBlock raise: exceptions withExceptionDo: checkBlock [

	aBlock on: exceptions do: [ :exception |
		checkBlock cull: exception.
		^ self ].
	self fail: 'Expected ' , exceptions printString , ' to be signalled.'
]

{ #category : 'asserting' }
TestAsserter >> shouldFix: aBlock [
	"Holds for as long as aBlock fails."

	self should: aBlock raise: Exception
]

{ #category : 'asserting' }
TestAsserter >> shouldnt: aBlock [

	self deny: aBlock value
]

{ #category : 'asserting' }
TestAsserter >> shouldnt: aBlock description: description [

	self deny: aBlock value description: description
]

{ #category : 'asserting' }
TestAsserter >> shouldnt: aBlock raise: exceptions [

	aBlock on: exceptions do: [ :exception | self fail: 'Unexpected ' , exception description ]
]

{ #category : 'asserting' }
TestAsserter >> shouldnt: aBlock raise: exceptions description: description [

	self deny: (self executeShould: aBlock inScopeOf: exceptions) description: description
]

{ #category : 'asserting' }
TestAsserter >> shouldnt: aBlock raise: exceptions whoseDescriptionDoesNotInclude: substring description: description [

	aBlock on: exceptions do: [ :exception |
		self assert: (exception description includesSubstring: substring) description: description ]
]

{ #category : 'asserting' }
TestAsserter >> shouldnt: aBlock raise: exceptions whoseDescriptionIncludes: substring description: description [

	aBlock on: exceptions do: [ :exception |
		self deny: (exception description includesSubstring: substring) description: description ]
]

{ #category : 'asserting' }
TestAsserter >> signalFailure: description [

	TestFailure signal: description
]

{ #category : 'running' }
TestAsserter >> skip [

	self skip: 'Skipped'
]

{ #category : 'running' }
TestAsserter >> skip: reason [

	TestSkipped signal: reason
]

{ #category : 'running' }
TestAsserter >> skipOnPharoCITestingEnvironment [
	"This is never that environment, so the test goes on."
]

{ #category : 'running' }
TestAsserter >> skipUnless: condition [

	condition value ifFalse: [ self skip ]
]

{ #category : 'running' }
TestAsserter >> tearDown [
	"Sent after each test, however it ended."
]
