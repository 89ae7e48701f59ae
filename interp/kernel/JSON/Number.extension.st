Extension { #name : 'Number' }

{ #category : '*JSON' }
Number >> neoJsonOn: aWriter [

	self isInteger ifTrue: [ aWriter writeInteger: self ] ifFalse: [ aWriter writeFloat: self asFloat ]
]
