"
I am a bag that compares its elements by ==.
"
Class {
	#name : 'IdentityBag',
	#superclass : 'Bag',
	#type : 'identityMap',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'private' }
IdentityBag >> tableEntryFor: key hash: hash [

	^ self tableEntryFor: key
]

{ #category : 'private' }
IdentityBag >> tableHashOf: key [

	^ key identityHash
]

{ #category : 'accessing' }
IdentityBag >> valuesAndCounts [

	^ IdentityDictionary newFrom: self associations
]
