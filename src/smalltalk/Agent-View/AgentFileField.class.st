"
I am a field of kind #file or #image. My value is an AgentFile that is not on the canvas.
"
Class {
	#name : 'AgentFileField',
	#superclass : 'AgentField',
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'private' }
AgentFileField >> holds: anObject [

	^ (anObject respondsTo: #format) and: [ anObject respondsTo: #bytes ]
]

{ #category : 'private' }
AgentFileField >> coerce: aValue [

	super coerce: aValue.
	^ (kind == #image and: [ aValue format ~~ #image ]) ifTrue: [ self refuseKind ] ifFalse: [ aValue ]
]

{ #category : 'private' }
AgentFileField >> refuseKind [

	^ self refuse: (kind == #image ifTrue: [ NLS at: 'Choose a picture' ] ifFalse: [ NLS at: 'Choose a file' ])
]
