"
I am a column of an AgentTable. I hold only plain data, from which I make my AgentField. The unit of a column of money is its currency.
"
Class {
	#name : 'AgentTableColumn',
	#superclass : 'Object',
	#instVars : [
		'name',
		'kind',
		'unit',
		'options',
		'isTotalled'
	],
	#category : 'Agent-Tables',
	#package : 'Agent-Tables'
}

{ #category : 'instance creation' }
AgentTableColumn class >> name: aString kind: aSymbol [

	^ self new name: aString; setKind: aSymbol; yourself
]

{ #category : 'accessing' }
AgentTableColumn class >> kinds [
	"Each with what the user calls it."

	^ {
		#text -> (NLS at: 'Text'). #longText -> (NLS at: 'Long Text'). #number -> (NLS at: 'Number').
		#integer -> (NLS at: 'Whole Number'). #money -> (NLS at: 'Money'). #percent -> (NLS at: 'Percentage').
		#date -> (NLS at: 'Date'). #time -> (NLS at: 'Time'). #duration -> (NLS at: 'Duration').
		#boolean -> (NLS at: 'Checkbox'). #choice -> (NLS at: 'Choice'). #rating -> (NLS at: 'Rating').
		#url -> (NLS at: 'Link'). #image -> (NLS at: 'Picture'). #file -> (NLS at: 'File') }
]

{ #category : 'accessing' }
AgentTableColumn class >> currencyIn: aString [
	"The code for a currency's code or common symbol; nil for anything else."

	aString ifNil: [ ^ nil ].
	(aString size = 3 and: [ aString ~= aString asUppercase ]) ifTrue: [ ^ nil ].
	^ [ (AgentField money: aString) currency ] on: AgentViewError do: [ nil ]
]

{ #category : 'accessing' }
AgentTableColumn >> name [

	^ name
]

{ #category : 'accessing' }
AgentTableColumn >> name: aString [

	name := aString
]

{ #category : 'accessing' }
AgentTableColumn >> kind [

	^ kind
]

{ #category : 'accessing' }
AgentTableColumn >> field [

	| field |
	kind == #choice ifTrue: [ ^ AgentField kind: self options ].
	(kind == #money and: [ (self class currencyIn: unit) notNil ]) ifTrue: [ ^ AgentField money: unit ].
	field := AgentField kind: kind.
	self takesUnit ifTrue: [ field unit: unit ].
	^ field
]

{ #category : 'accessing' }
AgentTableColumn >> unit [

	^ unit ifNil: [ '' ]
]

{ #category : 'accessing' }
AgentTableColumn >> unit: aString [
	"It names what the numbers are in, and converts nothing."

	| text |
	text := aString trimBoth.
	unit := text ifEmpty: [ nil ] ifNotEmpty: [ (kind == #money ifTrue: [ self class currencyIn: text asUppercase ]) ifNil: [ text ] ]
]

{ #category : 'accessing' }
AgentTableColumn >> options [

	^ options ifNil: [ #() ]
]

{ #category : 'accessing' }
AgentTableColumn >> optionsText [
	"With commas between them, unless one has a comma in it."

	^ (self options anySatisfy: [ :each | each includes: $, ])
		ifTrue: [ ('; ' join: self options) , ';' ]
		ifFalse: [ ', ' join: self options ]
]

{ #category : 'accessing' }
AgentTableColumn >> optionsText: aString [
	"Records keep a value that is no longer among the options."

	| parts |
	parts := (aString substrings: ((aString includes: $;) ifTrue: [ ';' ] ifFalse: [ ',' ])) collect: [ :each | each trimBoth ].
	self setOptions: (parts reject: [ :each | each isEmpty ])
]

{ #category : 'accessing' }
AgentTableColumn >> isTotalled: aBoolean [

	isTotalled := aBoolean
]

{ #category : 'testing' }
AgentTableColumn >> isTotalled [

	^ isTotalled == true and: [ self canBeTotalled ]
]

{ #category : 'testing' }
AgentTableColumn >> canBeTotalled [

	^ #( #number #integer #money #percent #duration #boolean ) includes: kind
]

{ #category : 'testing' }
AgentTableColumn >> takesUnit [

	^ #( #number #integer #money #duration ) includes: kind
]

{ #category : 'converting' }
AgentTableColumn >> retype: aSymbol rows: rows [
	"Answers how many values were left as they are."

	| old values |
	aSymbol == kind ifTrue: [ ^ 0 ].
	old := self field.
	values := rows collect: [ :each | each at: name ifAbsent: [ nil ] ].
	unit := old isOrdered ifTrue: [ old currency ifNil: [ old unit ] ].
	self setKind: aSymbol.
	(self takesUnit and: [ unit isNil and: [ kind ~~ #duration ] ]) ifTrue: [ unit := self commonUnitIn: values ].
	kind == #choice ifTrue: [ self setOptions: ((values reject: [ :each | old isBlank: each ]) collect: [ :each | (old print: each) trimBoth ]) ].
	^ self convert: rows from: old
]

{ #category : 'converting' }
AgentTableColumn >> convert: rows from: oldField [

	| field kept |
	field := self field.
	kept := 0.
	rows do: [ :row |
		| value |
		value := row at: name ifAbsent: [ nil ].
		row at: name put: ([ self convert: value from: oldField to: field ] on: AgentRefusal do: [ kept := kept + 1. value ]) ].
	^ kept
]

{ #category : 'private' }
AgentTableColumn >> convert: value from: old to: field [
	"Signals an AgentRefusal if the value cannot be converted whole."

	| new |
	(value isNil or: [ value = '' ]) ifTrue: [ ^ field emptyValue ].
	(value isKindOf: AgentFile) ifTrue: [ ^ (#( #file #image ) includes: kind) ifTrue: [ field check: value ] ifFalse: [ AgentRefusal signal ] ].
	(#( #text #longText #choice ) includes: kind) ifTrue: [
		^ (kind == #choice and: [ old isBlank: value ]) ifFalse: [ field check: (old print: value) ] ].
	((value isKindOf: Boolean) and: [ field isNumeric ]) ifTrue: [ ^ field check: (value ifTrue: [ 1 ] ifFalse: [ 0 ]) ].
	new := field check: value.
	(self would: value loseSomethingAs: new in: field) ifTrue: [ AgentRefusal signal ].
	^ new
]

{ #category : 'private' }
AgentTableColumn >> would: value loseSomethingAs: new in: field [
	"A field takes more than it keeps: it rounds a third, drops the zeros of 007, and drops a unit if it has none itself."

	(value isKindOf: DateAndTime) ifTrue: [ ^ true ].
	new isNumber ifFalse: [ ^ false ].
	(value class == ScaledDecimal and: [ new isFloat ]) ifTrue: [ ^ new asMinimalDecimalFraction ~= value asFraction ].
	value isNumber ifTrue: [ ^ (new asFloat - value asFloat) abs > (value asFloat abs * 1e-14) ].
	value isString ifFalse: [ ^ false ].
	(value size > 1 and: [ value first = $0 and: [ value second isDigit ] ]) ifTrue: [ ^ true ].
	(self would: (AgentTypedText numberIn: value) loseSomethingAs: new in: field) ifTrue: [ ^ true ].
	^ (field unit isNil and: [ field currency isNil ]) and: [ (self unitIn: value) notEmpty ]
]

{ #category : 'private' }
AgentTableColumn >> unitIn: value [

	^ (value isString ifTrue: [ AgentTypedText numberAndUnitIn: value ]) ifNil: [ '' ] ifNotNil: [ :reading | reading last ]
]

{ #category : 'private' }
AgentTableColumn >> commonUnitIn: values [
	"The unit that is written beside the numbers, if there is only one."

	| units |
	units := (values collect: [ :each | self unitIn: each ]) asSet copyWithout: ''.
	^ units size = 1 ifTrue: [ units anyOne ]
]

{ #category : 'private' }
AgentTableColumn >> setKind: aSymbol [

	(self class kinds anySatisfy: [ :each | each key == aSymbol ]) ifFalse: [
		self error: 'The kind of a column is one of ' , (' ' join: (self class kinds collect: [ :each | each key printString ])) ].
	kind := aSymbol.
	options := nil
]

{ #category : 'private' }
AgentTableColumn >> setOptions: texts [

	| distinct |
	distinct := texts asSet asArray.
	distinct size > 200 ifTrue: [ self refuse: ((NLS at: 'A choice can have %1 options at most') with: 200) ].
	options := distinct
]
