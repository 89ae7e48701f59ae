"
I look up the facts on the canvas by key, as a symbol or a string, in any case.

	AgentKnowledge at: #city
	AgentKnowledge numberAt: #budget

Read a fact each time you need it, in renderOn: too, and the card follows when the user edits it. A missing fact is an AgentUnknown.
"
Class {
	#name : 'AgentKnowledge',
	#superclass : 'Object',
	#category : 'Agent-Cards',
	#package : 'Agent-Cards'
}

{ #category : 'accessing' }
AgentKnowledge class >> at: key [

	^ self at: key ifAbsent: [ AgentUnknown key: key ]
]

{ #category : 'accessing' }
AgentKnowledge class >> at: key ifAbsent: aBlock [

	^ (self factAt: key ifAbsent: [ ^ aBlock value ]) body
]

{ #category : 'accessing' }
AgentKnowledge class >> at: key put: anObject [

	AgentFact key: key body: anObject.
	^ anObject
]

{ #category : 'accessing' }
AgentKnowledge class >> numberAt: key [
	"The first number in the fact, so 1500 for '1 500 € a month' and 2500 for 'about 2.5k'. The user's locale says what 1,250 is. Unknown if there is none."

	^ self numberAt: key ifAbsent: [ AgentUnknown key: key ]
]

{ #category : 'accessing' }
AgentKnowledge class >> numberAt: key ifAbsent: aBlock [

	| body |
	body := self at: key ifAbsent: [ ^ aBlock value ].
	body isNumber ifTrue: [ ^ body ].
	body isString ifFalse: [ ^ aBlock value ].
	^ (AgentTypedText firstNumberIn: body) ifNil: [ aBlock value ] ifNotNil: [ :number | number isInteger ifTrue: [ number ] ifFalse: [ number asFloat ] ]
]

{ #category : 'accessing' }
AgentKnowledge class >> factAt: key [

	^ self factAt: key ifAbsent: [ AgentUnknown key: key ]
]

{ #category : 'accessing' }
AgentKnowledge class >> factAt: key ifAbsent: aBlock [

	| wanted |
	wanted := key asString trimBoth.
	^ self facts detect: [ :each | each key notNil and: [ each key size = wanted size and: [ each key sameAs: wanted ] ] ] ifNone: aBlock
]

{ #category : 'accessing' }
AgentKnowledge class >> facts [

	^ AgentCanvas current cardsOf: AgentFact
]

{ #category : 'accessing' }
AgentKnowledge class >> keys [

	^ (self facts collect: [ :each | each key ]) reject: [ :each | each isNil ]
]

{ #category : 'testing' }
AgentKnowledge class >> includesKey: key [

	^ (self factAt: key) isUnknown not
]
