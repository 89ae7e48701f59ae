"
An annotation in angle brackets at the start of a method.
"
Class {
	#name : 'Pragma',
	#superclass : 'Object',
	#instVars : [
		'method',
		'selector',
		'arguments'
	],
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'finding' }
Pragma class >> allNamed: aSymbol [

	^ self allNamed: aSymbol inAll: ProtoObject withAllSubclasses
]

{ #category : 'finding' }
Pragma class >> allNamed: aSymbol from: aClass to: aSuperclass [

	^ self allNamed: aSymbol inAll: (aClass withAllSuperclasses copyUpThrough: aSuperclass)
]

{ #category : 'finding' }
Pragma class >> allNamed: aSymbol from: aClass to: aSuperclass sortedByArgument: index [

	^ self
		  allNamed: aSymbol
		  from: aClass
		  to: aSuperclass
		  sortedUsing: [ :each | each argumentAt: index ] ascending
]

{ #category : 'finding' }
Pragma class >> allNamed: aSymbol from: aClass to: aSuperclass sortedUsing: sortBlock [

	^ (self allNamed: aSymbol from: aClass to: aSuperclass) sorted: sortBlock
]

{ #category : 'finding' }
Pragma class >> allNamed: aSymbol in: aClass [

	^ self allNamed: aSymbol inAll: { aClass }
]

{ #category : 'finding' }
Pragma class >> allNamed: aSymbol in: aClass sortedByArgument: index [

	^ self allNamed: aSymbol from: aClass to: aClass sortedByArgument: index
]

{ #category : 'finding' }
Pragma class >> allNamed: aSymbol in: aClass sortedUsing: sortBlock [

	^ (self allNamed: aSymbol in: aClass) sorted: sortBlock
]

{ #category : 'private' }
Pragma class >> allNamed: aSymbol inAll: classes [

	^ (classes asArray flatCollect: [ :each | each pragmas ]) select: [ :each |
		  each selector == aSymbol ]
]

{ #category : 'instance creation' }
Pragma class >> method: aMethod selector: aSymbol arguments: anArray [

	^ self new setMethod: aMethod selector: aSymbol arguments: anArray
]

{ #category : 'accessing' }
Pragma >> argumentAt: index [

	^ arguments at: index
]

{ #category : 'accessing' }
Pragma >> argumentNamed: aString [
	"The argument after that keyword."

	^ arguments
		  at: (selector keywords detectIndex: [ :each |
			  (each copyWithout: $:) = (aString asString copyWithout: $:) ])
]

{ #category : 'accessing' }
Pragma >> arguments [

	^ arguments
]

{ #category : 'accessing' }
Pragma >> keyword [

	^ selector
]

{ #category : 'accessing' }
Pragma >> message [

	^ Message selector: selector arguments: arguments
]

{ #category : 'accessing' }
Pragma >> method [

	^ method
]

{ #category : 'accessing' }
Pragma >> methodClass [

	^ method methodClass
]

{ #category : 'accessing' }
Pragma >> methodSelector [

	^ method selector
]

{ #category : 'accessing' }
Pragma >> numArgs [

	^ arguments size
]

{ #category : 'printing' }
Pragma >> printOn: aStream [

	aStream nextPut: $<; print: self message; nextPut: $>
]

{ #category : 'accessing' }
Pragma >> selector [

	^ selector
]

{ #category : 'sending' }
Pragma >> sendTo: anObject [

	^ self message sendTo: anObject
]

{ #category : 'private' }
Pragma >> setMethod: aMethod selector: aSymbol arguments: anArray [

	method := aMethod.
	selector := aSymbol.
	arguments := anArray
]

{ #category : 'accessing' }
Pragma >> withArgumentsDo: aBlock [

	^ aBlock valueWithPossibleArgs: arguments
]
