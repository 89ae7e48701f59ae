"
I am something that is found, compared and ordered by its key.
"
Class {
	#name : 'LookupKey',
	#superclass : 'Magnitude',
	#instVars : [
		'key'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
LookupKey class >> key: aKey [

	^ self basicNew key: aKey
]

{ #category : 'comparing' }
LookupKey >> < aLookupKey [

	^ key < aLookupKey key
]

{ #category : 'comparing' }
LookupKey >> = other [

	^ self species == other species and: [ key = other key ]
]

{ #category : 'comparing' }
LookupKey >> hash [

	^ key hash
]

{ #category : 'accessing' }
LookupKey >> key [

	^ key
]

{ #category : 'accessing' }
LookupKey >> key: aKey [

	key := aKey
]

{ #category : 'accessing' }
LookupKey >> name [

	^ key isString ifTrue: [ key ] ifFalse: [ key printString ]
]

{ #category : 'printing' }
LookupKey >> printOn: aStream [

	key printOn: aStream
]
