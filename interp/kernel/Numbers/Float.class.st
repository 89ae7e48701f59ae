"
A binary floating-point number of IEEE 754's double precision, good for about 16 decimal digits. It prints with the fewest digits that read back as the same float.

Most decimals have no exact float, so 0.1 + 0.2 is not 0.3. Compare with closeTo:, and keep money in integers or scaled decimals such as 1.25s2.

Dividing by zero signals ZeroDivide. Overflow answers Float infinity.
"
Class {
	#name : 'Float',
	#superclass : 'Number',
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'instance creation' }
Float class >> new [

	^ self error: 'Floats are not made with new. Write one, such as 0.0'
]

{ #category : 'instance creation' }
Float class >> readFrom: aStringOrStream [

	^ (super readFrom: aStringOrStream) asFloat
]

{ #category : 'instance creation' }
Float class >> readFrom: aStringOrStream ifFail: aBlock [

	^ (super readFrom: aStringOrStream ifFail: [ ^ aBlock value ]) asFloat
]

{ #category : 'instance creation' }
Float class >> fromIEEE64BitWord: anInteger [

	<primitive: 'float.fromBits'>
	^ self error: 'Expected an unsigned integer of 64 bits, not ' , anInteger printString
]

{ #category : 'instance creation' }
Float class >> fromIEEE64Bit: anInteger [

	^ self fromIEEE64BitWord: anInteger
]

{ #category : 'instance creation' }
Float class >> fromIEEE32Bit: anInteger [

	<primitive: 'float.fromSingleBits'>
	^ self error: 'Expected an unsigned integer of 32 bits, not ' , anInteger printString
]

{ #category : 'constants' }
Float class >> zero [

	^ 0.0
]

{ #category : 'constants' }
Float class >> one [

	^ 1.0
]

{ #category : 'constants' }
Float class >> negativeZero [

	^ 0.0 negated
]

{ #category : 'constants' }
Float class >> e [

	^ 2.718281828459045
]

{ #category : 'constants' }
Float class >> pi [

	^ 3.141592653589793
]

{ #category : 'constants' }
Float class >> halfPi [

	^ 1.5707963267948966
]

{ #category : 'constants' }
Float class >> twoPi [

	^ 6.283185307179586
]

{ #category : 'constants' }
Float class >> threePi [

	^ 9.42477796076938
]

{ #category : 'constants' }
Float class >> infinity [

	^ 1.0e308 * 10.0
]

{ #category : 'constants' }
Float class >> negativeInfinity [

	^ -1.0e308 * 10.0
]

{ #category : 'constants' }
Float class >> nan [

	^ self fromIEEE64BitWord: 16r7FF8000000000000
]

{ #category : 'constants' }
Float class >> fmax [

	^ 1.7976931348623157e308
]

{ #category : 'constants' }
Float class >> fmin [

	^ self fminDenormalized
]

{ #category : 'constants' }
Float class >> fminDenormalized [

	^ 1.0 timesTwoPower: -1074
]

{ #category : 'constants' }
Float class >> fminNormalized [

	^ 1.0 timesTwoPower: self emin
]

{ #category : 'constants' }
Float class >> emax [

	^ 1023
]

{ #category : 'constants' }
Float class >> emin [

	^ -1022
]

{ #category : 'constants' }
Float class >> radix [

	^ 2
]

{ #category : 'constants' }
Float class >> precision [

	^ 53
]

{ #category : 'constants' }
Float class >> denormalized [

	^ true
]

{ #category : 'constants' }
Float class >> epsilon [

	^ self machineEpsilon
]

{ #category : 'constants' }
Float class >> machineEpsilon [

	^ 1.0 ulp
]

{ #category : 'constants' }
Float class >> maxExactInteger [

	^ 1 << self precision
]

{ #category : 'constants' }
Float class >> defaultComparisonPrecision [

	^ 0.0001
]

{ #category : 'arithmetic' }
Float >> + aNumber [

	<primitive: 'number.add'>
	^ aNumber adaptToFloat: self andSend: #+
]

{ #category : 'arithmetic' }
Float >> - aNumber [

	<primitive: 'number.subtract'>
	^ aNumber adaptToFloat: self andSend: #-
]

{ #category : 'arithmetic' }
Float >> * aNumber [

	<primitive: 'number.multiply'>
	^ aNumber adaptToFloat: self andSend: #*
]

{ #category : 'comparing' }
Float >> < aNumber [

	<primitive: 'number.less'>
	^ aNumber adaptToFloat: self andCompare: #<
]

{ #category : 'comparing' }
Float >> <= aNumber [

	<primitive: 'number.atMost'>
	^ aNumber adaptToFloat: self andCompare: #<=
]

{ #category : 'comparing' }
Float >> > aNumber [

	<primitive: 'number.greater'>
	^ aNumber adaptToFloat: self andCompare: #>
]

{ #category : 'comparing' }
Float >> >= aNumber [

	<primitive: 'number.atLeast'>
	^ aNumber adaptToFloat: self andCompare: #>=
]

{ #category : 'comparing' }
Float >> = anObject [

	<primitive: 'number.equal'>
	^ anObject isNumber and: [ anObject adaptToFloat: self andCompare: #= ]
]

{ #category : 'comparing' }
Float >> ~= anObject [

	<primitive: 'number.unequal'>
	^ (self = anObject) not
]

{ #category : 'comparing' }
Float >> hash [

	<primitive: 'number.hash'>
	^ self primitiveFailed
]

{ #category : 'comparing' }
Float >> closeTo: anObject precision: precision [
	"Whether the difference is below that share of the larger number, or next to zero below precision itself."

	anObject isNumber ifFalse: [ ^ false ].
	self = anObject asFloat ifTrue: [ ^ true ].
	(self = 0 or: [ anObject = 0 ]) ifTrue: [ ^ (self - anObject) abs < precision ].
	^ (self - anObject) abs / (self abs max: anObject abs) < precision
]

{ #category : 'arithmetic' }
Float >> / aNumber [

	<primitive: 'number.divide'>
	(aNumber isNumber and: [ aNumber asFloat = 0 ]) ifTrue: [ ^ ZeroDivide signalWithDividend: self ].
	^ aNumber adaptToFloat: self andSend: #/
]

{ #category : 'mathematical functions' }
Float >> sqrt [

	<primitive: 'float.sqrt'>
	^ DomainError signal: 'sqrt undefined for number less than zero.'
]

{ #category : 'mathematical functions' }
Float >> nthRoot: degree [

	(degree isInteger and: [ degree > 0 ]) ifFalse: [
		^ ArithmeticError signal: 'nth root only defined for positive Integer n.' ].
	degree = 2 ifTrue: [ ^ self sqrt ].
	^ (self raisedTo: 1 / degree) asFloat
]

{ #category : 'mathematical functions' }
Float >> ln [

	<primitive: 'float.ln'>
	^ self primitiveFailed
]

{ #category : 'mathematical functions' }
Float >> log [

	<primitive: 'float.log10'>
	^ self primitiveFailed
]

{ #category : 'mathematical functions' }
Float >> log2 [

	<primitive: 'float.log2'>
	^ self primitiveFailed
]

{ #category : 'mathematical functions' }
Float >> floorLog: base [

	(base = 2 and: [ self > 0 ]) ifTrue: [ ^ self exponent ].
	^ super floorLog: base
]

{ #category : 'mathematical functions' }
Float >> arcSin [

	<primitive: 'float.arcSin'>
	^ DomainError signal: 'arcSin is only defined from -1 to 1'
]

{ #category : 'mathematical functions' }
Float >> arcCos [

	<primitive: 'float.arcCos'>
	^ DomainError signal: 'arcCos is only defined from -1 to 1'
]

{ #category : 'mathematical functions' }
Float >> safeArcCos [

	^ (self clampBetween: -1 and: 1) arcCos
]

{ #category : 'mathematical functions' }
Float >> timesTwoPower: anInteger [

	<primitive: 'float.timesTwoPower'>
	anInteger isInteger ifFalse: [ ^ self mustBeInteger: anInteger ].
	^ self timesTwoPower: anInteger sign * SmallInteger maxVal
]

{ #category : 'accessing' }
Float >> signBit [
	"1 also for negative zero."

	<primitive: 'float.signBit'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Float >> exponent [

	<primitive: 'float.exponent'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Float >> significand [

	^ self timesTwoPower: self exponent negated
]

{ #category : 'accessing' }
Float >> significandAsInteger [

	| bits stored |
	bits := self asIEEE64BitWord.
	stored := bits bitAnd: 16rFFFFFFFFFFFFF.
	^ ((bits >> 52 bitAnd: 16r7FF) between: 1 and: 16r7FE) ifTrue: [ stored + (1 << 52) ] ifFalse: [ stored ]
]

{ #category : 'accessing' }
Float >> ulp [
	"The value of my last bit."

	self isFinite ifFalse: [ ^ self abs ].
	self = 0 ifTrue: [ ^ Float fmin ].
	^ 1.0 timesTwoPower: (self exponent max: Float emin) - 52
]

{ #category : 'accessing' }
Float >> successor [

	^ self nextTowards: Float infinity
]

{ #category : 'accessing' }
Float >> predecessor [

	^ self nextTowards: Float negativeInfinity
]

{ #category : 'truncation and round off' }
Float >> truncated [

	<primitive: 'float.truncated'>
	^ self mustBeFinite
]

{ #category : 'truncation and round off' }
Float >> floor [

	<primitive: 'float.floor'>
	^ self mustBeFinite
]

{ #category : 'truncation and round off' }
Float >> ceiling [

	<primitive: 'float.ceiling'>
	^ self mustBeFinite
]

{ #category : 'truncation and round off' }
Float >> rounded [

	<primitive: 'float.rounded'>
	^ self mustBeFinite
]

{ #category : 'truncation and round off' }
Float >> integerPart [

	<primitive: 'float.integerPart'>
	^ self primitiveFailed
]

{ #category : 'truncation and round off' }
Float >> fractionPart [

	^ self isInfinite ifTrue: [ 0.0 ] ifFalse: [ self - self integerPart ]
]

{ #category : 'truncation and round off' }
Float >> round: places [

	self isFinite ifFalse: [ ^ self ].
	^ (self asTrueFraction round: places) asFloat
]

{ #category : 'truncation and round off' }
Float >> reduce [

	^ (self closeTo: self rounded) ifTrue: [ self rounded ] ifFalse: [ self ]
]

{ #category : 'testing' }
Float >> isFloat [

	^ true
]

{ #category : 'testing' }
Float >> isNaN [

	^ self ~= self
]

{ #category : 'testing' }
Float >> isFinite [

	^ self - self = 0.0
]

{ #category : 'testing' }
Float >> isInfinite [

	^ self abs > 1.7976931348623157e308
]

{ #category : 'testing' }
Float >> isLiteral [

	^ self isFinite
]

{ #category : 'testing' }
Float >> isSelfEvaluating [

	^ true
]

{ #category : 'copying' }
Float >> shallowCopy [

	^ self
]

{ #category : 'copying' }
Float >> deepCopy [

	^ self
]

{ #category : 'converting' }
Float >> asFloat [

	^ self
]

{ #category : 'converting' }
Float >> asFraction [

	^ self asTrueFraction
]

{ #category : 'converting' }
Float >> asTrueFraction [
	"My exact value, which for 0.1 is not 1/10; see asMinimalDecimalFraction."

	self isFinite ifFalse: [ ^ self mustBeFinite ].
	^ self significandAsInteger * self sign timesTwoPower: (self exponent max: Float emin) - 52
]

{ #category : 'converting' }
Float >> asMinimalDecimalFraction [
	"The exact value of the digits that I print."

	self isFinite ifFalse: [ ^ self mustBeFinite ].
	^ (NumberParser on: self printString) nextExactNumber
]

{ #category : 'converting' }
Float >> asApproximateFraction [

	^ self asApproximateFractionAtOrder: 0
]

{ #category : 'converting' }
Float >> asApproximateFractionAtOrder: order [
	"My continued fraction after so many terms (0 for no limit), with a denominator of at most ten digits."

	| rest best before terms |
	best := { self truncated. 1 }.
	before := #( 1 0 ).
	rest := self fractionPart.
	terms := 0.
	[ rest abs < 1.0e-300 or: [ order > 0 and: [ terms >= order ] ] ] whileFalse: [
		| next |
		rest := rest reciprocal.
		next := best with: before collect: [ :last :earlier | last * rest truncated + earlier ].
		next last abs > 10000000000 ifTrue: [ ^ best first / best last ].
		before := best.
		best := next.
		rest := rest fractionPart.
		terms := terms + 1 ].
	^ best first / best last
]

{ #category : 'converting' }
Float >> asScaledDecimal [

	^ self asScaledDecimal: 14
]

{ #category : 'converting' }
Float >> asIEEE64BitWord [

	<primitive: 'float.bits'>
	^ self primitiveFailed
]

{ #category : 'converting' }
Float >> asIEEE32BitWord [

	<primitive: 'float.singleBits'>
	^ self primitiveFailed
]

{ #category : 'converting' }
Float >> adaptToInteger: anInteger andSend: selector [

	^ anInteger asFloat perform: selector with: self
]

{ #category : 'converting' }
Float >> adaptToFraction: aFraction andSend: selector [

	^ aFraction asFloat perform: selector with: self
]

{ #category : 'converting' }
Float >> adaptToFraction: aFraction andCompare: selector [
	"Any fraction compares with an infinity or NaN as zero does."

	^ self isFinite
		ifTrue: [ aFraction perform: selector with: self asTrueFraction ]
		ifFalse: [ 0 perform: selector with: self ]
]

{ #category : 'printing' }
Float >> printString [

	^ self printStringBase: 10
]

{ #category : 'printing' }
Float >> printStringBase: base [

	<primitive: 'float.print'>
	self isFinite ifTrue: [ ^ self mustBeBase: base ].
	self isNaN ifTrue: [ ^ 'Float nan' copy ].
	^ self > 0 ifTrue: [ 'Float infinity' copy ] ifFalse: [ 'Float infinity negated' copy ]
]

{ #category : 'printing' }
Float >> printOn: aStream base: base [

	aStream nextPutAll: (self printStringBase: base)
]

{ #category : 'printing' }
Float >> printOn: aStream showingDecimalPlaces: places [

	self isFinite
		ifTrue: [ super printOn: aStream showingDecimalPlaces: places ]
		ifFalse: [ self printOn: aStream ]
]

{ #category : 'printing' }
Float >> printPaddedWith: aCharacter to: widths [
	"The widths before and after the point are written as one number: 1.5 with $0 and 3.2 is '001.50'."

	| text whole fraction fractionWidth |
	text := self printString.
	self isFinite ifFalse: [ ^ text ].
	whole := text copyUpTo: $..
	fraction := text copyAfter: $..
	fractionWidth := Integer readFrom: (widths printString copyAfter: $.) ifFail: [ 0 ].
	^ (whole padLeftTo: widths truncated with: aCharacter) , '.' , (fraction padRightTo: fractionWidth with: aCharacter)
]

{ #category : 'printing' }
Float >> hex [

	^ self asIEEE64BitWord printStringBase: 16 nDigits: 16
]

{ #category : 'printing' }
Float >> storeOn: aStream [

	self storeOn: aStream base: 10
]

{ #category : 'printing' }
Float >> storeOn: aStream base: base [

	self isFinite ifFalse: [ ^ self printOn: aStream ].
	self signBit = 1 ifTrue: [ aStream nextPutAll: ' -' ].
	base = 10 ifFalse: [ aStream print: base; nextPut: $r ].
	self abs printOn: aStream base: base
]

{ #category : 'private' }
Float >> floatPower: aNumber [

	<primitive: 'float.power'>
	^ self mustBeNumber: aNumber
]

{ #category : 'private' }
Float >> nextTowards: aNumber [

	<primitive: 'float.nextToward'>
	^ self mustBeNumber: aNumber
]

{ #category : 'private' }
Float >> mustBeFinite [

	^ self error: self printString , ' has no value as an integer or a fraction'
]
