"
I stand in for a sort block, and can be reversed and chained: people sorted: #age descending , #name ascending. A subclass supplies collate:with:.
"
Class {
	#name : 'SortFunction',
	#superclass : 'Object',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
SortFunction class >> default [

	^ DefaultSortFunction new
]

{ #category : 'converting' }
SortFunction >> , next [
	"Where I find no difference, next decides."

	^ ChainedSortFunction startWith: self then: next asSortFunction
]

{ #category : 'converting' }
SortFunction >> asSortFunction [

	^ self
]

{ #category : 'evaluating' }
SortFunction >> collate: a with: b [
	"Answers -1 if a comes first, 1 if b does and 0 if it makes no difference."

	^ self subclassResponsibility
]

{ #category : 'evaluating' }
SortFunction >> numArgs [

	^ 2
]

{ #category : 'converting' }
SortFunction >> reversed [

	^ ReverseSortFunction on: self
]

{ #category : 'converting' }
SortFunction >> undefinedFirst [

	^ UndefinedSortFunction on: self direction: -1
]

{ #category : 'converting' }
SortFunction >> undefinedLast [

	^ UndefinedSortFunction on: self direction: 1
]

{ #category : 'evaluating' }
SortFunction >> value: a value: b [

	^ (self collate: a with: b) <= 0
]
