"
I am a JSON map whose properties can be read and set by messages. One that is missing is nil.

	(NeoJSONObject fromString: '{ ""city"": { ""zip"": 1000 } }') city zip
"
Class {
	#name : 'NeoJSONObject',
	#superclass : 'Dictionary',
	#category : 'JSON',
	#package : 'JSON'
}

{ #category : 'instance creation' }
NeoJSONObject class >> fromString: aString [

	^ (NeoJSONReader on: aString) mapClass: self; propertyNamesAsSymbols: true; next
]

{ #category : 'accessing' }
NeoJSONObject >> at: key [

	^ self at: key ifAbsent: [ nil ]
]

{ #category : 'accessing' }
NeoJSONObject >> atPath: keys [

	^ keys inject: self into: [ :map :key | map ifNotNil: [ map at: key ] ]
]

{ #category : 'accessing' }
NeoJSONObject >> atPath: keys put: anObject [

	^ (keys allButLast inject: self into: [ :map :key | map at: key ifAbsentPut: [ self class new ] ])
		  at: keys last
		  put: anObject
]

{ #category : 'reflective operations' }
NeoJSONObject >> doesNotUnderstand: aMessage [

	| selector |
	selector := aMessage selector.
	selector isUnary ifTrue: [ ^ self at: selector ].
	(selector isKeyword and: [ selector numArgs = 1 ]) ifFalse: [ ^ super doesNotUnderstand: aMessage ].
	self at: selector allButLast asSymbol put: aMessage arguments first
]

{ #category : 'accessing' }
NeoJSONObject >> name [

	^ self at: #name
]

{ #category : 'printing' }
NeoJSONObject >> printOn: aStream [

	[ aStream nextPutAll: (NeoJSONWriter toString: self) ]
		on: NeoJSONMappingNotFound
		do: [ :error | super printOn: aStream ]
]

{ #category : 'accessing' }
NeoJSONObject >> value [

	^ self at: #value
]
