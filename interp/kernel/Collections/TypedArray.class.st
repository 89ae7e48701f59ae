"
I am an array of numbers of one kind, all zero at first. A subclass says in convert: which it takes.
"
Class {
	#name : 'TypedArray',
	#superclass : 'ArrayedCollection',
	#type : 'variable',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'testing' }
TypedArray class >> isAbstract [

	^ self == TypedArray
]

{ #category : 'instance creation' }
TypedArray class >> new: size [

	^ (self basicNew: size) atAllPut: 0
]

{ #category : 'accessing' }
TypedArray >> at: index put: aNumber [

	super at: index put: (self convert: aNumber).
	^ aNumber
]

{ #category : 'private' }
TypedArray >> convert: aNumber [

	^ self subclassResponsibility
]

{ #category : 'accessing' }
TypedArray >> from: start to: stop put: aNumber [

	^ super from: start to: stop put: (self convert: aNumber)
]

{ #category : 'accessing' }
TypedArray >> replaceFrom: start to: stop with: replacement startingAt: replacementStart [

	replacement class == self class ifTrue: [
		^ super replaceFrom: start to: stop with: replacement startingAt: replacementStart ].
	start to: stop do: [ :index |
		self at: index put: (replacement at: index - start + replacementStart) ]
]
