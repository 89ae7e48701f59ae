"
I hold a fixed number of objects of any kind. #(1 $a 'b') is a literal array, which is read-only; { 1 + 2. Date today } makes a new one each time.
"
Class {
	#name : 'Array',
	#superclass : 'ArrayedCollection',
	#type : 'variable',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
Array class >> new: size [

	<primitive: 'class.newSized'>
	^ self basicNew: size
]

{ #category : 'instance creation' }
Array class >> new: size withAll: anObject [

	^ (self new: size) fillFrom: 1 to: size put: anObject
]

{ #category : 'copying' }
Array >> , aCollection [

	<primitive: 'object.concat'>
	^ super , aCollection
]

{ #category : 'converting' }
Array >> asArray [

	^ self class == Array ifTrue: [ self ] ifFalse: [ super asArray ]
]

{ #category : 'copying' }
Array >> copyFrom: start to: stop [

	<primitive: 'object.copyRange'>
	^ super copyFrom: start to: stop
]

{ #category : 'copying' }
Array >> copyWith: anObject [

	^ self , { anObject }
]

{ #category : 'testing' }
Array >> isArray [

	^ true
]

{ #category : 'testing' }
Array >> isLiteral [

	^ self nestedUpTo: 200 allSatisfy: [ :each | each isLiteral ]
]

{ #category : 'testing' }
Array >> isSelfEvaluating [

	^ self nestedUpTo: 200 allSatisfy: [ :each | each isLiteral or: [ each isSelfEvaluating ] ]
]

{ #category : 'private' }
Array >> mergeSortFrom: first to: last into: target by: sortBlock [
	"That range holds the same elements in me and in target. Leaves it sorted in target, with me as
	scratch space."

	| middle left right a b out |
	middle := first + last bitShift: -1.
	first < middle ifTrue: [ target mergeSortFrom: first to: middle into: self by: sortBlock ].
	middle + 1 < last ifTrue: [ target mergeSortFrom: middle + 1 to: last into: self by: sortBlock ].
	a := self at: (out := left := first).
	b := self at: (right := middle + 1).
	[
	(sortBlock value: a value: b)
		ifTrue: [
			target at: out put: a.
			left = middle ifTrue: [
				^ target replaceFrom: out + 1 to: last with: self startingAt: right ].
			a := self at: (left := left + 1) ]
		ifFalse: [
			target at: out put: b.
			right = last ifTrue: [ ^ target replaceFrom: out + 1 to: last with: self startingAt: left ].
			b := self at: (right := right + 1) ].
	out := out + 1 ] repeat
]

{ #category : 'private' }
Array >> nestedUpTo: depth allSatisfy: aBlock [
	"Looks inside arrays and associations. The depth ends the search in one that contains itself."

	(depth > 0 and: [ self class == Array ]) ifFalse: [ ^ false ].
	^ self allSatisfy: [ :each |
		  each class == Array
			  ifTrue: [ each nestedUpTo: depth - 1 allSatisfy: aBlock ]
			  ifFalse: [
				  each class == Association
					  ifTrue: [
						  (aBlock value: nil -> nil) and: [
							  { each key. each value } nestedUpTo: depth - 1 allSatisfy: aBlock ] ]
					  ifFalse: [ aBlock value: each ] ] ]
]

{ #category : 'printing' }
Array >> printOn: aStream [

	(self nestedUpTo: 200 allSatisfy: [ :each | each shouldBePrintedAsLiteral ]) ifTrue: [
		aStream nextPut: $#.
		^ self printElementsOn: aStream ].
	self isSelfEvaluating ifFalse: [ ^ super printOn: aStream ].
	aStream nextPut: ${.
	self printOn: aStream delimiter: '. '.
	aStream nextPut: $}
]

{ #category : 'sorting' }
Array >> sort: sortBlock [
	"A merge sort. I am left as I was if sortBlock fails."

	| sorted |
	sortBlock ifNil: [ ^ self sort ].
	self size <= 1 ifTrue: [ ^ self ].
	sorted := self asNewArray.
	sorted shallowCopy mergeSortFrom: 1 to: self size into: sorted by: sortBlock.
	self replaceFrom: 1 to: self size with: sorted startingAt: 1
]

{ #category : 'printing' }
Array >> storeOn: aStream [

	(self nestedUpTo: 200 allSatisfy: [ :each | each shouldBePrintedAsLiteral ]) ifFalse: [
		^ super storeOn: aStream ].
	aStream nextPutAll: '#('.
	self do: [ :each | each storeOn: aStream ] separatedBy: [ aStream space ].
	aStream nextPut: $)
]
