"
I am a variable for tests.
"
Class {
	#name : 'SampleDepth',
	#superclass : 'DynamicVariable',
	#category : 'Processes-Tests',
	#package : 'Processes-Tests'
}

{ #category : 'accessing' }
SampleDepth >> default [

	^ 0
]
