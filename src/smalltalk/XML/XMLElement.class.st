"
A tag, with its attributes and what it holds.
"
Class {
	#name : 'XMLElement',
	#superclass : 'XMLNodeWithElements',
	#instVars : [
		'name',
		'attributes'
	],
	#category : 'XML',
	#package : 'XML'
}

{ #category : 'accessing' }
XMLElement >> name [

	^ name asString
]

{ #category : 'accessing' }
XMLElement >> localName [

	^ (name includes: $:) ifTrue: [ self name copyAfter: $: ] ifFalse: [ self name ]
]

{ #category : 'accessing' }
XMLElement >> attributes [

	^ ((attributes ifNil: [ #(  ) ]) collect: [ :each | each name -> each value ]) asOrderedDictionary
]

{ #category : 'accessing' }
XMLElement >> attributeNames [

	^ self attributes keys
]

{ #category : 'accessing' }
XMLElement >> attributeAt: aString [

	^ self attributeAt: aString ifAbsent: [ '' ]
]

{ #category : 'accessing' }
XMLElement >> attributeAt: aString ifAbsent: aBlock [

	^ self attributes at: aString asString ifAbsent: aBlock
]

{ #category : 'accessing' }
XMLElement >> includesAttribute: aString [

	^ self attributes includesKey: aString asString
]

{ #category : 'accessing' }
XMLElement >> @ aString [

	^ self attributeAt: aString
]

{ #category : 'testing' }
XMLElement >> isElement [

	^ true
]

{ #category : 'testing' }
XMLElement >> isNamed: aString [

	^ name = aString or: [ self localName = aString ]
]

{ #category : 'printing' }
XMLElement >> printOn: aStream [

	aStream << '<' << name.
	attributes ifNotNil: [ attributes do: [ :each | aStream space; print: each ] ].
	aStream << '>'.
	self nodes do: [ :each | aStream print: each ].
	aStream << '</' << name << '>'
]

{ #category : 'private' }
XMLElement >> setName: aSymbol text: aString [

	name := aSymbol
]

{ #category : 'private' }
XMLElement >> addNode: aNode [

	aNode isAttribute ifFalse: [ ^ super addNode: aNode ].
	attributes := (attributes ifNil: [ #(  ) ]) copyWith: aNode
]
