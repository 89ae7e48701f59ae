"
I am a sequence that keeps each stretch of equal elements as one value and a count. Reaching an index takes time in proportion to the number of stretches.
"
Class {
	#name : 'RunArray',
	#superclass : 'SequenceableCollection',
	#instVars : [
		'runs',
		'values'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
RunArray class >> new: size [

	^ self new: size withAll: nil
]

{ #category : 'instance creation' }
RunArray class >> new: size withAll: anObject [

	^ self new add: anObject withOccurrences: size; yourself
]

{ #category : 'instance creation' }
RunArray class >> newFrom: aCollection [

	^ self withAll: aCollection
]

{ #category : 'instance creation' }
RunArray class >> runs: counts values: objects [

	| result |
	result := self new.
	counts with: objects do: [ :count :each | result add: each withOccurrences: count ].
	^ result
]

{ #category : 'instance creation' }
RunArray class >> streamSpecies [

	^ Array
]

{ #category : 'instance creation' }
RunArray class >> withAll: aCollection [

	^ self new addAll: aCollection; yourself
]

{ #category : 'copying' }
RunArray >> , aCollection [

	^ self copy addAll: aCollection; yourself
]

{ #category : 'adding' }
RunArray >> add: anObject [

	^ self addLast: anObject
]

{ #category : 'adding' }
RunArray >> add: anObject withOccurrences: count [

	count > 0 ifFalse: [ ^ anObject ].
	(values isNotEmpty and: [ values last = anObject ])
		ifTrue: [ runs addLast: runs removeLast + count ]
		ifFalse: [
			runs addLast: count.
			values addLast: anObject ].
	^ anObject
]

{ #category : 'adding' }
RunArray >> addFirst: anObject [

	(values isNotEmpty and: [ values first = anObject ])
		ifTrue: [ runs addFirst: runs removeFirst + 1 ]
		ifFalse: [
			runs addFirst: 1.
			values addFirst: anObject ].
	^ anObject
]

{ #category : 'adding' }
RunArray >> addLast: anObject [

	^ self add: anObject withOccurrences: 1
]

{ #category : 'accessing' }
RunArray >> at: index [

	index isInteger ifFalse: [ ^ self errorNonIntegerIndex ].
	self withStartStopAndValueDo: [ :start :stop :each |
		(index between: start and: stop) ifTrue: [ ^ each ] ].
	^ self errorSubscriptBounds: index
]

{ #category : 'accessing' }
RunArray >> at: index put: anObject [

	| old |
	self at: index.
	old := self shallowCopy.
	self removeAll.
	old withStartStopAndValueDo: [ :start :stop :each |
		self add: each withOccurrences: (stop min: index - 1) - start + 1.
		(index between: start and: stop) ifTrue: [ self addLast: anObject ].
		self add: each withOccurrences: stop - (start max: index + 1) + 1 ].
	^ anObject
]

{ #category : 'enumerating' }
RunArray >> collect: aBlock [
	"The block runs once for each stretch."

	^ self class runs: runs values: (values collect: aBlock)
]

{ #category : 'enumerating' }
RunArray >> do: aBlock [

	self runsAndValuesDo: [ :count :each | count timesRepeat: [ aBlock value: each ] ]
]

{ #category : 'initialization' }
RunArray >> initialize [

	self removeAll
]

{ #category : 'copying' }
RunArray >> postCopy [

	runs := runs copy.
	values := values copy
]

{ #category : 'printing' }
RunArray >> printOn: aStream [

	self printNameOn: aStream.
	aStream << ' runs: ' << self runs printString << ' values: ' << self values printString
]

{ #category : 'removing' }
RunArray >> removeAll [

	runs := OrderedCollection new.
	values := OrderedCollection new
]

{ #category : 'accessing' }
RunArray >> runs [

	^ runs asArray
]

{ #category : 'enumerating' }
RunArray >> runsAndValuesDo: aBlock [

	runs with: values do: aBlock
]

{ #category : 'enumerating' }
RunArray >> select: aBlock [

	^ self class withAll: (self asArray select: aBlock)
]

{ #category : 'accessing' }
RunArray >> size [

	^ runs inject: 0 into: [ :sum :count | sum + count ]
]

{ #category : 'accessing' }
RunArray >> values [

	^ values asArray
]

{ #category : 'enumerating' }
RunArray >> withStartStopAndValueDo: aBlock [

	| stop |
	stop := 0.
	self runsAndValuesDo: [ :count :each |
		stop := stop + count.
		aBlock value: stop - count + 1 value: stop value: each ]
]
