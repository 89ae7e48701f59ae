"
I am a map. A place is latitude @ longitude in degrees, with south and west negative. A place that is nil is left out.

	ui map
		marker: 41.15 @ -8.61 label: 'Porto';
		marker: 38.72 @ -9.14 label: 'Lisbon';
		route: { 41.15 @ -8.61. 40.21 @ -8.43. 38.72 @ -9.14 }

The window fetches the streets, once the user has allowed that. Panning and zooming are the window's too, and change nothing in the card.
"
Class {
	#name : 'AgentMapNode',
	#superclass : 'AgentViewNode',
	#instVars : [
		'selectBlock'
	],
	#category : 'Agent-Pictures',
	#package : 'Agent-Pictures'
}

{ #category : 'accessing' }
AgentMapNode >> marker: place [

	self marker: place label: nil
]

{ #category : 'accessing' }
AgentMapNode >> marker: place label: anObject [

	self marker: place label: anObject color: nil
]

{ #category : 'accessing' }
AgentMapNode >> marker: place label: anObject color: aColor [

	| point marker |
	point := (self pointFor: place) ifNil: [ ^ self ].
	marker := self addPart: #marker color: aColor.
	marker numbers: { point x. point y }.
	anObject ifNotNil: [ marker label: anObject ].
	marker selects: (anObject ifNil: [ place ]).
	selectBlock ifNotNil: [ marker onSelect: selectBlock ]
]

{ #category : 'accessing' }
AgentMapNode >> route: places [

	self route: places color: nil
]

{ #category : 'accessing' }
AgentMapNode >> route: places color: aColor [
	"A line through the places, in their order."

	| all coordinates |
	all := view itemsIn: places example: 'ui map route: { 41.15 @ -8.61. 38.72 @ -9.14 }'.
	all size > 200000 ifTrue: [ view refuse: all size because: 'A route has at most 200000 places' ].
	coordinates := OrderedCollection new: all size * 2.
	all do: [ :each | (self pointFor: each) ifNotNil: [ :point | coordinates add: point x; add: point y ] ].
	coordinates ifNotEmpty: [ (self addPart: #route color: aColor) numbers: coordinates ]
]

{ #category : 'events' }
AgentMapNode >> onSelect: aBlock [
	"The block gets the label of the marker that was chosen, as the object that it was given as."

	selectBlock := self checkHandler: aBlock.
	self children do: [ :each | each kind == #marker ifTrue: [ each onSelect: aBlock ] ]
]

{ #category : 'private' }
AgentMapNode >> addPart: aSymbol color: aColor [

	self children size >= 10000 ifTrue: [ AgentViewError signal: 'A map shows at most 10000 markers and routes. Show some of them at a time' ].
	^ self addChild: ((AgentMapPart kind: aSymbol in: view) color: aColor)
]

{ #category : 'private' }
AgentMapNode >> pointFor: place [

	| point |
	point := place isPoint ifTrue: [ place ] ifFalse: [
		(place isNil or: [ place isUnknown ]) ifTrue: [ ^ nil ].
		((place isKindOf: Array) and: [ place size = 2 and: [ place allSatisfy: #isNumber ] ]) ifFalse: [
			view refuse: place because: 'A place is latitude @ longitude, as in 41.15 @ -8.61. A map cannot look up a name or an address' ].
		place first @ place second ].
	(point x abs <= 90 and: [ point y abs <= 180 ]) ifFalse: [
		view refuse: place because: 'A place is latitude @ longitude, the first from -90 to 90 and the second from -180 to 180' ].
	^ point
]
