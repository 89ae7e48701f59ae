"
I am the classes that name one package in their definitions.
"
Class {
	#name : 'RPackage',
	#superclass : 'Object',
	#instVars : [
		'name'
	],
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'instance creation' }
RPackage class >> named: aString [

	^ self new setName: aString asSymbol
]

{ #category : 'comparing' }
RPackage >> = other [

	^ self class == other class and: [ name = other name ]
]

{ #category : 'accessing' }
RPackage >> classes [

	^ self definedClasses
]

{ #category : 'accessing' }
RPackage >> definedClasses [

	^ Smalltalk allClasses select: [ :each | each packageName = name ]
]

{ #category : 'comparing' }
RPackage >> hash [

	^ name hash
]

{ #category : 'accessing' }
RPackage >> name [

	^ name
]

{ #category : 'printing' }
RPackage >> printOn: aStream [

	aStream nextPutAll: 'a Package('; nextPutAll: name; nextPut: $)
]

{ #category : 'private' }
RPackage >> setName: aSymbol [

	name := aSymbol
]
