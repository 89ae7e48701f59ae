"
I turn strings into bytes and back, in the encoding that my identifier names: utf8, utf16, latin1, ascii, cp1252 and the others that the system knows.

'né' encodeWith: #latin1 answers #[110 233], and decodeWith: goes back.
"
Class {
	#name : 'ZnCharacterEncoder',
	#superclass : 'Object',
	#instVars : [
		'identifier'
	],
	#category : 'Encodings',
	#package : 'Encodings'
}

{ #category : 'instance creation' }
ZnCharacterEncoder class >> ascii [

	^ self newForEncoding: 'ascii'
]

{ #category : 'instance creation' }
ZnCharacterEncoder class >> default [

	^ self utf8
]

{ #category : 'instance creation' }
ZnCharacterEncoder class >> iso88591 [

	^ self latin1
]

{ #category : 'instance creation' }
ZnCharacterEncoder class >> latin1 [

	^ self newForEncoding: 'latin1'
]

{ #category : 'instance creation' }
ZnCharacterEncoder class >> newForEncoding: name [

	^ ZnCharacterEncoder basicNew identifier: name
]

{ #category : 'instance creation' }
ZnCharacterEncoder class >> utf8 [

	^ self newForEncoding: 'utf8'
]

{ #category : 'comparing' }
ZnCharacterEncoder >> = other [

	^ (other isKindOf: ZnCharacterEncoder) and: [ identifier = other identifier ]
]

{ #category : 'converting' }
ZnCharacterEncoder >> asZnCharacterEncoder [

	^ self
]

{ #category : 'private' }
ZnCharacterEncoder >> convert: bytes from: source to: target [

	<primitive: 'encoding.convert'>
	^ self primitiveFailed
]

{ #category : 'converting' }
ZnCharacterEncoder >> decodeBytes: bytes [

	identifier == #utf8 ifTrue: [ ^ bytes asByteArray utf8Decoded ].
	^ (self convert: bytes asByteArray from: identifier to: #utf8) utf8Decoded
]

{ #category : 'converting' }
ZnCharacterEncoder >> encodeString: aString [

	identifier == #utf8 ifTrue: [ ^ aString utf8Encoded ].
	^ self convert: aString utf8Encoded from: #utf8 to: identifier
]

{ #category : 'converting' }
ZnCharacterEncoder >> encodedByteCountForString: aString [

	^ (self encodeString: aString) size
]

{ #category : 'comparing' }
ZnCharacterEncoder >> hash [

	^ identifier hash
]

{ #category : 'accessing' }
ZnCharacterEncoder >> identifier [

	^ identifier
]

{ #category : 'accessing' }
ZnCharacterEncoder >> identifier: name [

	identifier := (name asLowercase select: [ :each | each isAlphaNumeric ]) asSymbol
]

{ #category : 'initialization' }
ZnCharacterEncoder >> initialize [

	super initialize.
	identifier := #utf8
]
