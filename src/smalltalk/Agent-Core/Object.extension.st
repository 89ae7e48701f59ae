Extension { #name : 'Object' }

{ #category : '*Agent-Core' }
Object >> inspect [
	"Shows me in the inspector, once the evaluation that the user started in the playground or the
	inspector has ended. Anywhere else this does nothing. Answers me."

	<primitive: 'tools.inspect'>
	^ self
]
