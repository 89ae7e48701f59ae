Extension { #name : 'Object' }

{ #category : '*Streams' }
Object >> putOn: aStream [
	"What aStream << self does."

	aStream nextPut: self
]
