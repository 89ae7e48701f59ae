"
Fractions.
"
Class {
	#name : 'FractionTest',
	#superclass : 'TestCase',
	#category : 'Numbers-Tests',
	#package : 'Numbers-Tests'
}

{ #category : 'tests' }
FractionTest >> testLowestTerms [

	self assert: (6 / -8) printString equals: '(-3/4)'.
	self assert: ((1 / 2) + (1 / 2)) printString equals: '1'.
	self assert: ((2 / 3) * (3 / 4)) printString equals: '(1/2)'.
	self assert: ((1 / 2) / (-1 / 4)) printString equals: '-2'.
	self assert: ((1 / 3) - (1 / 3)) printString equals: '0'.
	self assert: ((-2 / 3) reciprocal) printString equals: '(-3/2)'.
	self assert: ((-2 / 3) raisedTo: -3) printString equals: '(-27/8)'.
	self assert: ((Fraction numerator: 2 denominator: 4) reduced) printString equals: '(1/2)'.
	self should: [ Fraction numerator: 1 denominator: 0 ] raise: ZeroDivide
]

{ #category : 'tests' }
FractionTest >> testComparing [

	self assert: (1 / 3) < (1 / 2).
	self assert: (7 / 2) > 3.
	self assert: 3 <= (7 / 2).
	self deny: (7 / 2) = 3
]

{ #category : 'tests' }
FractionTest >> testAsFloatRoundsOnce [

	self assert: ((10 ** 400) + 1 / (10 ** 399)) asFloat equals: 10.0.
	self assert: (1 / (2 ** 1075)) asFloat equals: 0.0.
	self assert: (3 / (2 ** 1076)) asFloat equals: Float fmin
]

{ #category : 'tests' }
FractionTest >> testFunctions [

	self assert: ((9 / 4) sqrt) printString equals: '(3/2)'.
	self assert: ((1 / 2) sqrt closeTo: 0.5 sqrt precision: 1.0e-12).
	self assert: ((1 / (10 ** 400)) log closeTo: -400 precision: 1.0e-12).
	self assert: { (3 / 8) asLargerPowerOfTwo. (3 / 8) asSmallerPowerOfTwo. (9 / 2) asLargerPowerOfTwo } equals: { 1 / 2. 1 / 4. 8 }.
	self assert: { (-7 / 2) floor. (-7 / 2) ceiling. (-7 / 2) truncated } equals: #( -4 -3 -3 )
]
