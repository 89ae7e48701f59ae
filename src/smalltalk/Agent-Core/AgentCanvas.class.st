"
The plane that the cards lie on. There is one: AgentCanvas current.
"
Class {
	#name : 'AgentCanvas',
	#superclass : 'Object',
	#classVars : [
		'Current'
	],
	#category : 'Agent-Core',
	#package : 'Agent-Core'
}

{ #category : 'accessing' }
AgentCanvas class >> current [

	^ Current ifNil: [ Current := self basicNew ]
]

{ #category : 'comparing' }
AgentCanvas >> = anObject [
	"A canvas that was kept in a slot across a restart is still the one canvas."

	^ self class == anObject class
]

{ #category : 'accessing' }
AgentCanvas >> cardAt: anId [

	^ self
		  cardAt: anId
		  ifAbsent: [ self error: 'There is no card ' , anId printString , ' on the canvas' ]
]

{ #category : 'accessing' }
AgentCanvas >> cardAt: anId ifAbsent: aBlock [

	<primitive: 'canvas.cardAt'>
	^ aBlock value
]

{ #category : 'accessing' }
AgentCanvas >> cards [
	"Answer an array of all cards, oldest first."

	^ self cardsOf: AgentCard
]

{ #category : 'accessing' }
AgentCanvas >> cardsOf: aClass [
	"Answer an array of the cards of a class or its subclasses, oldest first."

	<primitive: 'canvas.cardsOf'>
	^ self error: 'cardsOf: takes a class, not ' , aClass printString
]

{ #category : 'arranging' }
AgentCanvas >> group: cards titled: aString [
	"Gather some cards in a new AgentGroup, and answer it. They leave the groups that they were in, and a group among them stands for its cards."

	(cards isCollection and: [ cards notEmpty ]) ifFalse: [
		^ self error: 'group:titled: takes a collection of one card or more, not ' , cards printString ].
	^ self privateGroup: (self privateSummonAll: cards) titled: aString displayString
]

{ #category : 'comparing' }
AgentCanvas >> hash [

	^ self class hash
]

{ #category : 'accessing' }
AgentCanvas >> idOf: aCard [
	"Answer a card's id, even if its class has another use for #id, or nil if it is not here."

	<primitive: 'canvas.idOf'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentCanvas >> privateFreeCards [

	<primitive: 'canvas.freeCards'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentCanvas >> privateGroup: cards titled: aString [

	<primitive: 'canvas.newGroup'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentCanvas >> privatePut: cards in: aGroup [

	<primitive: 'canvas.putInGroup'>
	^ self error: 'That group is no longer on the canvas'
]

{ #category : 'private' }
AgentCanvas >> privateRename: aCard to: aString [

	<primitive: 'canvas.rename'>
	^ self error: 'rename:to: takes a card that is on the canvas and a string'
]

{ #category : 'private' }
AgentCanvas >> privateSummonAll: cards [

	^ cards asArray do: [ :each |
		  (each isKindOf: AgentCard) ifFalse: [ self error: 'A group holds cards, not ' , each printString ].
		  each summon ]
]

{ #category : 'private' }
AgentCanvas >> privateTidyTitles: titles descriptions: descriptions [

	<primitive: 'canvas.tidy'>
	^ self primitiveFailed
]

{ #category : 'naming' }
AgentCanvas >> rename: aCard to: aString [
	"Show a card under another name, whatever its #title answers. An empty name gives it its own title again. The key of a fact and the name of a file stay as they are."

	(aCard isKindOf: AgentGroup) ifTrue: [ ^ aCard title: aString ].
	self privateRename: aCard to: aString
]

{ #category : 'accessing' }
AgentCanvas >> selection [
	"Answer an array of the selected cards. In a request, they are those that were selected when it began."

	<primitive: 'canvas.selection'>
	^ self primitiveFailed
]

{ #category : 'arranging' }
AgentCanvas >> tidy [
	"Gather related cards in titled groups, and move apart whatever overlaps. Pinned cards, and groups that were made or renamed by hand, are respected."

	| cards |
	cards := self privateFreeCards.
	self
		privateTidyTitles: (cards collect: [ :each | [ self titleOf: each ] on: Error do: [ each class name ] ])
		descriptions: (cards collect: [ :each | [ each describe ] on: Error do: [ '' ] ])
]

{ #category : 'naming' }
AgentCanvas >> titleOf: aCard [
	"Answer the name that a card has been given, or else its #title."

	<primitive: 'canvas.nameOf'>
	^ aCard title
]

{ #category : 'arranging' }
AgentCanvas >> wiresOf: aCard [
	"Answer what a card depends on and what depends on it, as arrays that read like sentences: { chart. #reads. fact }. The verbs are #reads, #updates, #holds, #calls, #drives, #watches and #repliesTo."

	<primitive: 'canvas.wiresOf'>
	^ self error: 'wiresOf: takes a card that is on the canvas, not ' , aCard printString
]
