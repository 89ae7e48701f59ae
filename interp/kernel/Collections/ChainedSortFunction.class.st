"
I order objects by one sort function, and by a second where the first finds no difference.
"
Class {
	#name : 'ChainedSortFunction',
	#superclass : 'SortFunction',
	#instVars : [
		'first',
		'next'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
ChainedSortFunction class >> startWith: first then: next [

	^ self new setFirst: first next: next
]

{ #category : 'evaluating' }
ChainedSortFunction >> collate: a with: b [

	| order |
	order := first collate: a with: b.
	^ order = 0 ifTrue: [ next collate: a with: b ] ifFalse: [ order ]
]

{ #category : 'private' }
ChainedSortFunction >> setFirst: aSortFunction next: nextSortFunction [

	first := aSortFunction.
	next := nextSortFunction
]
