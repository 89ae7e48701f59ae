"
I am the link that a linked list makes to hold an object that is not a link itself.
"
Class {
	#name : 'ValueLink',
	#superclass : 'Link',
	#instVars : [
		'value'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
ValueLink class >> value: anObject [

	^ self new value: anObject
]

{ #category : 'comparing' }
ValueLink >> = other [

	^ self species == other species and: [ value = other value and: [ nextLink == other nextLink ] ]
]

{ #category : 'comparing' }
ValueLink >> hash [

	^ value hash
]

{ #category : 'printing' }
ValueLink >> printOn: aStream [

	super printOn: aStream.
	aStream nextPut: $(; print: value; nextPut: $)
]

{ #category : 'accessing' }
ValueLink >> value [

	^ value
]

{ #category : 'accessing' }
ValueLink >> value: anObject [

	value := anObject
]
