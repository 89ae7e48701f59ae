"
I ask for the facts that a shared card needs and this world lacks, and leave the canvas when I have them all.
"
Class {
	#name : 'AgentFactRequest',
	#superclass : 'AgentCard',
	#instVars : [
		'kinds'
	],
	#category : 'Agent-Cards',
	#package : 'Agent-Cards'
}

{ #category : 'instance creation' }
AgentFactRequest class >> askFor: pairs aboveX: x y: y [
	"Each pair is a key, and what the fact was where the card came from: 'text', 'number', 'boolean', 'date' or 'list'. Answers nil if none is missing. An import has nothing above it, while below it a card that waits for trust needs room for saying so."

	| request |
	request := self new setPairs: pairs.
	^ request missingKeys ifEmpty: [ nil ] ifNotEmpty: [ :keys | request summonAt: x @ (y - 110 - (44 * keys size)) ]
]

{ #category : 'accessing' }
AgentFactRequest >> missingKeys [

	^ kinds keys select: [ :each | (AgentKnowledge at: each ifAbsent: [ nil ]) isNil ]
]

{ #category : 'describing' }
AgentFactRequest >> title [

	^ (NLS at: 'Facts Needed') translated
]

{ #category : 'describing' }
AgentFactRequest >> describe [

	^ 'Asks for the facts that a shared card needs: ' , (', ' join: self missingKeys)
]

{ #category : 'rendering' }
AgentFactRequest >> renderOn: ui [

	self missingKeys ifEmpty: [ ^ ui text: (NLS at: 'Nothing more is needed.') ].
	(ui text: (NLS at: 'The shared card needs to know:')) dim.
	self missingKeys do: [ :key | ui field: key onSubmit: [ :text | self answer: text trimBoth for: key ] ]
]

{ #category : 'private' }
AgentFactRequest >> setPairs: pairs [

	kinds := OrderedDictionary new.
	pairs do: [ :each | each first trimBoth ifNotEmpty: [ :key | kinds at: key put: each last ] ]
]

{ #category : 'private' }
AgentFactRequest >> answer: aString for: key [

	| body |
	aString ifEmpty: [ ^ self ].
	body := self read: aString as: (kinds at: key).
	(AgentFact key: key body: nil) body: body origin: 'Entered by you'.
	self missingKeys ifEmpty: [ self delete ]
]

{ #category : 'private' }
AgentFactRequest >> read: aString as: kind [

	| field |
	kind = 'list' ifTrue: [ ^ (aString substrings: ',') asArray collect: [ :each | each trimBoth ] ].
	(#( 'number' 'boolean' 'date' ) includes: kind) ifFalse: [ ^ aString ].
	field := AgentField kind: kind.
	^ field check: ((field isNumeric ifTrue: [ AgentTypedText firstNumberIn: aString ]) ifNil: [ aString ])
]
