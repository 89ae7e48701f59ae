"
What classes and metaclasses have in common: instances, a superclass, slots and methods.
"
Class {
	#name : 'Behavior',
	#superclass : 'Object',
	#type : 'class',
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'instance creation' }
Behavior >> new [

	^ self basicNew initialize
]

{ #category : 'instance creation' }
Behavior >> new: size [

	^ (self basicNew: size) initialize
]

{ #category : 'instance creation' }
Behavior >> basicNew [

	<primitive: 'class.new'>
	^ self error: 'Instances of ' , self name , ' cannot be made with new'
]

{ #category : 'instance creation' }
Behavior >> basicNew: size [

	<primitive: 'class.newSized'>
	size isInteger ifFalse: [ ^ self error: 'A size must be an integer, not ' , size printString ].
	size < 0 ifTrue: [ ^ PrimitiveFailed signal: 'A size cannot be negative: ' , size printString ].
	size isLarge ifTrue: [ ^ OutOfMemory signal: 'Not enough memory for so large an object' ].
	^ self error: self name , ' cannot have variable sized instances'
]

{ #category : 'accessing' }
Behavior >> name [

	<primitive: 'class.name'>
]

{ #category : 'accessing' }
Behavior >> instanceSide [

	<primitive: 'class.instanceSide'>
]

{ #category : 'accessing' }
Behavior >> classSide [

	^ self instanceSide class
]

{ #category : 'accessing' }
Behavior >> theNonMetaClass [

	^ self instanceSide
]

{ #category : 'accessing' }
Behavior >> theMetaClass [

	^ self classSide
]

{ #category : 'accessing' }
Behavior >> environment [

	^ Smalltalk
]

{ #category : 'accessing' }
Behavior >> compiler [

	^ OpalCompiler new
]

{ #category : 'accessing' }
Behavior >> comment [

	^ self instanceSide definitionBuilder comment ifNil: [ '' ]
]

{ #category : 'accessing' }
Behavior >> comment: aString [

	self instanceSide definitionBuilder comment: aString; install
]

{ #category : 'accessing' }
Behavior >> hasComment [

	^ self comment notEmpty
]

{ #category : 'accessing' }
Behavior >> category [

	^ (self instanceSide definitionBuilder package ifNil: [ 'Unclassified' ]) asSymbol
]

{ #category : 'accessing' }
Behavior >> packageName [

	^ self category
]

{ #category : 'hierarchy' }
Behavior >> superclass [

	<primitive: 'class.superclass'>
]

{ #category : 'hierarchy' }
Behavior >> subclasses [

	<primitive: 'class.subclasses'>
	^ self primitiveFailed
]

{ #category : 'hierarchy' }
Behavior >> allSuperclasses [

	^ self withAllSuperclasses allButFirst
]

{ #category : 'hierarchy' }
Behavior >> withAllSuperclasses [

	| all each |
	all := OrderedCollection new.
	each := self.
	[ each notNil ] whileTrue: [ each := (all add: each) superclass ].
	^ all
]

{ #category : 'hierarchy' }
Behavior >> allSubclasses [

	^ self withAllSubclasses allButFirst
]

{ #category : 'hierarchy' }
Behavior >> withAllSubclasses [

	| all index |
	all := OrderedCollection with: self.
	index := 0.
	[ index < all size ] whileTrue: [ all addAll: (all at: (index := index + 1)) subclasses ].
	^ all
]

{ #category : 'hierarchy' }
Behavior >> subclassesDo: aBlock [

	self subclasses do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> allSubclassesDo: aBlock [

	self allSubclasses do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> withAllSubclassesDo: aBlock [

	self withAllSubclasses do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> allSuperclassesDo: aBlock [

	self allSuperclasses do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> withAllSuperclassesDo: aBlock [

	self withAllSuperclasses do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> inheritsFrom: aClass [

	^ self allSuperclasses identityIncludes: aClass
]

{ #category : 'hierarchy' }
Behavior >> includesBehavior: aClass [

	^ self == aClass or: [ self inheritsFrom: aClass ]
]

{ #category : 'instances' }
Behavior >> allSubInstances [

	<primitive: 'class.allInstances'>
	^ self primitiveFailed
]

{ #category : 'instances' }
Behavior >> allInstances [

	^ self allSubInstances select: [ :each | each class == self ]
]

{ #category : 'instances' }
Behavior >> allInstancesDo: aBlock [

	self allInstances do: aBlock
]

{ #category : 'instances' }
Behavior >> instanceCount [

	^ self allInstances size
]

{ #category : 'slots' }
Behavior >> allInstVarNames [

	<primitive: 'class.slotNames'>
]

{ #category : 'slots' }
Behavior >> instVarNames [

	^ self allInstVarNames allButFirst: (self superclass ifNil: [ 0 ] ifNotNil: [ :it | it instSize ])
]

{ #category : 'slots' }
Behavior >> slotNames [

	^ self instVarNames
]

{ #category : 'slots' }
Behavior >> instSize [

	^ self allInstVarNames size
]

{ #category : 'slots' }
Behavior >> hasSlotNamed: aString [

	^ self allInstVarNames includes: aString asSymbol
]

{ #category : 'slots' }
Behavior >> addInstVarNamed: aString [

	self slots: (self instVarNames copyWith: aString)
]

{ #category : 'slots' }
Behavior >> removeInstVarNamed: aString [

	self slots: (self instVarNames copyWithout: aString asSymbol)
]

{ #category : 'slots' }
Behavior >> instanceVariableNames: aString [

	self slots: aString substrings
]

{ #category : 'slots' }
Behavior >> slots: names [

	| builder |
	builder := self instanceSide definitionBuilder.
	self isMeta ifTrue: [ builder classSlots: names ] ifFalse: [ builder slots: names ].
	builder install
]

{ #category : 'methods' }
Behavior >> selectors [

	<primitive: 'class.selectors'>
	^ self primitiveFailed
]

{ #category : 'methods' }
Behavior >> allSelectors [

	^ self withAllSuperclasses flatCollect: [ :each | each selectors ] as: IdentitySet
]

{ #category : 'methods' }
Behavior >> methods [

	^ self selectors collect: [ :each | self >> each ]
]

{ #category : 'methods' }
Behavior >> allMethods [

	^ self allSelectors asArray collect: [ :each | self lookupSelector: each ]
]

{ #category : 'methods' }
Behavior >> methodsDo: aBlock [

	self methods do: aBlock
]

{ #category : 'methods' }
Behavior >> selectorsDo: aBlock [

	self selectors do: aBlock
]

{ #category : 'methods' }
Behavior >> protocolNames [

	^ (self methods collect: [ :each | each protocolName ]) asSet asArray
]

{ #category : 'methods' }
Behavior >> selectorsInProtocol: aString [

	^ self selectors select: [ :each | (self >> each) protocolName = aString ]
]

{ #category : 'methods' }
Behavior >> >> aSymbol [

	^ self compiledMethodAt: aSymbol
]

{ #category : 'methods' }
Behavior >> compiledMethodAt: aSymbol [

	^ self compiledMethodAt: aSymbol ifAbsent: [ KeyNotFound signalFor: aSymbol in: self ]
]

{ #category : 'methods' }
Behavior >> compiledMethodAt: aSymbol ifAbsent: aBlock [

	^ (self methodOrNilAt: aSymbol) ifNil: aBlock
]

{ #category : 'methods' }
Behavior >> sourceCodeAt: aSymbol [

	^ (self >> aSymbol) sourceCode
]

{ #category : 'methods' }
Behavior >> includesSelector: aSymbol [

	^ (self methodOrNilAt: aSymbol) notNil
]

{ #category : 'methods' }
Behavior >> canUnderstand: aSymbol [

	<primitive: 'class.understands'>
]

{ #category : 'methods' }
Behavior >> whichClassIncludesSelector: aSymbol [

	^ self withAllSuperclasses detect: [ :each | each includesSelector: aSymbol ] ifNone: [ nil ]
]

{ #category : 'methods' }
Behavior >> lookupSelector: aSymbol [

	^ (self whichClassIncludesSelector: aSymbol) ifNotNil: [ :it | it >> aSymbol ]
]

{ #category : 'methods' }
Behavior >> pragmas [

	^ self methods flatCollect: [ :each | each pragmas ]
]

{ #category : 'compiling' }
Behavior >> compile: source [

	^ self compile: source classified: nil
]

{ #category : 'compiling' }
Behavior >> compile: source classified: protocol [
	"Adds or replaces a method, and answers its selector."

	<primitive: 'class.compile'>
	^ self error: 'The source of a method must be a string'
]

{ #category : 'compiling' }
Behavior >> compileSilently: source [

	^ self compile: source
]

{ #category : 'compiling' }
Behavior >> compileSilently: source classified: protocol [

	^ self compile: source classified: protocol
]

{ #category : 'compiling' }
Behavior >> removeSelector: aSymbol [

	<primitive: 'class.removeMethod'>
	^ self primitiveFailed
]

{ #category : 'testing' }
Behavior >> isBehavior [

	^ true
]

{ #category : 'testing' }
Behavior >> isMeta [

	^ self ~~ self instanceSide
]

{ #category : 'testing' }
Behavior >> isClassSide [

	^ self isMeta
]

{ #category : 'testing' }
Behavior >> isInstanceSide [

	^ self isMeta not
]

{ #category : 'testing' }
Behavior >> isAbstract [

	^ false
]

{ #category : 'testing' }
Behavior >> isTrait [

	^ false
]

{ #category : 'testing' }
Behavior >> isKernel [
	"Whether it comes with Loam, and so cannot be changed."

	<primitive: 'class.isKernel'>
]

{ #category : 'testing' }
Behavior >> isObsolete [

	<primitive: 'class.isRemoved'>
]

{ #category : 'testing' }
Behavior >> isVariable [

	^ self instanceKind ~~ #fixed
]

{ #category : 'testing' }
Behavior >> isFixed [

	^ self isVariable not
]

{ #category : 'testing' }
Behavior >> isBytes [

	^ self instanceKind == #bytes
]

{ #category : 'testing' }
Behavior >> isBits [

	^ self isBytes
]

{ #category : 'testing' }
Behavior >> isPointers [

	^ self isBytes not
]

{ #category : 'testing' }
Behavior >> isSelfEvaluating [

	^ true
]

{ #category : 'printing' }
Behavior >> printOn: aStream [

	aStream nextPutAll: self name
]

{ #category : 'printing' }
Behavior >> storeOn: aStream [

	self printOn: aStream
]

{ #category : 'private' }
Behavior >> instanceKind [

	<primitive: 'class.instanceKind'>
]

{ #category : 'private' }
Behavior >> methodOrNilAt: aSymbol [

	<primitive: 'class.method'>
]

{ #category : 'private' }
Behavior >> slotIndexOf: aString [

	^ self allInstVarNames indexOf: aString asSymbol ifAbsent: [ InstanceVariableNotFound signalFor: aString in: self ]
]
