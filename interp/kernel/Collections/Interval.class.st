"
I am the numbers from a start up to a stop, a step apart, such as 1 to: 10 by: 2. I compute my elements and cannot be changed.
"
Class {
	#name : 'Interval',
	#superclass : 'SequenceableCollection',
	#instVars : [
		'start',
		'stop',
		'step'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
Interval class >> from: start to: stop [

	^ self basicNew setFrom: start to: stop by: 1
]

{ #category : 'instance creation' }
Interval class >> from: start to: stop by: step [

	step = 0 ifTrue: [ ^ DomainError signal: 'The step of an interval cannot be zero' ].
	^ self basicNew setFrom: start to: stop by: step
]

{ #category : 'instance creation' }
Interval class >> new [

	^ self from: 1 to: 0
]

{ #category : 'instance creation' }
Interval class >> newFrom: aCollection [

	| elements interval |
	elements := aCollection asArray.
	elements isEmpty ifTrue: [ ^ self new ].
	elements size = 1 ifTrue: [ ^ self from: elements first to: elements first ].
	interval := self
		from: elements first
		to: elements last
		by: elements last - elements first / (elements size - 1).
	(interval closeTo: elements) ifFalse: [
		^ self error: 'The argument is not an arithmetic progression' ].
	^ interval
]

{ #category : 'instance creation' }
Interval class >> withAll: aCollection [

	^ self newFrom: aCollection
]

{ #category : 'arithmetic' }
Interval >> + operand [

	^ operand isNumber
		  ifTrue: [ start + operand to: stop + operand by: step ]
		  ifFalse: [ super + operand ]
]

{ #category : 'arithmetic' }
Interval >> - operand [

	^ operand isNumber
		  ifTrue: [ start - operand to: stop - operand by: step ]
		  ifFalse: [ super - operand ]
]

{ #category : 'adding' }
Interval >> add: anObject [

	^ self shouldNotImplement
]

{ #category : 'enumerating' }
Interval >> allSatisfy: aBlock [

	0 to: self size - 1 do: [ :steps | (aBlock value: start + (steps * step)) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'accessing' }
Interval >> anyOne [

	^ self at: 1
]

{ #category : 'converting' }
Interval >> asArray [

	^ self collect: [ :each | each ]
]

{ #category : 'accessing' }
Interval >> at: index [

	index isInteger ifFalse: [ ^ self errorNonIntegerIndex ].
	(index >= 1 and: [ index <= self size ]) ifFalse: [ ^ self errorSubscriptBounds: index ].
	^ start + (index - 1 * step)
]

{ #category : 'accessing' }
Interval >> at: index put: anObject [

	^ self error: 'you can not store into an interval'
]

{ #category : 'enumerating' }
Interval >> collect: aBlock [

	| result |
	result := Array new: self size.
	1 to: result size do: [ :index | result at: index put: (aBlock value: start + (index - 1 * step)) ].
	^ result
]

{ #category : 'enumerating' }
Interval >> do: aBlock [
	"Each element is computed from the start, so that the errors of a float step do not add up."

	(step == 1 and: [ start isInteger ])
		ifTrue: [ start to: stop do: [ :each | aBlock value: each ] ]
		ifFalse: [ 0 to: self size - 1 do: [ :steps | aBlock value: start + (steps * step) ] ]
]

{ #category : 'accessing' }
Interval >> extent [

	^ stop - start
]

{ #category : 'enumerating' }
Interval >> findFirst: aBlock [

	0 to: self size - 1 do: [ :steps | (aBlock value: start + (steps * step)) ifTrue: [ ^ steps + 1 ] ].
	^ 0
]

{ #category : 'accessing' }
Interval >> first [

	^ start
]

{ #category : 'accessing' }
Interval >> increment [

	^ step
]

{ #category : 'searching' }
Interval >> indexOf: anObject startingAt: first [

	| index |
	(anObject isNumber and: [ self rangeIncludes: anObject ]) ifFalse: [ ^ 0 ].
	index := (anObject - start / step) rounded + 1.
	(index between: first and: self size) ifFalse: [ ^ 0 ].
	^ ((self at: index) = anObject or: [ step isFloat and: [ ((self at: index) - anObject) abs < (step abs * 1.0e-10) ] ])
		  ifTrue: [ index ]
		  ifFalse: [ 0 ]
]

{ #category : 'enumerating' }
Interval >> inject: initialValue into: aBlock [

	| result |
	result := initialValue.
	0 to: self size - 1 do: [ :steps | result := aBlock value: result value: start + (steps * step) ].
	^ result
]

{ #category : 'testing' }
Interval >> isInterval [

	^ true
]

{ #category : 'testing' }
Interval >> isSelfEvaluating [

	^ self class == Interval
]

{ #category : 'accessing' }
Interval >> last [

	^ start + (self size - 1 * step)
]

{ #category : 'printing' }
Interval >> printOn: aStream [

	aStream nextPut: $(; print: start; nextPutAll: ' to: '; print: stop.
	step = 1 ifFalse: [ aStream nextPutAll: ' by: '; print: step ].
	aStream nextPut: $)
]

{ #category : 'testing' }
Interval >> rangeIncludes: aNumber [
	"Whether aNumber lies between my ends, on a step or not."

	^ step < 0
		  ifTrue: [ aNumber between: stop and: start ]
		  ifFalse: [ aNumber between: start and: stop ]
]

{ #category : 'removing' }
Interval >> remove: anObject [

	^ self error: 'elements cannot be removed from an Interval'
]

{ #category : 'removing' }
Interval >> removeAll [

	^ self shouldNotImplement
]

{ #category : 'enumerating' }
Interval >> reverseDo: aBlock [

	self size - 1 to: 0 by: -1 do: [ :steps | aBlock value: start + (steps * step) ]
]

{ #category : 'copying' }
Interval >> reversed [

	^ self isEmpty
		  ifTrue: [ stop to: start by: step negated ]
		  ifFalse: [ self last to: start by: step negated ]
]

{ #category : 'enumerating' }
Interval >> select: aBlock [

	| kept |
	kept := OrderedCollection new.
	0 to: self size - 1 do: [ :steps |
		| each |
		each := start + (steps * step).
		(aBlock value: each) ifTrue: [ kept addLast: each ] ].
	^ kept asArray
]

{ #category : 'private' }
Interval >> setFrom: first to: last by: increment [

	start := first.
	stop := last.
	step := increment
]

{ #category : 'accessing' }
Interval >> size [

	(step < 0 ifTrue: [ start < stop ] ifFalse: [ stop < start ]) ifTrue: [ ^ 0 ].
	^ stop - start // step + 1
]

{ #category : 'sorting' }
Interval >> sorted [

	^ step < 0 ifTrue: [ self reversed ] ifFalse: [ self copy ]
]

{ #category : 'accessing' }
Interval >> species [

	^ Array
]

{ #category : 'accessing' }
Interval >> start [

	^ start
]

{ #category : 'accessing' }
Interval >> step [

	^ step
]

{ #category : 'accessing' }
Interval >> stop [

	^ stop
]

{ #category : 'printing' }
Interval >> storeOn: aStream [

	aStream nextPut: $(; store: start; nextPutAll: ' to: '; store: stop.
	step = 1 ifFalse: [ aStream nextPutAll: ' by: '; store: step ].
	aStream nextPut: $)
]

{ #category : 'statistics' }
Interval >> sum [

	^ (start + self last) * self size / 2
]
