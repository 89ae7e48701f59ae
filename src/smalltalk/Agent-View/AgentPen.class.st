"
I draw inside ui draw:with:. The origin is at the top left, and y grows downwards. I start one pixel wide, in the colour, size and weight of the card's text.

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
		'width',
		'fontSize',
		'isBold'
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

	color := aColor ifNotNil: [ drawing encodeColor: aColor ]
]

{ #category : 'accessing' }
AgentPen >> width: aNumber [

	width := view numberFrom: aNumber
]

{ #category : 'accessing' }
AgentPen >> fontSize: aNumber [
	"The size of the text that follows, in the drawing's units. Nil is the card's own, which is about 15."

	(aNumber isNil or: [ aNumber isNumber and: [ aNumber between: 1 and: 1000 ] ]) ifFalse: [
		view refuse: aNumber because: 'fontSize: takes a number from 1 to 1000, such as 12' ].
	fontSize := aNumber
]

{ #category : 'accessing' }
AgentPen >> bold: aBoolean [

	(aBoolean isNil or: [ aBoolean == true or: [ aBoolean == false ] ]) ifFalse: [
		view refuse: aBoolean because: 'bold: takes true or false' ].
	isBold := aBoolean == true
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
AgentPen >> fillRoundedRectangle: aRectangle radius: radius [

	self add: 'fillRoundedRectangle' numbers: (self coordinatesOf: (self cornersOf: aRectangle)) , { view numberFrom: radius }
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

	self write: anObject as: 'text' at: topLeft
]

{ #category : 'drawing' }
AgentPen >> text: anObject centeredAt: center [

	self write: anObject as: 'centeredText' at: center
]

{ #category : 'drawing' }
AgentPen >> image: anObject in: aRectangle [
	"A PNG or JPEG picture, as its bytes or a file. It keeps its shape, and is as large as fits in the middle of the rectangle. Nil draws nothing."

	| bytes |
	anObject ifNil: [ ^ self ].
	bytes := view pictureIn: anObject.
	(bytes isKindOf: ByteArray) ifFalse: [
		view refuse: anObject because: 'image:in: takes a file with a picture, or the bytes of a PNG or JPEG. Fetch a URL with ui load:show: first' ].
	(self add: 'image' points: (self cornersOf: aRectangle)) bytes: bytes
]

{ #category : 'drawing' }
AgentPen >> tooltip: anObject in: aRectangle [
	"Words for when the pointer rests in that part of the drawing, and for screen readers. The last one is on top."

	(self add: 'tooltip' points: (self cornersOf: aRectangle)) show: anObject
]

{ #category : 'private' }
AgentPen >> write: anObject as: name at: aPoint [

	| shape |
	shape := (self add: name points: { aPoint }) show: anObject.
	fontSize ifNotNil: [ shape step: fontSize ].
	isBold ifTrue: [ shape bold ]
]

{ #category : 'private' }
AgentPen >> setDrawing: aNode view: anAgentView [

	drawing := aNode.
	view := anAgentView.
	width := 1.
	isBold := false
]

{ #category : 'private' }
AgentPen >> add: name points: points [

	^ self add: name numbers: (self coordinatesOf: points)
]

{ #category : 'private' }
AgentPen >> add: name numbers: anArray [

	| shape |
	shape := view newNode: #shape class: AgentViewNode.
	shape beShape: name numbers: anArray width: width color: color.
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
	<primitive: 'view.coordinates'>
	coordinates := OrderedCollection new.
	(view itemsIn: points example: 'pen polyline: { 0 @ 0. 10 @ 20. 30 @ 5 }') do: [ :each |
		each isPoint ifFalse: [ view refuse: each because: 'A point is needed, such as 10 @ 20' ].
		coordinates add: each x; add: each y ].
	^ coordinates
]
