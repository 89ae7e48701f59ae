"
Signalled for an exception that found no handler. If this finds none either, the process fails.
"
Class {
	#name : 'UnhandledError',
	#superclass : 'Exception',
	#instVars : [
		'exception'
	],
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
UnhandledError >> exception [

	^ exception
]

{ #category : 'accessing' }
UnhandledError >> exception: anException [

	exception := anException
]

{ #category : 'signalling' }
UnhandledError >> defaultAction [

	^ exception failProcess
]

{ #category : 'signalling' }
UnhandledError >> isResumable [

	^ false
]
