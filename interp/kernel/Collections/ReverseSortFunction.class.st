"
I order objects the other way round from another sort function.
"
Class {
	#name : 'ReverseSortFunction',
	#superclass : 'SortFunction',
	#instVars : [
		'baseSortFunction'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
ReverseSortFunction class >> on: aSortFunction [

	^ self new setBase: aSortFunction
]

{ #category : 'evaluating' }
ReverseSortFunction >> collate: a with: b [

	^ baseSortFunction collate: b with: a
]

{ #category : 'converting' }
ReverseSortFunction >> reversed [

	^ baseSortFunction
]

{ #category : 'private' }
ReverseSortFunction >> setBase: aSortFunction [

	baseSortFunction := aSortFunction
]

{ #category : 'converting' }
ReverseSortFunction >> undefinedFirst [

	^ baseSortFunction undefinedLast reversed
]

{ #category : 'converting' }
ReverseSortFunction >> undefinedLast [

	^ baseSortFunction undefinedFirst reversed
]
