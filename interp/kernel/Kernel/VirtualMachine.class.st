"
What Smalltalk vm answers: the little that portable code asks about the machine it runs on.
"
Class {
	#name : 'VirtualMachine',
	#superclass : 'Object',
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'testing' }
VirtualMachine >> isRunningCogit [
	"Whether methods are compiled to machine code."

	^ false
]

{ #category : 'accessing' }
VirtualMachine >> wordSize [

	^ 8
]
