"
The root of all classes. It understands only what the system needs of any object, so a subclass can act as a proxy through doesNotUnderstand:.
"
Class {
	#name : 'ProtoObject',
	#superclass : 'nil',
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'comparing' }
ProtoObject >> == anObject [

	^ self == anObject
]

{ #category : 'comparing' }
ProtoObject >> ~~ anObject [

	^ self ~~ anObject
]

{ #category : 'comparing' }
ProtoObject >> identityHash [

	<primitive: 'object.identityHash'>
]

{ #category : 'comparing' }
ProtoObject >> basicIdentityHash [

	^ self identityHash
]

{ #category : 'class membership' }
ProtoObject >> class [

	^ self class
]

{ #category : 'initialization' }
ProtoObject >> initialize [
	"Sent to every instance that #new makes."
]

{ #category : 'testing' }
ProtoObject >> isNil [

	^ false
]

{ #category : 'testing' }
ProtoObject >> ifNil: nilBlock [

	^ self
]

{ #category : 'testing' }
ProtoObject >> ifNotNil: notNilBlock [

	^ notNilBlock cull: self
]

{ #category : 'testing' }
ProtoObject >> ifNil: nilBlock ifNotNil: notNilBlock [

	^ notNilBlock cull: self
]

{ #category : 'testing' }
ProtoObject >> ifNotNil: notNilBlock ifNil: nilBlock [

	^ notNilBlock cull: self
]

{ #category : 'debugging' }
ProtoObject >> flag: aSymbol [
	"Marks a method so that a search for senders finds it."
]

{ #category : 'error handling' }
ProtoObject >> doesNotUnderstand: aMessage [

	^ MessageNotUnderstood new
		  message: aMessage;
		  receiver: self;
		  signal
]
