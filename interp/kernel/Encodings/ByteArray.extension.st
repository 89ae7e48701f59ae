Extension { #name : 'ByteArray' }

{ #category : '*Encodings' }
ByteArray class >> readHexFrom: aString [

	| digits |
	digits := aString readStream upToEnd asArray collect: [ :each | each hexDigitValue ].
	(digits size odd or: [ digits includes: nil ]) ifTrue: [
		^ self error: 'Expected pairs of hexadecimal digits but found ' , (aString asString contractTo: 40) printString ].
	^ self withAll: (digits pairsCollect: [ :high :low | high * 16 + low ])
]

{ #category : '*Encodings' }
ByteArray >> asString [
	"A character for each byte, as in Latin-1. For UTF-8, use utf8Decoded."

	<primitive: 'encoding.latin1Decode'>
	^ self primitiveFailed
]

{ #category : '*Encodings' }
ByteArray >> base64Encoded [

	<primitive: 'encoding.base64Encode'>
	^ self primitiveFailed
]

{ #category : '*Encodings' }
ByteArray >> decodeWith: encoding [

	^ encoding asZnCharacterEncoder decodeBytes: self
]

{ #category : '*Encodings' }
ByteArray >> hex [
	"Two small hexadecimal digits for each byte."

	| digits |
	digits := '0123456789abcdef'.
	^ String new: self size * 2 streamContents: [ :stream |
		  self do: [ :byte | stream nextPut: (digits at: byte // 16 + 1); nextPut: (digits at: byte \\ 16 + 1) ] ]
]

{ #category : '*Encodings' }
ByteArray >> utf8Decoded [
	"The string that I encode, without its byte order mark if it has one."

	<primitive: 'encoding.utf8Decode'>
	^ self primitiveFailed
]
