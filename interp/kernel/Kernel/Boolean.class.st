"
True and false. Conditions are messages to them; with literal blocks the compiler turns those into jumps.
"
Class {
	#name : 'Boolean',
	#superclass : 'Object',
	#type : 'immediate',
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'controlling' }
Boolean >> ifTrue: aBlock [

	^ self ifTrue: [ aBlock value ]
]

{ #category : 'controlling' }
Boolean >> ifFalse: aBlock [

	^ self ifFalse: [ aBlock value ]
]

{ #category : 'controlling' }
Boolean >> ifTrue: trueBlock ifFalse: falseBlock [

	^ self ifTrue: [ trueBlock value ] ifFalse: [ falseBlock value ]
]

{ #category : 'controlling' }
Boolean >> ifFalse: falseBlock ifTrue: trueBlock [

	^ self ifTrue: [ trueBlock value ] ifFalse: [ falseBlock value ]
]

{ #category : 'controlling' }
Boolean >> and: aBlock [

	^ self and: [ aBlock value ]
]

{ #category : 'controlling' }
Boolean >> or: aBlock [

	^ self or: [ aBlock value ]
]

{ #category : 'controlling' }
Boolean >> and: first and: second [

	^ (self and: first) and: second
]

{ #category : 'controlling' }
Boolean >> or: first or: second [

	^ (self or: first) or: second
]

{ #category : 'controlling' }
Boolean >> ==> aBlock [

	^ self not or: [ aBlock value ]
]

{ #category : 'logic' }
Boolean >> & aBoolean [

	^ self and: [ aBoolean ]
]

{ #category : 'logic' }
Boolean >> | aBoolean [

	^ self or: [ aBoolean ]
]

{ #category : 'logic' }
Boolean >> not [

	^ self == false
]

{ #category : 'logic' }
Boolean >> xor: aBoolean [

	^ self ~~ aBoolean value
]

{ #category : 'logic' }
Boolean >> eqv: aBoolean [

	^ self == aBoolean
]

{ #category : 'converting' }
Boolean >> asBit [

	^ self ifTrue: [ 1 ] ifFalse: [ 0 ]
]

{ #category : 'converting' }
Boolean >> asInteger [

	^ self asBit
]

{ #category : 'testing' }
Boolean >> isBoolean [

	^ true
]

{ #category : 'testing' }
Boolean >> isLiteral [

	^ true
]

{ #category : 'printing' }
Boolean >> printOn: aStream [

	aStream nextPutAll: (self ifTrue: [ 'true' ] ifFalse: [ 'false' ])
]

{ #category : 'printing' }
Boolean >> storeOn: aStream [

	self printOn: aStream
]
