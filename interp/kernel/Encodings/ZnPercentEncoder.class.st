"
I escape text for use in a URL, and read it back. Sending urlEncoded or urlDecoded to a string does the same.
"
Class {
	#name : 'ZnPercentEncoder',
	#superclass : 'Object',
	#category : 'Encodings',
	#package : 'Encodings'
}

{ #category : 'converting' }
ZnPercentEncoder >> decode: aString [

	^ aString urlDecoded
]

{ #category : 'converting' }
ZnPercentEncoder >> encode: aString [

	^ aString urlEncoded
]
