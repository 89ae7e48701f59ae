"
I check making classes, and changing them under their instances.
"
Class {
	#name : 'ClassDefinitionTest',
	#superclass : 'TestCase',
	#category : 'Kernel-Tests',
	#package : 'Kernel-Tests'
}

{ #category : 'support' }
ClassDefinitionTest >> scratchWith: slotNames [

	^ Object
		  subclass: #Scratch
		  instanceVariableNames: slotNames
		  classVariableNames: ''
		  package: 'Scratch'
]

{ #category : 'running' }
ClassDefinitionTest >> tearDown [

	#( #ScratchChild #Scratch #ScratchList #ScratchArray #ScratchPool ) do: [ :name |
		Smalltalk at: name ifPresent: [ :class | class removeFromSystem ] ].
	super tearDown
]

{ #category : 'tests' }
ClassDefinitionTest >> testAnOverrideIsSeenAtOnce [

	| parent child send |
	parent := self scratchWith: ''.
	parent compile: 'answer ^ 1'.
	child := parent subclass: #ScratchChild.
	send := [ child new answer ].
	self assert: send value equals: 1.
	child compile: 'answer ^ super answer + 1'.
	self assert: send value equals: 2
]

{ #category : 'tests' }
ClassDefinitionTest >> testBadDefinitionsAreRefused [

	self should: [ self scratchWith: 'a a' ] raise: Error.
	self should: [ self scratchWith: 'self' ] raise: Error.
	self should: [ Object subclass: #Array ] raise: Error.
	self should: [ Object compile: 'yourself ^ nil' ] raise: Error
]

{ #category : 'tests' }
ClassDefinitionTest >> testClassVariables [

	| class |
	class := self scratchWith: 'a b'.
	class
		addClassVarNamed: 'Limit';
		classVarNamed: #Limit put: 5;
		compile: 'limit ^ Limit';
		removeInstVarNamed: 'a'.
	self assert: class new limit equals: 5.
	self assert: (class subclass: #ScratchChild) allClassVarNames equals: #( #Limit ).
	self assert: class instVarNames equals: #( #b ).
	self deny: (class removeClassVarNamed: 'Limit'; hasClassVarNamed: 'Limit').
	self should: [ class new limit ] raise: UndeclaredVariableRead
]

{ #category : 'tests' }
ClassDefinitionTest >> testCompiling [

	| class instance |
	class := self scratchWith: ''.
	instance := class new.
	self assert: (class compile: 'answer ^ 1') equals: #answer.
	self assert: instance answer equals: 1.
	class compile: 'answer ^ 2' classified: 'accessing'.
	self assert: instance answer equals: 2.
	class class compile: 'answer ^ 3'.
	self assert: class answer equals: 3.
	class removeSelector: #answer.
	self should: [ instance answer ] raise: MessageNotUnderstood.
	self should: [ class compile: 'answer ^ (' ] raise: Error
]

{ #category : 'tests' }
ClassDefinitionTest >> testIndexedSubclasses [

	| class |
	class := Object
		variableSubclass: #ScratchArray
		instanceVariableNames: 'a'
		classVariableNames: ''
		package: 'Scratch'.
	self assert: ((class new: 3) at: 3 put: 7; at: 3) equals: 7.
	self assert: (class new: 3) size equals: 3
]

{ #category : 'tests' }
ClassDefinitionTest >> testPools [

	| class |
	(SharedPool << #ScratchPool sharedVariablesFromString: 'Limit') install
		classVarNamed: #Limit
		put: 3.
	class := (Object << #Scratch sharedPools: #( #ScratchPool )) install.
	class compile: 'limit ^ Limit'.
	self assert: class new limit equals: 3
]

{ #category : 'tests' }
ClassDefinitionTest >> testRemoving [

	(self scratchWith: '') removeFromSystem.
	self deny: (Smalltalk hasClassNamed: #Scratch).
	self deny: (Object subclasses anySatisfy: [ :each | each name = #Scratch ])
]

{ #category : 'tests' }
ClassDefinitionTest >> testReshapingACollection [

	| class list |
	class := OrderedCollection subclass: #ScratchList.
	list := class withAll: #( 1 2 ).
	class addInstVarNamed: 'label'.
	list instVarNamed: #label put: 'a'.
	self assert: list asArray equals: #( 1 2 ).
	self assert: (list copy instVarNamed: #label) equals: 'a'
]

{ #category : 'tests' }
ClassDefinitionTest >> testReshapingKeepsSlotsByName [

	| class instance set |
	class := self scratchWith: 'a b'.
	class compile: 'fill a := 1. b := 2'; compile: 'b ^ b'.
	instance := class new fill.
	set := IdentitySet with: instance.
	self scratchWith: 'c b d'.
	self assert: instance b equals: 2.
	self assert: (instance instVarNamed: #c) equals: nil.
	self assert: instance class equals: class.
	self assert: (set includes: instance)
]

{ #category : 'tests' }
ClassDefinitionTest >> testReshapingReachesAWaitingProcess [

	| class instance gate result |
	class := self scratchWith: 'value'.
	class compile: 'after: gate value := 5. gate wait. ^ value'.
	instance := class new.
	gate := Semaphore new.
	[ result := instance after: gate ] fork.
	Processor yield.
	self scratchWith: 'other value'.
	gate signal.
	Processor yield.
	self assert: result equals: 5
]

{ #category : 'tests' }
ClassDefinitionTest >> testReshapingReachesBlocksOfReplacedMethods [

	| class counter |
	class := self scratchWith: 'count'.
	class compile: 'counter count := 0. ^ [ count := count + 1 ]'.
	counter := class new counter.
	counter value.
	class compile: 'counter ^ nil'.
	self scratchWith: 'first second count'.
	self assert: counter value equals: 2
]

{ #category : 'tests' }
ClassDefinitionTest >> testReshapingReachesSubclasses [

	| child instance |
	child := (self scratchWith: 'a')
		subclass: #ScratchChild
		instanceVariableNames: 'z'
		classVariableNames: ''
		package: 'Scratch'.
	child compile: 'z ^ z'; compile: 'z: value z := value'.
	instance := child new z: 9.
	child superclass addInstVarNamed: 'b'.
	self assert: instance z equals: 9.
	self assert: child allInstVarNames asArray equals: #( #a #b #z )
]

{ #category : 'tests' }
ClassDefinitionTest >> testTheClassicSyntax [

	| class |
	class := Object
		subclass: #Scratch
		instanceVariableNames: 'a b'
		classVariableNames: 'Count'
		package: 'Scratch'.
	class class instanceVariableNames: 'default'.
	class comment: 'A trial.'.
	self
		assert: { class instVarNames. class classVarNames asArray. class class instVarNames }
		equals: #( #( #a #b ) #( #Count ) #( #default ) ).
	self assert: class comment equals: 'A trial.'.
	self assert: class package name equals: 'Scratch'.
	self assert: class new printString equals: 'a Scratch'
]

{ #category : 'tests' }
ClassDefinitionTest >> testTheFluidSyntax [

	| class |
	class := (Object << #Scratch slots: { #a. #b }; sharedVariables: { #Count }; tag: 'Model'; package: 'Scratch') install.
	self assert: class instVarNames equals: #( #a #b ).
	self assert: class classVarNames asArray equals: #( #Count ).
	self assert: (Smalltalk at: #Scratch) equals: class
]
