Extension { #name : 'String' }

{ #category : '*Encodings' }
String >> asByteArray [
	"My code points, one byte each if I am a ByteString and else four. For UTF-8, use utf8Encoded."

	<primitive: 'encoding.codeBytes'>
	^ self primitiveFailed
]

{ #category : '*Encodings' }
String >> asHex [

	^ '' join: (self asArray collect: [ :each | each hex ])
]

{ #category : '*Encodings' }
String >> asZnCharacterEncoder [

	^ ZnCharacterEncoder newForEncoding: self
]

{ #category : '*Encodings' }
String >> base64Decoded [
	"The bytes that I spell in Base64, in its usual or its URL alphabet."

	<primitive: 'encoding.base64Decode'>
	^ ZnCharacterEncodingError signal: (self contractTo: 40) printString , ' is not valid Base64'
]

{ #category : '*Encodings' }
String >> base64Encoded [
	"My UTF-8 bytes in Base64."

	^ self utf8Encoded base64Encoded
]

{ #category : '*Encodings' }
String >> byteAt: index [

	^ self isWideString ifTrue: [ self asByteArray at: index ] ifFalse: [ (self at: index) codePoint ]
]

{ #category : '*Encodings' }
String >> byteSize [

	^ self isWideString ifTrue: [ self size * 4 ] ifFalse: [ self size ]
]

{ #category : '*Encodings' }
String >> encodeForHTTP [

	^ self urlEncoded
]

{ #category : '*Encodings' }
String >> encodeWith: encoding [

	^ encoding asZnCharacterEncoder encodeString: self
]

{ #category : '*Encodings' }
String >> unescapePercents [

	^ self urlDecoded
]

{ #category : '*Encodings' }
String >> urlDecoded [
	"Undoes urlEncoded, and reads + as a space."

	<primitive: 'encoding.urlDecode'>
	^ ZnCharacterEncodingError signal: 'Expected two hexadecimal digits after each % in ' , (self contractTo: 60) printString
]

{ #category : '*Encodings' }
String >> urlEncoded [
	"A copy that is safe in any part of a URL: all but ASCII letters, digits and -_.~ is written as %XX."

	<primitive: 'encoding.urlEncode'>
	^ self primitiveFailed
]

{ #category : '*Encodings' }
String >> utf8Encoded [

	<primitive: 'encoding.utf8Encode'>
	^ self primitiveFailed
]
