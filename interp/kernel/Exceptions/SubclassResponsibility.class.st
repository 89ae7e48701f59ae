"
A class inherits a method that each subclass has to write for itself.
"
Class {
	#name : 'SubclassResponsibility',
	#superclass : 'SelectorException',
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
SubclassResponsibility >> standardMessageText [

	^ signaler class name , ' had the subclass responsibility to implement ' , selector printString
]
