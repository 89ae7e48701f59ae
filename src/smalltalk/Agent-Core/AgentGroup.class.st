"
A titled frame around some cards, which move and collapse with it.

	AgentCanvas current group: { budget. expenses } titled: 'Money'

A card is in one group at most, and groups do not nest. A group fits its cards, and goes when the last of them does. Tidy may change the groups that it made itself, until they are renamed or given other cards.
"
Class {
	#name : 'AgentGroup',
	#superclass : 'AgentCard',
	#instVars : [
		'title',
		'isMadeByTidy'
	],
	#category : 'Agent-Core',
	#package : 'Agent-Core'
}

{ #category : 'cards' }
AgentGroup >> add: aCard [
	"Move a card to me, out of any other group. It is summoned if need be."

	AgentCanvas current privatePut: (AgentCanvas current privateSummonAll: { aCard }) in: self.
	^ aCard
]

{ #category : 'cards' }
AgentGroup >> cards [
	"Answer an array of my cards, oldest first."

	<primitive: 'group.cards'>
	^ self primitiveFailed
]

{ #category : 'collapsing' }
AgentGroup >> collapse [
	"Show only my title."

	self privateCollapse: true
]

{ #category : 'describing' }
AgentGroup >> describe [

	| ids |
	ids := self cards collect: [ :each | (AgentCanvas current idOf: each) printString ].
	^ (self isCollapsed ifTrue: [ 'a collapsed group of cards ' ] ifFalse: [ 'a group of cards ' ]) , (', ' join: ids)
]

{ #category : 'cards' }
AgentGroup >> dissolve [
	"Take me off the canvas, and leave my cards where they are. So does #delete."

	self delete
]

{ #category : 'collapsing' }
AgentGroup >> expand [
	"Show my cards again. Whatever has been put in their place makes way."

	self privateCollapse: false
]

{ #category : 'geometry' }
AgentGroup >> extent: aPoint [

	self error: 'A group fits its cards, and cannot be given a size'
]

{ #category : 'collapsing' }
AgentGroup >> isCollapsed [

	^ self privateGrouping third
]

{ #category : 'private' }
AgentGroup >> privateCollapse: aBoolean [

	<primitive: 'group.collapse'>
	^ self primitiveFailed
]

{ #category : 'cards' }
AgentGroup >> remove: aCard [
	"Put one of my cards outside me. It stays on the canvas."

	(self cards identityIncludes: aCard) ifFalse: [
		^ self error: aCard printString , ' is not in the group ' , self title printString ].
	AgentCanvas current privatePut: { aCard } in: nil.
	^ aCard
]

{ #category : 'telling the user' }
AgentGroup >> reveal [

	self expand.
	super reveal
]

{ #category : 'describing' }
AgentGroup >> title [

	^ title ifNil: [ super title ]
]

{ #category : 'describing' }
AgentGroup >> title: anObject [

	title := anObject displayString.
	isMadeByTidy := false
]
