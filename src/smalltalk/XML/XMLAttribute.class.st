"
An attribute of an element.
"
Class {
	#name : 'XMLAttribute',
	#superclass : 'XMLNode',
	#instVars : [
		'name',
		'value'
	],
	#category : 'XML',
	#package : 'XML'
}

{ #category : 'accessing' }
XMLAttribute >> name [

	^ name asString
]

{ #category : 'accessing' }
XMLAttribute >> value [

	^ value
]

{ #category : 'accessing' }
XMLAttribute >> contentString [

	^ value
]

{ #category : 'testing' }
XMLAttribute >> isAttribute [

	^ true
]

{ #category : 'converting' }
XMLAttribute >> asString [

	^ value
]

{ #category : 'printing' }
XMLAttribute >> printOn: aStream [

	aStream << name << '="' << value << '"'
]

{ #category : 'private' }
XMLAttribute >> setName: aSymbol text: aString [

	name := aSymbol.
	value := aString
]
