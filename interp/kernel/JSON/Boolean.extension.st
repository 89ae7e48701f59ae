Extension { #name : 'Boolean' }

{ #category : '*JSON' }
Boolean >> neoJsonOn: aWriter [

	aWriter writeBoolean: self
]
