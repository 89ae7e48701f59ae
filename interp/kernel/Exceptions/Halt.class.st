"
Signalled by #halt. In what the user started in the window it opens the debugger at that place; anywhere else it fails like an error.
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
