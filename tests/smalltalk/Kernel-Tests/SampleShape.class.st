"
I am a class for the tests of reflection to look at.
"
Class {
	#name : 'SampleShape',
	#superclass : 'Object',
	#instVars : [
		'name',
		'sides'
	],
	#classVars : [
		'Registry'
	],
	#classInstVars : [
		'made'
	],
	#category : 'Kernel-Tests',
	#package : 'Kernel-Tests'
}

{ #category : 'accessing' }
SampleShape class >> made [

	^ made ifNil: [ 0 ]
]

{ #category : 'instance creation' }
SampleShape class >> named: aString [

	made := self made + 1.
	^ self new name: aString
]

{ #category : 'accessing' }
SampleShape class >> registry [

	^ Registry ifNil: [ Registry := OrderedCollection new ]
]

{ #category : 'accessing' }
SampleShape >> area [

	^ self subclassResponsibility
]

{ #category : 'accessing' }
SampleShape >> at: x put: y [

	| quote |
	quote := { $". '"' }.
	"Stores ""nothing""."
	^ quote
]

{ #category : 'accessing' }
SampleShape >> describe [

	<menuItem: 'Describe' order: 2>
	<important>
	^ 'shape'
]

{ #category : 'initialization' }
SampleShape >> initialize [

	super initialize.
	sides := 0
]

{ #category : 'accessing' }
SampleShape >> name [

	^ name
]

{ #category : 'accessing' }
SampleShape >> name: aString [

	name := aString
]

{ #category : 'copying' }
SampleShape >> postCopy [

	name := name copy
]

{ #category : 'accessing' }
SampleShape >> sides [

	^ sides
]
