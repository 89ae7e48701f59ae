"
The type of an entity, such as text/html, with its character set if it names one.
"
Class {
	#name : 'ZnMimeType',
	#superclass : 'Object',
	#instVars : [
		'main',
		'sub',
		'charSet'
	],
	#category : 'Network',
	#package : 'Network'
}

{ #category : 'instance creation' }
ZnMimeType class >> fromString: aString [

	| parts type |
	parts := (aString asLowercase substrings: ';') collect: [ :each | each trimBoth ].
	type := parts ifEmpty: [ 'application/octet-stream' ] ifNotEmpty: [ parts first ].
	^ (self main: (type copyUpTo: $/) sub: (type copyAfter: $/))
		  charSet: (parts detect: [ :each | each beginsWith: 'charset=' ] ifFound: [ :each | (each copyAfter: $=) copyWithout: $" ] ifNone: [ nil ]);
		  yourself
]

{ #category : 'instance creation' }
ZnMimeType class >> main: mainType sub: subtype [

	^ self new setMain: mainType sub: subtype
]

{ #category : 'constants' }
ZnMimeType class >> any [

	^ self main: '*' sub: '*'
]

{ #category : 'constants' }
ZnMimeType class >> applicationJson [

	^ self main: 'application' sub: 'json'
]

{ #category : 'constants' }
ZnMimeType class >> applicationXml [

	^ self main: 'application' sub: 'xml'
]

{ #category : 'constants' }
ZnMimeType class >> applicationFormUrlEncoded [

	^ self main: 'application' sub: 'x-www-form-urlencoded'
]

{ #category : 'constants' }
ZnMimeType class >> applicationOctetStream [

	^ self main: 'application' sub: 'octet-stream'
]

{ #category : 'constants' }
ZnMimeType class >> textPlain [

	^ self fromString: 'text/plain;charset=utf-8'
]

{ #category : 'constants' }
ZnMimeType class >> textHtml [

	^ self fromString: 'text/html;charset=utf-8'
]

{ #category : 'accessing' }
ZnMimeType >> main [

	^ main
]

{ #category : 'accessing' }
ZnMimeType >> sub [

	^ sub
]

{ #category : 'accessing' }
ZnMimeType >> charSet [

	^ charSet
]

{ #category : 'accessing' }
ZnMimeType >> charSet: aString [

	charSet := aString
]

{ #category : 'testing' }
ZnMimeType >> isBinary [

	^ (main = 'text' or: [ charSet notNil or: [
		   #( 'json' 'xml' 'javascript' 'x-www-form-urlencoded' 'yaml' 'csv' ) anySatisfy: [ :each | sub endsWith: each ] ] ]) not
]

{ #category : 'testing' }
ZnMimeType >> matches: aMimeType [

	| other |
	other := aMimeType asZnMimeType.
	^ (main = other main or: [ main = '*' or: [ other main = '*' ] ]) and: [ sub = other sub or: [ sub = '*' or: [ other sub = '*' ] ] ]
]

{ #category : 'comparing' }
ZnMimeType >> = anObject [

	^ self class == anObject class and: [ main = anObject main and: [ sub = anObject sub ] ]
]

{ #category : 'comparing' }
ZnMimeType >> hash [

	^ main hash bitXor: sub hash
]

{ #category : 'converting' }
ZnMimeType >> asZnMimeType [

	^ self
]

{ #category : 'printing' }
ZnMimeType >> printOn: aStream [

	aStream << main << '/' << sub.
	charSet ifNotNil: [ aStream << ';charset=' << charSet ]
]

{ #category : 'private' }
ZnMimeType >> setMain: mainType sub: subtype [

	main := mainType.
	sub := subtype
]
