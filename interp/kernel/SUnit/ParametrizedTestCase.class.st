"
I run each of my tests once for each case that my class answers to testParameters. In setUp, each parameter is sent to its setter.
"
Class {
	#name : 'ParametrizedTestCase',
	#superclass : 'TestCase',
	#instVars : [
		'parametersToUse'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'testing' }
ParametrizedTestCase class >> isAbstract [

	^ self == ParametrizedTestCase
]

{ #category : 'accessing' }
ParametrizedTestCase class >> testParameters [

	^ ParametrizedTestMatrix new
]

{ #category : 'private' }
ParametrizedTestCase class >> testsFor: aSymbol [

	^ self testParameters expandMatrix collect: [ :case |
		  (self selector: aSymbol) parametersToUse: case ]
]

{ #category : 'accessing' }
ParametrizedTestCase >> parametersToUse [

	^ parametersToUse ifNil: [ self class testParameters expandMatrix first ]
]

{ #category : 'accessing' }
ParametrizedTestCase >> parametersToUse: associations [

	parametersToUse := associations
]

{ #category : 'running' }
ParametrizedTestCase >> setUp [

	super setUp.
	self parametersToUse do: [ :each |
		self
			perform: each key asMutator
			with: (each value isBlock ifTrue: [ each value cull: self ] ifFalse: [ each value ]) ]
]
