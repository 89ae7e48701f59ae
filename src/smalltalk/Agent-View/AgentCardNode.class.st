"
I show one card's view inside another's. The inner card describes itself to a builder of its own, of which I am the root, so its handlers and loads stay its own.
"
Class {
	#name : 'AgentCardNode',
	#superclass : 'AgentViewNode',
	#instVars : [
		'shownCard',
		'occurrence'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'private' }
AgentCardNode >> showCard: aCard [

	| obstacle |
	shownCard := aCard.
	self id: aCard.
	obstacle := self obstacle.
	obstacle ifNotNil: [ ^ view fill: self with: [ (view text: obstacle) dim ] ].
	[ view describe: aCard into: self ] on: Error do: [ :error | self showFailure: error ]
]

{ #category : 'private' }
AgentCardNode >> obstacle [
	"Why the card is not shown, or nil."

	| outer |
	outer := view enclosingCards.
	(outer identityIncludes: shownCard) ifTrue: [ ^ (NLS at: '“%1” cannot be shown inside itself.') with: self cardTitle ].
	"A card that shows a new card of its own class would go on for ever."
	outer size > 5 ifTrue: [ ^ NLS at: 'Too many cards are inside each other.' ].
	(view memory isDeleted: shownCard) ifTrue: [ ^ (NLS at: '“%1” was deleted.') with: self cardTitle ].
	^ (self waitsForTrust: shownCard) ifTrue: [ (NLS at: '“%1” is shown here once you trust it.') with: shownCard class name ]
]

{ #category : 'private' }
AgentCardNode >> showFailure: anError [

	| words |
	words := (NLS at: '“%1” could not be shown.') with: self cardTitle.
	children := nil.
	view fill: self with: [
		(view add: #failure)
			amount: (AgentCanvas current idOf: shownCard);
			show: (NLS english: words asString , ' ' , anError class name , ': ' , anError messageText asString translation: words translated) ]
]

{ #category : 'private' }
AgentCardNode >> cardTitle [

	^ [ (AgentCanvas current titleOf: shownCard) displayString ] on: Error do: [ shownCard class name ]
]

{ #category : 'private' }
AgentCardNode >> outerView [

	^ view
]

{ #category : 'private' }
AgentCardNode >> loadScope [
	"Tells apart the loads of cards that are not on the canvas, which may be new objects in each render."

	^ occurrence ifNil: [ occurrence := view memory count: shownCard class ]
]

{ #category : 'private' }
AgentCardNode >> waitsForTrust: aCard [

	<primitive: 'view.cardWaits'>
	^ false
]
