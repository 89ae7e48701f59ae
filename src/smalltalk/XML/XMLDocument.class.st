"
What XMLDOMParser and XMLHTMLParser answer. It keeps its source, so store what you need of it rather than the document.
"
Class {
	#name : 'XMLDocument',
	#superclass : 'XMLNodeWithElements',
	#instVars : [
		'source',
		'isHTML',
		'allNodes'
	],
	#category : 'XML',
	#package : 'XML'
}

{ #category : 'accessing' }
XMLDocument >> root [

	^ self firstElement
]

{ #category : 'accessing' }
XMLDocument >> document [

	^ self
]

{ #category : 'printing' }
XMLDocument >> printOn: aStream [

	aStream print: self root
]

{ #category : 'private' }
XMLDocument >> read: bytes asHTML: aBoolean [

	| parts |
	source := bytes.
	isHTML := aBoolean.
	position := 1.
	parts := self parse: source asHTML: isHTML.
	allNodes := Array new: parts size // 4.
	allNodes at: 1 put: self.
	2 to: allNodes size do: [ :index |
		| node |
		node := ({ XMLElement. XMLAttribute. XMLString } at: (parts at: 4 * index - 3)) new.
		node setParent: (allNodes at: (parts at: 4 * index - 2)) position: index.
		node setName: (parts at: 4 * index - 1) text: (parts at: 4 * index).
		node parent addNode: (allNodes at: index put: node) ]
]

{ #category : 'private' }
XMLDocument >> evaluate: aString from: aPosition [

	| result |
	result := self in: source asHTML: isHTML evaluate: aString from: aPosition.
	^ result isArray ifTrue: [ result collect: [ :each | allNodes at: each ] as: XMLNodeList ] ifFalse: [ result ]
]

{ #category : 'private' }
XMLDocument >> parse: bytes asHTML: aBoolean [

	<primitive: 'markup.parse'>
	^ self primitiveFailed
]

{ #category : 'private' }
XMLDocument >> in: bytes asHTML: aBoolean evaluate: aString from: aPosition [

	<primitive: 'markup.query'>
	^ self error: 'A query must be a string'
]
