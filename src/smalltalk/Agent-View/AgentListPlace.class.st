"
I remember, from one render to the next, how far a list is scrolled and how a table is sorted. I am not saved.
"
Class {
	#name : 'AgentListPlace',
	#superclass : 'Object',
	#instVars : [
		'first',
		'sort',
		'keys',
		'order'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'initialization' }
AgentListPlace >> initialize [

	super initialize.
	first := sort := 0
]

{ #category : 'accessing' }
AgentListPlace >> first [

	^ first
]

{ #category : 'accessing' }
AgentListPlace >> sort [

	^ sort
]

{ #category : 'accessing' }
AgentListPlace >> first: index sort: column [

	column = sort ifFalse: [ keys := nil ].
	first := index.
	sort := column
]

{ #category : 'accessing' }
AgentListPlace >> orderOf: newKeys [
	"Answers the positions of the keys, in sorted order. They seldom change between renders."

	keys = newKeys ifFalse: [
		order := self orderOf: newKeys descending: sort < 0.
		keys := newKeys ].
	^ order
]

{ #category : 'private' }
AgentListPlace >> orderOf: anArray descending: aBoolean [
	"Numbers come before texts, which are in the user's alphabetical order, and nil is always last."

	<primitive: 'view.order'>
	^ (1 to: anArray size) asArray sort: [ :i :j |
		| a b |
		a := anArray at: i.
		b := anArray at: j.
		(a isNil or: [ b isNil ])
			ifTrue: [ b isNil ]
			ifFalse: [
				a class == b class ifFalse: [ a := a class name. b := b class name ].
				aBoolean ifTrue: [ (a < b) not ] ifFalse: [ (b < a) not ] ] ]
]

{ #category : 'accessing' }
AgentListPlace >> positionOf: index [

	^ (sort = 0 or: [ order isNil ]) ifTrue: [ index ] ifFalse: [ order indexOf: index ]
]
