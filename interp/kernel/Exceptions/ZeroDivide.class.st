"
A number was divided by zero.
"
Class {
	#name : 'ZeroDivide',
	#superclass : 'ArithmeticError',
	#instVars : [
		'dividend'
	],
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'signalling' }
ZeroDivide class >> signalWithDividend: aNumber [

	^ self new dividend: aNumber; signal
]

{ #category : 'accessing' }
ZeroDivide >> dividend [

	^ dividend
]

{ #category : 'accessing' }
ZeroDivide >> dividend: aNumber [

	dividend := aNumber
]

{ #category : 'signalling' }
ZeroDivide >> isResumable [

	^ true
]
