"
I am a failure after which the test may go on.
"
Class {
	#name : 'ResumableTestFailure',
	#superclass : 'TestFailure',
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'testing' }
ResumableTestFailure >> isResumable [

	^ true
]
