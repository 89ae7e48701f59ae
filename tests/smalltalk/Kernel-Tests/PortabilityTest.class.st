"
I test what libraries written for Pharo take for granted.
"
Class {
	#name : 'PortabilityTest',
	#superclass : 'TestCase',
	#category : 'Kernel-Tests',
	#package : 'Kernel-Tests'
}

{ #category : 'samples' }
PortabilityTest >> byModule [

	<primitive: 'measure' module: 'Ruler'>
	^ #fallback
]

{ #category : 'samples' }
PortabilityTest >> byNumber [

	<primitive: 62>
	self deprecated: 'Old' transformWith: 'a' -> 'b' when: [ true ].
	^ #fallback
]

{ #category : 'tests' }
PortabilityTest >> testForeignPrimitivesFail [

	self assert: { self byNumber. self byModule } equals: #( #fallback #fallback )
]

{ #category : 'tests' }
PortabilityTest >> testMethodsTellWhatTheySend [

	self assert: (self testMethod ast sentMessages includes: #includes:).
	self deny: Smalltalk vm isRunningCogit
]

{ #category : 'tests' }
PortabilityTest >> testRelativesOfAClass [

	self assert: (Set commonSuperclassWith: Array) equals: Collection.
	self assert: (BaselineOfSample allSelectorsBelow: Object) isEmpty.
	self assert: ((Point selectorsWithArgs: 0) includes: #x).
	self assert: (Point hasInstVarNamed: 'y')
]

{ #category : 'tests' }
PortabilityTest >> testThreeHandlers [

	self
		assert: ([ #(  ) first ] on: ZeroDivide do: [ 1 ] on: NotFound do: [ 2 ] on: Error do: [ 3 ])
		equals: 3
]

{ #category : 'tests' }
PortabilityTest >> testTolerantAssertions [

	self shouldnt: [ 1 / 0 ] raise: Error whoseDescriptionIncludes: 'other' description: 'no'.
	self
		should: [ self shouldnt: [ 1 / 0 ] raise: Error whoseDescriptionIncludes: 'Zero' description: 'no' ]
		raise: TestFailure
]

{ #category : 'tests' }
PortabilityTest >> testValueWithin [

	| stopped |
	self assert: ([ 3 + 4 ] valueWithin: 1 hour onTimeout: [ #late ]) equals: 7.
	self
		assert: ([ [ Semaphore new wait ] ensure: [ stopped := true ] ]
				 valueWithin: 1 milliSecond
				 onTimeout: [ #late ])
		equals: #late.
	self assert: stopped.
	self should: [ [ 1 / 0 ] valueWithin: 1 hour onTimeout: [ #late ] ] raise: ZeroDivide
]
