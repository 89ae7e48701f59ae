"
Makes HTTP requests. The sender waits for the answer, while the rest of the world goes on.

ZnClient new url: 'https://example.org/search'; queryAt: 'q' put: 'loam'; enforceHttpSuccess: true; get

The user is asked before a host is first used. In a view, make requests inside ui load:show:. Failures are kinds of NetworkError.
"
Class {
	#name : 'ZnClient',
	#superclass : 'Object',
	#instVars : [
		'url',
		'method',
		'headers',
		'credentials',
		'entity',
		'form',
		'seconds',
		'followsRedirects',
		'enforcesSuccess',
		'contentReader',
		'contentWriter',
		'failBlock',
		'response'
	],
	#category : 'Network',
	#package : 'Network'
}

{ #category : 'initialization' }
ZnClient >> initialize [

	url := ZnUrl new.
	method := #GET.
	headers := ZnHeaders new.
	seconds := 30.
	followsRedirects := true.
	enforcesSuccess := false
]

{ #category : 'url' }
ZnClient >> url [

	^ url
]

{ #category : 'url' }
ZnClient >> url: aUrl [
	"A URL without a host keeps the one that I have."

	url := (aUrl asUrl host isNil and: [ url host notNil ]) ifTrue: [ url withRelativeReference: aUrl asString ] ifFalse: [ aUrl asUrl copy ]
]

{ #category : 'url' }
ZnClient >> http [

	url http
]

{ #category : 'url' }
ZnClient >> https [

	url https
]

{ #category : 'url' }
ZnClient >> host: aString [

	url host: aString
]

{ #category : 'url' }
ZnClient >> port: anInteger [

	url port: anInteger
]

{ #category : 'url' }
ZnClient >> path: aString [

	url path: aString
]

{ #category : 'url' }
ZnClient >> addPath: aPath [

	url addPathSegments: (aPath isString ifTrue: [ aPath substrings: '/' ] ifFalse: [ aPath ])
]

{ #category : 'url' }
ZnClient >> addPathSegment: anObject [

	url addPathSegment: anObject
]

{ #category : 'url' }
ZnClient >> queryAt: key put: anObject [

	url queryAt: key put: anObject
]

{ #category : 'url' }
ZnClient >> queryAt: key add: anObject [

	url queryAt: key add: anObject
]

{ #category : 'url' }
ZnClient >> queryAddAll: associations [

	url queryAddAll: associations
]

{ #category : 'headers' }
ZnClient >> headerAt: name put: anObject [

	headers at: name put: anObject
]

{ #category : 'headers' }
ZnClient >> headerAt: name add: anObject [

	headers at: name add: anObject
]

{ #category : 'headers' }
ZnClient >> headerAddAll: associations [

	headers addAll: associations
]

{ #category : 'headers' }
ZnClient >> accept: aMimeType [

	self headerAt: 'Accept' put: aMimeType
]

{ #category : 'headers' }
ZnClient >> contentType: aMimeType [

	self headerAt: 'Content-Type' put: aMimeType
]

{ #category : 'headers' }
ZnClient >> setBearerAuthentication: token [

	self headerAt: 'Authorization' put: 'Bearer ' , token
]

{ #category : 'headers' }
ZnClient >> setBasicAuthenticationUsername: user password: password [

	credentials := user , ':' , password
]

{ #category : 'headers' }
ZnClient >> username: user password: password [

	self setBasicAuthenticationUsername: user password: password
]

{ #category : 'body' }
ZnClient >> entity: anEntity [

	entity := anEntity.
	form := nil
]

{ #category : 'body' }
ZnClient >> contents: anObject [

	self entity: (contentWriter ifNil: [ ZnEntity with: anObject ] ifNotNil: [ contentWriter value: anObject ])
]

{ #category : 'body' }
ZnClient >> formAt: key put: anObject [

	(form ifNil: [ form := ZnUrl new ]) queryAt: key put: anObject
]

{ #category : 'body' }
ZnClient >> formAt: key add: anObject [

	(form ifNil: [ form := ZnUrl new ]) queryAt: key add: anObject
]

{ #category : 'body' }
ZnClient >> formAddAll: associations [

	associations associationsDo: [ :each | self formAt: each key add: each value ]
]

{ #category : 'body' }
ZnClient >> resetEntity [

	self entity: nil
]

{ #category : 'options' }
ZnClient >> method: aSymbol [

	method := aSymbol asUppercase asSymbol
]

{ #category : 'options' }
ZnClient >> timeout [

	^ seconds
]

{ #category : 'options' }
ZnClient >> timeout: aNumberOrDuration [
	"For the whole of each answer, and at most 300 seconds."

	seconds := aNumberOrDuration isNumber ifTrue: [ aNumberOrDuration ] ifFalse: [ aNumberOrDuration asMilliSeconds / 1000 ]
]

{ #category : 'options' }
ZnClient >> followRedirects: aBoolean [

	followsRedirects := aBoolean
]

{ #category : 'options' }
ZnClient >> dontFollowRedirects [

	self followRedirects: false
]

{ #category : 'options' }
ZnClient >> enforceHttpSuccess: aBoolean [

	enforcesSuccess := aBoolean
]

{ #category : 'options' }
ZnClient >> enforceHttpSuccess [

	self enforceHttpSuccess: true
]

{ #category : 'options' }
ZnClient >> systemPolicy [

	self enforceHttpSuccess: true
]

{ #category : 'options' }
ZnClient >> contentReader: aBlock [
	"It gets the entity, and makes what a request answers."

	contentReader := aBlock
]

{ #category : 'options' }
ZnClient >> contentWriter: aBlock [
	"It gets the contents, and makes the entity to send."

	contentWriter := aBlock
]

{ #category : 'options' }
ZnClient >> forJsonREST [

	self accept: ZnMimeType applicationJson.
	self contentReader: [ :each | STONJSON fromString: each string ].
	self contentWriter: [ :each | ZnEntity json: (STONJSON toString: each) ]
]

{ #category : 'options' }
ZnClient >> ifFail: aBlock [
	"It gets the error, and makes what a request that fails answers."

	failBlock := aBlock
]

{ #category : 'options' }
ZnClient >> beOneShot [
	"No connection is ever kept."
]

{ #category : 'options' }
ZnClient >> close [
	"No connection is ever kept."
]

{ #category : 'requests' }
ZnClient >> get [

	^ self execute: #GET
]

{ #category : 'requests' }
ZnClient >> get: aUrl [

	^ self url: aUrl; get
]

{ #category : 'requests' }
ZnClient >> head [

	^ self execute: #HEAD
]

{ #category : 'requests' }
ZnClient >> head: aUrl [

	^ self url: aUrl; head
]

{ #category : 'requests' }
ZnClient >> post [

	^ self execute: #POST
]

{ #category : 'requests' }
ZnClient >> post: aUrl contents: anObject [

	^ self url: aUrl; contents: anObject; post
]

{ #category : 'requests' }
ZnClient >> put [

	^ self execute: #PUT
]

{ #category : 'requests' }
ZnClient >> put: aUrl contents: anObject [

	^ self url: aUrl; contents: anObject; put
]

{ #category : 'requests' }
ZnClient >> patch [

	^ self execute: #PATCH
]

{ #category : 'requests' }
ZnClient >> patch: aUrl contents: anObject [

	^ self url: aUrl; contents: anObject; patch
]

{ #category : 'requests' }
ZnClient >> delete [

	^ self execute: #DELETE
]

{ #category : 'requests' }
ZnClient >> delete: aUrl [

	^ self url: aUrl; delete
]

{ #category : 'requests' }
ZnClient >> options [

	^ self execute: #OPTIONS
]

{ #category : 'requests' }
ZnClient >> execute [
	"Answers the contents of the response."

	^ failBlock ifNil: [ self exchange ] ifNotNil: [ [ self exchange ] on: Error do: failBlock ]
]

{ #category : 'results' }
ZnClient >> response [

	^ response
]

{ #category : 'results' }
ZnClient >> entity [

	^ response ifNotNil: [ response entity ]
]

{ #category : 'results' }
ZnClient >> contents [

	^ self entity ifNotNil: [ :it | contentReader ifNil: [ it contents ] ifNotNil: [ contentReader value: it ] ]
]

{ #category : 'results' }
ZnClient >> isSuccess [

	^ response notNil and: [ response isSuccess ]
]

{ #category : 'results' }
ZnClient >> isCreated [

	^ response notNil and: [ response isCreated ]
]

{ #category : 'results' }
ZnClient >> isNotFound [

	^ response notNil and: [ response isNotFound ]
]

{ #category : 'private' }
ZnClient >> execute: aSymbol [

	^ self method: aSymbol; execute
]

{ #category : 'private' }
ZnClient >> exchange [

	| parts |
	response := nil.
	parts := self requestParts.
	[ (self send: parts) ifNotNil: [ :reply | response := ZnResponse new setParts: reply ] ] whileNil: [
		(Delay forMilliseconds: 100) wait ].
	response noteArrivalFrom: url.
	(enforcesSuccess and: [ response isSuccess not ]) ifTrue: [ ZnHttpUnsuccessful new response: response; signal ].
	^ self contents
]

{ #category : 'private' }
ZnClient >> body [

	(#( #GET #HEAD ) includes: method) ifTrue: [ ^ nil ].
	^ form ifNil: [ entity ] ifNotNil: [ ZnEntity with: form queryString type: ZnMimeType applicationFormUrlEncoded ]
]

{ #category : 'private' }
ZnClient >> requestParts [

	| body all |
	body := self body.
	all := headers copy.
	(body isNil or: [ all includesKey: 'Content-Type' ]) ifFalse: [ all at: 'Content-Type' put: body contentType ].
	^ {
		  method.
		  url fullPrintString.
		  (all keys flatCollect: [ :each | { each. all at: each } ]).
		  credentials.
		  (body ifNotNil: [ body bytes ]).
		  seconds.
		  followsRedirects }
]

{ #category : 'private' }
ZnClient >> send: parts [
	"Answers nil while too many other requests are under way."

	<primitive: 'http.send'>
	^ nil
]
