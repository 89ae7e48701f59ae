"
What nearly every object can do: be compared, copied and printed, answer questions about itself, and signal errors.
"
Class {
	#name : 'Object',
	#superclass : 'ProtoObject',
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'instance creation' }
Object class >> newFrom: anObject [

	^ self new copySameFrom: anObject
]

{ #category : 'comparing' }
Object >> = anObject [

	<primitive: 'object.identical'>
]

{ #category : 'converting' }
Object >> as: aClass [

	^ aClass newFrom: self
]

{ #category : 'converting' }
Object >> asString [

	^ self printString
]

{ #category : 'asserting' }
Object >> assert: aBlockOrBoolean [

	self assert: aBlockOrBoolean description: 'Assertion failed'
]

{ #category : 'asserting' }
Object >> assert: aBlockOrBoolean description: aStringOrBlock [

	aBlockOrBoolean value ifFalse: [ AssertionFailure signal: aStringOrBlock value ]
]

{ #category : 'accessing' }
Object >> at: index [

	<primitive: 'object.at'>
	^ self at: (self indexFrom: index)
]

{ #category : 'accessing' }
Object >> at: index put: anObject [

	<primitive: 'object.atPut'>
	^ self basicAt: index put: anObject
]

{ #category : 'accessing' }
Object >> basicAt: index [

	<primitive: 'object.at'>
	^ self basicAt: (self indexFrom: index)
]

{ #category : 'accessing' }
Object >> basicAt: index put: anObject [

	<primitive: 'object.atPut'>
	(index isInteger and: [ index between: 1 and: self basicSize ]) ifFalse: [
		^ self basicAt: (self indexFrom: index) put: anObject ].
	^ self isReadOnlyObject
		  ifTrue: [ self modificationForbidden ]
		  ifFalse: [ self errorImproperStore ]
]

{ #category : 'accessing' }
Object >> basicSize [

	<primitive: 'object.size'>
	^ 0
]

{ #category : 'reflection' }
Object >> beReadOnlyObject [

	self setIsReadOnlyObject: true
]

{ #category : 'reflection' }
Object >> beWritableObject [

	self setIsReadOnlyObject: false
]

{ #category : 'control' }
Object >> caseOf: associations [

	^ self caseOf: associations otherwise: [ self error: 'Case not found (' , self printString , ')' ]
]

{ #category : 'control' }
Object >> caseOf: associations otherwise: aBlock [
	"Each association holds two blocks: a value to compare with, and what to answer if it is equal."

	associations do: [ :each | each key value = self ifTrue: [ ^ each value value ] ].
	^ aBlock cull: self
]

{ #category : 'updating' }
Object >> changed [
	"Tells my dependents, which only a Model has."

	self changed: self
]

{ #category : 'updating' }
Object >> changed: anAspect [

	self dependents do: [ :each | each update: anAspect ]
]

{ #category : 'updating' }
Object >> changed: anAspect with: anObject [

	self dependents do: [ :each | each update: anAspect with: anObject ]
]

{ #category : 'class membership' }
Object >> className [

	^ self class name asString
]

{ #category : 'copying' }
Object >> clone [

	^ self shallowCopy
]

{ #category : 'copying' }
Object >> copy [

	^ self shallowCopy postCopy
]

{ #category : 'copying' }
Object >> copySameFrom: anObject [
	"Takes over the slots that have the same names."

	anObject class allInstVarNames do: [ :name |
		(self class allInstVarNames includes: name) ifTrue: [
			self instVarNamed: name put: (anObject instVarNamed: name) ] ]
]

{ #category : 'printing' }
Object >> crLog: anObject [

	anObject crTrace
]

{ #category : 'printing' }
Object >> crTrace [

	Transcript cr; show: self
]

{ #category : 'printing' }
Object >> crTrace: anObject [

	anObject crTrace
]

{ #category : 'copying' }
Object >> deepCopy [
	"A copy that shares nothing that can change. Cycles and shared parts stay so in the copy."

	^ self deepCopyUsing: IdentityDictionary new
]

{ #category : 'private' }
Object >> deepCopyUsing: copies [
	"Copies holds the copy of each object that has been met."

	| copy |
	copies at: self ifPresent: [ :known | ^ known ].
	copy := self shallowCopy.
	copy == self ifTrue: [ ^ self ].
	copies at: self put: copy.
	1 to: self class instSize do: [ :index |
		copy instVarAt: index put: ((self instVarAt: index) deepCopyUsing: copies) ].
	self class isBytes ifFalse: [
		1 to: self basicSize do: [ :index |
			copy basicAt: index put: ((self basicAt: index) deepCopyUsing: copies) ] ].
	^ copy
]

{ #category : 'updating' }
Object >> dependents [

	^ #(  )
]

{ #category : 'error handling' }
Object >> deprecated: aString [
	"Marks a method that should no longer be used. It has no effect."
]

{ #category : 'error handling' }
Object >> deprecated: aString on: date in: version [

	self deprecated: aString
]

{ #category : 'error handling' }
Object >> deprecated: aString on: date in: version transformWith: aRule [

	self deprecated: aString
]

{ #category : 'error handling' }
Object >> deprecated: aString on: date in: version transformWith: aRule when: aBlock [

	self deprecated: aString
]

{ #category : 'error handling' }
Object >> deprecated: aString transformWith: aRule [
	"Marks a method that should no longer be used. It has no effect."
]

{ #category : 'error handling' }
Object >> deprecated: aString transformWith: aRule when: aBlock [

	self deprecated: aString
]

{ #category : 'printing' }
Object >> displayNl [

	Transcript showCr: self displayString
]

{ #category : 'printing' }
Object >> displayString [
	"For people to read, cut off as printString is."

	^ self displayStringLimitedTo: 50000
]

{ #category : 'printing' }
Object >> displayStringLimitedTo: limit [

	| text |
	text := String streamContents: [ :stream | self displayStringOn: stream ] limitedTo: limit.
	^ text size < limit ifTrue: [ text ] ifFalse: [ text , '...etc...' ]
]

{ #category : 'printing' }
Object >> displayStringOn: aStream [

	self printOn: aStream
]

{ #category : 'error handling' }
Object >> error [

	^ self error: 'Error!'
]

{ #category : 'error handling' }
Object >> error: aString [

	^ Error new signaler: self; signal: aString
]

{ #category : 'error handling' }
Object >> errorImproperStore [

	^ self error: 'Improper store into indexable object'
]

{ #category : 'error handling' }
Object >> errorNonIntegerIndex [

	^ self error: 'only integers should be used as indices'
]

{ #category : 'error handling' }
Object >> errorNotIndexable [

	^ self error: 'Instances of ' , self className , ' are not indexable'
]

{ #category : 'private' }
Object >> errorPerforming: aSymbol with: arguments [

	aSymbol isSymbol ifFalse: [
		^ self error: 'Only a symbol can be performed, not ' , aSymbol printString ].
	arguments isArray ifFalse: [ ^ self error: 'The arguments of a message must be in an Array' ].
	^ PrimitiveFailed signal: aSymbol printString , ' takes ' , aSymbol numArgs printString
		  , ' arguments and cannot be performed with ' , arguments size printString
]

{ #category : 'error handling' }
Object >> errorSubscriptBounds: index [

	^ SubscriptOutOfBounds signalFor: index lowerBound: 1 upperBound: self basicSize in: self
]

{ #category : 'error handling' }
Object >> explicitRequirement [

	^ self error: 'Explicitly required method'
]

{ #category : 'printing' }
Object >> fullPrintString [

	^ String streamContents: [ :stream | self printOn: stream ]
]

{ #category : 'error handling' }
Object >> halt [

	^ Halt signal
]

{ #category : 'error handling' }
Object >> halt: aString [

	^ Halt signal: aString
]

{ #category : 'error handling' }
Object >> haltIf: condition [

	(condition isBlock ifTrue: [ condition cull: self ] ifFalse: [ condition ]) ifTrue: [ self halt ]
]

{ #category : 'comparing' }
Object >> hash [

	<primitive: 'object.identityHash'>
]

{ #category : 'testing' }
Object >> ifNotNilDo: aBlock [

	^ self ifNotNil: aBlock
]

{ #category : 'accessing' }
Object >> in: aBlock [

	^ aBlock value: self
]

{ #category : 'private' }
Object >> indexFrom: index [
	"The integer for an index that a primitive refused, or the reason why there is none."

	(self isCollection or: [ self class isVariable ]) ifFalse: [ ^ self errorNotIndexable ].
	index isInteger ifTrue: [ ^ self errorSubscriptBounds: index ].
	^ index isNumber ifTrue: [ index asInteger ] ifFalse: [ self errorNonIntegerIndex ]
]

{ #category : 'printing' }
Object >> inform: aString [

	Transcript showCr: aString
]

{ #category : 'reflection' }
Object >> instVarAt: index [

	<primitive: 'object.slotAt'>
	^ self errorSubscriptBounds: index
]

{ #category : 'reflection' }
Object >> instVarAt: index put: anObject [

	<primitive: 'object.slotAtPut'>
	^ self isReadOnlyObject
		  ifTrue: [ self modificationForbidden ]
		  ifFalse: [ self errorSubscriptBounds: index ]
]

{ #category : 'reflection' }
Object >> instVarNamed: aString [

	^ self instVarAt: (self class slotIndexOf: aString)
]

{ #category : 'reflection' }
Object >> instVarNamed: aString put: anObject [

	^ self instVarAt: (self class slotIndexOf: aString) put: anObject
]

{ #category : 'testing' }
Object >> isArray [

	^ false
]

{ #category : 'testing' }
Object >> isAssociation [

	^ false
]

{ #category : 'testing' }
Object >> isBehavior [

	^ false
]

{ #category : 'testing' }
Object >> isBlock [

	^ false
]

{ #category : 'testing' }
Object >> isBoolean [

	^ false
]

{ #category : 'testing' }
Object >> isByteString [

	^ false
]

{ #category : 'testing' }
Object >> isCharacter [

	^ false
]

{ #category : 'testing' }
Object >> isClass [

	^ false
]

{ #category : 'testing' }
Object >> isClosure [

	^ false
]

{ #category : 'testing' }
Object >> isCollection [

	^ false
]

{ #category : 'testing' }
Object >> isColor [

	^ false
]

{ #category : 'testing' }
Object >> isCompiledMethod [

	^ false
]

{ #category : 'testing' }
Object >> isContext [

	^ false
]

{ #category : 'testing' }
Object >> isDictionary [

	^ false
]

{ #category : 'testing' }
Object >> isEmptyOrNil [

	^ self isEmpty
]

{ #category : 'testing' }
Object >> isFloat [

	^ false
]

{ #category : 'testing' }
Object >> isFraction [

	^ false
]

{ #category : 'testing' }
Object >> isInteger [

	^ false
]

{ #category : 'testing' }
Object >> isInterval [

	^ false
]

{ #category : 'class membership' }
Object >> isKindOf: aClass [

	<primitive: 'object.isKindOf'>
]

{ #category : 'testing' }
Object >> isLiteral [

	^ false
]

{ #category : 'class membership' }
Object >> isMemberOf: aClass [

	^ self class == aClass
]

{ #category : 'testing' }
Object >> isMessageSend [

	^ false
]

{ #category : 'testing' }
Object >> isNotNil [

	^ true
]

{ #category : 'testing' }
Object >> isNumber [

	^ false
]

{ #category : 'testing' }
Object >> isPoint [

	^ false
]

{ #category : 'reflection' }
Object >> isReadOnlyObject [

	<primitive: 'object.isReadOnly'>
]

{ #category : 'testing' }
Object >> isRectangle [

	^ false
]

{ #category : 'testing' }
Object >> isSelfEvaluating [
	"Whether its printString, evaluated, makes it again."

	^ self isLiteral
]

{ #category : 'testing' }
Object >> isStream [

	^ false
]

{ #category : 'testing' }
Object >> isString [

	^ false
]

{ #category : 'testing' }
Object >> isSymbol [

	^ false
]

{ #category : 'testing' }
Object >> isText [

	^ false
]

{ #category : 'testing' }
Object >> isTrait [

	^ false
]

{ #category : 'testing' }
Object >> isWideString [

	^ false
]

{ #category : 'printing' }
Object >> logCr [

	self traceCr
]

{ #category : 'printing' }
Object >> logCr: anObject [

	anObject traceCr
]

{ #category : 'printing' }
Object >> longPrintString [
	"Each slot with its value, one to a line."

	^ String streamContents: [ :stream |
		  self class allInstVarNames do: [ :name |
			  stream << name << ': '; tab; print: (self instVarNamed: name); cr ] ]
]

{ #category : 'error handling' }
Object >> modificationForbidden [

	^ ModificationForbidden signal: 'This ' , self className , ' is read-only; change a copy of it'
]

{ #category : 'testing' }
Object >> notNil [

	^ true
]

{ #category : 'error handling' }
Object >> notYetImplemented [

	^ NotYetImplemented signalFor: thisContext sender selector in: self
]

{ #category : 'error handling' }
Object >> notify: aString [

	^ Warning signal: aString
]

{ #category : 'message performing' }
Object >> perform: aSymbol [

	<primitive: 'object.perform0'>
	^ self errorPerforming: aSymbol with: #(  )
]

{ #category : 'reflection' }
Object >> perform: aSymbol orSendTo: anObject [

	^ ((self respondsTo: aSymbol) ifTrue: [ self ] ifFalse: [ anObject ]) perform: aSymbol
]

{ #category : 'message performing' }
Object >> perform: aSymbol with: first [

	<primitive: 'object.perform1'>
	^ self errorPerforming: aSymbol with: { first }
]

{ #category : 'message performing' }
Object >> perform: aSymbol with: first with: second [

	<primitive: 'object.perform2'>
	^ self errorPerforming: aSymbol with: { first. second }
]

{ #category : 'message performing' }
Object >> perform: aSymbol with: first with: second with: third [

	<primitive: 'object.perform3'>
	^ self errorPerforming: aSymbol with: { first. second. third }
]

{ #category : 'message performing' }
Object >> perform: aSymbol withArguments: anArray [

	<primitive: 'object.performWithArguments'>
	^ self errorPerforming: aSymbol with: anArray
]

{ #category : 'message performing' }
Object >> perform: aSymbol withArguments: anArray inSuperclass: aClass [

	<primitive: 'object.performInSuperclass'>
	^ self errorPerforming: aSymbol with: anArray
]

{ #category : 'message performing' }
Object >> perform: aSymbol withEnoughArguments: anArray [

	| arguments |
	arguments := Array new: aSymbol numArgs.
	1
		to: (arguments size min: anArray size)
		do: [ :index | arguments at: index put: (anArray at: index) ].
	^ self perform: aSymbol withArguments: arguments
]

{ #category : 'copying' }
Object >> postCopy [
	"Sent to a new copy, so that it can copy what it must not share."
]

{ #category : 'error handling' }
Object >> primitiveFailed [

	^ PrimitiveFailed signalFor: thisContext sender selector in: self
]

{ #category : 'printing' }
Object >> printNl [

	Transcript showCr: self printString
]

{ #category : 'printing' }
Object >> printOn: aStream [

	| name |
	name := self class name.
	aStream
		nextPutAll: (name first isVowel ifTrue: [ 'an ' ] ifFalse: [ 'a ' ]);
		nextPutAll: name
]

{ #category : 'printing' }
Object >> printString [
	"Cut off at 50,000 characters, so that printing a huge or endless structure ends."

	^ self printStringLimitedTo: 50000
]

{ #category : 'printing' }
Object >> printStringLimitedTo: limit [

	| text |
	text := String streamContents: [ :stream | self printOn: stream ] limitedTo: limit.
	^ text size < limit ifTrue: [ text ] ifFalse: [ text , '...etc...' ]
]

{ #category : 'reflection' }
Object >> readSlotNamed: aString [

	^ self instVarNamed: aString
]

{ #category : 'updating' }
Object >> release [
	"Lets go of what should not outlive me."
]

{ #category : 'class membership' }
Object >> respondsTo: aSymbol [

	^ self class canUnderstand: aSymbol
]

{ #category : 'reflection' }
Object >> setIsReadOnlyObject: aBoolean [

	<primitive: 'object.setReadOnly'>
	self isReadOnlyObject = aBoolean ifFalse: [
		self error: 'Whether this ' , self className , ' is read-only cannot be changed' ]
]

{ #category : 'copying' }
Object >> shallowCopy [

	<primitive: 'object.shallowCopy'>
	^ self primitiveFailed
]

{ #category : 'error handling' }
Object >> shouldBeImplemented [

	^ ShouldBeImplemented signalFor: thisContext sender selector in: self
]

{ #category : 'error handling' }
Object >> shouldNotImplement [

	^ ShouldNotImplement signalFor: thisContext sender selector in: self
]

{ #category : 'accessing' }
Object >> size [

	<primitive: 'object.size'>
	^ self errorNotIndexable
]

{ #category : 'class membership' }
Object >> species [
	"The class of which to make an object like this one."

	^ self class
]

{ #category : 'printing' }
Object >> storeOn: aStream [
	"Writes an expression that makes an object like this one."

	aStream nextPut: $(; nextPutAll: self class name; nextPutAll: ' basicNew'.
	self class isVariable ifTrue: [ aStream nextPutAll: ': '; print: self basicSize ].
	1 to: self class instSize do: [ :index |
		aStream nextPutAll: ' instVarAt: '; print: index; nextPutAll: ' put: '.
		(self instVarAt: index) storeOn: aStream.
		aStream nextPut: $; ].
	1 to: self basicSize do: [ :index |
		aStream nextPutAll: ' basicAt: '; print: index; nextPutAll: ' put: '.
		(self basicAt: index) storeOn: aStream.
		aStream nextPut: $; ].
	aStream nextPutAll: ' yourself)'
]

{ #category : 'printing' }
Object >> storeString [

	^ String streamContents: [ :stream | self storeOn: stream ]
]

{ #category : 'error handling' }
Object >> subclassResponsibility [

	^ SubclassResponsibility signalFor: thisContext sender selector in: self
]

{ #category : 'printing' }
Object >> trace [

	Transcript show: self
]

{ #category : 'printing' }
Object >> trace: anObject [

	anObject trace
]

{ #category : 'printing' }
Object >> traceCr [

	Transcript showCr: self
]

{ #category : 'printing' }
Object >> traceCr: anObject [

	anObject traceCr
]

{ #category : 'updating' }
Object >> update: anAspect [
	"Sent by a Model on which I depend, when it has changed."
]

{ #category : 'updating' }
Object >> update: anAspect with: anObject [

	self update: anAspect
]

{ #category : 'accessing' }
Object >> value [

	^ self
]

{ #category : 'accessing' }
Object >> valueWithArguments: anArray [

	^ self
]

{ #category : 'accessing' }
Object >> valueWithEnoughArguments: anArray [

	^ self
]

{ #category : 'accessing' }
Object >> valueWithPossibleArgs: anArray [

	^ self
]

{ #category : 'copying' }
Object >> veryDeepCopy [

	^ self deepCopy
]

{ #category : 'reflection' }
Object >> writeSlotNamed: aString value: anObject [

	^ self instVarNamed: aString put: anObject
]

{ #category : 'accessing' }
Object >> yourself [

	^ self
]

{ #category : 'comparing' }
Object >> ~= anObject [

	^ (self = anObject) not
]
