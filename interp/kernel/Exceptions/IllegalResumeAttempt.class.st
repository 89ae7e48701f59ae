"
A handler tried to resume an exception that cannot be resumed.
"
Class {
	#name : 'IllegalResumeAttempt',
	#superclass : 'Exception',
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'signalling' }
IllegalResumeAttempt >> isResumable [

	^ false
]
