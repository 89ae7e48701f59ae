"
I write records to a stream as CSV. A record is a collection of values, until I am told of its fields. I write each text as it is, also one that a spreadsheet would take for a formula.

	String streamContents: [ :out | (NeoCSVWriter on: out) writeHeader: #( x y ); addFields: #( x y ); nextPut: 3 @ 4 ]
"
Class {
	#name : 'NeoCSVWriter',
	#superclass : 'Object',
	#instVars : [
		'stream',
		'separator',
		'lineEnd',
		'fields',
		'style',
		'emptyFieldValue'
	],
	#category : 'CSV',
	#package : 'CSV'
}

{ #category : 'instance creation' }
NeoCSVWriter class >> on: aStream [

	^ self new on: aStream
]

{ #category : 'private' }
NeoCSVWriter >> accessorAt: key [

	^ [ :record | record at: key ifAbsent: [ emptyFieldValue ] ]
]

{ #category : 'fields' }
NeoCSVWriter >> addConstantField: aString [

	self addField: [ :record | aString ]
]

{ #category : 'fields' }
NeoCSVWriter >> addEmptyField [

	self addField: [ :record | emptyFieldValue ]
]

{ #category : 'fields' }
NeoCSVWriter >> addEmptyFields: count [

	count timesRepeat: [ self addEmptyField ]
]

{ #category : 'fields' }
NeoCSVWriter >> addField: accessor [
	"The accessor is a selector, or a block that takes the record."

	fields add: accessor -> nil
]

{ #category : 'fields' }
NeoCSVWriter >> addFieldAt: key [

	self addField: (self accessorAt: key)
]

{ #category : 'fields' }
NeoCSVWriter >> addFields: accessors [

	accessors do: [ :each | self addField: each ]
]

{ #category : 'fields' }
NeoCSVWriter >> addFieldsAt: keys [

	keys do: [ :each | self addFieldAt: each ]
]

{ #category : 'fields' }
NeoCSVWriter >> addObjectField: accessor [

	fields add: accessor -> #object
]

{ #category : 'fields' }
NeoCSVWriter >> addObjectFieldAt: key [

	self addObjectField: (self accessorAt: key)
]

{ #category : 'fields' }
NeoCSVWriter >> addObjectFields: accessors [

	accessors do: [ :each | self addObjectField: each ]
]

{ #category : 'fields' }
NeoCSVWriter >> addOptionalQuotedField: accessor [

	fields add: accessor -> #optionalQuoted
]

{ #category : 'fields' }
NeoCSVWriter >> addOptionalQuotedFieldAt: key [

	self addOptionalQuotedField: (self accessorAt: key)
]

{ #category : 'fields' }
NeoCSVWriter >> addOptionalQuotedFields: accessors [

	accessors do: [ :each | self addOptionalQuotedField: each ]
]

{ #category : 'fields' }
NeoCSVWriter >> addQuotedField: accessor [

	fields add: accessor -> #quoted
]

{ #category : 'fields' }
NeoCSVWriter >> addQuotedFieldAt: key [

	self addQuotedField: (self accessorAt: key)
]

{ #category : 'fields' }
NeoCSVWriter >> addQuotedFields: accessors [

	accessors do: [ :each | self addQuotedField: each ]
]

{ #category : 'fields' }
NeoCSVWriter >> addRawField: accessor [

	fields add: accessor -> #raw
]

{ #category : 'fields' }
NeoCSVWriter >> addRawFieldAt: key [

	self addRawField: (self accessorAt: key)
]

{ #category : 'fields' }
NeoCSVWriter >> addRawFields: accessors [

	accessors do: [ :each | self addRawField: each ]
]

{ #category : 'initialization' }
NeoCSVWriter >> close [

	stream close
]

{ #category : 'accessing' }
NeoCSVWriter >> emptyFieldValue: anObject [
	"What is written as an empty field, instead of nil."

	emptyFieldValue := anObject
]

{ #category : 'accessing' }
NeoCSVWriter >> fieldWriter: aSymbol [
	"How fields are written unless they say otherwise: #quoted, #optionalQuoted, #raw, or #object, which is the printString."

	(#( quoted optionalQuoted raw object ) includes: aSymbol) ifFalse: [
		^ self error: 'A field writer is #quoted, #optionalQuoted, #raw or #object, not ' , aSymbol printString ].
	style := aSymbol
]

{ #category : 'writing' }
NeoCSVWriter >> flush [

	stream flush
]

{ #category : 'initialization' }
NeoCSVWriter >> initialize [

	super initialize.
	fields := OrderedCollection new.
	separator := $,.
	lineEnd := String lf.
	style := #quoted
]

{ #category : 'accessing' }
NeoCSVWriter >> lineEndConvention: aSymbol [

	(#( cr lf crlf ) includes: aSymbol) ifFalse: [ ^ self error: 'A line end is #cr, #lf or #crlf, not ' , aSymbol printString ].
	lineEnd := String perform: aSymbol
]

{ #category : 'fields' }
NeoCSVWriter >> namedColumnsConfiguration: keys [
	"Write the keys as the header, and from then on take dictionaries."

	self writeHeader: keys.
	self addFieldsAt: keys
]

{ #category : 'private' }
NeoCSVWriter >> needsQuotes: aString [

	^ aString anySatisfy: [ :each | each == separator or: [ each == $" or: [ each == Character lf or: [ each == Character cr ] ] ] ]
]

{ #category : 'writing' }
NeoCSVWriter >> nextPut: record [

	fields isEmpty ifTrue: [ ^ self writeLine: record with: [ :each | self write: each as: style ] ].
	self writeLine: fields with: [ :each | self write: (each key value: record) as: (each value ifNil: [ style ]) ]
]

{ #category : 'writing' }
NeoCSVWriter >> nextPutAll: records [

	records do: [ :each | self nextPut: each ]
]

{ #category : 'initialization' }
NeoCSVWriter >> on: aStream [

	stream := aStream
]

{ #category : 'accessing' }
NeoCSVWriter >> separator: aCharacter [

	separator := aCharacter
]

{ #category : 'private' }
NeoCSVWriter >> write: value as: aSymbol [

	| string |
	string := value = emptyFieldValue
		ifTrue: [ '' ]
		ifFalse: [ aSymbol == #object ifTrue: [ value printString ] ifFalse: [ value asString ] ].
	(aSymbol == #quoted or: [ aSymbol == #optionalQuoted and: [ self needsQuotes: string ] ])
		ifTrue: [ stream nextPut: $"; nextPutAll: (string copyReplaceAll: '"' with: '""'); nextPut: $" ]
		ifFalse: [ stream nextPutAll: string ]
]

{ #category : 'writing' }
NeoCSVWriter >> writeHeader: names [

	self writeLine: names with: [ :each | self write: each as: style ]
]

{ #category : 'private' }
NeoCSVWriter >> writeLine: items with: aBlock [

	items do: aBlock separatedBy: [ stream nextPut: separator ].
	stream nextPutAll: lineEnd
]
