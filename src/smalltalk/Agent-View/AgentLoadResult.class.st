"
I am what a load last brought, and when. I am saved with its card, so the card has something to show after a restart.
"
Class {
	#name : 'AgentLoadResult',
	#superclass : 'Object',
	#instVars : [
		'source',
		'key',
		'value',
		'time'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'instance creation' }
AgentLoadResult class >> source: aString key: key value: anObject [

	^ self new setSource: aString key: key value: anObject
]

{ #category : 'accessing' }
AgentLoadResult >> source [

	^ source
]

{ #category : 'accessing' }
AgentLoadResult >> key [

	^ key
]

{ #category : 'accessing' }
AgentLoadResult >> value [

	^ value
]

{ #category : 'accessing' }
AgentLoadResult >> time [

	^ time
]

{ #category : 'private' }
AgentLoadResult >> setSource: aString key: aKey value: anObject [

	source := aString.
	key := aKey.
	value := anObject.
	time := DateAndTime now
]
