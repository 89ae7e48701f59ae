"
I am the root of all collections. A subclass supplies do: and, if it can change size, add: and remove:ifAbsent:; I build enumeration, conversion, arithmetic and printing on those.
"
Class {
	#name : 'Collection',
	#superclass : 'Object',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
Collection class >> empty [

	^ self new
]

{ #category : 'testing' }
Collection class >> isAbstract [

	^ self == Collection
]

{ #category : 'instance creation' }
Collection class >> newFrom: aCollection [

	^ self withAll: aCollection
]

{ #category : 'instance creation' }
Collection class >> ofSize: size [
	"A collection with room for that many elements; in a sequence they are ready for at:put:."

	^ self new: size
]

{ #category : 'instance creation' }
Collection class >> with: a [

	^ self new add: a; yourself
]

{ #category : 'instance creation' }
Collection class >> with: a with: b [

	^ self new add: a; add: b; yourself
]

{ #category : 'instance creation' }
Collection class >> with: a with: b with: c [

	^ self new add: a; add: b; add: c; yourself
]

{ #category : 'instance creation' }
Collection class >> with: a with: b with: c with: d [

	^ self withAll: { a. b. c. d }
]

{ #category : 'instance creation' }
Collection class >> with: a with: b with: c with: d with: e [

	^ self withAll: { a. b. c. d. e }
]

{ #category : 'instance creation' }
Collection class >> with: a with: b with: c with: d with: e with: f [

	^ self withAll: { a. b. c. d. e. f }
]

{ #category : 'instance creation' }
Collection class >> withAll: aCollection [

	^ self new
		  addAll: aCollection;
		  yourself
]

{ #category : 'set operations' }
Collection >> & aCollection [

	^ self intersection: aCollection
]

{ #category : 'arithmetic' }
Collection >> * operand [

	^ self combineWith: operand using: #*
]

{ #category : 'arithmetic' }
Collection >> ** operand [

	^ self raisedTo: operand
]

{ #category : 'arithmetic' }
Collection >> + operand [

	^ self combineWith: operand using: #+
]

{ #category : 'copying' }
Collection >> , aCollection [

	^ self copy
		  addAll: aCollection;
		  yourself
]

{ #category : 'arithmetic' }
Collection >> - operand [

	^ self combineWith: operand using: #-
]

{ #category : 'arithmetic' }
Collection >> / operand [

	^ self combineWith: operand using: #/
]

{ #category : 'arithmetic' }
Collection >> // operand [

	^ self combineWith: operand using: #//
]

{ #category : 'set operations' }
Collection >> \ aCollection [

	^ self difference: aCollection
]

{ #category : 'arithmetic' }
Collection >> \\ operand [

	^ self combineWith: operand using: #'\\'
]

{ #category : 'math functions' }
Collection >> abs [

	^ self collect: [ :each | each abs ]
]

{ #category : 'arithmetic' }
Collection >> adaptToCollection: aCollection andSend: selector [

	(aCollection isSequenceable and: [ self isSequenceable ]) ifFalse: [
		^ self error: 'Only sequenceable collections may be combined arithmetically' ].
	^ aCollection with: self collect: [ :left :right | left perform: selector with: right ]
]

{ #category : 'arithmetic' }
Collection >> adaptToFloat: aFloat andSend: selector [

	^ self adaptToNumber: aFloat andSend: selector
]

{ #category : 'arithmetic' }
Collection >> adaptToFraction: aFraction andSend: selector [

	^ self adaptToNumber: aFraction andSend: selector
]

{ #category : 'arithmetic' }
Collection >> adaptToInteger: anInteger andSend: selector [

	^ self adaptToNumber: anInteger andSend: selector
]

{ #category : 'arithmetic' }
Collection >> adaptToNumber: aNumber andSend: selector [

	^ self collect: [ :each | aNumber perform: selector with: each ]
]

{ #category : 'arithmetic' }
Collection >> adaptToPoint: aPoint andSend: selector [

	^ self collect: [ :each | aPoint perform: selector with: each ]
]

{ #category : 'adding' }
Collection >> add: anObject [

	^ self subclassResponsibility
]

{ #category : 'adding' }
Collection >> add: anObject withOccurrences: count [

	count timesRepeat: [ self add: anObject ].
	^ anObject
]

{ #category : 'adding' }
Collection >> addAll: aCollection [

	(aCollection == self ifTrue: [ self copy ] ifFalse: [ aCollection ]) do: [ :each | self add: each ].
	^ aCollection
]

{ #category : 'adding' }
Collection >> addIfNotPresent: anObject [

	(self includes: anObject) ifFalse: [ self add: anObject ].
	^ anObject
]

{ #category : 'enumerating' }
Collection >> allSatisfy: aBlock [

	self do: [ :each | (aBlock value: each) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'accessing' }
Collection >> anyOne [

	self do: [ :each | ^ each ].
	^ self errorEmptyCollection
]

{ #category : 'enumerating' }
Collection >> anySatisfy: aBlock [

	self do: [ :each | (aBlock value: each) ifTrue: [ ^ true ] ].
	^ false
]

{ #category : 'math functions' }
Collection >> arcCos [

	^ self collect: [ :each | each arcCos ]
]

{ #category : 'math functions' }
Collection >> arcSin [

	^ self collect: [ :each | each arcSin ]
]

{ #category : 'math functions' }
Collection >> arcTan [

	^ self collect: [ :each | each arcTan ]
]

{ #category : 'converting' }
Collection >> asArray [

	| result index |
	result := Array new: self size.
	index := 0.
	self do: [ :each | result at: (index := index + 1) put: each ].
	^ result
]

{ #category : 'converting' }
Collection >> asBag [

	^ Bag withAll: self
]

{ #category : 'converting' }
Collection >> asByteArray [

	^ ByteArray withAll: self
]

{ #category : 'converting' }
Collection >> asCharacterSet [

	^ CharacterSet newFrom: self
]

{ #category : 'printing' }
Collection >> asCommaString [

	^ String streamContents: [ :stream | self asStringOn: stream delimiter: ', ' ]
]

{ #category : 'printing' }
Collection >> asCommaStringAnd [

	^ String streamContents: [ :stream | self asStringOn: stream delimiter: ', ' last: ' and ' ]
]

{ #category : 'converting' }
Collection >> asDictionary [

	^ Dictionary newFrom: self
]

{ #category : 'converting' }
Collection >> asFloat32Array [

	^ Float32Array withAll: self
]

{ #category : 'converting' }
Collection >> asFloat64Array [

	^ Float64Array withAll: self
]

{ #category : 'converting' }
Collection >> asIdentitySet [

	^ IdentitySet withAll: self
]

{ #category : 'converting' }
Collection >> asIntegerArray [

	^ IntegerArray withAll: self
]

{ #category : 'converting' }
Collection >> asLinkedList [

	^ LinkedList withAll: self
]

{ #category : 'converting' }
Collection >> asNewArray [

	^ Array withAll: self
]

{ #category : 'converting' }
Collection >> asOrderedCollection [

	^ OrderedCollection withAll: self
]

{ #category : 'converting' }
Collection >> asOrderedDictionary [

	^ OrderedDictionary newFrom: self
]

{ #category : 'converting' }
Collection >> asSet [

	^ Set withAll: self
]

{ #category : 'converting' }
Collection >> asSortedCollection [

	^ SortedCollection withAll: self
]

{ #category : 'converting' }
Collection >> asSortedCollection: sortBlock [

	^ (SortedCollection sortBlock: sortBlock)
		  addAll: self;
		  yourself
]

{ #category : 'printing' }
Collection >> asStringOn: aStream delimiter: delimiter [

	self asStringOn: aStream delimiter: delimiter last: delimiter
]

{ #category : 'printing' }
Collection >> asStringOn: aStream delimiter: delimiter last: lastDelimiter [

	| size |
	size := self size.
	self withIndexDo: [ :each :index |
		index > 1 ifTrue: [
			aStream nextPutAll: (index = size ifTrue: [ lastDelimiter ] ifFalse: [ delimiter ]) asString ].
		aStream nextPutAll: each asString ]
]

{ #category : 'converting' }
Collection >> asWordArray [

	^ WordArray withAll: self
]

{ #category : 'enumerating' }
Collection >> associationsDo: aBlock [
	"For a collection whose elements are associations."

	self do: aBlock
]

{ #category : 'statistics' }
Collection >> average [

	^ self sum / self size
]

{ #category : 'statistics' }
Collection >> averageIfEmpty: emptyBlock [

	^ self isEmpty ifTrue: [ emptyBlock value ] ifFalse: [ self average ]
]

{ #category : 'accessing' }
Collection >> capacity [

	^ self size
]

{ #category : 'math functions' }
Collection >> ceiling [

	^ self collect: [ :each | each ceiling ]
]

{ #category : 'enumerating' }
Collection >> collect: aBlock [

	| result |
	result := self copyEmpty.
	self do: [ :each | result add: (aBlock value: each) ].
	^ result
]

{ #category : 'enumerating' }
Collection >> collect: aBlock as: aClass [

	| results |
	results := OrderedCollection new.
	self do: [ :each | results addLast: (aBlock value: each) ].
	^ aClass newFrom: results
]

{ #category : 'enumerating' }
Collection >> collect: aBlock into: aCollection [

	^ aCollection fillFrom: self with: aBlock
]

{ #category : 'enumerating' }
Collection >> collect: collectBlock thenDo: doBlock [

	self do: [ :each | doBlock value: (collectBlock value: each) ]
]

{ #category : 'enumerating' }
Collection >> collect: collectBlock thenReject: rejectBlock [

	^ (self collect: collectBlock) reject: rejectBlock
]

{ #category : 'enumerating' }
Collection >> collect: collectBlock thenSelect: selectBlock [

	^ (self collect: collectBlock) select: selectBlock
]

{ #category : 'private' }
Collection >> combineWith: operand using: selector [

	(operand isCollection and: [ operand isString not ]) ifTrue: [
		^ operand adaptToCollection: self andSend: selector ].
	^ self collect: [ :each | each perform: selector with: operand ]
]

{ #category : 'testing' }
Collection >> contains: aBlock [

	^ self anySatisfy: aBlock
]

{ #category : 'accessing' }
Collection >> contents [

	^ self
]

{ #category : 'copying' }
Collection >> copyEmpty [

	^ self species new
]

{ #category : 'copying' }
Collection >> copyWith: anObject [

	^ self copy
		  add: anObject;
		  yourself
]

{ #category : 'copying' }
Collection >> copyWithAll: aCollection [

	^ self , aCollection
]

{ #category : 'copying' }
Collection >> copyWithout: anObject [

	^ self reject: [ :each | each = anObject ]
]

{ #category : 'copying' }
Collection >> copyWithoutAll: aCollection [

	^ self reject: [ :each | aCollection includes: each ]
]

{ #category : 'copying' }
Collection >> copyWithoutDuplicates [

	^ self asSet asArray
]

{ #category : 'copying' }
Collection >> copyWithoutFirstOccurrenceOf: anObject [

	| isFound |
	isFound := false.
	^ self reject: [ :each | isFound not and: [ isFound := each = anObject ] ]
]

{ #category : 'math functions' }
Collection >> cos [

	^ self collect: [ :each | each cos ]
]

{ #category : 'enumerating' }
Collection >> count: aBlock [

	| count |
	count := 0.
	self do: [ :each | (aBlock value: each) ifTrue: [ count := count + 1 ] ].
	^ count
]

{ #category : 'math functions' }
Collection >> degreeCos [

	^ self collect: [ :each | each degreeCos ]
]

{ #category : 'math functions' }
Collection >> degreeSin [

	^ self collect: [ :each | each degreeSin ]
]

{ #category : 'enumerating' }
Collection >> detect: aBlock [

	^ self detect: aBlock ifNone: [ self errorNotFound: aBlock ]
]

{ #category : 'enumerating' }
Collection >> detect: aBlock ifFound: foundBlock [

	self detect: aBlock ifFound: foundBlock ifNone: [ nil ]
]

{ #category : 'enumerating' }
Collection >> detect: aBlock ifFound: foundBlock ifNone: noneBlock [

	^ foundBlock cull: (self detect: aBlock ifNone: [ ^ noneBlock value ])
]

{ #category : 'enumerating' }
Collection >> detect: aBlock ifNone: noneBlock [

	self do: [ :each | (aBlock value: each) ifTrue: [ ^ each ] ].
	^ noneBlock value
]

{ #category : 'enumerating' }
Collection >> detectMax: aBlock [
	"The first element for which aBlock answers the most, or nil if I am empty."

	| best most |
	self do: [ :each |
		| measure |
		measure := aBlock value: each.
		(most isNil or: [ measure > most ]) ifTrue: [
			best := each.
			most := measure ] ].
	^ best
]

{ #category : 'enumerating' }
Collection >> detectMin: aBlock [
	"The first element for which aBlock answers the least, or nil if I am empty."

	| best least |
	self do: [ :each |
		| measure |
		measure := aBlock value: each.
		(least isNil or: [ measure < least ]) ifTrue: [
			best := each.
			least := measure ] ].
	^ best
]

{ #category : 'statistics' }
Collection >> detectSum: aBlock [

	^ self sumNumbers: aBlock
]

{ #category : 'set operations' }
Collection >> difference: aCollection [

	| unwanted |
	unwanted := aCollection asSet.
	^ self reject: [ :each | unwanted includes: each ]
]

{ #category : 'printing' }
Collection >> displayStringOn: aStream [

	self printNameOn: aStream.
	aStream
		nextPutAll: ' [';
		print: self size;
		nextPutAll: (self size = 1 ifTrue: [ ' item] ' ] ifFalse: [ ' items] ' ]).
	self size <= 3000 ifTrue: [ self printElementsOn: aStream ]
]

{ #category : 'enumerating' }
Collection >> do: aBlock [

	self subclassResponsibility
]

{ #category : 'enumerating' }
Collection >> do: aBlock displayingProgress: label [
	"No progress is shown."

	self do: aBlock
]

{ #category : 'enumerating' }
Collection >> do: aBlock separatedBy: separatorBlock [

	| isFirst |
	isFirst := true.
	self do: [ :each |
		isFirst ifTrue: [ isFirst := false ] ifFalse: [ separatorBlock value ].
		aBlock value: each ]
]

{ #category : 'enumerating' }
Collection >> do: aBlock without: anObject [

	self do: [ :each | anObject = each ifFalse: [ aBlock value: each ] ]
]

{ #category : 'enumerating' }
Collection >> doWithIndex: aBlock [

	self withIndexDo: aBlock
]

{ #category : 'error handling' }
Collection >> emptyCheck [

	self isEmpty ifTrue: [ self errorEmptyCollection ]
]

{ #category : 'error handling' }
Collection >> errorEmptyCollection [

	^ CollectionIsEmpty signalWith: self
]

{ #category : 'error handling' }
Collection >> errorNotFound: anObject [

	^ NotFound signalFor: anObject in: self
]

{ #category : 'error handling' }
Collection >> errorSizeMismatch [

	^ SizeMismatch signal
]

{ #category : 'math functions' }
Collection >> exp [

	^ self collect: [ :each | each exp ]
]

{ #category : 'private' }
Collection >> fillFrom: aCollection with: aBlock [

	aCollection do: [ :each | self add: (aBlock value: each) ]
]

{ #category : 'enumerating' }
Collection >> flatCollect: aBlock [
	"Joins the collections that aBlock answers into one of my kind."

	^ self flatCollect: aBlock as: self species
]

{ #category : 'enumerating' }
Collection >> flatCollect: aBlock as: aClass [

	| results |
	results := OrderedCollection new.
	self do: [ :each | results addAll: (aBlock value: each) ].
	^ aClass withAll: results
]

{ #category : 'enumerating' }
Collection >> flatCollectAsSet: aBlock [

	^ self flatCollect: aBlock as: Set
]

{ #category : 'converting' }
Collection >> flatten [

	^ self flattened
]

{ #category : 'converting' }
Collection >> flattenOn: aStream [

	self do: [ :each | each flattenOn: aStream ]
]

{ #category : 'converting' }
Collection >> flattened [
	"An array of the leaves of me and the collections in me, at any depth. A string is a leaf."

	^ Array streamContents: [ :stream | self flattenOn: stream ]
]

{ #category : 'math functions' }
Collection >> floor [

	^ self collect: [ :each | each floor ]
]

{ #category : 'enumerating' }
Collection >> fold: aBlock [

	^ self reduce: aBlock
]

{ #category : 'enumerating' }
Collection >> gather: aBlock [

	^ self flatCollect: aBlock
]

{ #category : 'enumerating' }
Collection >> groupBy: aBlock [

	^ self groupedBy: aBlock
]

{ #category : 'enumerating' }
Collection >> groupBy: aBlock having: selectBlock [

	^ self groupedBy: aBlock having: selectBlock
]

{ #category : 'enumerating' }
Collection >> groupedBy: aBlock [
	"An ordered dictionary from each value of aBlock to a collection, of my kind, of the elements
	that gave it."

	| groups |
	groups := OrderedDictionary new.
	self do: [ :each |
		(groups at: (aBlock value: each) ifAbsentPut: [ OrderedCollection new ]) addLast: each ].
	^ self species == OrderedCollection
		  ifTrue: [ groups ]
		  ifFalse: [ groups collect: [ :group | self newWithAll: group ] ]
]

{ #category : 'enumerating' }
Collection >> groupedBy: aBlock having: selectBlock [

	^ (self groupedBy: aBlock) select: selectBlock
]

{ #category : 'comparing' }
Collection >> hash [
	"Elements count only in a small collection, so that hashing a large one is quick."

	| hash |
	hash := self species hash + self size.
	self size <= 10 ifTrue: [ self do: [ :each | hash := hash bitXor: each hash ] ].
	^ hash
]

{ #category : 'testing' }
Collection >> identityIncludes: anObject [

	self do: [ :each | each == anObject ifTrue: [ ^ true ] ].
	^ false
]

{ #category : 'testing' }
Collection >> ifEmpty: emptyBlock [

	^ self isEmpty ifTrue: [ emptyBlock value ] ifFalse: [ self ]
]

{ #category : 'testing' }
Collection >> ifEmpty: emptyBlock ifNotEmpty: aBlock [

	^ self isEmpty ifTrue: [ emptyBlock value ] ifFalse: [ aBlock cull: self ]
]

{ #category : 'testing' }
Collection >> ifEmpty: emptyBlock ifNotEmptyDo: aBlock [

	^ self ifEmpty: emptyBlock ifNotEmpty: aBlock
]

{ #category : 'testing' }
Collection >> ifNotEmpty: aBlock [

	^ self isEmpty ifTrue: [ self ] ifFalse: [ aBlock cull: self ]
]

{ #category : 'testing' }
Collection >> ifNotEmpty: aBlock ifEmpty: emptyBlock [

	^ self ifEmpty: emptyBlock ifNotEmpty: aBlock
]

{ #category : 'testing' }
Collection >> ifNotEmptyDo: aBlock [

	^ self ifNotEmpty: aBlock
]

{ #category : 'testing' }
Collection >> ifNotEmptyDo: aBlock ifEmpty: emptyBlock [

	^ self ifNotEmpty: aBlock ifEmpty: emptyBlock
]

{ #category : 'testing' }
Collection >> includes: anObject [

	self do: [ :each | each = anObject ifTrue: [ ^ true ] ].
	^ false
]

{ #category : 'testing' }
Collection >> includesAll: aCollection [

	aCollection do: [ :each | (self includes: each) ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'testing' }
Collection >> includesAllOf: aCollection [

	^ self includesAll: aCollection
]

{ #category : 'testing' }
Collection >> includesAny: aCollection [

	aCollection do: [ :each | (self includes: each) ifTrue: [ ^ true ] ].
	^ false
]

{ #category : 'testing' }
Collection >> includesAnyOf: aCollection [

	^ self includesAny: aCollection
]

{ #category : 'testing' }
Collection >> includesSubstringAnywhere: aString [
	"Whether a string among my elements, at any depth, contains aString."

	^ self anySatisfy: [ :each |
		  each isString
			  ifTrue: [ each includesSubstring: aString ]
			  ifFalse: [ each isCollection and: [ each includesSubstringAnywhere: aString ] ] ]
]

{ #category : 'enumerating' }
Collection >> inject: initialValue into: aBlock [

	| result |
	result := initialValue.
	self do: [ :each | result := aBlock value: result value: each ].
	^ result
]

{ #category : 'set operations' }
Collection >> intersection: aCollection [
	"The elements that both of us have, each once."

	| wanted |
	wanted := aCollection asSet.
	^ self newWithAll: (self asSet select: [ :each | wanted includes: each ]) asArray
]

{ #category : 'testing' }
Collection >> isCollection [

	^ true
]

{ #category : 'testing' }
Collection >> isEmpty [

	^ self size = 0
]

{ #category : 'testing' }
Collection >> isEmptyOrNil [

	^ self isEmpty
]

{ #category : 'testing' }
Collection >> isNotEmpty [

	^ self isEmpty not
]

{ #category : 'testing' }
Collection >> isSequenceable [

	^ false
]

{ #category : 'splitting and joining' }
Collection >> joinUsing: joiner [

	^ joiner join: self
]

{ #category : 'splitting and joining' }
Collection >> joinUsing: joiner last: lastJoiner [

	^ String streamContents: [ :stream | self asStringOn: stream delimiter: joiner last: lastJoiner ]
]

{ #category : 'math functions' }
Collection >> ln [

	^ self collect: [ :each | each ln ]
]

{ #category : 'math functions' }
Collection >> log [

	^ self collect: [ :each | each log ]
]

{ #category : 'statistics' }
Collection >> max [

	^ self inject: self anyOne into: [ :most :each | most max: each ]
]

{ #category : 'statistics' }
Collection >> max: aBlock [
	"The greatest value that aBlock answers for an element, or nil if I am empty."

	^ self isEmpty ifFalse: [ (self asArray collect: aBlock) max ]
]

{ #category : 'statistics' }
Collection >> maxValue: aBlock [

	^ self max: aBlock
]

{ #category : 'statistics' }
Collection >> median [

	^ self asSortedCollection median
]

{ #category : 'statistics' }
Collection >> min [

	^ self inject: self anyOne into: [ :least :each | least min: each ]
]

{ #category : 'statistics' }
Collection >> min: aBlock [
	"The least value that aBlock answers for an element, or nil if I am empty."

	^ self isEmpty ifFalse: [ (self asArray collect: aBlock) min ]
]

{ #category : 'statistics' }
Collection >> minValue: aBlock [

	^ self min: aBlock
]

{ #category : 'math functions' }
Collection >> negated [

	^ self collect: [ :each | each negated ]
]

{ #category : 'private' }
Collection >> newWithAll: aCollection [

	^ self species withAll: aCollection
]

{ #category : 'enumerating' }
Collection >> noneSatisfy: aBlock [

	^ (self anySatisfy: aBlock) not
]

{ #category : 'testing' }
Collection >> notEmpty [

	^ self isEmpty not
]

{ #category : 'testing' }
Collection >> occurrencesOf: anObject [

	^ self count: [ :each | each = anObject ]
]

{ #category : 'printing' }
Collection >> printElementsOn: aStream [

	aStream nextPut: $(.
	self printOn: aStream delimiter: ' '.
	aStream nextPut: $)
]

{ #category : 'printing' }
Collection >> printNameOn: aStream [

	super printOn: aStream
]

{ #category : 'printing' }
Collection >> printOn: aStream [

	self printNameOn: aStream.
	self printElementsOn: aStream
]

{ #category : 'printing' }
Collection >> printOn: aStream delimiter: delimiter [

	self do: [ :each | aStream print: each ] separatedBy: [ aStream nextPutAll: delimiter asString ]
]

{ #category : 'printing' }
Collection >> printOn: aStream delimiter: delimiter last: lastDelimiter [

	(self asArray collect: [ :each | each printString ])
		asStringOn: aStream
		delimiter: delimiter
		last: lastDelimiter
]

{ #category : 'arithmetic' }
Collection >> raisedTo: operand [

	^ self combineWith: operand using: #raisedTo:
]

{ #category : 'statistics' }
Collection >> range [

	^ self max - self min
]

{ #category : 'math functions' }
Collection >> reciprocal [

	^ self collect: [ :each | each reciprocal ]
]

{ #category : 'enumerating' }
Collection >> reduce: aBlock [
	"Combines my elements from left to right: #(1 2 3) reduce: [ :a :b | a + b ] is 6."

	^ self asArray reduceLeft: aBlock
]

{ #category : 'enumerating' }
Collection >> reject: aBlock [

	^ self select: [ :each | (aBlock value: each) == false ]
]

{ #category : 'enumerating' }
Collection >> reject: rejectBlock thenCollect: collectBlock [

	^ (self reject: rejectBlock) collect: collectBlock
]

{ #category : 'enumerating' }
Collection >> reject: rejectBlock thenDo: doBlock [

	self do: [ :each | (rejectBlock value: each) ifFalse: [ doBlock value: each ] ]
]

{ #category : 'removing' }
Collection >> remove: anObject [

	^ self remove: anObject ifAbsent: [ self errorNotFound: anObject ]
]

{ #category : 'removing' }
Collection >> remove: anObject ifAbsent: absentBlock [

	^ self subclassResponsibility
]

{ #category : 'removing' }
Collection >> removeAll [

	self copy do: [ :each | self remove: each ]
]

{ #category : 'removing' }
Collection >> removeAll: aCollection [

	aCollection == self ifTrue: [ ^ self removeAll ].
	aCollection do: [ :each | self remove: each ].
	^ aCollection
]

{ #category : 'removing' }
Collection >> removeAllFoundIn: aCollection [

	aCollection == self ifTrue: [ ^ self removeAll ].
	aCollection do: [ :each | self remove: each ifAbsent: [ nil ] ].
	^ aCollection
]

{ #category : 'removing' }
Collection >> removeAllSuchThat: aBlock [

	self copy do: [ :each | (aBlock value: each) ifTrue: [ self remove: each ] ]
]

{ #category : 'math functions' }
Collection >> round: places [

	^ self collect: [ :each | each round: places ]
]

{ #category : 'math functions' }
Collection >> roundTo: quantum [

	^ self collect: [ :each | each roundTo: quantum ]
]

{ #category : 'math functions' }
Collection >> rounded [

	^ self collect: [ :each | each rounded ]
]

{ #category : 'enumerating' }
Collection >> select: aBlock [

	| result |
	result := self copyEmpty.
	self do: [ :each | (aBlock value: each) ifTrue: [ result add: each ] ].
	^ result
]

{ #category : 'enumerating' }
Collection >> select: selectBlock thenCollect: collectBlock [

	^ (self select: selectBlock) collect: collectBlock
]

{ #category : 'enumerating' }
Collection >> select: selectBlock thenDo: doBlock [

	self do: [ :each | (selectBlock value: each) ifTrue: [ doBlock value: each ] ]
]

{ #category : 'math functions' }
Collection >> sign [

	^ self collect: [ :each | each sign ]
]

{ #category : 'math functions' }
Collection >> sin [

	^ self collect: [ :each | each sin ]
]

{ #category : 'accessing' }
Collection >> size [

	| count |
	count := 0.
	self do: [ :each | count := count + 1 ].
	^ count
]

{ #category : 'sorting' }
Collection >> sortBy: sortBlock [

	^ self asOrderedCollection sorted: sortBlock
]

{ #category : 'sorting' }
Collection >> sorted [

	^ self sorted: [ :a :b | a <= b ]
]

{ #category : 'sorting' }
Collection >> sorted: sortBlock [

	^ self asNewArray sort: sortBlock
]

{ #category : 'math functions' }
Collection >> sqrt [

	^ self collect: [ :each | each sqrt ]
]

{ #category : 'math functions' }
Collection >> squared [

	^ self collect: [ :each | each squared ]
]

{ #category : 'statistics' }
Collection >> stdev [
	"The standard deviation of a sample."

	^ self size = 1 ifTrue: [ 0 ] ifFalse: [ self variance sqrt ]
]

{ #category : 'printing' }
Collection >> storeOn: aStream [

	aStream nextPutAll: '(('; nextPutAll: self class name; nextPutAll: ' new)'.
	self do: [ :each | aStream nextPutAll: ' add: '; store: each; nextPut: $; ].
	self isEmpty ifFalse: [ aStream nextPutAll: ' yourself' ].
	aStream nextPut: $)
]

{ #category : 'statistics' }
Collection >> sum [
	"An error if I am empty, since I may hold points or durations. sumNumbers answers 0 then."

	^ self sum: [ :each | each ] ifEmpty: [ self errorEmptyCollection ]
]

{ #category : 'statistics' }
Collection >> sum: aBlock [

	^ self sum: aBlock ifEmpty: [ 0 ]
]

{ #category : 'statistics' }
Collection >> sum: aBlock ifEmpty: emptyBlock [
	"Starts from the first value, not from zero, so it also adds up points and durations."

	self isEmpty ifTrue: [ ^ emptyBlock value ].
	^ self inject: nil into: [ :sum :each |
		  sum ifNil: [ aBlock value: each ] ifNotNil: [ sum + (aBlock value: each) ] ]
]

{ #category : 'statistics' }
Collection >> sumNumbers [

	^ self inject: 0 into: [ :sum :each | sum + each ]
]

{ #category : 'statistics' }
Collection >> sumNumbers: aBlock [

	^ self inject: 0 into: [ :sum :each | sum + (aBlock value: each) ]
]

{ #category : 'math functions' }
Collection >> tan [

	^ self collect: [ :each | each tan ]
]

{ #category : 'math functions' }
Collection >> truncated [

	^ self collect: [ :each | each truncated ]
]

{ #category : 'set operations' }
Collection >> union: aCollection [
	"The elements that either of us has, each once."

	| all |
	all := Set withAll: self.
	all addAll: aCollection.
	^ self newWithAll: all asArray
]

{ #category : 'statistics' }
Collection >> variance [
	"The variance of a sample."

	| mean |
	mean := self average.
	^ (self sumNumbers: [ :each | (each - mean) squared ]) / (self size - 1)
]

{ #category : 'enumerating' }
Collection >> withIndexDo: aBlock [
	"Evaluates aBlock with each element and then its position, from 1."

	| index |
	index := 0.
	self do: [ :each | aBlock value: each value: (index := index + 1) ]
]

{ #category : 'set operations' }
Collection >> | aCollection [

	^ self union: aCollection
]
