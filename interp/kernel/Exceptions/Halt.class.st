"
Signalled by #halt, to stop at that place.
"
Class {
	#name : 'Halt',
	#superclass : 'Exception',
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'signalling' }
Halt class >> if: condition [

	condition value ifTrue: [ self now ]
]

{ #category : 'signalling' }
Halt class >> now [

	^ self signal
]
