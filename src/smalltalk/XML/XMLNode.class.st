"
A part of an XML or HTML document.
"
Class {
	#name : 'XMLNode',
	#superclass : 'Object',
	#instVars : [
		'parent',
		'position'
	],
	#category : 'XML',
	#package : 'XML'
}

{ #category : 'accessing' }
XMLNode >> parent [

	^ parent
]

{ #category : 'accessing' }
XMLNode >> document [

	^ parent document
]

{ #category : 'accessing' }
XMLNode >> contentString [

	^ self subclassResponsibility
]

{ #category : 'accessing' }
XMLNode >> stringValue [

	^ self contentString
]

{ #category : 'accessing' }
XMLNode >> nodes [

	^ #(  )
]

{ #category : 'querying' }
XMLNode >> xpath: aString [
	"XPath 1.0, from here: a list of nodes, or a string, a number or a boolean. Prefixes are the document's, and a default namespace is ignored."

	^ self document evaluate: aString from: position
]

{ #category : 'querying' }
XMLNode >> xPath: aString [

	^ self xpath: aString
]

{ #category : 'testing' }
XMLNode >> isElement [

	^ false
]

{ #category : 'testing' }
XMLNode >> isStringNode [

	^ false
]

{ #category : 'testing' }
XMLNode >> isAttribute [

	^ false
]

{ #category : 'private' }
XMLNode >> setParent: aNode position: anInteger [

	parent := aNode.
	position := anInteger
]
