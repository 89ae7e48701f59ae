"
A source of random numbers. Random new draws from the system's secure source, so it is fit for passwords. One with a seed answers the same numbers each time, and the same as Pharo's.

	6 atRandom
	#( 'heads' 'tails' ) atRandom
	(Random seed: 42) nextInteger: 100
"
Class {
	#name : 'Random',
	#superclass : 'Object',
	#instVars : [
		'seed',
		'state'
	],
	#category : 'Random',
	#package : 'Random'
}

{ #category : 'instance creation' }
Random class >> seed: anInteger [

	^ self new seed: anInteger
]

{ #category : 'initialization' }
Random >> seed: aNumber [

	seed := aNumber asInteger.
	state := self stateAfter: (seed + 1442695040888963407 bitAnd: 16rFFFFFFFFFFFFFFFF)
]

{ #category : 'accessing' }
Random >> seed [
	"Nil while I draw from the system."

	^ seed
]

{ #category : 'accessing' }
Random >> state [

	^ state
]

{ #category : 'accessing' }
Random >> maxValue [

	^ 16r7FFFFFFF
]

{ #category : 'drawing' }
Random >> next [
	"A float from 0 to just below 1."

	^ state
		ifNil: [ (self secureBelow: 9007199254740992) / 9007199254740992.0 ]
		ifNotNil: [ self nextSeeded / 2147483648.0 ]
]

{ #category : 'drawing' }
Random >> next: count [

	^ self next: count into: (Array new: count)
]

{ #category : 'drawing' }
Random >> next: count into: anArray [

	1 to: count do: [ :index | anArray at: index put: self next ].
	^ anArray
]

{ #category : 'drawing' }
Random >> nextInteger: limit [
	"From 1 to limit."

	limit > 0 ifFalse: [ ^ self error: 'Range must be positive' ].
	limit isInteger ifFalse: [ ^ (self next * limit) truncated + 1 ].
	^ (state ifNil: [ self secureBelow: limit ] ifNotNil: [ self nextSeeded * limit >> 31 ]) + 1
]

{ #category : 'drawing' }
Random >> nextInt: limit [

	^ self nextInteger: limit
]

{ #category : 'drawing' }
Random >> nextIntegerBetween: low and: high [

	^ low - 1 + (self nextInteger: high - low + 1)
]

{ #category : 'drawing' }
Random >> nextIntBetween: low and: high [

	^ self nextIntegerBetween: low and: high
]

{ #category : 'drawing' }
Random >> nextBetween: low and: high [

	^ low + (self next * (high - low))
]

{ #category : 'drawing' }
Random >> nextBoolean [

	^ (self nextInteger: 2) = 2
]

{ #category : 'private' }
Random >> nextSeeded [
	"31 bits."

	| bits |
	bits := self outputOf: state.
	state := self stateAfter: state.
	^ bits
]

{ #category : 'private' }
Random >> outputOf: anInteger [

	<primitive: 'random.output'>
	^ self primitiveFailed
]

{ #category : 'private' }
Random >> stateAfter: anInteger [

	<primitive: 'random.nextState'>
	^ self primitiveFailed
]

{ #category : 'private' }
Random >> secureBelow: limit [
	"The primitive takes small integers. For a larger one, draw as many bits until they fall below it."

	<primitive: 'random.below'>
	| value |
	(limit isInteger and: [ limit > SmallInteger maxVal ]) ifFalse: [ ^ self primitiveFailed ].
	[ (value := self secureBits: limit highBit) < limit ] whileFalse.
	^ value
]

{ #category : 'private' }
Random >> secureBits: count [

	| half |
	count < 60 ifTrue: [ ^ self secureBelow: 1 << count ].
	half := count // 2.
	^ (self secureBits: count - half) << half + (self secureBits: half)
]
