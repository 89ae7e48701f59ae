"
I am a form: some fields and a button. My handler gets a dictionary from each field's name to its value, and runs only if every field takes what was entered.

Beside a list or a table that has rows I fold into one button, unless I was given values to edit.
"
Class {
	#name : 'AgentFormNode',
	#superclass : 'AgentViewNode',
	#instVars : [
		'names'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'private' }
AgentFormNode >> fields: pairs values: aDictionary [
	"A field that the dictionary does not name starts with its default."

	names := pairs collect: [ :each | each key class == NLS ifTrue: [ each key asString ] ifFalse: [ each key ] ].
	view inside: self do: [
		pairs with: names do: [ :pair :name |
			| field |
			field := AgentField inForm: pair value.
			(view add: (AgentFieldNode kindFor: field) label: nil class: AgentFieldNode)
				label: pair key;
				field: field startingWith: (aDictionary at: name ifAbsent: [ field hasDefault ifTrue: [ field defaultValue ] ]) ] ]
]

{ #category : 'private' }
AgentFormNode >> keepValues [

	self setFlag: 18
]

{ #category : 'private' }
AgentFormNode >> foldIn: aNode besideRows: aBoolean [
	"Looks for me below that node. Rows in another tab are not beside me, and an expander already folds what is in it."

	aNode == self ifTrue: [ ^ aBoolean ifTrue: [ self setFlag: 17 ] ].
	aNode kind == #expander ifTrue: [ ^ self ].
	aNode parts do: [ :each | self foldIn: each besideRows: (each kind == #tab ifTrue: [ each showsRows ] ifFalse: [ aBoolean ]) ]
]

{ #category : 'private' }
AgentFormNode >> check: aString at: index [
	"The user has left that field. Signals an AgentRefusal if it would not take the text."

	(self children at: index) valueFor: aString
]

{ #category : 'private' }
AgentFormNode >> valueFor: input [
	"The refusal has a line for each field that is wrong, which starts with its label. The window marks the fields by that."

	| values problems |
	values := Dictionary new.
	problems := OrderedCollection new.
	self children withIndexDo: [ :node :index |
		[ values at: (names at: index) put: (node valueFor: (input == #sample ifTrue: [ input ] ifFalse: [ input at: index ])) ]
			on: AgentRefusal
			do: [ :refusal | problems add: node label asString , ': ' , (' ' join: refusal messageText lines) ] ].
	problems ifNotEmpty: [ self refuse: (String lf join: problems) ].
	^ values
]
