"
A method of a class, to be asked about or run. Get one with aClass >> #selector.
"
Class {
	#name : 'CompiledMethod',
	#superclass : 'Object',
	#type : 'method',
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'accessing' }
CompiledMethod >> argumentNames [

	| pattern |
	pattern := self selector isBinary ifTrue: [ '\w+' ] ifFalse: [ '(?<=:)\s*\w+' ].
	^ ((self sourceCode allRegexMatches: pattern) first: self numArgs) asArray collect: [ :each |
		  each trimLeft asSymbol ]
]

{ #category : 'reflection' }
CompiledMethod >> ast [
	"No syntax tree is kept. Of a tree's protocol, I answer sentMessages myself."

	^ self
]

{ #category : 'accessing' }
CompiledMethod >> category [

	^ self protocolName
]

{ #category : 'accessing' }
CompiledMethod >> comment [
	"The first comment in my source, or nil."

	^ self comments at: 1 ifAbsent: [ nil ]
]

{ #category : 'accessing' }
CompiledMethod >> comments [

	| source |
	source := self sourceCode readStream.
	^ Array streamContents: [ :comments |
		  source do: [ :each |
			  each = $$ ifTrue: [ source next ].
			  each = $' ifTrue: [ source skipTo: $' ].
			  each = $" ifTrue: [ comments nextPut: (source skip: -1; nextDelimited: $") ] ] ]
]

{ #category : 'pragmas' }
CompiledMethod >> hasPragmaNamed: aSymbol [

	^ (self pragmaAt: aSymbol) notNil
]

{ #category : 'testing' }
CompiledMethod >> isAbstract [

	^ self sendsSelector: #subclassResponsibility
]

{ #category : 'testing' }
CompiledMethod >> isCompiledMethod [

	^ true
]

{ #category : 'accessing' }
CompiledMethod >> messages [

	^ (self references: true) asSet
]

{ #category : 'accessing' }
CompiledMethod >> methodClass [

	<primitive: 'method.class'>
	^ UndefinedObject
]

{ #category : 'accessing' }
CompiledMethod >> name [

	^ self printString
]

{ #category : 'accessing' }
CompiledMethod >> numArgs [

	^ self selector numArgs
]

{ #category : 'accessing' }
CompiledMethod >> origin [

	^ self methodClass
]

{ #category : 'private' }
CompiledMethod >> pragmaArrays [

	<primitive: 'method.pragmas'>
	^ #(  )
]

{ #category : 'pragmas' }
CompiledMethod >> pragmaAt: aSymbol [

	^ self pragmas detect: [ :each | each selector == aSymbol ] ifNone: [ nil ]
]

{ #category : 'pragmas' }
CompiledMethod >> pragmas [

	^ self pragmaArrays collect: [ :each |
		  Pragma method: self selector: each first arguments: each allButFirst ]
]

{ #category : 'printing' }
CompiledMethod >> printOn: aStream [

	aStream nextPutAll: self methodClass name; nextPutAll: '>>'; print: self selector
]

{ #category : 'accessing' }
CompiledMethod >> protocol [

	^ self protocolName
]

{ #category : 'accessing' }
CompiledMethod >> protocolName [

	<primitive: 'method.protocol'>
	^ #'as yet unclassified'
]

{ #category : 'private' }
CompiledMethod >> references: wantsSelectors [

	<primitive: 'method.references'>
	^ #(  )
]

{ #category : 'accessing' }
CompiledMethod >> removeFromSystem [

	self methodClass removeSelector: self selector
]

{ #category : 'accessing' }
CompiledMethod >> selector [

	<primitive: 'method.selector'>
	^ #unboundMethod
]

{ #category : 'accessing' }
CompiledMethod >> sendsSelector: aSymbol [

	^ self messages includes: aSymbol
]

{ #category : 'reflection' }
CompiledMethod >> sentMessages [

	^ self messages
]

{ #category : 'accessing' }
CompiledMethod >> sourceCode [

	<primitive: 'method.source'>
	^ ''
]

{ #category : 'evaluating' }
CompiledMethod >> valueWithReceiver: anObject [

	^ self valueWithReceiver: anObject arguments: #(  )
]

{ #category : 'evaluating' }
CompiledMethod >> valueWithReceiver: anObject arguments: anArray [

	<primitive: 'method.run'>
	^ self error: self printString , ' cannot be run with that receiver and those arguments'
]

{ #category : 'accessing' }
CompiledMethod >> variableNames [
	"The slots, class variables and globals that it uses."

	^ (self references: false) asSet
]
