Extension { #name : 'BlockClosure' }

{ #category : '*Exceptions' }
BlockClosure >> guardAgainst: exceptions with: handlerBlock [

	<frame: #handler>
	^ self value
]

{ #category : '*Exceptions' }
BlockClosure >> ifError: handlerBlock [
	"The handler may take the error's description and the receiver that it came from."

	^ self on: Error do: [ :error | handlerBlock cull: error description cull: error receiver ]
]

{ #category : '*Exceptions' }
BlockClosure >> on: exceptions do: handlerBlock [
	"Runs this block. If it signals one of the exceptions, the handler runs, while the signaller
	still waits."

	| block result |
	block := self.
	[
		(result := block guardAgainst: exceptions with: handlerBlock) class == ExceptionRetry ] whileTrue: [
		block := result block ifNil: [ block ] ].
	^ result
]

{ #category : '*Exceptions' }
BlockClosure >> on: exceptions do: handlerBlock on: otherExceptions do: otherHandlerBlock [

	^ self on: exceptions , otherExceptions do: [ :exception |
		  ((exceptions handles: exception) ifTrue: [ handlerBlock ] ifFalse: [ otherHandlerBlock ])
			  cull: exception ]
]

{ #category : 'exceptions' }
BlockClosure >> on: first do: firstHandler on: second do: secondHandler on: third do: thirdHandler [

	^ [ self on: first do: firstHandler on: second do: secondHandler ] on: third do: thirdHandler
]

{ #category : '*Exceptions' }
BlockClosure >> onDNU: aSymbol do: handlerBlock [

	^ self on: MessageNotUnderstood do: [ :error |
		  error message selector = aSymbol
			  ifTrue: [ handlerBlock cull: error ]
			  ifFalse: [ error pass ] ]
]

{ #category : '*Exceptions' }
BlockClosure >> onErrorDo: handlerBlock [

	^ self on: Error do: handlerBlock
]
