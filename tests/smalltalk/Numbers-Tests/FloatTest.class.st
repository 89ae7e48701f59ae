"
Floats, boxed and not.
"
Class {
	#name : 'FloatTest',
	#superclass : 'TestCase',
	#category : 'Numbers-Tests',
	#package : 'Numbers-Tests'
}

{ #category : 'tests' }
FloatTest >> testPrinting [

	self assert: (0.1 + 0.2) printString equals: '0.30000000000000004'.
	self assert: 100000.0 printString equals: '100000.0'.
	self assert: 1000000.0 printString equals: '1.0e6'.
	self assert: 0.0001 printString equals: '0.0001'.
	self assert: 0.00001 printString equals: '1.0e-5'.
	self assert: 1.0e23 printString equals: '1.0e23'.
	self assert: (1.0 timesTwoPower: -44) printString equals: '5.684341886080802e-14'.
	self assert: Float fmin printString equals: '5.0e-324'.
	self assert: Float fmax printString equals: '1.7976931348623157e308'.
	self assert: Float negativeZero printString equals: '-0.0'.
	self assert: Float negativeInfinity printString equals: 'Float infinity negated'.
	self assert: Float nan printString equals: 'Float nan'.
	self assert: (2.5 printStringBase: 2) equals: '10.1'.
	self assert: (1.5 printPaddedWith: $0 to: 3.2) equals: '001.50'
]

{ #category : 'tests' }
FloatTest >> testBothClassesBehaveAlike [

	self assert: 1.0 class equals: SmallFloat64.
	self assert: 1.0e100 class equals: BoxedFloat64.
	self assert: 1.0e100 / 1.0e100 equals: 1.0.
	self assert: 1.0e100 hash equals: (1.0e100 * 1) hash
]

{ #category : 'tests' }
FloatTest >> testNaN [

	self deny: Float nan = Float nan.
	self deny: Float nan < 1.
	self deny: 1 >= Float nan.
	self assert: (Float infinity - Float infinity) isNaN.
	self deny: Float nan isFinite.
	self should: [ Float nan truncated ] raise: Error.
	self should: [ Float infinity rounded ] raise: Error
]

{ #category : 'tests' }
FloatTest >> testParts [

	self assert: { 12.0 exponent. 12.0 significand. 0.1 exponent } equals: #( 3 1.5 -4 ).
	self assert: { -2.75 integerPart. -2.75 fractionPart } equals: #( -2.0 -0.75 ).
	self assert: Float negativeZero signBit equals: 1.
	self assert: 1.0 successor - 1.0 equals: Float machineEpsilon.
	self assert: 0.0 predecessor equals: Float fmin negated.
	self assert: 1.0 hex equals: '3FF0000000000000'.
	self assert: (Float fromIEEE32Bit: 1.5 asIEEE32BitWord) equals: 1.5
]

{ #category : 'tests' }
FloatTest >> testFractions [

	self assert: 0.1 asTrueFraction printString equals: '(3602879701896397/36028797018963968)'.
	self assert: 0.1 asMinimalDecimalFraction printString equals: '(1/10)'.
	self assert: -1.0e-5 asMinimalDecimalFraction printString equals: '(-1/100000)'.
	self assert: (Float pi asApproximateFractionAtOrder: 3) printString equals: '(355/113)'.
	self assert: -0.75 asApproximateFraction printString equals: '(-3/4)'.
	self assert: Float fmin asTrueFraction asFloat equals: Float fmin.
	self assert: 1.0e20 truncated equals: 10 ** 20
]

{ #category : 'tests' }
FloatTest >> testCloseTo [

	self assert: (0.1 + 0.2 closeTo: 0.3).
	self assert: (0.00001 closeTo: 0).
	self assert: (3 closeTo: 3.00001).
	self deny: (1.0 closeTo: 1.001).
	self assert: (1.0 closeTo: 1.001 precision: 0.01).
	self deny: (1.0 closeTo: nil)
]

{ #category : 'tests' }
FloatTest >> testDomains [

	self should: [ -1.0 sqrt ] raise: DomainError.
	self assert: 0.0 ln equals: Float negativeInfinity.
	self assert: 1000.0 exp equals: Float infinity
]

{ #category : 'tests' }
FloatTest >> testABaseIsNotMistakenForPlaces [

	self should: [ 3.14159 printString: 2 ] raise: Error
]
