"
Reads a number from the start of a string or from a stream, and leaves the stream just after it. It knows the forms of source code (12, -1.5e3, 16rFF, 1.25s2), a leading plus sign, NaN and Infinity.

	NumberParser parse: '12.5 kg'
	NumberParser parse: text onError: [ 0 ]
	NumberParser isNumber: text
"
Class {
	#name : 'NumberParser',
	#superclass : 'Object',
	#instVars : [
		'stream',
		'failBlock'
	],
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'instance creation' }
NumberParser class >> on: aStringOrStream [

	^ self new on: aStringOrStream
]

{ #category : 'parsing' }
NumberParser class >> parse: aStringOrStream [

	^ (self on: aStringOrStream) nextNumber
]

{ #category : 'parsing' }
NumberParser class >> parse: aStringOrStream onError: aBlock [

	^ (self on: aStringOrStream)
		failBlock: [ :message :position | ^ aBlock cull: message cull: position ];
		nextNumber
]

{ #category : 'parsing' }
NumberParser class >> isNumber: aStringOrStream [
	"Whether all of it is one number."

	| source |
	source := aStringOrStream isString ifTrue: [ aStringOrStream readStream ] ifFalse: [ aStringOrStream ].
	self parse: source onError: [ ^ false ].
	^ source atEnd
]

{ #category : 'parsing' }
NumberParser class >> squeezeNumberOutOfString: aString [
	"The first number anywhere in the string."

	^ self squeezeNumberOutOfString: aString onError: [
		self error: 'Reading a number failed: there is none in ' , aString printString ]
]

{ #category : 'parsing' }
NumberParser class >> squeezeNumberOutOfString: aString onError: aBlock [

	| source |
	source := aString readStream.
	0 to: aString size - 1 do: [ :position |
		source position: position.
		(self parse: source onError: [ nil ]) ifNotNil: [ :number | ^ number ] ].
	^ aBlock value
]

{ #category : 'initialization' }
NumberParser >> on: aStringOrStream [

	stream := aStringOrStream isString ifTrue: [ aStringOrStream readStream ] ifFalse: [ aStringOrStream ]
]

{ #category : 'initialization' }
NumberParser >> failBlock: aBlock [
	"What to answer instead of signalling an error. It may take the message and the position."

	failBlock := aBlock
]

{ #category : 'parsing' }
NumberParser >> nextNumber [

	^ self nextNumberBase: 10 as: #literal
]

{ #category : 'parsing' }
NumberParser >> nextNumberBase: base [

	^ self nextNumberBase: base as: #literal
]

{ #category : 'parsing' }
NumberParser >> nextExactNumber [
	"As nextNumber, but 0.1 is the fraction 1/10."

	^ self nextNumberBase: 10 as: #fraction
]

{ #category : 'parsing' }
NumberParser >> nextScaledDecimal [
	"The s may be left out: the scale is then the number of digits after the point."

	^ self nextNumberBase: 10 as: #scaled
]

{ #category : 'parsing' }
NumberParser >> nextInteger [

	^ self nextIntegerBase: 10
]

{ #category : 'parsing' }
NumberParser >> nextIntegerBase: base [

	^ self nextIntegerBase: base ifFail: [ self expectedDigitBase: base ]
]

{ #category : 'parsing' }
NumberParser >> nextIntegerBase: base ifFail: aBlock [

	| start negative magnitude |
	start := stream position.
	negative := self nextSignIsMinus.
	magnitude := self nextUnsignedIntegerBase: base ifFail: [
		stream position: start.
		^ aBlock value ].
	^ negative ifTrue: [ magnitude negated ] ifFalse: [ magnitude ]
]

{ #category : 'parsing' }
NumberParser >> nextUnsignedIntegerBase: base [

	^ self nextUnsignedIntegerBase: base ifFail: [ self expectedDigitBase: base ]
]

{ #category : 'parsing' }
NumberParser >> nextUnsignedIntegerBase: base ifFail: aBlock [

	| value digit |
	(base isInteger and: [ base between: 2 and: 36 ]) ifFalse: [ ^ 0 mustBeBase: base ].
	value := (self nextDigitBase: base) ifNil: [ ^ aBlock value ].
	[ (digit := self nextDigitBase: base) isNil ] whileFalse: [
		value := value * base + digit.
		value isLarge ifTrue: [ ^ self nextDigitsAfter: value base: base ] ].
	^ value
]

{ #category : 'private' }
NumberParser >> nextDigitBase: base [
	"The value of the next character, or nil if it is no digit."

	| code digit |
	code := (stream peek ifNil: [ ^ nil ]) asInteger.
	digit := code <= 57 ifTrue: [ code - 48 ] ifFalse: [ (code bitOr: 32) - 87 ].
	(digit < 0 or: [ digit >= base or: [ code > 57 and: [ code < 65 or: [ digit < 10 ] ] ] ]) ifTrue: [ ^ nil ].
	stream next.
	^ digit
]

{ #category : 'private' }
NumberParser >> nextDigitsAfter: anInteger base: base [
	"Multiplying for each digit would take quadratic time."

	| digits |
	digits := String streamContents: [ :out |
		| digit |
		anInteger printOn: out base: base.
		[ (digit := self nextDigitBase: base) isNil ] whileFalse: [ out nextPut: digit asCharacterDigit ] ].
	^ Integer fromDigits: digits base: base
]

{ #category : 'private' }
NumberParser >> nextSignIsMinus [

	(stream peekFor: $-) ifTrue: [ ^ true ].
	stream peekFor: $+.
	^ false
]

{ #category : 'private' }
NumberParser >> nextWord: aString [

	| start |
	start := stream position.
	(aString allSatisfy: [ :each | stream peekFor: each ]) ifTrue: [ ^ true ].
	stream position: start.
	^ false
]

{ #category : 'private' }
NumberParser >> nextNumberBase: defaultBase as: form [

	| negative base whole magnitude |
	negative := self nextSignIsMinus.
	base := defaultBase.
	whole := self nextUnsignedIntegerBase: base ifFail: [ ^ self nextNamedFloatNegative: negative base: base ].
	(base = 10 and: [ stream peekFor: $r ]) ifTrue: [
		base := whole.
		(base between: 2 and: 36) ifFalse: [ ^ self expected: 'a radix between 2 and 36' ].
		(stream peekFor: $-) ifTrue: [ negative := negative not ].
		whole := self nextUnsignedIntegerBase: base ifFail: [ ^ self expectedDigitBase: base ] ].
	magnitude := self nextNumberAfter: whole base: base as: form.
	^ negative ifTrue: [ magnitude negated ] ifFalse: [ magnitude ]
]

{ #category : 'private' }
NumberParser >> nextNamedFloatNegative: negative base: base [

	(self nextWord: 'NaN') ifTrue: [ ^ Float nan ].
	(self nextWord: 'Infinity') ifFalse: [ ^ self expectedDigitBase: base ].
	^ negative ifTrue: [ Float negativeInfinity ] ifFalse: [ Float infinity ]
]

{ #category : 'private' }
NumberParser >> nextNumberAfter: whole base: base as: form [

	| digits places start exponent exact |
	digits := whole.
	places := 0.
	start := stream position.
	(stream peekFor: $.) ifTrue: [
		(self nextUnsignedIntegerBase: base ifFail: [ stream position: start. nil ]) ifNotNil: [ :fraction |
			places := stream position - start - 1.
			digits := whole * (base raisedToInteger: places) + fraction ] ].
	exponent := self nextExponent - places.
	(places > 0 and: [ form == #literal and: [ stream peek ~= $s ] ]) ifTrue: [
		^ self floatFrom: digits base: base exponent: exponent ].
	exact := digits * (base raisedToInteger: exponent).
	(self nextScaleOr: places) ifNotNil: [ :scale | ^ exact asScaledDecimal: scale ].
	form == #scaled ifTrue: [ ^ exact asScaledDecimal: places ].
	^ (places > 0 and: [ form == #literal ]) ifTrue: [ exact asFloat ] ifFalse: [ exact ]
]

{ #category : 'private' }
NumberParser >> nextExponent [

	| start letter |
	letter := stream peek.
	(letter == $e or: [ letter == $d or: [ letter == $q ] ]) ifFalse: [ ^ 0 ].
	start := stream position.
	stream next.
	^ self nextIntegerBase: 10 ifFail: [ stream position: start. 0 ]
]

{ #category : 'private' }
NumberParser >> nextScaleOr: default [
	"Nil if no scale follows. An s that begins a word is none."

	(stream peekFor: $s) ifFalse: [ ^ nil ].
	^ self nextUnsignedIntegerBase: 10 ifFail: [
		(stream atEnd or: [ stream peek isLetter not ])
			ifTrue: [ default ]
			ifFalse: [ stream position: stream position - 1. nil ] ]
]

{ #category : 'private' }
NumberParser >> floatFrom: digits base: base exponent: exponent [
	"The nearest float. No power is computed that could only overflow or vanish."

	(digits = 0 or: [ digits highBit + exponent < -1100 ]) ifTrue: [ ^ 0.0 ].
	exponent > 1100 ifTrue: [ ^ Float infinity ].
	exponent >= 0 ifTrue: [ ^ (digits * (base raisedToInteger: exponent)) asFloat ].
	^ (Fraction numerator: digits denominator: (base raisedToInteger: exponent negated)) asFloat
]

{ #category : 'private' }
NumberParser >> expectedDigitBase: base [

	^ self expected: 'a digit between 0 and ' , (base - 1 printStringBase: base)
]

{ #category : 'private' }
NumberParser >> expected: aString [

	| message |
	message := 'Reading a number failed: ' , aString , ' expected'.
	failBlock ifNotNil: [ ^ failBlock cull: message cull: stream position + 1 ].
	^ self error: message , ' in ' , (stream contents asString contractTo: 60) printString
]
