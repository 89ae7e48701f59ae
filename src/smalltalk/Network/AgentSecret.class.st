"
A password or token that code can use without ever seeing it.

ZnClient new setBearerAuthentication: (AgentSecret named: 'github' for: 'api.github.com')

What you get is a placeholder for a header or a URL. Loam puts the value in as the request leaves, only for that host, and asks the user for it at first use.
"
Class {
	#name : 'AgentSecret',
	#superclass : 'Object',
	#category : 'Network',
	#package : 'Network'
}

{ #category : 'placeholders' }
AgentSecret class >> named: aName for: aHost [

	| host |
	host := (aHost asString includesSubstring: '://') ifTrue: [ aHost asUrl host ] ifFalse: [ ('https://' , aHost asString) asUrl host ].
	(aName isString and: [ (aName size between: 1 and: 60) and: [ aName lines size = 1 ] ]) ifFalse: [
		^ self error: 'The name of a secret must be one short line of text' ].
	^ 'LoamSecret_' , (aName trimBoth asString , String lf , host) utf8Encoded hex , '_'
]
