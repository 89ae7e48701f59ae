"
A document or an element: a node with others in it. A name finds an element with or without its prefix.
"
Class {
	#name : 'XMLNodeWithElements',
	#superclass : 'XMLNode',
	#instVars : [
		'nodes'
	],
	#category : 'XML',
	#package : 'XML'
}

{ #category : 'accessing' }
XMLNodeWithElements >> nodes [

	^ nodes ifNil: [ #(  ) ]
]

{ #category : 'accessing' }
XMLNodeWithElements >> elements [

	^ XMLNodeList withAll: (self nodes select: [ :each | each isElement ])
]

{ #category : 'accessing' }
XMLNodeWithElements >> elementsDo: aBlock [

	self elements do: aBlock
]

{ #category : 'accessing' }
XMLNodeWithElements >> firstElement [

	^ self nodes detect: [ :each | each isElement ] ifNone: [ nil ]
]

{ #category : 'accessing' }
XMLNodeWithElements >> elementsAt: aString [

	^ self elements select: [ :each | each isNamed: aString ]
]

{ #category : 'accessing' }
XMLNodeWithElements >> elementsAt: aString do: aBlock [

	(self elementsAt: aString) do: aBlock
]

{ #category : 'accessing' }
XMLNodeWithElements >> elementsNamed: aString [

	^ self elementsAt: aString
]

{ #category : 'accessing' }
XMLNodeWithElements >> elementAt: aString [

	^ self elementAt: aString ifAbsent: [ nil ]
]

{ #category : 'accessing' }
XMLNodeWithElements >> elementAt: aString ifAbsent: aBlock [
	"One with exactly that name goes before one that also has a prefix."

	| found |
	found := self elementsAt: aString.
	^ found detect: [ :each | each name = aString ] ifNone: [ found ifEmpty: aBlock ifNotEmpty: [ found first ] ]
]

{ #category : 'accessing' }
XMLNodeWithElements >> includesElement: aString [

	^ (self elementsAt: aString) notEmpty
]

{ #category : 'accessing' }
XMLNodeWithElements >> contentString [

	^ String streamContents: [ :stream | self allNodesDo: [ :each | each isStringNode ifTrue: [ stream nextPutAll: each string ] ] ]
]

{ #category : 'accessing' }
XMLNodeWithElements >> contentStringAt: aString [

	^ (self elementAt: aString) ifNil: [ '' ] ifNotNil: [ :it | it contentString ]
]

{ #category : 'searching' }
XMLNodeWithElements >> allNodesDo: aBlock [

	aBlock value: self.
	self nodes do: [ :each | each isElement ifTrue: [ each allNodesDo: aBlock ] ifFalse: [ aBlock value: each ] ]
]

{ #category : 'searching' }
XMLNodeWithElements >> allElementsSelect: aBlock [

	| found |
	found := XMLNodeList new.
	self allNodesDo: [ :each | (each isElement and: [ aBlock value: each ]) ifTrue: [ found add: each ] ].
	^ found
]

{ #category : 'searching' }
XMLNodeWithElements >> allElements [

	^ self allElementsSelect: [ :each | true ]
]

{ #category : 'searching' }
XMLNodeWithElements >> allElementsNamed: aString [

	^ self allElementsSelect: [ :each | each isNamed: aString ]
]

{ #category : 'searching' }
XMLNodeWithElements >> allElementsNamed: aString do: aBlock [

	(self allElementsNamed: aString) do: aBlock
]

{ #category : 'searching' }
XMLNodeWithElements >> findElementNamed: aString [

	^ (self allElementsNamed: aString) ifEmpty: [ nil ] ifNotEmpty: [ :found | found first ]
]

{ #category : 'searching' }
XMLNodeWithElements >> / aString [

	^ self elementsAt: aString
]

{ #category : 'searching' }
XMLNodeWithElements >> // aString [

	^ (self allElementsNamed: aString) copyWithout: self
]

{ #category : 'private' }
XMLNodeWithElements >> addNode: aNode [

	(nodes ifNil: [ nodes := OrderedCollection new ]) add: aNode
]
