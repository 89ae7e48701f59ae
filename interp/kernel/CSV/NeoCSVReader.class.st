"
I read CSV record by record, and guess nothing. A record is an Array of strings, with nil for an empty field, until I am told of its fields.

	(NeoCSVReader on: 'name,age
Ana,31' readStream) skipHeader; addField; addIntegerField; upToEnd
"
Class {
	#name : 'NeoCSVReader',
	#superclass : 'Object',
	#instVars : [
		'text',
		'position',
		'separator',
		'fieldEnds',
		'fields',
		'fieldCount',
		'recordClass',
		'emptyFieldValue',
		'strict'
	],
	#category : 'CSV',
	#package : 'CSV'
}

{ #category : 'instance creation' }
NeoCSVReader class >> on: aStream [

	^ self new on: aStream
]

{ #category : 'private' }
NeoCSVReader >> accept: aCharacter [

	(position <= text size and: [ (text at: position) == aCharacter ]) ifFalse: [ ^ false ].
	position := position + 1.
	^ true
]

{ #category : 'fields' }
NeoCSVReader >> addConverter: aBlock storing: storeBlock [
	"Without a storeBlock the value goes in the next place of an Array. Without aBlock the field is ignored."

	fields add: aBlock -> storeBlock
]

{ #category : 'fields' }
NeoCSVReader >> addField [

	self addFieldConverter: [ :string | string ]
]

{ #category : 'fields' }
NeoCSVReader >> addField: accessor [

	self addField: accessor converter: [ :string | string ]
]

{ #category : 'fields' }
NeoCSVReader >> addField: accessor converter: aBlock [
	"The accessor is a setter's selector, or a block that takes the record and the value."

	self addConverter: aBlock storing: (accessor isSymbol
		ifTrue: [ [ :record :value | record perform: accessor with: value ] ]
		ifFalse: [ accessor ])
]

{ #category : 'fields' }
NeoCSVReader >> addFieldAt: key [

	self addFieldAt: key converter: [ :string | string ]
]

{ #category : 'fields' }
NeoCSVReader >> addFieldAt: key converter: aBlock [

	self addConverter: aBlock storing: [ :record :value | record at: key put: value ]
]

{ #category : 'fields' }
NeoCSVReader >> addFieldConverter: aBlock [

	self addConverter: aBlock storing: nil
]

{ #category : 'fields' }
NeoCSVReader >> addFields: accessors [

	accessors do: [ :each | self addField: each ]
]

{ #category : 'fields' }
NeoCSVReader >> addFieldsAt: keys [

	keys do: [ :each | self addFieldAt: each ]
]

{ #category : 'fields' }
NeoCSVReader >> addFloatField [

	self addFieldConverter: [ :string | (self numberFrom: string) asFloat ]
]

{ #category : 'fields' }
NeoCSVReader >> addFloatField: accessor [

	self addField: accessor converter: [ :string | (self numberFrom: string) asFloat ]
]

{ #category : 'fields' }
NeoCSVReader >> addFloatFieldAt: key [

	self addFieldAt: key converter: [ :string | (self numberFrom: string) asFloat ]
]

{ #category : 'fields' }
NeoCSVReader >> addFloatFieldRadixPointComma [

	self addFieldConverter: [ :string | (self numberFrom: (string copyReplaceAll: ',' with: '.')) asFloat ]
]

{ #category : 'fields' }
NeoCSVReader >> addIgnoredField [

	self addConverter: nil storing: nil
]

{ #category : 'fields' }
NeoCSVReader >> addIgnoredFields: count [

	count timesRepeat: [ self addIgnoredField ]
]

{ #category : 'fields' }
NeoCSVReader >> addIntegerField [

	self addFieldConverter: [ :string | (self numberFrom: string) asInteger ]
]

{ #category : 'fields' }
NeoCSVReader >> addIntegerField: accessor [

	self addField: accessor converter: [ :string | (self numberFrom: string) asInteger ]
]

{ #category : 'fields' }
NeoCSVReader >> addIntegerFieldAt: key [

	self addFieldAt: key converter: [ :string | (self numberFrom: string) asInteger ]
]

{ #category : 'fields' }
NeoCSVReader >> addSymbolField [

	self addFieldConverter: [ :string | string asSymbol ]
]

{ #category : 'fields' }
NeoCSVReader >> addSymbolField: accessor [

	self addField: accessor converter: [ :string | string asSymbol ]
]

{ #category : 'fields' }
NeoCSVReader >> addSymbolFieldAt: key [

	self addFieldAt: key converter: [ :string | string asSymbol ]
]

{ #category : 'testing' }
NeoCSVReader >> atEnd [

	^ position > text size
]

{ #category : 'accessing' }
NeoCSVReader >> beStrict [
	"Make a record with too few or too many fields an error."

	strict := true
]

{ #category : 'initialization' }
NeoCSVReader >> close [

	position := text size + 1
]

{ #category : 'enumerating' }
NeoCSVReader >> collect: aBlock [

	^ self select: [ :each | true ] thenCollect: aBlock
]

{ #category : 'private' }
NeoCSVReader >> convert: string with: aBlock [

	^ (string notNil or: [ emptyFieldValue == #passNil ]) ifTrue: [ aBlock value: string ] ifFalse: [ emptyFieldValue ]
]

{ #category : 'enumerating' }
NeoCSVReader >> do: aBlock [

	[ self atEnd ] whileFalse: [ aBlock value: self next ]
]

{ #category : 'accessing' }
NeoCSVReader >> emptyFieldValue: anObject [
	"What an empty field is read as, instead of nil. With #passNil, converters are given the nil."

	emptyFieldValue := anObject
]

{ #category : 'private' }
NeoCSVReader >> fail: problem at: index [

	^ self error: ('Not CSV: {1} in line {2}' format: { problem. (text first: index) lines size })
]

{ #category : 'accessing' }
NeoCSVReader >> fieldCount: anInteger [

	fieldCount := anInteger
]

{ #category : 'private' }
NeoCSVReader >> indexedRecordFrom: values [

	^ recordClass == Array ifTrue: [ values asArray ] ifFalse: [ recordClass withAll: values ]
]

{ #category : 'initialization' }
NeoCSVReader >> initialize [

	super initialize.
	fields := OrderedCollection new.
	recordClass := Array.
	strict := false.
	self separator: $,
]

{ #category : 'fields' }
NeoCSVReader >> namedColumnsConfiguration [
	"Read the header, and from then on answer dictionaries with its names as symbols."

	| names |
	names := self readHeader.
	self recordClass: Dictionary.
	self addFieldsAt: (names collect: [ :each | (each ifNil: [ '' ]) asSymbol ]).
	^ names
]

{ #category : 'reading' }
NeoCSVReader >> next [

	| start strings expected |
	self atEnd ifTrue: [ ^ nil ].
	start := position.
	strings := self nextStrings.
	expected := fields isEmpty ifTrue: [ fieldCount ifNil: [ fieldCount := strings size ] ] ifFalse: [ fields size ].
	(strict and: [ strings size ~= expected ]) ifTrue: [
		^ self fail: ('expected {1} fields but found {2}' format: { expected. strings size }) at: start ].
	[ strings size < expected ] whileTrue: [ strings add: nil ].
	fields isEmpty ifFalse: [ ^ self recordFrom: strings ].
	^ self indexedRecordFrom: ((1 to: expected) collect: [ :index | (strings at: index) ifNil: [ emptyFieldValue ] ])
]

{ #category : 'private' }
NeoCSVReader >> nextPlain [

	| start |
	start := position.
	position := text indexOfAnyOf: fieldEnds startingAt: start ifAbsent: [ text size + 1 ].
	^ text copyFrom: start to: position - 1
]

{ #category : 'private' }
NeoCSVReader >> nextQuoted [

	| start |
	start := position.
	[
		position := (text indexOf: $" startingAt: position ifAbsent: [ ^ self fail: 'a quote is never closed' at: start - 1 ]) + 1.
		self accept: $" ] whileTrue.
	^ (text copyFrom: start to: position - 2) copyReplaceAll: '""' with: '"'
]

{ #category : 'private' }
NeoCSVReader >> nextString [

	| string |
	separator == Character space ifFalse: [ [ self accept: Character space ] whileTrue ].
	string := (self accept: $") ifTrue: [ self nextQuoted , self nextPlain trimRight ] ifFalse: [ self nextPlain ].
	^ string isEmpty ifTrue: [ nil ] ifFalse: [ string ]
]

{ #category : 'private' }
NeoCSVReader >> nextStrings [

	| strings |
	strings := OrderedCollection new.
	[ strings add: self nextString. self accept: separator ] whileTrue.
	self accept: Character cr.
	self accept: Character lf.
	^ strings
]

{ #category : 'private' }
NeoCSVReader >> numberFrom: string [
	"All of it must be the number: 1,200 is not 1."

	| stream number |
	stream := string trimBoth readStream.
	stream peekFor: $+.
	number := NumberParser parse: stream onError: [ nil ].
	(number isNil or: [ stream atEnd not ]) ifTrue: [ ^ self fail: string printString , ' is not a number' at: position - 1 ].
	^ number
]

{ #category : 'initialization' }
NeoCSVReader >> on: aStringOrStream [

	text := aStringOrStream isStream ifTrue: [ aStringOrStream upToEnd ] ifFalse: [ aStringOrStream ].
	text class == ByteArray ifTrue: [ text := text utf8Decoded ].
	text isString ifFalse: [ ^ self error: 'CSV is read from a string, not from ' , (text printString contractTo: 40) ].
	position := (text notEmpty and: [ text first value = 16rFEFF ]) ifTrue: [ 2 ] ifFalse: [ 1 ]
]

{ #category : 'reading' }
NeoCSVReader >> readHeader [

	| names |
	names := self nextStrings asArray.
	fieldCount ifNil: [ fieldCount := names size ].
	^ names
]

{ #category : 'accessing' }
NeoCSVReader >> recordClass: aClass [

	recordClass := aClass
]

{ #category : 'accessing' }
NeoCSVReader >> recordClassIsIndexable: aBoolean [
	"I tell that from the fields."


]

{ #category : 'private' }
NeoCSVReader >> recordFrom: strings [

	| record values |
	values := OrderedCollection new.
	fields withIndexDo: [ :field :index |
		| value |
		field key ifNotNil: [ :converter |
			value := self convert: (strings at: index) with: converter.
			field value
				ifNil: [ values add: value ]
				ifNotNil: [ :store |
					record ifNil: [ record := recordClass == Array ifTrue: [ Dictionary new ] ifFalse: [ recordClass new ] ].
					value ifNotNil: [ store value: record value: value ] ] ] ].
	^ record ifNil: [ self indexedRecordFrom: values ]
]

{ #category : 'enumerating' }
NeoCSVReader >> select: aBlock [

	^ self select: aBlock thenCollect: [ :each | each ]
]

{ #category : 'enumerating' }
NeoCSVReader >> select: selectBlock thenCollect: collectBlock [

	^ Array streamContents: [ :out | self select: selectBlock thenDo: [ :each | out nextPut: (collectBlock value: each) ] ]
]

{ #category : 'enumerating' }
NeoCSVReader >> select: selectBlock thenDo: doBlock [

	self do: [ :each | (selectBlock value: each) ifTrue: [ doBlock value: each ] ]
]

{ #category : 'accessing' }
NeoCSVReader >> separator: aCharacter [

	separator := aCharacter.
	fieldEnds := String with: aCharacter with: Character cr with: Character lf
]

{ #category : 'reading' }
NeoCSVReader >> skip [

	self nextStrings
]

{ #category : 'reading' }
NeoCSVReader >> skip: count [

	count timesRepeat: [ self skip ]
]

{ #category : 'reading' }
NeoCSVReader >> skipHeader [

	self skip
]

{ #category : 'reading' }
NeoCSVReader >> upToEnd [

	^ self select: [ :each | true ]
]
