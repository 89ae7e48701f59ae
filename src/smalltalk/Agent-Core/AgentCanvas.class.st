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

{ #category : 'accessing' }
AgentCanvas >> selection [
	"Answer an array of the selected cards. In a request, they are those that were selected when it began."

	<primitive: 'canvas.selection'>
	^ self primitiveFailed
]
