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

{ #category : 'methods' }
Behavior >> >> aSymbol [

	^ self compiledMethodAt: aSymbol
]

{ #category : 'slots' }
Behavior >> addInstVarNamed: aString [

	self slots: (self instVarNames copyWith: aString)
]

{ #category : 'slots' }
Behavior >> allClassVarNames [

	^ self instanceSide withAllSuperclasses flatCollect: [ :each | each classVarNames ] as: Array
]

{ #category : 'slots' }
Behavior >> allInstVarNames [

	<primitive: 'class.slotNames'>
]

{ #category : 'instances' }
Behavior >> allInstances [

	^ self allSubInstances select: [ :each | each class == self ]
]

{ #category : 'instances' }
Behavior >> allInstancesDo: aBlock [

	self allInstances do: aBlock
]

{ #category : 'methods' }
Behavior >> allMethods [

	^ self allSelectors asArray collect: [ :each | self lookupSelector: each ]
]

{ #category : 'methods' }
Behavior >> allSelectors [

	^ self withAllSuperclasses flatCollect: [ :each | each selectors ] as: IdentitySet
]

{ #category : 'reflection' }
Behavior >> allSelectorsBelow: aClass [
	"Mine and those that I inherit from classes below aClass."

	^ (self withAllSuperclasses copyUpTo: aClass) flatCollect: [ :each | each selectors ] as: Set
]

{ #category : 'slots' }
Behavior >> allSlots [

	^ self withAllSuperclasses reversed flatCollect: [ :each | each slots ] as: Array
]

{ #category : 'instances' }
Behavior >> allSubInstances [

	<primitive: 'class.allInstances'>
	^ self primitiveFailed
]

{ #category : 'instances' }
Behavior >> allSubInstancesDo: aBlock [

	self allSubInstances do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> allSubclasses [

	^ self withAllSubclasses allButFirst
]

{ #category : 'hierarchy' }
Behavior >> allSubclassesDo: aBlock [

	self allSubclasses do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> allSuperclasses [

	^ self withAllSuperclasses allButFirst
]

{ #category : 'hierarchy' }
Behavior >> allSuperclassesDo: aBlock [

	self allSuperclasses do: aBlock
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

{ #category : 'methods' }
Behavior >> canUnderstand: aSymbol [

	<primitive: 'class.understands'>
]

{ #category : 'accessing' }
Behavior >> category [

	^ (self instanceSide definitionBuilder package ifNil: [ 'Unclassified' ]) asSymbol
]

{ #category : 'accessing' }
Behavior >> classSide [

	^ self instanceSide class
]

{ #category : 'accessing' }
Behavior >> comment [

	^ self instanceSide definitionBuilder comment ifNil: [ '' ]
]

{ #category : 'accessing' }
Behavior >> comment: aString [

	self instanceSide definitionBuilder comment: aString; install
]

{ #category : 'reflection' }
Behavior >> commonSuperclassWith: aClass [

	^ self allSuperclasses detect: [ :each | aClass inheritsFrom: each ] ifNone: [ nil ]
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

{ #category : 'methods' }
Behavior >> compiledMethodAt: aSymbol [

	^ self compiledMethodAt: aSymbol ifAbsent: [ KeyNotFound signalFor: aSymbol in: self ]
]

{ #category : 'methods' }
Behavior >> compiledMethodAt: aSymbol ifAbsent: aBlock [

	^ (self methodOrNilAt: aSymbol) ifNil: aBlock
]

{ #category : 'methods' }
Behavior >> compiledMethodAt: aSymbol ifPresent: aBlock [

	^ self compiledMethodAt: aSymbol ifPresent: aBlock ifAbsent: [ nil ]
]

{ #category : 'methods' }
Behavior >> compiledMethodAt: aSymbol ifPresent: aBlock ifAbsent: absentBlock [

	^ aBlock cull: (self compiledMethodAt: aSymbol ifAbsent: [ ^ absentBlock value ])
]

{ #category : 'accessing' }
Behavior >> compiler [

	^ OpalCompiler new
]

{ #category : 'accessing' }
Behavior >> environment [

	^ Smalltalk
]

{ #category : 'testing' }
Behavior >> hasAbstractMethods [

	^ self methods , self class methods anySatisfy: [ :each | each isAbstract ]
]

{ #category : 'accessing' }
Behavior >> hasComment [

	^ self comment notEmpty
]

{ #category : 'reflection' }
Behavior >> hasInstVarNamed: aString [

	^ self instVarNames includes: aString asSymbol
]

{ #category : 'testing' }
Behavior >> hasMethods [

	^ self selectors notEmpty
]

{ #category : 'slots' }
Behavior >> hasSlotNamed: aString [

	^ self allInstVarNames includes: aString asSymbol
]

{ #category : 'testing' }
Behavior >> hasSubclasses [

	^ self subclasses notEmpty
]

{ #category : 'hierarchy' }
Behavior >> includesBehavior: aClass [

	^ self == aClass or: [ self inheritsFrom: aClass ]
]

{ #category : 'methods' }
Behavior >> includesSelector: aSymbol [

	^ (self methodOrNilAt: aSymbol) notNil
]

{ #category : 'hierarchy' }
Behavior >> inheritsFrom: aClass [

	^ self allSuperclasses identityIncludes: aClass
]

{ #category : 'slots' }
Behavior >> instSize [

	^ self allInstVarNames size
]

{ #category : 'slots' }
Behavior >> instVarIndexFor: aString [

	^ self instVarIndexFor: aString ifAbsent: [ 0 ]
]

{ #category : 'slots' }
Behavior >> instVarIndexFor: aString ifAbsent: aBlock [

	^ self allInstVarNames indexOf: aString asSymbol ifAbsent: aBlock
]

{ #category : 'slots' }
Behavior >> instVarNames [

	^ self allInstVarNames allButFirst: (self superclass ifNil: [ 0 ] ifNotNil: [ :it | it instSize ])
]

{ #category : 'instances' }
Behavior >> instanceCount [

	^ self allInstances size
]

{ #category : 'private' }
Behavior >> instanceKind [

	<primitive: 'class.instanceKind'>
]

{ #category : 'accessing' }
Behavior >> instanceSide [

	<primitive: 'class.instanceSide'>
]

{ #category : 'slots' }
Behavior >> instanceVariableNames: aString [

	self slots: aString substrings
]

{ #category : 'testing' }
Behavior >> isAbstract [

	^ false
]

{ #category : 'testing' }
Behavior >> isBehavior [

	^ true
]

{ #category : 'testing' }
Behavior >> isBits [

	^ self isBytes
]

{ #category : 'testing' }
Behavior >> isBytes [

	^ self instanceKind == #bytes
]

{ #category : 'testing' }
Behavior >> isClassSide [

	^ self isMeta
]

{ #category : 'testing' }
Behavior >> isFixed [

	^ self isVariable not
]

{ #category : 'testing' }
Behavior >> isInstanceSide [

	^ self isMeta not
]

{ #category : 'testing' }
Behavior >> isKernel [
	"Whether it comes with Loam, and so cannot be changed."

	<primitive: 'class.isKernel'>
]

{ #category : 'testing' }
Behavior >> isMeta [

	^ self ~~ self instanceSide
]

{ #category : 'testing' }
Behavior >> isObsolete [

	<primitive: 'class.isRemoved'>
]

{ #category : 'testing' }
Behavior >> isPointers [

	^ self isBytes not
]

{ #category : 'testing' }
Behavior >> isSelfEvaluating [

	^ true
]

{ #category : 'testing' }
Behavior >> isVariable [

	^ self instanceKind ~~ #fixed
]

{ #category : 'methods' }
Behavior >> localMethods [

	^ self methods
]

{ #category : 'methods' }
Behavior >> localSelectors [

	^ self selectors
]

{ #category : 'methods' }
Behavior >> lookupSelector: aSymbol [

	^ (self whichClassIncludesSelector: aSymbol) ifNotNil: [ :it | it >> aSymbol ]
]

{ #category : 'methods' }
Behavior >> methodDict [
	"A new dictionary: changing it does not change me."

	^ IdentityDictionary newFromKeys: self selectors andValues: self methods
]

{ #category : 'methods' }
Behavior >> methodDictionary [

	^ self methodDict
]

{ #category : 'reflection' }
Behavior >> methodNamed: aSymbol [

	^ self compiledMethodAt: aSymbol
]

{ #category : 'private' }
Behavior >> methodOrNilAt: aSymbol [

	<primitive: 'class.method'>
]

{ #category : 'methods' }
Behavior >> methods [

	^ self selectors collect: [ :each | self >> each ]
]

{ #category : 'methods' }
Behavior >> methodsDo: aBlock [

	self methods do: aBlock
]

{ #category : 'accessing' }
Behavior >> name [

	<primitive: 'class.name'>
]

{ #category : 'instance creation' }
Behavior >> new [

	^ self basicNew initialize
]

{ #category : 'instance creation' }
Behavior >> new: size [

	^ (self basicNew: size) initialize
]

{ #category : 'accessing' }
Behavior >> package [

	^ RPackage named: self packageName
]

{ #category : 'accessing' }
Behavior >> packageName [

	^ self category
]

{ #category : 'methods' }
Behavior >> pragmas [

	^ self methods flatCollect: [ :each | each pragmas ]
]

{ #category : 'printing' }
Behavior >> printOn: aStream [

	aStream nextPutAll: self name
]

{ #category : 'methods' }
Behavior >> protocolNames [

	^ (self methods collect: [ :each | each protocolName ]) asSet asArray
]

{ #category : 'accessing' }
Behavior >> removeFromSystem [

	^ self error: 'Only a class can be removed, not ' , self name
]

{ #category : 'slots' }
Behavior >> removeInstVarNamed: aString [

	self slots: (self instVarNames copyWithout: aString asSymbol)
]

{ #category : 'compiling' }
Behavior >> removeSelector: aSymbol [

	<primitive: 'class.removeMethod'>
	^ self primitiveFailed
]

{ #category : 'methods' }
Behavior >> selectors [

	<primitive: 'class.selectors'>
	^ self primitiveFailed
]

{ #category : 'methods' }
Behavior >> selectorsAndMethodsDo: aBlock [

	self methodDict keysAndValuesDo: aBlock
]

{ #category : 'methods' }
Behavior >> selectorsDo: aBlock [

	self selectors do: aBlock
]

{ #category : 'methods' }
Behavior >> selectorsInProtocol: aString [

	^ self selectors select: [ :each | (self >> each) protocolName = aString ]
]

{ #category : 'reflection' }
Behavior >> selectorsWithArgs: count [

	^ self selectors select: [ :each | each numArgs = count ]
]

{ #category : 'private' }
Behavior >> slotIndexOf: aString [

	^ self allInstVarNames indexOf: aString asSymbol ifAbsent: [
		  InstanceVariableNotFound signalFor: aString in: self ]
]

{ #category : 'slots' }
Behavior >> slotNamed: aString [

	^ self allSlots at: (self slotIndexOf: aString)
]

{ #category : 'slots' }
Behavior >> slotNames [

	^ self instVarNames
]

{ #category : 'slots' }
Behavior >> slots [

	^ self instVarNames collect: [ :each | InstanceVariableSlot named: each in: self ]
]

{ #category : 'slots' }
Behavior >> slots: names [

	| builder |
	builder := self instanceSide definitionBuilder.
	self isMeta ifTrue: [ builder classSlots: names ] ifFalse: [ builder slots: names ].
	builder install
]

{ #category : 'instances' }
Behavior >> someInstance [

	^ self allInstances at: 1 ifAbsent: [ nil ]
]

{ #category : 'methods' }
Behavior >> sourceCodeAt: aSymbol [

	^ (self >> aSymbol) sourceCode
]

{ #category : 'printing' }
Behavior >> storeOn: aStream [

	self printOn: aStream
]

{ #category : 'hierarchy' }
Behavior >> subclasses [

	<primitive: 'class.subclasses'>
	^ self primitiveFailed
]

{ #category : 'hierarchy' }
Behavior >> subclassesDo: aBlock [

	self subclasses do: aBlock
]

{ #category : 'hierarchy' }
Behavior >> superclass [

	<primitive: 'class.superclass'>
]

{ #category : 'accessing' }
Behavior >> theMetaClass [

	^ self classSide
]

{ #category : 'accessing' }
Behavior >> theNonMetaClass [

	^ self instanceSide
]

{ #category : 'methods' }
Behavior >> whichClassIncludesSelector: aSymbol [

	^ self withAllSuperclasses detect: [ :each | each includesSelector: aSymbol ] ifNone: [ nil ]
]

{ #category : 'methods' }
Behavior >> whichSelectorsAccess: aString [

	^ self selectors select: [ :each | (self >> each) variableNames includes: aString asSymbol ]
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
Behavior >> withAllSubclassesDo: aBlock [

	self withAllSubclasses do: aBlock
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
Behavior >> withAllSuperclassesDo: aBlock [

	self withAllSuperclasses do: aBlock
]
