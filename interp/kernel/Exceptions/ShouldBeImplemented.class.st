"
A method has yet to be written.
"
Class {
	#name : 'ShouldBeImplemented',
	#superclass : 'SelectorException',
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
ShouldBeImplemented >> standardMessageText [

	^ selector printString , ' should have been implemented in ' , signaler class name
]
