Extension { #name : 'AgentFile' }

{ #category : '*Agent-Tables' }
AgentFile >> asTable [
	"A new AgentTable with a copy of my rows, which the user can edit. It is not on the canvas yet."

	^ self privateTables first asTable
]

{ #category : '*Agent-Tables' }
AgentFile >> privateTableOfSheet: aString [

	^ aString ifEmpty: [ self asTable ] ifNotEmpty: [ (self privateTableNamed: aString) asTable ]
]
