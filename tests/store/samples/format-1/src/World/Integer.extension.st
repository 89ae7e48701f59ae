Extension { #name : 'Integer' }

{ #category : '*World' }
Integer >> sampleLabel [

	^ self printString , ' presses'
]
