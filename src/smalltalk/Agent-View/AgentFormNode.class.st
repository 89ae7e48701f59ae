"
I am a form: some fields and a button. My handler gets a dictionary from each field's name to what was entered.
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
AgentFormNode >> names: anArray [

	names := anArray collect: [ :each | each class == NLS ifTrue: [ each asString ] ifFalse: [ each ] ]
]

{ #category : 'private' }
AgentFormNode >> valueFor: input [

	| values |
	values := Dictionary new.
	names withIndexDo: [ :name :index | values at: name put: ((children at: index) valueFor: (input at: index)) ].
	^ values
]
