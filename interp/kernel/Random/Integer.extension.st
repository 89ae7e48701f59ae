Extension { #name : 'Integer' }

{ #category : '*Random' }
Integer >> atRandom [
	"An integer from 1 to me."

	self = 0 ifTrue: [ ^ 0 ].
	^ self < 0 ifTrue: [ self negated atRandom negated ] ifFalse: [ self atRandom: Random new ]
]

{ #category : '*Random' }
Integer >> atRandom: aRandom [

	^ aRandom nextInteger: self
]
