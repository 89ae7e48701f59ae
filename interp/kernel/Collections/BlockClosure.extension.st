Extension { #name : 'BlockClosure' }

{ #category : '*Collections' }
BlockClosure >> asSortFunction [

	^ self ascending
]

{ #category : '*Collections' }
BlockClosure >> ascending [
	"A sort function: by my value for each element if I take one argument, or by my answer of -1, 0
	or 1 if I take two."

	^ self numArgs = 1
		  ifTrue: [ PropertySortFunction property: self ]
		  ifFalse: [ CollatorBlockFunction usingBlock: self ]
]

{ #category : '*Collections' }
BlockClosure >> collatedBy: aSortFunction [

	^ PropertySortFunction property: self collatedWith: aSortFunction
]

{ #category : '*Collections' }
BlockClosure >> descending [

	^ self ascending reversed
]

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
