"
I am a marker or a route of an AgentMapNode. My numbers are latitudes and longitudes in turn.
"
Class {
	#name : 'AgentMapPart',
	#superclass : 'AgentViewNode',
	#category : 'Agent-Pictures',
	#package : 'Agent-Pictures'
}

{ #category : 'private' }
AgentMapPart >> selects: anObject [

	subject := anObject
]

{ #category : 'private' }
AgentMapPart >> onSelect: aBlock [

	self onClick: [ self run: aBlock with: subject ]
]
