"
An object was sent a message for which it has no method.
"
Class {
	#name : 'MessageNotUnderstood',
	#superclass : 'Error',
	#instVars : [
		'message',
		'receiver'
	],
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
MessageNotUnderstood >> message [

	^ message
]

{ #category : 'accessing' }
MessageNotUnderstood >> message: aMessage [

	message := aMessage
]

{ #category : 'accessing' }
MessageNotUnderstood >> receiver [

	^ receiver
]

{ #category : 'accessing' }
MessageNotUnderstood >> receiver: anObject [

	receiver := anObject
]

{ #category : 'accessing' }
MessageNotUnderstood >> standardMessageText [

	message ifNil: [ ^ super standardMessageText ].
	receiver ifNil: [ ^ message selector printString , ' was sent to nil' ].
	^ 'Instance of ' , receiver class name , ' did not understand ' , message selector printString
]

{ #category : 'signalling' }
MessageNotUnderstood >> isResumable [

	^ true
]

{ #category : 'private' }
MessageNotUnderstood >> failProcess [

	(message isKindOf: Message) ifFalse: [ ^ super failProcess ].
	^ self failProcessWith: self messageText selector: message selector class: receiver class
]
