"
I stand for a fact that nobody has told Loam yet. I print as unknown and answer true to #isUnknown. As the key of a load, I ask the user for the fact.
"
Class {
	#name : 'AgentUnknown',
	#superclass : 'Object',
	#instVars : [
		'key'
	],
	#category : 'Agent-Cards',
	#package : 'Agent-Cards'
}

{ #category : 'instance creation' }
AgentUnknown class >> key: aKey [

	^ self new setKey: aKey asString asSymbol
]

{ #category : 'accessing' }
AgentUnknown >> key [

	^ key
]

{ #category : 'testing' }
AgentUnknown >> isUnknown [

	^ true
]

{ #category : 'comparing' }
AgentUnknown >> = other [

	^ self class == other class and: [ key sameAs: other key ]
]

{ #category : 'comparing' }
AgentUnknown >> hash [

	^ key asLowercase hash
]

{ #category : 'printing' }
AgentUnknown >> printOn: aStream [

	aStream nextPutAll: 'unknown'
]

{ #category : 'rendering' }
AgentUnknown >> askOn: ui [
	"Adds a field in which the user can state the fact."

	(ui text: ((NLS at: 'This card needs to know “%1”.') with: key asString)) dim.
	ui field: key onSubmit: [ :text |
		((AgentFact key: key body: nil) edit: text) ]
]

{ #category : 'reflective operations' }
AgentUnknown >> doesNotUnderstand: aMessage [

	^ self cannotAnswer: aMessage selector
]

{ #category : 'reflective operations' }
AgentUnknown >> adaptToNumber: aNumber andSend: selector [

	^ self cannotAnswer: selector
]

{ #category : 'private' }
AgentUnknown >> setKey: aSymbol [

	key := aSymbol
]

{ #category : 'private' }
AgentUnknown >> cannotAnswer: selector [

	^ self error: 'The fact #' , key , ' is unknown, so #' , selector
		, ' cannot use it. Test it with isUnknown, or give a default with AgentKnowledge at: #' , key , ' ifAbsent: [ … ]'
]
