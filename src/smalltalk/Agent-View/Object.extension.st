Extension { #name : 'Object' }

{ #category : '*Agent-View' }
Object >> isUnknown [
	"Only a fact that nobody has told Loam yet answers true."

	^ false
]
