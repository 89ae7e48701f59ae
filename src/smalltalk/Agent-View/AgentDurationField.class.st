"
I am a field for a length of time, typed as 1:30, 90 min or 1.5 h. A number alone counts in my unit, and is refused if I have none.
"
Class {
	#name : 'AgentDurationField',
	#superclass : 'AgentField',
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'testing' }
AgentDurationField >> isOrdered [

	^ true
]

{ #category : 'private' }
AgentDurationField >> holds: anObject [

	^ anObject isKindOf: Duration
]

{ #category : 'private' }
AgentDurationField >> parse: aString [

	^ (AgentTypedText durationIn: aString) ifNil: [ AgentTypedText numberIn: aString ]
]

{ #category : 'private' }
AgentDurationField >> coerce: aValue [

	(aValue isNumber and: [ aValue isFinite ]) ifFalse: [ ^ super coerce: aValue ].
	aValue = 0 ifTrue: [ ^ Duration zero ].
	^ Duration milliSeconds: (aValue * 1000 * (self secondsInUnit ifNil: [ self refuseKind ])) rounded
]

{ #category : 'private' }
AgentDurationField >> secondsInUnit [

	^ unit ifNotNil: [ AgentTypedText secondsIn: unit ]
]

{ #category : 'private' }
AgentDurationField >> phraseFor: aValue [
	"Hours of work are not added up into days."

	^ aValue privatePhraseWithDays: (self secondsInUnit ifNil: [ 0 ]) >= 86400
]

{ #category : 'private' }
AgentDurationField >> example [

	^ 90 minutes
]

{ #category : 'private' }
AgentDurationField >> refuseKind [

	^ self refuse: (NLS at: 'Enter a duration, such as 1:30, 90 min or 2 h')
]
