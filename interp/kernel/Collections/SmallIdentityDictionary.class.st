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
SmallIdentityDictionary >> entryFor: key hash: hash [

	^ self entryFor: key
]

{ #category : 'private' }
SmallIdentityDictionary >> hashOf: key [

	^ key identityHash
]
