"
I count how often I was torn down.
"
Class {
	#name : 'SampleResource',
	#superclass : 'TestResource',
	#classInstVars : [
		'tearDowns'
	],
	#category : 'SUnit-Tests',
	#package : 'SUnit-Tests'
}

{ #category : 'accessing' }
SampleResource class >> noteTearDown [

	tearDowns := self tearDowns + 1
]

{ #category : 'accessing' }
SampleResource class >> tearDowns [

	^ tearDowns ifNil: [ 0 ]
]

{ #category : 'running' }
SampleResource >> tearDown [

	self class noteTearDown
]
