"
I remember, from one render to the next, where the user has turned a calendar or a timeline to. I am not saved.
"
Class {
	#name : 'AgentAgendaPlace',
	#superclass : 'Object',
	#instVars : [
		'time',
		'span',
		'asked'
	],
	#category : 'Agent-Calendar',
	#package : 'Agent-Calendar'
}

{ #category : 'accessing' }
AgentAgendaPlace >> time [
	"In seconds since 1970 by the clock on the wall, or nil until the user or the card has chosen one."

	^ time
]

{ #category : 'accessing' }
AgentAgendaPlace >> span [
	"How many seconds of a timeline are in sight, or 0 while it fits its events."

	^ span ifNil: [ 0 ]
]

{ #category : 'accessing' }
AgentAgendaPlace >> time: seconds span: length [

	time := seconds.
	span := length
]

{ #category : 'accessing' }
AgentAgendaPlace >> follow: seconds [
	"The card asks for the same time in every render, which must not keep the user from turning away."

	asked = seconds ifFalse: [ time := asked := seconds ]
]
