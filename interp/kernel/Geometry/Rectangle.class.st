"
An upright area from its top left point, the origin, to its bottom right point, the corner. It contains its top and left edges, but not the other two.

	0 @ 0 extent: 100 @ 50
	10 @ 10 corner: 40 @ 30

Nothing changes a rectangle: left:, insetBy: and the like answer a new one.
"
Class {
	#name : 'Rectangle',
	#superclass : 'Object',
	#instVars : [
		'origin',
		'corner'
	],
	#category : 'Geometry',
	#package : 'Geometry'
}

{ #category : 'instance creation' }
Rectangle class >> origin: aPoint corner: otherPoint [
	"Any two opposite corners will do."

	^ self basicNew setOrigin: (aPoint min: otherPoint) corner: (aPoint max: otherPoint)
]

{ #category : 'instance creation' }
Rectangle class >> point: aPoint point: otherPoint [

	^ self origin: aPoint corner: otherPoint
]

{ #category : 'instance creation' }
Rectangle class >> origin: aPoint extent: extent [

	^ self origin: aPoint corner: aPoint + (extent asPoint max: 0 @ 0)
]

{ #category : 'instance creation' }
Rectangle class >> center: aPoint extent: extent [

	^ self origin: aPoint - (extent // 2) extent: extent
]

{ #category : 'instance creation' }
Rectangle class >> floatCenter: aPoint extent: extent [

	^ self origin: aPoint - (extent / 2.0) extent: extent
]

{ #category : 'instance creation' }
Rectangle class >> left: left right: right top: top bottom: bottom [

	^ self origin: left @ top corner: right @ bottom
]

{ #category : 'instance creation' }
Rectangle class >> encompassing: points [

	^ points inject: (points anyOne extent: 0 @ 0) into: [ :bounds :each | bounds encompass: each ]
]

{ #category : 'instance creation' }
Rectangle class >> merging: rectangles [

	^ rectangles inject: rectangles anyOne into: [ :bounds :each | bounds merge: each ]
]

{ #category : 'accessing' }
Rectangle >> origin [

	^ origin
]

{ #category : 'accessing' }
Rectangle >> corner [

	^ corner
]

{ #category : 'accessing' }
Rectangle >> extent [

	^ corner - origin
]

{ #category : 'accessing' }
Rectangle >> width [

	^ corner x - origin x
]

{ #category : 'accessing' }
Rectangle >> height [

	^ corner y - origin y
]

{ #category : 'accessing' }
Rectangle >> area [

	^ self width * self height
]

{ #category : 'accessing' }
Rectangle >> left [

	^ origin x
]

{ #category : 'accessing' }
Rectangle >> right [

	^ corner x
]

{ #category : 'accessing' }
Rectangle >> top [

	^ origin y
]

{ #category : 'accessing' }
Rectangle >> bottom [

	^ corner y
]

{ #category : 'accessing' }
Rectangle >> center [
	"Rounded down; see floatCenter."

	^ (origin + corner) // 2
]

{ #category : 'accessing' }
Rectangle >> floatCenter [

	^ (origin + corner) / 2.0
]

{ #category : 'accessing' }
Rectangle >> topLeft [

	^ origin
]

{ #category : 'accessing' }
Rectangle >> topCenter [

	^ self center x @ self top
]

{ #category : 'accessing' }
Rectangle >> topRight [

	^ self right @ self top
]

{ #category : 'accessing' }
Rectangle >> leftCenter [

	^ self left @ self center y
]

{ #category : 'accessing' }
Rectangle >> rightCenter [

	^ self right @ self center y
]

{ #category : 'accessing' }
Rectangle >> bottomLeft [

	^ self left @ self bottom
]

{ #category : 'accessing' }
Rectangle >> bottomCenter [

	^ self center x @ self bottom
]

{ #category : 'accessing' }
Rectangle >> bottomRight [

	^ corner
]

{ #category : 'accessing' }
Rectangle >> corners [

	^ { origin. self bottomLeft. corner. self topRight }
]

{ #category : 'accessing' }
Rectangle >> innerCorners [

	^ (origin corner: corner - 1) corners
]

{ #category : 'accessing' }
Rectangle >> boundingBox [

	^ self
]

{ #category : 'copying' }
Rectangle >> left: aNumber [

	^ aNumber @ self top corner: corner
]

{ #category : 'copying' }
Rectangle >> top: aNumber [

	^ self left @ aNumber corner: corner
]

{ #category : 'copying' }
Rectangle >> right: aNumber [

	^ origin corner: aNumber @ self bottom
]

{ #category : 'copying' }
Rectangle >> bottom: aNumber [

	^ origin corner: self right @ aNumber
]

{ #category : 'copying' }
Rectangle >> withLeft: aNumber [

	^ self left: (aNumber min: self right)
]

{ #category : 'copying' }
Rectangle >> withTop: aNumber [

	^ self top: (aNumber min: self bottom)
]

{ #category : 'copying' }
Rectangle >> withRight: aNumber [

	^ self right: (aNumber max: self left)
]

{ #category : 'copying' }
Rectangle >> withBottom: aNumber [

	^ self bottom: (aNumber max: self top)
]

{ #category : 'copying' }
Rectangle >> withWidth: aNumber [

	^ self right: self left + aNumber
]

{ #category : 'copying' }
Rectangle >> withHeight: aNumber [

	^ self bottom: self top + aNumber
]

{ #category : 'comparing' }
Rectangle >> = anObject [

	^ self species == anObject species and: [ origin = anObject origin and: [ corner = anObject corner ] ]
]

{ #category : 'comparing' }
Rectangle >> hash [

	^ origin hash hashMultiply bitXor: corner hash
]

{ #category : 'comparing' }
Rectangle >> closeTo: aRectangle [

	^ (origin closeTo: aRectangle origin) and: [ corner closeTo: aRectangle corner ]
]

{ #category : 'comparing' }
Rectangle >> closeTo: aRectangle precision: precision [

	^ (origin closeTo: aRectangle origin precision: precision) and: [ corner closeTo: aRectangle corner precision: precision ]
]

{ #category : 'testing' }
Rectangle >> isRectangle [

	^ true
]

{ #category : 'testing' }
Rectangle >> isSelfEvaluating [

	^ self class == Rectangle
]

{ #category : 'testing' }
Rectangle >> isZero [

	^ origin isZero and: [ corner isZero ]
]

{ #category : 'testing' }
Rectangle >> isTall [

	^ self height > self width
]

{ #category : 'testing' }
Rectangle >> isWide [

	^ self width > self height
]

{ #category : 'testing' }
Rectangle >> hasPositiveExtent [

	^ origin < corner
]

{ #category : 'testing' }
Rectangle >> containsPoint: aPoint [

	^ origin <= aPoint and: [ aPoint < corner ]
]

{ #category : 'testing' }
Rectangle >> containsRect: aRectangle [

	^ origin <= aRectangle origin and: [ aRectangle corner <= corner ]
]

{ #category : 'testing' }
Rectangle >> intersects: aRectangle [

	^ origin < aRectangle corner and: [ aRectangle origin < corner ]
]

{ #category : 'combining' }
Rectangle >> intersect: aRectangle [

	^ self intersect: aRectangle ifNone: [ 0 @ 0 corner: 0 @ 0 ]
]

{ #category : 'combining' }
Rectangle >> intersect: aRectangle ifNone: aBlock [

	(self intersects: aRectangle) ifFalse: [ ^ aBlock value ].
	^ (origin max: aRectangle origin) corner: (corner min: aRectangle corner)
]

{ #category : 'combining' }
Rectangle >> merge: aRectangle [

	^ (origin min: aRectangle origin) corner: (corner max: aRectangle corner)
]

{ #category : 'combining' }
Rectangle >> encompass: aPoint [

	^ (origin min: aPoint) corner: (corner max: aPoint)
]

{ #category : 'combining' }
Rectangle >> areasOutside: aRectangle [
	"What is left of me above, below, to the left and to the right of it."

	| hole |
	hole := self intersect: aRectangle ifNone: [ ^ { self } ].
	^ { self bottom: hole top. self top: hole bottom.
		self left @ hole top corner: hole bottomLeft. hole topRight corner: self right @ hole bottom }
		select: [ :each | each hasPositiveExtent ]
]

{ #category : 'transforming' }
Rectangle >> translateBy: aPointOrNumber [

	^ origin + aPointOrNumber corner: corner + aPointOrNumber
]

{ #category : 'transforming' }
Rectangle >> scaleBy: aPointOrNumber [

	^ origin * aPointOrNumber corner: corner * aPointOrNumber
]

{ #category : 'transforming' }
Rectangle >> scaleFrom: aRectangle to: otherRectangle [

	^ (origin scaleFrom: aRectangle to: otherRectangle) corner: (corner scaleFrom: aRectangle to: otherRectangle)
]

{ #category : 'transforming' }
Rectangle >> align: aPoint with: otherPoint [

	^ self translateBy: otherPoint - aPoint
]

{ #category : 'transforming' }
Rectangle >> insetBy: margin [
	"The margin is a number, a point, or a rectangle whose origin and corner are the margins at mine."

	^ margin isRectangle
		ifTrue: [ self insetOriginBy: margin origin cornerBy: margin corner ]
		ifFalse: [ self insetOriginBy: margin cornerBy: margin ]
]

{ #category : 'transforming' }
Rectangle >> insetOriginBy: originMargin cornerBy: cornerMargin [

	^ origin + originMargin corner: corner - cornerMargin
]

{ #category : 'transforming' }
Rectangle >> expandBy: margin [

	^ margin isRectangle
		ifTrue: [ self insetOriginBy: margin origin negated cornerBy: margin corner negated ]
		ifFalse: [ self insetBy: margin negated ]
]

{ #category : 'transforming' }
Rectangle >> extendBy: aPointOrNumber [

	^ origin corner: corner + aPointOrNumber
]

{ #category : 'transforming' }
Rectangle >> interpolateTo: aRectangle at: fraction [

	^ (origin interpolateTo: aRectangle origin at: fraction) corner: (corner interpolateTo: aRectangle corner at: fraction)
]

{ #category : 'transforming' }
Rectangle >> rotateBy: direction centerAt: aPoint [

	^ (origin rotateBy: direction centerAt: aPoint) corner: (corner rotateBy: direction centerAt: aPoint)
]

{ #category : 'transforming' }
Rectangle >> flipBy: direction centerAt: aPoint [

	^ (origin flipBy: direction centerAt: aPoint) corner: (corner flipBy: direction centerAt: aPoint)
]

{ #category : 'transforming' }
Rectangle >> amountToTranslateWithin: aRectangle [
	"If I am too large, my origin stays inside."

	^ (origin min: aRectangle corner - self extent max: aRectangle origin) - origin
]

{ #category : 'transforming' }
Rectangle >> translatedToBeWithin: aRectangle [

	^ self translateBy: (self amountToTranslateWithin: aRectangle)
]

{ #category : 'transforming' }
Rectangle >> squishedWithin: aRectangle [

	^ origin corner: (corner min: aRectangle corner)
]

{ #category : 'truncation and round off' }
Rectangle >> rounded [

	^ origin rounded corner: corner rounded
]

{ #category : 'truncation and round off' }
Rectangle >> truncated [

	^ origin truncated corner: corner truncated
]

{ #category : 'truncation and round off' }
Rectangle >> floor [

	^ origin floor corner: corner floor
]

{ #category : 'truncation and round off' }
Rectangle >> ceiling [

	^ origin ceiling corner: corner ceiling
]

{ #category : 'truncation and round off' }
Rectangle >> roundTo: grid [

	^ (origin roundTo: grid) corner: (corner roundTo: grid)
]

{ #category : 'truncation and round off' }
Rectangle >> truncateTo: grid [

	^ (origin truncateTo: grid) corner: (corner truncateTo: grid)
]

{ #category : 'truncation and round off' }
Rectangle >> expanded [

	^ origin floor corner: corner ceiling
]

{ #category : 'truncation and round off' }
Rectangle >> compressed [

	^ origin ceiling corner: corner floor
]

{ #category : 'printing' }
Rectangle >> printOn: aStream [

	aStream print: origin; nextPutAll: ' corner: '; print: corner
]

{ #category : 'printing' }
Rectangle >> storeOn: aStream [

	aStream nextPut: $(; store: origin; nextPutAll: ' corner: '; store: corner; nextPut: $)
]

{ #category : 'private' }
Rectangle >> setOrigin: topLeft corner: bottomRight [

	origin := topLeft.
	corner := bottomRight
]
