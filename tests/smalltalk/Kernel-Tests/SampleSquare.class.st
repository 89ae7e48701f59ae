"
I am a subclass for the tests of reflection to look at.
"
Class {
	#name : 'SampleSquare',
	#superclass : 'SampleShape',
	#instVars : [
		'length'
	],
	#category : 'Kernel-Tests',
	#package : 'Kernel-Tests'
}

{ #category : 'accessing' }
SampleSquare >> describe [

	<menuItem: 'Describe square' order: 1>
	^ 'square ' , super describe
]

{ #category : 'accessing' }
SampleSquare >> describeLater [

	^ [ super describe ]
]

{ #category : 'initialization' }
SampleSquare >> initialize [

	super initialize.
	sides := 4
]
