"
I am one line of a routine's history. My outcome is #succeeded, #failed, #interrupted, or #missed for occurrences that got no run of their own.
"
Class {
	#name : 'AgentRun',
	#superclass : 'Object',
	#instVars : [
		'time',
		'duration',
		'outcome',
		'text'
	],
	#category : 'Agent-Automation',
	#package : 'Agent-Automation'
}

{ #category : 'private' }
AgentRun class >> wordsForTime: aDateAndTime [
	"Never “today”, which would go stale on a card that nothing changes."

	^ '{1} {2} {3}, {4}' format: {
		aDateAndTime dayOfWeekAbbreviation. aDateAndTime dayOfMonth. aDateAndTime monthAbbreviation. aDateAndTime asTime print24 first: 5 }
]

{ #category : 'accessing' }
AgentRun >> time [

	^ time
]

{ #category : 'accessing' }
AgentRun >> duration [

	^ duration
]

{ #category : 'accessing' }
AgentRun >> outcome [

	^ outcome
]

{ #category : 'accessing' }
AgentRun >> text [
	"The value of the run as it is displayed, or else what happened."

	^ text
]

{ #category : 'accessing' }
AgentRun >> summary [

	^ text ifEmpty: [ 'Done' ] ifNotEmpty: [ text lines first truncateWithElipsisTo: 160 ]
]

{ #category : 'testing' }
AgentRun >> succeeded [

	^ outcome = #succeeded
]

{ #category : 'printing' }
AgentRun >> printOn: aStream [

	aStream << time asDate yyyymmdd << ' ' << time asTime print24 << ' ' << outcome asString << ': ' << self summary
]

{ #category : 'private' }
AgentRun >> setRow: anArray [

	time := DateAndTime fromUnixTime: anArray first.
	duration := anArray second milliSeconds.
	outcome := anArray third.
	text := anArray fourth
]

{ #category : 'private' }
AgentRun class >> phraseForTime: aDateAndTime [

	^ NLS minuteOf: aDateAndTime printed: (self wordsForTime: aDateAndTime)
]
