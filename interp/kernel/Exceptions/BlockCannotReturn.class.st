"
A block's ^ or a handler tried to return to code that is no longer running.
"
Class {
	#name : 'BlockCannotReturn',
	#superclass : 'Error',
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'signalling' }
BlockCannotReturn >> isResumable [

	^ true
]
