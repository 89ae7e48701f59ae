"
A card that renders whatever block a test gives it.
"
Class {
	#name : 'BlockCard',
	#superclass : 'AgentWidget',
	#instVars : [
		'block',
		'last'
	],
	#category : 'Agent-View-Tests',
	#package : 'Agent-View-Tests'
}

{ #category : 'instance creation' }
BlockCard class >> render: aBlock [

	^ AgentView render: (self new block: aBlock)
]

{ #category : 'accessing' }
BlockCard >> block: aBlock [

	block := aBlock
]

{ #category : 'accessing' }
BlockCard >> last [

	^ last
]

{ #category : 'accessing' }
BlockCard >> last: anObject [

	last := anObject
]

{ #category : 'rendering' }
BlockCard >> renderOn: ui [

	block value: ui
]
