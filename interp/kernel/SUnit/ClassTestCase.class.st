"
I am a test of one class. Unlike Pharo's, I bring no tests of my own.
"
Class {
	#name : 'ClassTestCase',
	#superclass : 'AbstractEnvironmentTestCase',
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'testing' }
ClassTestCase class >> isAbstract [

	^ self == ClassTestCase
]

{ #category : 'accessing' }
ClassTestCase >> classToBeTested [
	"Unless a subclass says otherwise, the class that I am named after."

	^ Smalltalk at: (self class name asString withoutSuffix: 'Test') asSymbol
]

{ #category : 'accessing' }
ClassTestCase >> selectorsToBeIgnored [

	^ #(  )
]

{ #category : 'accessing' }
ClassTestCase >> targetClass [

	^ self classToBeTested
]
