"
What integers, fractions, scaled decimals and floats have in common.

Arithmetic on integers and fractions is exact, at any size: 1 / 3 is a Fraction. As soon as a float takes part, the result is a float. Comparison is always exact, so 0.1 = (1 / 10) is false; use closeTo: for floats.

	3.14159 round: 2
	3.14159 printShowingDecimalPlaces: 2
	1234.5 asCurrency: 'EUR'
"
Class {
	#name : 'Number',
	#superclass : 'Magnitude',
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'instance creation' }
Number class >> new [

	self == Number ifTrue: [ ^ self error: 'Number is abstract. Write a number, such as 0 or 1.5' ].
	^ super new
]

{ #category : 'instance creation' }
Number class >> readFrom: aStringOrStream [
	"Answer the number at the start, written as in source code: 12, -1.5e3, 16rFF or 1.25s2."

	^ (NumberParser on: aStringOrStream) nextNumber
]

{ #category : 'instance creation' }
Number class >> readFrom: aStringOrStream base: base [

	^ (NumberParser on: aStringOrStream) nextNumberBase: base
]

{ #category : 'instance creation' }
Number class >> readFrom: aStringOrStream ifFail: aBlock [

	^ NumberParser parse: aStringOrStream onError: aBlock
]

{ #category : 'instance creation' }
Number class >> readFromString: aString [

	^ self readFrom: aString
]

{ #category : 'instance creation' }
Number class >> squeezeNumberOutOfString: aString [

	^ NumberParser squeezeNumberOutOfString: aString
]

{ #category : 'instance creation' }
Number class >> squeezeNumberOutOfString: aString ifFail: aBlock [

	^ NumberParser squeezeNumberOutOfString: aString onError: aBlock
]

{ #category : 'constants' }
Number class >> one [

	^ 1
]

{ #category : 'constants' }
Number class >> zero [

	^ 0
]

{ #category : 'arithmetic' }
Number >> + aNumber [

	^ self subclassResponsibility
]

{ #category : 'arithmetic' }
Number >> - aNumber [

	^ self subclassResponsibility
]

{ #category : 'arithmetic' }
Number >> * aNumber [

	^ self subclassResponsibility
]

{ #category : 'arithmetic' }
Number >> / aNumber [

	^ self subclassResponsibility
]

{ #category : 'arithmetic' }
Number >> // aNumber [
	"The quotient, rounded down: -7 // 2 is -4."

	^ (self / aNumber) floor
]

{ #category : 'arithmetic' }
Number >> \\ aNumber [
	"What // leaves over. It has the sign of aNumber: -7 \\ 2 is 1."

	^ self - (self // aNumber * aNumber)
]

{ #category : 'arithmetic' }
Number >> % aNumber [

	^ self \\ aNumber
]

{ #category : 'arithmetic' }
Number >> quo: aNumber [
	"The quotient, rounded towards zero: -7 quo: 2 is -3."

	^ (self / aNumber) truncated
]

{ #category : 'arithmetic' }
Number >> rem: aNumber [
	"What quo: leaves over. It has my sign: -7 rem: 2 is -1."

	^ self - ((self quo: aNumber) * aNumber)
]

{ #category : 'arithmetic' }
Number >> abs [

	<primitive: 'number.abs'>
	^ self < 0 ifTrue: [ self negated ] ifFalse: [ self ]
]

{ #category : 'arithmetic' }
Number >> negated [

	<primitive: 'number.negated'>
	^ 0 - self
]

{ #category : 'arithmetic' }
Number >> reciprocal [

	^ 1 / self
]

{ #category : 'arithmetic' }
Number >> percent [

	^ self / 100
]

{ #category : 'mathematical functions' }
Number >> squared [

	^ self * self
]

{ #category : 'mathematical functions' }
Number >> cubed [

	^ self * self * self
]

{ #category : 'mathematical functions' }
Number >> sqrt [

	^ self asFloat sqrt
]

{ #category : 'mathematical functions' }
Number >> nthRoot: degree [

	^ self asFloat nthRoot: degree
]

{ #category : 'mathematical functions' }
Number >> ** aNumber [

	^ self raisedTo: aNumber
]

{ #category : 'mathematical functions' }
Number >> raisedTo: aNumber [

	aNumber isInteger ifTrue: [ ^ self raisedToInteger: aNumber ].
	aNumber isFraction ifTrue: [ ^ self raisedToFraction: aNumber ].
	self < 0 ifTrue: [ ^ ArithmeticError signal: 'Negative numbers can''t be raised to float powers.' ].
	aNumber = 0 ifTrue: [ ^ self class one ].
	aNumber = 1 ifTrue: [ ^ self ].
	self = 0 ifTrue: [ ^ aNumber < 0 ifTrue: [ ZeroDivide signalWithDividend: 1 ] ifFalse: [ self ] ].
	^ self floatPower: aNumber
]

{ #category : 'mathematical functions' }
Number >> raisedToFraction: aFraction [

	| magnitude |
	self = 0 ifTrue: [ ^ aFraction < 0 ifTrue: [ ZeroDivide signalWithDividend: 1 ] ifFalse: [ self ] ].
	self < 0 ifFalse: [ ^ self floatPower: aFraction ].
	aFraction denominator even ifTrue: [ ^ ArithmeticError signal: 'Negative numbers don''t have even roots.' ].
	magnitude := self negated floatPower: aFraction.
	^ aFraction numerator even ifTrue: [ magnitude ] ifFalse: [ magnitude negated ]
]

{ #category : 'mathematical functions' }
Number >> raisedToInteger: anInteger [

	| power |
	anInteger < 0 ifTrue: [ ^ (self raisedToInteger: anInteger negated) reciprocal ].
	power := self class one.
	anInteger highBit to: 1 by: -1 do: [ :bit |
		power := power * power.
		(anInteger bitAt: bit) = 1 ifTrue: [ power := power * self ] ].
	^ power
]

{ #category : 'mathematical functions' }
Number >> exp [

	<primitive: 'float.exp'>
	^ self asFloat exp
]

{ #category : 'mathematical functions' }
Number >> ln [

	^ self asFloat ln
]

{ #category : 'mathematical functions' }
Number >> log [
	"The logarithm to base 10."

	^ self asFloat log
]

{ #category : 'mathematical functions' }
Number >> log2 [

	^ self asFloat log2
]

{ #category : 'mathematical functions' }
Number >> log: base [

	base = 10 ifTrue: [ ^ self log ].
	base = 2 ifTrue: [ ^ self log2 ].
	^ self ln / base ln
]

{ #category : 'mathematical functions' }
Number >> floorLog: base [

	^ (self log: base) floor
]

{ #category : 'mathematical functions' }
Number >> sign [

	self > 0 ifTrue: [ ^ 1 ].
	^ self < 0 ifTrue: [ -1 ] ifFalse: [ 0 ]
]

{ #category : 'mathematical functions' }
Number >> signBit [

	^ self < 0 ifTrue: [ 1 ] ifFalse: [ 0 ]
]

{ #category : 'mathematical functions' }
Number >> sign: aNumber [
	"My magnitude with the sign of aNumber."

	^ aNumber copySignTo: self
]

{ #category : 'mathematical functions' }
Number >> copySignTo: aNumber [

	^ self signBit = 0 ifTrue: [ aNumber abs ] ifFalse: [ aNumber abs negated ]
]

{ #category : 'mathematical functions' }
Number >> interpolateTo: aNumber at: fraction [

	^ self * (1 - fraction) + (aNumber * fraction)
]

{ #category : 'trigonometry' }
Number >> sin [

	<primitive: 'float.sin'>
	^ self asFloat sin
]

{ #category : 'trigonometry' }
Number >> cos [

	<primitive: 'float.cos'>
	^ self asFloat cos
]

{ #category : 'trigonometry' }
Number >> tan [

	<primitive: 'float.tan'>
	^ self asFloat tan
]

{ #category : 'trigonometry' }
Number >> arcTan [

	<primitive: 'float.arcTan'>
	^ self asFloat arcTan
]

{ #category : 'trigonometry' }
Number >> sinh [

	<primitive: 'float.sinh'>
	^ self asFloat sinh
]

{ #category : 'trigonometry' }
Number >> cosh [

	<primitive: 'float.cosh'>
	^ self asFloat cosh
]

{ #category : 'trigonometry' }
Number >> tanh [

	<primitive: 'float.tanh'>
	^ self asFloat tanh
]

{ #category : 'trigonometry' }
Number >> arcSin [

	^ self asFloat arcSin
]

{ #category : 'trigonometry' }
Number >> arcCos [

	^ self asFloat arcCos
]

{ #category : 'trigonometry' }
Number >> arcTan: x [
	"The angle, in radians, of the point whose y I am."

	<primitive: 'float.arcTan2'>
	^ self asFloat arcTan: (x isNumber ifTrue: [ x asFloat ] ifFalse: [ self mustBeNumber: x ])
]

{ #category : 'trigonometry' }
Number >> degreeCos [
	"Exact for multiples of 90."

	| angle |
	self isFinite ifFalse: [ ^ Float nan ].
	angle := self asSmallAngleDegrees abs.
	^ (90 - angle) degreesToRadians sin
]

{ #category : 'trigonometry' }
Number >> degreeSin [

	^ (90 - self) degreeCos
]

{ #category : 'trigonometry' }
Number >> degreeTan [

	^ self degreeSin / self degreeCos
]

{ #category : 'trigonometry' }
Number >> degreesToRadians [

	^ self asFloat * 0.017453292519943295
]

{ #category : 'trigonometry' }
Number >> radiansToDegrees [

	^ self asFloat / 0.017453292519943295
]

{ #category : 'trigonometry' }
Number >> asSmallAngleDegrees [
	"The same angle, above -180 and at most 180."

	| angle |
	angle := self \\ 360.
	^ angle > 180 ifTrue: [ angle - 360 ] ifFalse: [ angle ]
]

{ #category : 'trigonometry' }
Number >> asSmallPositiveDegrees [

	^ self \\ 360
]

{ #category : 'truncation and round off' }
Number >> truncated [

	^ self quo: 1
]

{ #category : 'truncation and round off' }
Number >> floor [

	| whole |
	whole := self truncated.
	^ self < whole ifTrue: [ whole - 1 ] ifFalse: [ whole ]
]

{ #category : 'truncation and round off' }
Number >> ceiling [

	| whole |
	whole := self truncated.
	^ self > whole ifTrue: [ whole + 1 ] ifFalse: [ whole ]
]

{ #category : 'truncation and round off' }
Number >> rounded [
	"The nearest integer. Halves go away from zero."

	^ (self + (self sign / 2)) truncated
]

{ #category : 'truncation and round off' }
Number >> round: places [
	"Round to so many decimal places. For text, use printShowingDecimalPlaces:."

	^ self roundTo: (10 raisedTo: places negated)
]

{ #category : 'truncation and round off' }
Number >> roundTo: quantum [

	^ (self / quantum) rounded * quantum
]

{ #category : 'truncation and round off' }
Number >> roundUpTo: quantum [

	^ (self / quantum) ceiling * quantum
]

{ #category : 'truncation and round off' }
Number >> roundDownTo: quantum [

	^ (self / quantum) floor * quantum
]

{ #category : 'truncation and round off' }
Number >> truncateTo: quantum [

	^ (self quo: quantum) * quantum
]

{ #category : 'truncation and round off' }
Number >> integerPart [

	^ self truncated
]

{ #category : 'truncation and round off' }
Number >> fractionPart [

	^ self - self integerPart
]

{ #category : 'truncation and round off' }
Number >> reduce [

	^ self
]

{ #category : 'truncation and round off' }
Number >> clampBetween: low and: high [

	^ (self max: low) min: high
]

{ #category : 'comparing' }
Number >> closeTo: anObject [

	^ self closeTo: anObject precision: Float defaultComparisonPrecision
]

{ #category : 'comparing' }
Number >> closeTo: anObject precision: precision [
	"Exact numbers are close only if they are equal."

	^ anObject isFloat
		ifTrue: [ anObject closeTo: self asFloat precision: precision ]
		ifFalse: [ self = anObject ]
]

{ #category : 'testing' }
Number >> isNumber [

	^ true
]

{ #category : 'testing' }
Number >> isZero [

	^ self = 0
]

{ #category : 'testing' }
Number >> isNaN [

	^ false
]

{ #category : 'testing' }
Number >> isInfinite [

	^ false
]

{ #category : 'testing' }
Number >> isFinite [

	^ true
]

{ #category : 'testing' }
Number >> positive [
	"True also for zero; see strictlyPositive."

	^ self >= 0
]

{ #category : 'testing' }
Number >> strictlyPositive [

	^ self > 0
]

{ #category : 'testing' }
Number >> negative [

	^ self < 0
]

{ #category : 'testing' }
Number >> even [

	^ self \\ 2 = 0
]

{ #category : 'testing' }
Number >> odd [

	^ self even not
]

{ #category : 'testing' }
Number >> isDivisibleBy: aNumber [

	^ aNumber isInteger and: [ aNumber ~= 0 and: [ self \\ aNumber = 0 ] ]
]

{ #category : 'testing' }
Number >> isPowerOfTwo [

	^ false
]

{ #category : 'intervals' }
Number >> to: stop [

	^ Interval from: self to: stop
]

{ #category : 'intervals' }
Number >> to: stop by: step [

	^ Interval from: self to: stop by: step
]

{ #category : 'intervals' }
Number >> to: stop do: aBlock [

	self to: stop do: [ :each | aBlock value: each ]
]

{ #category : 'intervals' }
Number >> to: stop by: step do: aBlock [

	| each |
	step = 0 ifTrue: [ ^ self error: 'step must be non-zero' ].
	each := self.
	step < 0
		ifTrue: [ [ each >= stop ] whileTrue: [ aBlock value: each. each := each + step ] ]
		ifFalse: [ [ each <= stop ] whileTrue: [ aBlock value: each. each := each + step ] ]
]

{ #category : 'intervals' }
Number >> to: stop collect: aBlock [

	^ (self to: stop) collect: aBlock
]

{ #category : 'converting' }
Number >> asNumber [

	^ self
]

{ #category : 'converting' }
Number >> asInteger [

	^ self truncated
]

{ #category : 'converting' }
Number >> asFloat [

	^ self subclassResponsibility
]

{ #category : 'converting' }
Number >> asFraction [

	^ self subclassResponsibility
]

{ #category : 'converting' }
Number >> asExactFraction [

	^ self asFraction
]

{ #category : 'converting' }
Number >> asScaledDecimal [

	^ self asScaledDecimal: 8
]

{ #category : 'converting' }
Number >> asScaledDecimal: scale [

	^ ScaledDecimal newFromNumber: self scale: scale
]

{ #category : 'converting' }
Number >> adaptToCollection: aCollection andSend: selector [

	^ aCollection collect: [ :each | each perform: selector with: self ]
]

{ #category : 'converting' }
Number >> adaptToString: aString andSend: selector [

	^ aString asNumber perform: selector with: self
]

{ #category : 'converting' }
Number >> adaptToFloat: aFloat andSend: selector [

	^ aFloat perform: selector with: self asFloat
]

{ #category : 'converting' }
Number >> adaptToFloat: aFloat andCompare: selector [
	"Any finite number compares with an infinity or NaN as zero does."

	^ aFloat isFinite
		ifTrue: [ aFloat asTrueFraction perform: selector with: self ]
		ifFalse: [ aFloat perform: selector with: 0 ]
]

{ #category : 'printing' }
Number >> printOn: aStream [

	self printOn: aStream base: 10
]

{ #category : 'printing' }
Number >> printOn: aStream base: base [

	self subclassResponsibility
]

{ #category : 'printing' }
Number >> printStringBase: base [

	^ String streamContents: [ :stream | self printOn: stream base: base ]
]

{ #category : 'printing' }
Number >> printShowingDecimalPlaces: places [
	"Rounded, with exactly so many digits after the point: 2.5 with two places is '2.50'."

	^ String streamContents: [ :stream | self printOn: stream showingDecimalPlaces: places ]
]

{ #category : 'printing' }
Number >> printOn: aStream showingDecimalPlaces: places [

	| unit units |
	places <= 0 ifTrue: [ ^ self rounded printOn: aStream ].
	unit := 10 raisedTo: places.
	units := (self asFraction * unit) rounded.
	units < 0 ifTrue: [ aStream nextPut: $- ].
	units abs // unit printOn: aStream.
	aStream nextPut: $..
	units abs \\ unit printOn: aStream base: 10 length: places padded: true
]

{ #category : 'printing' }
Number >> storeOn: aStream [

	self printOn: aStream
]

{ #category : 'printing' }
Number >> storeOn: aStream base: base [

	self subclassResponsibility
]

{ #category : 'printing' }
Number >> storeStringBase: base [

	^ String streamContents: [ :stream | self storeOn: stream base: base ]
]

{ #category : 'private' }
Number >> floatPower: aNumber [
	"I am positive, and perhaps beyond the range of floats."

	| float |
	float := self asFloat.
	^ (float = 0 or: [ float isInfinite ])
		ifTrue: [ (self ln * aNumber) exp ]
		ifFalse: [ float floatPower: aNumber asFloat ]
]

{ #category : 'private' }
Number >> mustBeNumber: anObject [

	^ self error: 'Expected a number, not ' , anObject printString
]

{ #category : 'private' }
Number >> mustBeInteger: anObject [

	^ self error: 'Expected an integer, not ' , anObject printString
]

{ #category : 'private' }
Number >> mustBeBase: anObject [

	^ self error: 'A base is an integer from 2 to 36, not ' , anObject printString
]

{ #category : 'printing' }
Number >> asCurrency: code [
	"The amount as the user's locale writes money, such as '€1,234.50' or '1.234,50 €'. The code is ISO 4217's, such as 'EUR'."

	^ (CurrencyFormat forCode: code) format: self
]

{ #category : 'printing' }
Number >> printString: base [
	"Whoever sends this to a float nearly always means decimal places, and would get binary digits."

	self isInteger ifTrue: [ ^ self printStringBase: base ].
	^ self error: 'printString: prints an integer in another base. For decimal places, use printShowingDecimalPlaces:; for a base, printStringBase:'
]
