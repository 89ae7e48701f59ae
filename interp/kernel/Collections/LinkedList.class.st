"
I am a chain of links. Adding at either end and removing the first take constant time, while at: walks the chain. An OrderedCollection is usually the better choice.
"
Class {
	#name : 'LinkedList',
	#superclass : 'SequenceableCollection',
	#instVars : [
		'firstLink',
		'lastLink'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
LinkedList class >> new: capacity [

	^ self new
]

{ #category : 'instance creation' }
LinkedList class >> ofSize: size [

	^ self withAll: (Array new: size)
]

{ #category : 'copying' }
LinkedList >> , aCollection [

	^ self copy addAll: aCollection; yourself
]

{ #category : 'comparing' }
LinkedList >> = other [

	^ self species == other species and: [ self asArray = other asArray ]
]

{ #category : 'adding' }
LinkedList >> add: anObject [

	^ self addLast: anObject
]

{ #category : 'adding' }
LinkedList >> add: anObject after: oldObject [

	^ self add: anObject afterLink: (self linkOf: oldObject)
]

{ #category : 'adding' }
LinkedList >> add: anObject afterLink: oldLink [

	| link |
	link := anObject asLink.
	link nextLink: oldLink nextLink.
	oldLink nextLink: link.
	oldLink == lastLink ifTrue: [ lastLink := link ].
	^ anObject
]

{ #category : 'adding' }
LinkedList >> add: anObject before: oldObject [

	^ self add: anObject beforeLink: (self linkOf: oldObject)
]

{ #category : 'adding' }
LinkedList >> add: anObject beforeLink: oldLink [

	oldLink == firstLink ifTrue: [ ^ self addFirst: anObject ].
	^ self
		  add: anObject
		  afterLink: ((self linkBefore: oldLink) ifNil: [ ^ self errorNotFound: oldLink ])
]

{ #category : 'adding' }
LinkedList >> addFirst: anObject [

	| link |
	link := anObject asLink.
	link nextLink: firstLink.
	firstLink := link.
	lastLink ifNil: [ lastLink := link ].
	^ anObject
]

{ #category : 'adding' }
LinkedList >> addLast: anObject [

	^ lastLink ifNil: [ self addFirst: anObject ] ifNotNil: [ self add: anObject afterLink: lastLink ]
]

{ #category : 'testing' }
LinkedList >> allSatisfy: aBlock [

	^ (self anySatisfy: [ :each | (aBlock value: each) not ]) not
]

{ #category : 'converting' }
LinkedList >> asArray [

	^ self links collect: [ :link | link value ]
]

{ #category : 'accessing' }
LinkedList >> at: index [

	^ (self linkAt: index) value
]

{ #category : 'accessing' }
LinkedList >> at: index put: anObject [

	^ self at: index putLink: anObject asLink
]

{ #category : 'accessing' }
LinkedList >> at: index putLink: aLink [

	| old |
	old := self linkAt: index.
	old == aLink ifFalse: [ self add: aLink afterLink: old; removeLink: old ].
	^ aLink value
]

{ #category : 'enumerating' }
LinkedList >> collect: aBlock [

	^ self collect: aBlock as: self species
]

{ #category : 'copying' }
LinkedList >> copyFrom: start to: stop [

	^ self species withAll: (self asArray copyFrom: start to: stop)
]

{ #category : 'copying' }
LinkedList >> copyWith: anObject [

	^ self copy add: anObject; yourself
]

{ #category : 'enumerating' }
LinkedList >> detect: aBlock ifNone: noneBlock [

	self do: [ :each | (aBlock value: each) ifTrue: [ ^ each ] ].
	^ noneBlock value
]

{ #category : 'enumerating' }
LinkedList >> do: aBlock [

	self linksDo: [ :link | aBlock value: link value ]
]

{ #category : 'enumerating' }
LinkedList >> do: aBlock separatedBy: separatorBlock [

	self asArray do: aBlock separatedBy: separatorBlock
]

{ #category : 'searching' }
LinkedList >> findFirst: aBlock [

	self withIndexDo: [ :each :index | (aBlock value: each) ifTrue: [ ^ index ] ].
	^ 0
]

{ #category : 'accessing' }
LinkedList >> first [

	^ self firstLink value
]

{ #category : 'accessing' }
LinkedList >> firstLink [

	self emptyCheck.
	^ firstLink
]

{ #category : 'comparing' }
LinkedList >> hash [

	^ self asArray hash
]

{ #category : 'searching' }
LinkedList >> indexOf: anObject startingAt: start [

	self withIndexDo: [ :each :index | (index >= start and: [ each = anObject ]) ifTrue: [ ^ index ] ].
	^ 0
]

{ #category : 'enumerating' }
LinkedList >> inject: initialValue into: aBlock [

	^ self asArray inject: initialValue into: aBlock
]

{ #category : 'testing' }
LinkedList >> isEmpty [

	^ firstLink isNil
]

{ #category : 'accessing' }
LinkedList >> last [

	^ self lastLink value
]

{ #category : 'accessing' }
LinkedList >> lastLink [

	self emptyCheck.
	^ lastLink
]

{ #category : 'accessing' }
LinkedList >> linkAt: index [

	^ self linkAt: index ifAbsent: [ self errorSubscriptBounds: index ]
]

{ #category : 'accessing' }
LinkedList >> linkAt: index ifAbsent: absentBlock [

	| position |
	position := 0.
	self linksDo: [ :link | (position := position + 1) = index ifTrue: [ ^ link ] ].
	^ absentBlock value
]

{ #category : 'private' }
LinkedList >> linkBefore: aLink [

	self linksDo: [ :link | link nextLink == aLink ifTrue: [ ^ link ] ].
	^ nil
]

{ #category : 'accessing' }
LinkedList >> linkOf: anObject [

	^ self linkOf: anObject ifAbsent: [ self errorNotFound: anObject ]
]

{ #category : 'accessing' }
LinkedList >> linkOf: anObject ifAbsent: absentBlock [

	self linksDo: [ :link | link value = anObject ifTrue: [ ^ link ] ].
	^ absentBlock value
]

{ #category : 'private' }
LinkedList >> links [

	^ Array streamContents: [ :stream | self linksDo: [ :link | stream nextPut: link ] ]
]

{ #category : 'enumerating' }
LinkedList >> linksDo: aBlock [

	| link |
	link := firstLink.
	[ link isNil ] whileFalse: [
		aBlock value: link.
		link := link nextLink ]
]

{ #category : 'copying' }
LinkedList >> postCopy [

	| links |
	links := self links collect: [ :link | link copy ].
	self removeAll; addAll: links
]

{ #category : 'removing' }
LinkedList >> remove: anObject ifAbsent: absentBlock [

	self removeLink: (self linkOf: anObject ifAbsent: [ ^ absentBlock value ]).
	^ anObject
]

{ #category : 'removing' }
LinkedList >> removeAll [

	firstLink := lastLink := nil
]

{ #category : 'removing' }
LinkedList >> removeAllSuchThat: aBlock [

	| kept |
	kept := self links reject: [ :link | aBlock value: link value ].
	self removeAll; addAll: kept
]

{ #category : 'removing' }
LinkedList >> removeFirst [

	^ (self removeLink: self firstLink) value
]

{ #category : 'removing' }
LinkedList >> removeLast [

	^ (self removeLink: self lastLink) value
]

{ #category : 'removing' }
LinkedList >> removeLink: aLink [

	^ self removeLink: aLink ifAbsent: [ self errorNotFound: aLink ]
]

{ #category : 'removing' }
LinkedList >> removeLink: aLink ifAbsent: absentBlock [

	| previous |
	aLink == firstLink
		ifTrue: [ firstLink := aLink nextLink ]
		ifFalse: [
			previous := (self linkBefore: aLink) ifNil: [ ^ absentBlock value ].
			previous nextLink: aLink nextLink ].
	aLink == lastLink ifTrue: [ lastLink := previous ].
	aLink nextLink: nil.
	^ aLink
]

{ #category : 'accessing' }
LinkedList >> replaceFrom: start to: stop with: replacement startingAt: replacementStart [

	| links |
	links := self links
		replaceFrom: start
		to: stop
		with: replacement asArray
		startingAt: replacementStart.
	self removeAll; addAll: links
]

{ #category : 'enumerating' }
LinkedList >> reverseDo: aBlock [

	self asArray reverseDo: aBlock
]

{ #category : 'copying' }
LinkedList >> reversed [

	^ self species withAll: self asArray reversed
]

{ #category : 'enumerating' }
LinkedList >> select: aBlock [

	^ self species
		  withAll: ((self links select: [ :link | aBlock value: link value ]) collect: [ :link | link copy ])
]

{ #category : 'accessing' }
LinkedList >> size [

	| size |
	size := 0.
	self linksDo: [ :link | size := size + 1 ].
	^ size
]

{ #category : 'accessing' }
LinkedList >> swap: oneIndex with: otherIndex [

	| links |
	links := self links swap: oneIndex with: otherIndex.
	self removeAll; addAll: links
]

{ #category : 'enumerating' }
LinkedList >> withIndexDo: aBlock [

	| index |
	index := 0.
	self do: [ :each | aBlock value: each value: (index := index + 1) ]
]
