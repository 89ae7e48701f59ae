"
I hold a fixed number of floats, each rounded to single precision.
"
Class {
	#name : 'Float32Array',
	#superclass : 'TypedArray',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'private' }
Float32Array >> convert: aNumber [

	aNumber isNumber ifFalse: [ ^ self errorImproperStore ].
	^ Float fromIEEE32Bit: aNumber asFloat asIEEE32BitWord
]
