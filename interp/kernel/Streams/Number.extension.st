Extension { #name : 'Number' }

{ #category : '*Streams' }
Number >> putOn: aStream [

	aStream isBinary ifTrue: [ aStream nextPutAll: self asByteArray ] ifFalse: [ aStream print: self ]
]
