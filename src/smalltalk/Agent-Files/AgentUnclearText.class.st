"
I am a cell of a file that could be read in two ways, such as 01/02/2026 or 1.234. I can be shown as I was written. Treating me as a date or a number would be a guess, so that is an error until the user has answered the question on the file's card.
"
Class {
	#name : 'AgentUnclearText',
	#superclass : 'String',
	#category : 'Agent-Files',
	#package : 'Agent-Files'
}

{ #category : 'converting' }
AgentUnclearText >> asDate [

	^ self refuseToGuess
]

{ #category : 'converting' }
AgentUnclearText >> asDateAndTime [

	^ self refuseToGuess
]

{ #category : 'converting' }
AgentUnclearText >> asNumber [

	^ self refuseToGuess
]

{ #category : 'converting' }
AgentUnclearText >> asInteger [

	^ self refuseToGuess
]

{ #category : 'converting' }
AgentUnclearText >> adaptToNumber: aNumber andSend: selector [

	^ self refuseToGuess
]

{ #category : 'reflective operations' }
AgentUnclearText >> doesNotUnderstand: aMessage [

	^ ({ Date. DateAndTime. Float } anySatisfy: [ :each | each canUnderstand: aMessage selector ])
		ifTrue: [ self refuseToGuess ]
		ifFalse: [ super doesNotUnderstand: aMessage ]
]

{ #category : 'private' }
AgentUnclearText >> refuseToGuess [

	^ self error: self printString , ' is ambiguous: it can be read in two ways. Answer the question on its file''s card'
]
