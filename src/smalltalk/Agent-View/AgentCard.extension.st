Extension { #name : 'AgentCard' }

{ #category : '*Agent-View' }
AgentCard >> reload [
	"Runs this card's loads again, whether or not it is on screen."

	<primitive: 'view.reload'>
	^ self
]
