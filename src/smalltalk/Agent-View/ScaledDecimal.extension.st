Extension { #name : 'ScaledDecimal' }

{ #category : '*Agent-View' }
ScaledDecimal >> displayStringOn: aStream [
	"People write 12.50, not 12.50s2."

	self printOn: aStream showingDecimalPlaces: scale
]
