"
I check grids.
"
Class {
	#name : 'Array2DTest',
	#superclass : 'TestCase',
	#instVars : [
		'grid'
	],
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'running' }
Array2DTest >> setUp [

	super setUp.
	grid := Array2D rows: 2 columns: 3 tabulate: [ :row :column | row * 10 + column ]
]

{ #category : 'tests' }
Array2DTest >> testAccessing [

	self assert: (grid at: 2 at: 1) equals: 21.
	self assert: (grid atRow: 1) equals: #( 11 12 13 ).
	self assert: (grid atColumn: 3) equals: #( 13 23 ).
	self assert: (grid indexOf: 22) equals: 2 @ 2.
	self should: [ grid at: 1 at: 4 ] raise: SubscriptOutOfBounds.
	self assert: (grid at: 0 at: 1 ifInvalid: #none) equals: #none
]

{ #category : 'tests' }
Array2DTest >> testArithmetic [

	self assert: ((grid + grid) atRow: 1) equals: #( 22 24 26 ).
	self assert: (grid * 0) sum equals: 0.
	self assert: grid +* (Array2D identity: 3) equals: grid.
	self assert: grid +* #( 1 0 1 ) equals: #( 24 44 ).
	self assert: (grid transposed atRow: 1) equals: #( 11 21 ).
	self should: [ grid +* grid ] raise: SizeMismatch
]

{ #category : 'tests' }
Array2DTest >> testCopiesAreIndependent [

	grid copy at: 1 at: 1 put: 0.
	self assert: (grid at: 1 at: 1) equals: 11
]

{ #category : 'tests' }
Array2DTest >> testRowsAndColumns [

	grid atRow: 1 put: #( 1 2 3 ); atColumn: 2 put: #( 8 9 ); at: 2 at: 3 incrementBy: 1.
	grid swapRow: 1 withRow: 2; swapColumn: 1 withColumn: 3.
	self assert: grid asArray equals: #( 24 9 21 3 8 1 ).
	self assert: grid diagonal equals: #( 24 8 ).
	self assert: (grid atRows: 2 to: 2 columns: 2 to: 3) equals: (Array2D row: #( 8 1 )).
	self assert: (Array2D ones: 2) printString lines equals: #( '(1 1' '1 1 )' )
]
