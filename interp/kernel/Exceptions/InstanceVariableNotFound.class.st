"
A class has no slot of that name.
"
Class {
	#name : 'InstanceVariableNotFound',
	#superclass : 'NotFound',
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
InstanceVariableNotFound >> standardMessageText [

	^ object asString , ' not found in ' , collection printString
]
