"
I am a key with a value, written #colour -> 'red'. Associations are ordered by key.
"
Class {
	#name : 'Association',
	#superclass : 'LookupKey',
	#instVars : [
		'value'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
Association class >> key: aKey value: anObject [

	^ self basicNew key: aKey value: anObject
]

{ #category : 'comparing' }
Association >> = other [

	^ super = other and: [ self value = other value ]
]

{ #category : 'comparing' }
Association >> hash [

	^ key hash
]

{ #category : 'testing' }
Association >> isAssociation [

	^ true
]

{ #category : 'testing' }
Association >> isSelfEvaluating [

	^ self species == Association and: [ { key. self value } isSelfEvaluating ]
]

{ #category : 'accessing' }
Association >> key: aKey value: anObject [

	key := aKey.
	value := anObject
]

{ #category : 'printing' }
Association >> printOn: aStream [

	aStream print: key; nextPutAll: '->'; print: self value
]

{ #category : 'printing' }
Association >> storeOn: aStream [

	aStream nextPut: $(; store: key; nextPutAll: '->'; store: self value; nextPut: $)
]

{ #category : 'accessing' }
Association >> value [

	^ value
]

{ #category : 'accessing' }
Association >> value: anObject [

	value := anObject
]
