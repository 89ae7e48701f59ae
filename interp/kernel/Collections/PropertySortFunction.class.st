"
I order objects by what a selector or a one-argument block answers for each.
"
Class {
	#name : 'PropertySortFunction',
	#superclass : 'SortFunction',
	#instVars : [
		'property',
		'baseSortFunction'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
PropertySortFunction class >> property: selectorOrBlock [

	^ self property: selectorOrBlock collatedWith: SortFunction default
]

{ #category : 'instance creation' }
PropertySortFunction class >> property: selectorOrBlock collatedWith: aSortFunction [

	^ self new setProperty: selectorOrBlock base: aSortFunction asSortFunction
]

{ #category : 'evaluating' }
PropertySortFunction >> collate: a with: b [

	^ baseSortFunction collate: (property value: a) with: (property value: b)
]

{ #category : 'private' }
PropertySortFunction >> setProperty: selectorOrBlock base: aSortFunction [

	property := selectorOrBlock.
	baseSortFunction := aSortFunction
]

{ #category : 'converting' }
PropertySortFunction >> undefinedFirst [
	"It is the property that may be nil."

	^ self class property: property collatedWith: baseSortFunction undefinedFirst
]

{ #category : 'converting' }
PropertySortFunction >> undefinedLast [

	^ self class property: property collatedWith: baseSortFunction undefinedLast
]
