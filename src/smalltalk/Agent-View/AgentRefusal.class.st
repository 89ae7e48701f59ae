"
I say no to something that the user did or typed, in words that are meant for them. I am not a fault: the handler is rolled back, the input stays, and my text is shown.

	count > stock ifTrue: [ self refuse: 'There are not that many left' ]
"
Class {
	#name : 'AgentRefusal',
	#superclass : 'Error',
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'signaling' }
AgentRefusal class >> because: anObject [

	^ self signal: (anObject class == NLS ifTrue: [ anObject translated ] ifFalse: [ anObject displayString ])
]
