"
I remember how each test of a run ended.
"
Class {
	#name : 'TestResult',
	#superclass : 'Object',
	#instVars : [
		'passed',
		'failures',
		'errors',
		'skipped'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'exceptions' }
TestResult class >> error [

	^ Error
]

{ #category : 'exceptions' }
TestResult class >> failure [

	^ TestFailure
]

{ #category : 'exceptions' }
TestResult class >> resumableFailure [

	^ ResumableTestFailure
]

{ #category : 'exceptions' }
TestResult class >> skip [

	^ TestSkipped
]

{ #category : 'accessing' }
TestResult >> defects [

	^ self errors , self failures
]

{ #category : 'accessing' }
TestResult >> errorCount [

	^ self errors size
]

{ #category : 'accessing' }
TestResult >> errors [

	^ errors select: [ :each | each shouldPass ]
]

{ #category : 'accessing' }
TestResult >> expectedDefectCount [

	^ self expectedDefects size
]

{ #category : 'accessing' }
TestResult >> expectedDefects [

	^ errors , failures reject: [ :each | each shouldPass ]
]

{ #category : 'accessing' }
TestResult >> expectedPassCount [

	^ self expectedPasses size
]

{ #category : 'accessing' }
TestResult >> expectedPasses [

	^ passed select: [ :each | each shouldPass ]
]

{ #category : 'accessing' }
TestResult >> failureCount [

	^ self failures size
]

{ #category : 'accessing' }
TestResult >> failures [
	"With the tests that were expected to fail and passed."

	^ self unexpectedFailures , self unexpectedPasses
]

{ #category : 'testing' }
TestResult >> hasErrors [

	^ self errors notEmpty
]

{ #category : 'testing' }
TestResult >> hasFailures [

	^ self failures notEmpty
]

{ #category : 'testing' }
TestResult >> hasPassed [

	^ self defects isEmpty
]

{ #category : 'initialization' }
TestResult >> initialize [

	passed := OrderedCollection new.
	failures := OrderedCollection new.
	errors := OrderedCollection new.
	skipped := OrderedCollection new
]

{ #category : 'accessing' }
TestResult >> passed [
	"With the tests that failed as expected."

	^ self expectedPasses , self expectedDefects
]

{ #category : 'accessing' }
TestResult >> passedCount [

	^ self passed size
]

{ #category : 'printing' }
TestResult >> printOn: aStream [

	aStream
		print: self runCount;
		nextPutAll: ' ran, ';
		print: self expectedPassCount;
		nextPutAll: ' passed, '.
	aStream print: self skippedCount; nextPutAll: ' skipped'.
	{ self expectedDefectCount. self unexpectedFailures size. self errorCount }
		with: #( 'expected failure' 'failure' 'error' )
		do: [ :count :noun |
			aStream nextPutAll: ', '; print: count; space; nextPutAll: noun.
			count = 1 ifFalse: [ aStream nextPut: $s ] ].
	aStream nextPutAll: ', '; print: self unexpectedPassCount; nextPutAll: ' passed unexpected'
]

{ #category : 'running' }
TestResult >> runCase: aTestCase [

	| outcome |
	outcome := aTestCase runGuarded first.
	outcome = #passed ifTrue: [ passed addLast: aTestCase ].
	outcome = #failed ifTrue: [ failures addLast: aTestCase ].
	outcome = #error ifTrue: [ errors addLast: aTestCase ].
	outcome = #skipped ifTrue: [ skipped addLast: aTestCase ]
]

{ #category : 'accessing' }
TestResult >> runCount [

	^ passed size + failures size + errors size
]

{ #category : 'accessing' }
TestResult >> skipped [

	^ skipped
]

{ #category : 'accessing' }
TestResult >> skippedCount [

	^ skipped size
]

{ #category : 'accessing' }
TestResult >> tests [

	^ passed , failures , errors , skipped
]

{ #category : 'accessing' }
TestResult >> unexpectedFailures [

	^ failures select: [ :each | each shouldPass ]
]

{ #category : 'accessing' }
TestResult >> unexpectedPassCount [

	^ self unexpectedPasses size
]

{ #category : 'accessing' }
TestResult >> unexpectedPasses [

	^ passed reject: [ :each | each shouldPass ]
]
