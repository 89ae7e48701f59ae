Extension { #name : 'String' }

{ #category : '*Collections' }
String >> max: aStringOrBlock [

	aStringOrBlock isSymbol | aStringOrBlock isString not ifTrue: [ ^ super max: aStringOrBlock ].
	^ self > aStringOrBlock ifTrue: [ self ] ifFalse: [ aStringOrBlock ]
]

{ #category : '*Collections' }
String >> min: aStringOrBlock [

	aStringOrBlock isSymbol | aStringOrBlock isString not ifTrue: [ ^ super min: aStringOrBlock ].
	^ self < aStringOrBlock ifTrue: [ self ] ifFalse: [ aStringOrBlock ]
]
