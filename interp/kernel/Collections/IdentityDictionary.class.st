"
I am a dictionary that compares its keys by ==.
"
Class {
	#name : 'IdentityDictionary',
	#superclass : 'Dictionary',
	#type : 'identityMap',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'private' }
IdentityDictionary >> tableEntryFor: key hash: hash [

	^ self tableEntryFor: key
]

{ #category : 'private' }
IdentityDictionary >> tableHashOf: key [

	^ key identityHash
]

{ #category : 'accessing' }
IdentityDictionary >> keyAtValue: anObject ifAbsent: absentBlock [

	^ self keyAtIdentityValue: anObject ifAbsent: absentBlock
]
