"
I have a case for each way that a test can end. Their names do not begin with test, so only SUnitTest runs them.
"
Class {
	#name : 'SampleCases',
	#superclass : 'TestCase',
	#instVars : [
		'log'
	],
	#category : 'SUnit-Tests',
	#package : 'SUnit-Tests'
}

{ #category : 'cases' }
SampleCases >> breaks [

	1 / 0
]

{ #category : 'cases' }
SampleCases >> fails [

	self assert: 1 + 1 equals: 3
]

{ #category : 'cases' }
SampleCases >> failsAsExpected [

	<expectedFailure>
	self fail
]

{ #category : 'cases' }
SampleCases >> failsInsideAHandler [

	[ self fail ] on: Error do: [ :error | nil ]
]

{ #category : 'cases' }
SampleCases >> halts [

	self halt
]

{ #category : 'accessing' }
SampleCases >> log [

	^ log
]

{ #category : 'cases' }
SampleCases >> passes [

	self assert: 1 + 1 equals: 2
]

{ #category : 'cases' }
SampleCases >> passesUnexpectedly [

	<expectedFailure>
	self assert: true
]

{ #category : 'running' }
SampleCases >> setUp [

	log := OrderedCollection with: #setUp
]

{ #category : 'cases' }
SampleCases >> skips [

	self skip: 'Not today'
]

{ #category : 'running' }
SampleCases >> tearDown [

	log add: #tearDown
]
