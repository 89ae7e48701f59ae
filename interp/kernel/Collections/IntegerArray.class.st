"
I hold a fixed number of signed 32-bit integers.
"
Class {
	#name : 'IntegerArray',
	#superclass : 'TypedArray',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'private' }
IntegerArray >> convert: aNumber [

	^ (aNumber isInteger and: [ aNumber between: -16r80000000 and: 16r7FFFFFFF ])
		  ifTrue: [ aNumber ]
		  ifFalse: [ self errorImproperStore ]
]
