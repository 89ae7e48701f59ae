Extension { #name : 'Symbol' }

{ #category : '*Collections' }
Symbol >> asSortFunction [

	^ self ascending
]

{ #category : '*Collections' }
Symbol >> ascending [
	"A sort function, by what each element answers to me."

	^ PropertySortFunction property: self
]

{ #category : '*Collections' }
Symbol >> collatedBy: aSortFunction [

	^ PropertySortFunction property: self collatedWith: aSortFunction
]

{ #category : '*Collections' }
Symbol >> descending [

	^ self ascending reversed
]
