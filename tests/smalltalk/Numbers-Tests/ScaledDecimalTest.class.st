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
ScaledDecimalTest >> testOnlyPrintingRounds [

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
	self assert: 1.25s2 - 1.5s1 printString equals: '-0.25s2'.
	self assert: (1.5s1 * 1.25s2) printString equals: '1.875s3'.
	self assert: 1 - 0.25s2 printString equals: '0.75s2'.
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
