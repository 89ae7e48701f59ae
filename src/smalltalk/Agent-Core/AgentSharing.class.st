"
I set up what was shared without its data. It arrives as classes and as objects that hold nothing but their links to cards.
"
Class {
	#name : 'AgentSharing',
	#superclass : 'Object',
	#category : 'Agent-Core',
	#package : 'Agent-Core'
}

{ #category : 'initializing' }
AgentSharing class >> initializeAll: lists [
	"Loam's way in."

	lists do: [ :list |
		list do: [ :each | each isBehavior ifTrue: [ each initialize ] ifFalse: [ self initializeKeepingLinks: each ] ] ]
]

{ #category : 'private' }
AgentSharing class >> initializeKeepingLinks: anObject [
	"A card that #initialize summons where a link belongs would be a second one."

	| links before |
	links := (1 to: anObject class instSize) collect: [ :index | anObject instVarAt: index ].
	before := AgentCanvas current cards asIdentitySet.
	anObject initialize.
	links withIndexDo: [ :link :index |
		link ifNotNil: [
			(self cardsIn: (anObject instVarAt: index)) do: [ :each | (before includes: each) ifFalse: [ each delete ] ].
			anObject instVarAt: index put: link ] ]
]

{ #category : 'private' }
AgentSharing class >> cardsIn: anObject [

	^ (anObject isCollection ifTrue: [ anObject asArray ] ifFalse: [ { anObject } ]) select: [ :each | each isKindOf: AgentCard ]
]
