"
I am a variable that each process sets for itself. Each subclass is one variable.
"
Class {
	#name : 'ProcessLocalVariable',
	#superclass : 'ProcessSpecificVariable',
	#category : 'Processes',
	#package : 'Processes'
}

{ #category : 'accessing' }
ProcessLocalVariable class >> value: anObject [

	Processor activeProcess locals at: self put: anObject
]
