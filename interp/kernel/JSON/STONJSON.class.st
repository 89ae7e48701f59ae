"
I read and write JSON. A map is a Dictionary with strings for keys, a list an Array, and null nil.

	(STONJSON fromString: '{ ""sizes"": [ 1, 2.5 ] }') at: 'sizes'.
	STONJSON toString: { 'sizes' -> #(1 2.5) } asDictionary
"
Class {
	#name : 'STONJSON',
	#superclass : 'Object',
	#category : 'JSON',
	#package : 'JSON'
}

{ #category : 'reading' }
STONJSON class >> fromStream: aStream [

	^ self fromString: aStream upToEnd
]

{ #category : 'reading' }
STONJSON class >> fromString: aString [

	^ [ NeoJSONReader fromString: aString ]
		  on: NeoJSONParseError
		  do: [ :error | STONReaderError signal: error messageText ]
]

{ #category : 'writing' }
STONJSON class >> put: anObject onStream: aStream [

	aStream nextPutAll: (self toString: anObject)
]

{ #category : 'writing' }
STONJSON class >> put: anObject onStreamPretty: aStream [

	aStream nextPutAll: (self toStringPretty: anObject)
]

{ #category : 'writing' }
STONJSON class >> toString: anObject [

	^ self writing: [ NeoJSONWriter toString: anObject ]
]

{ #category : 'writing' }
STONJSON class >> toStringPretty: anObject [

	^ self writing: [ NeoJSONWriter toStringPretty: anObject ]
]

{ #category : 'private' }
STONJSON class >> writing: aBlock [

	^ aBlock on: NeoJSONMappingNotFound do: [ :error | STONWriterError signal: error messageText ]
]
