"
I am a variable that has a value while a block runs, in that process. Each subclass is one variable.
"
Class {
	#name : 'DynamicVariable',
	#superclass : 'ProcessSpecificVariable',
	#category : 'Processes',
	#package : 'Processes'
}

{ #category : 'accessing' }
DynamicVariable class >> value: anObject during: aBlock [

	| locals before |
	locals := Processor activeProcess locals.
	before := self value.
	locals at: self put: anObject.
	^ aBlock ensure: [ locals at: self put: before ]
]
