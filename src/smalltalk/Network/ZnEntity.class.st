"
The body of a request or a response: bytes, and a type that says how to read them.
"
Class {
	#name : 'ZnEntity',
	#superclass : 'Object',
	#instVars : [
		'contentType',
		'bytes'
	],
	#category : 'Network',
	#package : 'Network'
}

{ #category : 'instance creation' }
ZnEntity class >> with: anObject [

	^ anObject isString ifTrue: [ self text: anObject ] ifFalse: [ self bytes: anObject ]
]

{ #category : 'instance creation' }
ZnEntity class >> with: anObject type: aMimeType [

	| type |
	type := aMimeType asZnMimeType.
	(anObject isString or: [ anObject isKindOf: ByteArray ]) ifFalse: [
		^ self error: 'An entity holds a string or bytes. For JSON, use ZnEntity json:.' ].
	^ self new setType: type bytes: (anObject isString ifTrue: [ anObject encodeWith: (type charSet ifNil: [ 'utf-8' ]) ] ifFalse: [ anObject ])
]

{ #category : 'instance creation' }
ZnEntity class >> text: aString [

	^ self with: aString type: ZnMimeType textPlain
]

{ #category : 'instance creation' }
ZnEntity class >> html: aString [

	^ self with: aString type: ZnMimeType textHtml
]

{ #category : 'instance creation' }
ZnEntity class >> bytes: aByteArray [

	^ self with: aByteArray type: ZnMimeType applicationOctetStream
]

{ #category : 'instance creation' }
ZnEntity class >> json: anObject [
	"From JSON text, or from collections, strings and numbers to be written as that."

	^ self with: (anObject isString ifTrue: [ anObject ] ifFalse: [ STONJSON toString: anObject ]) type: ZnMimeType applicationJson
]

{ #category : 'accessing' }
ZnEntity >> contentType [

	^ contentType
]

{ #category : 'accessing' }
ZnEntity >> contentLength [

	^ bytes size
]

{ #category : 'accessing' }
ZnEntity >> bytes [

	^ bytes
]

{ #category : 'accessing' }
ZnEntity >> contents [
	"Text as a string, and anything else as bytes."

	^ contentType isBinary ifTrue: [ bytes ] ifFalse: [ self string ]
]

{ #category : 'accessing' }
ZnEntity >> readStream [

	^ self contents readStream
]

{ #category : 'accessing' }
ZnEntity >> string [
	"In the character set that the type or the text names, else UTF-8, else Windows-1252, as browsers do."

	{ self markedCharSet. contentType charSet. self declaredCharSet. 'utf-8'. 'windows-1252' } do: [ :each |
		each ifNotNil: [ [ ^ (bytes decodeWith: each) withoutPrefix: (Character value: 16rFEFF) asString ] on: Error do: [ nil ] ] ].
	^ bytes asString
]

{ #category : 'accessing' }
ZnEntity >> isEmpty [

	^ bytes isEmpty
]

{ #category : 'printing' }
ZnEntity >> printOn: aStream [

	aStream << 'a ZnEntity(' << contentType printString << ' ' << bytes size printString << 'B)'
]

{ #category : 'private' }
ZnEntity >> markedCharSet [

	(bytes beginsWith: #[ 255 254 ]) ifTrue: [ ^ 'utf-16le' ].
	^ (bytes beginsWith: #[ 254 255 ]) ifTrue: [ 'utf-16be' ]
]

{ #category : 'private' }
ZnEntity >> declaredCharSet [

	| declaration |
	declaration := '<(?:\?xml|meta)[^>]*(?:encoding|charset)=["'']?([\w-]+)' asRegexIgnoringCase.
	^ (declaration search: (bytes first: (bytes size min: 1024)) asString) ifTrue: [ declaration subexpression: 2 ]
]

{ #category : 'private' }
ZnEntity >> setType: aMimeType bytes: aByteArray [

	contentType := aMimeType.
	bytes := aByteArray
]
