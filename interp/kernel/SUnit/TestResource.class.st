"
I am something that is costly to set up, shared by all the tests of a run. Subclass me, write setUp and tearDown, name the subclass in the test class's resources, and reach it by current.
"
Class {
	#name : 'TestResource',
	#superclass : 'TestAsserter',
	#classInstVars : [
		'current'
	],
	#category : 'SUnit',
	#package : 'SUnit'
}

{ #category : 'running' }
TestResource class >> availableFor: requester [

	self assert: self isAvailable description: [
		self name , ' is not available for ' , requester printString ]
]

{ #category : 'accessing' }
TestResource class >> current [
	"The shared instance, set up at first use."

	^ current ifNil: [
		  | resource |
		  self resources do: [ :each | each availableFor: self ].
		  resource := self new.
		  [ resource setUp ] ifCurtailed: [ resource tearDown ].
		  current := resource ]
]

{ #category : 'testing' }
TestResource class >> isAbstract [

	^ self == TestResource
]

{ #category : 'testing' }
TestResource class >> isAlreadyAvailable [

	^ current notNil
]

{ #category : 'testing' }
TestResource class >> isAvailable [

	^ self current isAvailable
]

{ #category : 'running' }
TestResource class >> reset [

	| resource |
	resource := current ifNil: [ ^ self ].
	current := nil.
	resource tearDown
]

{ #category : 'running' }
TestResource class >> resetAll [
	"Tears down each resource that is set up, before those that it needs. One that fails does not
	keep the others from their turn; its error is signalled at the end."

	| left failure |
	left := (self allSubclasses select: [ :each | each isAlreadyAvailable ]) asOrderedCollection.
	[ left isEmpty ] whileFalse: [
		| next |
		next := left
			        detect: [ :each | left noneSatisfy: [ :other | other resources includes: each ] ]
			        ifNone: [ left first ].
		[ (left remove: next) reset ]
			on: Error
			do: [ :error | failure := failure ifNil: [ next name , ': ' , error description ] ] ].
	failure ifNotNil: [ self error: failure ]
]

{ #category : 'running' }
TestResource class >> resetResources: resourceClasses [

	resourceClasses reverseDo: [ :each |
		each reset.
		self resetResources: each resources ]
]

{ #category : 'accessing' }
TestResource class >> resources [
	"The resources that I need in turn."

	^ #(  )
]

{ #category : 'testing' }
TestResource >> isAvailable [

	^ true
]

{ #category : 'accessing' }
TestResource >> resources [

	^ self class resources
]
