"
I understand almost nothing, and remember what I was sent.
"
Class {
	#name : 'SampleRecorder',
	#superclass : 'ProtoObject',
	#instVars : [
		'messages'
	],
	#category : 'Kernel-Tests',
	#package : 'Kernel-Tests'
}

{ #category : 'reflection' }
SampleRecorder >> doesNotUnderstand: aMessage [

	(messages ifNil: [ messages := OrderedCollection new ]) add: aMessage.
	^ messages size
]

{ #category : 'accessing' }
SampleRecorder >> recordedMessages [

	^ messages
]
