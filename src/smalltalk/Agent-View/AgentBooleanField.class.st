"
I am a field that is on or off. If I am required, I must be on.
"
Class {
	#name : 'AgentBooleanField',
	#superclass : 'AgentField',
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'accessing' }
AgentBooleanField >> emptyValue [

	^ false
]

{ #category : 'testing' }
AgentBooleanField >> isBlank: aValue [

	^ aValue == false or: [ super isBlank: aValue ]
]

{ #category : 'private' }
AgentBooleanField >> holds: anObject [

	^ anObject isKindOf: Boolean
]

{ #category : 'private' }
AgentBooleanField >> parse: aString [

	^ AgentTypedText booleanIn: aString
]

{ #category : 'private' }
AgentBooleanField >> coerce: aValue [

	^ aValue isNumber ifTrue: [ self convert: aValue printString ] ifFalse: [ super coerce: aValue ]
]

{ #category : 'private' }
AgentBooleanField >> example [

	^ true
]

{ #category : 'private' }
AgentBooleanField >> refuseKind [

	^ self refuse: (NLS at: 'Enter yes or no')
]
