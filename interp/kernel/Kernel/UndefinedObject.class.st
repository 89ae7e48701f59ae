"
The class of nil, which is what every variable holds before it is assigned.
"
Class {
	#name : 'UndefinedObject',
	#superclass : 'Object',
	#type : 'immediate',
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'testing' }
UndefinedObject >> isNil [

	^ true
]

{ #category : 'testing' }
UndefinedObject >> notNil [

	^ false
]

{ #category : 'testing' }
UndefinedObject >> isNotNil [

	^ false
]

{ #category : 'testing' }
UndefinedObject >> isEmptyOrNil [

	^ true
]

{ #category : 'testing' }
UndefinedObject >> isLiteral [

	^ true
]

{ #category : 'testing' }
UndefinedObject >> ifNil: nilBlock [

	^ nilBlock value
]

{ #category : 'testing' }
UndefinedObject >> ifNotNil: notNilBlock [

	^ nil
]

{ #category : 'testing' }
UndefinedObject >> ifNil: nilBlock ifNotNil: notNilBlock [

	^ nilBlock value
]

{ #category : 'testing' }
UndefinedObject >> ifNotNil: notNilBlock ifNil: nilBlock [

	^ nilBlock value
]

{ #category : 'printing' }
UndefinedObject >> printOn: aStream [

	aStream nextPutAll: 'nil'
]

{ #category : 'printing' }
UndefinedObject >> storeOn: aStream [

	self printOn: aStream
]
