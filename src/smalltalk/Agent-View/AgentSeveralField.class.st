"
I am a field whose value is an array of some of my options, which are typed and shown with commas between them.
"
Class {
	#name : 'AgentSeveralField',
	#superclass : 'AgentChoiceField',
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'testing' }
AgentSeveralField >> isBlank: aValue [

	^ (super isBlank: aValue) or: [ aValue isCollection and: [ aValue isEmpty ] ]
]

{ #category : 'private' }
AgentSeveralField >> holds: anObject [

	^ anObject isCollection and: [ anObject isString not and: [ anObject isDictionary not ] ]
]

{ #category : 'private' }
AgentSeveralField >> convert: aValue [

	| chosen |
	chosen := aValue isString
		ifTrue: [ self parse: aValue asString ]
		ifFalse: [ ((self holds: aValue) ifTrue: [ aValue asArray ] ifFalse: [ { aValue } ]) collect: [ :each | self optionFor: each ] ].
	^ self options select: [ :each | chosen identityIncludes: each ]
]

{ #category : 'private' }
AgentSeveralField >> parse: aString [
	"A name may have a comma in it, so the longest run of parts that names an option is taken."

	| parts chosen |
	parts := (aString substrings: ',') asArray reject: [ :each | self isBlank: each ].
	parts size > 200 ifTrue: [ self refuseKind ].
	chosen := OrderedCollection new.
	[ parts isEmpty ] whileFalse: [
		| count option |
		count := ((parts size min: 4) to: 1 by: -1)
			detect: [ :each | (option := self optionNamed: (',' join: (parts first: each)) trimBoth) notNil ]
			ifNone: [ self refuseKind ].
		chosen add: option.
		parts := parts allButFirst: count ].
	^ chosen
]

{ #category : 'private' }
AgentSeveralField >> phraseFor: aValue [

	| names |
	names := aValue asArray collect: [ :each | self phraseForOption: each ].
	^ NLS
		english: (', ' join: (names collect: [ :each | each asString ]))
		translation: (', ' join: (names collect: [ :each | each translated ]))
]

{ #category : 'private' }
AgentSeveralField >> example [

	^ self options first: (options size min: 1)
]
