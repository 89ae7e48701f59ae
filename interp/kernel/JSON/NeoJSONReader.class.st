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

{ #category : 'testing' }
NeoJSONReader >> atEnd [

	^ self peek isNil
]

{ #category : 'initialization' }
NeoJSONReader >> close [

	position := text size + 1
]

{ #category : 'private' }
NeoJSONReader >> convert: value [
	"The same value with the list class, the map class and the kind of names that I was given."

	| map |
	value class == Array ifTrue: [ ^ listClass withAll: (value collect: [ :each | self convert: each ]) ].
	value class == Dictionary ifFalse: [ ^ value ].
	map := mapClass new.
	value keysAndValuesDo: [ :key :each |
		map at: (propertyNamesAsSymbols ifTrue: [ key asSymbol ] ifFalse: [ key ]) put: (self convert: each) ].
	^ map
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

	| result |
	[ (result := self read: text at: position) isNil ] whileTrue.
	position := result at: 2.
	(result at: 3) ifNotNil: [ :what | ^ self expected: what ].
	(listClass == Array and: [ mapClass == Dictionary and: [ propertyNamesAsSymbols not ] ]) ifTrue: [ ^ result at: 1 ].
	^ self convert: (result at: 1)
]

{ #category : 'reading' }
NeoJSONReader >> nextAs: schema [

	^ self decode: self next as: schema
]

{ #category : 'reading' }
NeoJSONReader >> nextListAs: schema [

	^ self next collect: [ :each | self decode: each as: schema ]
]

{ #category : 'initialization' }
NeoJSONReader >> on: aStringOrStream [

	text := aStringOrStream isStream ifTrue: [ aStringOrStream upToEnd ] ifFalse: [ aStringOrStream ].
	text class == ByteArray ifTrue: [ text := text utf8Decoded ].
	text isString ifFalse: [ ^ NeoJSONParseError signal: 'JSON is read from a string, not from ' , (text printString contractTo: 40) ].
	position := 1.
	self peek == (Character value: 16rFEFF) ifTrue: [ position := position + 1 ]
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

{ #category : 'private' }
NeoJSONReader >> read: aString at: start [
	"An array of the value that starts there, the position after it and nil. For malformed text it has nil, the position of the problem and what was expected. The answer is nil if reading was interrupted."

	<primitive: 'json.read'>
	^ self primitiveFailed
]

{ #category : 'reading' }
NeoJSONReader >> upToEnd [
	"An array of the values that remain, as in JSON Lines."

	^ Array streamContents: [ :values | [ self atEnd ] whileFalse: [ values nextPut: self next ] ]
]
