"
I am what a fact used to say, where that came from, and when.
"
Class {
	#name : 'AgentFactVersion',
	#superclass : 'Object',
	#instVars : [
		'body',
		'origin',
		'time'
	],
	#category : 'Agent-Cards',
	#package : 'Agent-Cards'
}

{ #category : 'instance creation' }
AgentFactVersion class >> body: anObject origin: aString time: aDateAndTime [

	^ self new setBody: anObject origin: aString time: aDateAndTime
]

{ #category : 'accessing' }
AgentFactVersion >> body [

	^ body
]

{ #category : 'accessing' }
AgentFactVersion >> origin [

	^ origin
]

{ #category : 'accessing' }
AgentFactVersion >> time [

	^ time
]

{ #category : 'private' }
AgentFactVersion >> setBody: anObject origin: aString time: aDateAndTime [

	body := anObject.
	origin := aString.
	time := aDateAndTime
]
