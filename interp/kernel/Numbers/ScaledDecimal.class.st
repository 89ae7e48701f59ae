"
An exact number that prints with a fixed number of decimal places, its scale: 19.99s2. It suits money.

Arithmetic never rounds: 1.00s2 / 3 prints as 0.33s2, and three times that is exactly 1. As in Pharo, two scaled decimals compare as they print.
"
Class {
	#name : 'ScaledDecimal',
	#superclass : 'Fraction',
	#instVars : [
		'scale'
	],
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'instance creation' }
ScaledDecimal class >> newFromNumber: aNumber scale: anInteger [

	| exact |
	exact := aNumber asFraction.
	^ (self numerator: exact numerator denominator: exact denominator) setScale: anInteger
]

{ #category : 'instance creation' }
ScaledDecimal class >> readFrom: aStringOrStream [

	^ (NumberParser on: aStringOrStream) nextScaledDecimal
]

{ #category : 'accessing' }
ScaledDecimal >> scale [

	^ scale
]

{ #category : 'arithmetic' }
ScaledDecimal >> + aNumber [

	^ self rescale: self asFraction + aNumber
]

{ #category : 'arithmetic' }
ScaledDecimal >> - aNumber [

	^ self rescale: self asFraction - aNumber
]

{ #category : 'arithmetic' }
ScaledDecimal >> * aNumber [
	"The product of two scaled decimals has the places of both."

	aNumber class == self class ifTrue: [
		^ self asFraction * aNumber asFraction asScaledDecimal: scale + aNumber scale ].
	^ self rescale: self asFraction * aNumber
]

{ #category : 'arithmetic' }
ScaledDecimal >> / aNumber [

	^ self rescale: self asFraction / aNumber
]

{ #category : 'arithmetic' }
ScaledDecimal >> negated [

	^ self rescale: self asFraction negated
]

{ #category : 'mathematical functions' }
ScaledDecimal >> squared [

	^ self rescale: self asFraction squared
]

{ #category : 'mathematical functions' }
ScaledDecimal >> raisedToInteger: anInteger [

	^ self rescale: (self asFraction raisedToInteger: anInteger)
]

{ #category : 'mathematical functions' }
ScaledDecimal >> raisedToFraction: aFraction [

	^ self rescale: (self asFraction raisedToFraction: aFraction)
]

{ #category : 'mathematical functions' }
ScaledDecimal >> nthRoot: degree [

	^ self rescale: (self asFraction nthRoot: degree)
]

{ #category : 'testing' }
ScaledDecimal >> isFraction [
	"Fractions and integers must leave arithmetic with me to me, or the scale would be lost."

	^ false
]

{ #category : 'testing' }
ScaledDecimal >> isLiteral [
	"Whether what I print is all of me."

	^ (10 raisedTo: scale) \\ denominator = 0
]

{ #category : 'testing' }
ScaledDecimal >> isSelfEvaluating [

	^ self isLiteral
]

{ #category : 'converting' }
ScaledDecimal >> asFraction [

	^ denominator = 1 ifTrue: [ numerator ] ifFalse: [ Fraction numerator: numerator denominator: denominator ]
]

{ #category : 'converting' }
ScaledDecimal >> asScaledDecimal [

	^ self
]

{ #category : 'converting' }
ScaledDecimal >> adaptToInteger: anInteger andSend: selector [

	^ self adaptToFraction: anInteger andSend: selector
]

{ #category : 'converting' }
ScaledDecimal >> adaptToFraction: aFraction andSend: selector [

	^ self rescale: (aFraction perform: selector with: self asFraction)
]

{ #category : 'printing' }
ScaledDecimal >> printOn: aStream base: base [

	base = 10 ifFalse: [ ^ self error: 'ScaledDecimals should be printed only in base 10' ].
	self printOn: aStream showingDecimalPlaces: scale.
	aStream nextPut: $s; print: scale
]

{ #category : 'printing' }
ScaledDecimal >> storeOn: aStream [

	self isLiteral ifTrue: [ ^ self printOn: aStream ].
	aStream nextPut: $(; print: numerator; nextPut: $/; print: denominator; nextPut: $s; print: scale; nextPut: $)
]

{ #category : 'private' }
ScaledDecimal >> setScale: anInteger [

	anInteger isInteger ifFalse: [ ^ self mustBeInteger: anInteger ].
	scale := anInteger
]

{ #category : 'private' }
ScaledDecimal >> rescale: result [
	"An exact result gets at least my scale. A float, a point or a boolean stays as it is."

	result isFraction ifTrue: [ ^ result asScaledDecimal: scale ].
	(result class == self class and: [ result scale < scale ]) ifTrue: [ ^ result asScaledDecimal: scale ].
	^ result
]

{ #category : 'truncation and round off' }
ScaledDecimal >> round: places [

	^ (super round: places) asScaledDecimal: (scale max: places)
]

{ #category : 'comparing' }
ScaledDecimal >> < aNumber [

	aNumber class == self class ifFalse: [ ^ self asFraction < aNumber ].
	^ self printedValue < aNumber printedValue
]

{ #category : 'comparing' }
ScaledDecimal >> <= aNumber [

	aNumber class == self class ifFalse: [ ^ self asFraction <= aNumber ].
	^ self printedValue <= aNumber printedValue
]

{ #category : 'comparing' }
ScaledDecimal >> > aNumber [

	aNumber class == self class ifFalse: [ ^ self asFraction > aNumber ].
	^ self printedValue > aNumber printedValue
]

{ #category : 'comparing' }
ScaledDecimal >> >= aNumber [

	aNumber class == self class ifFalse: [ ^ self asFraction >= aNumber ].
	^ self printedValue >= aNumber printedValue
]

{ #category : 'comparing' }
ScaledDecimal >> = anObject [

	anObject class == self class ifFalse: [ ^ self asFraction = anObject ].
	^ self printedValue = anObject printedValue
]

{ #category : 'comparing' }
ScaledDecimal >> hash [

	^ self printedValue hash
]

{ #category : 'private' }
ScaledDecimal >> printedValue [

	^ self asFraction round: scale
]
