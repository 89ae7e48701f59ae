Extension { #name : 'OrderedCollection' }

{ #category : '*Agent-View' }
OrderedCollection >> privateReplaceFrom: first to: last with: aCollection [
	"Puts any number of elements in the place of that range, which may be empty."

	| tail |
	last >= first ifTrue: [ self removeFrom: first to: last ].
	aCollection size < 8 ifTrue: [ ^ aCollection reverseDo: [ :each | self add: each beforeIndex: first ] ].
	tail := self removeLast: self size - first + 1.
	self addAll: aCollection; addAll: tail
]
