"
I describe one slot of a class, and can read and write it in an instance.
"
Class {
	#name : 'InstanceVariableSlot',
	#superclass : 'Object',
	#instVars : [
		'name',
		'definingClass'
	],
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'instance creation' }
InstanceVariableSlot class >> named: aSymbol in: aClass [

	^ self new setName: aSymbol class: aClass
]

{ #category : 'comparing' }
InstanceVariableSlot >> = other [

	^ self class == other class and: [ name = other name and: [ definingClass == other definingClass ] ]
]

{ #category : 'accessing' }
InstanceVariableSlot >> definingClass [

	^ definingClass
]

{ #category : 'comparing' }
InstanceVariableSlot >> hash [

	^ name hash
]

{ #category : 'accessing' }
InstanceVariableSlot >> name [

	^ name
]

{ #category : 'printing' }
InstanceVariableSlot >> printOn: aStream [

	aStream print: name
]

{ #category : 'accessing' }
InstanceVariableSlot >> read: anObject [

	^ anObject instVarNamed: name
]

{ #category : 'private' }
InstanceVariableSlot >> setName: aSymbol class: aClass [

	name := aSymbol.
	definingClass := aClass
]

{ #category : 'accessing' }
InstanceVariableSlot >> write: aValue to: anObject [

	^ anObject instVarNamed: name put: aValue
]
