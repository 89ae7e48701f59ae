"
A message together with its receiver, which can be run like a block.
"
Class {
	#name : 'MessageSend',
	#superclass : 'Object',
	#instVars : [
		'receiver',
		'selector',
		'arguments'
	],
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'instance creation' }
MessageSend class >> receiver: anObject selector: aSymbol [

	^ self receiver: anObject selector: aSymbol arguments: #(  )
]

{ #category : 'instance creation' }
MessageSend class >> receiver: anObject selector: aSymbol argument: argument [

	^ self receiver: anObject selector: aSymbol arguments: { argument }
]

{ #category : 'instance creation' }
MessageSend class >> receiver: anObject selector: aSymbol arguments: anArray [

	^ self new receiver: anObject; selector: aSymbol; arguments: anArray; yourself
]

{ #category : 'accessing' }
MessageSend >> receiver [

	^ receiver
]

{ #category : 'accessing' }
MessageSend >> receiver: anObject [

	receiver := anObject
]

{ #category : 'accessing' }
MessageSend >> selector [

	^ selector
]

{ #category : 'accessing' }
MessageSend >> selector: aSymbol [

	selector := aSymbol
]

{ #category : 'accessing' }
MessageSend >> arguments [

	^ arguments
]

{ #category : 'accessing' }
MessageSend >> arguments: anArray [

	arguments := anArray
]

{ #category : 'accessing' }
MessageSend >> numArgs [

	^ arguments size
]

{ #category : 'accessing' }
MessageSend >> message [

	^ Message selector: selector arguments: arguments
]

{ #category : 'evaluating' }
MessageSend >> value [

	^ self valueWithArguments: arguments
]

{ #category : 'evaluating' }
MessageSend >> value: first [

	^ self valueWithArguments: { first }
]

{ #category : 'evaluating' }
MessageSend >> value: first value: second [

	^ self valueWithArguments: { first. second }
]

{ #category : 'evaluating' }
MessageSend >> cull: first [

	^ self valueWithEnoughArguments: { first }
]

{ #category : 'evaluating' }
MessageSend >> cull: first cull: second [

	^ self valueWithEnoughArguments: { first. second }
]

{ #category : 'evaluating' }
MessageSend >> valueWithArguments: anArray [

	^ receiver perform: selector withArguments: anArray
]

{ #category : 'evaluating' }
MessageSend >> valueWithEnoughArguments: anArray [

	^ receiver
		  perform: selector
		  withEnoughArguments: anArray , (arguments allButFirst: (anArray size min: arguments size))
]

{ #category : 'comparing' }
MessageSend >> = anObject [

	^ self class == anObject class and: [
		  receiver == anObject receiver and: [
			  selector == anObject selector and: [ arguments = anObject arguments ] ] ]
]

{ #category : 'comparing' }
MessageSend >> hash [

	^ receiver identityHash bitXor: selector hash
]

{ #category : 'testing' }
MessageSend >> isMessageSend [

	^ true
]
