Extension { #name : 'Collection' }

{ #category : '*Random' }
Collection >> atRandom [

	^ self atRandom: Random new
]

{ #category : '*Random' }
Collection >> atRandom: aRandom [

	| remaining |
	self emptyCheck.
	remaining := aRandom nextInteger: self size.
	^ self detect: [ :each | (remaining := remaining - 1) = 0 ]
]

{ #category : '*Random' }
Collection >> atRandomWeighting: aBlock [

	^ self atRandom: Random new weighting: aBlock
]

{ #category : '*Random' }
Collection >> atRandom: aRandom weighting: aBlock [
	"Each element is as likely as its share of the weights that aBlock answers."

	| elements weights remaining |
	self emptyCheck.
	elements := self asArray.
	weights := elements collect: aBlock.
	(weights min >= 0 and: [ weights max > 0 ]) ifFalse: [ ^ self error: 'No weight may be negative, and one must be positive' ].
	remaining := weights sum * aRandom next.
	weights withIndexDo: [ :weight :index |
		(remaining := remaining - weight) < 0 ifTrue: [ ^ elements at: index ] ].
	^ elements at: (weights findLast: [ :weight | weight > 0 ])
]
