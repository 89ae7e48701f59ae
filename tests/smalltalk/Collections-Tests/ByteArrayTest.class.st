"
I check byte arrays.
"
Class {
	#name : 'ByteArrayTest',
	#superclass : 'SequenceableCollectionTest',
	#category : 'Collections-Tests',
	#package : 'Collections-Tests'
}

{ #category : 'support' }
ByteArrayTest >> kind [

	^ ByteArray
]

{ #category : 'tests' }
ByteArrayTest >> testConverting [

	self assert: #[ 1 0 ] asInteger equals: 256.
	self assert: (#[ 1 ] asByteArrayOfSize: 3) equals: #[ 0 0 1 ].
	self assert: (#[ 1 2 3 ] bitXor: #[ 3 3 ]) equals: #[ 2 1 ].
	self assert: #[ 1 255 ] printString equals: '#[1 255]'
]

{ #category : 'tests' }
ByteArrayTest >> testHoldsOnlyBytes [

	self assert: (ByteArray new: 2) equals: #[ 0 0 ].
	self should: [ (ByteArray new: 1) at: 1 put: 256 ] raise: Error.
	self should: [ ByteArray with: $a ] raise: Error.
	self deny: #[ 1 2 ] = #( 1 2 )
]

{ #category : 'tests' }
ByteArrayTest >> testIntegers [

	| bytes |
	bytes := ByteArray new: 4.
	bytes unsignedShortAt: 2 put: 258 bigEndian: false.
	self assert: bytes equals: #[ 0 2 1 0 ].
	self assert: (bytes unsignedLongAt: 1 bigEndian: true) equals: 16r20100.
	self assert: (ByteArray streamContents: [ :out | out uint16: 258; uint8: 3 ]) equals: #[ 1 2 3 ].
	self assert: #[ 1 2 3 ] readStream uint16 equals: 258
]
