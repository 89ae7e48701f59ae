"
Makes a request to the model, as Spotlight does, and answers its reply.

	AgentGateway ask: 'make me a counter widget'
	(AgentGateway new profile: (AgentInferenceProfile profileNamed: 'Local')) run: 'add a reset button'

It works only from code that the user typed: not from a method, a handler, a routine or the model's own code. That is why an idle Loam costs nothing. The caller waits, and the request is an action of its own.
"
Class {
	#name : 'AgentGateway',
	#superclass : 'Object',
	#instVars : [
		'profile'
	],
	#category : 'Agent-Core',
	#package : 'Agent-Core'
}

{ #category : 'asking' }
AgentGateway class >> ask: aString [

	^ self new run: aString
]

{ #category : 'private' }
AgentGateway >> privateAsk: aString profileNamed: aName [

	<primitive: 'gateway.ask'>
	^ self error: 'A request must be a string, not ' , aString printString
]

{ #category : 'accessing' }
AgentGateway >> profile [

	^ profile ifNil: [ AgentInferenceProfile current ]
]

{ #category : 'accessing' }
AgentGateway >> profile: aProfile [

	(aProfile isKindOf: AgentInferenceProfile) ifFalse: [
		^ self error: 'profile: takes an AgentInferenceProfile, not ' , aProfile printString ].
	profile := aProfile
]

{ #category : 'asking' }
AgentGateway >> run: aString [

	^ self privateAsk: aString profileNamed: (profile ifNotNil: [ profile name ])
]
