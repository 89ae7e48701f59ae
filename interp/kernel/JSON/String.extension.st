Extension { #name : 'String' }

{ #category : '*JSON' }
String >> neoJsonOn: aWriter [

	aWriter writeString: self
]
