Extension { #name : 'String' }

{ #category : '*Random' }
String >> asUUID [

	^ UUID fromString: self
]
