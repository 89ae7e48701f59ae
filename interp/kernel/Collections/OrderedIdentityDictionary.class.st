"
I am an ordered dictionary that compares its keys by ==.
"
Class {
	#name : 'OrderedIdentityDictionary',
	#superclass : 'OrderedDictionary',
	#type : 'identityMap',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'private' }
OrderedIdentityDictionary >> entryFor: key hash: hash [

	^ self entryFor: key
]

{ #category : 'private' }
OrderedIdentityDictionary >> hashOf: key [

	^ key identityHash
]
