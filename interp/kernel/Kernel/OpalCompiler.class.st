"
Evaluates Smalltalk source: Smalltalk compiler evaluate: '3 + 4'. Source that does not compile signals a CodeError.
"
Class {
	#name : 'OpalCompiler',
	#superclass : 'Object',
	#instVars : [
		'source',
		'receiver'
	],
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'evaluating' }
OpalCompiler class >> evaluate: aString [

	^ self new evaluate: aString
]

{ #category : 'evaluating' }
OpalCompiler >> evaluate [

	^ self evaluate: source
]

{ #category : 'evaluating' }
OpalCompiler >> evaluate: aString [

	^ self evaluate: aString for: receiver
]

{ #category : 'private' }
OpalCompiler >> evaluate: aString for: anObject [

	<primitive: 'system.evaluate'>
	^ self error: 'Only a string can be evaluated'
]

{ #category : 'accessing' }
OpalCompiler >> logged: aBoolean [
	"Evaluations are not logged."
]

{ #category : 'accessing' }
OpalCompiler >> receiver: anObject [

	receiver := anObject
]

{ #category : 'accessing' }
OpalCompiler >> source: aString [

	source := aString
]
