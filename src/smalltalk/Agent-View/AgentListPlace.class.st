"
I remember, from one render to the next, how far a list is scrolled and how a table is sorted and filtered. I am not saved.
"
Class {
	#name : 'AgentListPlace',
	#superclass : 'Object',
	#instVars : [
		'first',
		'sort',
		'usualSort',
		'filter',
		'index',
		'recordsPlace'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'initialization' }
AgentListPlace >> initialize [

	super initialize.
	first := sort := usualSort := 0.
	filter := ''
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
AgentListPlace >> first: position sort: column [
	"A table with an order of its own goes back to that instead of to none, or reverses it if it is there already."

	first := position.
	sort := column = 0 ifFalse: [ column ] ifTrue: [ sort = usualSort ifTrue: [ sort negated ] ifFalse: [ usualSort ] ]
]

{ #category : 'accessing' }
AgentListPlace >> usualSort: column [
	"The order that the card asks for, which gives way to one that the user has chosen."

	sort = usualSort ifTrue: [ sort := column ].
	usualSort := column
]

{ #category : 'accessing' }
AgentListPlace >> filter [

	^ filter
]

{ #category : 'accessing' }
AgentListPlace >> filter: aString [

	filter := aString.
	first := 0
]

{ #category : 'accessing' }
AgentListPlace >> isFiltered [

	^ filter anySatisfy: [ :each | each isSeparator not ]
]

{ #category : 'accessing' }
AgentListPlace >> index [

	^ index ifNil: [ index := AgentTableIndex new ]
]

{ #category : 'accessing' }
AgentListPlace >> recordsPlace [

	^ recordsPlace ifNil: [ recordsPlace := AgentRecordsPlace new ]
]
