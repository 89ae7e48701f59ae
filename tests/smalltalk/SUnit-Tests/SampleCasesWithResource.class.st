"
My cases need a resource.
"
Class {
	#name : 'SampleCasesWithResource',
	#superclass : 'SampleCases',
	#category : 'SUnit-Tests',
	#package : 'SUnit-Tests'
}

{ #category : 'accessing' }
SampleCasesWithResource class >> resources [

	^ { SampleResource }
]

{ #category : 'cases' }
SampleCasesWithResource >> usesResource [

	self assert: SampleResource isAlreadyAvailable
]
