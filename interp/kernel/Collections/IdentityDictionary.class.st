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
IdentityDictionary >> entryFor: key hash: hash [

	^ self entryFor: key
]

{ #category : 'private' }
IdentityDictionary >> hashOf: key [

	^ key identityHash
]

{ #category : 'accessing' }
IdentityDictionary >> keyAtValue: anObject ifAbsent: absentBlock [

	^ self keyAtIdentityValue: anObject ifAbsent: absentBlock
]
