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
CompiledMethod >> selector [

	<primitive: 'method.selector'>
	^ #unboundMethod
]

{ #category : 'accessing' }
CompiledMethod >> methodClass [

	<primitive: 'method.class'>
	^ UndefinedObject
]

{ #category : 'accessing' }
CompiledMethod >> sourceCode [

	<primitive: 'method.source'>
	^ ''
]

{ #category : 'accessing' }
CompiledMethod >> protocolName [

	<primitive: 'method.protocol'>
	^ #'as yet unclassified'
]

{ #category : 'accessing' }
CompiledMethod >> protocol [

	^ self protocolName
]

{ #category : 'accessing' }
CompiledMethod >> category [

	^ self protocolName
]

{ #category : 'accessing' }
CompiledMethod >> numArgs [

	^ self selector numArgs
]

{ #category : 'accessing' }
CompiledMethod >> messages [

	^ (self references: true) asSet
]

{ #category : 'accessing' }
CompiledMethod >> sendsSelector: aSymbol [

	^ self messages includes: aSymbol
]

{ #category : 'accessing' }
CompiledMethod >> variableNames [
	"The slots, class variables and globals that it uses."

	^ (self references: false) asSet
]

{ #category : 'pragmas' }
CompiledMethod >> pragmas [

	^ self pragmaArrays collect: [ :each | Pragma method: self selector: each first arguments: each allButFirst ]
]

{ #category : 'pragmas' }
CompiledMethod >> pragmaAt: aSymbol [

	^ self pragmas detect: [ :each | each selector == aSymbol ] ifNone: [ nil ]
]

{ #category : 'pragmas' }
CompiledMethod >> hasPragmaNamed: aSymbol [

	^ (self pragmaAt: aSymbol) notNil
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

{ #category : 'testing' }
CompiledMethod >> isCompiledMethod [

	^ true
]

{ #category : 'testing' }
CompiledMethod >> isAbstract [

	^ self sendsSelector: #subclassResponsibility
]

{ #category : 'printing' }
CompiledMethod >> printOn: aStream [

	aStream nextPutAll: self methodClass name; nextPutAll: '>>'; print: self selector
]

{ #category : 'private' }
CompiledMethod >> pragmaArrays [

	<primitive: 'method.pragmas'>
	^ #(  )
]

{ #category : 'private' }
CompiledMethod >> references: wantsSelectors [

	<primitive: 'method.references'>
	^ #(  )
]
