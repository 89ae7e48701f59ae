"
I say what goes in a field of a form or a column of records. I read what is typed there, check it, and print it so that it reads back.

	'Name' -> (AgentField kind: #text) required.
	'Weight' -> ((AgentField kind: #number) unit: 'kg'; from: 0 to: 300).
	'Price' -> (AgentField money: 'EUR').
	'Customer' -> (AgentField oneOf: customers)

Left empty I give nil, except that text gives '' and a boolean false.
"
Class {
	#name : 'AgentField',
	#superclass : 'Object',
	#instVars : [
		'kind',
		'required',
		'default',
		'unit',
		'min',
		'max',
		'step',
		'empty'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'instance creation' }
AgentField class >> kind: aKind [
	"A symbol such as #number, or a list of options."

	| wanted |
	(aKind isKindOf: AgentField) ifTrue: [ ^ aKind ].
	(aKind isCollection and: [ aKind isString not ]) ifTrue: [ ^ AgentChoiceField kind: #choice options: aKind ].
	wanted := aKind isString ifTrue: [ aKind asSymbol == #string ifTrue: [ #text ] ifFalse: [ aKind asSymbol ] ].
	^ (self classForKind: wanted ifNone: [
		self reject: aKind because: 'A field is ' , (', ' join: (self kinds collect: [ :each | each printString ]))
			, ', an AgentField or a list of options such as #(''Food'' ''Rent'')' ]) new setKind: wanted
]

{ #category : 'instance creation' }
AgentField class >> from: aKind [
	"The field that a symbol, a list of options or a field stands for."

	^ self kind: aKind
]

{ #category : 'instance creation' }
AgentField class >> inForm: aKind [
	"The same for a form, where a plain #number that is left empty is 0, a plain #date starts as today, and a plain list of options as its first."

	| field |
	field := self from: aKind.
	field == aKind ifTrue: [ ^ field ].
	field kind == #number ifTrue: [ field setEmpty: 0 ].
	field kind == #date ifTrue: [ field default: Date today ].
	field kind == #choice ifTrue: [ field options ifNotEmpty: [ :all | field default: all first ] ].
	^ field
]

{ #category : 'instance creation' }
AgentField class >> money: code [
	"An exact amount in the currency with that ISO 4217 code, such as 'EUR'."

	^ (AgentField kind: #money) setCurrency: code
]

{ #category : 'instance creation' }
AgentField class >> oneOf: objects [
	"The value is the object itself, such as another record."

	^ AgentChoiceField kind: #oneOf options: objects
]

{ #category : 'instance creation' }
AgentField class >> severalOf: options [
	"The value is an array of the options that are chosen."

	^ AgentSeveralField kind: #severalOf options: options
]

{ #category : 'accessing' }
AgentField class >> kinds [

	^ #( #text #longText #url #number #integer #rating #percent #money #date #time #duration #boolean #file #image )
]

{ #category : 'accessing' }
AgentField class >> nameOf: anObject [
	"What a person would call it: a record goes by its name, its title or its first text."

	anObject ifNil: [ ^ '' ].
	anObject isString ifTrue: [ ^ anObject asString ].
	anObject isDictionary ifTrue: [ ^ self nameOfRecord: anObject ].
	(anObject isCollection and: [ anObject anySatisfy: [ :each | each isDictionary ] ]) ifTrue: [
		^ ', ' join: (anObject asArray collect: [ :each | self nameOf: each ]) ].
	(anObject isKindOf: AgentCard) ifTrue: [ ^ anObject title displayString ].
	(anObject isCollection or: [ (anObject class lookupSelector: #printOn:) methodClass ~~ Object ]) ifTrue: [ ^ anObject displayString ].
	#( #name #title #label ) do: [ :each |
		((anObject respondsTo: each) and: [ (anObject class lookupSelector: each) methodClass ~~ Object ]) ifTrue: [
			(anObject perform: each) ifNotNil: [ :name | ^ name displayString ] ] ].
	^ anObject displayString
]

{ #category : 'private' }
AgentField class >> nameOfRecord: aDictionary [

	| best bestRank |
	best := aDictionary at: 'Name' ifAbsent: [ nil ].
	(best isString and: [ best notEmpty ]) ifTrue: [ ^ best asString ].
	best := nil.
	bestRank := 5.
	aDictionary keysAndValuesDo: [ :key :value |
		(value isNil or: [ value isString ifTrue: [ value isEmpty ] ifFalse: [ value isCollection ] ]) ifFalse: [
			| rank |
			rank := value isString ifTrue: [ self rankOfKey: key asString asLowercase ] ifFalse: [ 4 ].
			rank = 1 ifTrue: [ ^ value asString ].
			rank < bestRank ifTrue: [
				best := value.
				bestRank := rank ] ] ].
	^ best ifNil: [ (NLS at: 'Untitled') translated ] ifNotNil: [ best displayString ]
]

{ #category : 'private' }
AgentField class >> rankOfKey: aString [

	(aString = 'name' or: [ aString = 'title' ]) ifTrue: [ ^ 1 ].
	^ (aString endsWith: 'name') ifTrue: [ 2 ] ifFalse: [ 3 ]
]

{ #category : 'private' }
AgentField class >> classForKind: aSymbol ifNone: aBlock [

	(#( #text #longText #url ) includes: aSymbol) ifTrue: [ ^ AgentTextField ].
	(#( #number #integer #rating #percent ) includes: aSymbol) ifTrue: [ ^ AgentNumberField ].
	(#( #date #time ) includes: aSymbol) ifTrue: [ ^ AgentMomentField ].
	(#( #file #image ) includes: aSymbol) ifTrue: [ ^ AgentFileField ].
	aSymbol == #money ifTrue: [ ^ AgentMoneyField ].
	aSymbol == #duration ifTrue: [ ^ AgentDurationField ].
	aSymbol == #boolean ifTrue: [ ^ AgentBooleanField ].
	^ aBlock value
]

{ #category : 'private' }
AgentField class >> reject: anObject because: aString [
	"For a mistake in a card's code, which is not the user's to mend."

	^ AgentViewError signal: aString , '; got ' , (anObject printString truncateWithElipsisTo: 60)
]

{ #category : 'describing' }
AgentField >> required [
	"It may not be left empty."

	required := true
]

{ #category : 'describing' }
AgentField >> default: anObject [
	"What a new form or record starts with: a value, or a block that answers one."

	default := anObject
]

{ #category : 'describing' }
AgentField >> unit: aString [
	"Shown after the number, such as 'kg'."

	(aString isNil or: [ aString isString ]) ifFalse: [ AgentField reject: aString because: 'unit: takes text, such as ''kg''' ].
	unit := aString ifNotNil: [ aString asString trimBoth ifEmpty: [ nil ] ]
]

{ #category : 'describing' }
AgentField >> from: least to: most [
	"Both ends are allowed. Nil leaves an end open."

	self isOrdered ifFalse: [ AgentField reject: kind because: 'from:to: is for numbers, money, dates, times and durations' ].
	min := self given: least to: #from:to:.
	max := self given: most to: #from:to:.
	(min notNil and: [ max notNil and: [ min > max ] ]) ifTrue: [
		AgentField reject: { least. most } because: 'from:to: takes the smaller end first' ]
]

{ #category : 'describing' }
AgentField >> step: aNumber [
	"Gives a number's field a − and a + that move it so far."

	(aNumber isNumber and: [ aNumber > 0 ]) ifFalse: [ AgentField reject: aNumber because: 'step: takes a number above zero' ].
	step := aNumber
]

{ #category : 'accessing' }
AgentField >> kind [
	"One of the class's #kinds, or #choice, #oneOf or #severalOf."

	^ kind
]

{ #category : 'accessing' }
AgentField >> options [

	^ #(  )
]

{ #category : 'accessing' }
AgentField >> unit [

	^ unit
]

{ #category : 'accessing' }
AgentField >> currency [

	^ nil
]

{ #category : 'accessing' }
AgentField >> min [

	^ min
]

{ #category : 'accessing' }
AgentField >> max [

	^ max
]

{ #category : 'accessing' }
AgentField >> step [

	^ step
]

{ #category : 'accessing' }
AgentField >> emptyValue [

	^ empty
]

{ #category : 'accessing' }
AgentField >> defaultValue [

	^ (self given: (default isBlock ifTrue: [ default value ] ifFalse: [ default ]) to: #default:) ifNil: [ self emptyValue ]
]

{ #category : 'accessing' }
AgentField >> sampleValue [
	"A value that I would take, for a trial to enter; nil if I know none."

	| value |
	default ifNotNil: [ ^ self defaultValue ].
	value := self example.
	(min notNil and: [ value < min ]) ifTrue: [ ^ min ].
	^ (max notNil and: [ value > max ]) ifTrue: [ max ] ifFalse: [ value ]
]

{ #category : 'testing' }
AgentField >> isRequired [

	^ required == true
]

{ #category : 'testing' }
AgentField >> hasDefault [

	^ default notNil
]

{ #category : 'testing' }
AgentField >> isNumeric [
	"Whether my values are numbers."

	^ false
]

{ #category : 'testing' }
AgentField >> isOrdered [

	^ self isNumeric
]

{ #category : 'testing' }
AgentField >> isBlank: aValue [

	^ aValue isNil or: [ aValue isString ifTrue: [ aValue allSatisfy: [ :each | each isSeparator ] ] ifFalse: [ aValue isUnknown ] ]
]

{ #category : 'reading' }
AgentField >> read: aString [
	"The value of typed text. Signals an AgentRefusal if there is none, or if I do not allow it."

	^ self check: aString
]

{ #category : 'reading' }
AgentField >> check: aValue [
	"The value as I keep it, such as 12.50s2 for 12.5. Text is read as if it were typed. Signals an AgentRefusal if I do not allow it."

	| value |
	value := (self isBlank: aValue) ifFalse: [ self convert: aValue ].
	(self isBlank: value) ifTrue: [
		self isRequired ifTrue: [ self refuse: (NLS at: 'This is required') ].
		^ self emptyValue ].
	((min notNil and: [ value < min ]) or: [ max notNil and: [ value > max ] ]) ifTrue: [ self refuseRange ].
	^ value
]

{ #category : 'printing' }
AgentField >> print: aValue [
	"As the user sees it: in their locale, with the unit or currency."

	^ (self shown: aValue) translated
]

{ #category : 'printing' }
AgentField >> shown: aValue [
	"The same as an NLS, for a node to show, so that loam show and the model get it in no locale."

	aValue ifNil: [ ^ NLS english: '' translation: nil ].
	^ (self holds: aValue)
		ifTrue: [ self phraseFor: aValue ]
		ifFalse: [ NLS value: aValue printed: (AgentField nameOf: aValue) ]
]

{ #category : 'printing' }
AgentField >> textOf: aValue [
	"What an editor starts with."

	^ self print: aValue
]

{ #category : 'printing' }
AgentField >> printOn: aStream [

	aStream nextPutAll: 'an AgentField ('; print: kind; nextPut: $)
]

{ #category : 'private' }
AgentField >> setKind: aSymbol [

	kind := aSymbol
]

{ #category : 'private' }
AgentField >> setEmpty: aValue [

	empty := aValue
]

{ #category : 'private' }
AgentField >> holds: anObject [
	"Whether it is of my kind. Code may put anything in a record, and that must still be shown."

	^ self subclassResponsibility
]

{ #category : 'private' }
AgentField >> parse: aString [
	"The value of trimmed text that is not empty."

	^ self refuseKind
]

{ #category : 'private' }
AgentField >> example [

	^ nil
]

{ #category : 'private' }
AgentField >> refuseKind [

	^ self subclassResponsibility
]

{ #category : 'private' }
AgentField >> convert: aValue [

	^ self coerce: (aValue isString ifTrue: [ self parse: aValue asString trimBoth ] ifFalse: [ aValue ])
]

{ #category : 'private' }
AgentField >> coerce: aValue [

	^ (self holds: aValue) ifTrue: [ aValue ] ifFalse: [ self refuseKind ]
]

{ #category : 'private' }
AgentField >> phraseFor: aValue [

	^ NLS value: aValue printed: (AgentField nameOf: aValue)
]

{ #category : 'private' }
AgentField >> given: aValue to: selector [

	(self isBlank: aValue) ifTrue: [ ^ nil ].
	^ [ self convert: aValue ] on: AgentRefusal do: [
		AgentField reject: aValue because: selector , ' takes a value that suits a field of kind ' , kind printString ]
]

{ #category : 'private' }
AgentField >> refuseRange [

	max ifNil: [ ^ self refuse: ((NLS at: 'The lowest allowed is %1') with: (self shown: min)) ].
	min ifNil: [ ^ self refuse: ((NLS at: 'The highest allowed is %1') with: (self shown: max)) ].
	^ self refuse: ((NLS at: 'Must be from %1 to %2') with: (self shown: min) with: (self shown: max))
]
