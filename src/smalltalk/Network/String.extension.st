Extension { #name : 'String' }

{ #category : '*Network' }
String >> asUrl [

	^ ZnUrl fromString: self
]

{ #category : '*Network' }
String >> asZnUrl [

	^ self asUrl
]

{ #category : '*Network' }
String >> asZnMimeType [

	^ ZnMimeType fromString: self
]
