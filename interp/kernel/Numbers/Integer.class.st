"
A whole number, exact up to about 2.5 million digits. Results move between SmallInteger and the large integers by themselves.

	7 / 2	is the Fraction (7/2)
	7 // 2	is 3, and 7 \\ 2 is 1

Bit operations treat a negative integer as two's complement, with ones to the left for ever.
"
Class {
	#name : 'Integer',
	#superclass : 'Number',
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'instance creation' }
Integer class >> new [

	^ self error: 'Integers are not made with new. Write one, such as 0'
]

{ #category : 'instance creation' }
Integer class >> readFrom: aStringOrStream [

	^ self readFrom: aStringOrStream base: 10
]

{ #category : 'instance creation' }
Integer class >> readFrom: aStringOrStream ifFail: aBlock [

	^ self readFrom: aStringOrStream base: 10 ifFail: aBlock
]

{ #category : 'instance creation' }
Integer class >> readFrom: aStringOrStream base: base [

	^ (NumberParser on: aStringOrStream) nextIntegerBase: base
]

{ #category : 'instance creation' }
Integer class >> readFrom: aStringOrStream base: base ifFail: aBlock [

	^ (NumberParser on: aStringOrStream) nextIntegerBase: base ifFail: aBlock
]

{ #category : 'instance creation' }
Integer class >> readFrom: aStringOrStream radix: base [

	^ self readFrom: aStringOrStream base: base
]

{ #category : 'instance creation' }
Integer class >> readHexByteFrom: aStream [

	^ self readFrom: (aStream next: 2) base: 16
]

{ #category : 'instance creation' }
Integer class >> byte1: lowest byte2: second byte3: third byte4: highest [

	^ ((highest << 8 + third) << 8 + second) << 8 + lowest
]

{ #category : 'prime numbers' }
Integer class >> primesUpTo: limit [
	"The primes below limit, which is itself left out."

	^ Array streamContents: [ :stream | self primesUpTo: limit do: [ :each | stream nextPut: each ] ]
]

{ #category : 'prime numbers' }
Integer class >> primesUpTo: limit do: aBlock [

	| last crossedOut |
	last := limit asInteger - 1.
	crossedOut := ByteArray new: (last max: 0).
	2 to: last do: [ :candidate |
		(crossedOut at: candidate) = 0 ifTrue: [
			| multiple |
			aBlock value: candidate.
			multiple := candidate * candidate.
			[ multiple <= last ] whileTrue: [
				crossedOut at: multiple put: 1.
				multiple := multiple + candidate ] ] ]
]

{ #category : 'prime numbers' }
Integer class >> largePrimesUpTo: limit [

	^ self primesUpTo: limit
]

{ #category : 'prime numbers' }
Integer class >> largePrimesUpTo: limit do: aBlock [

	^ self primesUpTo: limit do: aBlock
]

{ #category : 'private' }
Integer class >> fromDigits: aString base: base [

	<primitive: 'integer.parse'>
	^ ArithmeticError signal: 'The number is too large: an integer has at most about 2.5 million digits'
]

{ #category : 'arithmetic' }
Integer >> + aNumber [

	<primitive: 'number.add'>
	^ aNumber adaptToInteger: self andSend: #+
]

{ #category : 'arithmetic' }
Integer >> - aNumber [

	<primitive: 'number.subtract'>
	^ aNumber adaptToInteger: self andSend: #-
]

{ #category : 'arithmetic' }
Integer >> * aNumber [

	<primitive: 'number.multiply'>
	^ aNumber adaptToInteger: self andSend: #*
]

{ #category : 'comparing' }
Integer >> < aNumber [

	<primitive: 'number.less'>
	^ aNumber adaptToInteger: self andCompare: #<
]

{ #category : 'comparing' }
Integer >> <= aNumber [

	<primitive: 'number.atMost'>
	^ aNumber adaptToInteger: self andCompare: #<=
]

{ #category : 'comparing' }
Integer >> > aNumber [

	<primitive: 'number.greater'>
	^ aNumber adaptToInteger: self andCompare: #>
]

{ #category : 'comparing' }
Integer >> >= aNumber [

	<primitive: 'number.atLeast'>
	^ aNumber adaptToInteger: self andCompare: #>=
]

{ #category : 'comparing' }
Integer >> = anObject [

	<primitive: 'number.equal'>
	^ anObject isNumber and: [ anObject adaptToInteger: self andCompare: #= ]
]

{ #category : 'comparing' }
Integer >> ~= anObject [

	<primitive: 'number.unequal'>
	^ (self = anObject) not
]

{ #category : 'comparing' }
Integer >> hash [

	<primitive: 'number.hash'>
	^ self primitiveFailed
]

{ #category : 'arithmetic' }
Integer >> / aNumber [
	"Exact: the answer is a Fraction unless aNumber divides me evenly."

	<primitive: 'number.divide'>
	aNumber isInteger ifFalse: [ ^ aNumber adaptToInteger: self andSend: #/ ].
	aNumber = 0 ifTrue: [ ^ ZeroDivide signalWithDividend: self ].
	^ Fraction reduce: self over: aNumber
]

{ #category : 'arithmetic' }
Integer >> // aNumber [

	<primitive: 'integer.floorDivide'>
	^ aNumber = 0 ifTrue: [ ZeroDivide signalWithDividend: self ] ifFalse: [ super // aNumber ]
]

{ #category : 'arithmetic' }
Integer >> \\ aNumber [

	<primitive: 'integer.modulo'>
	^ aNumber = 0 ifTrue: [ ZeroDivide signalWithDividend: self ] ifFalse: [ super \\ aNumber ]
]

{ #category : 'arithmetic' }
Integer >> \\\ anInteger [

	^ self \\ anInteger
]

{ #category : 'arithmetic' }
Integer >> quo: aNumber [

	<primitive: 'integer.quo'>
	^ aNumber = 0 ifTrue: [ ZeroDivide signalWithDividend: self ] ifFalse: [ super quo: aNumber ]
]

{ #category : 'arithmetic' }
Integer >> rem: aNumber [

	<primitive: 'integer.rem'>
	^ aNumber = 0 ifTrue: [ ZeroDivide signalWithDividend: self ] ifFalse: [ super rem: aNumber ]
]

{ #category : 'arithmetic' }
Integer >> alignedTo: anInteger [

	^ (self + anInteger - 1) // anInteger * anInteger
]

{ #category : 'bit manipulation' }
Integer >> bitAnd: anInteger [

	<primitive: 'integer.and'>
	^ self mustBeInteger: anInteger
]

{ #category : 'bit manipulation' }
Integer >> bitOr: anInteger [

	<primitive: 'integer.or'>
	^ self mustBeInteger: anInteger
]

{ #category : 'bit manipulation' }
Integer >> bitXor: anInteger [

	<primitive: 'integer.xor'>
	^ self mustBeInteger: anInteger
]

{ #category : 'bit manipulation' }
Integer >> & anInteger [

	<primitive: 'integer.and'>
	^ self mustBeInteger: anInteger
]

{ #category : 'bit manipulation' }
Integer >> | anInteger [

	<primitive: 'integer.or'>
	^ self mustBeInteger: anInteger
]

{ #category : 'bit manipulation' }
Integer >> bitShift: anInteger [

	<primitive: 'integer.shift'>
	^ self mustBeInteger: anInteger
]

{ #category : 'bit manipulation' }
Integer >> << count [

	<primitive: 'integer.shiftLeft'>
	count < 0 ifTrue: [ ^ self error: 'negative arg' ].
	^ self bitShift: count
]

{ #category : 'bit manipulation' }
Integer >> >> count [

	<primitive: 'integer.shiftRight'>
	count < 0 ifTrue: [ ^ self error: 'negative arg' ].
	^ self bitShift: count negated
]

{ #category : 'bit manipulation' }
Integer >> bitShiftMagnitude: count [

	^ (self abs bitShift: count) * self sign
]

{ #category : 'bit manipulation' }
Integer >> bitInvert [

	^ -1 - self
]

{ #category : 'bit manipulation' }
Integer >> bitInvert16 [

	^ self bitXor: 16rFFFF
]

{ #category : 'bit manipulation' }
Integer >> bitInvert32 [

	^ self bitXor: 16rFFFFFFFF
]

{ #category : 'bit manipulation' }
Integer >> bitInvert64 [

	^ self bitXor: 16rFFFFFFFFFFFFFFFF
]

{ #category : 'bit manipulation' }
Integer >> bitClear: mask [

	^ self bitAnd: mask bitInvert
]

{ #category : 'bit manipulation' }
Integer >> bitAt: index [
	"0 or 1. The lowest bit has the index 1."

	<primitive: 'integer.bitAt'>
	^ (self bitShift: 1 - index) bitAnd: 1
]

{ #category : 'bit manipulation' }
Integer >> bitAt: index put: bit [
	"Answer an integer like me but for that bit."

	bit = 0 ifTrue: [ ^ self bitClear: 1 << (index - 1) ].
	bit = 1 ifTrue: [ ^ self bitOr: 1 << (index - 1) ].
	^ self error: 'bit value should be 0 or 1'
]

{ #category : 'bit manipulation' }
Integer >> bitCount [
	"How many of my bits are 1."

	<primitive: 'integer.bitCount'>
	^ self error: 'Cannot count the bits of a negative integer'
]

{ #category : 'bit manipulation' }
Integer >> bitReverse: width [

	| reversed |
	self highBit > width ifTrue: [ ^ self error: 'Not enough bits.' ].
	reversed := 0.
	1 to: width do: [ :index | reversed := reversed + reversed + (self bitAt: index) ].
	^ reversed
]

{ #category : 'bit manipulation' }
Integer >> allMask: mask [

	^ (self bitAnd: mask) = mask
]

{ #category : 'bit manipulation' }
Integer >> anyMask: mask [

	^ (self bitAnd: mask) ~= 0
]

{ #category : 'bit manipulation' }
Integer >> noMask: mask [

	^ (self bitAnd: mask) = 0
]

{ #category : 'bit manipulation' }
Integer >> highBit [

	self < 0 ifTrue: [ ^ self error: 'highBit is not defined for negative integers' ].
	^ self highBitOfMagnitude
]

{ #category : 'bit manipulation' }
Integer >> highBitOfMagnitude [

	<primitive: 'integer.highBit'>
	^ self primitiveFailed
]

{ #category : 'bit manipulation' }
Integer >> lowBit [

	<primitive: 'integer.lowBit'>
	^ self primitiveFailed
]

{ #category : 'bit manipulation' }
Integer >> hashMultiply [

	<primitive: 'integer.hashMultiply'>
	^ self primitiveFailed
]

{ #category : 'bit manipulation' }
Integer >> byteAt: index [
	"A byte of my magnitude. The lowest has the index 1."

	<primitive: 'integer.byteAt'>
	^ self error: 'The index of a byte is a positive integer, not ' , index printString
]

{ #category : 'bit manipulation' }
Integer >> bytesCount [

	^ (self highBitOfMagnitude + 7) // 8 max: 1
]

{ #category : 'bit manipulation' }
Integer >> digitAt: index [

	^ self byteAt: index
]

{ #category : 'bit manipulation' }
Integer >> digitLength [

	^ self bytesCount
]

{ #category : 'mathematical functions' }
Integer >> factorial [

	<primitive: 'integer.factorial'>
	^ self error: 'Not valid for negative integers'
]

{ #category : 'mathematical functions' }
Integer >> gcd: anInteger [

	<primitive: 'integer.gcd'>
	^ self mustBeInteger: anInteger
]

{ #category : 'mathematical functions' }
Integer >> lcm: anInteger [

	anInteger = 0 ifTrue: [ ^ 0 ].
	^ self // (self gcd: anInteger) * anInteger
]

{ #category : 'mathematical functions' }
Integer >> numberOfCombinationsTaken: k [

	| count |
	(k between: 0 and: self) ifFalse: [ ^ 0 ].
	count := 1.
	1 to: (k min: self - k) do: [ :each | count := count * (self - each + 1) // each ].
	^ count
]

{ #category : 'mathematical functions' }
Integer >> take: k [

	^ self numberOfCombinationsTaken: k
]

{ #category : 'mathematical functions' }
Integer >> raisedToInteger: anInteger [

	<primitive: 'integer.power'>
	anInteger isInteger ifFalse: [ ^ self mustBeInteger: anInteger ].
	^ (self raisedToInteger: anInteger negated) reciprocal
]

{ #category : 'mathematical functions' }
Integer >> raisedToFraction: aFraction [

	| root |
	root := self nthRootTruncated: aFraction denominator.
	^ (root raisedToInteger: aFraction denominator) = self
		ifTrue: [ root raisedToInteger: aFraction numerator ]
		ifFalse: [ super raisedToFraction: aFraction ]
]

{ #category : 'mathematical functions' }
Integer >> raisedTo: exponent modulo: modulus [

	<primitive: 'integer.powerModulo'>
	| base power |
	exponent < 0 ifTrue: [ ^ (self reciprocalModulo: modulus) raisedTo: exponent negated modulo: modulus ].
	base := self \\ modulus.
	power := 1.
	exponent highBit to: 1 by: -1 do: [ :bit |
		power := power * power \\ modulus.
		(exponent bitAt: bit) = 1 ifTrue: [ power := power * base \\ modulus ] ].
	^ power
]

{ #category : 'mathematical functions' }
Integer >> raisedToInteger: exponent modulo: modulus [

	^ self raisedTo: exponent modulo: modulus
]

{ #category : 'mathematical functions' }
Integer >> reciprocalModulo: modulus [

	<primitive: 'integer.invertModulo'>
	^ self error: 'There is no inverse: the modulus must be a positive integer that shares no factor with the number'
]

{ #category : 'mathematical functions' }
Integer >> sqrt [
	"An integer if I am a square, else a float."

	<primitive: 'integer.sqrt'>
	self < 0 ifTrue: [ ^ -1.0 sqrt ].
	^ self nthRoot: 2
]

{ #category : 'mathematical functions' }
Integer >> sqrtFloor [

	^ self nthRootTruncated: 2
]

{ #category : 'mathematical functions' }
Integer >> nthRoot: degree [
	"An integer if there is an exact root, else the nearest float."

	| root extraBits |
	root := self nthRootTruncated: degree.
	(root raisedToInteger: degree) = self ifTrue: [ ^ root ].
	degree > 1000 ifTrue: [ ^ (self abs floatPower: 1 / degree) * self sign ].
	"With more bits than a float holds, and half a unit for all that follow, it rounds as the true root does."
	extraBits := 64 - root highBitOfMagnitude max: 0.
	root := self << (extraBits * degree) nthRootTruncated: degree.
	^ (root * 2 + self sign / (2 << extraBits)) asFloat
]

{ #category : 'mathematical functions' }
Integer >> nthRootTruncated: degree [

	<primitive: 'integer.root'>
	(degree isInteger and: [ degree > 0 ]) ifFalse: [
		^ ArithmeticError signal: 'nth root only defined for positive Integer n.' ].
	(self < 0 and: [ degree even ]) ifTrue: [
		^ ArithmeticError signal: 'Negative numbers don''t have even roots.' ].
	^ self sign
]

{ #category : 'mathematical functions' }
Integer >> nthRootRounded: degree [

	| twice |
	twice := self << degree nthRootTruncated: degree.
	^ twice + self sign quo: 2
]

{ #category : 'mathematical functions' }
Integer >> ln [

	^ self logarithm: #ln
]

{ #category : 'mathematical functions' }
Integer >> log [

	^ self logarithm: #log
]

{ #category : 'mathematical functions' }
Integer >> log2 [

	^ self logarithm: #log2
]

{ #category : 'mathematical functions' }
Integer >> floorLog: base [

	| power |
	power := super floorLog: base.
	(base isInteger and: [ base > 1 ]) ifFalse: [ ^ power ].
	(base raisedTo: power) > self ifTrue: [ ^ power - 1 ].
	^ (base raisedTo: power + 1) <= self ifTrue: [ power + 1 ] ifFalse: [ power ]
]

{ #category : 'mathematical functions' }
Integer >> timesTwoPower: anInteger [

	^ self * (2 raisedTo: anInteger)
]

{ #category : 'prime numbers' }
Integer >> isPrime [
	"Certain below 2 to the 64th. Above that, no number is known for which the test is wrong."

	<primitive: 'integer.isPrime'>
	^ #( 2 3 5 7 11 13 17 19 23 29 31 37 ) allSatisfy: [ :witness |
		self \\ witness ~= 0 and: [ self isStrongProbablePrimeTo: witness ] ]
]

{ #category : 'prime numbers' }
Integer >> isProbablyPrime [

	^ self isPrime
]

{ #category : 'prime numbers' }
Integer >> primeFactors [

	^ Array streamContents: [ :stream | self primeFactorsOn: stream ]
]

{ #category : 'prime numbers' }
Integer >> primeFactorsOn: aStream [

	| rest divisor |
	self < 0 ifTrue: [ ^ self error: 'Not valid for negative integers' ].
	rest := self.
	divisor := 2.
	[ rest > 1 ] whileTrue: [
		rest isPrime ifTrue: [ divisor := rest ].
		[ rest \\ divisor = 0 ] whileFalse: [ divisor := divisor + 1 bitOr: 1 ].
		aStream nextPut: divisor.
		rest := rest // divisor ]
]

{ #category : 'truncation and round off' }
Integer >> truncated [

	^ self
]

{ #category : 'truncation and round off' }
Integer >> floor [

	^ self
]

{ #category : 'truncation and round off' }
Integer >> ceiling [

	^ self
]

{ #category : 'truncation and round off' }
Integer >> rounded [

	^ self
]

{ #category : 'truncation and round off' }
Integer >> round: places [

	^ self
]

{ #category : 'truncation and round off' }
Integer >> normalize [

	^ self
]

{ #category : 'truncation and round off' }
Integer >> asLargerPowerOfTwo [

	self > 0 ifFalse: [ ^ DomainError signal: 'Only a positive number has a nearest power of two' ].
	^ 1 << (self - 1) highBit
]

{ #category : 'truncation and round off' }
Integer >> asSmallerPowerOfTwo [

	self > 0 ifFalse: [ ^ DomainError signal: 'Only a positive number has a nearest power of two' ].
	^ 1 << (self highBit - 1)
]

{ #category : 'truncation and round off' }
Integer >> asPowerOfTwo [

	^ self asSmallerPowerOfTwo
]

{ #category : 'testing' }
Integer >> isInteger [

	^ true
]

{ #category : 'testing' }
Integer >> isFraction [
	"An integer has a numerator and a denominator too."

	^ true
]

{ #category : 'testing' }
Integer >> isLarge [

	^ self subclassResponsibility
]

{ #category : 'testing' }
Integer >> isLiteral [

	^ true
]

{ #category : 'testing' }
Integer >> isSelfEvaluating [

	^ true
]

{ #category : 'testing' }
Integer >> isPowerOfTwo [

	^ self > 0 and: [ (self bitAnd: self - 1) = 0 ]
]

{ #category : 'testing' }
Integer >> even [

	^ (self bitAnd: 1) = 0
]

{ #category : 'testing' }
Integer >> odd [

	^ (self bitAnd: 1) = 1
]

{ #category : 'accessing' }
Integer >> numerator [

	^ self
]

{ #category : 'accessing' }
Integer >> denominator [

	^ 1
]

{ #category : 'accessing' }
Integer >> digitAt: index base: base [
	"The lowest digit has the index 1."

	^ self // (base raisedTo: index - 1) \\ base
]

{ #category : 'accessing' }
Integer >> decimalDigitAt: index [

	^ self digitAt: index base: 10
]

{ #category : 'accessing' }
Integer >> decimalDigitLength [

	^ self numberOfDigitsInBase: 10
]

{ #category : 'accessing' }
Integer >> numberOfDigits [

	^ self numberOfDigitsInBase: 10
]

{ #category : 'accessing' }
Integer >> numberOfDigitsInBase: base [

	^ self = 0 ifTrue: [ 1 ] ifFalse: [ (self abs floorLog: base) + 1 ]
]

{ #category : 'enumerating' }
Integer >> timesRepeat: aBlock [

	1 to: self do: [ :each | aBlock value ]
]

{ #category : 'copying' }
Integer >> shallowCopy [

	^ self
]

{ #category : 'copying' }
Integer >> deepCopy [

	^ self
]

{ #category : 'converting' }
Integer >> asInteger [

	^ self
]

{ #category : 'converting' }
Integer >> asFloat [

	<primitive: 'number.asFloat'>
	^ self primitiveFailed
]

{ #category : 'converting' }
Integer >> asFraction [

	^ self
]

{ #category : 'converting' }
Integer >> asTrueFraction [

	^ self
]

{ #category : 'converting' }
Integer >> asScaledDecimal [

	^ self asScaledDecimal: 0
]

{ #category : 'converting' }
Integer >> asCharacter [

	^ Character value: self
]

{ #category : 'converting' }
Integer >> asCharacterDigit [

	^ Character digitValue: self
]

{ #category : 'converting' }
Integer >> asHexDigit [

	^ '0123456789ABCDEF' at: self + 1
]

{ #category : 'converting' }
Integer >> asByteArray [
	"The bytes of my magnitude, the highest first."

	^ self asByteArrayOfSize: self bytesCount
]

{ #category : 'converting' }
Integer >> asByteArrayOfSize: size [

	| bytes |
	size < self bytesCount ifTrue: [
		^ self error: 'The number needs ' , self bytesCount printString , ' bytes, not ' , size printString ].
	bytes := ByteArray new: size.
	1 to: self bytesCount do: [ :index | bytes at: size + 1 - index put: (self byteAt: index) ].
	^ bytes
]

{ #category : 'converting' }
Integer >> adaptToFraction: aFraction andSend: selector [

	^ aFraction perform: selector with: self
]

{ #category : 'printing' }
Integer >> printString [

	<primitive: 'integer.print'>
	^ self primitiveFailed
]

{ #category : 'printing' }
Integer >> asString [

	<primitive: 'integer.print'>
	^ self primitiveFailed
]

{ #category : 'printing' }
Integer >> printStringBase: base [

	<primitive: 'integer.printBase'>
	^ self mustBeBase: base
]

{ #category : 'printing' }
Integer >> printOn: aStream [

	aStream nextPutAll: self printString
]

{ #category : 'printing' }
Integer >> printOn: aStream base: base [

	aStream nextPutAll: (self printStringBase: base)
]

{ #category : 'printing' }
Integer >> printOn: aStream base: base nDigits: count [

	self printOn: aStream base: base length: count padded: true
]

{ #category : 'printing' }
Integer >> printOn: aStream base: base length: length padded: withZeros [

	aStream nextPutAll: (self printStringBase: base length: length padded: withZeros)
]

{ #category : 'printing' }
Integer >> printOn: aStream base: base showRadix: aBoolean [

	aStream nextPutAll: (aBoolean ifTrue: [ self printStringRadix: base ] ifFalse: [ self printStringBase: base ])
]

{ #category : 'printing' }
Integer >> printStringBase: base length: length padded: withZeros [
	"At least so long, filled on the left with zeros or else spaces."

	^ self printStringBase: base prefix: '' length: length padded: withZeros
]

{ #category : 'printing' }
Integer >> printStringBase: base nDigits: count [

	^ self printStringBase: base length: count padded: true
]

{ #category : 'printing' }
Integer >> printStringLength: length [

	^ self printStringLength: length padded: false
]

{ #category : 'printing' }
Integer >> printStringLength: length padded: withZeros [

	^ self printStringBase: 10 length: length padded: withZeros
]

{ #category : 'printing' }
Integer >> printStringPadded: length [

	^ self printStringLength: length padded: true
]

{ #category : 'printing' }
Integer >> printPaddedWith: aCharacter to: length [
	"7 printPaddedWith: $0 to: 2 is '07'."

	^ self printPaddedWith: aCharacter to: length base: 10
]

{ #category : 'printing' }
Integer >> printPaddedWith: aCharacter to: length base: base [

	^ (self printStringBase: base) padLeftTo: length with: aCharacter
]

{ #category : 'printing' }
Integer >> asTwoCharacterString [

	^ (self printStringPadded: 2) first: 2
]

{ #category : 'printing' }
Integer >> radix: base [

	^ self printStringBase: base
]

{ #category : 'printing' }
Integer >> printStringRadix: base [
	"With the base in front, as in source code: '16rFF'."

	^ self printStringBase: base prefix: base printString , 'r' length: 0 padded: false
]

{ #category : 'printing' }
Integer >> printStringHex [

	^ self printStringBase: 16
]

{ #category : 'printing' }
Integer >> hex [

	^ self printStringRadix: 16
]

{ #category : 'printing' }
Integer >> hexString [

	^ self printStringRadix: 16
]

{ #category : 'printing' }
Integer >> storeStringHex [

	^ self printStringRadix: 16
]

{ #category : 'printing' }
Integer >> printHexByteOn: aStream [

	(self between: 0 and: 255) ifFalse: [ ^ self error: 'A byte is from 0 to 255, not ' , self printString ].
	self printOn: aStream base: 16 nDigits: 2
]

{ #category : 'printing' }
Integer >> printLowercaseHexByteOn: aStream [

	aStream nextPutAll: (String streamContents: [ :stream | self printHexByteOn: stream ]) asLowercase
]

{ #category : 'printing' }
Integer >> storeOn: aStream [
	"The space keeps the sign apart from a binary selector before it."

	self < 0 ifTrue: [ aStream space ].
	self printOn: aStream
]

{ #category : 'printing' }
Integer >> storeOn: aStream base: base [

	self printOn: aStream base: base showRadix: base ~= 10
]

{ #category : 'printing' }
Integer >> storeOn: aStream base: base length: length padded: withZeros [

	aStream nextPutAll: (self storeStringBase: base length: length padded: withZeros)
]

{ #category : 'printing' }
Integer >> storeStringBase: base length: length padded: withZeros [

	| prefix |
	prefix := base = 10 ifTrue: [ '' ] ifFalse: [ base printString , 'r' ].
	^ self printStringBase: base prefix: prefix length: length padded: withZeros
]

{ #category : 'printing' }
Integer >> asStringWithCommas [

	^ String streamContents: [ :stream | self printWithCommasOn: stream ]
]

{ #category : 'printing' }
Integer >> asStringWithCommasSigned [

	^ String streamContents: [ :stream | self printWithCommasSignedOn: stream ]
]

{ #category : 'printing' }
Integer >> printWithCommasOn: aStream [

	self printSeparatedBy: $, every: 3 signed: false on: aStream
]

{ #category : 'printing' }
Integer >> printWithCommasSignedOn: aStream [

	self printSeparatedBy: $, every: 3 signed: true on: aStream
]

{ #category : 'printing' }
Integer >> printSeparatedBy: aCharacter every: count signed: showPlus on: aStream [

	self printSeparatedBy: aCharacter every: count signed: showPlus base: 10 on: aStream
]

{ #category : 'printing' }
Integer >> printSeparatedBy: aCharacter every: count signed: showPlus base: base on: aStream [

	| digits |
	self < 0 ifTrue: [ aStream nextPut: $- ].
	(self >= 0 and: [ showPlus ]) ifTrue: [ aStream nextPut: $+ ].
	digits := self abs printStringBase: base.
	1 to: digits size do: [ :index |
		(index > 1 and: [ digits size + 1 - index \\ count = 0 ]) ifTrue: [ aStream nextPut: aCharacter ].
		aStream nextPut: (digits at: index) ]
]

{ #category : 'printing' }
Integer >> humanReadableSISizeString [
	"A number of bytes in units of a thousand: '1.50 kB'."

	^ self sizeStringInUnitsOf: 1000
]

{ #category : 'printing' }
Integer >> humanReadableByteSizeString [

	^ self sizeStringInUnitsOf: 1024
]

{ #category : 'printing' }
Integer >> printStringRoman [

	| rest |
	rest := self abs.
	^ String streamContents: [ :stream |
		self < 0 ifTrue: [ stream nextPut: $- ].
		#( 1000 900 500 400 100 90 50 40 10 9 5 4 1 )
			with: #( 'M' 'CM' 'D' 'CD' 'C' 'XC' 'L' 'XL' 'X' 'IX' 'V' 'IV' 'I' )
			do: [ :value :letters |
				rest // value timesRepeat: [ stream nextPutAll: letters ].
				rest := rest \\ value ] ]
]

{ #category : 'printing' }
Integer >> asWords [
	"In English: 'one thousand, two hundred thirty-four'."

	| scales power high low |
	self < 0 ifTrue: [ ^ 'negative ' , self negated asWords ].
	self < 1000 ifTrue: [ ^ self wordsBelowThousand ].
	scales := #( 'thousand' 'million' 'billion' 'trillion' 'quadrillion' 'quintillion' 'sextillion'
		'septillion' 'octillion' 'nonillion' 'decillion' 'undecillion' 'duodecillion' 'tredecillion'
		'quattuordecillion' 'quindecillion' 'sexdecillion' 'septendecillion' 'octodecillion'
		'novemdecillion' 'vigintillion' ).
	power := self floorLog: 1000.
	power > scales size ifTrue: [ ^ self error: 'The number is too large to have a name' ].
	high := (self // (1000 raisedTo: power)) asWords , ' ' , (scales at: power).
	low := self \\ (1000 raisedTo: power).
	^ low = 0 ifTrue: [ high ] ifFalse: [ high , ', ' , low asWords ]
]

{ #category : 'benchmarks' }
Integer >> benchFib [
	"Answers the number of sends that it took, as Smalltalks have long done to compare their speed."

	^ self < 2 ifTrue: [ 1 ] ifFalse: [ (self - 1) benchFib + (self - 2) benchFib + 1 ]
]

{ #category : 'private' }
Integer >> wordsBelowThousand [

	| words |
	self < 20 ifTrue: [
		^ (#( 'zero' 'one' 'two' 'three' 'four' 'five' 'six' 'seven' 'eight' 'nine' 'ten' 'eleven' 'twelve'
			'thirteen' 'fourteen' 'fifteen' 'sixteen' 'seventeen' 'eighteen' 'nineteen' ) at: self + 1) copy ].
	self < 100 ifTrue: [
		words := #( 'twenty' 'thirty' 'forty' 'fifty' 'sixty' 'seventy' 'eighty' 'ninety' ) at: self // 10 - 1.
		^ self \\ 10 = 0 ifTrue: [ words copy ] ifFalse: [ words , '-' , (self \\ 10) asWords ] ].
	words := (self // 100) asWords , ' hundred'.
	^ self \\ 100 = 0 ifTrue: [ words ] ifFalse: [ words , ' ' , (self \\ 100) asWords ]
]

{ #category : 'private' }
Integer >> sizeStringInUnitsOf: unit [

	| power |
	self < unit ifTrue: [ ^ self printString , ' B' ].
	power := (self floorLog: unit) min: 6.
	^ (self / (unit raisedTo: power) printShowingDecimalPlaces: 2) , (#( ' kB' ' MB' ' GB' ' TB' ' PB' ' EB' ) at: power)
]

{ #category : 'private' }
Integer >> printStringBase: base prefix: prefix length: length padded: withZeros [

	| head digits |
	head := self < 0 ifTrue: [ '-' , prefix ] ifFalse: [ prefix ].
	digits := self abs printStringBase: base.
	^ withZeros
		ifTrue: [ head , (digits padLeftTo: length - head size with: $0) ]
		ifFalse: [ head , digits padLeftTo: length with: Character space ]
]

{ #category : 'private' }
Integer >> logarithm: selector [
	"The bits that a float has no room for are counted apart."

	| excess |
	self > 0 ifFalse: [ ^ DomainError signal: selector asString , ' is only defined for x > 0' ].
	excess := self highBit - 1000.
	excess > 0 ifFalse: [ ^ self asFloat perform: selector ].
	^ ((self >> excess) asFloat perform: selector) + ((2.0 perform: selector) * excess)
]

{ #category : 'private' }
Integer >> isStrongProbablePrimeTo: witness [
	"One round of the Miller-Rabin test, for an odd number too large for the primitive."

	| twos power |
	twos := (self - 1) lowBit - 1.
	power := witness raisedTo: self >> twos modulo: self.
	power = 1 ifTrue: [ ^ true ].
	twos timesRepeat: [
		power + 1 = self ifTrue: [ ^ true ].
		power := power * power \\ self ].
	^ false
]
