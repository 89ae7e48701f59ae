"
I map keys to values, comparing keys by =, and keep them in the order they were first added. As a collection I am my values: do:, collect:, select: and includes: work on those.
"
Class {
	#name : 'Dictionary',
	#superclass : 'HashedCollection',
	#type : 'map',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
Dictionary class >> newFrom: associations [
	"From a dictionary or a collection of associations."

	| result |
	result := self new.
	associations associationsDo: [ :each | result at: each key put: each value ].
	^ result
]

{ #category : 'instance creation' }
Dictionary class >> newFromKeys: keys andValues: values [

	| result |
	result := self new.
	keys with: values do: [ :key :value | result at: key put: value ].
	^ result
]

{ #category : 'instance creation' }
Dictionary class >> newFromPairs: aSequence [
	"From a key, its value, the next key, and so on."

	| result |
	result := self new.
	aSequence pairsDo: [ :key :value | result at: key put: value ].
	^ result
]

{ #category : 'comparing' }
Dictionary >> = other [

	self == other ifTrue: [ ^ true ].
	(self species == other species and: [ self size = other size ]) ifFalse: [ ^ false ].
	self keysAndValuesDo: [ :key :value |
		(other at: key ifAbsent: [ ^ false ]) = value ifFalse: [ ^ false ] ].
	^ true
]

{ #category : 'adding' }
Dictionary >> add: anAssociation [

	self at: anAssociation key put: anAssociation value.
	^ anAssociation
]

{ #category : 'adding' }
Dictionary >> addAll: associations [
	"From a dictionary or a collection of associations."

	associations == self ifFalse: [ associations associationsDo: [ :each | self add: each ] ].
	^ associations
]

{ #category : 'converting' }
Dictionary >> asArray [

	^ self values
]

{ #category : 'converting' }
Dictionary >> asDictionary [

	^ self class == Dictionary ifTrue: [ self ] ifFalse: [ super asDictionary ]
]

{ #category : 'accessing' }
Dictionary >> associationAt: key [

	^ self associationAt: key ifAbsent: [ self errorKeyNotFound: key ]
]

{ #category : 'accessing' }
Dictionary >> associationAt: key ifAbsent: absentBlock [

	| entry |
	entry := self tableEntryFor: key.
	^ entry = 0
		  ifTrue: [ absentBlock value ]
		  ifFalse: [ DictionaryAssociation key: (self keyAtEntry: entry) in: self ]
]

{ #category : 'accessing' }
Dictionary >> associationAt: key ifPresent: aBlock [

	^ self associationAt: key ifPresent: aBlock ifAbsent: [ nil ]
]

{ #category : 'accessing' }
Dictionary >> associationAt: key ifPresent: aBlock ifAbsent: absentBlock [

	^ aBlock cull: (self associationAt: key ifAbsent: [ ^ absentBlock value ])
]

{ #category : 'accessing' }
Dictionary >> associations [
	"New associations: changing one does not change me."

	^ self tableKeys with: self values collect: [ :key :value | key -> value ]
]

{ #category : 'enumerating' }
Dictionary >> associationsDo: aBlock [
	"If aBlock changes the value of an association, that changes me."

	self keysAndValuesDo: [ :key :value |
		| association |
		association := key -> value.
		aBlock value: association.
		(association value ~~ value and: [ self includesKey: key ]) ifTrue: [
			self at: key put: association value ] ]
]

{ #category : 'enumerating' }
Dictionary >> associationsSelect: aBlock [

	| result |
	result := self copyEmpty.
	self associationsDo: [ :each | (aBlock value: each) ifTrue: [ result add: each ] ].
	^ result
]

{ #category : 'accessing' }
Dictionary >> at: key [

	<primitive: 'table.at'>
	^ self at: key ifAbsent: [ self errorKeyNotFound: key ]
]

{ #category : 'nested dictionaries' }
Dictionary >> at: firstKey at: secondKey [

	^ (self at: firstKey) at: secondKey
]

{ #category : 'nested dictionaries' }
Dictionary >> at: firstKey at: secondKey ifAbsent: absentBlock [

	^ (self at: firstKey ifAbsent: [ ^ absentBlock value ]) at: secondKey ifAbsent: absentBlock
]

{ #category : 'nested dictionaries' }
Dictionary >> at: firstKey at: secondKey ifAbsentPut: aBlock [

	^ (self at: firstKey ifAbsentPut: [ self copyEmpty ]) at: secondKey ifAbsentPut: aBlock
]

{ #category : 'nested dictionaries' }
Dictionary >> at: firstKey at: secondKey put: anObject [

	^ (self at: firstKey ifAbsentPut: [ self copyEmpty ]) at: secondKey put: anObject
]

{ #category : 'accessing' }
Dictionary >> at: key ifAbsent: absentBlock [

	| entry |
	entry := self tableEntryFor: key.
	^ entry = 0 ifTrue: [ absentBlock value ] ifFalse: [ self valueAtEntry: entry ]
]

{ #category : 'accessing' }
Dictionary >> at: key ifAbsentPut: aBlock [

	^ self at: key ifAbsent: [ self at: key put: aBlock value ]
]

{ #category : 'accessing' }
Dictionary >> at: key ifPresent: aBlock [

	| entry |
	entry := self tableEntryFor: key.
	^ entry = 0 ifFalse: [ aBlock cull: (self valueAtEntry: entry) ]
]

{ #category : 'accessing' }
Dictionary >> at: key ifPresent: aBlock ifAbsent: absentBlock [

	| entry |
	entry := self tableEntryFor: key.
	^ entry = 0 ifTrue: [ absentBlock value ] ifFalse: [ aBlock cull: (self valueAtEntry: entry) ]
]

{ #category : 'accessing' }
Dictionary >> at: key ifPresent: aBlock ifAbsentPut: absentBlock [

	^ self at: key ifPresent: aBlock ifAbsent: [ self at: key put: absentBlock value ]
]

{ #category : 'accessing' }
Dictionary >> at: key put: anObject [

	<primitive: 'table.atPut'>
	^ self at: key put: anObject hash: (self tableHashOf: key)
]

{ #category : 'private' }
Dictionary >> at: key put: anObject hash: hash [

	| entry |
	entry := self tableEntryFor: key hash: hash.
	entry = 0
		ifTrue: [ self append: key value: anObject hash: hash ]
		ifFalse: [ self valueAtEntry: entry put: anObject ].
	^ anObject
]

{ #category : 'accessing' }
Dictionary >> at: key update: updateBlock [

	^ self at: key put: (updateBlock value: (self at: key))
]

{ #category : 'accessing' }
Dictionary >> at: key update: updateBlock initial: initialValue [
	"Stores what updateBlock makes of the value, or initialValue (which may be a block) if there is
	none."

	^ self at: key put: (self at: key ifPresent: updateBlock ifAbsent: initialValue)
]

{ #category : 'enumerating' }
Dictionary >> collect: aBlock [

	| result |
	result := self copyEmpty.
	self keysAndValuesDo: [ :key :value | result at: key put: (aBlock value: value) ].
	^ result
]

{ #category : 'enumerating' }
Dictionary >> collect: aBlock as: aClass [
	"Another kind of dictionary keeps my keys."

	^ (aClass includesBehavior: Dictionary)
		  ifTrue: [ aClass newFrom: (self collect: aBlock) ]
		  ifFalse: [ super collect: aBlock as: aClass ]
]

{ #category : 'set operations' }
Dictionary >> difference: aDictionary [

	^ self associationsSelect: [ :each | (aDictionary includesAssociation: each) not ]
]

{ #category : 'enumerating' }
Dictionary >> do: aBlock [

	| entry |
	entry := 0.
	[ (entry := self entryAfter: entry) = 0 ] whileFalse: [ aBlock value: (self valueAtEntry: entry) ]
]

{ #category : 'error handling' }
Dictionary >> errorKeyNotFound: key [

	^ KeyNotFound signalFor: key in: self
]

{ #category : 'error handling' }
Dictionary >> errorValueNotFound: value [

	^ ValueNotFound signalFor: value in: self
]

{ #category : 'enumerating' }
Dictionary >> flatCollect: aBlock [

	^ self flatCollect: aBlock as: OrderedCollection
]

{ #category : 'enumerating' }
Dictionary >> groupedBy: aBlock [

	^ self values groupedBy: aBlock
]

{ #category : 'testing' }
Dictionary >> includesAssociation: anAssociation [

	^ self at: anAssociation key ifPresent: [ :value | value = anAssociation value ] ifAbsent: [ false ]
]

{ #category : 'testing' }
Dictionary >> includesIdentity: anObject [

	^ self identityIncludes: anObject
]

{ #category : 'testing' }
Dictionary >> includesKey: key [

	<primitive: 'table.includes'>
	^ (self tableEntryFor: key) > 0
]

{ #category : 'set operations' }
Dictionary >> intersection: aDictionary [

	^ self associationsSelect: [ :each | aDictionary includesAssociation: each ]
]

{ #category : 'testing' }
Dictionary >> isDictionary [

	^ true
]

{ #category : 'accessing' }
Dictionary >> keyAtIdentityValue: anObject [

	^ self keyAtIdentityValue: anObject ifAbsent: [ self errorValueNotFound: anObject ]
]

{ #category : 'accessing' }
Dictionary >> keyAtIdentityValue: anObject ifAbsent: absentBlock [

	self keysAndValuesDo: [ :key :value | value == anObject ifTrue: [ ^ key ] ].
	^ absentBlock value
]

{ #category : 'accessing' }
Dictionary >> keyAtValue: anObject [

	^ self keyAtValue: anObject ifAbsent: [ self errorValueNotFound: anObject ]
]

{ #category : 'accessing' }
Dictionary >> keyAtValue: anObject ifAbsent: absentBlock [

	self keysAndValuesDo: [ :key :value | anObject = value ifTrue: [ ^ key ] ].
	^ absentBlock value
]

{ #category : 'accessing' }
Dictionary >> keyForIdentity: anObject [

	^ self keyAtIdentityValue: anObject ifAbsent: [ nil ]
]

{ #category : 'accessing' }
Dictionary >> keys [

	^ self tableKeys
]

{ #category : 'enumerating' }
Dictionary >> keysAndValuesDo: aBlock [

	| entry |
	entry := 0.
	[ (entry := self entryAfter: entry) = 0 ] whileFalse: [
		aBlock value: (self keyAtEntry: entry) value: (self valueAtEntry: entry) ]
]

{ #category : 'removing' }
Dictionary >> keysAndValuesRemove: aBlock [

	self associations do: [ :each |
		(aBlock value: each key value: each value) ifTrue: [ self removeKey: each key ] ]
]

{ #category : 'enumerating' }
Dictionary >> keysDo: aBlock [

	| entry |
	entry := 0.
	[ (entry := self entryAfter: entry) = 0 ] whileFalse: [ aBlock value: (self keyAtEntry: entry) ]
]

{ #category : 'accessing' }
Dictionary >> keysSortedSafely [
	"My keys in order, whatever their kinds."

	^ self keys sort: [ :a :b | self listsKey: a before: b ]
]

{ #category : 'private' }
Dictionary >> listsKey: a before: b [

	((a isString and: [ b isString ]) or: [ a isNumber and: [ b isNumber ] ]) ifTrue: [ ^ a <= b ].
	a class == b class ifFalse: [ ^ a class name <= b class name ].
	"A dictionary among the keys could be me, and printing it would sort again."
	^ a isDictionary or: [ (a printStringLimitedTo: 200) <= (b printStringLimitedTo: 200) ]
]

{ #category : 'printing' }
Dictionary >> printElementsOn: aStream [

	aStream nextPut: $(.
	self size > 100
		ifTrue: [ aStream nextPutAll: 'size '; print: self size ]
		ifFalse: [
			(self associations sort: [ :a :b | self listsKey: a key before: b key ]) do: [ :each |
				aStream print: each; space ] ].
	aStream nextPut: $)
]

{ #category : 'removing' }
Dictionary >> remove: anObject [
	"Use removeKey:."

	^ self shouldNotImplement
]

{ #category : 'removing' }
Dictionary >> remove: anObject ifAbsent: absentBlock [
	"Use removeKey:ifAbsent:."

	^ self shouldNotImplement
]

{ #category : 'removing' }
Dictionary >> removeKey: key [

	<primitive: 'table.removeKey'>
	^ self removeKey: key ifAbsent: [ self errorKeyNotFound: key ]
]

{ #category : 'removing' }
Dictionary >> removeKey: key ifAbsent: absentBlock [

	| entry value |
	entry := self tableEntryFor: key.
	entry = 0 ifTrue: [ ^ absentBlock value ].
	value := self valueAtEntry: entry.
	self removeEntry: entry.
	^ value
]

{ #category : 'removing' }
Dictionary >> removeKeys: keys [

	keys do: [ :key | self removeKey: key ]
]

{ #category : 'enumerating' }
Dictionary >> select: aBlock [

	| result |
	result := self copyEmpty.
	self keysAndValuesDo: [ :key :value | (aBlock value: value) ifTrue: [ result at: key put: value ] ].
	^ result
]

{ #category : 'printing' }
Dictionary >> storeOn: aStream [

	aStream nextPutAll: '(('; nextPutAll: self class name; nextPutAll: ' new)'.
	self associationsDo: [ :each | aStream nextPutAll: ' add: '; store: each; nextPut: $; ].
	self isEmpty ifFalse: [ aStream nextPutAll: ' yourself' ].
	aStream nextPut: $)
]

{ #category : 'accessing' }
Dictionary >> values [

	^ self tableValues
]

{ #category : 'enumerating' }
Dictionary >> valuesDo: aBlock [

	self do: aBlock
]
