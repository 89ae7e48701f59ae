"
I am signalled by an assertion that does not hold. I am not an Error, so code under test that handles errors does not hide me.
"
Class {
	#name : 'TestFailure',
	#superclass : 'Exception',
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'testing' }
TestFailure >> isResumable [

	^ false
]
