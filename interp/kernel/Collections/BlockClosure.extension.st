Extension { #name : 'BlockClosure' }

{ #category : '*Collections' }
BlockClosure >> split: aSequence indicesDo: aBlock [
	"Cuts aSequence at each element for which I answer true."

	| start |
	start := 1.
	1 to: aSequence size do: [ :index |
		(self value: (aSequence at: index)) ifTrue: [
			aBlock value: start value: index - 1.
			start := index + 1 ] ].
	aBlock value: start value: aSequence size
]
