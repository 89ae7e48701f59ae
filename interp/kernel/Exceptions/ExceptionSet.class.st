"
Several exception classes for one handler: ZeroDivide , KeyNotFound; or some without others: Error - ZeroDivide.
"
Class {
	#name : 'ExceptionSet',
	#superclass : 'Object',
	#instVars : [
		'included',
		'excluded'
	],
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'initialization' }
ExceptionSet >> initialize [

	included := OrderedCollection new.
	excluded := OrderedCollection new
]

{ #category : 'combining' }
ExceptionSet >> add: exceptions [

	^ included add: exceptions
]

{ #category : 'combining' }
ExceptionSet >> , exceptions [

	^ ExceptionSet new add: self; add: exceptions; yourself
]

{ #category : 'combining' }
ExceptionSet >> - exceptions [

	^ ExceptionSet new add: self; exclude: exceptions; yourself
]

{ #category : 'testing' }
ExceptionSet >> handles: anException [

	^ (included anySatisfy: [ :each | each handles: anException ]) and: [
		  excluded noneSatisfy: [ :each | each handles: anException ] ]
]

{ #category : 'private' }
ExceptionSet >> exclude: exceptions [

	excluded add: exceptions
]
