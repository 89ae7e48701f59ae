"
I am a column of records that the user edits: a key of the dictionaries, and the field that reads and prints its values.
"
Class {
	#name : 'AgentRecordColumn',
	#superclass : 'Object',
	#instVars : [
		'title',
		'key',
		'field',
		'showsSeconds'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'instance creation' }
AgentRecordColumn class >> from: aPair [

	^ (aPair value isBlock ifTrue: [ AgentComputedColumn ] ifFalse: [ self ]) new setTitle: aPair key kind: aPair value
]

{ #category : 'private' }
AgentRecordColumn >> setTitle: anObject kind: aKind [

	self setTitle: anObject.
	field := AgentField from: aKind
]

{ #category : 'private' }
AgentRecordColumn >> setTitle: anObject [

	title := anObject.
	key := anObject class == NLS ifTrue: [ anObject asString ] ifFalse: [ anObject ]
]

{ #category : 'accessing' }
AgentRecordColumn >> title [

	^ title
]

{ #category : 'accessing' }
AgentRecordColumn >> key [

	^ key
]

{ #category : 'accessing' }
AgentRecordColumn >> field [

	^ field
]

{ #category : 'testing' }
AgentRecordColumn >> isComputed [

	^ false
]

{ #category : 'testing' }
AgentRecordColumn >> isTyped [
	"Whether text can stand for my values."

	^ field kind ~~ #file and: [ field kind ~~ #image ]
]

{ #category : 'testing' }
AgentRecordColumn >> isNeeded [

	^ field isRequired and: [ field hasDefault not ]
]

{ #category : 'accessing' }
AgentRecordColumn >> type [
	"A LoamColumnType, which tells the window how my cells are edited."

	| kinds |
	kinds := #( (text) (longText) (url) (choice oneOf) (severalOf) (file image) (number integer percent money duration) (rating) (boolean) ).
	^ (kinds findFirst: [ :each | each includes: field kind ]) in: [ :index |
		(index = 0 ifTrue: [ kinds size + 1 ] ifFalse: [ index ]) + (self isNeeded ifTrue: [ 16 ] ifFalse: [ 0 ]) ]
]

{ #category : 'accessing' }
AgentRecordColumn >> recipe [
	"All that my cells depend on, apart from the records."

	^ { key. field kind. field unit. field currency. showsSeconds }
]

{ #category : 'values' }
AgentRecordColumn >> valueIn: record [

	^ (record at: key ifAbsent: [ nil ]) ifNil: [ field emptyValue ]
]

{ #category : 'values' }
AgentRecordColumn >> cellValueIn: record [
	"What the table sorts by and adds up. Code may have stored an empty string for no number."

	| value |
	value := self valueIn: record.
	(value isString and: [ value isEmpty ]) ifTrue: [ ^ nil ].
	^ (self isPlain: value) ifTrue: [ value ] ifFalse: [ (field shown: value) asString ]
]

{ #category : 'private' }
AgentRecordColumn >> isPlain: value [

	^ value isNil or: [ value isNumber or: [ value isString or: [ (value isKindOf: Magnitude) or: [ value isKindOf: Boolean ] ] ] ]
]

{ #category : 'values' }
AgentRecordColumn >> textIn: record [

	^ field textOf: (self valueIn: record)
]

{ #category : 'values' }
AgentRecordColumn >> copiedTextIn: record [

	^ self copiedTextOf: (self valueIn: record) by: field
]

{ #category : 'private' }
AgentRecordColumn >> copiedTextOf: value by: aField [
	"In a form that a spreadsheet takes for a value, and that the field reads back."

	value class == Date ifTrue: [ ^ value yyyymmdd ].
	(value class == DateAndTime and: [ aField kind ~~ #choice ]) ifTrue: [
		(NLS formatMoment: value inFigures: true) ifNotNil: [ :text | ^ text ] ].
	(value == true or: [ value == false ]) ifTrue: [ ^ value printString asUppercase ].
	^ value class == Duration ifTrue: [ value privateClockText ] ifFalse: [ aField textOf: value ]
]

{ #category : 'values' }
AgentRecordColumn >> optionNames [

	^ field options ifEmpty: [ #() ] ifNotEmpty: [ field optionNames ]
]

{ #category : 'rendering' }
AgentRecordColumn >> describeCellOf: record on: ui [

	| value kind |
	value := self valueIn: record.
	kind := field kind.
	kind == #boolean ifTrue: [ ^ ((ui add: #checkbox label: title) amount: (ui bitFrom: value == true)) labelHidden ].
	(kind == #rating and: [ value isNil ]) ifTrue: [ ^ ui text: (NLS english: '' translation: '☆☆☆☆☆') ].
	(kind == #url and: [ value isString and: [ value notEmpty ] ]) ifTrue: [ ^ ui link: (self shorten: value) url: value ].
	(self isTyped not and: [ field holds: value ]) ifTrue: [ ^ (ui add: #thumbnail label: nil class: AgentThumbnailNode) file: value ].
	^ self describe: value on: ui
]

{ #category : 'private' }
AgentRecordColumn >> describe: value on: ui [
	"The node keeps the value itself, so that format:with: and the totals can write it."

	| node |
	node := ui add: ((self isTag: value) ifTrue: [ #badge ] ifFalse: [ #text ]).
	node format: [ :each | self lineUp: (field shown: each) for: each ]; show: value.
	node kind == #badge ifTrue: [ node amount: (field options indexOf: value) ].
	field kind == #rating ifTrue: [ ^ node color: '#e5a50a' ].
	^ (field isNumeric or: [ field kind == #duration ]) ifTrue: [ node beNumeric ] ifFalse: [ node ]
]

{ #category : 'private' }
AgentRecordColumn >> isTag: value [
	"A badge is never cut short, so a long option stays text. So does another record, which is a name and not a kind."

	^ (field kind == #choice or: [ field kind == #oneOf ])
		and: [ (value isString or: [ value class == NLS ]) and: [ value asString size between: 1 and: 28 ] ]
]

{ #category : 'rendering' }
AgentRecordColumn >> sample: records [
	"The first few tell how fine my durations are."

	(self isComputed not and: [ field kind == #duration ]) ifFalse: [ ^ self ].
	showsSeconds := (1 to: (records size min: 50)) anySatisfy: [ :index |
		| record |
		record := records at: index.
		record isDictionary and: [ (self valueIn: record) in: [ :value | value class == Duration and: [ value seconds ~= 0 ] ] ] ]
]

{ #category : 'private' }
AgentRecordColumn >> lineUp: phrase for: value [
	"In the window, the durations of a column end in the same unit, so that their digits line up."

	| parts |
	(value class == Duration and: [ phrase class == NLS and: [ value >= 1 minute and: [ value < 1 day ] ] ]) ifFalse: [ ^ phrase ].
	parts := { value hours -> ' h'. value minutes -> ' min' } asOrderedCollection.
	(showsSeconds == true or: [ value seconds ~= 0 ]) ifTrue: [ parts add: value seconds -> ' s' ].
	value hours = 0 ifTrue: [ parts removeFirst ].
	^ NLS english: phrase asString translation: (' ' join: (parts withIndexCollect: [ :each :index |
		(each key printPaddedWith: $0 to: (index min: 2)) , each value ]))
]

{ #category : 'private' }
AgentRecordColumn >> shorten: url [

	^ #( 'https://' 'http://' 'mailto:' 'www.' ) inject: url into: [ :rest :each |
		(rest beginsWith: each) ifTrue: [ rest allButFirst: each size ] ifFalse: [ rest ] ]
]
