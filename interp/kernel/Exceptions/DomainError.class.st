"
A function was given a number for which it is not defined.
"
Class {
	#name : 'DomainError',
	#superclass : 'ArithmeticError',
	#instVars : [
		'from',
		'to'
	],
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'signalling' }
DomainError class >> signal: aString from: lower [

	^ self signal: aString from: lower to: Float infinity
]

{ #category : 'signalling' }
DomainError class >> signal: aString to: upper [

	^ self signal: aString from: Float negativeInfinity to: upper
]

{ #category : 'signalling' }
DomainError class >> signal: aString from: lower to: upper [

	^ self new from: lower; to: upper; signal: aString
]

{ #category : 'accessing' }
DomainError >> from [

	^ from
]

{ #category : 'accessing' }
DomainError >> from: aNumber [

	from := aNumber
]

{ #category : 'accessing' }
DomainError >> to [

	^ to
]

{ #category : 'accessing' }
DomainError >> to: aNumber [

	to := aNumber
]
