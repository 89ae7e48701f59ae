Extension { #name : 'AgentCard' }

{ #category : '*Agent-Cards' }
AgentCard >> notify: anObject [
	"Tells the user, with a desktop notification and a message on the canvas."

	AgentSystemMessage post: (AgentCanvas current titleOf: self) displayString , ': ' , anObject displayString key: 'notify-' , self id printString.
	self privateNotice: #notify text: anObject displayString
]
