"
I find a key by its hash, in constant time, and keep keys in the order they were added. Keys that are equal must have equal hashes; send rehash after changing a key in place.

The virtual machine holds the table. My private methods reach it by entry number.
"
Class {
	#name : 'HashedCollection',
	#superclass : 'Collection',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
HashedCollection class >> new: capacity [
	"An empty collection; it finds room as it grows."

	^ self basicNew initialize
]

{ #category : 'private' }
HashedCollection >> append: key value: value hash: hash [

	<primitive: 'table.append'>
	self isReadOnlyObject ifTrue: [ ^ self modificationForbidden ].
	self rehash.
	^ self appendAgain: key value: value hash: hash
]

{ #category : 'private' }
HashedCollection >> appendAgain: key value: value hash: hash [

	<primitive: 'table.append'>
	^ self primitiveFailed
]

{ #category : 'accessing' }
HashedCollection >> at: index [

	^ self errorNotIndexable
]

{ #category : 'accessing' }
HashedCollection >> at: index put: anObject [

	^ self errorNotIndexable
]

{ #category : 'removing' }
HashedCollection >> compact [
	"My spare room is the virtual machine's concern."
]

{ #category : 'private' }
HashedCollection >> deepCopyUsing: copies [
	"The keys of the copy are new objects, so its table is built afresh."

	| copy |
	copies at: self ifPresent: [ :known | ^ known ].
	copy := copies at: self put: self shallowCopy.
	copy removeAll.
	1 to: self class instSize do: [ :index |
		copy instVarAt: index put: ((self instVarAt: index) deepCopyUsing: copies) ].
	self tableKeys with: self tableValues do: [ :key :value |
		| keyCopy |
		keyCopy := key deepCopyUsing: copies.
		copy append: keyCopy value: (value deepCopyUsing: copies) hash: (copy tableHashOf: keyCopy) ].
	^ copy
]

{ #category : 'private' }
HashedCollection >> entryAfter: entry [
	"The next entry in use, or 0 after the last. Start from 0."

	<primitive: 'table.next'>
	^ 0
]

{ #category : 'private' }
HashedCollection >> is: key sameAs: other [

	^ key = other
]

{ #category : 'testing' }
HashedCollection >> isHealthy [
	"Whether every key can be found, which one that was changed in place may not be."

	^ self tableKeys allSatisfy: [ :key | (self tableEntryFor: key) > 0 ]
]

{ #category : 'private' }
HashedCollection >> keyAtEntry: entry [

	<primitive: 'table.keyAt'>
	^ self primitiveFailed
]

{ #category : 'private' }
HashedCollection >> probe: hash after: entry [

	<primitive: 'table.probe'>
	self rehash.
	^ self probeAgain: hash after: entry
]

{ #category : 'private' }
HashedCollection >> probeAgain: hash after: entry [

	<primitive: 'table.probe'>
	^ self primitiveFailed
]

{ #category : 'hashing' }
HashedCollection >> rehash [

	self reindex: (self tableKeys collect: [ :key | self tableHashOf: key ])
]

{ #category : 'private' }
HashedCollection >> reindex: hashes [

	<primitive: 'table.reindex'>
	^ self primitiveFailed
]

{ #category : 'removing' }
HashedCollection >> removeAll [

	<primitive: 'table.removeAll'>
	^ self modificationForbidden
]

{ #category : 'private' }
HashedCollection >> removeEntry: entry [

	<primitive: 'table.removeAt'>
	^ self modificationForbidden
]

{ #category : 'accessing' }
HashedCollection >> size [

	<primitive: 'table.size'>
	^ self primitiveFailed
]

{ #category : 'private' }
HashedCollection >> tableEntryFor: key [
	"The entry that holds key, or 0. The primitive knows how the common kinds of key compare."

	<primitive: 'table.find'>
	^ self tableEntryFor: key hash: (self tableHashOf: key)
]

{ #category : 'private' }
HashedCollection >> tableEntryFor: key hash: hash [

	| entry |
	entry := 0.
	[ (entry := self probe: hash after: entry) = 0 ] whileFalse: [
		(self is: (self keyAtEntry: entry) sameAs: key) ifTrue: [ ^ entry ] ].
	^ 0
]

{ #category : 'private' }
HashedCollection >> tableHashOf: key [

	| hash |
	hash := key hash.
	hash isInteger ifFalse: [ ^ self error: key class name , '>>hash must answer an integer' ].
	^ hash
]

{ #category : 'private' }
HashedCollection >> tableKeys [

	<primitive: 'table.keys'>
	^ self primitiveFailed
]

{ #category : 'private' }
HashedCollection >> tableValues [

	<primitive: 'table.values'>
	^ self primitiveFailed
]

{ #category : 'set operations' }
HashedCollection >> union: aCollection [

	^ self copy
		  addAll: aCollection;
		  yourself
]

{ #category : 'private' }
HashedCollection >> valueAtEntry: entry [

	<primitive: 'table.valueAt'>
	^ self primitiveFailed
]

{ #category : 'private' }
HashedCollection >> valueAtEntry: entry put: anObject [

	<primitive: 'table.valueAtPut'>
	^ self modificationForbidden
]
