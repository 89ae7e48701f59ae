"
I send update: to each of my dependents when I am sent changed or changed:. An Announcer does the same with more detail.
"
Class {
	#name : 'Model',
	#superclass : 'Object',
	#instVars : [
		'dependents'
	],
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'dependents' }
Model >> addDependent: anObject [

	(self dependents identityIncludes: anObject) ifFalse: [
		dependents := self dependents copyWith: anObject ].
	^ anObject
]

{ #category : 'dependents' }
Model >> breakDependents [

	dependents := nil
]

{ #category : 'dependents' }
Model >> dependents [

	^ dependents ifNil: [ #(  ) ]
]

{ #category : 'copying' }
Model >> postCopy [

	super postCopy.
	self breakDependents
]

{ #category : 'dependents' }
Model >> release [

	self breakDependents
]

{ #category : 'dependents' }
Model >> removeDependent: anObject [

	dependents := self dependents reject: [ :each | each == anObject ].
	^ anObject
]
