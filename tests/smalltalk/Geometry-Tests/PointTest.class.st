"
Points.
"
Class {
	#name : 'PointTest',
	#superclass : 'TestCase',
	#category : 'Geometry-Tests',
	#package : 'Geometry-Tests'
}

{ #category : 'tests' }
PointTest >> testArithmetic [

	self assert: ((1 @ 2) + (3 @ 4)) printString equals: '(4@6)'.
	self assert: ((1 @ 2) - 3) printString equals: '(-2@ -1)'.
	self assert: (2 * (1.5 @ 2)) printString equals: '(3.0@4)'.
	self assert: ((1 @ 2) / 2) printString equals: '((1/2)@1)'.
	self assert: ((7 @ -7) \\ 4) printString equals: '(3@1)'.
	self assert: ((1.5 @ -1.5) rounded) printString equals: '(2@ -2)'.
	self assert: ((12 @ 17) roundTo: 5) printString equals: '(10@15)'.
	self assert: { 1 @ 2. 3 @ 4 } sum equals: 4 @ 6
]

{ #category : 'tests' }
PointTest >> testComparing [

	self assert: (1 @ 2) < (2 @ 3).
	self deny: (1 @ 2) < (2 @ 2).
	self assert: ((1 @ 5) max: 3 @ 2) equals: 3 @ 5.
	self assert: (1 @ 2) hash equals: (1.0 @ 2.0) hash.
	self deny: 1 @ 2 = 1
]

{ #category : 'tests' }
PointTest >> testGeometry [

	self assert: ((1 @ 1) distanceTo: 4 @ 5) printString equals: '5'.
	self assert: (0 @ -2) degrees equals: 270.
	self assert: (3 @ 4) normal equals: (-4 / 5) @ (3 / 5).
	self assert: ((Point r: 2 degrees: 90) closeTo: 0 @ 2).
	self assert: (((1 @ 0) rotateBy: Float halfPi about: 0 @ 0) closeTo: 0 @ -1).
	self assert: ((0 @ 0) bearingToPoint: -5 @ 0) equals: 270.
	self assert: ((5 @ 3) nearestPointOnLineFrom: 0 @ 0 to: 4 @ 0) equals: 4 @ 0.
	self assert: ((1 @ 1) insideTriangle: 0 @ 0 with: 4 @ 0 with: 0 @ 4).
	self deny: ((3 @ 3) insideTriangle: 0 @ 0 with: 4 @ 0 with: 0 @ 4)
]
