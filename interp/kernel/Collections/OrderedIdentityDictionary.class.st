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
OrderedIdentityDictionary >> tableEntryFor: key hash: hash [

	^ self tableEntryFor: key
]

{ #category : 'private' }
OrderedIdentityDictionary >> tableHashOf: key [

	^ key identityHash
]
