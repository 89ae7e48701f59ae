"
What thisContext answers: a description of a running method and of those that called it. It is a snapshot, and has no effect on them.

The class side holds the few operations on real frames that exceptions are built from. They know a frame by a token, which only methods marked with a frame: pragma have.
"
Class {
	#name : 'Context',
	#superclass : 'Object',
	#instVars : [
		'receiver',
		'method',
		'isBlock',
		'sender'
	],
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'instance creation' }
Context class >> current [

	| frames context |
	frames := self frames.
	frames size - 2 to: 4 by: -3 do: [ :index |
		context := self new
			           setReceiver: (frames at: index)
			           method: (frames at: index + 1)
			           isBlock: (frames at: index + 2)
			           sender: context ].
	^ context
]

{ #category : 'private' }
Context class >> frames [

	<primitive: 'frame.snapshot'>
]

{ #category : 'private' }
Context class >> handlerBelow: token [
	"An array of the next handler's token, exceptions and block, or nil. A nil token means the top."

	<primitive: 'frame.handlerBelow'>
]

{ #category : 'private' }
Context class >> continueReturning: value from: token [

	<primitive: 'frame.unwindFurther'>
	^ self primitiveFailed
]

{ #category : 'private' }
Context class >> return: value from: token [

	<primitive: 'frame.return'>
	^ BlockCannotReturn signal: 'The code that this would return to is no longer running'
]

{ #category : 'private' }
Context class >> senderToken [

	<primitive: 'frame.token'>
	^ nil
]

{ #category : 'accessing' }
Context >> findContextSuchThat: aBlock [
	"The first of me and my senders that satisfies aBlock, or nil."

	^ self stack detect: aBlock ifNone: [ nil ]
]

{ #category : 'accessing' }
Context >> home [
	"The context of the method that my block was written in, if that is still running."

	^ self findContextSuchThat: [ :each |
		  each isBlockContext not and: [ each method == method and: [ each receiver == receiver ] ] ]
]

{ #category : 'accessing' }
Context >> homeMethod [

	^ method
]

{ #category : 'testing' }
Context >> isBlockContext [

	^ isBlock
]

{ #category : 'testing' }
Context >> isContext [

	^ true
]

{ #category : 'accessing' }
Context >> method [

	^ method
]

{ #category : 'accessing' }
Context >> methodClass [

	^ method methodClass
]

{ #category : 'accessing' }
Context >> methodSelector [

	^ self selector
]

{ #category : 'printing' }
Context >> printOn: aStream [

	isBlock ifTrue: [ aStream nextPutAll: '[] in ' ].
	aStream nextPutAll: receiver class name.
	receiver class == self methodClass ifFalse: [
		aStream nextPut: $(; nextPutAll: self methodClass name; nextPut: $) ].
	aStream nextPutAll: '>>'; nextPutAll: self selector
]

{ #category : 'accessing' }
Context >> receiver [

	^ receiver
]

{ #category : 'accessing' }
Context >> selector [

	^ method selector
]

{ #category : 'accessing' }
Context >> sender [

	^ sender
]

{ #category : 'private' }
Context >> setReceiver: anObject method: aMethod isBlock: aBoolean sender: aContext [

	receiver := anObject.
	method := aMethod.
	isBlock := aBoolean.
	sender := aContext
]

{ #category : 'accessing' }
Context >> stack [

	^ sender
		  ifNil: [ OrderedCollection with: self ]
		  ifNotNil: [ sender stack addFirst: self; yourself ]
]
