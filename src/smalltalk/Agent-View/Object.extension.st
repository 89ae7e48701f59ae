Extension { #name : 'Object' }

{ #category : '*Agent-View' }
Object >> isUnknown [
	"Only a fact that nobody has told Loam yet answers true."

	^ false
]

{ #category : '*Agent-View' }
Object >> refuse: reason [
	"In a handler: takes back what it has done, keeps what the user entered, and shows them these words."

	^ AgentRefusal because: reason
]
