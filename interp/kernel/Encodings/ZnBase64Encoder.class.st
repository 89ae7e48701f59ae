"
I turn bytes into Base64 text and back. Sending base64Encoded to bytes, or base64Decoded to a string, does the same.
"
Class {
	#name : 'ZnBase64Encoder',
	#superclass : 'Object',
	#category : 'Encodings',
	#package : 'Encodings'
}

{ #category : 'converting' }
ZnBase64Encoder >> decode: aString [

	^ aString base64Decoded
]

{ #category : 'converting' }
ZnBase64Encoder >> encode: bytes [

	^ bytes asByteArray base64Encoded
]
