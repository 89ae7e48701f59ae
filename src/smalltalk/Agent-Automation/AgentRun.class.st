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

{ #category : 'private' }
AgentRun >> explanation [
	"For a failed run: its error if that is a plain one or about the network, and else that it failed."

	| line |
	line := self summary.
	(line beginsWith: 'Error: ') ifTrue: [ ^ line allButFirst: 7 ].
	(line matchesRegex: '[A-Za-z]+(: .*)?') ifFalse: [ ^ line ].
	^ (NLS at: 'This run could not finish.') translated
]

{ #category : 'private' }
AgentRun >> phrase [
	"My summary, with what the window shows in its place."

	outcome = #failed ifTrue: [ ^ NLS english: self summary translation: self explanation ].
	^ self shown: self summary
]

{ #category : 'private' }
AgentRun >> shown: aString [
	"A run's value is kept as text, so a truth value is known by its spelling."

	^ (#('true' 'false') includes: aString) ifTrue: [ NLS value: aString = 'true' printed: aString ] ifFalse: [ aString ]
]
