"
A pair of numbers, written 3 @ 4: a place, or a size. On the canvas x grows to the right and y downwards.

Arithmetic works on both numbers, with another point or with a number. One point is less than another only if both its numbers are.
"
Class {
	#name : 'Point',
	#superclass : 'Object',
	#instVars : [
		'x',
		'y'
	],
	#category : 'Geometry',
	#package : 'Geometry'
}

{ #category : 'instance creation' }
Point class >> x: x y: y [

	^ self basicNew setX: x setY: y
]

{ #category : 'instance creation' }
Point class >> r: radius degrees: angle [

	^ self x: radius * angle degreesToRadians cos y: radius * angle degreesToRadians sin
]

{ #category : 'accessing' }
Point >> x [

	^ x
]

{ #category : 'accessing' }
Point >> y [

	^ y
]

{ #category : 'accessing' }
Point >> max [

	^ x max: y
]

{ #category : 'accessing' }
Point >> min [

	^ x min: y
]

{ #category : 'arithmetic' }
Point >> + aPointOrNumber [

	aPointOrNumber isPoint ifFalse: [ ^ aPointOrNumber adaptToPoint: self andSend: #+ ].
	^ Point basicNew setX: x + aPointOrNumber x setY: y + aPointOrNumber y
]

{ #category : 'arithmetic' }
Point >> - aPointOrNumber [

	aPointOrNumber isPoint ifFalse: [ ^ aPointOrNumber adaptToPoint: self andSend: #- ].
	^ Point basicNew setX: x - aPointOrNumber x setY: y - aPointOrNumber y
]

{ #category : 'arithmetic' }
Point >> * aPointOrNumber [

	aPointOrNumber isPoint ifFalse: [ ^ aPointOrNumber adaptToPoint: self andSend: #* ].
	^ Point basicNew setX: x * aPointOrNumber x setY: y * aPointOrNumber y
]

{ #category : 'arithmetic' }
Point >> / aPointOrNumber [

	aPointOrNumber isPoint ifFalse: [ ^ aPointOrNumber adaptToPoint: self andSend: #/ ].
	^ Point basicNew setX: x / aPointOrNumber x setY: y / aPointOrNumber y
]

{ #category : 'arithmetic' }
Point >> // aPointOrNumber [

	aPointOrNumber isPoint ifFalse: [ ^ aPointOrNumber adaptToPoint: self andSend: #// ].
	^ Point basicNew setX: x // aPointOrNumber x setY: y // aPointOrNumber y
]

{ #category : 'arithmetic' }
Point >> \\ aPointOrNumber [

	aPointOrNumber isPoint ifFalse: [ ^ aPointOrNumber adaptToPoint: self andSend: #\\ ].
	^ Point basicNew setX: x \\ aPointOrNumber x setY: y \\ aPointOrNumber y
]

{ #category : 'arithmetic' }
Point >> abs [

	^ x abs @ y abs
]

{ #category : 'arithmetic' }
Point >> negated [

	^ x negated @ y negated
]

{ #category : 'arithmetic' }
Point >> reciprocal [

	^ x reciprocal @ y reciprocal
]

{ #category : 'arithmetic' }
Point >> sign [

	^ x sign @ y sign
]

{ #category : 'truncation and round off' }
Point >> rounded [

	^ x rounded @ y rounded
]

{ #category : 'truncation and round off' }
Point >> truncated [

	^ x truncated @ y truncated
]

{ #category : 'truncation and round off' }
Point >> floor [

	^ x floor @ y floor
]

{ #category : 'truncation and round off' }
Point >> ceiling [

	^ x ceiling @ y ceiling
]

{ #category : 'truncation and round off' }
Point >> roundTo: grid [

	^ (x roundTo: grid asPoint x) @ (y roundTo: grid asPoint y)
]

{ #category : 'truncation and round off' }
Point >> roundUpTo: grid [

	^ (x roundUpTo: grid asPoint x) @ (y roundUpTo: grid asPoint y)
]

{ #category : 'truncation and round off' }
Point >> roundDownTo: grid [

	^ (x roundDownTo: grid asPoint x) @ (y roundDownTo: grid asPoint y)
]

{ #category : 'truncation and round off' }
Point >> truncateTo: grid [

	^ (x truncateTo: grid asPoint x) @ (y truncateTo: grid asPoint y)
]

{ #category : 'truncation and round off' }
Point >> grid: aPoint [

	^ self + (aPoint // 2) truncateTo: aPoint
]

{ #category : 'comparing' }
Point >> < aPoint [

	^ x < aPoint x and: [ y < aPoint y ]
]

{ #category : 'comparing' }
Point >> <= aPoint [

	^ x <= aPoint x and: [ y <= aPoint y ]
]

{ #category : 'comparing' }
Point >> > aPoint [

	^ x > aPoint x and: [ y > aPoint y ]
]

{ #category : 'comparing' }
Point >> >= aPoint [

	^ x >= aPoint x and: [ y >= aPoint y ]
]

{ #category : 'comparing' }
Point >> = anObject [

	^ self species == anObject species and: [ x = anObject x and: [ y = anObject y ] ]
]

{ #category : 'comparing' }
Point >> hash [

	^ (x hash hashMultiply + y hash) hashMultiply
]

{ #category : 'comparing' }
Point >> closeTo: aPoint [

	^ (x closeTo: aPoint x) and: [ y closeTo: aPoint y ]
]

{ #category : 'comparing' }
Point >> closeTo: aPoint precision: precision [

	^ (x closeTo: aPoint x precision: precision) and: [ y closeTo: aPoint y precision: precision ]
]

{ #category : 'comparing' }
Point >> max: aPoint [

	^ (x max: aPoint x) @ (y max: aPoint y)
]

{ #category : 'comparing' }
Point >> min: aPoint [

	^ (x min: aPoint x) @ (y min: aPoint y)
]

{ #category : 'comparing' }
Point >> min: highest max: lowest [

	^ (self min: highest) max: lowest
]

{ #category : 'comparing' }
Point >> between: lowest and: highest [

	^ self >= lowest and: [ self <= highest ]
]

{ #category : 'testing' }
Point >> isPoint [

	^ true
]

{ #category : 'testing' }
Point >> isZero [

	^ x isZero and: [ y isZero ]
]

{ #category : 'testing' }
Point >> isIntegerPoint [

	^ x isInteger and: [ y isInteger ]
]

{ #category : 'testing' }
Point >> isFloatPoint [

	^ x isFloat and: [ y isFloat ]
]

{ #category : 'testing' }
Point >> isSelfEvaluating [

	^ self class == Point
]

{ #category : 'polar coordinates' }
Point >> r [

	^ (self dotProduct: self) sqrt
]

{ #category : 'polar coordinates' }
Point >> angle [
	"In radians, from -pi to pi."

	^ y arcTan: x
]

{ #category : 'polar coordinates' }
Point >> theta [
	"In radians, from 0 to two pi. Right is 0, and down a quarter turn."

	self isZero ifTrue: [ ^ Float halfPi ].
	^ self angle < 0 ifTrue: [ self angle + Float twoPi ] ifFalse: [ self angle ]
]

{ #category : 'polar coordinates' }
Point >> degrees [

	^ self theta radiansToDegrees
]

{ #category : 'polar coordinates' }
Point >> angleWith: aPoint [

	^ aPoint angle - self angle \\ Float twoPi
]

{ #category : 'polar coordinates' }
Point >> bearingToPoint: aPoint [
	"In whole degrees, clockwise from up."

	self = aPoint ifTrue: [ ^ 0 ].
	^ ((aPoint - self) degrees + 90) rounded \\ 360
]

{ #category : 'geometry' }
Point >> dotProduct: aPoint [

	^ x * aPoint x + (y * aPoint y)
]

{ #category : 'geometry' }
Point >> crossProduct: aPoint [

	^ x * aPoint y - (y * aPoint x)
]

{ #category : 'geometry' }
Point >> distanceTo: aPoint [

	^ (self squaredDistanceTo: aPoint) sqrt
]

{ #category : 'geometry' }
Point >> dist: aPoint [

	^ self distanceTo: aPoint
]

{ #category : 'geometry' }
Point >> squaredDistanceTo: aPoint [

	^ (aPoint x - x) squared + (aPoint y - y) squared
]

{ #category : 'geometry' }
Point >> normalized [

	^ self / self r
]

{ #category : 'geometry' }
Point >> normal [
	"Of length one, and a quarter turn clockwise from me."

	^ self isZero ifTrue: [ -1 @ 0 ] ifFalse: [ self rightRotated normalized ]
]

{ #category : 'geometry' }
Point >> interpolateTo: aPoint at: fraction [

	^ self * (1 - fraction) + (aPoint * fraction)
]

{ #category : 'geometry' }
Point >> fourNeighbors [

	^ { 1 @ 0. 0 @ 1. -1 @ 0. 0 @ -1 } collect: [ :each | self + each ]
]

{ #category : 'geometry' }
Point >> eightNeighbors [

	^ { 1 @ 0. 1 @ 1. 0 @ 1. -1 @ 1. -1 @ 0. -1 @ -1. 0 @ -1. 1 @ -1 } collect: [ :each | self + each ]
]

{ #category : 'geometry' }
Point >> fourDirections [

	^ { self leftRotated. self negated. self rightRotated. self }
]

{ #category : 'geometry' }
Point >> sideOf: aPoint [

	^ #( #right #center #left ) at: (self crossProduct: aPoint) sign + 2
]

{ #category : 'geometry' }
Point >> triangleArea: second with: third [
	"Twice the area, with a sign for the direction."

	^ second - self crossProduct: third - self
]

{ #category : 'geometry' }
Point >> insideTriangle: first with: second with: third [

	| direction |
	direction := (first triangleArea: second with: third) sign.
	^ direction ~= 0 and: [
		{ self triangleArea: first with: second. self triangleArea: second with: third. self triangleArea: third with: first }
			allSatisfy: [ :area | area * direction >= 0 ] ]
]

{ #category : 'geometry' }
Point >> nearestPointAlongLineFrom: start to: end [

	| line |
	line := end - start.
	line isZero ifTrue: [ ^ start ].
	^ start + (line * (self - start dotProduct: line) / (line dotProduct: line))
]

{ #category : 'geometry' }
Point >> nearestPointOnLineFrom: start to: end [

	^ (self nearestPointAlongLineFrom: start to: end) adhereTo: (start rectangle: end)
]

{ #category : 'geometry' }
Point >> onLineFrom: start to: end [

	^ self onLineFrom: start to: end within: 2
]

{ #category : 'geometry' }
Point >> onLineFrom: start to: end within: distance [

	^ (self distanceTo: (self nearestPointOnLineFrom: start to: end)) <= distance
]

{ #category : 'transforming' }
Point >> translateBy: aPointOrNumber [

	^ self + aPointOrNumber
]

{ #category : 'transforming' }
Point >> scaleBy: aPointOrNumber [

	^ self * aPointOrNumber
]

{ #category : 'transforming' }
Point >> scaleFrom: aRectangle to: otherRectangle [

	^ otherRectangle origin + (self - aRectangle origin * otherRectangle extent // aRectangle extent)
]

{ #category : 'transforming' }
Point >> adhereTo: aRectangle [

	^ self min: aRectangle corner max: aRectangle origin
]

{ #category : 'transforming' }
Point >> transposed [

	^ y @ x
]

{ #category : 'transforming' }
Point >> leftRotated [

	^ y @ x negated
]

{ #category : 'transforming' }
Point >> rightRotated [

	^ y negated @ x
]

{ #category : 'transforming' }
Point >> reflectedAbout: aPoint [

	^ aPoint * 2 - self
]

{ #category : 'transforming' }
Point >> rotateBy: radians about: center [
	"Anticlockwise, as seen on the canvas."

	| arm |
	arm := self - center.
	^ center + (arm * radians cos) + (arm leftRotated * radians sin)
]

{ #category : 'transforming' }
Point >> rotateBy: direction centerAt: center [

	direction == #right ifTrue: [ ^ (self - center) rightRotated + center ].
	direction == #left ifTrue: [ ^ (self - center) leftRotated + center ].
	direction == #pi ifTrue: [ ^ self reflectedAbout: center ].
	^ self error: 'The direction is #left, #right or #pi, not ' , direction printString
]

{ #category : 'transforming' }
Point >> flipBy: direction centerAt: center [

	direction == #vertical ifTrue: [ ^ x @ (center y * 2 - y) ].
	direction == #horizontal ifTrue: [ ^ (center x * 2 - x) @ y ].
	^ self error: 'The direction is #vertical or #horizontal, not ' , direction printString
]

{ #category : 'rectangle creation' }
Point >> corner: aPoint [

	^ Rectangle origin: self corner: aPoint
]

{ #category : 'rectangle creation' }
Point >> extent: aPoint [

	^ Rectangle origin: self extent: aPoint
]

{ #category : 'rectangle creation' }
Point >> rectangle: aPoint [

	^ Rectangle point: self point: aPoint
]

{ #category : 'converting' }
Point >> asPoint [

	^ self
]

{ #category : 'converting' }
Point >> asIntegerPoint [

	^ self truncated
]

{ #category : 'converting' }
Point >> asFloatPoint [

	^ x asFloat @ y asFloat
]

{ #category : 'converting' }
Point >> adaptToNumber: aNumber andSend: selector [

	^ aNumber asPoint perform: selector with: self
]

{ #category : 'converting' }
Point >> adaptToCollection: aCollection andSend: selector [

	^ aCollection collect: [ :each | each perform: selector with: self ]
]

{ #category : 'printing' }
Point >> printOn: aStream [

	aStream nextPut: $(; print: x; nextPut: $@.
	(y isNumber and: [ y negative ]) ifTrue: [ aStream space ].
	aStream print: y; nextPut: $)
]

{ #category : 'printing' }
Point >> storeOn: aStream [

	aStream nextPut: $(; store: x; nextPut: $@; store: y; nextPut: $)
]

{ #category : 'private' }
Point >> setX: xValue setY: yValue [

	x := xValue.
	y := yValue
]
