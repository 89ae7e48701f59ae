Extension { #name : 'Point' }

{ #category : '*Random' }
Point >> atRandom [

	^ x atRandom @ y atRandom
]

{ #category : '*Random' }
Point >> atRandom: aRandom [

	^ (x atRandom: aRandom) @ (y atRandom: aRandom)
]
