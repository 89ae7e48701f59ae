"
I am a sequence that grows and shrinks. Adding or removing at either end takes constant time.
"
Class {
	#name : 'OrderedCollection',
	#superclass : 'SequenceableCollection',
	#type : 'list',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
OrderedCollection class >> new: capacity [
	"An empty collection; it finds room as it grows."

	^ self basicNew initialize
]

{ #category : 'instance creation' }
OrderedCollection class >> ofSize: size [

	^ self new addAllLast: (Array new: size); yourself
]

{ #category : 'copying' }
OrderedCollection >> , aCollection [

	^ self copy
		  addAll: aCollection;
		  yourself
]

{ #category : 'adding' }
OrderedCollection >> add: anObject [

	<primitive: 'list.add'>
	^ self addLast: anObject
]

{ #category : 'adding' }
OrderedCollection >> add: anObject after: oldObject [

	^ self
		  add: anObject
		  afterIndex: (self indexOf: oldObject ifAbsent: [ ^ self errorNotFound: oldObject ])
]

{ #category : 'adding' }
OrderedCollection >> add: anObject afterIndex: index [

	^ self add: anObject beforeIndex: index + 1
]

{ #category : 'adding' }
OrderedCollection >> add: anObject before: oldObject [

	^ self
		  add: anObject
		  beforeIndex: (self indexOf: oldObject ifAbsent: [ ^ self errorNotFound: oldObject ])
]

{ #category : 'adding' }
OrderedCollection >> add: anObject beforeIndex: index [

	self insert: anObject before: index.
	^ anObject
]

{ #category : 'adding' }
OrderedCollection >> addAll: aCollection [

	^ self addAllLast: aCollection
]

{ #category : 'adding' }
OrderedCollection >> addAllFirst: aCollection [

	aCollection asNewArray reverseDo: [ :each | self addFirst: each ].
	^ aCollection
]

{ #category : 'adding' }
OrderedCollection >> addAllFirstUnlessAlreadyPresent: aCollection [

	aCollection asNewArray reverseDo: [ :each |
		(self includes: each) ifFalse: [ self addFirst: each ] ].
	^ aCollection
]

{ #category : 'adding' }
OrderedCollection >> addAllLast: aCollection [

	self class isKernel
		ifTrue: [ self listAddAll: aCollection ]
		ifFalse: [ aCollection asNewArray do: [ :each | self addLast: each ] ].
	^ aCollection
]

{ #category : 'adding' }
OrderedCollection >> addFirst: anObject [

	<primitive: 'list.addFirst'>
	^ self modificationForbidden
]

{ #category : 'adding' }
OrderedCollection >> addLast: anObject [

	<primitive: 'list.addLast'>
	^ self modificationForbidden
]

{ #category : 'removing' }
OrderedCollection >> compact [
	"My spare room is the virtual machine's concern."
]

{ #category : 'copying' }
OrderedCollection >> copyReplaceFrom: start to: stop with: replacement [
	"A start before my first element prepends, and one after my last appends."

	start < 1 ifTrue: [ ^ super copyReplaceFrom: 1 to: 0 with: replacement ].
	start > self size ifTrue: [ ^ super copyReplaceFrom: self size + 1 to: self size with: replacement ].
	(stop between: start - 1 and: self size) ifFalse: [ ^ self errorSubscriptBounds: stop ].
	^ super copyReplaceFrom: start to: stop with: replacement
]

{ #category : 'private' }
OrderedCollection >> listAddAll: aCollection [

	<primitive: 'list.addAllLast'>
	(aCollection == self ifTrue: [ self asArray ] ifFalse: [ aCollection ]) do: [ :each |
		self addLast: each ]
]

{ #category : 'converting' }
OrderedCollection >> asOrderedCollection [

	^ self class == OrderedCollection ifTrue: [ self ] ifFalse: [ super asOrderedCollection ]
]

{ #category : 'accessing' }
OrderedCollection >> at: index [

	<primitive: 'object.at'>
	^ self errorListIndex: index
]

{ #category : 'accessing' }
OrderedCollection >> at: index ifAbsentPut: aBlock [
	"Grows with nils up to index, and fills the place if it holds nil."

	[ self size < index ] whileTrue: [ self addLast: nil ].
	^ (self at: index) ifNil: [ self at: index put: aBlock value ]
]

{ #category : 'accessing' }
OrderedCollection >> at: index put: anObject [

	<primitive: 'object.atPut'>
	self isReadOnlyObject ifTrue: [ ^ self modificationForbidden ].
	^ self errorListIndex: index
]

{ #category : 'enumerating' }
OrderedCollection >> collect: aBlock [

	| result |
	result := self newOfSize: 0.
	1 to: self size do: [ :index | result addLast: (aBlock value: (self at: index)) ].
	^ result
]

{ #category : 'copying' }
OrderedCollection >> copyEmpty [

	^ self species new
]

{ #category : 'copying' }
OrderedCollection >> copyFrom: start to: stop [

	<primitive: 'object.copyRange'>
	stop < start ifTrue: [ ^ self copyEmpty ].
	self at: start.
	^ self errorListIndex: stop
]

{ #category : 'copying' }
OrderedCollection >> copyWith: anObject [

	^ self copy
		  add: anObject;
		  yourself
]

{ #category : 'enumerating' }
OrderedCollection >> do: aBlock [
	"Elements that aBlock adds are not visited. To remove some meanwhile, enumerate a copy."

	1 to: self size do: [ :index |
		index > self size ifTrue: [ ^ self ].
		aBlock value: (self at: index) ]
]

{ #category : 'private' }
OrderedCollection >> errorListIndex: index [

	index isInteger ifFalse: [ ^ self errorNonIntegerIndex ].
	^ self errorSubscriptBounds: index
]

{ #category : 'private' }
OrderedCollection >> insert: anObject before: index [

	<primitive: 'list.insert'>
	self isReadOnlyObject ifTrue: [ ^ self modificationForbidden ].
	^ self errorListIndex: index
]

{ #category : 'splitting and joining' }
OrderedCollection >> join: aCollection [

	^ self newWithAll: (self asArray join: aCollection)
]

{ #category : 'private' }
OrderedCollection >> newOfSize: size [

	^ size = 0 ifTrue: [ self species new ] ifFalse: [ self species ofSize: size ]
]

{ #category : 'removing' }
OrderedCollection >> remove: anObject ifAbsent: absentBlock [

	| index |
	index := self indexOf: anObject startingAt: 1.
	^ index = 0 ifTrue: [ absentBlock value ] ifFalse: [ self removeAt: index ]
]

{ #category : 'removing' }
OrderedCollection >> removeAll [

	self removeFrom: 1 to: self size
]

{ #category : 'removing' }
OrderedCollection >> removeAllSuchThat: aBlock [

	| kept |
	kept := self asArray reject: aBlock.
	kept size = self size ifFalse: [ self removeAll; listAddAll: kept ]
]

{ #category : 'removing' }
OrderedCollection >> removeAt: index [

	| element |
	element := self at: index.
	self removeFrom: index to: index.
	^ element
]

{ #category : 'removing' }
OrderedCollection >> removeDuplicates [

	| seen |
	seen := Set new.
	self removeAllSuchThat: [ :each | (seen addNewElement: each) not ]
]

{ #category : 'removing' }
OrderedCollection >> removeFirst [

	<primitive: 'list.removeFirst'>
	^ self isEmpty ifTrue: [ self errorEmptyCollection ] ifFalse: [ self modificationForbidden ]
]

{ #category : 'removing' }
OrderedCollection >> removeFirst: count [

	| removed |
	count > self size ifTrue: [ ^ self errorEmptyCollection ].
	removed := (Array new: count) replaceFrom: 1 to: count with: self startingAt: 1.
	self removeFrom: 1 to: count.
	^ removed
]

{ #category : 'removing' }
OrderedCollection >> removeFrom: start to: stop [

	<primitive: 'list.removeRange'>
	start > stop ifTrue: [ ^ self ].
	self isReadOnlyObject ifTrue: [ ^ self modificationForbidden ].
	self at: start.
	^ self errorListIndex: stop
]

{ #category : 'removing' }
OrderedCollection >> removeIndex: index [

	^ self removeAt: index
]

{ #category : 'removing' }
OrderedCollection >> removeLast [

	<primitive: 'list.removeLast'>
	^ self isEmpty ifTrue: [ self errorEmptyCollection ] ifFalse: [ self modificationForbidden ]
]

{ #category : 'removing' }
OrderedCollection >> removeLast: count [

	| start removed |
	count > self size ifTrue: [ ^ self errorEmptyCollection ].
	start := self size - count + 1.
	removed := (Array new: count) replaceFrom: 1 to: count with: self startingAt: start.
	self removeFrom: start to: self size.
	^ removed
]

{ #category : 'accessing' }
OrderedCollection >> replaceFrom: start to: stop with: replacement startingAt: replacementStart [

	<primitive: 'object.replace'>
	super replaceFrom: start to: stop with: replacement startingAt: replacementStart
]

{ #category : 'removing' }
OrderedCollection >> reset [

	self removeAll
]

{ #category : 'enumerating' }
OrderedCollection >> select: aBlock [

	| result |
	result := self copyEmpty.
	1 to: self size do: [ :index |
		| each |
		each := self at: index.
		(aBlock value: each) ifTrue: [ result addLast: each ] ].
	^ result
]

{ #category : 'accessing' }
OrderedCollection >> size [

	<primitive: 'object.size'>
	^ self primitiveFailed
]
