"
I remember, from one render to the next, how far a list is scrolled and how a table is sorted and filtered. I am not saved.
"
Class {
	#name : 'AgentListPlace',
	#superclass : 'Object',
	#instVars : [
		'first',
		'sort',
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
	first := sort := 0.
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

	first := position.
	sort := column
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
