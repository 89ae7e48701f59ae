"
The headers of a request or a response, by name in any case.
"
Class {
	#name : 'ZnHeaders',
	#superclass : 'Object',
	#instVars : [
		'values'
	],
	#category : 'Network',
	#package : 'Network'
}

{ #category : 'initialization' }
ZnHeaders >> initialize [

	values := Dictionary new
]

{ #category : 'accessing' }
ZnHeaders >> at: name [

	^ self at: name ifAbsent: [ KeyNotFound signalFor: name in: self ]
]

{ #category : 'accessing' }
ZnHeaders >> at: name ifAbsent: aBlock [

	^ values at: (self normalize: name) ifAbsent: aBlock
]

{ #category : 'accessing' }
ZnHeaders >> at: name ifPresent: aBlock [

	^ values at: (self normalize: name) ifPresent: aBlock
]

{ #category : 'accessing' }
ZnHeaders >> at: name put: anObject [

	^ values at: (self normalize: name) put: anObject asString
]

{ #category : 'accessing' }
ZnHeaders >> at: name add: anObject [

	^ self at: name put: ((self at: name ifPresent: [ :old | old , ', ' ]) ifNil: [ '' ]) , anObject asString
]

{ #category : 'accessing' }
ZnHeaders >> addAll: associations [

	associations associationsDo: [ :each | self at: each key put: each value ]
]

{ #category : 'accessing' }
ZnHeaders >> removeKey: name ifAbsent: aBlock [

	^ values removeKey: (self normalize: name) ifAbsent: aBlock
]

{ #category : 'accessing' }
ZnHeaders >> includesKey: name [

	^ values includesKey: (self normalize: name)
]

{ #category : 'accessing' }
ZnHeaders >> keys [

	^ values keys
]

{ #category : 'accessing' }
ZnHeaders >> keysAndValuesDo: aBlock [

	values keysAndValuesDo: aBlock
]

{ #category : 'accessing' }
ZnHeaders >> headersDo: aBlock [

	self keysAndValuesDo: aBlock
]

{ #category : 'copying' }
ZnHeaders >> postCopy [

	values := values copy
]

{ #category : 'printing' }
ZnHeaders >> printOn: aStream [

	aStream << 'a ZnHeaders'. values associations printElementsOn: aStream
]

{ #category : 'private' }
ZnHeaders >> normalize: name [

	^ '-' join: (($- split: name asString asLowercase) collect: [ :each | each capitalized ])
]
