"
I run several tests, or other suites, and release their resources afterwards.
"
Class {
	#name : 'TestSuite',
	#superclass : 'Object',
	#instVars : [
		'name',
		'tests'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'instance creation' }
TestSuite class >> named: aString [

	^ self new name: aString
]

{ #category : 'accessing' }
TestSuite >> addTest: aTest [

	^ tests addLast: aTest
]

{ #category : 'accessing' }
TestSuite >> addTests: aCollection [

	^ tests addAll: aCollection
]

{ #category : 'running' }
TestSuite >> debug [

	tests do: [ :each | each debug ]
]

{ #category : 'initialization' }
TestSuite >> initialize [

	tests := OrderedCollection new
]

{ #category : 'accessing' }
TestSuite >> name [

	^ name
]

{ #category : 'accessing' }
TestSuite >> name: aString [

	name := aString
]

{ #category : 'accessing' }
TestSuite >> resources [

	^ (tests flatCollect: [ :each | each resources ]) copyWithoutDuplicates
]

{ #category : 'running' }
TestSuite >> run [

	| result |
	result := TestResult new.
	[ self run: result ] ensure: [ TestResource resetResources: self resources ].
	^ result
]

{ #category : 'running' }
TestSuite >> run: aTestResult [

	tests do: [ :each | each run: aTestResult ]
]

{ #category : 'accessing' }
TestSuite >> tests [

	^ tests
]
