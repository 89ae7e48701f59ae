Extension { #name : 'Time' }

{ #category : '*Agent-View' }
Time >> displayStringOn: aStream [
	"Without parts of a second."

	(Time fromSeconds: self asSeconds floor) printOn: aStream
]
