"
I am a collection whose elements have an order and are reached by index, from 1. A subclass supplies size, at: and, if it can change, at:put:.
"
Class {
	#name : 'SequenceableCollection',
	#superclass : 'Collection',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'testing' }
SequenceableCollection class >> isAbstract [

	^ self == SequenceableCollection
]

{ #category : 'instance creation' }
SequenceableCollection class >> new: size withAll: anObject [

	^ (self ofSize: size) atAllPut: anObject
]

{ #category : 'instance creation' }
SequenceableCollection class >> streamSpecies [

	^ self
]

{ #category : 'copying' }
SequenceableCollection >> , aCollection [

	^ self
		  copyReplaceFrom: self size + 1
		  to: self size
		  with: (aCollection isSequenceable ifTrue: [ aCollection ] ifFalse: [ aCollection asArray ])
]

{ #category : 'comparing' }
SequenceableCollection >> = other [

	self == other ifTrue: [ ^ true ].
	^ self species == other species and: [ self size = other size and: [ self has: other at: 1 ] ]
]

{ #category : 'converting' }
SequenceableCollection >> @ operand [

	^ self combineWith: operand using: #@
]

{ #category : 'accessing' }
SequenceableCollection >> after: anObject [

	^ self after: anObject ifAbsent: [ self errorNotFound: anObject ]
]

{ #category : 'accessing' }
SequenceableCollection >> after: anObject ifAbsent: absentBlock [

	^ self at: (self indexOf: anObject ifAbsent: [ ^ absentBlock value ]) + 1 ifAbsent: absentBlock
]

{ #category : 'copying' }
SequenceableCollection >> allButFirst [

	^ self allButFirst: 1
]

{ #category : 'copying' }
SequenceableCollection >> allButFirst: count [

	^ self copyFrom: count + 1 to: self size
]

{ #category : 'enumerating' }
SequenceableCollection >> allButFirstDo: aBlock [

	self from: 2 to: self size do: aBlock
]

{ #category : 'copying' }
SequenceableCollection >> allButLast [

	^ self allButLast: 1
]

{ #category : 'copying' }
SequenceableCollection >> allButLast: count [

	^ self copyFrom: 1 to: self size - count
]

{ #category : 'enumerating' }
SequenceableCollection >> allButLastDo: aBlock [

	self from: 1 to: self size - 1 do: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> allPairsDo: aBlock [

	self do: [ :a | self do: [ :b | aBlock value: a value: b ] ]
]

{ #category : 'enumerating' }
SequenceableCollection >> allSatisfy: aBlock [

	1 to: self size do: [ :index | (aBlock value: (self at: index)) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'accessing' }
SequenceableCollection >> anyOne [

	^ self first
]

{ #category : 'enumerating' }
SequenceableCollection >> anySatisfy: aBlock [

	^ (self findFirst: aBlock) > 0
]

{ #category : 'converting' }
SequenceableCollection >> asArray [

	^ (Array new: self size) replaceFrom: 1 to: self size with: self startingAt: 1
]

{ #category : 'enumerating' }
SequenceableCollection >> asDigitsToPower: size do: aBlock [
	"Evaluates aBlock with each sequence of that many of my elements, repeats allowed. It gets the
	same array each time."

	self digitsIn: (Array new: size) at: 1 do: aBlock
]

{ #category : 'printing' }
SequenceableCollection >> asStringWithCr [

	^ String streamContents: [ :stream | self asStringOn: stream delimiter: String cr ]
]

{ #category : 'accessing' }
SequenceableCollection >> at: index ifAbsent: absentBlock [

	^ (index >= 1 and: [ index <= self size ]) ifTrue: [ self at: index ] ifFalse: [ absentBlock value ]
]

{ #category : 'accessing' }
SequenceableCollection >> at: index incrementBy: amount [

	^ self at: index put: (self at: index) + amount
]

{ #category : 'accessing' }
SequenceableCollection >> atAll: indexes [

	| result |
	result := self newOfSize: indexes size.
	indexes withIndexDo: [ :each :index | result at: index put: (self at: each) ].
	^ result
]

{ #category : 'accessing' }
SequenceableCollection >> atAll: indexes put: anObject [

	indexes do: [ :index | self at: index put: anObject ].
	^ anObject
]

{ #category : 'accessing' }
SequenceableCollection >> atAll: indexes putAll: values [

	indexes with: values do: [ :index :value | self at: index put: value ].
	^ values
]

{ #category : 'accessing' }
SequenceableCollection >> atAllPut: anObject [

	self from: 1 to: self size put: anObject
]

{ #category : 'accessing' }
SequenceableCollection >> atLast: index [

	^ self at: self size + 1 - index
]

{ #category : 'accessing' }
SequenceableCollection >> atLast: index ifAbsent: absentBlock [

	^ self at: self size + 1 - index ifAbsent: absentBlock
]

{ #category : 'accessing' }
SequenceableCollection >> atLast: index put: anObject [

	^ self at: self size + 1 - index put: anObject
]

{ #category : 'accessing' }
SequenceableCollection >> atPin: index [
	"The element at index, or the nearest end if index is outside."

	^ self at: ((index min: self size) max: 1)
]

{ #category : 'accessing' }
SequenceableCollection >> atWrap: index [

	^ self at: index - 1 \\ self size + 1
]

{ #category : 'accessing' }
SequenceableCollection >> atWrap: index put: anObject [

	^ self at: index - 1 \\ self size + 1 put: anObject
]

{ #category : 'accessing' }
SequenceableCollection >> before: anObject [

	^ self before: anObject ifAbsent: [ self errorNotFound: anObject ]
]

{ #category : 'accessing' }
SequenceableCollection >> before: anObject ifAbsent: absentBlock [

	^ self at: (self indexOf: anObject) - 1 ifAbsent: absentBlock
]

{ #category : 'testing' }
SequenceableCollection >> beginsWith: aSequence [

	^ aSequence size <= self size and: [ self has: aSequence at: 1 ]
]

{ #category : 'testing' }
SequenceableCollection >> beginsWithAnyOf: sequences [

	^ sequences anySatisfy: [ :each | self beginsWith: each ]
]

{ #category : 'enumerating' }
SequenceableCollection >> bind: aBlock [
	"Evaluates aBlock with my elements as its arguments."

	^ aBlock valueWithArguments: self asArray
]

{ #category : 'private' }
SequenceableCollection >> checkReductionStep: step [

	(step > 0 and: [ self size - 1 \\ step = 0 ]) ifFalse: [
		self error: 'Collection size and block argument count do not match.' ]
]

{ #category : 'comparing' }
SequenceableCollection >> closeTo: other [

	^ self matches: other using: [ :a :b | a closeTo: b ]
]

{ #category : 'comparing' }
SequenceableCollection >> closeTo: other precision: precision [

	^ self matches: other using: [ :a :b | a closeTo: b precision: precision ]
]

{ #category : 'enumerating' }
SequenceableCollection >> collect: aBlock [

	| size result |
	size := self size.
	result := self newOfSize: size.
	1 to: size do: [ :index | result at: index put: (aBlock value: (self at: index)) ].
	^ result
]

{ #category : 'enumerating' }
SequenceableCollection >> collect: aBlock from: start to: stop [

	^ (self copyFrom: start to: stop) collect: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> collectWithIndex: aBlock [

	^ self withIndexCollect: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> combinations [
	"Every choice of one or more of my elements, smallest first."

	^ (1 to: self size) flatCollect: [ :size | self combinations: size ]
]

{ #category : 'enumerating' }
SequenceableCollection >> combinations: size [

	^ Array streamContents: [ :stream |
		  self combinations: size atATimeDo: [ :each | stream nextPut: each copy ] ]
]

{ #category : 'enumerating' }
SequenceableCollection >> combinations: size atATimeDo: aBlock [
	"Evaluates aBlock with each choice of that many elements. It gets the same array each time: copy
	it to keep it."

	size > 0 ifTrue: [ self combinationsIn: (Array new: size) at: 1 from: 1 do: aBlock ]
]

{ #category : 'private' }
SequenceableCollection >> combinationsIn: anArray at: position from: start do: aBlock [

	start to: self size - anArray size + position do: [ :index |
		anArray at: position put: (self at: index).
		position = anArray size
			ifTrue: [ aBlock value: anArray ]
			ifFalse: [ self combinationsIn: anArray at: position + 1 from: index + 1 do: aBlock ] ]
]

{ #category : 'converting' }
SequenceableCollection >> concatenation [

	^ self gather: [ :each | each ]
]

{ #category : 'copying' }
SequenceableCollection >> copyAfter: anObject [

	^ self allButFirst: (self indexOf: anObject ifAbsent: [ self size ])
]

{ #category : 'copying' }
SequenceableCollection >> copyAfterLast: anObject [

	^ self allButFirst: (self lastIndexOf: anObject ifAbsent: [ self size ])
]

{ #category : 'copying' }
SequenceableCollection >> copyEmpty [

	^ self species new: 0
]

{ #category : 'copying' }
SequenceableCollection >> copyFrom: start [

	^ self copyFrom: start to: self size
]

{ #category : 'copying' }
SequenceableCollection >> copyFrom: start to: stop [

	| size |
	size := stop - start + 1.
	^ (self newOfSize: size) replaceFrom: 1 to: size with: self startingAt: start
]

{ #category : 'copying' }
SequenceableCollection >> copyLast: count [

	^ self last: count
]

{ #category : 'copying' }
SequenceableCollection >> copyReplaceAll: oldSequence with: newSequence [

	| stream start index |
	stream := WriteStream on: (self newOfSize: self size).
	start := 1.
	[ (index := self indexOfSubCollection: oldSequence startingAt: start) = 0 ] whileFalse: [
		stream next: index - start putAll: self startingAt: start.
		stream nextPutAll: newSequence.
		start := index + oldSequence size ].
	stream next: self size - start + 1 putAll: self startingAt: start.
	^ stream contents
]

{ #category : 'copying' }
SequenceableCollection >> copyReplaceFrom: start to: stop with: replacement [
	"A copy with replacement in place of that range. With stop = start - 1 it is inserted before start."

	| end size |
	end := start - 1 + replacement size.
	size := end + self size - stop.
	^ (self newOfSize: size)
		  replaceFrom: 1 to: start - 1 with: self startingAt: 1;
		  replaceFrom: start to: end with: replacement startingAt: 1;
		  replaceFrom: end + 1 to: size with: self startingAt: stop + 1;
		  yourself
]

{ #category : 'copying' }
SequenceableCollection >> copyReplacing: oldObject withObject: newObject [

	^ self collect: [ :each | each = oldObject ifTrue: [ newObject ] ifFalse: [ each ] ]
]

{ #category : 'copying' }
SequenceableCollection >> copyUpThrough: anObject [

	^ self first: (self indexOf: anObject ifAbsent: [ self size ])
]

{ #category : 'copying' }
SequenceableCollection >> copyUpTo: anObject [

	^ self first: (self indexOf: anObject ifAbsent: [ self size + 1 ]) - 1
]

{ #category : 'copying' }
SequenceableCollection >> copyUpToLast: anObject [

	^ self first: (self lastIndexOf: anObject ifAbsent: [ self size + 1 ]) - 1
]

{ #category : 'copying' }
SequenceableCollection >> copyWith: anObject [

	| size |
	size := self size.
	^ (self newOfSize: size + 1)
		  replaceFrom: 1 to: size with: self startingAt: 1;
		  at: size + 1 put: anObject;
		  yourself
]

{ #category : 'copying' }
SequenceableCollection >> copyWithFirst: anObject [

	^ self copyReplaceFrom: 1 to: 0 with: { anObject }
]

{ #category : 'copying' }
SequenceableCollection >> copyWithoutDuplicates [

	| seen |
	seen := Set new.
	^ self select: [ :each | seen addNewElement: each ]
]

{ #category : 'copying' }
SequenceableCollection >> copyWithoutFirst [

	^ self allButFirst
]

{ #category : 'copying' }
SequenceableCollection >> copyWithoutIndex: index [

	^ self copyReplaceFrom: index to: index with: #(  )
]

{ #category : 'enumerating' }
SequenceableCollection >> detect: aBlock ifNone: noneBlock [

	1 to: self size do: [ :index |
		| each |
		each := self at: index.
		(aBlock value: each) ifTrue: [ ^ each ] ].
	^ noneBlock value
]

{ #category : 'searching' }
SequenceableCollection >> detectIndex: aBlock [

	^ self detectIndex: aBlock ifNone: [ self errorNotFound: aBlock ]
]

{ #category : 'searching' }
SequenceableCollection >> detectIndex: aBlock ifNone: noneBlock [

	^ self index: (self findFirst: aBlock) ifAbsent: noneBlock
]

{ #category : 'private' }
SequenceableCollection >> digitsIn: anArray at: position do: aBlock [

	position > anArray size ifTrue: [ ^ aBlock value: anArray ].
	self do: [ :each |
		anArray at: position put: each.
		self digitsIn: anArray at: position + 1 do: aBlock ]
]

{ #category : 'enumerating' }
SequenceableCollection >> do: aBlock [

	1 to: self size do: [ :index | aBlock value: (self at: index) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> do: aBlock separatedBy: separatorBlock [

	1 to: self size do: [ :index |
		index > 1 ifTrue: [ separatorBlock value ].
		aBlock value: (self at: index) ]
]

{ #category : 'accessing' }
SequenceableCollection >> eighth [

	^ self at: 8
]

{ #category : 'testing' }
SequenceableCollection >> endsWith: aSequence [

	^ aSequence size <= self size and: [ self has: aSequence at: self size - aSequence size + 1 ]
]

{ #category : 'testing' }
SequenceableCollection >> endsWithAnyOf: sequences [

	^ sequences anySatisfy: [ :each | self endsWith: each ]
]

{ #category : 'accessing' }
SequenceableCollection >> fifth [

	^ self at: 5
]

{ #category : 'searching' }
SequenceableCollection >> findBinary: aBlock [

	^ self findBinary: aBlock ifNone: [ self errorNotFound: aBlock ]
]

{ #category : 'searching' }
SequenceableCollection >> findBinary: aBlock do: foundBlock ifNone: noneBlock [
	"As findBinaryIndex:do:ifNone:, but the blocks get elements; nil stands for a neighbour beyond
	an end."

	^ self
		  findBinaryIndex: aBlock
		  do: [ :index | foundBlock value: (self at: index) ]
		  ifNone: [ :before :after |
			  noneBlock
				  cull: (self at: before ifAbsent: [ nil ])
				  cull: (self at: after ifAbsent: [ nil ]) ]
]

{ #category : 'searching' }
SequenceableCollection >> findBinary: aBlock ifNone: noneBlock [

	^ self findBinary: aBlock do: [ :found | found ] ifNone: noneBlock
]

{ #category : 'searching' }
SequenceableCollection >> findBinaryIndex: aBlock [

	^ self findBinaryIndex: aBlock ifNone: [ self errorNotFound: aBlock ]
]

{ #category : 'searching' }
SequenceableCollection >> findBinaryIndex: aBlock do: foundBlock ifNone: noneBlock [
	"aBlock answers 0 for the element sought, less to look further left and more to look further
	right. noneBlock may take the indices on either side of where it would be."

	| low high |
	low := 1.
	high := self size.
	[ low <= high ] whileTrue: [
		| middle direction |
		middle := low + high // 2.
		direction := aBlock value: (self at: middle).
		direction = 0 ifTrue: [ ^ foundBlock value: middle ].
		direction < 0 ifTrue: [ high := middle - 1 ] ifFalse: [ low := middle + 1 ] ].
	^ noneBlock cull: high cull: low
]

{ #category : 'searching' }
SequenceableCollection >> findBinaryIndex: aBlock ifNone: noneBlock [

	^ self findBinaryIndex: aBlock do: [ :index | index ] ifNone: noneBlock
]

{ #category : 'searching' }
SequenceableCollection >> findFirst: aBlock [
	"The index of the first element that satisfies aBlock, or 0."

	1 to: self size do: [ :index | (aBlock value: (self at: index)) ifTrue: [ ^ index ] ].
	^ 0
]

{ #category : 'searching' }
SequenceableCollection >> findLast: aBlock [

	self size to: 1 by: -1 do: [ :index | (aBlock value: (self at: index)) ifTrue: [ ^ index ] ].
	^ 0
]

{ #category : 'accessing' }
SequenceableCollection >> first [

	^ self at: 1
]

{ #category : 'copying' }
SequenceableCollection >> first: count [

	^ self copyFrom: 1 to: count
]

{ #category : 'enumerating' }
SequenceableCollection >> flatCollect: aBlock [
	"Joins the collections that aBlock answers into one of my kind."

	| stream |
	stream := WriteStream on: (self newOfSize: self size).
	self do: [ :each | stream nextPutAll: (aBlock value: each) ].
	^ stream contents
]

{ #category : 'copying' }
SequenceableCollection >> forceTo: size paddingStartWith: anObject [

	^ (self newOfSize: size)
		  atAllPut: anObject;
		  replaceFrom: (size - self size max: 0) + 1 to: size with: self startingAt: 1;
		  yourself
]

{ #category : 'copying' }
SequenceableCollection >> forceTo: size paddingWith: anObject [

	^ (self newOfSize: size)
		  atAllPut: anObject;
		  replaceFrom: 1 to: (self size min: size) with: self startingAt: 1;
		  yourself
]

{ #category : 'accessing' }
SequenceableCollection >> fourth [

	^ self at: 4
]

{ #category : 'enumerating' }
SequenceableCollection >> from: start to: stop do: aBlock [

	start to: stop do: [ :index | aBlock value: (self at: index) ]
]

{ #category : 'accessing' }
SequenceableCollection >> from: start to: stop put: anObject [

	start to: stop do: [ :index | self at: index put: anObject ].
	^ anObject
]

{ #category : 'enumerating' }
SequenceableCollection >> groupByRuns: aBlock [
	"Cuts me wherever the value of aBlock changes."

	| keys index runs |
	keys := self asArray collect: aBlock.
	index := 0.
	runs := self piecesCutWhere: [ :a :b | (keys at: (index := index + 1)) ~= (keys at: index + 1) ].
	^ self species == OrderedCollection ifTrue: [ runs ] ifFalse: [ runs asArray ]
]

{ #category : 'enumerating' }
SequenceableCollection >> groupsOf: size [

	^ self groupsOf: size atATimeCollect: [ :group | group ]
]

{ #category : 'enumerating' }
SequenceableCollection >> groupsOf: size atATimeCollect: aBlock [
	"aBlock takes each full group, either as an array or as one argument for each element. What is
	left over is skipped."

	^ (size to: self size by: size) collect: [ :stop |
		  | group |
		  group := (self copyFrom: stop - size + 1 to: stop) asArray.
		  aBlock numArgs <= 1
			  ifTrue: [ aBlock value: group ]
			  ifFalse: [ aBlock valueWithArguments: group ] ]
]

{ #category : 'enumerating' }
SequenceableCollection >> groupsOf: size atATimeDo: aBlock [

	self groupsOf: size atATimeCollect: aBlock
]

{ #category : 'copying' }
SequenceableCollection >> grownBy: count [

	^ (self newOfSize: self size + count) replaceFrom: 1 to: self size with: self startingAt: 1
]

{ #category : 'private' }
SequenceableCollection >> has: aSequence at: start [

	1 to: aSequence size do: [ :index |
		(self at: start + index - 1) = (aSequence at: index) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'comparing' }
SequenceableCollection >> hasEqualElements: other [

	^ other isCollection and: [
		  other isSequenceable and: [ self size = other size and: [ self has: other at: 1 ] ] ]
]

{ #category : 'comparing' }
SequenceableCollection >> hash [

	| hash |
	hash := self size.
	1 to: self size do: [ :index | hash := hash * 1000003 + (self at: index) hash bitAnd: 16rFFFFFFFF ].
	^ hash
]

{ #category : 'searching' }
SequenceableCollection >> identityIndexOf: anObject [

	^ self findFirst: [ :each | each == anObject ]
]

{ #category : 'searching' }
SequenceableCollection >> identityIndexOf: anObject ifAbsent: absentBlock [

	^ self index: (self identityIndexOf: anObject) ifAbsent: absentBlock
]

{ #category : 'testing' }
SequenceableCollection >> includes: anObject [

	^ (self indexOf: anObject startingAt: 1) > 0
]

{ #category : 'testing' }
SequenceableCollection >> includesSubCollection: aSequence [

	^ (self indexOfSubCollection: aSequence startingAt: 1) > 0
]

{ #category : 'private' }
SequenceableCollection >> index: index ifAbsent: absentBlock [

	^ index = 0 ifTrue: [ absentBlock value ] ifFalse: [ index ]
]

{ #category : 'searching' }
SequenceableCollection >> indexOf: anObject [

	^ self indexOf: anObject startingAt: 1
]

{ #category : 'searching' }
SequenceableCollection >> indexOf: anObject ifAbsent: absentBlock [

	^ self index: (self indexOf: anObject startingAt: 1) ifAbsent: absentBlock
]

{ #category : 'searching' }
SequenceableCollection >> indexOf: anObject ifAbsent: absentBlock using: aBlock [

	^ self detectIndex: [ :each | aBlock value: each value: anObject ] ifNone: absentBlock
]

{ #category : 'searching' }
SequenceableCollection >> indexOf: anObject startingAt: start [

	start to: self size do: [ :index | (self at: index) = anObject ifTrue: [ ^ index ] ].
	^ 0
]

{ #category : 'searching' }
SequenceableCollection >> indexOf: anObject startingAt: start ifAbsent: absentBlock [

	^ self index: (self indexOf: anObject startingAt: start) ifAbsent: absentBlock
]

{ #category : 'searching' }
SequenceableCollection >> indexOfAnyOf: aCollection [

	^ self indexOfAnyOf: aCollection startingAt: 1
]

{ #category : 'searching' }
SequenceableCollection >> indexOfAnyOf: aCollection ifAbsent: absentBlock [

	^ self indexOfAnyOf: aCollection startingAt: 1 ifAbsent: absentBlock
]

{ #category : 'searching' }
SequenceableCollection >> indexOfAnyOf: aCollection startingAt: start [

	start to: self size do: [ :index | (aCollection includes: (self at: index)) ifTrue: [ ^ index ] ].
	^ 0
]

{ #category : 'searching' }
SequenceableCollection >> indexOfAnyOf: aCollection startingAt: start ifAbsent: absentBlock [

	^ self index: (self indexOfAnyOf: aCollection startingAt: start) ifAbsent: absentBlock
]

{ #category : 'searching' }
SequenceableCollection >> indexOfSubCollection: aSequence [

	^ self indexOfSubCollection: aSequence startingAt: 1
]

{ #category : 'searching' }
SequenceableCollection >> indexOfSubCollection: aSequence startingAt: start [

	aSequence isEmpty ifTrue: [ ^ 0 ].
	(start max: 1) to: self size - aSequence size + 1 do: [ :index |
		(self has: aSequence at: index) ifTrue: [ ^ index ] ].
	^ 0
]

{ #category : 'searching' }
SequenceableCollection >> indexOfSubCollection: aSequence startingAt: start ifAbsent: absentBlock [

	^ self index: (self indexOfSubCollection: aSequence startingAt: start) ifAbsent: absentBlock
]

{ #category : 'accessing' }
SequenceableCollection >> indicesOfSubCollection: aSequence [

	^ self indicesOfSubCollection: aSequence startingAt: 1
]

{ #category : 'accessing' }
SequenceableCollection >> indicesOfSubCollection: aSequence startingAt: start [
	"Where each occurrence begins, those that overlap included."

	| indices index |
	indices := OrderedCollection new.
	index := start - 1.
	[ (index := self indexOfSubCollection: aSequence startingAt: index + 1) > 0 ] whileTrue: [
		indices addLast: index ].
	^ indices
]

{ #category : 'enumerating' }
SequenceableCollection >> inject: initialValue into: aBlock [

	| result |
	result := initialValue.
	1 to: self size do: [ :index | result := aBlock value: result value: (self at: index) ].
	^ result
]

{ #category : 'testing' }
SequenceableCollection >> isSequenceable [

	^ true
]

{ #category : 'sorting' }
SequenceableCollection >> isSorted [

	^ self isSortedBy: [ :a :b | a <= b ]
]

{ #category : 'sorting' }
SequenceableCollection >> isSortedBy: sortBlock [

	2 to: self size do: [ :index |
		(sortBlock value: (self at: index - 1) value: (self at: index)) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'splitting and joining' }
SequenceableCollection >> join: aCollection [
	"The elements of aCollection, or of the sequences in it, with mine between them."

	^ self species streamContents: [ :stream |
		  aCollection do: [ :each | each joinTo: stream ] separatedBy: [ stream nextPutAll: self ] ]
]

{ #category : 'splitting and joining' }
SequenceableCollection >> joinTo: aStream [

	aStream nextPutAll: self
]

{ #category : 'accessing' }
SequenceableCollection >> keys [

	^ 1 to: self size
]

{ #category : 'enumerating' }
SequenceableCollection >> keysAndValuesDo: aBlock [

	1 to: self size do: [ :index | aBlock value: index value: (self at: index) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> keysDo: aBlock [

	1 to: self size do: [ :index | aBlock value: index ]
]

{ #category : 'accessing' }
SequenceableCollection >> last [

	^ self at: self size
]

{ #category : 'copying' }
SequenceableCollection >> last: count [

	^ self copyFrom: self size - count + 1 to: self size
]

{ #category : 'searching' }
SequenceableCollection >> lastIndexOf: anObject [

	^ self lastIndexOf: anObject startingAt: self size ifAbsent: [ 0 ]
]

{ #category : 'searching' }
SequenceableCollection >> lastIndexOf: anObject ifAbsent: absentBlock [

	^ self lastIndexOf: anObject startingAt: self size ifAbsent: absentBlock
]

{ #category : 'searching' }
SequenceableCollection >> lastIndexOf: anObject startingAt: start ifAbsent: absentBlock [

	start to: 1 by: -1 do: [ :index | (self at: index) = anObject ifTrue: [ ^ index ] ].
	^ absentBlock value
]

{ #category : 'searching' }
SequenceableCollection >> lastIndexOfAnyOf: aCollection startingAt: start ifAbsent: absentBlock [

	start to: 1 by: -1 do: [ :index | (aCollection includes: (self at: index)) ifTrue: [ ^ index ] ].
	^ absentBlock value
]

{ #category : 'private' }
SequenceableCollection >> matches: other using: aBlock [

	(other isCollection and: [ other isSequenceable and: [ self size = other size ] ]) ifFalse: [
		^ false ].
	self with: other do: [ :a :b | (aBlock value: a value: b) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'sorting' }
SequenceableCollection >> mergeSortFrom: start to: stop by: sortBlock [

	self replaceFrom: start to: stop with: ((self copyFrom: start to: stop) asArray sorted: sortBlock)
]

{ #category : 'accessing' }
SequenceableCollection >> middle [

	^ self at: self size // 2 + 1
]

{ #category : 'private' }
SequenceableCollection >> newOfSize: size [
	"Where a result is built with at:put:."

	^ self species ofSize: size
]

{ #category : 'accessing' }
SequenceableCollection >> nextToLast [

	^ self atLast: 2
]

{ #category : 'accessing' }
SequenceableCollection >> ninth [

	^ self at: 9
]

{ #category : 'enumerating' }
SequenceableCollection >> overlappingPairsCollect: aBlock [

	| result |
	result := self newOfSize: (self size - 1 max: 0).
	1 to: result size do: [ :index |
		result at: index put: (aBlock value: (self at: index) value: (self at: index + 1)) ].
	^ result
]

{ #category : 'enumerating' }
SequenceableCollection >> overlappingPairsDo: aBlock [

	1 to: self size - 1 do: [ :index | aBlock value: (self at: index) value: (self at: index + 1) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> overlappingPairsWithIndexDo: aBlock [

	1 to: self size - 1 do: [ :index |
		aBlock value: (self at: index) value: (self at: index + 1) value: index ]
]

{ #category : 'enumerating' }
SequenceableCollection >> paddedWith: aSequence do: aBlock [
	"As with:do:, with nil for what the shorter of us lacks."

	1 to: (self size max: aSequence size) do: [ :index |
		aBlock
			value: (self at: index ifAbsent: [ nil ])
			value: (aSequence at: index ifAbsent: [ nil ]) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> pairsCollect: aBlock [

	^ (1 to: self size // 2) collect: [ :pair |
		  aBlock value: (self at: pair * 2 - 1) value: (self at: pair * 2) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> pairsDo: aBlock [

	2 to: self size by: 2 do: [ :index | aBlock value: (self at: index - 1) value: (self at: index) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> permutations [

	^ Array streamContents: [ :stream | self permutationsDo: [ :each | stream nextPut: each copy ] ]
]

{ #category : 'enumerating' }
SequenceableCollection >> permutationsDo: aBlock [
	"Evaluates aBlock with each order of my elements. It gets the same collection each time: copy it
	to keep it."

	self isEmpty ifFalse: [ (self grownBy: 0) permutationsFrom: 1 do: aBlock ]
]

{ #category : 'private' }
SequenceableCollection >> permutationsFrom: start do: aBlock [

	start = self size ifTrue: [ ^ aBlock value: self ].
	start to: self size do: [ :index |
		self swap: start with: index.
		self permutationsFrom: start + 1 do: aBlock.
		self swap: start with: index ]
]

{ #category : 'enumerating' }
SequenceableCollection >> permutationsWithRepetitionsDo: aBlock [

	self asDigitsToPower: self size do: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> permutationsWithRepetitionsOfSize: size do: aBlock [

	self asDigitsToPower: size do: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> piecesCutWhere: aBlock [
	"Cuts me between each two neighbours for which aBlock answers true."

	| pieces |
	pieces := OrderedCollection new.
	self piecesCutWhere: aBlock do: [ :piece | pieces addLast: piece ].
	^ pieces
]

{ #category : 'enumerating' }
SequenceableCollection >> piecesCutWhere: aBlock do: pieceBlock [

	| start |
	start := 1.
	1 to: self size do: [ :index |
		(index = self size or: [ aBlock value: (self at: index) value: (self at: index + 1) ]) ifTrue: [
			pieceBlock value: (self copyFrom: start to: index).
			start := index + 1 ] ]
]

{ #category : 'math functions' }
SequenceableCollection >> polynomialEval: x [
	"Takes me as coefficients, the constant first."

	| result |
	result := 0.
	self reverseDo: [ :each | result := result * x + each ].
	^ result
]

{ #category : 'enumerating' }
SequenceableCollection >> reduce: aBlock [

	^ self reduceLeft: aBlock
]

{ #category : 'enumerating' }
SequenceableCollection >> reduceLeft: aBlock [
	"aBlock takes the result so far and as many further elements as it has arguments for."

	| result step |
	self emptyCheck.
	result := self at: 1.
	step := aBlock isSymbol ifTrue: [ aBlock numArgs ] ifFalse: [ aBlock numArgs - 1 ].
	step = 1 ifTrue: [
		2 to: self size do: [ :index | result := aBlock value: result value: (self at: index) ].
		^ result ].
	self checkReductionStep: step.
	2 to: self size by: step do: [ :index |
		result := aBlock
			valueWithArguments: { result } , (self copyFrom: index to: index + step - 1) asArray ].
	^ result
]

{ #category : 'enumerating' }
SequenceableCollection >> reduceRight: aBlock [
	"As reduceLeft:, from the other end; the result so far is the last argument."

	| result step |
	self emptyCheck.
	result := self last.
	step := aBlock numArgs - 1.
	self checkReductionStep: step.
	self size - step to: 1 by: step negated do: [ :index |
		result := aBlock
			valueWithArguments: ((self copyFrom: index to: index + step - 1) asArray copyWith: result) ].
	^ result
]

{ #category : 'removing' }
SequenceableCollection >> remove: anObject ifAbsent: absentBlock [

	^ self shouldNotImplement
]

{ #category : 'accessing' }
SequenceableCollection >> replace: aBlock [

	1 to: self size do: [ :index | self at: index put: (aBlock value: (self at: index)) ]
]

{ #category : 'accessing' }
SequenceableCollection >> replaceAll: oldObject with: newObject [

	1 to: self size do: [ :index |
		(self at: index) = oldObject ifTrue: [ self at: index put: newObject ] ]
]

{ #category : 'accessing' }
SequenceableCollection >> replaceFrom: start to: stop with: replacement [

	replacement size = (stop - start + 1) ifFalse: [
		^ self error: 'Size of replacement doesn''t match' ].
	^ self replaceFrom: start to: stop with: replacement startingAt: 1
]

{ #category : 'accessing' }
SequenceableCollection >> replaceFrom: start to: stop with: replacement startingAt: replacementStart [

	| offset |
	offset := replacementStart - start.
	(replacement == self and: [ offset < 0 ])
		ifTrue: [ stop to: start by: -1 do: [ :index | self at: index put: (self at: index + offset) ] ]
		ifFalse: [
			start to: stop do: [ :index | self at: index put: (replacement at: index + offset) ] ]
]

{ #category : 'copying' }
SequenceableCollection >> reverse [

	^ self reversed
]

{ #category : 'enumerating' }
SequenceableCollection >> reverseDo: aBlock [

	self size to: 1 by: -1 do: [ :index | aBlock value: (self at: index) ]
]

{ #category : 'copying' }
SequenceableCollection >> reverseInPlace [

	1 to: self size // 2 do: [ :index | self swap: index with: self size + 1 - index ]
]

{ #category : 'enumerating' }
SequenceableCollection >> reverseWith: aSequence do: aBlock [

	self size = aSequence size ifFalse: [ ^ self errorSizeMismatch ].
	self size to: 1 by: -1 do: [ :index | aBlock value: (self at: index) value: (aSequence at: index) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> reverseWithIndexDo: aBlock [

	self size to: 1 by: -1 do: [ :index | aBlock value: (self at: index) value: index ]
]

{ #category : 'copying' }
SequenceableCollection >> reversed [

	| size result |
	size := self size.
	result := self newOfSize: size.
	1 to: size do: [ :index | result at: index put: (self at: size + 1 - index) ].
	^ result
]

{ #category : 'arithmetic' }
SequenceableCollection >> running: aBlock of: width [
	"What aBlock makes of each window of so many neighbours."

	(width between: 0 and: self size) ifFalse: [ ^ self errorSubscriptBounds: width ].
	^ self species withAll: ((width to: self size) collect: [ :stop |
			   aBlock value: (self copyFrom: stop - width + 1 to: stop) ])
]

{ #category : 'arithmetic' }
SequenceableCollection >> runningAverage: width [

	^ self running: [ :window | window average ] of: width
]

{ #category : 'arithmetic' }
SequenceableCollection >> runningMax: width [

	^ self running: [ :window | window max ] of: width
]

{ #category : 'arithmetic' }
SequenceableCollection >> runningMin: width [

	^ self running: [ :window | window min ] of: width
]

{ #category : 'accessing' }
SequenceableCollection >> second [

	^ self at: 2
]

{ #category : 'enumerating' }
SequenceableCollection >> select: aBlock [

	| kept count |
	kept := self newOfSize: self size.
	count := 0.
	1 to: self size do: [ :index |
		| each |
		each := self at: index.
		(aBlock value: each) ifTrue: [ kept at: (count := count + 1) put: each ] ].
	^ count = kept size ifTrue: [ kept ] ifFalse: [ kept copyFrom: 1 to: count ]
]

{ #category : 'accessing' }
SequenceableCollection >> seventh [

	^ self at: 7
]

{ #category : 'accessing' }
SequenceableCollection >> sixth [

	^ self at: 6
]

{ #category : 'sorting' }
SequenceableCollection >> sort [

	^ self sort: [ :a :b | a <= b ]
]

{ #category : 'sorting' }
SequenceableCollection >> sort: sortBlock [
	"Sorts me in place. Two elements keep their order if sortBlock answers true for them, so a block
	that uses <= sorts stably."

	self size > 1 ifTrue: [
		self replaceFrom: 1 to: self size with: (self asNewArray sort: sortBlock) startingAt: 1 ]
]

{ #category : 'sorting' }
SequenceableCollection >> sorted: sortBlock [

	^ (self grownBy: 0) sort: sortBlock
]

{ #category : 'splitting and joining' }
SequenceableCollection >> split: aSequence indicesDo: aBlock [

	| start index |
	start := 1.
	[ (index := aSequence indexOfSubCollection: self startingAt: start) = 0 ] whileFalse: [
		aBlock value: start value: index - 1.
		start := index + self size ].
	aBlock value: start value: aSequence size
]

{ #category : 'splitting and joining' }
SequenceableCollection >> splitOn: splitter [
	"The pieces between occurrences of splitter: an element, a sequence, a block or a regular
	expression."

	^ splitter split: self
]

{ #category : 'splitting and joining' }
SequenceableCollection >> splitOn: splitter do: aBlock [

	splitter split: self do: aBlock
]

{ #category : 'splitting and joining' }
SequenceableCollection >> splitOn: splitter indicesDo: aBlock [

	splitter split: self indicesDo: aBlock
]

{ #category : 'splitting and joining' }
SequenceableCollection >> splitOnFirst: anObject [

	^ { self copyUpTo: anObject. self copyAfter: anObject }
]

{ #category : 'accessing' }
SequenceableCollection >> swap: oneIndex with: otherIndex [

	| element |
	element := self at: oneIndex.
	self at: oneIndex put: (self at: otherIndex).
	self at: otherIndex put: element
]

{ #category : 'accessing' }
SequenceableCollection >> third [

	^ self at: 3
]

{ #category : 'enumerating' }
SequenceableCollection >> with: aSequence collect: aBlock [

	| result |
	self size = aSequence size ifFalse: [ ^ self errorSizeMismatch ].
	result := self newOfSize: self size.
	1 to: self size do: [ :index |
		result at: index put: (aBlock value: (self at: index) value: (aSequence at: index)) ].
	^ result
]

{ #category : 'enumerating' }
SequenceableCollection >> with: aSequence do: aBlock [

	self size = aSequence size ifFalse: [ ^ self errorSizeMismatch ].
	1 to: self size do: [ :index | aBlock value: (self at: index) value: (aSequence at: index) ]
]

{ #category : 'enumerating' }
SequenceableCollection >> withIndexCollect: aBlock [

	| result |
	result := self newOfSize: self size.
	1 to: self size do: [ :index |
		result at: index put: (aBlock value: (self at: index) value: index) ].
	^ result
]

{ #category : 'enumerating' }
SequenceableCollection >> withIndexDo: aBlock [

	1 to: self size do: [ :index | aBlock value: (self at: index) value: index ]
]

{ #category : 'enumerating' }
SequenceableCollection >> withIndexSelect: aBlock [

	| index |
	index := 0.
	^ self select: [ :each | aBlock value: each value: (index := index + 1) ]
]
