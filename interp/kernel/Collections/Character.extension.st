Extension { #name : 'Character' }

{ #category : '*Collections' }
Character >> shouldBePrintedAsLiteral [

	^ self printString first = $$
]
