"
I put nil first or last, and leave the rest to another sort function.
"
Class {
	#name : 'UndefinedSortFunction',
	#superclass : 'SortFunction',
	#instVars : [
		'baseSortFunction',
		'direction'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
UndefinedSortFunction class >> on: aSortFunction direction: direction [
	"With -1, nil comes first; with 1, last."

	^ self new setBase: aSortFunction direction: direction
]

{ #category : 'evaluating' }
UndefinedSortFunction >> collate: a with: b [

	a ifNil: [ ^ b ifNil: [ 0 ] ifNotNil: [ direction ] ].
	b ifNil: [ ^ direction negated ].
	^ baseSortFunction collate: a with: b
]

{ #category : 'private' }
UndefinedSortFunction >> setBase: aSortFunction direction: anInteger [

	baseSortFunction := aSortFunction.
	direction := anInteger
]
