"
Scaled decimals.
"
Class {
	#name : 'ScaledDecimalTest',
	#superclass : 'TestCase',
	#category : 'Numbers-Tests',
	#package : 'Numbers-Tests'
}

{ #category : 'tests' }
ScaledDecimalTest >> testArithmeticDoesNotRound [

	self assert: (2.00s2 / 3) printString equals: '0.67s2'.
	self assert: (2.00s2 / 3 * 3) printString equals: '2.00s2'.
	self assert: 0.1s1 + 0.2s1 equals: 0.3s1.
	self assert: -0.5s3 printString equals: '-0.500s3'.
	self assert: 3 asScaledDecimal printString equals: '3s0'.
	self assert: (0.125 asScaledDecimal: 2) printString equals: '0.13s2'
]

{ #category : 'tests' }
ScaledDecimalTest >> testScaleOfResults [

	self assert: (1.5s1 + 1.25s2) printString equals: '2.75s2'.
	self assert: (1.25s2 - 1.5s1) printString equals: '-0.25s2'.
	self assert: (1.5s1 * 1.25s2) printString equals: '1.875s3'.
	self assert: (1 - 0.25s2) printString equals: '0.75s2'.
	self assert: 1.50s2 negated abs printString equals: '1.50s2'.
	self assert: (1.10s2 raisedTo: 2) printString equals: '1.21s2'.
	self assert: 2.25s2 sqrt printString equals: '1.50s2'.
	self assert: (7.5s1 \\ 2) printString equals: '1.5s1'.
	self assert: (7.5s1 // 2) printString equals: '3'
]

{ #category : 'tests' }
ScaledDecimalTest >> testComparing [

	self assert: 1.5s1 = 1.50s2.
	self assert: 1.5s1 < 1.51s2.
	self assert: 2 > 1.5s1.
	self assert: 1.5s1 <= 1.5
]

{ #category : 'tests' }
ScaledDecimalTest >> testTwoCompareAsTheyPrint [

	self assert: 10.00s2 / 3 equals: 3.33s2.
	self assert: (0.1 asScaledDecimal: 2) hash equals: 0.10s2 hash.
	self deny: 10.00s2 / 3 > 3.33s2.
	self assert: 10.00s2 / 3 > (333 / 100)
]

{ #category : 'tests' }
ScaledDecimalTest >> testChosenScales [

	self assert: ({ 3 / 8. 1 / 250. 2 / 3 } collect: [ :each | each asScaledDecimal printString ]) equals: #( '0.375s3' '0.004s3' '0.66666667s8' ).
	self assert: (2.00s2 / 3 round: 4) printString equals: '0.6667s4'
]
