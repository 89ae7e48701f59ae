"
A method that the system carries out was given something that it cannot work with.
"
Class {
	#name : 'PrimitiveFailed',
	#superclass : 'SelectorException',
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
PrimitiveFailed >> standardMessageText [

	^ 'primitive ' , selector printString , ' in ' , signaler class name , ' failed'
]
