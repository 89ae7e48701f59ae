"
I am what one card's view remembers between renders and is not worth saving: where its lists are scrolled to, what a search has gone to in it, and which of its loads are under way or have failed.
"
Class {
	#name : 'AgentViewMemory',
	#superclass : 'Object',
	#instVars : [
		'headless',
		'reloading',
		'listCount',
		'places',
		'mode',
		'seen',
		'innerCounts',
		'neverSummoned',
		'loads',
		'earlierLoads',
		'searching',
		'soughtCell',
		'passage',
		'passageLine'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'initialization' }
AgentViewMemory >> initialize [

	super initialize.
	headless := reloading := searching := false.
	listCount := 1.
	places := Dictionary new.
	loads := OrderedCollection new
]

{ #category : 'rendering' }
AgentViewMemory class >> render: aCard with: anAgentViewMemory headless: headless reloading: reloading [
	"Loam's way in. Answers the root node and the memory to bring next time."

	| memory |
	memory := anAgentViewMemory ifNil: [ self new ].
	memory headless: headless reloading: reloading.
	^ { AgentView render: aCard memory: memory. memory }
]

{ #category : 'rendering' }
AgentViewMemory class >> renderForSearch: aCard [
	"Answers the root node of a render that is only read for its text."

	^ AgentView render: aCard memory: self new beSearching
]

{ #category : 'rendering' }
AgentViewMemory >> beginRender [

	seen := Dictionary new.
	innerCounts := nil.
	listCount := 1.
	earlierLoads := loads , ((earlierLoads ifNil: [ #() ]) reject: [ :each | loads includes: each ]).
	loads := OrderedCollection new
]

{ #category : 'rendering' }
AgentViewMemory >> endRender [

	earlierLoads := earlierLoads select: [ :each | each isRunning and: [ (loads includes: each) not ] ]
]

{ #category : 'accessing' }
AgentViewMemory >> headless: aBoolean reloading: anotherBoolean [

	headless := aBoolean.
	reloading := anotherBoolean
]

{ #category : 'accessing' }
AgentViewMemory >> nodeLimit [
	"In twentieths of a widget. The window builds 2,000 widgets in about a third of a second."

	^ (headless or: [ searching ]) ifTrue: [ 2000000 ] ifFalse: [ 40000 ]
]

{ #category : 'accessing' }
AgentViewMemory >> pageSize [

	searching ifTrue: [ ^ 300 ].
	^ (headless ifTrue: [ 2000 ] ifFalse: [ 100 ]) // listCount max: 30
]

{ #category : 'accessing' }
AgentViewMemory >> shareRoomAmong: anInteger [
	"For a render that will have that many long lists: each brings fewer rows, so that the last is not cut off."

	listCount := anInteger
]

{ #category : 'accessing' }
AgentViewMemory >> placeFor: description [
	"Lists that are described alike are told apart by their order."

	^ self placeFor: description ifNew: [ AgentListPlace new ]
]

{ #category : 'private' }
AgentViewMemory >> placeFor: description ifNew: aBlock [

	| count |
	count := seen at: description put: (seen at: description ifAbsent: [ 0 ]) + 1.
	^ places at: { description. count } ifAbsentPut: aBlock
]

{ #category : 'inner cards' }
AgentViewMemory >> count: anObject [
	"How often this render has asked about that object, this time included."

	innerCounts ifNil: [ innerCounts := IdentityDictionary new ].
	^ innerCounts at: anObject put: (innerCounts at: anObject ifAbsent: [ 0 ]) + 1
]

{ #category : 'inner cards' }
AgentViewMemory >> isDeleted: aCard [
	"Only the world's file can tell a deleted card from one that was never summoned, so the second answer is remembered."

	(neverSummoned isNil or: [ neverSummoned size > 1000 ]) ifTrue: [ neverSummoned := IdentitySet new ].
	(AgentCanvas current idOf: aCard) ifNotNil: [
		neverSummoned remove: aCard ifAbsent: [  ].
		^ false ].
	(neverSummoned includes: aCard) ifTrue: [ ^ false ].
	(self fileSaysDeleted: aCard) ifTrue: [ ^ true ].
	neverSummoned add: aCard.
	^ false
]

{ #category : 'inner cards' }
AgentViewMemory >> fileSaysDeleted: aCard [

	<primitive: 'view.cardWasDeleted'>
	^ false
]

{ #category : 'accessing' }
AgentViewMemory >> mode [
	"Which of its faces one of Loam's own cards shows, or nil for the usual one."

	^ mode
]

{ #category : 'accessing' }
AgentViewMemory >> mode: aSymbol [

	mode := aSymbol
]

{ #category : 'accessing' }
AgentViewMemory >> loads [

	^ loads
]

{ #category : 'accessing' }
AgentViewMemory >> loadFor: aBlock source: source key: key card: aCard [

	| load |
	loads do: [ :each | (each card == aCard and: [ each hasSource: source key: key ]) ifTrue: [ ^ each ] ].
	load := earlierLoads
		detect: [ :each | each card == aCard and: [ each hasSource: source key: key ] ]
		ifNone: [ AgentLoad card: aCard source: source key: key memory: self ].
	load block: aBlock.
	reloading ifTrue: [ load repeat ].
	^ loads add: load
]

{ #category : 'accessing' }
AgentViewMemory >> isHeadless [

	^ headless
]

{ #category : 'searching' }
AgentViewMemory >> beSearching [

	searching := true
]

{ #category : 'searching' }
AgentViewMemory >> isSearching [

	^ searching
]

{ #category : 'searching' }
AgentViewMemory >> soughtList [
	"Which of the card's lists a search last went to, or 0. Loam sets it, like the next three."

	^ soughtCell ifNil: [ 0 ] ifNotNil: [ soughtCell first ]
]

{ #category : 'searching' }
AgentViewMemory >> soughtColumn [

	^ soughtCell ifNil: [ 0 ] ifNotNil: [ soughtCell second ]
]

{ #category : 'searching' }
AgentViewMemory >> passage [
	"The part of a long text that a search last went to, or nil."

	^ passage
]

{ #category : 'searching' }
AgentViewMemory >> passageLine [

	^ passageLine
]

{ #category : 'searching' }
AgentViewMemory >> forgetPassage [

	passage := nil
]
