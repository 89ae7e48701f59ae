"
Small and large integers.
"
Class {
	#name : 'IntegerTest',
	#superclass : 'TestCase',
	#category : 'Numbers-Tests',
	#package : 'Numbers-Tests'
}

{ #category : 'tests' }
IntegerTest >> testResultsMoveBetweenClasses [

	self assert: (SmallInteger maxVal + 1) class equals: LargePositiveInteger.
	self assert: (SmallInteger minVal - 1) class equals: LargeNegativeInteger.
	self assert: (SmallInteger maxVal + 1 - 1) class equals: SmallInteger.
	self assert: SmallInteger minVal negated printString equals: '1152921504606846976'.
	self assert: SmallInteger minVal abs printString equals: '1152921504606846976'.
	self assert: (SmallInteger minVal // -1) printString equals: '1152921504606846976'.
	self assert: (SmallInteger minVal / -1) printString equals: '1152921504606846976'.
	self assert: SmallInteger maxVal squared printString equals: '1329227995784915870597964051066650625'.
	self assert: (2 ** 64) isLarge
]

{ #category : 'tests' }
IntegerTest >> testDivisionSigns [

	self assert: { -7 // 2. -7 \\ 2. -7 quo: 2. -7 rem: 2 } equals: #( -4 1 -3 -1 ).
	self assert: { 7 // -2. 7 \\ -2. 7 quo: -2. 7 rem: -2 } equals: #( -4 -1 -3 1 ).
	self assert: { 7 // 2.5. 7 \\ 2.5. 7 // (2 / 3) } equals: #( 2 2.0 10 ).
	self assert: (-1 \\ (2 ** 64)) printString equals: '18446744073709551615'
]

{ #category : 'tests' }
IntegerTest >> testBits [

	self assert: { 12 bitAnd: 10. 12 | 10. 12 bitXor: 10. 12 bitInvert. 12 bitClear: 4 } equals: #( 8 14 6 -13 8 ).
	self assert: { -5 >> 1. -5 >> 100. 5 bitShift: -64. 0 << (10 ** 30) } equals: #( -3 -1 0 0 ).
	self assert: (1 << 60) printString equals: '1152921504606846976'.
	self assert: ((2 ** 64) negated bitAnd: (2 ** 65) - 1) equals: 2 ** 64.
	self assert: { 12 highBit. 12 lowBit. 12 bitCount. 0 highBit. -12 bitAt: 70. 12 bitAt: 1 put: 1 } equals: #( 4 3 2 0 1 13 ).
	self should: [ 1 << -1 ] raise: Error.
	self should: [ -1 highBit ] raise: Error.
	self assert: 3 hashMultiply equals: 4993575
]

{ #category : 'tests' }
IntegerTest >> testNumberTheory [

	self assert: 25 factorial printString equals: '15511210043330985984000000'.
	self should: [ -1 factorial ] raise: Error.
	self assert: { -12 gcd: 18. 0 gcd: 5. 0 gcd: 0. 4 lcm: 6. 0 lcm: 0 } equals: #( 6 5 0 12 0 ).
	self assert: (52 numberOfCombinationsTaken: 5) equals: 2598960.
	self assert: (4 raisedTo: 13 modulo: 497) equals: 445.
	self assert: (3 raisedTo: -1 modulo: 7) equals: 5.
	self assert: (3 raisedTo: 1 << 5000 modulo: 65537) equals: 1.
	self should: [ 2 reciprocalModulo: 4 ] raise: Error
]

{ #category : 'tests' }
IntegerTest >> testPrimes [

	self assert: (Integer primesUpTo: 13) equals: #( 2 3 5 7 11 ).
	self assert: ((-3 to: 12) select: #isPrime) equals: #( 2 3 5 7 11 ).
	self assert: ((2 ** 127) - 1) isPrime.
	self deny: 3215031751 isPrime.
	self deny: ((2 ** 4201) - 1) squared isPrime.
	self assert: 600851475143 primeFactors equals: #( 71 839 1471 6857 ).
	self assert: 360 primeFactors equals: #( 2 2 2 3 3 5 )
]

{ #category : 'tests' }
IntegerTest >> testRoots [

	self assert: 16 sqrt printString equals: '4'.
	self assert: 2 sqrt printString equals: '1.4142135623730951'.
	self assert: (10 ** 400) sqrt equals: 10 ** 200.
	self assert: (((10 ** 400) + 1) sqrt) printString equals: '1.0e200'.
	self assert: (-27 nthRoot: 3) printString equals: '-3'.
	self assert: { 99 sqrtFloor. 26 nthRootTruncated: 3. 26 nthRootRounded: 3 } equals: #( 9 2 3 ).
	self should: [ -4 sqrt ] raise: DomainError.
	self should: [ -4 nthRoot: 2 ] raise: ArithmeticError
]

{ #category : 'tests' }
IntegerTest >> testLogarithms [

	self assert: { 1000 log. 8 log: 2. 1 ln } equals: #( 3.0 3.0 0.0 ).
	self assert: ((10 ** 1000) log closeTo: 1000 precision: 1.0e-12).
	self assert: { 243 floorLog: 3. (10 ** 18) - 1 floorLog: 10 } equals: #( 5 17 ).
	self assert: { 0 numberOfDigits. -999 numberOfDigits. 100 factorial numberOfDigits } equals: #( 1 3 158 ).
	self should: [ 0 ln ] raise: DomainError
]

{ #category : 'tests' }
IntegerTest >> testAbsurdSizesAreRefusedAtOnce [

	self should: [ 2 ** 1e12 ] raise: ArithmeticError.
	self should: [ 2 ** (2 ** 100) ] raise: ArithmeticError.
	self should: [ 1 << 1e15 ] raise: ArithmeticError.
	self should: [ 1e9 factorial ] raise: ArithmeticError.
	self should: [ (1 << 8000000) squared ] raise: ArithmeticError.
	self should: [ (1 << 2000000) + 1 gcd: (1 << 2000000) + 3 ] raise: ArithmeticError.
	self assert: -1 ** (2 ** 100) equals: 1
]

{ #category : 'tests' }
IntegerTest >> testPrinting [

	self assert: { 255 printStringHex. 255 hex. -255 printStringRadix: 16. 5 printString: 2. 35 radix: 36 } equals: #( 'FF' '16rFF' '-16rFF' '101' 'Z' ).
	self assert: { 7 printPaddedWith: $0 to: 3. -7 printStringPadded: 3. -7 printStringLength: 3 padded: false } equals: #( '007' '-07' ' -7' ).
	self assert: -1234567 asStringWithCommas equals: '-1,234,567'.
	self assert: 1994 printStringRoman equals: 'MCMXCIV'.
	self assert: -1002015 asWords equals: 'negative one million, two thousand, fifteen'.
	self assert: 342 asWords equals: 'three hundred forty-two'.
	self assert: 1536 humanReadableByteSizeString equals: '1.50 kB'.
	self should: [ 5 printStringBase: 37 ] raise: Error
]

{ #category : 'tests' }
IntegerTest >> testConverting [

	self assert: 258 asByteArray equals: #[ 1 2 ].
	self assert: (258 asByteArrayOfSize: 3) equals: #[ 0 1 2 ].
	self should: [ 258 asByteArrayOfSize: 1 ] raise: Error.
	self assert: 97 asCharacter equals: $a.
	self assert: { 5 asLargerPowerOfTwo. 8 asLargerPowerOfTwo. 5 asSmallerPowerOfTwo } equals: #( 8 8 4 ).
	self assert: ((2 ** 53) + 1) asFloat equals: 2 ** 53.
	self assert: ((2 ** 70) + (2 ** 17) + 1) asFloat equals: (2 ** 70) + (2 ** 18).
	self assert: (10 ** 400) asFloat equals: Float infinity
]
