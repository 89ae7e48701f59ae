"
Uses the tool.
"
Class {
	#name : 'SampleRoutine',
	#superclass : 'AgentAutomation',
	#category : 'Samples',
	#package : 'Samples'
}

{ #category : 'as yet unclassified' }
SampleRoutine >> run [ ^ SampleTool twice: 21 ]
