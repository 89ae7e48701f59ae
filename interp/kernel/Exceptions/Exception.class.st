"
Something unusual, announced by #signal and caught by on:do:. The handler runs on top of the signaller and then decides: return:, retry, resume: or pass. Without a handler, #defaultAction decides.
"
Class {
	#name : 'Exception',
	#superclass : 'Object',
	#instVars : [
		'messageText',
		'tag',
		'signaler',
		'signalToken',
		'handlerToken'
	],
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'combining' }
Exception class >> , exceptions [

	^ ExceptionSet new add: self; add: exceptions; yourself
]

{ #category : 'combining' }
Exception class >> - exceptions [

	^ (ExceptionSet new add: self; yourself) - exceptions
]

{ #category : 'combining' }
Exception class >> handles: anException [

	^ anException isKindOf: self
]

{ #category : 'signalling' }
Exception class >> signal [

	^ self new signal
]

{ #category : 'signalling' }
Exception class >> signal: aString [

	^ self new signal: aString
]

{ #category : 'signalling' }
Exception class >> signal: aString withTag: anObject [

	^ self new tag: anObject; signal: aString
]

{ #category : 'signalling' }
Exception class >> signalIn: aContext [

	^ self signal
]

{ #category : 'signalling' }
Exception >> defaultAction [

	^ UnhandledError new exception: self; signal
]

{ #category : 'accessing' }
Exception >> defaultDescription [

	^ self className
]

{ #category : 'handling' }
Exception >> defaultResumeValue [

	^ nil
]

{ #category : 'private' }
Exception >> deliverBelow: token [

	| handler |
	handler := self handlerBelow: token.
	handler ifNil: [ ^ self defaultAction ].
	self handleAt: (handler at: 1) with: (handler at: 3)
]

{ #category : 'accessing' }
Exception >> description [

	| text |
	text := self messageText ifNil: [ '' ] ifNotNil: [ :given | given asString ].
	^ text isEmpty ifTrue: [ self defaultDescription ] ifFalse: [ self className , ': ' , text ]
]

{ #category : 'private' }
Exception >> failProcess [

	| text |
	text := [ self messageText asString ] on: Error do: [ '' ].
	^ self failProcessWith: text selector: nil class: nil
]

{ #category : 'private' }
Exception >> failProcessWith: aString selector: aSymbol class: aClass [

	<primitive: 'process.fail'>
]

{ #category : 'private' }
Exception >> findSignaler [

	<primitive: 'frame.signaler'>
	^ nil
]

{ #category : 'private' }
Exception >> handleAt: token with: aBlock [

	<frame: #handling>
	handlerToken := token.
	Context return: (aBlock cull: self) from: token
]

{ #category : 'private' }
Exception >> handlerBelow: token [

	| handler |
	handler := Context handlerBelow: token.
	[ handler isNil or: [ self isTakenAt: (handler at: 1) by: (handler at: 2) ] ] whileFalse: [
		handler := Context handlerBelow: (handler at: 1) ].
	^ handler
]

{ #category : 'handling' }
Exception >> isNested [
	"Whether a handler further out would take it too."

	^ (self handlerBelow: handlerToken) notNil
]

{ #category : 'signalling' }
Exception >> isResumable [

	^ true
]

{ #category : 'private' }
Exception >> isTakenAt: token by: exceptions [

	<frame: #handling>
	^ exceptions notNil and: [ exceptions handles: self ]
]

{ #category : 'accessing' }
Exception >> messageText [

	^ messageText ifNil: [ self standardMessageText ]
]

{ #category : 'accessing' }
Exception >> messageText: aString [

	messageText := aString
]

{ #category : 'handling' }
Exception >> outer [
	"Like pass, but if the next handler resumes, this one goes on with that value."

	| ownSignal ownHandler result |
	ownSignal := signalToken.
	ownHandler := handlerToken.
	result := self signalBelow: handlerToken.
	signalToken := ownSignal.
	handlerToken := ownHandler.
	^ result
]

{ #category : 'handling' }
Exception >> pass [
	"Leaves it to the next handler, as if this one were not there."

	self resumeUnchecked: (self deliverBelow: handlerToken)
]

{ #category : 'printing' }
Exception >> printOn: aStream [

	aStream nextPutAll: self description
]

{ #category : 'accessing' }
Exception >> receiver [

	^ self signaler
]

{ #category : 'handling' }
Exception >> resignalAs: anException [
	"Signals the other exception in place of this one, to the same handlers."

	self resumeUnchecked: (anException signalBelow: signalToken)
]

{ #category : 'handling' }
Exception >> resume [

	self resume: self defaultResumeValue
]

{ #category : 'handling' }
Exception >> resume: anObject [
	"Makes #signal answer anObject, so that the signaller goes on."

	self isResumable ifFalse: [ IllegalResumeAttempt signal: self className , ' cannot be resumed' ].
	self resumeUnchecked: anObject
]

{ #category : 'handling' }
Exception >> resumeUnchecked: anObject [

	Context return: anObject from: signalToken
]

{ #category : 'handling' }
Exception >> retry [

	self return: ExceptionRetry new
]

{ #category : 'handling' }
Exception >> retryUsing: aBlock [

	self return: (ExceptionRetry new block: aBlock)
]

{ #category : 'handling' }
Exception >> return [

	self return: nil
]

{ #category : 'handling' }
Exception >> return: anObject [
	"Makes the handler's on:do: answer anObject."

	Context return: anObject from: handlerToken
]

{ #category : 'signalling' }
Exception >> signal [

	<frame: #plain>
	signalToken := Context senderToken.
	signaler ifNil: [ signaler := self findSignaler ].
	^ self deliverBelow: nil
]

{ #category : 'signalling' }
Exception >> signal: aString [

	^ self messageText: aString; signal
]

{ #category : 'private' }
Exception >> signalBelow: token [

	<frame: #plain>
	signalToken := Context senderToken.
	^ self deliverBelow: token
]

{ #category : 'accessing' }
Exception >> signalContext [
	"The context that signalled me, while a handler is running; otherwise nil."

	^ thisContext findContextSuchThat: [ :each |
		  each receiver == self and: [ each selector == #signal ] ]
]

{ #category : 'accessing' }
Exception >> signaler [

	^ signaler
]

{ #category : 'accessing' }
Exception >> signaler: anObject [

	signaler := anObject
]

{ #category : 'accessing' }
Exception >> signalerContext [
	"The first context outside of me and my class that led to the signal, while a handler is running."

	^ self signalContext ifNotNil: [ :context |
		  context findContextSuchThat: [ :each |
			  each receiver ~~ self and: [ each receiver ~~ self class ] ] ]
]

{ #category : 'accessing' }
Exception >> standardMessageText [
	"The text when none was given."

	^ ''
]

{ #category : 'accessing' }
Exception >> tag [

	^ tag ifNil: [ self messageText ]
]

{ #category : 'accessing' }
Exception >> tag: anObject [

	tag := anObject
]
