Extension { #name : 'String' }

{ #category : '*Colors' }
String >> asColor [

	^ Color fromString: self
]
