"
I am a field of kind #text, #longText or #url.
"
Class {
	#name : 'AgentTextField',
	#superclass : 'AgentField',
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'accessing' }
AgentTextField >> emptyValue [

	^ ''
]

{ #category : 'private' }
AgentTextField >> holds: anObject [

	^ anObject isString
]

{ #category : 'private' }
AgentTextField >> convert: aValue [

	| text |
	text := (self shown: aValue) translated.
	^ kind == #url ifTrue: [ self addressIn: text trimBoth ] ifFalse: [ text ]
]

{ #category : 'private' }
AgentTextField >> addressIn: aString [
	"People leave out the https://, and a link needs it."

	(aString anySatisfy: [ :each | each isSeparator ]) ifTrue: [ self refuseKind ].
	(aString matchesRegex: '([a-zA-Z][a-zA-Z0-9+.]*\://|mailto\:|tel\:).+') ifTrue: [ ^ aString ].
	(aString matchesRegex: '[^@/]+@[^@/]+\.[^@/]+') ifTrue: [ ^ 'mailto:' , aString ].
	^ (aString matchesRegex: '[^./]+\.[^./].*') ifTrue: [ 'https://' , aString ] ifFalse: [ self refuseKind ]
]

{ #category : 'private' }
AgentTextField >> example [
	"Digits serve as a name, and as the number that a card may parse them into."

	^ kind == #url ifTrue: [ 'https://example.org' ] ifFalse: [ '12' ]
]

{ #category : 'private' }
AgentTextField >> refuseKind [

	^ self refuse: (NLS at: 'Enter a web address, such as example.org')
]
