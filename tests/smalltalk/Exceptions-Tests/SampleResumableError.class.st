"
I am an error that can be resumed.
"
Class {
	#name : 'SampleResumableError',
	#superclass : 'Error',
	#category : 'Exceptions-Tests',
	#package : 'Exceptions-Tests'
}

{ #category : 'testing' }
SampleResumableError >> isResumable [

	^ true
]
