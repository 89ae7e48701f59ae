"
An element was asked of a collection that has none.
"
Class {
	#name : 'CollectionIsEmpty',
	#superclass : 'Error',
	#instVars : [
		'collection'
	],
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'signalling' }
CollectionIsEmpty class >> signalWith: aCollection [

	^ self new collection: aCollection; signal
]

{ #category : 'accessing' }
CollectionIsEmpty >> collection [

	^ collection
]

{ #category : 'accessing' }
CollectionIsEmpty >> collection: aCollection [

	collection := aCollection
]

{ #category : 'accessing' }
CollectionIsEmpty >> standardMessageText [

	^ (collection ifNil: [ self signaler ]) printString , ' is empty'
]
