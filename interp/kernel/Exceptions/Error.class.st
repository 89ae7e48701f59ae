"
Something went wrong. If nothing handles it, the evaluation ends and what it changed is rolled back.
"
Class {
	#name : 'Error',
	#superclass : 'Exception',
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'signalling' }
Error >> isResumable [

	^ false
]
