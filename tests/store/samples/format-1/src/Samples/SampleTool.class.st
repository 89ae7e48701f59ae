"
Doubles.
"
Class {
	#name : 'SampleTool',
	#superclass : 'AgentTool',
	#category : 'Samples',
	#package : 'Samples'
}

{ #category : 'as yet unclassified' }
SampleTool class >> twice: n [ ^ n * 2 ]
