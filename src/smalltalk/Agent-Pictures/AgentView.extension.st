Extension { #name : 'AgentView' }

{ #category : '*Agent-Pictures' }
AgentView >> map [
	"A map that fits what is on it. Send #marker:label: and #route: to the answer."

	^ self add: #map label: nil class: AgentMapNode
]

{ #category : '*Agent-Pictures' }
AgentView >> heatmap: data [
	"A square for each day, whose shade is its number. The data are pairs of a date and a number, or just dates, which are counted."

	| node |
	node := (self add: #heatmap label: (NLS at: 'Days') class: AgentHeatmapNode) data: data.
	tails add: [ node plot ].
	^ node
]

{ #category : '*Agent-Pictures' }
AgentView >> qrCode: anObject [
	"A code that a phone reads as this text or address. The largest that the standard has holds 2,953 bytes."

	| node bytes |
	node := self add: #qrCode.
	(anObject isNil or: [ anObject isUnknown ]) ifTrue: [ ^ node show: '' ].
	bytes := (node show: anObject) text utf8Encoded.
	bytes size > 2953 ifTrue: [
		AgentViewError signal: 'The text is too long for a QR code: it has ' , bytes size printString , ' bytes, and a code holds 2953. Shorten it, or encode a link to it' ].
	^ node bytes: bytes
]
