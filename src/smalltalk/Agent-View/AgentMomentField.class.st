"
I am a field of kind #date or #time.
"
Class {
	#name : 'AgentMomentField',
	#superclass : 'AgentField',
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'testing' }
AgentMomentField >> isOrdered [

	^ true
]

{ #category : 'private' }
AgentMomentField >> holds: anObject [

	^ anObject isKindOf: (kind == #date ifTrue: [ Date ] ifFalse: [ Time ])
]

{ #category : 'private' }
AgentMomentField >> parse: aString [

	^ kind == #date ifTrue: [ AgentTypedText dateIn: aString ] ifFalse: [ AgentTypedText timeIn: aString ]
]

{ #category : 'private' }
AgentMomentField >> coerce: aValue [

	(aValue isKindOf: DateAndTime) ifTrue: [ ^ self coerce: (kind == #date ifTrue: [ aValue asDate ] ifFalse: [ aValue asTime ]) ].
	super coerce: aValue.
	^ kind == #date ifTrue: [ aValue ] ifFalse: [ Time fromSeconds: aValue asSeconds floor ]
]

{ #category : 'private' }
AgentMomentField >> phraseFor: aValue [

	^ NLS value: aValue printed: (kind == #date
		ifTrue: [ aValue yyyymmdd ]
		ifFalse: [ aValue print24 first: (aValue second = 0 ifTrue: [ 5 ] ifFalse: [ 8 ]) ])
]

{ #category : 'private' }
AgentMomentField >> example [

	^ kind == #date ifTrue: [ Date today ] ifFalse: [ Time hour: 9 minute: 30 ]
]

{ #category : 'private' }
AgentMomentField >> refuseKind [

	^ self refuse: ((kind == #date ifTrue: [ NLS at: 'Enter a date, such as %1' ] ifFalse: [ NLS at: 'Enter a time, such as %1' ]) with: (self shown: self example))
]
