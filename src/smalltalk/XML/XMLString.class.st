"
Text in a document.
"
Class {
	#name : 'XMLString',
	#superclass : 'XMLNode',
	#instVars : [
		'string'
	],
	#category : 'XML',
	#package : 'XML'
}

{ #category : 'accessing' }
XMLString >> string [

	^ string
]

{ #category : 'accessing' }
XMLString >> contentString [

	^ string
]

{ #category : 'testing' }
XMLString >> isStringNode [

	^ true
]

{ #category : 'converting' }
XMLString >> asString [

	^ string
]

{ #category : 'printing' }
XMLString >> printOn: aStream [

	aStream nextPutAll: string
]

{ #category : 'private' }
XMLString >> setName: aSymbol text: aString [

	string := aString
]
