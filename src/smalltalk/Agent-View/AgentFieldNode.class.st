"
I am a control whose input an AgentField reads and checks: a field of a form, or a number, a time or a file that stands alone.
"
Class {
	#name : 'AgentFieldNode',
	#superclass : 'AgentViewNode',
	#instVars : [
		'field',
		'initial'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'private' }
AgentFieldNode class >> kindFor: aField [
	"The kind of node that shows such a field."

	| wanted |
	wanted := aField kind.
	(#(#date #time #duration #rating #file) includes: wanted) ifTrue: [ ^ wanted ].
	aField isNumeric ifTrue: [ ^ #number ].
	^ #(#textArea #switch #file #choice #choice #several)
		at: (#(#longText #boolean #image #choice #oneOf #severalOf) indexOf: wanted)
		ifAbsent: [ #field ]
]

{ #category : 'private' }
AgentFieldNode >> field: aField [

	field := aField
]

{ #category : 'private' }
AgentFieldNode >> field: aField startingWith: aValue [

	field := aField.
	initial := subject := aValue isUnknown ifFalse: [ aValue ].
	field isRequired ifTrue: [ self setFlag: 16 ].
	kind == #switch ifTrue: [ ^ amount := initial == true ifTrue: [ 1 ] ifFalse: [ 0 ] ].
	kind == #rating ifTrue: [ ^ self rate: (initial isNumber ifTrue: [ initial ] ifFalse: [ 0 ]) ].
	kind == #choice ifTrue: [ ^ self showChoice ].
	kind == #several ifTrue: [ ^ self showSeveral ].
	kind == #file ifTrue: [ ^ self showFile ].
	self showTyped
]

{ #category : 'private' }
AgentFieldNode >> showChoice [
	"A minimum of -1 lets the user go back to nothing."

	self nameFieldOptions.
	amount := (self indexOfOption: initial) - 1.
	(field isRequired or: [ field hasDefault ]) ifFalse: [ min := -1 ]
]

{ #category : 'private' }
AgentFieldNode >> showSeveral [

	self nameFieldOptions.
	numbers := (field holds: initial)
		ifTrue: [ ((initial asArray collect: [ :each | (self indexOfOption: each) - 1 ]) copyWithout: -1) asSet asArray sort ]
		ifFalse: [ #() ].
	self showPhrase: (field shown: initial)
]

{ #category : 'private' }
AgentFieldNode >> indexOfOption: anObject [
	"Two records may be equal and still be two."

	^ field options identityIndexOf: anObject ifAbsent: [ field options indexOf: anObject ]
]

{ #category : 'private' }
AgentFieldNode >> nameFieldOptions [

	self
		name: (field options with: field optionNames collect: [ :option :name |
			| phrase |
			phrase := field phraseForOption: option.
			phrase translated = name ifTrue: [ phrase ] ifFalse: [ name ] ])
		formattedBy: #yourself
]

{ #category : 'private' }
AgentFieldNode >> showFile [

	text := ''.
	field kind == #image ifTrue: [ min := 1 ].
	(field holds: initial) ifFalse: [ ^ self ].
	text := initial name.
	initial format == #image ifTrue: [ bytes := initial picture ]
]

{ #category : 'private' }
AgentFieldNode >> showTyped [

	self showPhrase: (self editedPhraseFor: initial).
	kind == #textArea ifTrue: [ ^ self ].
	self name: { field currency ifNil: [ field unit ]. self example } formattedBy: #yourself.
	kind == #number ifFalse: [ ^ self ].
	amount := initial.
	step := field step.
	min := field min ifNil: [ -1e15 ].
	max := field max ifNil: [ 1e15 ]
]

{ #category : 'private' }
AgentFieldNode >> editedPhraseFor: aValue [
	"The unit stands beside the text, and is not part of it."

	^ (field isNumeric and: [ field holds: aValue ])
		ifTrue: [ NLS english: (field plainTextOf: aValue) translation: (field textOf: aValue) ]
		ifFalse: [ field shown: aValue ]
]

{ #category : 'private' }
AgentFieldNode >> showPhrase: aPhrase [

	text := aPhrase asString.
	translatedText := aPhrase translated = text ifFalse: [ aPhrase translated ]
]

{ #category : 'private' }
AgentFieldNode >> example [
	"What an empty field shows, if anything."

	| from to |
	field kind == #url ifTrue: [ ^ 'example.org' ].
	kind == #duration ifTrue: [ ^ field unit ifNil: [ '1:30' ] ifNotNil: [ nil ] ].
	kind == #number ifFalse: [ ^ nil ].
	from := self editedPhraseFor: field min.
	to := self editedPhraseFor: field max.
	field max ifNil: [ ^ field min ifNotNil: [ (NLS english: '≥ %1' translation: nil) with: from ] ].
	^ field min ifNil: [ (NLS english: '≤ %1' translation: nil) with: to ] ifNotNil: [ (NLS english: '%1–%2' translation: nil) with: from with: to ]
]

{ #category : 'private' }
AgentFieldNode >> valueFor: input [
	"The input is typed text, a value, or the position of an option. What the user left alone stays exactly as it was."

	input == #sample ifTrue: [ ^ field sampleValue ifNil: [ field emptyValue ] ].
	input == #untouched ifTrue: [ ^ (field isBlank: initial) ifTrue: [ field check: nil ] ifFalse: [ initial ] ].
	input isString ifTrue: [ ^ field read: input ].
	kind == #choice ifTrue: [ ^ field check: (input ifNotNil: [ field options at: input + 1 ]) ].
	kind == #several ifTrue: [ ^ field check: (input collect: [ :each | field options at: each + 1 ]) ].
	"No stars is no rating."
	^ field check: ((kind == #rating and: [ input = 0 ]) ifFalse: [ super valueFor: input ])
]
