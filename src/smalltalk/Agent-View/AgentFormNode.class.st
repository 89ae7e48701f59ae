"
I am a form: some fields and a button. My handler gets a dictionary from each field's name to what was entered.
"
Class {
	#name : 'AgentFormNode',
	#superclass : 'AgentViewNode',
	#instVars : [
		'names',
		'converters'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'private' }
AgentFormNode >> names: anArray [

	names := anArray collect: [ :each | each class == NLS ifTrue: [ each asString ] ifFalse: [ each ] ]
]

{ #category : 'private' }
AgentFormNode >> addConverter: aBlock [
	"The block makes the value of my last field from what was entered."

	(converters ifNil: [ converters := OrderedCollection new ]) add: aBlock
]

{ #category : 'private' }
AgentFormNode >> valueFor: input [

	| values |
	values := Dictionary new.
	names withIndexDo: [ :name :index |
		values at: name put: ((converters at: index) value: ((children at: index) valueFor: (input at: index))) ].
	^ values
]
