"
I am a variable that has a value of its own in each process. Each subclass is one variable.
"
Class {
	#name : 'ProcessSpecificVariable',
	#superclass : 'Object',
	#category : 'Processes',
	#package : 'Processes'
}

{ #category : 'accessing' }
ProcessSpecificVariable class >> default [
	"The value in a process that has set none."

	^ self new default
]

{ #category : 'accessing' }
ProcessSpecificVariable class >> value [

	^ Processor activeProcess locals at: self ifAbsent: [ self default ]
]

{ #category : 'accessing' }
ProcessSpecificVariable >> default [

	^ nil
]
