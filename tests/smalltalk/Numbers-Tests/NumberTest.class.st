"
What all numbers share, and arithmetic between their kinds.
"
Class {
	#name : 'NumberTest',
	#superclass : 'TestCase',
	#category : 'Numbers-Tests',
	#package : 'Numbers-Tests'
}

{ #category : 'tests' }
NumberTest >> testMixedArithmeticAnswersTheMoreGeneralKind [

	self assert: (1 + (1 / 2)) printString equals: '(3/2)'.
	self assert: (1 + 0.5) printString equals: '1.5'.
	self assert: ((1 / 2) + 0.25) printString equals: '0.75'.
	self assert: (0.25 * (1 / 2)) printString equals: '0.125'.
	self assert: (2 * 1.25s2) printString equals: '2.50s2'.
	self assert: ((1 / 4) + 1.5s2) printString equals: '1.75s2'.
	self assert: (1.5s2 + 0.25) printString equals: '1.75'.
	self assert: (0.25 + 1.5s2) printString equals: '1.75'.
	self assert: ((2 ** 70) * 0.5) printString equals: '5.902958103587057e20'
]

{ #category : 'tests' }
NumberTest >> testComparisonIsExact [

	self deny: 0.1 = (1 / 10).
	self assert: 0.1 > (1 / 10).
	self assert: (1 / 10) < 0.1.
	self deny: (2 ** 53) + 1 = (2 ** 53) asFloat.
	self assert: (2 ** 53) + 1 > (2 ** 53) asFloat.
	self assert: (2 ** 53) asFloat < ((2 ** 53) + 1).
	self assert: (10 ** 400) < Float infinity.
	self assert: (1 / 3) > Float negativeInfinity.
	self deny: (1 / 3) < Float nan.
	self deny: Float nan >= 1.5s1
]

{ #category : 'tests' }
NumberTest >> testEqualNumbersHaveEqualHashes [

	{ { 1. 1.0. 1s2. Fraction numerator: 2 denominator: 2 }. { 0.5. 1 / 2. 0.5s1 }. { 0. 0.0. Float negativeZero }.
		{ 2 ** 80. (2 ** 80) asFloat }. { -1 / 10. -0.1s3 }. { SmallInteger minVal. SmallInteger minVal asFloat } } do: [ :group |
		group do: [ :a |
			group do: [ :b |
				self assert: a equals: b.
				self assert: a hash equals: b hash ] ] ]
]

{ #category : 'tests' }
NumberTest >> testWhatIsNoNumber [

	self deny: 3 = nil.
	self deny: 3.0 = '3'.
	self assert: (1 / 2) ~= #half.
	self should: [ 3 + nil ] raise: MessageNotUnderstood.
	self should: [ 3.5 < nil ] raise: MessageNotUnderstood.
	self should: [ 3 bitAnd: 1.5 ] raise: Error
]

{ #category : 'tests' }
NumberTest >> testEveryDivisionByZero [

	{ 1. 2 ** 70. 1 / 2. 1.5. 1.5s1 } do: [ :dividend |
		#( 0 0.0 0s2 ) do: [ :zero |
			#( #/ #// #\\ #quo: #rem: ) do: [ :selector |
				self should: [ dividend perform: selector with: zero ] raise: ZeroDivide ] ] ]
]

{ #category : 'tests' }
NumberTest >> testRounding [

	self assert: (#( 2.5 -2.5 2.4 0.49999999999999994 ) collect: #rounded) equals: #( 3 -3 2 0 ).
	self assert: (-7 / 2) rounded equals: -4.
	self assert: { -1.5 floor. -1.5 ceiling. -1.5 truncated } equals: #( -2 -1 -1 ).
	self assert: (1923 roundUpTo: 10) equals: 1930.
	self assert: (1929 truncateTo: 10) equals: 1920.
	self assert: (-17 roundDownTo: 5) equals: -20.
	self assert: (17 roundTo: 5) equals: 15.
	self assert: (3.14159 round: 2) equals: 3.14.
	self assert: (2.675 round: 2) equals: 2.67.
	self assert: ((1 / 3) round: 2) printString equals: '(33/100)'.
	self assert: (15 clampBetween: 1 and: 10) equals: 10
]

{ #category : 'tests' }
NumberTest >> testDecimalPlaces [

	self assert: (23 printShowingDecimalPlaces: 2) equals: '23.00'.
	self assert: (9.999 printShowingDecimalPlaces: 2) equals: '10.00'.
	self assert: (-0.001 printShowingDecimalPlaces: 2) equals: '0.00'.
	self assert: (-2.5 printShowingDecimalPlaces: 0) equals: '-3'.
	self assert: ((-2 / 3) printShowingDecimalPlaces: 3) equals: '-0.667'.
	self assert: (1.0e21 printShowingDecimalPlaces: 1) equals: '1000000000000000000000.0'.
	self assert: (Float nan printShowingDecimalPlaces: 2) equals: 'Float nan'
]

{ #category : 'tests' }
NumberTest >> testPowers [

	self assert: (2 ** -2) printString equals: '(1/4)'.
	self assert: (27 raisedTo: 2 / 3) printString equals: '9'.
	self assert: (-8 raisedTo: 1 / 3) printString equals: '-2'.
	self assert: ((4 / 9) raisedTo: 1 / 2) printString equals: '(2/3)'.
	self assert: (9 raisedTo: 0.5) printString equals: '3.0'.
	self assert: (2.0 raisedTo: 0) printString equals: '1.0'.
	self assert: (1.5 raisedTo: 3) printString equals: '3.375'.
	self assert: (0 raisedTo: 0) equals: 1.
	self should: [ 0 raisedTo: -1 ] raise: ZeroDivide.
	self should: [ -2 raisedTo: 0.5 ] raise: ArithmeticError.
	self assert: (((10 ** 400) raisedTo: 0.25) closeTo: 1.0e100 precision: 1.0e-12)
]

{ #category : 'tests' }
NumberTest >> testTrigonometry [

	self assert: (#( 0 90 180 270 -90 ) collect: #degreeSin) equals: #( 0 1 0 -1 -1 ).
	self assert: (60 degreeCos closeTo: 0.5 precision: 1.0e-12).
	self assert: 180 degreesToRadians equals: Float pi.
	self assert: ((1 arcTan: -1) closeTo: Float pi * 3 / 4 precision: 1.0e-12).
	self assert: ((1 / 2) arcSin radiansToDegrees closeTo: 30 precision: 1.0e-12).
	self should: [ 2 arcCos ] raise: DomainError
]

{ #category : 'tests' }
NumberTest >> testIntervalsWithABlockInAVariable [

	| seen block |
	seen := OrderedCollection new.
	block := [ :each | seen add: each ].
	1 / 2 to: 2 do: block.
	3 to: 1 by: -2 do: block.
	self assert: seen asArray equals: { 1 / 2. 3 / 2. 3. 1 }.
	self should: [ 1 to: 2 by: 0 do: block ] raise: Error
]

{ #category : 'tests' }
NumberTest >> testStoreStringsReadBack [

	{ -3. 2 ** 70. -1 / 3. -0.1. 1.0e100. Float infinity. 1.50s2. 1s2 / 3 } do: [ :each |
		| copy |
		copy := Smalltalk compiler evaluate: each storeString.
		self assert: copy equals: each.
		self assert: copy class equals: each class ]
]
