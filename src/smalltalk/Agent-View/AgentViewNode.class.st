"
I am one part of a card's view, as answered by a message to ui. Send me styles and extra behaviour, in a cascade if there are several:

	(ui button: 'Delete' do: [ self delete ]) destructive; icon: 'user-trash'; labelHidden

A new node is made in each render, so there is no point in keeping one.
"
Class {
	#name : 'AgentViewNode',
	#superclass : 'Object',
	#instVars : [
		'kind',
		'flags',
		'id',
		'label',
		'text',
		'tooltip',
		'icon',
		'color',
		'amount',
		'min',
		'max',
		'step',
		'strings',
		'numbers',
		'bytes',
		'rows',
		'children',
		'handler',
		'onClick',
		'dragged',
		'onDrop',
		'subject',
		'formatter',
		'view',
		'translatedLabel',
		'translatedText',
		'translatedTooltip',
		'translatedStrings'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'private' }
AgentViewNode class >> kind: aSymbol in: anAgentView [

	^ self basicNew setKind: aSymbol view: anAgentView
]

{ #category : 'private' }
AgentViewNode class >> styleSelectors [

	^ #(#suggested #destructive #flat #dim #bold #struck #expand #center #labelHidden #color: #tooltip: #enabled: #step: #format: #format:with: #totals: #id: #onClick: #onDrag: #draggable: #onDrop: #onSelect: #onMove: #showing: #series:data: #series:data:color: #reloadEvery:)
]

{ #category : 'accessing' }
AgentViewNode >> kind [

	^ kind
]

{ #category : 'accessing' }
AgentViewNode >> label [

	^ label
]

{ #category : 'accessing' }
AgentViewNode >> text [

	^ text
]

{ #category : 'accessing' }
AgentViewNode >> children [

	^ children ifNil: [ #() ]
]

{ #category : 'styling' }
AgentViewNode >> suggested [
	"Marks the main button of a card."

	self setFlag: 0
]

{ #category : 'styling' }
AgentViewNode >> destructive [

	self setFlag: 1
]

{ #category : 'styling' }
AgentViewNode >> flat [

	self setFlag: 2
]

{ #category : 'styling' }
AgentViewNode >> dim [

	self setFlag: 3
]

{ #category : 'styling' }
AgentViewNode >> bold [

	self setFlag: 4
]

{ #category : 'styling' }
AgentViewNode >> struck [

	self setFlag: 5
]

{ #category : 'styling' }
AgentViewNode >> expand [
	"Takes the room that is left over."

	self setFlag: 6
]

{ #category : 'styling' }
AgentViewNode >> center [

	self setFlag: 7
]

{ #category : 'styling' }
AgentViewNode >> labelHidden [
	"The label still names the control for screen readers."

	self setFlag: 8
]

{ #category : 'styling' }
AgentViewNode >> color: aColor [
	"A Color, or one of #accent, #success, #warning and #error. Nil changes nothing."

	aColor ifNotNil: [ color := self encodeColor: aColor ]
]

{ #category : 'styling' }
AgentViewNode >> icon: iconName [

	icon := iconName ifNotNil: [ self textFor: iconName ]
]

{ #category : 'styling' }
AgentViewNode >> tooltip: anObject [

	tooltip := anObject ifNotNil: [ self textFor: anObject ].
	translatedTooltip := NLS localTextOf: anObject printed: tooltip
]

{ #category : 'styling' }
AgentViewNode >> enabled: aBoolean [

	(aBoolean == true or: [ aBoolean == false or: [ aBoolean isNil ] ]) ifFalse: [
		view refuse: aBoolean because: 'enabled: takes true or false, as in enabled: items notEmpty' ].
	flags := aBoolean == true ifTrue: [ flags bitAnd: (1 bitShift: 9) bitInvert ] ifFalse: [ flags bitOr: (1 bitShift: 9) ]
]

{ #category : 'styling' }
AgentViewNode >> step: aNumber [
	"How far a number or a slider moves at a time."

	(aNumber isNumber and: [ aNumber > 0 ]) ifFalse: [ view refuse: aNumber because: 'step: takes a number above zero' ].
	step := aNumber
]

{ #category : 'styling' }
AgentViewNode >> format: aBlock [
	"Says how to write the value of a text, a slider, a choice, a progress bar or a chart."

	formatter := self checkFormat: aBlock.
	self isChoice ifTrue: [ ^ self nameOptions ].
	kind == #progress ifTrue: [ ^ self show: amount ].
	(#(#heading #hero #text #caption #badge #property #slider) includes: kind) ifTrue: [ self show: subject ]
]

{ #category : 'styling' }
AgentViewNode >> id: anObject [
	"Says that this is the same part as in the last render, wherever it has moved."

	id := (anObject isString or: [ anObject isNumber or: [ anObject isPoint ] ])
		ifTrue: [ anObject asString ]
		ifFalse: [ anObject identityHash printString ]
]

{ #category : 'events' }
AgentViewNode >> onClick: aBlock [
	"On a drawing, the block may take the point."

	onClick := self checkHandler: aBlock.
	self setFlag: 10
]

{ #category : 'events' }
AgentViewNode >> onDrag: aBlock [
	"For a drawing. The block gets each point that the pointer passes, kept inside the drawing, and one of #began, #moved and #ended. A whole drag is one action."

	kind == #drawing ifFalse: [
		view refuse: self because: 'onDrag: goes to a drawing, as in (ui draw: 200 @ 100 with: [ :pen | … ]) onDrag: [ :point :phase | … ]. Other nodes take draggable: and onDrop:' ].
	((aBlock isBlock or: [ aBlock isSymbol ]) and: [ aBlock numArgs <= 2 ]) ifFalse: [
		view refuse: aBlock because: 'onDrag: takes a block for the point and the phase, as in [ :point :phase | … ]' ].
	handler := aBlock.
	self setFlag: 15
]

{ #category : 'events' }
AgentViewNode >> draggable: anObject [

	dragged := anObject.
	self setFlag: 11
]

{ #category : 'events' }
AgentViewNode >> onDrop: aBlock [
	"The block gets the object of the draggable node that was dropped here."

	onDrop := self checkHandler: aBlock.
	self setFlag: 12
]

{ #category : 'events' }
AgentViewNode >> activate: input [
	"Runs the handler as if the user had worked the control."

	self run: handler with: (self valueFor: input)
]

{ #category : 'events' }
AgentViewNode >> clickAt: x and: y [

	self run: onClick with: x @ y
]

{ #category : 'events' }
AgentViewNode >> dragThrough: steps [
	"The steps are an x, a y and the number of a phase for each point."

	1 to: steps size by: 3 do: [ :index |
		| point phase |
		point := (steps at: index) @ (steps at: index + 1).
		phase := #(#began #moved #ended) at: (steps at: index + 2) + 1.
		handler isSymbol
			ifTrue: [ view card perform: handler withArguments: ({ point. phase } first: handler numArgs) ]
			ifFalse: [ handler cull: point cull: phase ] ]
]

{ #category : 'events' }
AgentViewNode >> dropFrom: aNode [

	self run: onDrop with: aNode dragged
]

{ #category : 'printing' }
AgentViewNode >> printOn: aStream [

	aStream nextPutAll: 'a '; nextPutAll: kind; nextPutAll: ' node'
]

{ #category : 'private' }
AgentViewNode >> setKind: aSymbol view: anAgentView [

	kind := aSymbol.
	view := anAgentView.
	flags := 0
]

{ #category : 'private' }
AgentViewNode >> setFlag: bit [

	flags := flags bitOr: (1 bitShift: bit)
]

{ #category : 'private' }
AgentViewNode >> beShape: name numbers: anArray width: aNumber color: encodedColor [
	"It skips the checks and the translation of the other setters, since a drawing may have thousands of shapes."

	label := name.
	numbers := anArray.
	amount := aNumber.
	color := encodedColor
]

{ #category : 'private' }
AgentViewNode >> beNumeric [

	self setFlag: 13
]

{ #category : 'private' }
AgentViewNode >> beNumericFor: value [

	(value isNumber or: [ value class == Duration or: [ value isString and: [ self isAmount: value ] ] ]) ifTrue: [ self beNumeric ]
]

{ #category : 'private' }
AgentViewNode >> isAmount: aString [
	"Such as what asCurrency: and printShowingDecimalPlaces: answer. A phone number or a code is none."

	| unit |
	(aString size <= 24 and: [ aString anySatisfy: [ :each | each isDigit ] ]) ifFalse: [ ^ false ].
	unit := aString reject: [ :each | each isDigit or: [ ('.,-+− ''’' includes: each) or: [ #(16rA0 16r202F) includes: each codePoint ] ] ].
	unit ifEmpty: [ ^ (aString reject: [ :each | each isDigit or: [ each = $- ] ]) = '.' ].
	^ unit size <= 3 and: [ (unit anySatisfy: [ :each | '%$€£¥₹₩₽₺₪₫₴₦฿' includes: each ])
		or: [ unit size = 3 and: [ (unit allSatisfy: [ :each | each isUppercase ]) and: [ aString includesAny: '.,' ] ] ] ]
]

{ #category : 'private' }
AgentViewNode >> isNumeric [

	^ flags anyMask: (1 bitShift: 13)
]

{ #category : 'private' }
AgentViewNode >> shownText [

	^ translatedText ifNil: [ text ]
]

{ #category : 'private' }
AgentViewNode >> shownText: aString [

	translatedText := aString = text ifFalse: [ aString ]
]

{ #category : 'private' }
AgentViewNode >> beQuiet [

	self setFlag: 14
]

{ #category : 'private' }
AgentViewNode >> addChild: aNode [

	children ifNil: [ children := OrderedCollection new ].
	^ children add: aNode
]

{ #category : 'private' }
AgentViewNode >> label: anObject [

	label := self textFor: anObject.
	translatedLabel := NLS localTextOf: anObject printed: label
]

{ #category : 'private' }
AgentViewNode >> amount: aNumber [

	amount := aNumber
]

{ #category : 'private' }
AgentViewNode >> numbers: anArray [

	numbers := anArray
]

{ #category : 'private' }
AgentViewNode >> name: objects formattedBy: aBlock [
	"Sets my strings: the titles of columns, the options of a choice, or the labels in a chart."

	strings := Array new: objects size.
	translatedStrings := nil.
	objects withIndexDo: [ :each :index |
		| shown local |
		shown := aBlock value: each.
		strings at: index put: (self textFor: shown) asString.
		local := self translationOf: each formatted: shown printed: (strings at: index).
		(local notNil and: [ translatedStrings isNil ]) ifTrue: [ translatedStrings := strings copy ].
		translatedStrings ifNotNil: [ translatedStrings at: index put: (local ifNil: [ strings at: index ]) ] ]
]

{ #category : 'private' }
AgentViewNode >> bytes: aByteArray [

	bytes := aByteArray
]

{ #category : 'private' }
AgentViewNode >> dragged [

	^ dragged
]

{ #category : 'private' }
AgentViewNode >> subject [
	"What this node shows, as a value to sort by."

	(self isChoice or: [ kind == #button or: [ kind == #link ] ]) ifTrue: [ ^ amount ifNil: [ label ] ].
	^ subject ifNil: [ amount ifNil: [ children ifNotNil: [ children first subject ] ] ]
]

{ #category : 'private' }
AgentViewNode >> savedValue [
	"What I hold, as a cell of a table that is saved or added up; nil for a button."

	kind == #button ifTrue: [ ^ nil ].
	(kind == #checkbox or: [ kind == #switch ]) ifTrue: [ ^ amount = 1 ].
	self isChoice ifTrue: [ ^ strings at: amount + 1 ifAbsent: [ nil ] ].
	kind == #date ifTrue: [ ^ text ].
	^ subject ifNil: [ amount ifNil: [
		(self children collect: [ :each | each savedValue ]) detect: [ :each | each notNil ] ifNone: [ nil ] ] ]
]

{ #category : 'private' }
AgentViewNode >> writeShownTextOn: aStream [
	"For a table's filter. A number also matches without its separators. A button's label is left out, since every row has it."

	| words |
	kind == #button ifTrue: [ ^ self ].
	words := self isChoice ifTrue: [ (translatedStrings ifNil: [ strings ]) at: amount + 1 ifAbsent: [ nil ] ] ifFalse: [ text ].
	(kind == #link or: [ kind == #checkbox and: [ flags noMask: 256 ] ]) ifTrue: [ words := label ].
	(kind == #number and: [ words isNil ]) ifTrue: [ words := amount displayString ].
	(translatedText notNil and: [ view memory isHeadless not ]) ifTrue: [
		aStream nextPutAll: translatedText; space.
		subject isNumber ifFalse: [ words := nil ] ].
	words ifNotNil: [ aStream nextPutAll: words; space ].
	children ifNotNil: [ children do: [ :each | each writeShownTextOn: aStream ] ]
]

{ #category : 'private' }
AgentViewNode >> formatter [

	^ formatter
]

{ #category : 'private' }
AgentViewNode >> handler: aBlock [

	handler := self checkHandler: aBlock
]

{ #category : 'private' }
AgentViewNode >> show: anObject [

	| shown |
	subject := anObject.
	(self isMissing: anObject) ifTrue: [
		text := (anObject notNil or: [ kind == #hero or: [ kind == #property ] ]) ifTrue: [ '—' ] ifFalse: [ '' ].
		^ self ].
	shown := self formatted: anObject.
	text := self textFor: shown.
	"What is edited comes back to the card, so it must not be in the locale, unless the card chose that."
	((kind == #field or: [ kind == #textArea or: [ kind == #editable ] ]) and: [ shown class ~~ NLS ])
		ifTrue: [ (anObject isUnknown and: [ kind ~~ #editable ]) ifTrue: [ text := '' ] ]
		ifFalse: [ translatedText := self translationOf: anObject formatted: shown printed: text ]
]

{ #category : 'private' }
AgentViewNode >> translationOf: anObject formatted: shown printed: aString [
	"A number that a format has rounded is still a number to the reader. A value is grouped, unless it may be a year."

	((kind == #property or: [ kind == #hero ]) and: [ anObject isNumber and: [ shown class ~~ NLS ] ]) ifTrue: [
		(anObject isInteger and: [ anObject between: 1900 and: 2100 ]) ifFalse: [
			(NLS formatAmount: aString) ifNotNil: [ :local | ^ local ] ] ].
	^ (anObject isNumber and: [ shown isString ])
		ifTrue: [ NLS formatNumber: aString grouped: false ]
		ifFalse: [ NLS localTextOf: shown printed: aString ]
]

{ #category : 'private' }
AgentViewNode >> isMissing: anObject [

	^ anObject isNil or: [ anObject isFloat and: [ anObject isNaN ] ]
]

{ #category : 'private' }
AgentViewNode >> formatted: anObject [

	^ (formatter isNil or: [ anObject isUnknown ]) ifTrue: [ anObject ] ifFalse: [ formatter cull: anObject ]
]

{ #category : 'private' }
AgentViewNode >> textFor: anObject [

	anObject isString ifTrue: [ ^ anObject ].
	anObject ifNil: [ ^ '' ].
	anObject isCharacter ifTrue: [ ^ anObject asString ].
	anObject isBlock ifTrue: [
		view refuse: anObject because: 'Text is a value, not a block: write ui text: count. The card is rendered again whenever anything changes' ].
	(anObject isKindOf: AgentViewNode) ifTrue: [
		view refuse: anObject because: 'A node cannot stand for text. Put the two side by side with ui row: [ … ]' ].
	^ anObject displayString
]

{ #category : 'private' }
AgentViewNode >> slide: aNumber from: start to: end [

	min := start min: end.
	max := start max: end.
	amount := (aNumber max: min) min: max.
	(min isInteger and: [ max isInteger and: [ max - min >= 2 and: [ amount = amount rounded ] ] ]) ifTrue: [ step := 1 ].
	self show: amount
]

{ #category : 'private' }
AgentViewNode >> rate: aNumber [

	min := 0.
	max := 5.
	amount := (aNumber rounded max: min) min: max
]

{ #category : 'private' }
AgentViewNode >> parts [
	"My children, unless they are rows or shapes."

	^ (rows notNil or: [ kind == #drawing ]) ifTrue: [ #() ] ifFalse: [ self children ]
]

{ #category : 'private' }
AgentViewNode >> showsRows [
	"Whether I am or hold a list or a table that has rows. What is in a tab or an expander may be out of sight."

	rows ifNotNil: [ ^ rows first > 0 ].
	^ kind ~~ #tabs and: [ kind ~~ #expander and: [ self parts anySatisfy: [ :each | each showsRows ] ] ]
]

{ #category : 'private' }
AgentViewNode >> isChoice [

	^ kind == #choice or: [ kind == #segments ]
]

{ #category : 'private' }
AgentViewNode >> choose: anObject among: options [

	subject := options asArray.
	amount := (subject indexOf: anObject) - 1.
	self nameOptions.
	(amount < 0 and: [ anObject isString ]) ifTrue: [ amount := (strings indexOf: anObject asString) - 1 ]
]

{ #category : 'private' }
AgentViewNode >> nameOptions [

	self name: subject formattedBy: [ :each | self formatted: each ]
]

{ #category : 'private' }
AgentViewNode >> day: aDate [

	(aDate isNil or: [ aDate isUnknown or: [ aDate = '' ] ]) ifTrue: [ ^ self ].
	subject := aDate asDate.
	text := subject yyyymmdd
]

{ #category : 'private' }
AgentViewNode >> valueFor: input [
	"The window names an option by its position, and a day by its year, month and day."

	self isChoice ifTrue: [ ^ input ifNotNil: [ subject at: input + 1 ] ].
	kind == #date ifTrue: [ ^ input ifNotNil: [ Date year: input first month: input second day: input third ] ].
	^ input
]

{ #category : 'private' }
AgentViewNode >> checkHandler: aBlock [

	((aBlock isBlock or: [ aBlock isSymbol ]) and: [ aBlock numArgs <= 1 ]) ifFalse: [
		view refuse: aBlock because: 'A handler is a block with at most one argument, as in ui button: ''Add'' do: [ self add ]' ].
	^ aBlock
]

{ #category : 'private' }
AgentViewNode >> checkFormat: aBlock [

	(aBlock isSymbol or: [ aBlock isBlock and: [ aBlock numArgs <= 1 ] ]) ifFalse: [
		view refuse: aBlock because: 'A format is a block that answers text, as in [ :value | value printShowingDecimalPlaces: 2 ]' ].
	^ aBlock
]

{ #category : 'private' }
AgentViewNode >> run: aBlock with: anObject [
	"A selector stands for sending it to the card."

	aBlock ifNil: [ ^ self ].
	aBlock isSymbol ifFalse: [ ^ aBlock cull: anObject ].
	^ view card perform: aBlock withArguments: (aBlock numArgs = 0 ifTrue: [ #() ] ifFalse: [ { anObject } ])
]

{ #category : 'private' }
AgentViewNode >> encodeColor: aColor [
	"Answers a symbol for a colour of the theme, and else the integer 16rRRGGBBAA."

	| exact |
	(aColor isString and: [ #(#accent #success #warning #error) includes: aColor asSymbol ]) ifTrue: [ ^ aColor asSymbol ].
	exact := aColor isString ifTrue: [ [ Color fromString: aColor asString ] on: Error do: [ nil ] ] ifFalse: [ aColor ].
	(exact isKindOf: Color) ifFalse: [
		view refuse: aColor because: 'A colour is a Color, such as Color red, or one of #accent, #success, #warning and #error' ].
	^ { exact red. exact green. exact blue. exact alpha } inject: 0 into: [ :sum :each | sum * 256 + (each * 255) rounded ]
]
