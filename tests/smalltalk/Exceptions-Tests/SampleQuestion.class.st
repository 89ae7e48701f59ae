"
I ask a handler for a value, and have a default.
"
Class {
	#name : 'SampleQuestion',
	#superclass : 'Notification',
	#category : 'Exceptions-Tests',
	#package : 'Exceptions-Tests'
}

{ #category : 'handling' }
SampleQuestion >> defaultAction [

	^ #default
]
