Extension { #name : 'Object' }

{ #category : '*Exceptions' }
Object >> valueThenReturn: value from: token [
	"The system sends this to the argument of ifCurtailed: when it unwinds past it."

	self value.
	^ Context continueReturning: value from: token
]
