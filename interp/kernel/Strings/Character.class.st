"
I am a Unicode code point, written $a. There is only one of each, so = and == agree.

Those that cannot be typed have names: Character space, Character tab, Character lf. Character value: 955 answers any other.
"
Class {
	#name : 'Character',
	#superclass : 'Magnitude',
	#type : 'immediate',
	#category : 'Strings',
	#package : 'Strings'
}

{ #category : 'constants' }
Character class >> allByteCharacters [

	^ (0 to: 255) collect: [ :code | self value: code ] as: String
]

{ #category : 'constants' }
Character class >> alphabet [

	^ 'abcdefghijklmnopqrstuvwxyz' copy
]

{ #category : 'named characters' }
Character class >> arrowDown [

	^ self value: 31
]

{ #category : 'named characters' }
Character class >> arrowLeft [

	^ self value: 28
]

{ #category : 'named characters' }
Character class >> arrowRight [

	^ self value: 29
]

{ #category : 'named characters' }
Character class >> arrowUp [

	^ self value: 30
]

{ #category : 'named characters' }
Character class >> backspace [

	^ self value: 8
]

{ #category : 'instance creation' }
Character class >> codePoint: codePoint [

	^ self value: codePoint
]

{ #category : 'constants' }
Character class >> constantNameFor: aCharacter [
	"The selector that answers aCharacter, or nil."

	^ #( #space #cr #lf #tab #null #escape #backspace #delete #newPage )
		  detect: [ :selector | (self perform: selector) == aCharacter ]
		  ifNone: [ nil ]
]

{ #category : 'named characters' }
Character class >> cr [

	^ self value: 13
]

{ #category : 'named characters' }
Character class >> delete [

	^ self value: 127
]

{ #category : 'instance creation' }
Character class >> digitValue: anInteger [
	"The digit for 0 to 35: $0 to $9, then $A to $Z."

	^ self value: anInteger + (anInteger < 10 ifTrue: [ 48 ] ifFalse: [ 55 ])
]

{ #category : 'named characters' }
Character class >> end [

	^ self value: 4
]

{ #category : 'named characters' }
Character class >> enter [

	^ self value: 3
]

{ #category : 'named characters' }
Character class >> escape [

	^ self value: 27
]

{ #category : 'named characters' }
Character class >> euro [

	^ $€
]

{ #category : 'named characters' }
Character class >> home [

	^ self value: 1
]

{ #category : 'named characters' }
Character class >> insert [

	^ self value: 5
]

{ #category : 'named characters' }
Character class >> lf [

	^ self value: 10
]

{ #category : 'named characters' }
Character class >> linefeed [

	^ self lf
]

{ #category : 'constants' }
Character class >> maxVal [

	^ 16r10FFFF
]

{ #category : 'named characters' }
Character class >> nbsp [

	^ self value: 160
]

{ #category : 'instance creation' }
Character class >> new [

	^ self error: 'Characters cannot be made with new. Use Character value: or a literal such as $a.'
]

{ #category : 'named characters' }
Character class >> newPage [

	^ self value: 12
]

{ #category : 'named characters' }
Character class >> null [

	^ self value: 0
]

{ #category : 'named characters' }
Character class >> pageDown [

	^ self value: 12
]

{ #category : 'named characters' }
Character class >> pageUp [

	^ self value: 11
]

{ #category : 'constants' }
Character class >> separators [

	^ #[ 32 13 9 10 12 ] asString
]

{ #category : 'named characters' }
Character class >> space [

	^ self value: 32
]

{ #category : 'constants' }
Character class >> specialCharacters [
	"Those that binary selectors are made of."

	^ '+-/\*~<>=@,%|&?!·÷±×' copy
]

{ #category : 'named characters' }
Character class >> tab [

	^ self value: 9
]

{ #category : 'instance creation' }
Character class >> value: codePoint [

	<primitive: 'character.fromValue'>
	^ self error: 'A character is a code point from 0 to 16r10FFFF, not ' , codePoint printString
]

{ #category : 'comparing' }
Character >> < aCharacter [

	<primitive: 'character.less'>
	^ self codePoint < aCharacter codePoint
]

{ #category : 'comparing' }
Character >> <= aCharacter [

	<primitive: 'character.lessOrEqual'>
	^ self codePoint <= aCharacter codePoint
]

{ #category : 'comparing' }
Character >> = anObject [

	^ self == anObject
]

{ #category : 'comparing' }
Character >> > aCharacter [

	<primitive: 'character.greater'>
	^ self codePoint > aCharacter codePoint
]

{ #category : 'comparing' }
Character >> >= aCharacter [

	<primitive: 'character.greaterOrEqual'>
	^ self codePoint >= aCharacter codePoint
]

{ #category : 'converting' }
Character >> asCharacter [

	^ self
]

{ #category : 'converting' }
Character >> asHTMLString [

	self == $< ifTrue: [ ^ '&lt;' ].
	self == $> ifTrue: [ ^ '&gt;' ].
	self == $& ifTrue: [ ^ '&amp;' ].
	^ self asString
]

{ #category : 'converting' }
Character >> asInteger [

	<primitive: 'character.value'>
	^ self primitiveFailed
]

{ #category : 'converting' }
Character >> asLowercase [

	<primitive: 'character.lowercase'>
	^ self primitiveFailed
]

{ #category : 'converting' }
Character >> asString [

	<primitive: 'character.asString'>
	^ self primitiveFailed
]

{ #category : 'converting' }
Character >> asSymbol [

	^ self asString asSymbol
]

{ #category : 'converting' }
Character >> asUnicode [

	^ self codePoint
]

{ #category : 'converting' }
Character >> asUppercase [

	<primitive: 'character.uppercase'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Character >> asciiValue [

	<primitive: 'character.value'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
Character >> charCode [

	^ self codePoint
]

{ #category : 'accessing' }
Character >> codePoint [

	<primitive: 'character.value'>
	^ self primitiveFailed
]

{ #category : 'copying' }
Character >> copy [

	^ self
]

{ #category : 'copying' }
Character >> deepCopy [

	^ self
]

{ #category : 'accessing' }
Character >> digitValue [
	"0 to 9 for a digit, 10 to 35 for the letters A to Z in either case, and -1 for anything else."

	<primitive: 'character.digitValue'>
	^ self primitiveFailed
]

{ #category : 'printing' }
Character >> displayString [

	^ self asString
]

{ #category : 'printing' }
Character >> displayStringOn: aStream [

	aStream nextPut: self
]

{ #category : 'accessing' }
Character >> generalCategory [
	"Unicode's two letters for what kind of character I am, such as #Lu or #Nd."

	<primitive: 'character.category'>
	^ self primitiveFailed
]

{ #category : 'comparing' }
Character >> hash [

	<primitive: 'character.value'>
	^ self primitiveFailed
]

{ #category : 'printing' }
Character >> hex [

	^ self codePoint hex
]

{ #category : 'accessing' }
Character >> hexDigitValue [

	^ (self digitValue between: 0 and: 15) ifTrue: [ self digitValue ]
]

{ #category : 'testing' }
Character >> isAlphaNumeric [

	^ self isLetter or: [ self isDigit ]
]

{ #category : 'testing' }
Character >> isAscii [

	^ self codePoint < 128
]

{ #category : 'testing - unicode' }
Character >> isCasedLetter [

	^ #( #Lu #Ll #Lt ) includes: self generalCategory
]

{ #category : 'testing' }
Character >> isCharacter [

	^ true
]

{ #category : 'testing - unicode' }
Character >> isClosePunctuation [

	^ self generalCategory == #Pe
]

{ #category : 'testing - unicode' }
Character >> isConnectorPunctuation [

	^ self generalCategory == #Pc
]

{ #category : 'testing - unicode' }
Character >> isControlOther [

	^ self generalCategory == #Cc
]

{ #category : 'testing - unicode' }
Character >> isCurrencySymbol [

	^ self generalCategory == #Sc
]

{ #category : 'testing - unicode' }
Character >> isDashPunctuation [

	^ self generalCategory == #Pd
]

{ #category : 'testing - unicode' }
Character >> isDecimalDigit [

	^ self isDigit
]

{ #category : 'testing' }
Character >> isDigit [

	<primitive: 'character.isDigit'>
	^ self primitiveFailed
]

{ #category : 'testing' }
Character >> isLetter [

	<primitive: 'character.isLetter'>
	^ self primitiveFailed
]

{ #category : 'testing' }
Character >> isLiteral [

	^ true
]

{ #category : 'testing' }
Character >> isLowercase [

	<primitive: 'character.isLowercase'>
	^ self primitiveFailed
]

{ #category : 'testing - unicode' }
Character >> isMathSymbol [

	^ self generalCategory == #Sm
]

{ #category : 'testing - unicode' }
Character >> isNonspacingMark [

	^ self generalCategory == #Mn
]

{ #category : 'testing' }
Character >> isOctetCharacter [

	^ self codePoint < 256
]

{ #category : 'testing - unicode' }
Character >> isOpenPunctuation [

	^ self generalCategory == #Ps
]

{ #category : 'testing - unicode' }
Character >> isOtherPunctuation [

	^ self generalCategory == #Po
]

{ #category : 'testing - unicode' }
Character >> isOtherSymbol [

	^ self generalCategory == #So
]

{ #category : 'testing - unicode' }
Character >> isPunctuation [

	^ self generalCategory first == $P
]

{ #category : 'testing' }
Character >> isSafeForHTTP [

	^ self isAscii and: [ self isAlphaNumeric or: [ '.-_' includes: self ] ]
]

{ #category : 'testing' }
Character >> isSelfEvaluating [

	^ true
]

{ #category : 'testing' }
Character >> isSeparator [
	"Whether I am a space, a tab, a line end or a form feed."

	<primitive: 'character.isSeparator'>
	^ self primitiveFailed
]

{ #category : 'testing - unicode' }
Character >> isSpaceSeparator [

	^ self generalCategory == #Zs
]

{ #category : 'testing' }
Character >> isSpecial [

	^ Character specialCharacters includes: self
]

{ #category : 'testing' }
Character >> isUppercase [

	<primitive: 'character.isUppercase'>
	^ self primitiveFailed
]

{ #category : 'testing' }
Character >> isVowel [

	^ 'aeiouAEIOU' includes: self
]

{ #category : 'converting' }
Character >> join: aCollection [

	^ self asString join: aCollection
]

{ #category : 'converting' }
Character >> lowercase [

	^ self asLowercase
]

{ #category : 'printing' }
Character >> printOn: aStream [

	(self codePoint > 32 and: [ self codePoint ~= 127 ]) ifTrue: [
		aStream nextPut: $$; nextPut: self.
		^ self ].
	aStream nextPutAll: 'Character '.
	(Character constantNameFor: self)
		ifNotNil: [ :selector | aStream nextPutAll: selector ]
		ifNil: [ aStream nextPutAll: 'value: '; print: self codePoint ]
]

{ #category : 'printing' }
Character >> printStringHex [

	^ self codePoint printStringHex
]

{ #category : 'comparing' }
Character >> sameAs: aCharacter [
	"Whether we are equal but for case."

	^ self asLowercase == aCharacter asLowercase
]

{ #category : 'copying' }
Character >> shallowCopy [

	^ self
]

{ #category : 'printing' }
Character >> storeOn: aStream [

	((self codePoint between: 33 and: 126) or: [ (Character constantNameFor: self) isNotNil ])
		ifTrue: [ self printOn: aStream ]
		ifFalse: [ aStream nextPutAll: '(Character value: '; print: self codePoint; nextPut: $) ]
]

{ #category : 'converting' }
Character >> to: lastCharacter [
	"An array of the characters from me to lastCharacter."

	^ (self codePoint to: lastCharacter codePoint) collect: [ :code | Character value: code ]
]

{ #category : 'testing' }
Character >> tokenish [
	"Whether I can be part of a name or a keyword."

	^ self isAlphaNumeric or: [ self == $_ or: [ self == $: ] ]
]

{ #category : 'converting' }
Character >> uppercase [

	^ self asUppercase
]

{ #category : 'accessing' }
Character >> value [

	<primitive: 'character.value'>
	^ self primitiveFailed
]
