"
I hold a fixed number of unsigned 32-bit integers.
"
Class {
	#name : 'WordArray',
	#superclass : 'TypedArray',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'private' }
WordArray >> convert: aNumber [

	^ (aNumber isInteger and: [ aNumber between: 0 and: 16rFFFFFFFF ])
		  ifTrue: [ aNumber ]
		  ifFalse: [ self errorImproperStore ]
]
