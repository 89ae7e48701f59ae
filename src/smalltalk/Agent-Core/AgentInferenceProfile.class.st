"
A named choice of provider and model. Profiles are made in Preferences; Smalltalk can only read them, and never sees a key or an address.
"
Class {
	#name : 'AgentInferenceProfile',
	#superclass : 'Object',
	#instVars : [
		'name',
		'provider',
		'model'
	],
	#category : 'Agent-Core',
	#package : 'Agent-Core'
}

{ #category : 'accessing' }
AgentInferenceProfile class >> all [

	<primitive: 'profile.all'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
AgentInferenceProfile class >> current [

	<primitive: 'profile.current'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
AgentInferenceProfile class >> profileNamed: aString [

	^ self all
		  detect: [ :each | each name = aString asString ]
		  ifNone: [
			  self error: 'There is no profile named ' , aString printString , '. There are: '
				  , (', ' join: (self all collect: [ :each | each name ])) ]
]

{ #category : 'comparing' }
AgentInferenceProfile >> = anObject [

	^ self class == anObject class and: [ name = anObject name ]
]

{ #category : 'comparing' }
AgentInferenceProfile >> hash [

	^ name hash
]

{ #category : 'accessing' }
AgentInferenceProfile >> model [

	^ model
]

{ #category : 'accessing' }
AgentInferenceProfile >> name [

	^ name
]

{ #category : 'printing' }
AgentInferenceProfile >> printOn: aStream [

	super printOn: aStream.
	aStream nextPut: $(; print: name; nextPut: $)
]

{ #category : 'accessing' }
AgentInferenceProfile >> provider [

	^ provider
]
