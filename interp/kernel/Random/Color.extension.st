Extension { #name : 'Color' }

{ #category : '*Random' }
Color class >> random [

	^ self h: Random new next * 360 s: (Random new nextBetween: 0.3 and: 1) v: (Random new nextBetween: 0.4 and: 1)
]
