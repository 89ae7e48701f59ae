"
The class of Smalltalk, which holds the globals and the classes by name. A global is saved with the world.
"
Class {
	#name : 'SmalltalkImage',
	#superclass : 'Object',
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'classes' }
SmalltalkImage >> allClasses [

	^ ProtoObject withAllSubclasses asArray reject: [ :each | each isMeta ]
]

{ #category : 'classes' }
SmalltalkImage >> allClassesAndTraits [

	^ self allClasses
]

{ #category : 'classes' }
SmalltalkImage >> allClassesDo: aBlock [

	self allClasses do: aBlock
]

{ #category : 'globals' }
SmalltalkImage >> at: aSymbol [

	^ self at: aSymbol ifAbsent: [ KeyNotFound signalFor: aSymbol in: self ]
]

{ #category : 'globals' }
SmalltalkImage >> at: aSymbol ifAbsent: aBlock [

	^ (self includesKey: aSymbol) ifTrue: [ self valueOf: aSymbol or: nil ] ifFalse: [ aBlock value ]
]

{ #category : 'globals' }
SmalltalkImage >> at: aSymbol ifAbsentPut: aBlock [

	^ self at: aSymbol ifAbsent: [ self at: aSymbol put: aBlock value ]
]

{ #category : 'globals' }
SmalltalkImage >> at: aSymbol ifPresent: aBlock [

	^ self at: aSymbol ifPresent: aBlock ifAbsent: [ nil ]
]

{ #category : 'globals' }
SmalltalkImage >> at: aSymbol ifPresent: presentBlock ifAbsent: absentBlock [

	^ presentBlock cull: (self at: aSymbol ifAbsent: [ ^ absentBlock value ])
]

{ #category : 'globals' }
SmalltalkImage >> at: aSymbol put: anObject [

	<primitive: 'system.globalAtPut'>
	^ self errorChanging: aSymbol
]

{ #category : 'classes' }
SmalltalkImage >> classNamed: aString [

	| value |
	value := self valueOf: aString or: nil.
	^ (value isBehavior and: [ value name = aString ]) ifTrue: [ value ]
]

{ #category : 'classes' }
SmalltalkImage >> classNames [

	^ (self allClasses collect: [ :each | each name ]) sorted
]

{ #category : 'classes' }
SmalltalkImage >> classOrTraitNamed: aString [

	^ self classNamed: aString
]

{ #category : 'classes' }
SmalltalkImage >> compiler [

	^ OpalCompiler new
]

{ #category : 'private' }
SmalltalkImage >> errorChanging: aSymbol [

	aSymbol isString ifFalse: [ ^ self error: 'The name of a global must be a symbol' ].
	^ ModificationForbidden
		  signal: aSymbol asString , ' names a class or a part of the kernel and cannot be changed'
]

{ #category : 'memory' }
SmalltalkImage >> garbageCollect [
	"Answers how many bytes are free."

	<primitive: 'system.collect'>
]

{ #category : 'memory' }
SmalltalkImage >> garbageCollectMost [

	^ self garbageCollect
]

{ #category : 'globals' }
SmalltalkImage >> globalNames [
	"The names of the world's globals, without its classes."

	<primitive: 'system.globalNames'>
	^ self primitiveFailed
]

{ #category : 'globals' }
SmalltalkImage >> globals [

	^ self
]

{ #category : 'classes' }
SmalltalkImage >> hasClassNamed: aString [

	^ (self classNamed: aString) notNil
]

{ #category : 'accessing' }
SmalltalkImage >> image [

	^ self
]

{ #category : 'globals' }
SmalltalkImage >> includesKey: aSymbol [

	| missing |
	missing := Object new.
	^ (self valueOf: aSymbol or: missing) ~~ missing
]

{ #category : 'globals' }
SmalltalkImage >> keys [

	^ self classNames , self globalNames
]

{ #category : 'printing' }
SmalltalkImage >> printOn: aStream [

	aStream nextPutAll: 'Smalltalk'
]

{ #category : 'classes' }
SmalltalkImage >> removeClassNamed: aString [

	(self classNamed: aString) ifNotNil: [ :class | class removeFromSystem ]
]

{ #category : 'globals' }
SmalltalkImage >> removeKey: aSymbol [

	^ self removeKey: aSymbol ifAbsent: [ KeyNotFound signalFor: aSymbol in: self ]
]

{ #category : 'globals' }
SmalltalkImage >> removeKey: aSymbol ifAbsent: aBlock [

	| value |
	value := self at: aSymbol ifAbsent: [ ^ aBlock value ].
	self undeclare: aSymbol.
	^ value
]

{ #category : 'private' }
SmalltalkImage >> undeclare: aSymbol [

	<primitive: 'system.globalRemove'>
	^ self errorChanging: aSymbol
]

{ #category : 'private' }
SmalltalkImage >> valueOf: aSymbol or: default [

	<primitive: 'system.globalAt'>
	^ default
]

{ #category : 'accessing' }
SmalltalkImage >> vm [

	^ VirtualMachine new
]

{ #category : 'accessing' }
SmalltalkImage >> wordSize [

	^ self vm wordSize
]
