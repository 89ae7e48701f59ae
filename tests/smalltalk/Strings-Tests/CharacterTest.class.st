"
I test Character.
"
Class {
	#name : 'CharacterTest',
	#superclass : 'TestCase',
	#category : 'Strings-Tests',
	#package : 'Strings-Tests'
}

{ #category : 'tests' }
CharacterTest >> testCase [

	self assert: $a asUppercase equals: $A.
	self assert: $É asLowercase equals: $é.
	self assert: $ÿ asUppercase equals: $Ÿ.
	self assert: $1 asUppercase equals: $1.
	self assert: ($a sameAs: $A)
]

{ #category : 'tests' }
CharacterTest >> testCodePoints [

	self assert: (Character value: 955) identicalTo: $λ.
	self assert: $λ codePoint equals: 955.
	self assert: $a asInteger equals: 97.
	self should: [ Character value: -1 ] raise: Error.
	self should: [ Character value: 16r110000 ] raise: Error.
	self should: [ Character new ] raise: Error
]

{ #category : 'tests' }
CharacterTest >> testComparing [

	self assert: $a < $b.
	self assert: $a >= $a.
	self deny: $a > $é.
	self assert: ($a max: $z) equals: $z.
	self deny: $a equals: 97
]

{ #category : 'tests' }
CharacterTest >> testDigits [

	self assert: ('09azAZ-٣' asArray collect: #digitValue) equals: #( 0 9 10 35 10 35 -1 3 ).
	self assert: (Character digitValue: 11) equals: $B.
	self assert: $f hexDigitValue equals: 15.
	self assert: $g hexDigitValue isNil
]

{ #category : 'tests' }
CharacterTest >> testKinds [

	| sample |
	sample := 'aÉ5_ +€('.
	self assert: (sample select: #isLetter) equals: 'aÉ'.
	self assert: (sample select: #isAlphaNumeric) equals: 'aÉ5'.
	self assert: (sample select: #isUppercase) equals: 'É'.
	self assert: (sample select: #isLowercase) equals: 'a'.
	self assert: (sample select: #isVowel) equals: 'a'.
	self assert: (sample select: #isSeparator) equals: ' '.
	self assert: (sample select: #isSpecial) equals: '+'.
	self assert: (sample select: #isPunctuation) equals: '_('.
	self assert: (sample asArray collect: #generalCategory) equals: #( Ll Lu Nd Pc Zs Sm Sc Ps )
]

{ #category : 'tests' }
CharacterTest >> testPrinting [

	self assert: $a printString equals: '$a'.
	self assert: Character space printString equals: 'Character space'.
	self assert: (Character value: 2) printString equals: 'Character value: 2'.
	self assert: (Character value: 2) storeString equals: '(Character value: 2)'.
	self assert: $A hex equals: '16r41'.
	self assert: $a asSymbol identicalTo: #a
]

{ #category : 'tests' }
CharacterTest >> testRange [

	self assert: ($a to: $c) equals: #( $a $b $c ).
	self assertEmpty: ($c to: $a)
]

{ #category : 'tests' }
CharacterTest >> testSetsAsDelimiters [

	self assert: ('a b	c' substrings: CharacterSet separators) equals: #( 'a' 'b' 'c' ).
	self assert: (CharacterSet newFrom: 'bab') asString equals: 'ab'
]
