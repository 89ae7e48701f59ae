Extension { #name : 'AgentView' }

{ #category : '*Agent-Calendar' }
AgentView >> calendar: style events: events [
	"A #month, or a #week with its hours, of AgentEvents. The answer takes #onSelect:, #onMove: and #showing:."

	(style isString and: [ #(#month #week) includes: style asSymbol ]) ifFalse: [
		self refuse: style because: 'A calendar is a #month or a #week, as in ui calendar: #month events: events' ].
	^ self addAgenda: #calendar style: style asString events: events
]

{ #category : '*Agent-Calendar' }
AgentView >> timeline: events [
	"A row with a bar for each AgentEvent, in the order given. The answer takes #onSelect: and #onMove:."

	^ self addAgenda: #timeline style: nil events: events
]

{ #category : '*Agent-Calendar' }
AgentView >> addAgenda: kind style: aString events: events [

	| node |
	node := self add: kind label: nil class: AgentAgendaNode.
	node style: aString events: (self itemsIn: events example: 'ui timeline: { AgentEvent title: ''Paint'' start: Date today end: Date tomorrow }').
	tails add: [ node plot ].
	^ node
]
