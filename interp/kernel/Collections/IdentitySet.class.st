"
I am a set that compares its elements by ==.
"
Class {
	#name : 'IdentitySet',
	#superclass : 'Set',
	#type : 'identitySet',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'converting' }
IdentitySet >> asIdentitySet [

	^ self
]

{ #category : 'converting' }
IdentitySet >> asSet [

	^ Set withAll: self
]

{ #category : 'private' }
IdentitySet >> tableEntryFor: key hash: hash [

	^ self tableEntryFor: key
]

{ #category : 'private' }
IdentitySet >> tableHashOf: key [

	^ key identityHash
]

{ #category : 'testing' }
IdentitySet >> identityIncludes: anObject [

	^ self includes: anObject
]
