"
I read JSON: a map becomes a Dictionary with strings for keys, a list an Array, and null nil.

	(NeoJSONReader fromString: '{ ""sizes"": [ 1, 2.5 ] }') at: 'sizes'
"
Class {
	#name : 'NeoJSONReader',
	#superclass : 'NeoJSONMapper',
	#instVars : [
		'text',
		'position',
		'listClass',
		'mapClass',
		'propertyNamesAsSymbols'
	],
	#category : 'JSON',
	#package : 'JSON'
}

{ #category : 'reading' }
NeoJSONReader class >> fromString: aString [

	^ (self on: aString) next
]

{ #category : 'reading' }
NeoJSONReader class >> fromString: aString as: schema [

	^ (self on: aString) nextAs: schema
]

{ #category : 'instance creation' }
NeoJSONReader class >> on: aStream [

	^ self new on: aStream
]

{ #category : 'private' }
NeoJSONReader >> accept: aCharacter [

	self peek == aCharacter ifFalse: [ ^ false ].
	position := position + 1.
	^ true
]

{ #category : 'private' }
NeoJSONReader >> acceptText: aString [

	(text includesSubstring: aString at: position) ifFalse: [ ^ false ].
	position := position + aString size.
	^ true
]

{ #category : 'testing' }
NeoJSONReader >> atEnd [

	^ self peek isNil
]

{ #category : 'initialization' }
NeoJSONReader >> close [

	position := text size + 1
]

{ #category : 'reading' }
NeoJSONReader >> decode: value as: schema [

	(schema isNil or: [ value isNil ]) ifTrue: [ ^ value ].
	^ (self mappingFor: schema) decode: value with: self
]

{ #category : 'private' }
NeoJSONReader >> expected: what [

	| found |
	found := position > text size
		         ifTrue: [ 'the end' ]
		         ifFalse: [ (text copyFrom: position to: (position + 19 min: text size)) printString ].
	^ NeoJSONParseError signal: ('Not JSON: expected {1} at character {2} but found {3}' format: { what. position. found })
]

{ #category : 'initialization' }
NeoJSONReader >> initialize [

	super initialize.
	listClass := Array.
	mapClass := Dictionary.
	propertyNamesAsSymbols := false
]

{ #category : 'accessing' }
NeoJSONReader >> listClass: aClass [

	listClass := aClass
]

{ #category : 'accessing' }
NeoJSONReader >> mapClass: aClass [

	mapClass := aClass
]

{ #category : 'reading' }
NeoJSONReader >> next [

	^ self nextAtDepth: 1
]

{ #category : 'reading' }
NeoJSONReader >> nextAs: schema [

	^ self decode: self next as: schema
]

{ #category : 'private' }
NeoJSONReader >> nextAtDepth: depth [

	| first |
	first := self peek.
	first == $" ifTrue: [ ^ self nextString ].
	(first == ${ or: [ first == $[ ]) ifTrue: [
		depth > self class maxDepth ifTrue: [ ^ self expected: 'at most ' , self class maxDepth printString , ' levels of nesting' ].
		position := position + 1.
		^ first == ${ ifTrue: [ self nextMapAtDepth: depth ] ifFalse: [ self nextListAtDepth: depth ] ].
	(first == $- or: [ first isNotNil and: [ first isDigit ] ]) ifTrue: [ ^ self nextNumber ].
	(self acceptText: 'true') ifTrue: [ ^ true ].
	(self acceptText: 'false') ifTrue: [ ^ false ].
	(self acceptText: 'null') ifTrue: [ ^ nil ].
	^ self expected: 'a value'
]

{ #category : 'private' }
NeoJSONReader >> nextCodePoint [
	"Half a surrogate pair becomes the replacement character."

	| high low after |
	high := self nextCodeUnit.
	(high between: 16rD800 and: 16rDFFF) ifFalse: [ ^ high ].
	after := position.
	(high < 16rDC00 and: [ (self acceptText: '\u') and: [ (low := self nextCodeUnit) between: 16rDC00 and: 16rDFFF ] ])
		ifTrue: [ ^ high - 16rD800 * 16r400 + low - 16rDC00 + 16r10000 ].
	position := after.
	^ 16rFFFD
]

{ #category : 'private' }
NeoJSONReader >> nextCodeUnit [

	| unit |
	unit := 0.
	4 timesRepeat: [
		unit := unit * 16 + ((text at: position ifAbsent: [ Character space ]) hexDigitValue ifNil: [
			         ^ self expected: 'four hexadecimal digits' ]).
		position := position + 1 ].
	^ unit
]

{ #category : 'private' }
NeoJSONReader >> nextDigits [

	| start |
	start := position.
	position := text skipDelimiters: '0123456789' startingAt: start.
	position = start ifTrue: [ ^ self expected: 'a digit' ].
	^ text copyFrom: start to: position - 1
]

{ #category : 'private' }
NeoJSONReader >> nextEscape [

	| index |
	(self acceptText: '\u') ifTrue: [ ^ Character value: self nextCodePoint ].
	index := '"\/''bfnrt' indexOf: (text at: position + 1 ifAbsent: [ nil ]).
	index = 0 ifTrue: [ ^ self expected: 'an escape such as \n' ].
	position := position + 2.
	^ Character value: (#[ 34 92 47 39 8 12 10 13 9 ] at: index)
]

{ #category : 'reading' }
NeoJSONReader >> nextListAs: schema [

	^ self next collect: [ :each | self decode: each as: schema ]
]

{ #category : 'private' }
NeoJSONReader >> nextListAtDepth: depth [

	| list |
	list := OrderedCollection new.
	(self accept: $]) ifFalse: [
		[
		list addLast: (self nextAtDepth: depth + 1).
		self accept: $, ] whileTrue.
		(self accept: $]) ifFalse: [ ^ self expected: 'a comma or ]' ] ].
	^ listClass withAll: list
]

{ #category : 'private' }
NeoJSONReader >> nextMapAtDepth: depth [

	| map key |
	map := mapClass new.
	(self accept: $}) ifTrue: [ ^ map ].
	[
	self peek == $" ifFalse: [ ^ self expected: 'a name in double quotes' ].
	key := self nextString.
	(self accept: $:) ifFalse: [ ^ self expected: 'a colon' ].
	map at: (propertyNamesAsSymbols ifTrue: [ key asSymbol ] ifFalse: [ key ]) put: (self nextAtDepth: depth + 1).
	self accept: $, ] whileTrue.
	^ (self accept: $}) ifTrue: [ map ] ifFalse: [ self expected: 'a comma or }' ]
]

{ #category : 'private' }
NeoJSONReader >> nextNumber [

	| spelling isFloat |
	spelling := (self acceptText: '-') ifTrue: [ '-' , self nextDigits ] ifFalse: [ self nextDigits ].
	isFloat := self acceptText: '.'.
	isFloat ifTrue: [ spelling := spelling , '.' , self nextDigits ].
	((self acceptText: 'e') or: [ self acceptText: 'E' ]) ifFalse: [
		^ isFloat ifTrue: [ spelling asNumber ] ifFalse: [ spelling asInteger ] ].
	(self acceptText: '-') ifTrue: [ ^ (spelling , (isFloat ifTrue: [ 'e-' ] ifFalse: [ '.0e-' ]) , self nextDigits) asNumber ].
	self acceptText: '+'.
	^ (spelling , 'e' , self nextDigits) asNumber
]

{ #category : 'private' }
NeoJSONReader >> nextRun [
	"The characters of a string up to its next escape or its end."

	| start stop |
	start := position.
	stop := text indexOfAnyOf: '"\' startingAt: start.
	stop = 0 ifTrue: [
		position := text size + 1.
		^ self expected: 'a closing double quote' ].
	position := stop.
	^ text copyFrom: start to: stop - 1
]

{ #category : 'private' }
NeoJSONReader >> nextString [

	| run |
	position := position + 1.
	run := self nextRun.
	(self acceptText: '"') ifTrue: [ ^ run ].
	^ String streamContents: [ :stream |
		  stream nextPutAll: run.
		  [ self acceptText: '"' ] whileFalse: [ stream nextPut: self nextEscape; nextPutAll: self nextRun ] ]
]

{ #category : 'initialization' }
NeoJSONReader >> on: aStringOrStream [

	text := aStringOrStream isStream ifTrue: [ aStringOrStream upToEnd ] ifFalse: [ aStringOrStream ].
	text class == ByteArray ifTrue: [ text := text utf8Decoded ].
	text isString ifFalse: [ ^ NeoJSONParseError signal: 'JSON is read from a string, not from ' , (text printString contractTo: 40) ].
	position := 1.
	self accept: (Character value: 16rFEFF)
]

{ #category : 'private' }
NeoJSONReader >> peek [
	"The next character that is not white space, or nil."

	[ position <= text size ] whileTrue: [
		(text at: position) isSeparator ifFalse: [ ^ text at: position ].
		position := position + 1 ].
	^ nil
]

{ #category : 'accessing' }
NeoJSONReader >> propertyNamesAsSymbols: aBoolean [

	propertyNamesAsSymbols := aBoolean
]

{ #category : 'reading' }
NeoJSONReader >> upToEnd [
	"An array of the values that remain, as in JSON Lines."

	^ Array streamContents: [ :values | [ self atEnd ] whileFalse: [ values nextPut: self next ] ]
]
