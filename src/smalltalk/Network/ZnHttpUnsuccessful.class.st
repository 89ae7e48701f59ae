"
A server answered with an error, and the client had been told to enforce success.
"
Class {
	#name : 'ZnHttpUnsuccessful',
	#superclass : 'NetworkError',
	#instVars : [
		'response'
	],
	#category : 'Network',
	#package : 'Network'
}

{ #category : 'accessing' }
ZnHttpUnsuccessful >> response [

	^ response
]

{ #category : 'accessing' }
ZnHttpUnsuccessful >> response: aResponse [

	response := aResponse
]

{ #category : 'accessing' }
ZnHttpUnsuccessful >> standardMessageText [

	^ response ifNil: [ '' ] ifNotNil: [ response summary ]
]
