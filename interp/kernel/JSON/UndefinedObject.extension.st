Extension { #name : 'UndefinedObject' }

{ #category : '*JSON' }
UndefinedObject >> neoJsonOn: aWriter [

	aWriter writeNull
]
