"
I check what classes and methods say about themselves.
"
Class {
	#name : 'ReflectionTest',
	#superclass : 'TestCase',
	#category : 'Kernel-Tests',
	#package : 'Kernel-Tests'
}

{ #category : 'tests' }
ReflectionTest >> testAClassVariableIsSharedAndAClassSlotIsNot [

	| shapes squares |
	shapes := SampleShape made.
	squares := SampleSquare made.
	SampleSquare named: 'a'.
	self assert: { SampleShape made - shapes. SampleSquare made - squares } equals: #( 0 1 ).
	self assert: SampleSquare registry == SampleShape registry
]

{ #category : 'tests' }
ReflectionTest >> testEvaluating [

	self assert: (Smalltalk compiler evaluate: '| a | a := 3. a + 4') equals: 7.
	self assert: (Smalltalk compiler receiver: 5; evaluate: 'self + 1') equals: 6.
	self should: [ Smalltalk compiler evaluate: '3 + ' ] raise: Error
]

{ #category : 'tests' }
ReflectionTest >> testFindingMethods [

	self assert: (SampleShape whichSelectorsAccess: 'sides') equals: #( #initialize #sides ).
	self assert: (SampleShape selectorsInProtocol: #copying) equals: #( #postCopy ).
	self assert: SampleShape hasAbstractMethods.
	self assert: (SampleSquare compiledMethodAt: #initialize ifPresent: #selector) equals: #initialize.
	self assert: (SampleSquare instVarIndexFor: 'length') equals: 3.
	self
		assert: ((Pragma allNamed: #menuItem:order: in: SampleShape) first withArgumentsDo: [ :label :order |
			order ])
		equals: 2
]

{ #category : 'tests' }
ReflectionTest >> testGlobals [

	self assert: (Smalltalk at: #SampleShape) equals: SampleShape.
	self assert: (Smalltalk globals at: #NoSuchGlobal ifAbsent: [ 0 ]) equals: 0.
	self should: [ Smalltalk at: #NoSuchGlobal ] raise: KeyNotFound.
	self assert: (Smalltalk hasClassNamed: 'SampleShape').
	Smalltalk at: #SampleGlobal put: 7.
	[ self assert: (Smalltalk compiler evaluate: 'SampleGlobal + 1') equals: 8 ] ensure: [
		Smalltalk globals removeKey: #SampleGlobal ].
	self deny: (Smalltalk globals includesKey: #SampleGlobal)
]

{ #category : 'tests' }
ReflectionTest >> testHierarchy [

	self assert: SampleSquare name equals: #SampleSquare.
	self assert: SampleSquare superclass equals: SampleShape.
	self assert: SampleShape subclasses asArray equals: { SampleSquare }.
	self assert: SampleSquare allSuperclasses asArray equals: { SampleShape. Object. ProtoObject }.
	self assert: (Magnitude allSubclasses includes: SmallInteger).
	self deny: (SampleSquare inheritsFrom: SampleSquare).
	self assert: (SampleSquare includesBehavior: SampleSquare).
	self assert: ProtoObject superclass equals: nil
]

{ #category : 'tests' }
ReflectionTest >> testInstances [

	| square |
	square := SampleSquare new.
	self assert: (SampleSquare allInstances includes: square).
	self deny: (SampleShape allInstances includes: square).
	self assert: (SampleShape allSubInstances includes: square)
]

{ #category : 'tests' }
ReflectionTest >> testMetaclasses [

	self assert: SampleSquare class superclass equals: SampleShape class.
	self assert: ProtoObject class superclass equals: Class.
	self assert: SampleSquare class class equals: Metaclass.
	self assert: Metaclass class class equals: Metaclass.
	self assert: SampleSquare class instanceSide equals: SampleSquare.
	self assert: SampleSquare classSide name equals: 'SampleSquare class'.
	self
		assert: { Object isClass. Object class isClass. Object class isBehavior. Object class isMeta }
		equals: #( true false true true )
]

{ #category : 'tests' }
ReflectionTest >> testMethods [

	| method |
	self assert: SampleSquare selectors sorted equals: #( #describe #describeLater #initialize ).
	self deny: (SampleSquare includesSelector: #name).
	self assert: (SampleSquare canUnderstand: #name).
	self assert: (SampleSquare whichClassIncludesSelector: #name) equals: SampleShape.
	self should: [ SampleSquare >> #name ] raise: NotFound.
	method := SampleShape >> #name:.
	self
		assert: { method selector. method numArgs. method methodClass. method protocolName }
		equals: { #name:. 1. SampleShape. #accessing }.
	self assert: (method sourceCode includesSubstring: 'name := aString').
	self assert: method printString equals: 'SampleShape>>#name:'.
	self
		assert: ((SampleShape >> #describe) valueWithReceiver: SampleSquare new arguments: #(  ))
		equals: 'shape'
]

{ #category : 'tests' }
ReflectionTest >> testPragmas [

	| pragma found |
	self assert: (SampleShape >> #describe) pragmas size equals: 2.
	self assert: ((SampleShape >> #describe) hasPragmaNamed: #important).
	pragma := (SampleShape >> #describe) pragmaAt: #menuItem:order:.
	self assert: pragma arguments equals: #( 'Describe' 2 ).
	self
		assert: { pragma selector. pragma argumentAt: 2. pragma methodSelector. pragma methodClass }
		equals: { #menuItem:order:. 2. #describe. SampleShape }.
	self assert: pragma printString equals: '<menuItem: ''Describe'' order: 2>'.
	found := Pragma allNamed: #menuItem:order: from: SampleSquare to: SampleShape.
	self assert: (found collect: [ :each | each argumentAt: 2 ]) sorted asArray equals: #( 1 2 ).
	self assert: (Pragma allNamed: #important in: SampleShape) size equals: 1
]

{ #category : 'tests' }
ReflectionTest >> testSlotsAndPackages [

	self assert: (SampleSquare allSlots collect: #name) equals: #( #name #sides #length ).
	self assert: ((SampleSquare slotNamed: #sides) read: SampleSquare new) equals: 4.
	self assert: (SampleSquare slotNamed: #sides) definingClass equals: SampleShape.
	self assert: (SampleShape package definedClasses includes: SampleSquare).
	self assert: (SampleSquare methodDict at: #describe) equals: SampleSquare >> #describe.
	self
		assert: ((Pragma allNamed: #menuItem:order: from: SampleSquare to: Object sortedByArgument: 2)
			collect: [ :each | each argumentNamed: #menuItem ])
		equals: #( 'Describe square' 'Describe' )
]

{ #category : 'tests' }
ReflectionTest >> testSource [

	self assert: (SampleShape >> #at:put:) argumentNames equals: #( #x #y ).
	self assert: (SampleShape >> #at:put:) comments equals: #( 'Stores "nothing".' ).
	self assert: (Magnitude >> #<) argumentNames equals: #( #aMagnitude ).
	self
		assert: SampleShape definitionString lines
		equals: { 'Object << #SampleShape'. String tab , 'slots: { #name . #sides };'. String tab , 'sharedVariables: { #Registry };'. String tab , 'package: ''Kernel-Tests''' }
]

{ #category : 'tests' }
ReflectionTest >> testVariables [

	self assert: SampleSquare instVarNames equals: #( #length ).
	self assert: SampleSquare allInstVarNames asArray equals: #( #name #sides #length ).
	self assert: SampleShape classVarNames asArray equals: #( #Registry ).
	self assert: SampleShape class instVarNames equals: #( #made ).
	self assert: SampleSquare instSize equals: 3
]
