Extension { #name : 'Boolean' }

{ #category : '*Collections' }
Boolean >> threeWayCompareTo: other [
	"False comes before true."

	^ self asBit - other asBit
]
