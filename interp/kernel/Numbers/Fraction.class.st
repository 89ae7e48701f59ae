"
The exact quotient of two integers, as 3 / 4 answers. Arithmetic keeps it in lowest terms with a positive denominator, and answers an integer where it can.

It prints as (3/4). To show it to a person, send asFloat or printShowingDecimalPlaces:.
"
Class {
	#name : 'Fraction',
	#superclass : 'Number',
	#instVars : [
		'numerator',
		'denominator'
	],
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'instance creation' }
Fraction class >> numerator: top denominator: bottom [
	"Not reduced. The usual way to make a fraction is /."

	^ self basicNew setNumerator: top denominator: bottom
]

{ #category : 'private' }
Fraction class >> reduce: top over: bottom [

	| divisor |
	divisor := top gcd: bottom.
	bottom < 0 ifTrue: [ divisor := divisor negated ].
	divisor = bottom ifTrue: [ ^ top // divisor ].
	^ Fraction basicNew setNumerator: top // divisor denominator: bottom // divisor
]

{ #category : 'private' }
Fraction >> setNumerator: top denominator: bottom [

	bottom = 0 ifTrue: [ ^ ZeroDivide signalWithDividend: top ].
	numerator := top asInteger.
	denominator := bottom asInteger.
	denominator < 0 ifTrue: [
		numerator := numerator negated.
		denominator := denominator negated ]
]

{ #category : 'private' }
Fraction >> logarithm: selector [

	| float |
	numerator > 0 ifFalse: [ ^ numerator perform: selector ].
	float := self asFloat.
	^ (float between: Float fminNormalized and: Float fmax)
		ifTrue: [ float perform: selector ]
		ifFalse: [ (numerator perform: selector) - (denominator perform: selector) ]
]

{ #category : 'accessing' }
Fraction >> numerator [

	^ numerator
]

{ #category : 'accessing' }
Fraction >> denominator [

	^ denominator
]

{ #category : 'arithmetic' }
Fraction >> + aNumber [

	aNumber isFraction ifFalse: [ ^ aNumber adaptToFraction: self andSend: #+ ].
	^ Fraction
		reduce: numerator * aNumber denominator + (aNumber numerator * denominator)
		over: denominator * aNumber denominator
]

{ #category : 'arithmetic' }
Fraction >> - aNumber [

	aNumber isFraction ifFalse: [ ^ aNumber adaptToFraction: self andSend: #- ].
	^ Fraction
		reduce: numerator * aNumber denominator - (aNumber numerator * denominator)
		over: denominator * aNumber denominator
]

{ #category : 'arithmetic' }
Fraction >> * aNumber [

	aNumber isFraction ifFalse: [ ^ aNumber adaptToFraction: self andSend: #* ].
	^ Fraction reduce: numerator * aNumber numerator over: denominator * aNumber denominator
]

{ #category : 'arithmetic' }
Fraction >> / aNumber [

	aNumber isFraction ifFalse: [ ^ aNumber adaptToFraction: self andSend: #/ ].
	aNumber numerator = 0 ifTrue: [ ^ ZeroDivide signalWithDividend: self ].
	^ Fraction reduce: numerator * aNumber denominator over: denominator * aNumber numerator
]

{ #category : 'arithmetic' }
Fraction >> negated [

	^ Fraction numerator: numerator negated denominator: denominator
]

{ #category : 'arithmetic' }
Fraction >> reduced [

	^ Fraction reduce: numerator over: denominator
]

{ #category : 'comparing' }
Fraction >> < aNumber [

	aNumber isFraction ifFalse: [ ^ aNumber adaptToFraction: self andCompare: #< ].
	^ numerator * aNumber denominator < (aNumber numerator * denominator)
]

{ #category : 'comparing' }
Fraction >> <= aNumber [

	aNumber isFraction ifFalse: [ ^ aNumber adaptToFraction: self andCompare: #<= ].
	^ numerator * aNumber denominator <= (aNumber numerator * denominator)
]

{ #category : 'comparing' }
Fraction >> > aNumber [

	aNumber isFraction ifFalse: [ ^ aNumber adaptToFraction: self andCompare: #> ].
	^ numerator * aNumber denominator > (aNumber numerator * denominator)
]

{ #category : 'comparing' }
Fraction >> >= aNumber [

	aNumber isFraction ifFalse: [ ^ aNumber adaptToFraction: self andCompare: #>= ].
	^ numerator * aNumber denominator >= (aNumber numerator * denominator)
]

{ #category : 'comparing' }
Fraction >> = anObject [

	anObject isNumber ifFalse: [ ^ false ].
	anObject isFraction ifFalse: [ ^ anObject adaptToFraction: self andCompare: #= ].
	^ numerator * anObject denominator = (anObject numerator * denominator)
]

{ #category : 'comparing' }
Fraction >> hash [
	"The same as that of an equal integer or float."

	| lowest |
	lowest := self reduced.
	lowest isInteger ifTrue: [ ^ lowest hash ].
	lowest denominator isPowerOfTwo ifTrue: [ ^ lowest asFloat hash ].
	^ (lowest numerator hash hashMultiply + lowest denominator hash) hashMultiply
]

{ #category : 'mathematical functions' }
Fraction >> raisedToInteger: anInteger [

	anInteger > 0 ifFalse: [ ^ (denominator raisedToInteger: anInteger negated) / (numerator raisedToInteger: anInteger negated) ].
	^ Fraction numerator: (numerator raisedToInteger: anInteger) denominator: (denominator raisedToInteger: anInteger)
]

{ #category : 'mathematical functions' }
Fraction >> raisedToFraction: aFraction [

	| root |
	root := self nthRoot: aFraction denominator.
	^ root isFloat
		ifTrue: [ super raisedToFraction: aFraction ]
		ifFalse: [ root raisedToInteger: aFraction numerator ]
]

{ #category : 'mathematical functions' }
Fraction >> sqrt [

	^ numerator < 0 ifTrue: [ numerator sqrt ] ifFalse: [ self nthRoot: 2 ]
]

{ #category : 'mathematical functions' }
Fraction >> nthRoot: degree [
	"Exact if both my terms have an exact root, else a float."

	| root |
	root := (numerator nthRootTruncated: degree) / (denominator nthRootTruncated: degree).
	(root raisedToInteger: degree) = self ifTrue: [ ^ root ].
	^ (self asFloat abs between: Float fminNormalized and: Float fmax)
		ifTrue: [ self asFloat nthRoot: degree ]
		ifFalse: [ (self abs ln / degree) exp * self sign ]
]

{ #category : 'mathematical functions' }
Fraction >> ln [

	^ self logarithm: #ln
]

{ #category : 'mathematical functions' }
Fraction >> log [

	^ self logarithm: #log
]

{ #category : 'mathematical functions' }
Fraction >> log2 [

	^ self logarithm: #log2
]

{ #category : 'truncation and round off' }
Fraction >> truncated [

	^ numerator quo: denominator
]

{ #category : 'truncation and round off' }
Fraction >> floor [

	^ numerator // denominator
]

{ #category : 'truncation and round off' }
Fraction >> rounded [

	^ numerator * 2 + (numerator sign * denominator) quo: denominator * 2
]

{ #category : 'truncation and round off' }
Fraction >> asLargerPowerOfTwo [

	(numerator > 0 and: [ self < 1 ]) ifTrue: [ ^ self reciprocal asSmallerPowerOfTwo reciprocal ].
	^ self ceiling asLargerPowerOfTwo
]

{ #category : 'truncation and round off' }
Fraction >> asSmallerPowerOfTwo [

	(numerator > 0 and: [ self < 1 ]) ifTrue: [ ^ self reciprocal asLargerPowerOfTwo reciprocal ].
	^ self floor asSmallerPowerOfTwo
]

{ #category : 'testing' }
Fraction >> isFraction [

	^ true
]

{ #category : 'testing' }
Fraction >> isSelfEvaluating [

	^ true
]

{ #category : 'testing' }
Fraction >> isPowerOfTwo [

	^ numerator isPowerOfTwo and: [ denominator isPowerOfTwo ]
]

{ #category : 'testing' }
Fraction >> negative [

	^ numerator < 0
]

{ #category : 'converting' }
Fraction >> asFloat [

	<primitive: 'number.asFloat'>
	^ numerator asFloat / denominator asFloat
]

{ #category : 'converting' }
Fraction >> asFraction [

	^ self
]

{ #category : 'converting' }
Fraction >> asTrueFraction [

	^ self asFraction
]

{ #category : 'converting' }
Fraction >> adaptToInteger: anInteger andSend: selector [

	^ (Fraction numerator: anInteger denominator: 1) perform: selector with: self
]

{ #category : 'printing' }
Fraction >> printOn: aStream base: base [

	aStream
		nextPut: $(;
		nextPutAll: (numerator printStringBase: base);
		nextPut: $/;
		nextPutAll: (denominator printStringBase: base);
		nextPut: $)
]

{ #category : 'printing' }
Fraction >> storeOn: aStream base: base [

	aStream
		nextPut: $(;
		nextPutAll: (numerator storeStringBase: base);
		nextPut: $/;
		nextPutAll: (denominator storeStringBase: base);
		nextPut: $)
]

{ #category : 'converting' }
Fraction >> asScaledDecimal [
	"With just the places that I need, or with eight if they would never end."

	| most |
	most := denominator highBit.
	(10 raisedTo: most modulo: denominator) = 0 ifFalse: [ ^ super asScaledDecimal ].
	^ self asScaledDecimal: (denominator lowBit - 1 max: (denominator >> (denominator lowBit - 1) floorLog: 5))
]
