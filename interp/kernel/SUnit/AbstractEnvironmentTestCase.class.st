"
I am a test that looks up classes and globals in testingEnvironment.
"
Class {
	#name : 'AbstractEnvironmentTestCase',
	#superclass : 'TestCase',
	#instVars : [
		'testingEnvironment'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'testing' }
AbstractEnvironmentTestCase class >> isAbstract [

	^ self == AbstractEnvironmentTestCase
]

{ #category : 'running' }
AbstractEnvironmentTestCase >> setUp [

	super setUp.
	testingEnvironment := Smalltalk globals
]
