Extension { #name : 'Integer' }

{ #category : '*Time' }
Integer >> asYear [

	^ Year year: self
]
