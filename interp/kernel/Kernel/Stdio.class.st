"
I give programs that write to standard output the Transcript, which goes to whoever runs them.
"
Class {
	#name : 'Stdio',
	#superclass : 'Object',
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'accessing' }
Stdio class >> stderr [

	^ Transcript
]

{ #category : 'accessing' }
Stdio class >> stdout [

	^ Transcript
]
