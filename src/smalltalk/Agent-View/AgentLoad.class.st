"
I am the slow work behind ui load:with:show:. My state is #wanted until Loam starts me, then #running, then #idle. What I last brought is an AgentLoadResult, which is saved with the card; I am not.
"
Class {
	#name : 'AgentLoad',
	#superclass : 'Object',
	#instVars : [
		'card',
		'source',
		'key',
		'memory',
		'block',
		'state',
		'error',
		'explanation',
		'started'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'instance creation' }
AgentLoad class >> card: aCard source: aString key: anObject memory: anAgentViewMemory [

	^ self new setCard: aCard source: aString key: anObject memory: anAgentViewMemory
]

{ #category : 'accessing' }
AgentLoad >> block: aBlock [

	block := aBlock
]

{ #category : 'accessing' }
AgentLoad >> card [

	^ card
]

{ #category : 'accessing' }
AgentLoad >> errorText [
	"The error, which the window shows behind a sentence for the user."

	^ error ifNotNil: [ NLS english: error translation: explanation ]
]

{ #category : 'accessing' }
AgentLoad >> result [
	"The AgentLoadResult of my last good run, or nil."

	^ self savedResults detect: [ :each | self hasSource: each source key: each key ] ifNone: [ nil ]
]

{ #category : 'testing' }
AgentLoad >> hasSource: aString key: anObject [

	^ source = aString and: [ key = anObject ]
]

{ #category : 'testing' }
AgentLoad >> isRunning [

	^ state == #running
]

{ #category : 'testing' }
AgentLoad >> isIdle [

	^ state == #idle
]

{ #category : 'running' }
AgentLoad >> repeat [

	self isRunning ifFalse: [ state := #wanted ]
]

{ #category : 'running' }
AgentLoad >> repeatIfOlderThan: aDuration [

	| last |
	last := started ifNil: [ self result ifNotNil: [ :result | result time ] ].
	(last notNil and: [ (DateAndTime now - last) abs >= aDuration ]) ifTrue: [ self repeat ]
]

{ #category : 'running' }
AgentLoad >> run [

	| value result |
	started := DateAndTime now.
	value := block cull: key.
	(ZnResponse privateUnheeded isNil or: [ self leavesStatusToView: value ]) ifFalse: [ ZnResponse privateRefuseErrorPages ].
	result := AgentLoadResult source: source key: key value: value.
	card privateLoads: (self resultsWorthKeeping copyWith: result)
]

{ #category : 'private' }
AgentLoad >> setCard: aCard source: aString key: anObject memory: anAgentViewMemory [

	card := aCard.
	source := aString.
	key := anObject isCollection ifTrue: [ anObject copy ] ifFalse: [ anObject ].
	memory := anAgentViewMemory.
	state := self result ifNil: [ #wanted ] ifNotNil: [ #idle ]
]

{ #category : 'private' }
AgentLoad >> leavesStatusToView: value [
	"A card that watches a server may load whole responses, and ask for their status when it shows them."

	^ (self holdsResponse: value depth: 3) and: [
		  (card class withAllSuperclasses copyUpTo: AgentWidget) anySatisfy: [ :class |
			  class methods anySatisfy: [ :method | method messages includesAny: #( #code #status #reason #isSuccess #isError ) ] ] ]
]

{ #category : 'private' }
AgentLoad >> holdsResponse: value depth: depth [

	((value isKindOf: ZnResponse) or: [ value isKindOf: ZnClient ]) ifTrue: [ ^ true ].
	(depth = 0 or: [ value isString ]) ifTrue: [ ^ false ].
	(value isKindOf: Association) ifTrue: [ ^ self holdsResponse: value value depth: depth - 1 ].
	^ value isCollection and: [ value anySatisfy: [ :each | self holdsResponse: each depth: depth - 1 ] ]
]

{ #category : 'private' }
AgentLoad >> savedResults [

	^ card privateLoads ifNil: [ #() ]
]

{ #category : 'private' }
AgentLoad >> resultsWorthKeeping [
	"Those that the card shows, and the newest few of loads that it may show again. A result for a key that has changed is of no more use."

	| others shown spare |
	others := self savedResults reject: [ :each | self hasSource: each source key: each key ].
	shown := others select: [ :each | memory loads anySatisfy: [ :load | load hasSource: each source key: each key ] ].
	spare := others reject: [ :each | each source = source or: [ shown includes: each ] ].
	^ (spare last: (spare size min: 8)) , shown
]
