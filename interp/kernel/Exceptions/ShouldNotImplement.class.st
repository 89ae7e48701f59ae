"
A class inherits a method that makes no sense for it.
"
Class {
	#name : 'ShouldNotImplement',
	#superclass : 'SelectorException',
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
ShouldNotImplement >> standardMessageText [

	^ selector printString , ' should not have been implemented in ' , signaler class name
]
