"
I say that a card's timer failed or was cut short, and offer to run it again. There is one of me for each card and selector.
"
Class {
	#name : 'AgentTimerMessage',
	#superclass : 'AgentSystemMessage',
	#instVars : [
		'card',
		'selector',
		'needsCanvas',
		'wasCutShort'
	],
	#category : 'Agent-Cards',
	#package : 'Agent-Cards'
}

{ #category : 'private' }
AgentTimerMessage class >> post: aString about: aCard selector: aSymbol failed: aBoolean [

	^ ((AgentCanvas current cardsOf: self)
		   detect: [ :each | each isAbout: aCard selector: aSymbol ]
		   ifNone: [ (self new setCard: aCard selector: aSymbol) summonNear: (aCard isOnCanvas ifTrue: [ aCard ]) ])
		  wasCutShort: aBoolean not;
		  repeat: aString
]

{ #category : 'actions' }
AgentTimerMessage >> runAgain [
	"If it fails again, that is rolled back and I stay. A turn's limit is fixed when it begins, so this takes a new one."

	self privateTakeTimerLimit.
	Processor yield.
	card perform: selector.
	self delete
]

{ #category : 'rendering' }
AgentTimerMessage >> renderButtonsOn: ui [

	(ui button: (NLS at: 'Run again') do: [ self runAgain ]) enabled: (card notNil and: [ needsCanvas not or: [ card isOnCanvas ] ]).
	super renderButtonsOn: ui
]

{ #category : 'private' }
AgentTimerMessage >> failedCard [

	^ (wasCutShort ~~ true and: [ card notNil and: [ card isOnCanvas ] ]) ifTrue: [ card ]
]

{ #category : 'private' }
AgentTimerMessage >> wasCutShort: aBoolean [

	wasCutShort := aBoolean
]

{ #category : 'private' }
AgentTimerMessage >> setCard: aCard selector: aSymbol [
	"A card need not be on the canvas to have a timer, but one that is deleted from there is done."

	card := aCard.
	selector := aSymbol.
	needsCanvas := aCard isOnCanvas
]

{ #category : 'private' }
AgentTimerMessage >> privateTakeTimerLimit [

	<primitive: 'job.takeTimerLimit'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentTimerMessage >> isAbout: aCard selector: aSymbol [

	^ card == aCard and: [ selector == aSymbol ]
]
