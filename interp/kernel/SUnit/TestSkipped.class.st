"
I end a test that should be counted neither as passed nor as failed.
"
Class {
	#name : 'TestSkipped',
	#superclass : 'Exception',
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'testing' }
TestSkipped >> isResumable [

	^ false
]
