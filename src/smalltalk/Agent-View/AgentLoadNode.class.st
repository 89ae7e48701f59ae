"
I show a load: a spinner at first, then its value, or its error with a button to try again. While it runs again, the last value stays.
"
Class {
	#name : 'AgentLoadNode',
	#superclass : 'AgentViewNode',
	#instVars : [
		'load'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'events' }
AgentLoadNode >> reloadEvery: aDuration [
	"Loads again whenever the value is this old and the card is on screen."

	| milliseconds |
	milliseconds := view millisecondsIn: aDuration.
	load ifNil: [ ^ self ].
	load repeatIfOlderThan: aDuration.
	view redrawEvery: ((milliseconds // 4 max: 250) min: 60000) milliSeconds
]

{ #category : 'private' }
AgentLoadNode >> load: key with: aBlock show: showBlock [

	| unknowns |
	unknowns := ((key isKindOf: Array) ifTrue: [ key ] ifFalse: [ { key } ]) select: [ :each | each isUnknown ].
	unknowns ifNotEmpty: [ ^ view fill: self with: [ unknowns do: [ :each | each askOn: view ] ] ].
	load := view loadFor: aBlock key: key.
	view fill: self with: [
		| result |
		result := load result.
		result ifNotNil: [ showBlock cull: result value ].
		(load isIdle and: [ load errorText notNil ])
			ifTrue: [ self showFailure ]
			ifFalse: [ result ifNil: [ view add: #spinner label: 'Loading…' ] ] ]
]

{ #category : 'private' }
AgentLoadNode >> showFailure [

	view fill: ((view add: #failure) show: load errorText) with: [ (view button: (NLS at: 'Retry') do: [ load repeat ]) beQuiet ]
]
