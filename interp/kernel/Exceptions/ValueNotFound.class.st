"
A dictionary has no such value.
"
Class {
	#name : 'ValueNotFound',
	#superclass : 'NotFound',
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
ValueNotFound >> value [

	^ object
]

{ #category : 'accessing' }
ValueNotFound >> standardMessageText [

	^ 'value ' , super standardMessageText
]
