"
Rectangles.
"
Class {
	#name : 'RectangleTest',
	#superclass : 'TestCase',
	#category : 'Geometry-Tests',
	#package : 'Geometry-Tests'
}

{ #category : 'tests' }
RectangleTest >> testAccessing [

	| box |
	box := 11 @ 20 corner: 0 @ 0.
	self assert: box printString equals: '(0@0) corner: (11@20)'.
	self assert: { box extent. box center. box topRight. box area } equals: { 11 @ 20. 5 @ 10. 11 @ 0. 220 }.
	self assert: (box left: 2) equals: (2 @ 0 extent: 9 @ 20)
]

{ #category : 'tests' }
RectangleTest >> testEdges [

	| box |
	box := 0 @ 0 extent: 10 @ 10.
	self assert: (box containsPoint: 0 @ 0).
	self deny: (box containsPoint: 10 @ 5).
	self deny: (box intersects: (box translateBy: 10 @ 0)).
	self assert: (box intersect: (box translateBy: 10 @ 0) ifNone: [ #none ]) equals: #none
]

{ #category : 'tests' }
RectangleTest >> testCombining [

	| box other |
	box := 0 @ 0 extent: 10 @ 10.
	other := box translateBy: 5.
	self assert: (box intersect: other) equals: (5 @ 5 corner: 10 @ 10).
	self assert: (box merge: other) equals: (0 @ 0 corner: 15 @ 15).
	self assert: ((box areasOutside: other) sum: #area) equals: 75.
	self assert: ((box insetBy: 2 @ 1) expandBy: 1) equals: (1 @ 0 corner: 9 @ 10).
	self assert: (other translatedToBeWithin: box) equals: box.
	self assert: (Rectangle encompassing: { 3 @ 1. 1 @ 4 }) equals: (1 @ 1 corner: 3 @ 4)
]
