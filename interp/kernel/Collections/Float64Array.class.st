"
I hold a fixed number of floats.
"
Class {
	#name : 'Float64Array',
	#superclass : 'TypedArray',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'private' }
Float64Array >> convert: aNumber [

	^ aNumber isNumber ifTrue: [ aNumber asFloat ] ifFalse: [ self errorImproperStore ]
]
