"
Collects the parts of a class definition, until #install defines the class or changes the one of that name. Existing instances keep the slots that keep their names.
"
Class {
	#name : 'ClassBuilder',
	#superclass : 'Object',
	#instVars : [
		'superclass',
		'name',
		'slots',
		'classSlots',
		'sharedVariables',
		'sharedPools',
		'package',
		'comment',
		'type'
	],
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'installing' }
ClassBuilder >> build [

	^ self install
]

{ #category : 'accessing' }
ClassBuilder >> classSlots: names [

	classSlots := names asArray
]

{ #category : 'accessing' }
ClassBuilder >> comment [

	^ comment
]

{ #category : 'accessing' }
ClassBuilder >> comment: aString [

	comment := aString
]

{ #category : 'installing' }
ClassBuilder >> install [
	"A class that exists keeps its comment and class-side slots unless they were given."

	(Smalltalk classNamed: name) ifNotNil: [ :existing |
		classSlots ifNil: [ classSlots := existing class instVarNames ].
		comment ifNil: [ comment := existing definitionBuilder comment ] ].
	^ superclass
		  defineSubclass: { name. slots. classSlots. sharedVariables. sharedPools. package. comment. type }
]

{ #category : 'accessing' }
ClassBuilder >> name: aSymbol [

	name := aSymbol
]

{ #category : 'accessing' }
ClassBuilder >> package [

	^ package
]

{ #category : 'accessing' }
ClassBuilder >> package: aString [

	package := aString
]

{ #category : 'private' }
ClassBuilder >> parts: anArray [

	name := anArray at: 1.
	slots := anArray at: 2.
	classSlots := anArray at: 3.
	sharedVariables := anArray at: 4.
	sharedPools := anArray at: 5.
	package := anArray at: 6.
	comment := anArray at: 7.
	type := anArray at: 8
]

{ #category : 'accessing' }
ClassBuilder >> sharedPools: pools [

	sharedPools := pools asArray collect: [ :each | each asString ]
]

{ #category : 'accessing' }
ClassBuilder >> sharedVariables [

	^ sharedVariables
]

{ #category : 'accessing' }
ClassBuilder >> sharedVariables: names [

	sharedVariables := names asArray
]

{ #category : 'accessing' }
ClassBuilder >> sharedVariablesFromString: aString [

	self sharedVariables: aString substrings
]

{ #category : 'accessing' }
ClassBuilder >> slots: names [

	slots := names asArray
]

{ #category : 'accessing' }
ClassBuilder >> slotsFromString: aString [

	self slots: aString substrings
]

{ #category : 'accessing' }
ClassBuilder >> superclass: aClass [

	superclass := aClass
]

{ #category : 'accessing' }
ClassBuilder >> tag: aString [
	"Packages have no tags here."
]

{ #category : 'accessing' }
ClassBuilder >> type: aString [
	"As in Tonel: 'variable' or 'bytes'."

	type := aString
]
