Extension { #name : 'Error' }

{ #category : '*Network' }
Error >> handleAt: token with: aBlock [
	"Code that chokes on an error page, and has a handler for that, has dealt with the reply."

	ZnResponse privateHeed: nil.
	^ super handleAt: token with: aBlock
]
