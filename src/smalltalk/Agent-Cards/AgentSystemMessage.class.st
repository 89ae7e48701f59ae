"
I am something that Loam or a routine has to tell the user. Messages with the same key count up on one card, which shows the latest.

	AgentSystemMessage post: 'The feed could not be read.' key: #feed
"
Class {
	#name : 'AgentSystemMessage',
	#superclass : 'AgentCard',
	#instVars : [
		'key',
		'text',
		'count',
		'time',
		'plainText'
	],
	#category : 'Agent-Cards',
	#package : 'Agent-Cards'
}

{ #category : 'instance creation' }
AgentSystemMessage class >> post: anObject key: aKey [

	| wanted |
	wanted := aKey ifNotNil: [ aKey asString ].
	(AgentCanvas current cardsOf: AgentSystemMessage) do: [ :each |
		(wanted notNil and: [ each key = wanted ]) ifTrue: [ ^ each repeat: anObject ] ].
	^ (self new setKey: wanted; repeat: anObject) summon
]

{ #category : 'instance creation' }
AgentSystemMessage class >> post: anObject [

	^ self post: anObject key: anObject displayString
]

{ #category : 'accessing' }
AgentSystemMessage >> key [

	^ key
]

{ #category : 'accessing' }
AgentSystemMessage >> text [

	^ text ifNil: [ '' ]
]

{ #category : 'accessing' }
AgentSystemMessage >> count [

	^ count ifNil: [ 0 ]
]

{ #category : 'accessing' }
AgentSystemMessage >> title [

	^ 'Loam'
]

{ #category : 'accessing' }
AgentSystemMessage >> describe [

	^ self count > 1 ifTrue: [ self text , ' (' , count printString , ' times)' ] ifFalse: [ self text ]
]

{ #category : 'rendering' }
AgentSystemMessage >> renderOn: ui [

	self renderTextOn: ui.
	ui row: [
		self count > 1 ifTrue: [ ui badge: (NLS at: '%1 time' plural: '%1 times' with: count) ].
		time ifNotNil: [ ui caption: (NLS minuteOf: time printed: time asDate yyyymmdd , ' ' , (time asTime print24 first: 5)) ].
		ui spacer.
		self renderButtonsOn: ui ]
]

{ #category : 'rendering' }
AgentSystemMessage >> renderTextOn: ui [
	"The amount of a failure is the id of the card that Fix It is for."

	| phrase |
	phrase := NLS english: self text translation: plainText.
	plainText ifNil: [ ^ ui text: phrase ].
	self failedCard ifNotNil: [ :card | ^ (ui add: #failure) show: phrase; amount: (AgentCanvas current idOf: card) ].
	ui text: phrase.
	ui expander: (NLS at: 'Details') with: [ ui caption: self text ]
]

{ #category : 'private' }
AgentSystemMessage >> failedCard [
	"The card whose fork or run failed, while that is on the canvas; else nil."

	(key notNil and: [ key matchesRegex: '(fork|routine)-[0-9]+' ]) ifFalse: [ ^ nil ].
	^ AgentCanvas current cardAt: (key copyAfter: $-) asNumber ifAbsent: [ nil ]
]

{ #category : 'rendering' }
AgentSystemMessage >> renderButtonsOn: ui [

	(ui button: (NLS at: 'Dismiss') do: [ self delete ]) flat
]

{ #category : 'private' }
AgentSystemMessage >> setKey: aString [

	key := aString
]

{ #category : 'private' }
AgentSystemMessage >> repeat: anObject [

	text := anObject displayString.
	"A message about a failure comes with plainer words for the window."
	plainText := anObject class == NLS ifTrue: [ NLS localTextOf: anObject printed: text ].
	count := self count + 1.
	time := DateAndTime now
]
