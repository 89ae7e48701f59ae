Extension { #name : 'Character' }

{ #category : '*Streams' }
Character >> putOn: aStream [

	aStream nextPut: self
]
