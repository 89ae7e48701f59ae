"
I am a field whose value is one of some objects, which are typed and shown by their names.
"
Class {
	#name : 'AgentChoiceField',
	#superclass : 'AgentField',
	#instVars : [
		'options'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'instance creation' }
AgentChoiceField class >> kind: aSymbol options: aCollection [

	^ (self new setKind: aSymbol) setOptions: aCollection
]

{ #category : 'accessing' }
AgentChoiceField >> options [

	^ options
]

{ #category : 'accessing' }
AgentChoiceField >> optionNames [
	"What to list for the user to choose from. Namesakes are numbered, so that each name reads back as its own option."

	| names counts seen |
	names := options collect: [ :each | (self phraseForOption: each) translated ].
	counts := names asBag.
	seen := Bag new.
	^ names collect: [ :each |
		(counts occurrencesOf: each) = 1 ifTrue: [ each ] ifFalse: [
			seen add: each.
			each , ' (' , (seen occurrencesOf: each) printString , ')' ] ]
]

{ #category : 'printing' }
AgentChoiceField >> textOf: aValue [

	| index |
	index := (aValue isNil or: [ aValue isString ]) ifTrue: [ 0 ] ifFalse: [ options identityIndexOf: aValue ].
	^ index = 0 ifTrue: [ self print: aValue ] ifFalse: [ self optionNames at: index ]
]

{ #category : 'private' }
AgentChoiceField >> setOptions: aCollection [

	(aCollection isNil or: [ aCollection isUnknown ]) ifTrue: [ ^ self setOptions: #(  ) ].
	(aCollection isCollection and: [ aCollection isString not ]) ifFalse: [
		AgentField reject: aCollection because: 'The options of a field are a collection, such as #(''Food'' ''Rent'')' ].
	options := aCollection asArray
]

{ #category : 'private' }
AgentChoiceField >> holds: anObject [

	^ true
]

{ #category : 'private' }
AgentChoiceField >> convert: aValue [

	^ self optionFor: aValue
]

{ #category : 'private' }
AgentChoiceField >> optionFor: aValue [
	"Two records may be equal and still be two."

	options do: [ :each | each == aValue ifTrue: [ ^ each ] ].
	options do: [ :each | each = aValue ifTrue: [ ^ each ] ].
	^ (aValue isString ifTrue: [ self optionNamed: aValue asString trimBoth ]) ifNil: [ self refuseKind ]
]

{ #category : 'private' }
AgentChoiceField >> optionNamed: aString [
	"Nil if there is none."

	| index found |
	index := self optionNames indexOf: aString.
	index > 0 ifTrue: [ ^ options at: index ].
	found := options select: [ :each |
		| name |
		name := self phraseForOption: each.
		(name translated trimBoth sameAs: aString) or: [ name asString sameAs: aString ] ].
	found size > 1 ifTrue: [ self refuse: ((NLS at: 'Several are called “%1”. Choose one from the list') with: aString) ].
	^ found ifEmpty: [ nil ] ifNotEmpty: [ found first ]
]

{ #category : 'private' }
AgentChoiceField >> phraseFor: aValue [

	^ self phraseForOption: aValue
]

{ #category : 'private' }
AgentChoiceField >> phraseForOption: anObject [

	^ NLS value: anObject printed: (AgentField nameOf: anObject)
]

{ #category : 'private' }
AgentChoiceField >> example [

	^ options ifEmpty: [ nil ] ifNotEmpty: [ options first ]
]

{ #category : 'private' }
AgentChoiceField >> refuseKind [

	options ifEmpty: [ ^ self refuse: (NLS at: 'There is nothing to choose from yet') ].
	^ self refuse: ((NLS at: 'Choose from %1') with:
		(', ' join: ((options first: (options size min: 8)) collect: [ :each | (self phraseForOption: each) translated ]))
			, (options size > 8 ifTrue: [ ', …' ] ifFalse: [ '' ]))
]
