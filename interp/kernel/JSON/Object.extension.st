Extension { #name : 'Object' }

{ #category : '*JSON' }
Object >> neoJsonOn: aWriter [

	aWriter writeObject: self
]
