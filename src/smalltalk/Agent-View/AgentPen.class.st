"
I draw inside ui draw:with:. The origin is at the top left, and y grows downwards. I start one pixel wide, in the colour of the text.

	ui draw: 100 @ 100 with: [ :pen |
		pen color: #accent; width: 4.
		pen arc: 50 @ 50 radius: 40 from: -90 to: 180 ]
"
Class {
	#name : 'AgentPen',
	#superclass : 'Object',
	#instVars : [
		'drawing',
		'view',
		'color',
		'width'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'instance creation' }
AgentPen class >> on: aNode in: anAgentView [

	^ self new setDrawing: aNode view: anAgentView
]

{ #category : 'accessing' }
AgentPen >> color: aColor [
	"A Color; one of #accent, #success, #warning and #error; or nil for the colour of the text."

	aColor ifNotNil: [ drawing encodeColor: aColor ].
	color := aColor
]

{ #category : 'accessing' }
AgentPen >> width: aNumber [

	width := view numberFrom: aNumber
]

{ #category : 'drawing' }
AgentPen >> line: start to: end [

	self add: 'polyline' points: { start. end }
]

{ #category : 'drawing' }
AgentPen >> polyline: points [

	self add: 'polyline' points: points
]

{ #category : 'drawing' }
AgentPen >> fillPolygon: points [

	self add: 'fillPolygon' points: points
]

{ #category : 'drawing' }
AgentPen >> rectangle: aRectangle [

	self add: 'rectangle' points: (self cornersOf: aRectangle)
]

{ #category : 'drawing' }
AgentPen >> fillRectangle: aRectangle [

	self add: 'fillRectangle' points: (self cornersOf: aRectangle)
]

{ #category : 'drawing' }
AgentPen >> circle: center radius: radius [

	self arc: center radius: radius from: 0 to: 360
]

{ #category : 'drawing' }
AgentPen >> fillCircle: center radius: radius [

	self add: 'fillCircle' numbers: (self coordinatesOf: { center }) , { view numberFrom: radius }
]

{ #category : 'drawing' }
AgentPen >> arc: center radius: radius from: start to: end [
	"In degrees, clockwise from three o'clock."

	self add: 'arc' numbers: (self coordinatesOf: { center }) , ({ radius. start. end } collect: [ :each | view numberFrom: each ])
]

{ #category : 'drawing' }
AgentPen >> text: anObject at: topLeft [

	(self add: 'text' points: { topLeft }) show: anObject
]

{ #category : 'private' }
AgentPen >> setDrawing: aNode view: anAgentView [

	drawing := aNode.
	view := anAgentView.
	width := 1
]

{ #category : 'private' }
AgentPen >> add: name points: points [

	^ self add: name numbers: (self coordinatesOf: points)
]

{ #category : 'private' }
AgentPen >> add: name numbers: anArray [

	| shape |
	shape := view newNode: #shape class: AgentViewNode.
	shape label: name; numbers: anArray; amount: width; color: color.
	^ drawing addChild: shape
]

{ #category : 'private' }
AgentPen >> cornersOf: aRectangle [

	(aRectangle isKindOf: Rectangle) ifFalse: [
		view refuse: aRectangle because: 'A rectangle is needed, such as (10 @ 10 extent: 30 @ 20)' ].
	^ { aRectangle origin. aRectangle corner }
]

{ #category : 'private' }
AgentPen >> coordinatesOf: points [

	| coordinates |
	coordinates := OrderedCollection new.
	(view itemsIn: points example: 'pen polyline: { 0 @ 0. 10 @ 20. 30 @ 5 }') do: [ :each |
		each isPoint ifFalse: [ view refuse: each because: 'A point is needed, such as 10 @ 20' ].
		coordinates add: each x; add: each y ].
	^ coordinates
]
