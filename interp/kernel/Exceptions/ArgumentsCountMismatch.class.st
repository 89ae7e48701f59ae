"
A block was run with more or fewer arguments than it takes.
"
Class {
	#name : 'ArgumentsCountMismatch',
	#superclass : 'Error',
	#instVars : [
		'expectedArgumentsCount',
		'calledArgumentsCount'
	],
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'signalling' }
ArgumentsCountMismatch class >> signalExpectedArgumentsCount: expected calledArgumentsCount: called [

	^ self new expectedArgumentsCount: expected; calledArgumentsCount: called; signal
]

{ #category : 'accessing' }
ArgumentsCountMismatch >> expectedArgumentsCount [

	^ expectedArgumentsCount
]

{ #category : 'accessing' }
ArgumentsCountMismatch >> expectedArgumentsCount: anInteger [

	expectedArgumentsCount := anInteger
]

{ #category : 'accessing' }
ArgumentsCountMismatch >> calledArgumentsCount [

	^ calledArgumentsCount
]

{ #category : 'accessing' }
ArgumentsCountMismatch >> calledArgumentsCount: anInteger [

	calledArgumentsCount := anInteger
]

{ #category : 'accessing' }
ArgumentsCountMismatch >> standardMessageText [

	^ 'This block accepts ' , (self countOf: expectedArgumentsCount) , ', but was called with ' , (self countOf: calledArgumentsCount) , '.'
]

{ #category : 'private' }
ArgumentsCountMismatch >> countOf: anInteger [

	^ anInteger printString , (anInteger = 1 ifTrue: [ ' argument' ] ifFalse: [ ' arguments' ])
]
