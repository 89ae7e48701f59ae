Extension { #name : 'AgentViewNode' }

{ #category : '*Agent-Files' }
AgentViewNode >> savedValue [
	"What I hold, as a cell of a table that is being saved; nil for a button."

	kind == #button ifTrue: [ ^ nil ].
	(kind == #checkbox or: [ kind == #switch ]) ifTrue: [ ^ amount = 1 ].
	kind == #choice ifTrue: [ ^ strings at: amount + 1 ifAbsent: [ nil ] ].
	kind == #date ifTrue: [ ^ text ].
	^ subject ifNil: [ amount ifNil: [
		(self children collect: [ :each | each savedValue ]) detect: [ :each | each notNil ] ifNone: [ nil ] ] ]
]
