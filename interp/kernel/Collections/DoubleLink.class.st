"
I hold one element of a DoubleLinkedList, and know both my neighbours.
"
Class {
	#name : 'DoubleLink',
	#superclass : 'Object',
	#instVars : [
		'value',
		'nextLink',
		'previousLink'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
DoubleLink class >> value: anObject [

	^ self new value: anObject
]

{ #category : 'converting' }
DoubleLink >> asDoubleLink [

	^ self
]

{ #category : 'accessing' }
DoubleLink >> nextLink [

	^ nextLink
]

{ #category : 'accessing' }
DoubleLink >> nextLink: aLink [

	nextLink := aLink
]

{ #category : 'accessing' }
DoubleLink >> previousLink [

	^ previousLink
]

{ #category : 'accessing' }
DoubleLink >> previousLink: aLink [

	previousLink := aLink
]

{ #category : 'accessing' }
DoubleLink >> value [

	^ value
]

{ #category : 'accessing' }
DoubleLink >> value: anObject [

	value := anObject
]
