"
A selector with its arguments. doesNotUnderstand: gets one.
"
Class {
	#name : 'Message',
	#superclass : 'Object',
	#instVars : [
		'selector',
		'arguments'
	],
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'instance creation' }
Message class >> selector: aSymbol [

	^ self selector: aSymbol arguments: #(  )
]

{ #category : 'instance creation' }
Message class >> selector: aSymbol argument: anObject [

	^ self selector: aSymbol arguments: { anObject }
]

{ #category : 'instance creation' }
Message class >> selector: aSymbol arguments: anArray [

	^ self new selector: aSymbol; arguments: anArray; yourself
]

{ #category : 'accessing' }
Message >> selector [

	^ selector
]

{ #category : 'accessing' }
Message >> selector: aSymbol [

	selector := aSymbol
]

{ #category : 'accessing' }
Message >> arguments [

	^ arguments
]

{ #category : 'accessing' }
Message >> arguments: anArray [

	arguments := anArray
]

{ #category : 'accessing' }
Message >> argument [

	^ arguments first
]

{ #category : 'accessing' }
Message >> argument: anObject [

	arguments := { anObject }
]

{ #category : 'accessing' }
Message >> numArgs [

	^ arguments size
]

{ #category : 'accessing' }
Message >> message [

	^ self
]

{ #category : 'accessing' }
Message >> hasArguments [

	^ arguments notEmpty
]

{ #category : 'accessing' }
Message >> sends: aSymbol [

	^ selector == aSymbol
]

{ #category : 'sending' }
Message >> sendTo: anObject [

	^ anObject perform: selector withArguments: arguments
]

{ #category : 'sending' }
Message >> sentTo: anObject [

	^ self sendTo: anObject
]

{ #category : 'printing' }
Message >> printOn: aStream [

	self hasArguments ifFalse: [ ^ aStream nextPutAll: selector ].
	selector keywords withIndexDo: [ :keyword :index |
		index > 1 ifTrue: [ aStream space ].
		aStream nextPutAll: keyword; space; print: (arguments at: index) ]
]
