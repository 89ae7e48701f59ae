"
URLs, types and placeholders, none of which needs a server.
"
Class {
	#name : 'ZnUrlTest',
	#superclass : 'TestCase',
	#category : 'Network-Tests',
	#package : 'Network-Tests'
}

{ #category : 'tests' }
ZnUrlTest >> testParts [

	| url |
	url := 'HTTPS://Example.org:8443/a%20b/c+d/?q=x+y&flag&n=1%262#top' asUrl.
	self assert: { url scheme. url host. url port. url path. url queryAt: 'q'. url queryAt: #n. url fragment }
		equals: #( #https 'example.org' 8443 'a b/c+d/' 'x y' '1&2' 'top' ).
	self assert: url printString equals: 'https://example.org:8443/a%20b/c+d/?q=x%20y&flag&n=1%262#top'
]

{ #category : 'tests' }
ZnUrlTest >> testBuilding [

	self assert: ('http://example.org:80' asUrl / 'v1/é' ? ('a' -> 1) & (#b -> 0.5s2)) printString
		equals: 'http://example.org/v1/%C3%A9?a=1&b=0.5'.
	self assert: ('https://example.org/x/' asUrl addPathSegment: 'a/b'; yourself) printString equals: 'https://example.org/x/a%2Fb'
]

{ #category : 'tests' }
ZnUrlTest >> testAStrayPercentSignIsText [

	self assert: ('https://example.org/?q=5%' asUrl queryAt: 'q') equals: '5%'
]

{ #category : 'tests' }
ZnUrlTest >> testRelativeReferences [

	| page |
	page := 'https://example.org/a/b/c?q=1' asUrl.
	self assert: (#( 'd' '../d' '/d' '?x=2' '//other.example/d' 'http://other.example' ) collect: [ :each | (page withRelativeReference: each) printString ])
		equals: #( 'https://example.org/a/b/d' 'https://example.org/a/d' 'https://example.org/d' 'https://example.org/a/b/c?x=2' 'https://other.example/d' 'http://other.example/' )
]

{ #category : 'tests' }
ZnUrlTest >> testAPasswordIsRefused [

	self should: [ 'https://me:word@example.org' asUrl ] raise: Error
]

{ #category : 'tests' }
ZnUrlTest >> testMimeTypes [

	self assert: 'Text/HTML; Charset="UTF-8"' asZnMimeType printString equals: 'text/html;charset=utf-8'.
	self deny: 'application/atom+xml' asZnMimeType isBinary.
	self assert: 'image/png' asZnMimeType isBinary.
	self assert: (ZnMimeType textPlain matches: 'text/*')
]

{ #category : 'tests' }
ZnUrlTest >> testEntities [

	self assert: (ZnEntity text: 'é') bytes equals: #[ 195 169 ].
	self assert: (ZnEntity json: #( 1 nil )) contents equals: '[1,null]'.
	self should: [ ZnEntity with: 3 ] raise: Error
]

{ #category : 'tests' }
ZnUrlTest >> testAPlaceholderNeedsNoEscapingAndNamesOneHost [

	| placeholder |
	placeholder := AgentSecret named: 'my key' for: 'API.example.org'.
	self assert: placeholder urlEncoded equals: placeholder.
	self assert: (AgentSecret named: 'my key' for: 'https://api.example.org/v1') equals: placeholder.
	self deny: (AgentSecret named: 'my key' for: 'example.org') equals: placeholder
]

{ #category : 'tests' }
ZnUrlTest >> testTheListedSelectorsAreUnderstood [

	{
		(ZnClient -> #( url: queryAt:put: headerAt:put: accept: setBearerAuthentication: setBasicAuthenticationUsername:password: enforceHttpSuccess: timeout:
		    contentReader: formAt:put: entity: contents: get get: post post:contents: put put:contents: patch delete delete: head isSuccess response contents )).
		(ZnEasy class -> #( get: post:data: )).
		(ZnResponse -> #( code status isSuccess isError contents contentType headers entity )).
		(ZnEntity class -> #( json: text: )).
		(ZnUrl -> #( scheme host port path queryAt:put: addPathSegment: retrieveContents )).
		(ZnUrl class -> #( fromString: )).
		(String -> #( asUrl asZnUrl asZnMimeType )).
		(Clipboard class -> #( clipboardText: )) } do: [ :each |
		self assertEmpty: (each value reject: [ :selector | each key canUnderstand: selector ]) ]
]
