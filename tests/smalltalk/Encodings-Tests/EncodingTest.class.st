"
I test the ways between strings and bytes.
"
Class {
	#name : 'EncodingTest',
	#superclass : 'TestCase',
	#category : 'Encodings-Tests',
	#package : 'Encodings-Tests'
}

{ #category : 'tests' }
EncodingTest >> testBase64 [

	self
		assert: (#( '' 'a' 'ab' 'abc' ) collect: [ :each | each asByteArray base64Encoded ])
		equals: #( '' 'YQ==' 'YWI=' 'YWJj' ).
	self assert: 'YW I=' base64Decoded equals: #[ 97 98 ].
	self assert: '-_8' base64Decoded equals: #[ 251 255 ].
	self assert: (ZnBase64Encoder new decode: (ZnBase64Encoder new encode: #[ 0 255 ])) equals: #[ 0 255 ].
	#( 'Y' 'YW*j' 'YQ==YQ' ) do: [ :each | self should: [ each base64Decoded ] raise: ZnCharacterEncodingError ]
]

{ #category : 'tests' }
EncodingTest >> testCodeBytes [

	self assert: 'aé' asByteArray equals: #[ 97 233 ].
	self assert: 'λ' asByteArray equals: #[ 0 0 3 187 ].
	self assert: #[ 97 233 ] asString equals: 'aé'
]

{ #category : 'tests' }
EncodingTest >> testHex [

	self assert: #[ 0 171 ] hex equals: '00ab'.
	self assert: (ByteArray readHexFrom: '00AB') equals: #[ 0 171 ].
	self should: [ ByteArray readHexFrom: '0g' ] raise: Error
]

{ #category : 'tests' }
EncodingTest >> testNamedEncodings [

	self assert: ('né' encodeWith: #latin1) equals: #[ 110 233 ].
	self assert: ('né' encodeWith: 'ISO-8859-1') equals: #[ 110 233 ].
	self assert: ('a' encodeWith: 'utf-16') equals: #[ 0 97 ].
	self assert: (#[ 128 ] decodeWith: 'windows-1252') equals: '€'.
	self assert: (ZnUTF8Encoder new encodeString: 'é') equals: #[ 195 169 ].
	self should: [ 'λ' encodeWith: #ascii ] raise: ZnCharacterEncodingError.
	self should: [ 'a' encodeWith: #runes ] raise: ZnCharacterEncodingError
]

{ #category : 'tests' }
EncodingTest >> testUrls [

	self assert: 'a b/é~' urlEncoded equals: 'a%20b%2F%C3%A9~'.
	self assert: (ZnPercentEncoder new decode: 'a+b%2f%C3%A9') equals: 'a b/é'.
	#( '%' '%4' '%zz' '%FF' ) do: [ :each | self should: [ each urlDecoded ] raise: ZnCharacterEncodingError ]
]

{ #category : 'tests' }
EncodingTest >> testUtf8 [

	self assert: 'aé😀' utf8Encoded equals: #[ 97 195 169 240 159 152 128 ].
	self assert: #[ 97 195 169 240 159 152 128 ] utf8Decoded equals: 'aé😀'.
	self assert: #[ 97 0 98 ] utf8Decoded utf8Encoded equals: #[ 97 0 98 ].
	self assert: #[ 239 187 191 97 ] utf8Decoded equals: 'a'.
	#( #[ 195 ] #[ 0 255 ] #[ 192 128 ] #[ 237 160 128 ] ) do: [ :each | self should: [ each utf8Decoded ] raise: ZnInvalidUTF8 ]
]
