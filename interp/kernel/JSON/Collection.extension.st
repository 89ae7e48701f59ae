Extension { #name : 'Collection' }

{ #category : '*JSON' }
Collection >> neoJsonOn: aWriter [

	self isDictionary ifTrue: [ aWriter writeMap: self ] ifFalse: [ aWriter writeList: self ]
]
