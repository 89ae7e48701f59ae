"
I am a small dictionary that compares its keys by ==.
"
Class {
	#name : 'SmallIdentityDictionary',
	#superclass : 'SmallDictionary',
	#type : 'identityMap',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'private' }
SmallIdentityDictionary >> tableEntryFor: key hash: hash [

	^ self tableEntryFor: key
]

{ #category : 'private' }
SmallIdentityDictionary >> tableHashOf: key [

	^ key identityHash
]
