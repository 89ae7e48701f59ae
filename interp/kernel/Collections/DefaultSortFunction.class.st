"
I order objects by their own < and =.
"
Class {
	#name : 'DefaultSortFunction',
	#superclass : 'SortFunction',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'evaluating' }
DefaultSortFunction >> collate: a with: b [

	^ a threeWayCompareTo: b
]
