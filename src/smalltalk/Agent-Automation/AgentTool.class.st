"
A tool: something that has been worked out once and can be used again. The class-side methods of a subclass are its abilities, and its comment is its purpose.

	Temperature class >> fahrenheitFrom: celsius [ ^ celsius * 9 / 5 + 32 ]

Its card, which is an instance of it, appears when the class is defined. Deleting the card keeps the class, and #summon brings the card back.
"
Class {
	#name : 'AgentTool',
	#superclass : 'AgentCard',
	#category : 'Agent-Automation',
	#package : 'Agent-Automation'
}

{ #category : 'placing' }
AgentTool class >> summon [
	"Answer my card, which is put back on the canvas if it was deleted."

	^ (AgentCanvas current cardsOf: self) detect: [ :each | each class == self ] ifNone: [ self basicNew summon ]
]

{ #category : 'private' }
AgentTool class >> usedBy: anObject [

	<primitive: 'tool.usedBy'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentTool class >> purposeOf: aCard [
	"The first paragraph of its class's comment."

	^ ' ' join: (((aCard class comment ifNil: [ '' ]) trimBoth lines collect: [ :each | each trimBoth ]) copyUpTo: '')
]

{ #category : 'describing' }
AgentTool >> describe [

	^ ((AgentTool purposeOf: self) , ' Abilities: ' , (' ' join: (self privateAbilities collect: [ :each | each selector ]))) trimBoth
]

{ #category : 'rendering' }
AgentTool >> renderOn: ui [

	| users |
	users := ', ' join: (self privateUsers collect: [ :each | each printString ]).
	(AgentTool purposeOf: self) ifNotEmpty: [ :purpose | ui text: purpose ].
	self privateAbilities do: [ :each | self privateRenderAbility: each selector on: ui ].
	ui label: (NLS at: 'Used by') value: (users ifEmpty: [ NLS at: 'Nothing yet' ]).
	ui expander: (NLS at: 'Remove…') with: [
		users ifNotEmpty: [ (ui text: ((NLS at: 'Without this tool, these stop working: %1') with: users)) color: #warning ].
		(ui button: (NLS at: 'Remove tool') do: [ self privateRemoveDespite: users ]) destructive ]
]

{ #category : 'private' }
AgentTool >> privateAbilities [

	^ self class class methods reject: [ :each | each selector = #initialize or: [ each protocolName = 'private' ] ]
]

{ #category : 'private' }
AgentTool >> privateRenderAbility: aSelector on: ui [

	| call |
	call := self privateLastCallOf: aSelector.
	ui row: [
		(ui text: aSelector asString) bold; expand.
		call ifNil: [ ui caption: (NLS at: 'Not called yet') ] ifNotNil: [
			ui caption: (AgentRun phraseForTime: (DateAndTime fromUnixTime: call first)).
			call second ifNil: [ (ui badge: (NLS at: 'Worked')) color: #success ] ifNotNil: [ (ui badge: (NLS at: 'Failed')) color: #error ] ] ].
	(call notNil and: [ call second notNil ]) ifTrue: [ (ui caption: call second) color: #error ]
]

{ #category : 'private' }
AgentTool >> privateRemoveDespite: users [

	users ifNotEmpty: [
		AgentSystemMessage post: ((NLS at: 'The tool %1 was removed, but is used by %2. Undo brings it back.') with: self class printString with: users) translated ].
	self class removeFromSystem
]

{ #category : 'private' }
AgentTool >> privateUsers [

	<primitive: 'tool.users'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentTool >> privateLastCallOf: aSelector [

	<primitive: 'tool.lastCall'>
	^ nil
]
