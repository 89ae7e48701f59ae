Extension { #name : 'SequenceableCollection' }

{ #category : '*Random' }
SequenceableCollection >> atRandom: aRandom [

	self emptyCheck.
	^ self at: (aRandom nextInteger: self size)
]

{ #category : '*Random' }
SequenceableCollection >> shuffle [

	self shuffleBy: Random new
]

{ #category : '*Random' }
SequenceableCollection >> shuffleBy: aRandom [

	self size to: 2 by: -1 do: [ :last | self swap: last with: (aRandom nextInteger: last) ]
]

{ #category : '*Random' }
SequenceableCollection >> shuffled [

	^ self shuffledBy: Random new
]

{ #category : '*Random' }
SequenceableCollection >> shuffledBy: aRandom [
	"Collecting gives a copy that can be reordered, also of an interval, a symbol or a sorted collection."

	^ (self collect: [ :each | each ]) shuffleBy: aRandom
]
