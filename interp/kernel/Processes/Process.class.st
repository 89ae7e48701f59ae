"
A line of execution, made by sending #fork to a block. Only one runs at a time, and it is never interrupted for another: it runs until it ends, waits or yields. A process does not outlive the program; one that was saved reads as terminated.
"
Class {
	#name : 'Process',
	#superclass : 'Object',
	#instVars : [
		'name',
		'locals'
	],
	#type : 'process',
	#category : 'Processes',
	#package : 'Processes'
}

{ #category : 'private' }
Process >> beginTermination [

	<primitive: 'process.terminate'>
]

{ #category : 'testing' }
Process >> isActiveProcess [

	^ self state == #running
]

{ #category : 'testing' }
Process >> isReady [

	^ self state == #ready
]

{ #category : 'testing' }
Process >> isSuspended [

	^ self state == #suspended
]

{ #category : 'testing' }
Process >> isTerminated [

	^ self state == #terminated
]

{ #category : 'private' }
Process >> locals [

	^ locals ifNil: [ locals := IdentityDictionary new ]
]

{ #category : 'accessing' }
Process >> name [

	^ name ifNil: [ 'a Process' ]
]

{ #category : 'accessing' }
Process >> name: aString [

	name := aString
]

{ #category : 'printing' }
Process >> printOn: aStream [

	aStream nextPutAll: self name; nextPutAll: ' ('; nextPutAll: self state; nextPut: $)
]

{ #category : 'accessing' }
Process >> priority [

	<primitive: 'process.priority'>
]

{ #category : 'accessing' }
Process >> priority: anInteger [
	"Of the processes that are ready, one with a higher priority goes first."

	<primitive: 'process.setPriority'>
	^ self error: 'A priority must be an integer from 10 to 80'
]

{ #category : 'changing state' }
Process >> resume [

	<primitive: 'process.resume'>
	^ self error: 'A process that has terminated cannot be resumed'
]

{ #category : 'private' }
Process >> state [

	<primitive: 'process.state'>
]

{ #category : 'changing state' }
Process >> suspend [

	<primitive: 'process.suspend'>
	^ self error: 'A process that waits for the outside cannot be suspended'
]

{ #category : 'changing state' }
Process >> terminate [
	"Ends the process, after its ensure: blocks have run."

	self beginTermination ifTrue: [ Processor yield ]
]
