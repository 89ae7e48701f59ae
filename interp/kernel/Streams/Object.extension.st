Extension { #name : 'Object' }

{ #category : '*Streams' }
Object >> putOn: aStream [
	"What aStream << self does."

	aStream isCharacters
		ifTrue: [ aStream nextPutAll: self asString ]
		ifFalse: [ aStream nextPut: self ]
]
