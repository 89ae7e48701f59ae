"
A URL, in parts that are kept as plain text and escaped when it is printed.
"
Class {
	#name : 'ZnUrl',
	#superclass : 'Object',
	#instVars : [
		'scheme',
		'host',
		'port',
		'segments',
		'query',
		'fragment'
	],
	#category : 'Network',
	#package : 'Network'
}

{ #category : 'instance creation' }
ZnUrl class >> fromString: aString [

	^ self new parse: aString trimBoth
]

{ #category : 'initialization' }
ZnUrl >> initialize [

	segments := OrderedCollection new.
	query := OrderedCollection new
]

{ #category : 'accessing' }
ZnUrl >> scheme [

	^ scheme
]

{ #category : 'accessing' }
ZnUrl >> scheme: aSymbol [

	scheme := aSymbol ifNotNil: [ aSymbol asLowercase asSymbol ]
]

{ #category : 'accessing' }
ZnUrl >> http [

	self scheme: #http
]

{ #category : 'accessing' }
ZnUrl >> https [

	self scheme: #https
]

{ #category : 'accessing' }
ZnUrl >> host [

	^ host
]

{ #category : 'accessing' }
ZnUrl >> host: aString [

	host := aString ifNotNil: [ aString asLowercase ]
]

{ #category : 'accessing' }
ZnUrl >> port [

	^ port
]

{ #category : 'accessing' }
ZnUrl >> port: anInteger [

	port := anInteger
]

{ #category : 'accessing' }
ZnUrl >> portOrDefault [

	^ port ifNil: [ scheme == #https ifTrue: [ 443 ] ifFalse: [ 80 ] ]
]

{ #category : 'accessing' }
ZnUrl >> fragment [

	^ fragment
]

{ #category : 'accessing' }
ZnUrl >> fragment: aString [

	fragment := aString
]

{ #category : 'path' }
ZnUrl >> path [

	^ '/' join: segments
]

{ #category : 'path' }
ZnUrl >> path: aString [

	segments := self segmentsIn: aString
]

{ #category : 'path' }
ZnUrl >> segments [

	^ segments
]

{ #category : 'path' }
ZnUrl >> pathSegments [

	^ segments
]

{ #category : 'path' }
ZnUrl >> lastPathSegment [

	^ segments ifEmpty: [ nil ] ifNotEmpty: [ segments last ]
]

{ #category : 'path' }
ZnUrl >> addPathSegment: anObject [

	(segments notEmpty and: [ segments last isEmpty ]) ifTrue: [ segments removeLast ].
	segments add: anObject asString
]

{ #category : 'path' }
ZnUrl >> addPathSegments: aCollection [

	aCollection do: [ :each | self addPathSegment: each ]
]

{ #category : 'path' }
ZnUrl >> / anObject [

	^ self copy addPathSegments: (anObject asString substrings: '/'); yourself
]

{ #category : 'query' }
ZnUrl >> query [

	^ OrderedDictionary newFrom: query
]

{ #category : 'query' }
ZnUrl >> queryAt: key [

	^ self queryAt: key ifAbsent: [ KeyNotFound signalFor: key in: self ]
]

{ #category : 'query' }
ZnUrl >> queryAt: key ifAbsent: aBlock [

	^ query detect: [ :each | each key = key asString ] ifFound: [ :each | each value ] ifNone: aBlock
]

{ #category : 'query' }
ZnUrl >> queryAt: key put: anObject [

	self queryRemoveKey: key; queryAt: key add: anObject
]

{ #category : 'query' }
ZnUrl >> queryAt: key add: anObject [

	query add: key asString -> (anObject ifNotNil: [ self textFor: anObject ])
]

{ #category : 'query' }
ZnUrl >> queryAddAll: associations [

	associations associationsDo: [ :each | self queryAt: each key add: each value ]
]

{ #category : 'query' }
ZnUrl >> queryRemoveKey: key [

	query removeAllSuchThat: [ :each | each key = key asString ]
]

{ #category : 'query' }
ZnUrl >> queryRemoveAll [

	query removeAll
]

{ #category : 'query' }
ZnUrl >> hasQuery [

	^ query notEmpty
]

{ #category : 'query' }
ZnUrl >> ? anAssociation [

	^ self copy queryAt: anAssociation key add: anAssociation value; yourself
]

{ #category : 'query' }
ZnUrl >> & anAssociation [

	^ self ? anAssociation
]

{ #category : 'combining' }
ZnUrl >> withRelativeReference: aString [
	"The URL that a link on my page leads to."

	| other |
	other := aString asUrl copy.
	other scheme ifNotNil: [ ^ other ].
	other scheme: scheme.
	other host ifNotNil: [ ^ other ].
	other host: host; port: port.
	(aString asString beginsWith: '/') ifFalse: [
		other segments
			ifEmpty: [ other segments addAll: segments ]
			ifNotEmpty: [ segments ifNotEmpty: [ other segments addAllFirst: segments allButLast ] ] ].
	^ other resolveDots
]

{ #category : 'retrieving' }
ZnUrl >> retrieveContents [

	^ ZnClient new enforceHttpSuccess: true; get: self
]

{ #category : 'converting' }
ZnUrl >> asUrl [

	^ self
]

{ #category : 'converting' }
ZnUrl >> asZnUrl [

	^ self
]

{ #category : 'copying' }
ZnUrl >> postCopy [

	segments := segments copy.
	query := query copy
]

{ #category : 'comparing' }
ZnUrl >> = anObject [

	^ self class == anObject class and: [ self printString = anObject printString ]
]

{ #category : 'comparing' }
ZnUrl >> hash [

	^ self printString hash
]

{ #category : 'printing' }
ZnUrl >> printOn: aStream [

	scheme ifNotNil: [ aStream << scheme << ':' ].
	host ifNotNil: [
		aStream << '//' << host.
		(port isNil or: [ port = (scheme == #https ifTrue: [ 443 ] ifFalse: [ 80 ]) ]) ifFalse: [ aStream << ':' << port printString ] ].
	(host notNil or: [ scheme isNil ]) ifTrue: [ aStream << '/' ].
	segments do: [ :each | aStream << (self escape: each keeping: ':@,=;+*!$&''()') ] separatedBy: [ aStream << '/' ].
	query ifNotEmpty: [ aStream << '?' << self queryString ].
	fragment ifNotNil: [ aStream << '#' << (self escape: fragment keeping: '/') ]
]

{ #category : 'printing' }
ZnUrl >> queryString [

	^ '&' join: (query collect: [ :each |
			   (self escape: each key keeping: '[]$')
			   , (each value ifNil: [ '' ] ifNotNil: [ '=' , (self escape: each value keeping: ',:/@') ]) ])
]

{ #category : 'private' }
ZnUrl >> textFor: anObject [
	"A server understands 0.5, but neither (1/2) nor 0.50s2."

	^ (anObject isKindOf: Fraction) ifTrue: [ anObject asFloat asString ] ifFalse: [ anObject asString ]
]

{ #category : 'private' }
ZnUrl >> escape: aString keeping: safe [

	^ String streamContents: [ :stream |
		  aString do: [ :each |
			  (safe includes: each) ifTrue: [ stream nextPut: each ] ifFalse: [ stream nextPutAll: each asString urlEncoded ] ] ]
]

{ #category : 'private' }
ZnUrl >> unescape: aString [
	"A percent sign that escapes nothing stands for itself."

	^ [ (aString copyReplaceAll: '+' with: '%2B') urlDecoded ] on: Error do: [ aString ]
]

{ #category : 'private' }
ZnUrl >> segmentsIn: aString [

	| path |
	path := aString withoutPrefix: '/'.
	^ path ifEmpty: [ OrderedCollection new ] ifNotEmpty: [ ($/ split: path) collect: [ :each | self unescape: each ] as: OrderedCollection ]
]

{ #category : 'private' }
ZnUrl >> resolveDots [

	segments := segments inject: OrderedCollection new into: [ :kept :each |
		            each = '..' ifTrue: [ kept ifNotEmpty: [ kept removeLast ] ].
		            (#( '.' '..' ) includes: each) ifFalse: [ kept add: each ].
		            kept ]
]

{ #category : 'private' }
ZnUrl >> parse: aString [

	| parts |
	parts := '(?s)(?:([A-Za-z][A-Za-z0-9+.-]*):)?(//(\[[^]]*\]|[^:/?#]*)(?::([^/?#]*))?)?([^?#]*)(?:\?([^#]*))?(?:#(.*))?' asRegex.
	(parts matches: aString) ifFalse: [ ^ self error: aString printString , ' is not a URL' ].
	(parts subexpression: 2) ifNotNil: [ :text | text ifNotEmpty: [ self scheme: text ] ].
	(parts subexpression: 4) ifNotNil: [ :text | text ifNotEmpty: [ self host: text ] ].
	(parts subexpression: 5) ifNotNil: [ :text | text ifNotEmpty: [ self parsePort: text ] ].
	self path: (parts subexpression: 6).
	(parts subexpression: 7) ifNotNil: [ :text | self parseQuery: text ].
	(parts subexpression: 8) ifNotNil: [ :text | text ifNotEmpty: [ fragment := self unescape: text ] ]
]

{ #category : 'private' }
ZnUrl >> parsePort: aString [

	aString isAllDigits ifFalse: [ ^ self error: 'The port in a URL must be a number. Send a user and password in a header.' ].
	port := aString asInteger
]

{ #category : 'private' }
ZnUrl >> parseQuery: aString [

	((aString copyReplaceAll: '+' with: ' ') substrings: '&') do: [ :each |
		query add: (self unescape: (each copyUpTo: $=)) -> ((each includes: $=) ifTrue: [ self unescape: (each copyAfter: $=) ]) ]
]
