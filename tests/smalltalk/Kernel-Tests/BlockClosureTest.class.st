"
I check blocks: what they capture, and how they return.
"
Class {
	#name : 'BlockClosureTest',
	#superclass : 'TestCase',
	#instVars : [
		'log'
	],
	#category : 'Kernel-Tests',
	#package : 'Kernel-Tests'
}

{ #category : 'support' }
BlockClosureTest >> counter [

	| count |
	count := 0.
	^ [ count := count + 1 ]
]

{ #category : 'support' }
BlockClosureTest >> escapingBlock [

	^ [ ^ 1 ]
]

{ #category : 'support' }
BlockClosureTest >> returnFromEnsure [

	[ ^ 1 ] ensure: [ ^ 2 ]
]

{ #category : 'support' }
BlockClosureTest >> returnThroughEnsure [

	[ [ ^ #returned ] ensure: [ log add: #inner ] ] ensure: [ log add: #outer ].
	^ #fellThrough
]

{ #category : 'support' }
BlockClosureTest >> returnThroughIfCurtailed [

	[ #( 1 ) do: [ :each | ^ each ] ] ifCurtailed: [ log add: #curtailed ]
]

{ #category : 'running' }
BlockClosureTest >> setUp [

	super setUp.
	log := OrderedCollection new
]

{ #category : 'tests' }
BlockClosureTest >> testALimitIsEvaluatedOnce [

	| limit |
	limit := 3.
	1 to: limit + 0 do: [ :index | limit := 10. log add: index ].
	self assert: log size equals: 3
]

{ #category : 'tests' }
BlockClosureTest >> testAMessageSendIsLikeABlock [

	self assert: (MessageSend receiver: 3 selector: #+ argument: 4) value equals: 7.
	self assert: (#( 1 2 ) collect: (MessageSend receiver: 3 selector: #*)) equals: #( 3 6 ).
	self assert: ((MessageSend receiver: 3 selector: #negated) cull: 1) equals: -3
]

{ #category : 'tests' }
BlockClosureTest >> testATemporaryStartsAsNilEachTime [

	1 to: 2 do: [ :index |
		| seen |
		log add: seen.
		seen := index ].
	self assert: log asArray equals: #( nil nil )
]

{ #category : 'tests' }
BlockClosureTest >> testBlocksShareAVariable [

	| shared read write |
	read := [ [ shared ] value ].
	write := [ :value | shared := value ].
	write value: 1.
	self assert: read value equals: 1.
	shared := 2.
	self assert: read value equals: 2
]

{ #category : 'tests' }
BlockClosureTest >> testDeepRecursion [

	| depth |
	depth := [ :n | n = 0 ifTrue: [ 0 ] ifFalse: [ (depth value: n - 1) + 1 ] ].
	self assert: (depth value: 100000) equals: 100000
]

{ #category : 'tests' }
BlockClosureTest >> testEachActivationHasItsOwnVariables [

	| one other |
	one := self counter.
	other := self counter.
	one value; value.
	self assert: { one value. other value } equals: #( 3 1 )
]

{ #category : 'tests' }
BlockClosureTest >> testEachIterationHasItsOwnVariables [

	1 to: 3 do: [ :index |
		| doubled |
		doubled := index * 2.
		log add: [ index + doubled ] ].
	self assert: (log collect: #value) asArray equals: #( 3 6 9 )
]

{ #category : 'tests' }
BlockClosureTest >> testIfCurtailed [

	self assert: ([ 1 ] ifCurtailed: [ log add: #wrong ]) equals: 1.
	self assert: self returnThroughIfCurtailed equals: 1.
	self assert: log asArray equals: #( #curtailed )
]

{ #category : 'tests' }
BlockClosureTest >> testLoops [

	| count test |
	count := 0.
	self assert: ([ count < 3 ] whileTrue: [ count := count + 1 ]) equals: nil.
	test := [ (count := count + 1) < 6 ].
	test whileTrue.
	self assert: count equals: 6.
	[ count := count + 1 ] doWhileTrue: [ false ].
	self assert: count equals: 7.
	[ :break | [ (count := count + 1) > 9 ifTrue: [ break value ] ] repeat ] valueWithExit.
	self assert: count equals: 10.
	1 to: 0 by: -0.5 do: [ :each | log add: each ].
	self assert: log asArray equals: #( 1 0.5 0.0 )
]

{ #category : 'tests' }
BlockClosureTest >> testLoopsOverBlocksInVariables [

	| input atEnd read |
	input := #( 1 2 3 4 ) readStream.
	atEnd := [ input position = 2 ].
	read := [ log add: input next ].
	atEnd whileFalse: read.
	[ input peek ] whileNotNil: read.
	read doWhileFalse: [ true ].
	self assert: log asArray equals: #( 1 2 3 4 nil )
]

{ #category : 'tests' }
BlockClosureTest >> testMemoized [

	| square |
	square := [ :x | log add: x squared ] memoized.
	self assert: (#( 2 3 2 ) collect: square) equals: #( 4 9 4 ).
	self assert: log size equals: 2
]

{ #category : 'tests' }
BlockClosureTest >> testOperandsAreReadInOrder [

	| a |
	a := 1.
	self assert: a + (a := 5) + a equals: 11.
	self assert: { a. a := 2. a } equals: #( 5 2 2 ).
	self assert: (a max: (a := 0)) equals: 2
]

{ #category : 'tests' }
BlockClosureTest >> testReturningFromAFinishedMethod [

	self should: [ self escapingBlock value ] raise: BlockCannotReturn
]

{ #category : 'tests' }
BlockClosureTest >> testReturningRunsEnsureBlocks [

	self assert: self returnThroughEnsure equals: #returned.
	self assert: log asArray equals: #( #inner #outer ).
	self assert: self returnFromEnsure equals: 2
]

{ #category : 'tests' }
BlockClosureTest >> testSuperInABlock [

	self assert: SampleSquare new describeLater value equals: 'shape'
]

{ #category : 'tests' }
BlockClosureTest >> testTheHomeOfABlock [

	self deny: [ thisContext home ] value isBlockContext.
	self assert: [ thisContext ] value printString equals: '[] in BlockClosureTest>>testTheHomeOfABlock'
]

{ #category : 'tests' }
BlockClosureTest >> testThisContext [

	self assert: thisContext selector equals: #testThisContext.
	self assert: thisContext receiver equals: self
]

{ #category : 'tests' }
BlockClosureTest >> testValues [

	self assert: [  ] value equals: nil.
	self assert: ([ :a :b :c :d | a + b + c + d ] value: 1 value: 2 value: 3 value: 4) equals: 10.
	self assert: ([ :a :b | a - b ] valueWithArguments: #( 3 1 )) equals: 2.
	self should: [ [ :a | a ] value ] raise: Error.
	self should: [ [ :a | a ] valueWithArguments: #( 1 2 ) ] raise: Error.
	self assert: ([ :a | a ] cull: 1 cull: 2) equals: 1.
	self assert: ([ :a :b | { a. b } ] valueWithPossibleArgs: #( 1 2 3 )) equals: #( 1 2 ).
	self assert: ([ :a :b | { a. b } ] valueWithPossibleArgument: 1) equals: #( 1 nil ).
	self assert: [ :a :b | a ] argumentNames asArray equals: #( #a #b ).
	self assert: [ self ] receiver equals: self.
	self assert: [ :a | a + 1 ] printString equals: '[ :a | a + 1 ]'
]
