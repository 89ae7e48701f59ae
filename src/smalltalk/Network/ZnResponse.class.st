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

{ #category : 'accessing' }
ZnResponse >> code [

	^ code
]

{ #category : 'accessing' }
ZnResponse >> status [

	^ code
]

{ #category : 'accessing' }
ZnResponse >> reason [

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

	^ code between: 200 and: 299
]

{ #category : 'testing' }
ZnResponse >> isCreated [

	^ code = 201
]

{ #category : 'testing' }
ZnResponse >> isRedirect [

	^ #( 301 302 303 307 308 ) includes: code
]

{ #category : 'testing' }
ZnResponse >> isError [

	^ code >= 400
]

{ #category : 'testing' }
ZnResponse >> isNotFound [

	^ code = 404
]

{ #category : 'printing' }
ZnResponse >> printOn: aStream [

	aStream << 'a ZnResponse(' << code printString << ' ' << reason.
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
ZnResponse >> setParts: anArray [

	code := anArray first.
	reason := anArray third.
	url := anArray fourth asUrl.
	headers := ZnHeaders new.
	5 to: anArray size by: 2 do: [ :index | headers at: (anArray at: index) add: (anArray at: index + 1) ].
	anArray second ifNotEmpty: [ :bytes | entity := ZnEntity with: bytes type: (headers at: 'Content-Type' ifAbsent: [ 'text/plain' ]) ]
]
