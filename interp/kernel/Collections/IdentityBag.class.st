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
IdentityBag >> entryFor: key hash: hash [

	^ self entryFor: key
]

{ #category : 'private' }
IdentityBag >> hashOf: key [

	^ key identityHash
]

{ #category : 'accessing' }
IdentityBag >> valuesAndCounts [

	^ IdentityDictionary newFrom: self associations
]
