"
I am a sequence whose size is fixed when it is made.
"
Class {
	#name : 'ArrayedCollection',
	#superclass : 'SequenceableCollection',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
ArrayedCollection class >> new [

	^ self new: 0
]

{ #category : 'instance creation' }
ArrayedCollection class >> new: size withAll: anObject [

	^ (self new: size) from: 1 to: size put: anObject; yourself
]

{ #category : 'instance creation' }
ArrayedCollection class >> newFrom: aCollection [

	^ self withAll: aCollection
]

{ #category : 'instance creation' }
ArrayedCollection class >> with: a [

	^ (self new: 1) at: 1 put: a; yourself
]

{ #category : 'instance creation' }
ArrayedCollection class >> with: a with: b [

	^ (self new: 2) at: 1 put: a; at: 2 put: b; yourself
]

{ #category : 'instance creation' }
ArrayedCollection class >> with: a with: b with: c [

	^ (self new: 3) at: 1 put: a; at: 2 put: b; at: 3 put: c; yourself
]

{ #category : 'instance creation' }
ArrayedCollection class >> withAll: aCollection [

	| elements |
	elements := (aCollection isKindOf: ArrayedCollection)
		ifTrue: [ aCollection ]
		ifFalse: [ aCollection asArray ].
	^ (self new: elements size) replaceFrom: 1 to: elements size with: elements startingAt: 1
]

{ #category : 'adding' }
ArrayedCollection >> add: anObject [
	"I cannot grow. Use an OrderedCollection, or copyWith:."

	^ self shouldNotImplement
]

{ #category : 'private' }
ArrayedCollection >> fillFrom: start to: stop put: anObject [

	<primitive: 'object.fill'>
	super from: start to: stop put: anObject
]

{ #category : 'private' }
ArrayedCollection >> fillFrom: aCollection with: aBlock [

	aCollection withIndexDo: [ :each :index | self at: index put: (aBlock value: each) ]
]

{ #category : 'accessing' }
ArrayedCollection >> from: start to: stop put: anObject [

	self fillFrom: start to: stop put: anObject.
	^ anObject
]

{ #category : 'private' }
ArrayedCollection >> newOfSize: size [

	^ self species new: size
]

{ #category : 'removing' }
ArrayedCollection >> removeAll [

	^ self shouldNotImplement
]

{ #category : 'accessing' }
ArrayedCollection >> replaceFrom: start to: stop with: replacement startingAt: replacementStart [

	<primitive: 'object.replace'>
	super replaceFrom: start to: stop with: replacement startingAt: replacementStart
]

{ #category : 'accessing' }
ArrayedCollection >> size [

	<primitive: 'object.size'>
	^ self basicSize
]

{ #category : 'printing' }
ArrayedCollection >> storeOn: aStream [

	aStream
		nextPutAll: '((';
		nextPutAll: self class name;
		nextPutAll: ' new: ';
		print: self size;
		nextPut: $).
	self withIndexDo: [ :each :index |
		aStream nextPutAll: ' at: '; print: index; nextPutAll: ' put: '; store: each; nextPut: $; ].
	self isEmpty ifFalse: [ aStream nextPutAll: ' yourself' ].
	aStream nextPut: $)
]
