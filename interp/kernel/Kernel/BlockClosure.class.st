"
Code in square brackets, with the variables around it, to be run later by #value and its kin. A ^ in it returns from the method in which it was written.
"
Class {
	#name : 'BlockClosure',
	#superclass : 'Object',
	#type : 'block',
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'accessing' }
BlockClosure >> argumentCount [

	^ self numArgs
]

{ #category : 'accessing' }
BlockClosure >> argumentNames [

	| words |
	self numArgs = 0 ifTrue: [ ^ #(  ) ].
	words := self sourceCode substrings: '[]:| ' , String tab , String crlf.
	^ (words first: self numArgs) asArray collect: [ :each | each asSymbol ]
]

{ #category : 'evaluating' }
BlockClosure >> assert [

	self assert: self
]

{ #category : 'evaluating' }
BlockClosure >> cull: first [
	"Like value:, but the block may leave out the argument."

	<primitive: 'block.cull1'>
	^ self errorArgumentCount: 1
]

{ #category : 'evaluating' }
BlockClosure >> cull: first cull: second [

	<primitive: 'block.cull2'>
	^ self errorArgumentCount: 2
]

{ #category : 'evaluating' }
BlockClosure >> cull: first cull: second cull: third [

	<primitive: 'block.cull3'>
	^ self errorArgumentCount: 3
]

{ #category : 'evaluating' }
BlockClosure >> cull: first cull: second cull: third cull: fourth [

	<primitive: 'block.cull4'>
	^ self errorArgumentCount: 4
]

{ #category : 'controlling' }
BlockClosure >> doWhileFalse: aBlock [

	^ self doWhileTrue: [ aBlock value not ]
]

{ #category : 'controlling' }
BlockClosure >> doWhileTrue: aBlock [

	| result |
	[
	result := self value.
	aBlock value ] whileTrue.
	^ result
]

{ #category : 'unwinding' }
BlockClosure >> ensure: aBlock [
	"Runs aBlock after this block, however that is left."

	| result |
	result := self ifCurtailed: aBlock.
	aBlock value.
	^ result
]

{ #category : 'private' }
BlockClosure >> errorArgumentCount: given [

	^ ArgumentsCountMismatch signalExpectedArgumentsCount: self numArgs calledArgumentsCount: given
]

{ #category : 'unwinding' }
BlockClosure >> ifCurtailed: aBlock [
	"Runs aBlock only if this block is left early: by a ^, a handler or the end of its process."

	<frame: #unwind>
	^ self value
]

{ #category : 'testing' }
BlockClosure >> isBlock [

	^ true
]

{ #category : 'testing' }
BlockClosure >> isClosure [

	^ true
]

{ #category : 'evaluating' }
BlockClosure >> memoized [
	"A block that runs me only once for each argument."

	| results |
	results := Dictionary new.
	^ [ :argument | results at: argument ifAbsentPut: [ self value: argument ] ]
]

{ #category : 'accessing' }
BlockClosure >> method [

	<primitive: 'block.method'>
]

{ #category : 'accessing' }
BlockClosure >> numArgs [

	<primitive: 'block.numArgs'>
]

{ #category : 'printing' }
BlockClosure >> printOn: aStream [

	aStream nextPutAll: self sourceCode
]

{ #category : 'accessing' }
BlockClosure >> receiver [

	<primitive: 'block.receiver'>
]

{ #category : 'controlling' }
BlockClosure >> repeat [

	[ self value ] repeat
]

{ #category : 'accessing' }
BlockClosure >> sourceCode [

	<primitive: 'block.source'>
	^ self primitiveFailed
]

{ #category : 'evaluating' }
BlockClosure >> value [

	<primitive: 'block.value0'>
	^ self errorArgumentCount: 0
]

{ #category : 'evaluating' }
BlockClosure >> value: first [

	<primitive: 'block.value1'>
	^ self errorArgumentCount: 1
]

{ #category : 'evaluating' }
BlockClosure >> value: first value: second [

	<primitive: 'block.value2'>
	^ self errorArgumentCount: 2
]

{ #category : 'evaluating' }
BlockClosure >> value: first value: second value: third [

	<primitive: 'block.value3'>
	^ self errorArgumentCount: 3
]

{ #category : 'evaluating' }
BlockClosure >> value: first value: second value: third value: fourth [

	<primitive: 'block.value4'>
	^ self errorArgumentCount: 4
]

{ #category : 'evaluating' }
BlockClosure >> valueUninterruptably [

	^ self value
]

{ #category : 'evaluating' }
BlockClosure >> valueUnpreemptively [

	^ self value
]

{ #category : 'evaluating' }
BlockClosure >> valueWithArguments: anArray [

	<primitive: 'block.valueWithArguments'>
	anArray isArray ifFalse: [ ^ self error: 'valueWithArguments: needs an Array' ].
	^ self errorArgumentCount: anArray size
]

{ #category : 'evaluating' }
BlockClosure >> valueWithEnoughArguments: anArray [

	^ self valueWithPossibleArgs: anArray
]

{ #category : 'evaluating' }
BlockClosure >> valueWithExit [
	"Passes a block that leaves this one."

	^ self value: [ ^ nil ]
]

{ #category : 'evaluating' }
BlockClosure >> valueWithPossibleArgs: anArray [
	"Drops the arguments that the block does not take, and passes nil for those that are missing."

	| arguments |
	arguments := Array new: self numArgs.
	1
		to: (arguments size min: anArray size)
		do: [ :index | arguments at: index put: (anArray at: index) ].
	^ self valueWithArguments: arguments
]

{ #category : 'evaluating' }
BlockClosure >> valueWithPossibleArgument: anObject [

	^ self valueWithPossibleArgs: { anObject }
]

{ #category : 'controlling' }
BlockClosure >> whileFalse [

	^ [ self value ] whileFalse
]

{ #category : 'controlling' }
BlockClosure >> whileFalse: aBlock [

	^ [ self value ] whileFalse: [ aBlock value ]
]

{ #category : 'controlling' }
BlockClosure >> whileNil: aBlock [

	^ [ self value isNil ] whileTrue: [ aBlock value ]
]

{ #category : 'controlling' }
BlockClosure >> whileNotNil: aBlock [

	^ [ self value notNil ] whileTrue: [ aBlock value ]
]

{ #category : 'controlling' }
BlockClosure >> whileTrue [

	^ [ self value ] whileTrue
]

{ #category : 'controlling' }
BlockClosure >> whileTrue: aBlock [

	^ [ self value ] whileTrue: [ aBlock value ]
]
