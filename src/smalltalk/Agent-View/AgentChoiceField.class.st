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
	"As they are now, so that a field that is kept in a slot follows its collection."

	^ options asArray
]

{ #category : 'accessing' }
AgentChoiceField >> optionNames [
	"What to list for the user to choose from. Namesakes are numbered, so that each name reads back as its own option."

	| names counts seen |
	names := self plainNames.
	counts := names asBag.
	seen := Bag new.
	^ names collect: [ :each |
		(counts occurrencesOf: each) = 1 ifTrue: [ each ] ifFalse: [
			seen add: each.
			each , ' (' , (seen occurrencesOf: each) printString , ')' ] ]
]

{ #category : 'printing' }
AgentChoiceField >> textOf: aValue [

	| name index |
	name := self print: aValue.
	(aValue isNil or: [ aValue isString or: [ (self plainNames occurrencesOf: name) < 2 ] ]) ifTrue: [ ^ name ].
	index := self options identityIndexOf: aValue.
	^ index = 0 ifTrue: [ name ] ifFalse: [ self optionNames at: index ]
]

{ #category : 'private' }
AgentChoiceField >> setOptions: aCollection [

	(aCollection isNil or: [ aCollection isUnknown ]) ifTrue: [ ^ self setOptions: #(  ) ].
	(aCollection isCollection and: [ aCollection isString not ]) ifFalse: [
		AgentField reject: aCollection because: 'The options of a field are a collection, such as #(''Food'' ''Rent'')' ].
	options := aCollection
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

	| all names found |
	all := self options.
	names := self plainNames.
	found := (1 to: all size) select: [ :index | (names at: index) = aString ].
	found ifEmpty: [
		found := (1 to: all size) select: [ :index |
			((names at: index) trimBoth sameAs: aString) or: [ (AgentField nameOf: (all at: index)) sameAs: aString ] ] ].
	found size > 1 ifTrue: [ self refuse: ((NLS at: 'Several are called “%1”. Choose one from the list') with: aString) ].
	found ifNotEmpty: [ ^ all at: found first ].
	^ (aString endsWith: ')') ifTrue: [ all at: (self optionNames indexOf: aString) ifAbsent: [ nil ] ]
]

{ #category : 'private' }
AgentChoiceField >> plainNames [

	^ self options collect: [ :each |
		each isDictionary ifTrue: [ AgentField nameOfRecord: each ] ifFalse: [ (self phraseForOption: each) translated ] ]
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

	^ options ifEmpty: [ nil ] ifNotEmpty: [ self options first ]
]

{ #category : 'private' }
AgentChoiceField >> refuseKind [

	options ifEmpty: [ ^ self refuse: (NLS at: 'There is nothing to choose from yet') ].
	^ self refuse: ((NLS at: 'Choose from %1') with:
		(', ' join: ((self options first: (options size min: 8)) collect: [ :each | (self phraseForOption: each) translated ]))
			, (options size > 8 ifTrue: [ ', …' ] ifFalse: [ '' ]))
]
