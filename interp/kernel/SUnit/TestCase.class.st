"
I am one test. Subclass me and write methods whose names begin with test; each runs in a new instance, between setUp and tearDown.

	CounterTest suite run

Mark a test that is known to fail with <expectedFailure>. A class that answers true to isAbstract is not run, and its subclasses inherit its tests.
"
Class {
	#name : 'TestCase',
	#superclass : 'TestAsserter',
	#instVars : [
		'testSelector'
	],
	#classVars : [
		'TestAnnouncer'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'accessing' }
TestCase class >> allTestSelectors [
	"The tests that I run, inherited ones included, sorted."

	| selectors class |
	selectors := self testSelectors asSet.
	class := self.
	[ class ~~ TestCase and: [ class shouldInheritSelectors ] ] whileTrue: [
		class := class superclass.
		selectors addAll: class testSelectors ].
	^ selectors sorted
]

{ #category : 'instance creation' }
TestCase class >> buildSuite [
	"My tests or, if I am abstract, those of my subclasses."

	| suite |
	suite := TestSuite named: self name asString.
	(self isAbstract ifTrue: [ self concreteClasses ] ifFalse: [ { self } ]) do: [ :class |
		class allTestSelectors do: [ :selector | suite addTests: (class testsFor: selector) ] ].
	^ suite
]

{ #category : 'private' }
TestCase class >> concreteClasses [

	^ (self withAllSubclasses asArray reject: [ :class | class isAbstract ]) sort: [ :a :b |
		  a name <= b name ]
]

{ #category : 'running' }
TestCase class >> debug: aSymbol [

	^ (self selector: aSymbol) debug
]

{ #category : 'accessing' }
TestCase class >> defaultTimeLimit [

	^ 10 seconds
]

{ #category : 'testing' }
TestCase class >> isAbstract [

	^ self == TestCase
]

{ #category : 'running' }
TestCase class >> outcomeOf: aSymbol [
	"Runs one test. Answers #passed, #failed, #error or #skipped, and a message."

	| outcomes |
	outcomes := (self testsFor: aSymbol) collect: [ :test | test runForOutcome ].
	^ outcomes
		  detect: [ :each | #( #failed #error ) includes: each first ]
		  ifNone: [ outcomes detect: [ :each | each first = #passed ] ifNone: [ outcomes first ] ]
]

{ #category : 'accessing' }
TestCase class >> resources [
	"The TestResource classes that my tests need."

	^ #(  )
]

{ #category : 'running' }
TestCase class >> run: aSymbol [

	^ (self selector: aSymbol) run
]

{ #category : 'running' }
TestCase class >> runnableTests [
	"A class and a selector for each test of each of my concrete subclasses."

	^ self concreteClasses flatCollect: [ :class |
		  class allTestSelectors collect: [ :selector | { class. selector } ] ]
]

{ #category : 'instance creation' }
TestCase class >> selector: aSymbol [

	^ self new setTestSelector: aSymbol
]

{ #category : 'testing' }
TestCase class >> shouldInheritSelectors [
	"Tests are inherited from an abstract class, or by a class that has none of its own."

	^ self ~~ TestCase and: [ self superclass isAbstract or: [ self testSelectors isEmpty ] ]
]

{ #category : 'instance creation' }
TestCase class >> suite [

	^ self buildSuite
]

{ #category : 'accessing' }
TestCase class >> testSelectors [

	self == TestCase ifTrue: [ ^ #(  ) ].
	^ (self selectors select: [ :each | (each beginsWith: 'test') and: [ each numArgs = 0 ] ]) asArray sorted
]

{ #category : 'private' }
TestCase class >> testsFor: aSymbol [

	^ { (self selector: aSymbol) }
]

{ #category : 'announcing' }
TestCase >> announce: anAnnouncement [

	^ self announcer announce: anAnnouncement
]

{ #category : 'announcing' }
TestCase >> announcer [
	"Shared by all tests."

	^ TestAnnouncer ifNil: [ TestAnnouncer := Announcer new ]
]

{ #category : 'running' }
TestCase >> debug [
	"Runs me and lets any failure through."

	[ self runCase ] ensure: [ TestResource resetResources: self resources ]
]

{ #category : 'accessing' }
TestCase >> defaultTimeLimit [

	^ self class defaultTimeLimit
]

{ #category : 'private' }
TestCase >> describeError: anException [
	"With the innermost method outside the kernel, which is usually where to look."

	| context |
	context := thisContext findContextSuchThat: [ :each | each methodClass isKernel not ].
	^ anException description , (context ifNil: [ '' ] ifNotNil: [ ' (in ' , context method printString , ')' ])
]

{ #category : 'accessing' }
TestCase >> expectedFailures [
	"The selectors of tests that are known to fail, beside those marked <expectedFailure>."

	^ #(  )
]

{ #category : 'testing' }
TestCase >> isExpectedFailure [

	(self expectedFailures includes: testSelector) ifTrue: [ ^ true ].
	^ (self respondsTo: testSelector) and: [
		  (self class lookupSelector: testSelector) hasPragmaNamed: #expectedFailure ]
]

{ #category : 'accessing' }
TestCase >> name [

	^ self printString
]

{ #category : 'running' }
TestCase >> performTest [

	self perform: testSelector
]

{ #category : 'printing' }
TestCase >> printOn: aStream [

	aStream nextPutAll: self class name; nextPutAll: '>>'; print: testSelector
]

{ #category : 'accessing' }
TestCase >> resources [

	^ self class resources
]

{ #category : 'running' }
TestCase >> run [

	| result |
	result := TestResult new.
	[ self run: result ] ensure: [ TestResource resetResources: self resources ].
	^ result
]

{ #category : 'running' }
TestCase >> run: aTestResult [

	aTestResult runCase: self
]

{ #category : 'running' }
TestCase >> runCase [

	self resources do: [ :each | each availableFor: self ].
	[
	self setUp.
	self performTest ] ensure: [ self tearDown ]
]

{ #category : 'running' }
TestCase >> runCaseManaged [

	self runCase
]

{ #category : 'private' }
TestCase >> runForOutcome [

	| outcome |
	outcome := self runGuarded.
	(outcome first = #skipped or: [ self shouldPass ]) ifTrue: [ ^ outcome ].
	^ outcome first = #passed
		  ifTrue: [ #( #failed 'It passed, but is marked as an expected failure.' ) ]
		  ifFalse: [ { #passed. 'Expected failure: ' , outcome last } ]
]

{ #category : 'private' }
TestCase >> runGuarded [

	[ self runCase ] on: TestFailure , TestSkipped , Error , UnhandledError do: [ :exception |
		(exception isKindOf: TestFailure) ifTrue: [ ^ { #failed. exception messageText asString } ].
		(exception isKindOf: TestSkipped) ifTrue: [ ^ { #skipped. exception messageText asString } ].
		^ { #error. self describeError: ((exception isKindOf: UnhandledError) ifTrue: [ exception exception ] ifFalse: [ exception ]) } ].
	^ #( #passed '' )
]

{ #category : 'accessing' }
TestCase >> selector [

	^ testSelector
]

{ #category : 'accessing' }
TestCase >> setTestSelector: aSymbol [

	testSelector := aSymbol
]

{ #category : 'testing' }
TestCase >> shouldPass [

	^ self isExpectedFailure not
]

{ #category : 'accessing' }
TestCase >> testMethod [

	^ self class lookupSelector: testSelector
]

{ #category : 'accessing' }
TestCase >> testSelector [

	^ testSelector
]

{ #category : 'accessing' }
TestCase >> timeLimit: aDuration [
	"Whoever runs a test sets its deadline, which the test cannot change."
]
