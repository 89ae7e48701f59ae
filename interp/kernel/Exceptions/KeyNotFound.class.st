"
A dictionary has no such key.
"
Class {
	#name : 'KeyNotFound',
	#superclass : 'NotFound',
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
KeyNotFound >> key [

	^ object
]

{ #category : 'accessing' }
KeyNotFound >> key: anObject [

	object := anObject
]

{ #category : 'accessing' }
KeyNotFound >> standardMessageText [

	^ 'key ' , super standardMessageText
]
