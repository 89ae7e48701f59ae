"
A method has been left unfinished.
"
Class {
	#name : 'NotYetImplemented',
	#superclass : 'SelectorException',
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
NotYetImplemented >> standardMessageText [

	^ selector printString , ' is not yet implemented in ' , signaler class name
]
