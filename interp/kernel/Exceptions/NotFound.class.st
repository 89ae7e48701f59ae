"
Something that was looked for is not in a collection.
"
Class {
	#name : 'NotFound',
	#superclass : 'Error',
	#instVars : [
		'object',
		'collection'
	],
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'signalling' }
NotFound class >> signalFor: anObject [

	^ self signalFor: anObject in: nil
]

{ #category : 'signalling' }
NotFound class >> signalFor: anObject in: aCollection [

	^ self new object: anObject; collection: aCollection; signal
]

{ #category : 'accessing' }
NotFound >> object [

	^ object
]

{ #category : 'accessing' }
NotFound >> object: anObject [

	object := anObject
]

{ #category : 'accessing' }
NotFound >> collection [

	^ collection
]

{ #category : 'accessing' }
NotFound >> collection: aCollection [

	collection := aCollection
]

{ #category : 'accessing' }
NotFound >> standardMessageText [

	^ (object printStringLimitedTo: 200) , ' not found in ' , (collection ifNil: [ self signaler ]) class name
]
