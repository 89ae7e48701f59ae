"
I check what every object understands, and nil, booleans and magnitudes.
"
Class {
	#name : 'ObjectTest',
	#superclass : 'TestCase',
	#category : 'Kernel-Tests',
	#package : 'Kernel-Tests'
}

{ #category : 'tests' }
ObjectTest >> testBooleans [

	self
		assert: { true & false. true | false. true xor: true. true eqv: true. false not }
		equals: #( false true false true true ).
	self deny: (false and: [ 1 / 0 ]).
	self assert: (false ifTrue: [ 1 ]) isNil.
	self assert: false ==> [ 1 / 0 ].
	self assert: { true asBit. false asInteger } equals: #( 1 0 )
]

{ #category : 'tests' }
ObjectTest >> testCases [

	self assert: (2 caseOf: { [ 1 ] -> [ #one ]. [ 2 ] -> [ #two ] }) equals: #two.
	self assert: (3 caseOf: { [ 1 ] -> [ #one ] } otherwise: [ #other ]) equals: #other.
	self should: [ 3 caseOf: { [ 1 ] -> [ #one ] } ] raise: Error.
	self assert: (3 in: [ :x | x + 1 ]) equals: 4
]

{ #category : 'tests' }
ObjectTest >> testCopying [

	| shape |
	shape := SampleShape new name: 'a' copy.
	self assert: shape shallowCopy name == shape name.
	self deny: shape copy name == shape name.
	self assert: shape copy name equals: 'a'.
	self deny: { { shape } } deepCopy first first == shape.
	self assert: ({ nil. true. 3. $a. #a } allSatisfy: [ :each | each copy == each and: [ each deepCopy == each ] ])
]

{ #category : 'tests' }
ObjectTest >> testDeepCopyKeepsKeysFindable [

	| copy |
	copy := { Object new. 'a' copy. 1 @ 2 } asBag deepCopy.
	self assert: (copy allSatisfy: [ :each | (copy occurrencesOf: each) = 1 ]).
	copy := (IdentitySet with: 'a' copy) deepCopy.
	self assert: (copy includes: copy anyOne)
]

{ #category : 'tests' }
ObjectTest >> testDeepCopyOfGrowingCollections [

	| original copy |
	original := { #a -> (OrderedCollection with: (Set with: 1 @ 2)) } asDictionary.
	copy := original deepCopy.
	self assert: copy equals: original.
	(copy at: #a) first add: 3.
	self assert: (original at: #a) first size equals: 1
]

{ #category : 'tests' }
ObjectTest >> testDependents [

	| model recorder |
	model := Model new.
	recorder := model addDependent: SampleRecorder new.
	model changed: #size; removeDependent: recorder; changed.
	self assert: (recorder recordedMessages asArray collect: #printString) equals: #( 'update: #size' )
]

{ #category : 'tests' }
ObjectTest >> testEquality [

	| object |
	object := Object new.
	self deny: object = object copy.
	self assert: object ~= nil.
	self assert: object hash equals: object hash.
	self assert: object identityHash equals: object identityHash
]

{ #category : 'tests' }
ObjectTest >> testErrors [

	self should: [ SampleShape new area ] raise: SubclassResponsibility.
	self should: [ Object new shouldNotImplement ] raise: ShouldNotImplement.
	self should: [ Object new shouldBeImplemented ] raise: ShouldBeImplemented.
	self should: [ Object new assert: false ] raise: AssertionFailure.
	self should: [ Object new assert: [ false ] description: 'no' ] raise: AssertionFailure.
	self should: [ Object new at: 1 ] raise: Error.
	self should: [ 3 ifTrue: [ 1 ] ] raise: NonBooleanReceiver
]

{ #category : 'tests' }
ObjectTest >> testInlinedMessagesCanBeSent [

	| block |
	block := [ 1 ].
	self assert: (true perform: #ifTrue:ifFalse: with: block with: [ 2 ]) equals: 1.
	self assert: (false perform: #or: with: block) equals: 1.
	self assert: (nil perform: #ifNil: with: block) equals: 1.
	self assert: (3 perform: #== with: 3).
	self assert: (3 perform: #class) equals: SmallInteger.
	self assert: (true ifTrue: block) equals: 1.
	self assert: (true ifTrue: 5) equals: 5
]

{ #category : 'tests' }
ObjectTest >> testKinds [

	self assert: (3 isKindOf: Magnitude).
	self deny: (3 isMemberOf: Integer).
	self assert: (3 respondsTo: #even).
	self deny: (3 respondsTo: #frobnicate).
	self assert: (#( #isString #isSymbol #isNumber #isInteger #isFloat #isFraction #isCollection #isArray #isDictionary #isBlock #isCharacter #isClass #isBehavior #isPoint #isNil #isStream ) noneSatisfy: [ :each | Object new perform: each ]).
	self assert: nil isEmptyOrNil
]

{ #category : 'tests' }
ObjectTest >> testMagnitudes [

	self assert: ($c between: $a and: $z).
	self assert: ($a max: $b) equals: $b.
	self assert: (7 min: 5 max: 1) equals: 5.
	self
		assert: (1 compareWith: 2 ifLesser: [ #less ] ifEqual: [ #same ] ifGreater: [ #more ])
		equals: #less
]

{ #category : 'tests' }
ObjectTest >> testNil [

	self assert: (nil ifNil: [ 1 ] ifNotNil: [ :x | x ]) equals: 1.
	self assert: (3 ifNil: [ 1 ]) equals: 3.
	self assert: (3 ifNotNil: [ :x | x + 1 ]) equals: 4.
	self assert: (3 ifNotNil: [ 5 ] ifNil: [ 6 ]) equals: 5.
	self assert: (nil ifNotNil: [ 5 ]) equals: nil
]

{ #category : 'tests' }
ObjectTest >> testNotUnderstanding [

	| recorder |
	recorder := SampleRecorder new.
	self assert: (recorder at: 1 put: 2) equals: 1.
	self assert: recorder recordedMessages first selector equals: #at:put:.
	self assert: recorder recordedMessages first arguments equals: #( 1 2 ).
	self assert: ((Message selector: #+ argument: 2) sendTo: 3) equals: 5.
	self assert: (Message selector: #at:put: arguments: #( 1 2 )) printString equals: 'at: 1 put: 2'
]

{ #category : 'tests' }
ObjectTest >> testPerform [

	self assert: (3 perform: #negated) equals: -3.
	self assert: (3 perform: #+ with: 4) equals: 7.
	self assert: (3 perform: #between:and: with: 1 with: 5).
	self deny: (3 perform: #between:and: withArguments: #( 4 5 )).
	self should: [ 3 perform: #+ ] raise: Error.
	self should: [ 3 perform: #frobnicate ] raise: MessageNotUnderstood.
	self
		assert: (SampleSquare new perform: #describe withArguments: #(  ) inSuperclass: SampleShape)
		equals: 'shape'
]

{ #category : 'tests' }
ObjectTest >> testPrinting [

	self assert: Object new printString equals: 'an Object'.
	self assert: SampleShape new printString equals: 'a SampleShape'.
	self
		assert: ({ nil. true. false. Object. Object class } collect: #printString)
		equals: #( 'nil' 'true' 'false' 'Object' 'Object class' ).
	self assert: ({ 'a'. #b. 3. $c. nil } collect: #displayString) equals: #( 'a' 'b' '3' 'c' 'nil' ).
	self
		assert: ({ 'a'. #b. 3. $c. nil. #( 1 ) } collect: #asString)
		equals: #( 'a' 'b' '3' 'c' 'nil' '#(1)' ).
	self assert: 3 className equals: 'SmallInteger'.
	self assert: ((1 to: 100) asArray printStringLimitedTo: 6) equals: '#(1 2 ...etc...'
]

{ #category : 'tests' }
ObjectTest >> testReadOnlyObjects [

	| shape list |
	shape := SampleShape new beReadOnlyObject; yourself.
	self should: [ shape name: 'a' ] raise: ModificationForbidden.
	shape beWritableObject.
	self assert: (shape name: 'a') name equals: 'a'.
	list := OrderedCollection new beReadOnlyObject; yourself.
	self should: [ list add: 1 ] raise: ModificationForbidden
]

{ #category : 'tests' }
ObjectTest >> testSlotsByName [

	| shape |
	shape := SampleSquare new.
	self assert: (shape instVarNamed: #length put: 5) equals: 5.
	self assert: (shape instVarNamed: 'length') equals: 5.
	self assert: (shape instVarAt: 2) equals: 4.
	self should: [ shape instVarNamed: #colour ] raise: Error
]

{ #category : 'tests' }
ObjectTest >> testStoreString [

	| shape |
	shape := Smalltalk compiler evaluate: (SampleShape new name: 'it''s') storeString.
	self assert: shape name equals: 'it''s'.
	self assert: ({ nil. true. #a. 'b' } collect: #storeString) equals: #( 'nil' 'true' '#a' '''b''' )
]
