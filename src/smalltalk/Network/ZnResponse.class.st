"
What a server answered.
"
Class {
	#name : 'ZnResponse',
	#superclass : 'Object',
	#instVars : [
		'code',
		'reason',
		'url',
		'headers',
		'entity'
	],
	#category : 'Network',
	#package : 'Network'
}

{ #category : 'private' }
ZnResponse class >> privateNote: urlText status: anInteger text: aString [

	<primitive: 'http.noteReply'>
	^ self
]

{ #category : 'private' }
ZnResponse class >> privateHeed: urlTextOrNil [

	<primitive: 'http.heed'>
	^ self
]

{ #category : 'private' }
ZnResponse class >> privateUnheeded [

	<primitive: 'http.unheeded'>
	^ nil
]

{ #category : 'private' }
ZnResponse class >> privateRefuseErrorPages [
	"Fails if a server was in trouble, and the running code took its page without a look at the status."

	self privateUnheeded ifNotNil: [ :text | NetworkError signal: text ]
]

{ #category : 'accessing' }
ZnResponse >> code [

	(code isInteger and: [ code >= 400 ]) ifTrue: [ ZnResponse privateHeed: url printString ].
	^ code
]

{ #category : 'accessing' }
ZnResponse >> status [

	^ self code
]

{ #category : 'accessing' }
ZnResponse >> reason [

	self code.
	^ reason
]

{ #category : 'accessing' }
ZnResponse >> url [
	"Where it came from, after any redirects."

	^ url
]

{ #category : 'accessing' }
ZnResponse >> headers [

	^ headers
]

{ #category : 'accessing' }
ZnResponse >> entity [

	^ entity
]

{ #category : 'accessing' }
ZnResponse >> contents [

	^ entity ifNotNil: [ entity contents ]
]

{ #category : 'accessing' }
ZnResponse >> contentType [

	^ entity ifNotNil: [ entity contentType ]
]

{ #category : 'accessing' }
ZnResponse >> contentLength [

	^ entity ifNil: [ 0 ] ifNotNil: [ entity contentLength ]
]

{ #category : 'accessing' }
ZnResponse >> location [

	^ headers at: 'Location' ifAbsent: [ nil ]
]

{ #category : 'testing' }
ZnResponse >> hasEntity [

	^ entity notNil
]

{ #category : 'testing' }
ZnResponse >> isSuccess [

	^ self code between: 200 and: 299
]

{ #category : 'testing' }
ZnResponse >> isCreated [

	^ self code = 201
]

{ #category : 'testing' }
ZnResponse >> isRedirect [

	^ #( 301 302 303 307 308 ) includes: self code
]

{ #category : 'testing' }
ZnResponse >> isError [

	^ self code >= 400
]

{ #category : 'testing' }
ZnResponse >> isNotFound [

	^ code = 404
]

{ #category : 'printing' }
ZnResponse >> printOn: aStream [

	aStream << 'a ZnResponse(' << self code printString << ' ' << reason.
	entity ifNotNil: [ aStream << ' ' << self contentType printString << ' ' << self contentLength printString << 'B' ].
	aStream << ')'
]

{ #category : 'private' }
ZnResponse >> summary [

	| text |
	text := url host , ' answered ' , code printString , ' ' , reason.
	^ self contents isString ifTrue: [ text , ': ' , (self contents truncateWithElipsisTo: 300) ] ifFalse: [ text ]
]

{ #category : 'private' }
ZnResponse >> noteArrivalFrom: askedUrl [
	"What was asked for may have failed earlier, and lead elsewhere now."

	ZnResponse
		privateHeed: askedUrl printString;
		privateNote: url printString status: code text: url host , ' answered ' , code printString , ' ' , reason
]

{ #category : 'private' }
ZnResponse >> setParts: anArray [

	code := anArray first.
	reason := anArray third.
	url := anArray fourth asUrl.
	headers := ZnHeaders new.
	5 to: anArray size by: 2 do: [ :index | headers at: (anArray at: index) add: (anArray at: index + 1) ].
	anArray second ifNotEmpty: [ :bytes | entity := ZnEntity with: bytes type: (headers at: 'Content-Type' ifAbsent: [ 'text/plain' ]) ]
]
